package enquiry

import (
	"context"
	"log/slog"

	"camp/internal/pricing/calendar"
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

// ChangeTentIDByName changes the id of a tent wherever it is stored with a name and the id from.
func (r TentReferences) ChangeTentIDByName(name, from, to string) {
	if err := ChangeTentIDByName(context.Background(), r.DB, name, from, to); err != nil {
		const message = "stored enquiries have not followed a tent that had no written id; check the tents of its bookings"
		r.Log.Error(message, "tent", name, "error", err)
	}
}

// ComingStays lists the stays that hold their tents, and that have not ended before today.
func (r TentReferences) ComingStays(today calendar.Day) []Enquiry {
	stays, err := ListHeld(context.Background(), r.DB, calendar.Period{From: today, To: forEver}, today)
	if err != nil {
		r.Log.Warn("the coming stays cannot be read, so a change of tents is saved without a warning", "error", err)
	}
	return stays
}
