package enquiry

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/pricing/tariff"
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

// ChangeTentID gives a tent's present id to the enquiries, plans and quotes that have one of its former ids.
func ChangeTentID(ctx context.Context, db store.Querier, former []string, id string) error {
	// The JSON is changed as text, which reaches the History too. A text that somebody has typed cannot match, because
	// its quotation marks are escaped.
	const query = `UPDATE enquiries
		SET tent_id = iif(tent_id = ?1, ?2, tent_id), estimate = replace(estimate, ?3, ?4), record = replace(record, ?3, ?4)
		WHERE tent_id = ?1 OR instr(estimate, ?3) OR instr(record, ?3)`
	asJSON := func(id string) string { return `"tent_id":"` + id + `"` }
	for _, formerID := range former {
		if _, err := db.ExecContext(ctx, query, formerID, id, asJSON(formerID), asJSON(id)); err != nil {
			return err
		}
	}
	return nil
}

// ChangeTentIDByName changes the id wherever a tent is stored with a name and the id from. Either id may be "", which
// stands for a tent that has no lasting id and is found by its name.
func ChangeTentIDByName(ctx context.Context, db *store.DB, name, from, to string) error {
	const query = `SELECT reference FROM enquiries WHERE tent = ?1 COLLATE NOCASE OR instr(estimate, ?2) OR instr(record, ?2)`
	nameAsJSON, _ := json.Marshal(name) // A text always encodes.
	references, err := store.QueryStrings(ctx, db, query, name, string(nameAsJSON))
	if err != nil {
		return err
	}
	changeID := func(storedName string, id *string) {
		if strings.EqualFold(storedName, name) && *id == from {
			*id = to
		}
	}
	// Each batch has a transaction of its own, so that a guest's enquiry need not wait for all of them.
	const batchSize = 500
	for batch := range slices.Chunk(references, batchSize) {
		err := db.DurableTransaction(ctx, func(tx store.Querier) error { return changeTents(ctx, tx, batch, changeID) })
		if err != nil {
			return err
		}
	}
	return nil
}

// tentVisitor is given one stored tent, and may change its id.
type tentVisitor func(name string, id *string)

func changeTents(ctx context.Context, tx store.Querier, references []string, visit tentVisitor) error {
	const clauses = `WHERE e.reference IN (SELECT value FROM json_each(?))`
	enquiries, err := queryEnquiries(ctx, tx, clauses, store.JSONList(references))
	if err != nil {
		return err
	}
	for _, e := range enquiries {
		visit(e.Tent, &e.TentID)
		visitQuotedTents(e.Estimate, visit)
		visitPlannedTents(e.Plan, visit)
		for _, change := range e.History {
			visitPlannedTents(change.Plan, visit)
		}
		if err := save(ctx, tx, e); err != nil {
			return err
		}
	}
	return nil
}

func visitPlannedTents(plan *Plan, visit tentVisitor) {
	if plan == nil {
		return
	}
	for i, part := range plan.Parts {
		visit(part.Tent, &plan.Parts[i].TentID)
		visitQuotedTents(part.Quotes, visit)
	}
}

func visitQuotedTents(quotes []tariff.Quote, visit tentVisitor) {
	for i, quote := range quotes {
		visit(quote.Tent, &quotes[i].TentID)
	}
}

// ListReferencedTents lists each tent that a guest has asked for, or that is in one of the owner's plans. It gives the
// tent's id, or the tent's name if no id is stored.
func ListReferencedTents(ctx context.Context, db store.Querier) ([]string, error) {
	const query = `SELECT coalesce(nullif(tent_id, ''), tent) FROM enquiries WHERE tent != ''
		UNION
		SELECT coalesce(part.value ->> 'tent_id', part.value ->> 'tent')
		FROM enquiries, json_each(record, '$.stay.tents') AS part
		WHERE record != '{}' AND part.value ->> 'tent' != ''`
	return store.QueryStrings(ctx, db, query)
}
