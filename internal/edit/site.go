package edit

import (
	"slices"
	"strings"

	"camp/content"
	"camp/internal/validation"
	"camp/internal/yamltree"
)

// WithSite is the change that makes the site file read as a tree. What named a tent that it renames or removes is mended.
func (s *State) WithSite(tree *yamltree.Node) (Change, validation.Problems) {
	name := s.Source.Site
	data, problems := s.write(name, tree)
	if problems == nil && !slices.EqualFunc(s.Site.Tree().Field("tents").Items(), tree.Field("tents").Items(), isSameTent) {
		if after, _ := content.Load(s.With(name, data)); after != nil {
			data, problems = s.write(name, mendTents(s.Site, after))
		}
	}
	return Change{Files: map[string][]byte{name: data}}, problems
}

func isSameTent(a, b *yamltree.Node) bool {
	return a.Field("name").Text == b.Field("name").Text && a.Field("id").Text == b.Field("id").Text
}

func mendTents(before, after *content.Site) *yamltree.Node {
	tree, become := after.Tree(), map[content.Slug]content.Tent{}
	for i, was := range yamltree.Align(before.Tree().Field("tents").Items(), tree.Field("tents").Items()) {
		if was < 0 {
			continue
		}
		old, tent := before.Tents[was], after.Tents[i]
		become[old.ID] = tent
		if _, taken := after.Tent(string(old.ID)); !taken && old.HasPage() && tent.HasPage() {
			tree = redirected(tree, old.Path(), tent.Path())
		}
	}
	// rename returns "" for a tent that has gone.
	rename := func(typed string) string {
		old, known := before.Tent(typed)
		if tent := become[old.ID]; known && !tent.IsCalled(typed) {
			return tent.Name
		}
		return typed
	}
	tree = mapList(tree, "rates.seasons", func(season *yamltree.Node) *yamltree.Node {
		prices := mapKeys(season.Field("prices"), rename)
		if prices.Blank() && !season.Field("prices").Blank() && season.Field("min_nights").Empty() {
			return nil
		}
		return season.With("prices", prices)
	})
	tree = mapList(tree, "rates.sold_out", func(soldOut *yamltree.Node) *yamltree.Node {
		mended := mapTexts(soldOut, "tents", rename)
		if mended.Field("tents").Blank() && !soldOut.Field("tents").Blank() {
			return nil // it would mean all tents
		}
		return mended
	})
	for _, old := range before.Tents {
		if _, stays := become[old.ID]; !stays {
			tree = redirected(tree, old.Path(), "")
		}
	}
	return tree
}

// redirected lets the old address of a page arrive at its new one. Without a new one, it removes the redirects to it.
func redirected(tree *yamltree.Node, from, to string) *yamltree.Node {
	tree = mapList(tree, "redirects", func(r *yamltree.Node) *yamltree.Node {
		target, place, _ := strings.Cut(r.Field("to").Text, "#")
		switch {
		case r.Field("from").Text == to || target == from && to == "":
			return nil
		case target == from:
			return r.With("to", &yamltree.Node{Text: strings.TrimSuffix(to+"#"+place, "#")})
		}
		return r
	})
	if from == "" || to == "" {
		return tree
	}
	added := &yamltree.Node{Fields: []*yamltree.Node{{Key: "from", Text: from}, {Key: "to", Text: to}}}
	return tree.With("redirects", &yamltree.Node{List: append(tree.Field("redirects").Items(), added)})
}

// mapList changes each item of a list. nil removes one.
func mapList(tree *yamltree.Node, path string, change func(*yamltree.Node) *yamltree.Node) *yamltree.Node {
	list := &yamltree.Node{}
	for _, item := range tree.At(path).Items() {
		if item = change(item); item != nil && !item.Blank() {
			list.List = append(list.List, item)
		}
	}
	if yamltree.Equal(list, tree.At(path)) {
		return tree
	}
	return tree.With(path, list)
}

func mapTexts(tree *yamltree.Node, path string, change func(string) string) *yamltree.Node {
	return mapList(tree, path, func(item *yamltree.Node) *yamltree.Node { return &yamltree.Node{Text: change(item.Text)} })
}

// mapKeys changes the keys of a map. "" removes one.
func mapKeys(n *yamltree.Node, change func(string) string) *yamltree.Node {
	changed := &yamltree.Node{}
	for _, entry := range n.Entries() {
		if entry.Key = change(entry.Key); entry.Key != "" {
			changed.Fields = append(changed.Fields, entry)
		}
	}
	return changed
}
