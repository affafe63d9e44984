package edit

import (
	"cmp"
	"strings"

	"camp/internal/text/yamltree"
)

// itemID is the yamltree.IDFunc of the owner's files: it returns what identifies an item of the list at keys.
// It returns "" for all other lists, whose items are recognised only by being unchanged.
func itemID(keys string, item *yamltree.Node) string {
	switch strings.ToLower(keys) {
	case "tents":
		return strings.ToLower(cmp.Or(item.Field("id").Text, item.Field("name").Text))
	case "gallery.albums": // An album's address is made from its name.
		return item.Field("name").Text
	case "texts": // This is the list in a table of translations.
		return item.Field("context").Text + "\n" + item.Field("original").Text
	}
	return ""
}

// withRedirect updates the redirects in a site's tree for a page that moves from one address to another.
// from is "" for a new page, and to is "" for a page that is removed.
//
// It adds a redirect from the old address, and points the existing redirects at the new address. It removes a
// redirect that would hide the new address, and the redirects to a removed page.
func withRedirect(tree *yamltree.Node, from, to string) *yamltree.Node {
	tree = mapList(tree, "redirects", func(redirect *yamltree.Node) *yamltree.Node {
		target, fragment, _ := strings.Cut(redirect.Field("to").Text, "#")
		hidesNewAddress := redirect.Field("from").Text == to
		switch {
		case hidesNewAddress:
			return nil
		case target != from:
			return redirect
		case to == "":
			return nil
		default:
			return redirect.With("to", textNode(strings.TrimSuffix(to+"#"+fragment, "#")))
		}
	})
	if from == "" || to == "" {
		return tree
	}
	added := &yamltree.Node{Fields: []*yamltree.Node{{Key: "from", Text: from}, {Key: "to", Text: to}}}
	redirects := append(tree.Field("redirects").Items(), added)
	return tree.With("redirects", &yamltree.Node{List: redirects})
}

func textNode(value string) *yamltree.Node { return &yamltree.Node{Text: value} }

// mapList returns a tree in which each item of the list at path is replaced by the result of transform. Items keep
// their Origin. An item is removed if transform returns nil, or makes it blank.
func mapList(tree *yamltree.Node, path string, transform func(*yamltree.Node) *yamltree.Node) *yamltree.Node {
	if tree.At(path).IsEmpty() {
		return tree
	}
	list := &yamltree.Node{}
	for _, item := range tree.At(path).Items() {
		changed := transform(item)
		if changed == nil {
			continue
		}
		becameBlank := changed.IsBlank() && !item.IsBlank()
		if !becameBlank {
			list.List = append(list.List, changed.WithOrigin(item.Origin))
		}
	}
	return tree.With(path, list)
}

// mapTexts is mapList for a list of texts. An item is removed if transform returns "".
func mapTexts(tree *yamltree.Node, path string, transform func(string) string) *yamltree.Node {
	return mapList(tree, path, func(item *yamltree.Node) *yamltree.Node { return textNode(transform(item.Text)) })
}

// mapKeys returns a map with each key replaced by the result of transform. An entry is removed if transform
// returns "". A renamed entry keeps its line in the file.
func mapKeys(node *yamltree.Node, transform func(string) string) *yamltree.Node {
	changed := &yamltree.Node{}
	for _, entry := range node.Entries() {
		key := transform(entry.Key)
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
