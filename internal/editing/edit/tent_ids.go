package edit

import (
	"cmp"
	"maps"
	"strings"

	"camp/content"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Stored enquiries, links and open forms name a tent by its id, also after it has been removed or has got another.
// So an id never passes to a second tent.

const tentIDsFile = "tent-ids.json"

// idLedger has every id that a tent has had, with the first id of that same tent.
type idLedger map[string]string

func (f Folder) readLedger() idLedger {
	ledger := idLedger{}
	f.readJSON(tentIDsFile, &ledger)
	return ledger
}

func (l idLedger) addTents(site *content.Site) {
	for _, id := range tentIDs(site) {
		l[id] = cmp.Or(l[id], id)
	}
}

func (f Folder) writeLedger(ledger idLedger) error {
	if maps.Equal(ledger, f.readLedger()) {
		return nil
	}
	return f.writeJSON(tentIDsFile, ledger)
}

// RememberTents adds a site's tents to those whose ids have been used. The site may be nil.
func (f Folder) RememberTents(site *content.Site) error {
	ledger := f.readLedger()
	ledger.addTents(site)
	return f.writeLedger(ledger)
}

func tentIDs(site *content.Site) (ids []string) {
	if site == nil {
		return nil
	}
	for _, tent := range site.Tents {
		ids = append(ids, string(tent.ID))
	}
	return ids
}

// followTentIDs notes the ids that a save has changed, and has the stored enquiries follow them.
func (e *Saver) followTentIDs(before, after *State, c change) error {
	ledger := e.readLedger()
	ledger.addTents(before.Site)
	trees, isKnown := c.trees[after.Source.Site]
	if !isKnown {
		return e.writeLedger(ledger)
	}
	for _, item := range trees.after.Field("tents").Items() {
		if id := strings.ToLower(item.Field("id").Text); id != "" && item.Origin != 0 {
			ledger[id] = ledger[string(before.Site.Tents[item.Origin-1].ID)]
		}
	}
	ledger.addTents(after.Site)
	for _, id := range tentIDs(after.Site) {
		var former []string
		for other, first := range ledger {
			if first == ledger[id] && other != id {
				former = append(former, other)
			}
		}
		if former != nil {
			e.Enquiries.ChangeTentID(former, id)
		}
	}
	return e.writeLedger(ledger)
}

// usedTentIDs is the ledger with what else is known of ids that tents have, or have had.
func (e *Saver) usedTentIDs(now *State) idLedger {
	ledger := e.readLedger()
	// A backup has the enquiries but not the ledger.
	for _, named := range e.Enquiries.TentsNamed() {
		if _, exists := now.Site.Tent(named); !exists {
			id := content.SlugOf(named)
			ledger[id] = cmp.Or(ledger[id], id)
		}
	}
	for _, id := range now.freedIDs {
		delete(ledger, id)
	}
	ledger.addTents(now.Site)
	return ledger
}

// assignTentIDs gives a free id to each tent that is new, or whose id the owner has emptied. It checks the ids that the owner has typed.
func (e *Saver) assignTentIDs(now *State, tree *yamltree.Node) (*yamltree.Node, validation.Problems) {
	before := now.tree(now.Source.Site).Field("tents")
	if yamltree.Equal(before, tree.Field("tents")) {
		return tree, nil
	}
	ledger := e.usedTentIDs(now)
	inTree := map[string]bool{}
	for _, item := range tree.Field("tents").Items() {
		inTree[strings.ToLower(item.Field("id").Text)] = true
		inTree[strings.ToLower(item.Field("name").Text)] = true
	}

	var problems validation.Problems
	tree = mapList(tree, "tents", func(item *yamltree.Node) *yamltree.Node {
		old := before.ItemAt(item.Origin)
		isOfAnotherTent := func(id string) bool {
			first, isUsed := ledger[id]
			return isUsed && (old == nil || first != ledger[string(now.Site.Tents[item.Origin-1].ID)])
		}
		name := item.Field("name").Text
		id := strings.ToLower(item.Field("id").Text)
		switch {
		case id != "" && isOfAnotherTent(id):
			at := validation.Position{File: now.Source.Site, Path: item.Field("id").Path, Subject: id}
			problems.AddError(at, validation.TentIDOfAnotherTent, "id", id)
		case id == "" && (old == nil || !old.Field("id").IsEmpty()):
			id = freeName(cmp.Or(slugFor(name), "tent"), func(id string) bool {
				return isOfAnotherTent(id) || inTree[id] && !strings.EqualFold(id, name)
			})
			inTree[id] = true
			return item.With("id", textNode(id))
		}
		return item
	})
	return tree, problems
}
