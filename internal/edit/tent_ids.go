package edit

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/validation"
	"camp/internal/yamltree"
)

// Stored enquiries, links and open forms may name a tent that has been removed. So no other tent gets its id.

const tentIDsFile = "tent-ids.json"

// RememberTents adds a site's tents to those whose ids have been used. The site may be nil.
func (f Folder) RememberTents(site *content.Site) error {
	var known []string
	f.readJSON(tentIDsFile, &known)
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(known, tentIDs(site)))))
	if len(all) == len(known) {
		return nil
	}
	return f.writeJSON(tentIDsFile, all)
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

// usedTentIDs has the ids that tents have, or have had.
func (e *Editor) usedTentIDs(now *State) map[string]bool {
	var ids []string
	e.readJSON(tentIDsFile, &ids)
	// A backup has the enquiries but not that file.
	for _, name := range e.TentsInEnquiries() {
		ids = append(ids, content.SlugOf(name), addressFor(name))
	}
	ids = slices.DeleteFunc(ids, func(id string) bool { return slices.Contains(now.freedIDs, id) })
	used := map[string]bool{}
	for _, id := range slices.Concat(ids, tentIDs(now.Site)) {
		used[id] = true
	}
	return used
}

// giveTentIDs gives a free id to each tent that is new, or whose id the owner has emptied. It checks the ids that the owner has typed.
func (e *Editor) giveTentIDs(now *State, tree *yamltree.Node) (*yamltree.Node, validation.Problems) {
	before := now.tree(now.Source.Site).Field("tents")
	if yamltree.Equal(before, tree.Field("tents")) {
		return tree, nil
	}
	used := e.usedTentIDs(now)
	taken := maps.Clone(used)
	namesakes := map[string]int{}
	for _, item := range tree.Field("tents").Items() {
		taken[strings.ToLower(item.Field("id").Text)] = true
		namesakes[strings.ToLower(item.Field("name").Text)]++
	}

	var problems validation.Problems
	tree = mapList(tree, "tents", func(item *yamltree.Node) *yamltree.Node {
		name := item.Field("name").Text
		id := strings.ToLower(item.Field("id").Text)
		at := validation.Position{File: now.Source.Site, Path: item.Field("id").Path, Subject: id}
		old := before.ItemAt(item.Origin)
		ownID := ""
		if old != nil {
			ownID = string(now.Site.Tents[item.Origin-1].ID)
		}
		switch {
		case id == "" && (old == nil || !old.Field("id").Empty()):
			id = freeName(cmp.Or(addressFor(name), "tent"), func(id string) bool {
				isOthersName := namesakes[id] > 0 && !strings.EqualFold(id, name)
				return id != ownID && taken[id] || isOthersName
			})
			taken[id] = true
			return item.With("id", text(id))
		case id == "" || id == ownID || !used[id]:
		case old == nil:
			problems.Fail(at, validation.TentIDOfRemovedTent, "id", id)
		default:
			problems.Warn(at, validation.TentIDUsedBefore, "id", id)
		}
		return item
	})
	return tree, problems
}
