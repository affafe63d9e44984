package enquiry

import (
	"cmp"
	"context"
	"slices"

	"camp/content"
	"camp/internal/storage/store"
)

// A guest asks for a tent by the name that the tent has on that day. The enquiry stores that name and the tent's id,
// so that it is still about the same tent after the owner has renamed tents.

// IdentifyTent sets TentID for an enquiry that has just arrived.
func (e *Enquiry) IdentifyTent(site *content.Site) {
	if tent, ok := site.Main().Tent(e.Tent); ok {
		e.TentID = lastingID(tent)
	}
}

// lastingID returns the tent's id, or "" if that id comes from the tent's place in the list.
func lastingID(tent content.Tent) string {
	if !tent.HasLastingID() {
		return ""
	}
	return string(tent.ID)
}

// findTent finds a stored tent on the site. It goes by the name only if there is no id, because the name of a tent
// that was removed may have passed to another.
func findTent(site *content.Site, id, name string) (content.Tent, bool) {
	if id == "" {
		return site.Tent(name)
	}
	i := slices.IndexFunc(site.Tents, func(tent content.Tent) bool { return string(tent.ID) == id })
	if i < 0 {
		return content.Tent{}, false
	}
	return site.Tents[i], true
}

// FieldsWithTentID returns the fields with the tent's id in place of its name, if the enquiry has an id.
// The site finds the tent by that id even after the tent was renamed.
func (e Enquiry) FieldsWithTentID() Fields {
	fields := e.Fields
	fields.Tent = cmp.Or(e.TentID, e.Tent)
	return fields
}

// IdentifyLegacyTents gives a TentID to the enquiries that an earlier release stored without one.
func IdentifyLegacyTents(ctx context.Context, db store.Querier, site *content.Site) error {
	const selectNames = `SELECT DISTINCT tent FROM enquiries WHERE tent_id IS NULL AND tent != ''`
	const setID = `UPDATE enquiries SET tent_id = ? WHERE tent_id IS NULL AND tent = ?`
	names, readErr := store.QueryStrings(ctx, db, selectNames)
	for _, name := range names {
		e := Enquiry{Fields: Fields{Tent: name}}
		e.IdentifyTent(site)
		if _, err := db.ExecContext(ctx, setID, e.TentID, name); err != nil {
			return err
		}
	}
	return readErr
}

// ChangeTentID gives a tent's present id to the enquiries that have one of its former ids.
func ChangeTentID(ctx context.Context, db store.Querier, former []string, id string) error {
	const query = `UPDATE enquiries SET tent_id = ? WHERE tent_id IN (SELECT value FROM json_each(?))`
	_, err := db.ExecContext(ctx, query, id, store.JSONList(former))
	return err
}

// ListReferencedTents lists each tent that a stored enquiry has asked for. It gives the tent's id, or the tent's name if the
// enquiry has no id.
func ListReferencedTents(ctx context.Context, db store.Querier) ([]string, error) {
	const query = `SELECT DISTINCT coalesce(nullif(tent_id, ''), tent) FROM enquiries WHERE tent != ''`
	return store.QueryStrings(ctx, db, query)
}
