package enquiry

import (
	"cmp"
	"context"

	"camp/content"
	"camp/internal/storage/store"
)

// A guest asks for a tent by the name that it has on that day. The enquiry keeps that name, and beside it the tent's id,
// so that it is still about the same tent after the owner has renamed some.

// IdentifyTent sets TentID for an enquiry that has just arrived.
func (e *Enquiry) IdentifyTent(site *content.Site) {
	if tent, ok := site.Main().Tent(e.Tent); ok && tent.HasLastingID() {
		e.TentID = string(tent.ID)
	}
}

// FieldsWithTentID is the fields with the tent given in a way that finds it today.
func (e Enquiry) FieldsWithTentID() Fields {
	fields := e.Fields
	fields.Tent = cmp.Or(e.TentID, e.Tent)
	return fields
}

// IdentifyLegacyTents gives a TentID to the enquiries that were stored before there was one.
func IdentifyLegacyTents(ctx context.Context, db store.Querier, site *content.Site) error {
	names, err := store.QueryStrings(
		ctx,
		db,
		`SELECT DISTINCT tent FROM enquiries WHERE tent_id IS NULL AND tent != ''`,
	)
	for _, name := range names {
		e := Enquiry{Fields: Fields{Tent: name}}
		e.IdentifyTent(site)
		if _, err := db.ExecContext(
			ctx,
			`UPDATE enquiries SET tent_id = ? WHERE tent_id IS NULL AND tent = ?`,
			e.TentID,
			name,
		); err != nil {
			return err
		}
	}
	return err
}

// ChangeTentID lets the enquiries about a tent follow it from its former ids to its present one.
func ChangeTentID(ctx context.Context, db store.Querier, former []string, id string) error {
	_, err := db.ExecContext(
		ctx,
		`UPDATE enquiries SET tent_id = ? WHERE tent_id IN (SELECT value FROM json_each(?))`,
		id,
		store.JSONList(former),
	)
	return err
}

// TentsNamed lists the tents that stored enquiries have asked for, each once: by its id, or where there is none by its name.
func TentsNamed(ctx context.Context, db store.Querier) ([]string, error) {
	return store.QueryStrings(
		ctx,
		db,
		`SELECT DISTINCT coalesce(nullif(tent_id, ''), tent) FROM enquiries WHERE tent != ''`,
	)
}
