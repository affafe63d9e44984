package edit

import (
	"cmp"
	"maps"
	"strings"

	"camp/content"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Stored enquiries, links and open forms refer to a tent by its id, even after the tent has been removed or has got
// a new id. So the editor never gives a used id to a second tent.

const tentIDsFile = "tent-ids.json"

// idLedger maps every id that a tent has had to the first id of that tent. Two ids belong to the same tent if they
// have the same first id. The ledger is stored in tentIDsFile.
type idLedger map[string]string

func (f Folder) readLedger() idLedger {
	ledger := idLedger{}
	f.readJSON(tentIDsFile, &ledger)
	return ledger
}

// addIfNew adds an unknown id as the first id of a tent.
func (l idLedger) addIfNew(id string) {
	if l[id] == "" {
		l[id] = id
	}
}

func (l idLedger) addTents(site *content.Site) {
	for _, id := range tentIDs(site) {
		l.addIfNew(id)
	}
}

// formerIDs lists the other ids that the tent with an id has had.
func (l idLedger) formerIDs(id string) []string {
	var former []string
	for other, firstID := range l {
		if firstID == l[id] && other != id {
			former = append(former, other)
		}
	}
	return former
}

func (f Folder) writeLedger(ledger idLedger) error {
	if maps.Equal(ledger, f.readLedger()) {
		return nil
	}
	return f.writeJSON(tentIDsFile, ledger)
}

// RememberTents records the ids of a site's tents as used. The site may be nil.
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

// followTentIDs records the ids that a save has changed, and updates the stored enquiries to the new ids.
func (s *Saver) followTentIDs(result mergeResult) error {
	ledger := s.readLedger()
	ledger.addTents(result.before.Site)
	siteTrees, ok := result.change.trees[result.after.Source.Site]
	if !ok {
		return s.writeLedger(ledger)
	}
	for _, item := range siteTrees.after.Field("tents").Items() {
		id := strings.ToLower(item.Field("id").Text)
		if id != "" && item.Origin != 0 {
			oldID := string(originalTent(result.before.Site, item).ID)
			ledger[id] = ledger[oldID]
		}
	}
	ledger.addTents(result.after.Site)
	for _, id := range tentIDs(result.after.Site) {
		if former := ledger.formerIDs(id); former != nil {
			s.Enquiries.ChangeTentID(former, id)
		}
	}
	s.followTentsWithoutIDs(result)
	return s.writeLedger(ledger)
}

// followTentsWithoutIDs updates the stored enquiries for the tents whose id comes from their place in the list.
// Enquiries refer to such a tent by its name. They get its id when a save writes that id, renames the tent or removes
// it. They lose the id again when an undo takes it out of the file, because it then changes with the tent's place.
func (s *Saver) followTentsWithoutIDs(result mergeResult) {
	if result.before.Site == nil {
		return
	}
	successors := result.tentSuccessors()
	for _, tent := range result.before.Site.Tents {
		if tent.HasLastingID() {
			continue
		}
		successor, stays := successors[tent.ID]
		_, isIDInUse := result.after.Site.Tent(string(tent.ID))
		switch {
		case !stays && !isIDInUse:
			s.Enquiries.ChangeTentIDByName(tent.Name, "", string(tent.ID))
		case stays && TentKey(successor) != tent.Name:
			s.Enquiries.ChangeTentIDByName(tent.Name, "", string(successor.ID))
		}
	}
	for _, tent := range result.after.Site.Tents {
		former, existed := result.before.Site.Tent(tent.Name)
		wasFoundByName := existed && !former.HasLastingID()
		if !tent.HasLastingID() && !wasFoundByName {
			s.Enquiries.ChangeTentIDByName(tent.Name, string(tent.ID), "")
		}
	}
}

// usedTentIDs returns the stored ledger, with the ids in the stored enquiries and in the current site added.
func (s *Saver) usedTentIDs(current *State) idLedger {
	ledger := s.readLedger()
	// The enquiries matter after a restore, because a backup has the enquiries but not the ledger.
	for _, nameOrID := range s.Enquiries.ReferencedTents() {
		if _, exists := current.Site.Tent(nameOrID); !exists {
			ledger.addIfNew(content.SlugOf(nameOrID))
		}
	}
	for _, id := range current.freedIDs {
		delete(ledger, id)
	}
	ledger.addTents(current.Site)
	return ledger
}

// assignTentIDs gives a free id to each tent that is new, or whose id the owner has emptied. It returns an error for
// each id that the owner has typed and that belongs to another tent.
func (s *Saver) assignTentIDs(current *State, tree *yamltree.Node) (*yamltree.Node, validation.Problems) {
	tentsBefore := current.tree(current.Source.Site).Field("tents")
	if yamltree.Equal(tentsBefore, tree.Field("tents")) {
		return tree, nil
	}
	ledger := s.usedTentIDs(current)
	namesAndIDs := map[string]bool{}
	for _, item := range tree.Field("tents").Items() {
		namesAndIDs[strings.ToLower(item.Field("id").Text)] = true
		namesAndIDs[strings.ToLower(item.Field("name").Text)] = true
	}

	var problems validation.Problems
	tree = mapList(tree, "tents", func(item *yamltree.Node) *yamltree.Node {
		old := tentsBefore.ItemAt(item.Origin)
		isNew := old == nil
		belongsToAnotherTent := func(id string) bool {
			firstID, isUsed := ledger[id]
			if !isUsed {
				return false
			}
			return isNew || firstID != ledger[string(originalTent(current.Site, item).ID)]
		}

		if id := strings.ToLower(item.Field("id").Text); id != "" {
			if belongsToAnotherTent(id) {
				at := validation.Position{File: current.Source.Site, Path: item.Field("id").Path, Subject: id}
				problems.AddError(at, validation.TentIDOfAnotherTent, "id", id)
			}
			return item
		}
		needsID := isNew || !old.Field("id").IsEmpty()
		if !needsID {
			return item
		}
		name := item.Field("name").Text
		freeID := freeName(cmp.Or(slugFor(name), "tent"), func(id string) bool {
			isTakenInTree := namesAndIDs[id] && !strings.EqualFold(id, name)
			return isTakenInTree || belongsToAnotherTent(id)
		})
		namesAndIDs[freeID] = true
		return item.With("id", textNode(freeID))
	})
	return tree, problems
}
