package enquiry

import (
	"context"
	"log/slog"

	"camp/internal/storage/store"
)

// TentReferences gives the editor access to the tents that stored enquiries name. It implements edit.Enquiries.
// It only logs its errors, because a failure of the database must not stop the owner from changing a tent.
type TentReferences struct {
	DB  *store.DB
	Log *slog.Logger
}

// ReferencedTents lists the tents that stored enquiries have asked for.
func (r TentReferences) ReferencedTents() []string {
	tents, err := ListReferencedTents(context.Background(), r.DB)
	if err != nil {
		r.Log.Warn("the tents of stored enquiries cannot be read", "error", err)
	}
	return tents
}

// ChangeTentID moves the enquiries about a tent from its former ids to its present id.
func (r TentReferences) ChangeTentID(former []string, id string) {
	if err := ChangeTentID(context.Background(), r.DB, former, id); err != nil {
		r.Log.Warn("stored enquiries have not followed a tent to its new id; the next save tries again", "error", err)
	}
}
