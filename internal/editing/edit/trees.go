package edit

import (
	"cmp"
	"strings"

	"camp/internal/text/yamltree"
)

// itemID is the yamltree.IDFunc of the owner's files. The items of all other lists are known only by being unchanged.
func itemID(keys string, item *yamltree.Node) string {
	switch strings.ToLower(keys) {
	case "tents":
		return strings.ToLower(cmp.Or(item.Field("id").Text, item.Field("name").Text))
	case "gallery.albums": // An album's address is made from its name.
		return item.Field("name").Text
	case "texts":
		return item.Field("context").Text + "\n" + item.Field("original").Text
	}
	return ""
}

// withRedirect lets the old address of a page arrive at its new one. Without a new one, it removes the redirects to it.
func withRedirect(tree *yamltree.Node, from, to string) *yamltree.Node {
	tree = mapList(tree, "redirects", func(r *yamltree.Node) *yamltree.Node {
		target, place, _ := strings.Cut(r.Field("to").Text, "#")
		switch {
		case r.Field("from").Text == to || target == from && to == "":
			return nil
		case target == from:
			return r.With("to", textNode(strings.TrimSuffix(to+"#"+place, "#")))
		}
		return r
	})
	if from == "" || to == "" {
		return tree
	}
	added := &yamltree.Node{Fields: []*yamltree.Node{{Key: "from", Text: from}, {Key: "to", Text: to}}}
	return tree.With("redirects", &yamltree.Node{List: append(tree.Field("redirects").Items(), added)})
}

func textNode(value string) *yamltree.Node { return &yamltree.Node{Text: value} }

// mapList changes each item of a list, which keeps its Origin. nil removes one.
func mapList(tree *yamltree.Node, path string, change func(*yamltree.Node) *yamltree.Node) *yamltree.Node {
	if tree.At(path).IsEmpty() {
		return tree
	}
	list := &yamltree.Node{}
	for _, item := range tree.At(path).Items() {
		if changed := change(item); changed != nil && (!changed.IsBlank() || item.IsBlank()) {
			list.List = append(list.List, changed.WithOrigin(item.Origin))
		}
	}
	return tree.With(path, list)
}

func mapTexts(tree *yamltree.Node, path string, change func(string) string) *yamltree.Node {
	return mapList(tree, path, func(item *yamltree.Node) *yamltree.Node { return textNode(change(item.Text)) })
}

// mapKeys changes the keys of a map, whose entries keep their lines in the file. "" removes one.
func mapKeys(n *yamltree.Node, change func(string) string) *yamltree.Node {
	changed := &yamltree.Node{}
	for _, entry := range n.Entries() {
		key := change(entry.Key)
		if key == "" {
			continue
		}
		entry.FormerKey = ""
		if key != entry.Key {
			entry.FormerKey = entry.Key
			entry.Key = key
		}
		changed.Fields = append(changed.Fields, entry)
	}
	return changed
}
