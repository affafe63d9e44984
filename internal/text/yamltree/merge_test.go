package yamltree

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

func idInTests(_ string, item *Node) string { return item.Field("id").Text }

// listWithOrigins reads a list in which "was: 2" gives an item its Origin, as a form does. An item without it is new.
func listWithOrigins(t *testing.T, items string) *Node {
	list := &Node{}
	for _, item := range mustParse(t, "t: ["+items+"]").Field("t").Items() {
		origin, _ := strconv.Atoi(item.Field("was").Text)
		list.List = append(list.List, item.With("was", &Node{}).WithOrigin(origin))
	}
	return &Node{Fields: []*Node{{Key: "t", List: list.List}}}
}

func TestMergingLists(t *testing.T) {
	const plain = "{name: A, price: 1}, {name: B, price: 2}"
	const withIDs = "{id: a, price: 1}, {id: b, price: 2}"
	for name, c := range map[string]struct{ base, mine, theirs, want, conflicts string }{
		"each changes another item": {
			plain, "{was: 1, name: A, price: 5}, {was: 2, name: B, price: 2}", "{name: A, price: 1}, {name: B, price: 6}",
			"{name: A, price: 5}, {name: B, price: 6}", "",
		},
		"an unchanged item is found wherever they have moved it": {
			plain, "{was: 1, name: A, price: 5}, {was: 2, name: B, price: 2}", "{name: C}, {name: B, price: 2}, {name: A, price: 1}",
			"{name: C}, {name: B, price: 2}, {name: A, price: 5}", "",
		},
		"an item that they replaced is not taken for the one in its place": {
			plain, "{was: 1, name: A, price: 5}, {was: 2, name: B, price: 2}", "{name: C, price: 1}, {name: B, price: 2}",
			"{name: A, price: 5}, {name: C, price: 1}, {name: B, price: 2}", "t.0 item-gone-meanwhile, t.1 item-new-meanwhile",
		},
		"nor is one that they changed taken for one that is like it": {
			plain, "{was: 1, name: A, price: 1, note: x}, {was: 2, name: B, price: 2}", "{name: A, price: 9}, {name: B, price: 2}",
			"{name: A, price: 1, note: x}, {name: A, price: 9}, {name: B, price: 2}", "t.0 item-gone-meanwhile, t.1 item-new-meanwhile",
		},
		"an id finds an item that both have changed": {
			withIDs, "{was: 1, id: a, price: 1, note: x}, {was: 2, id: b, price: 2}", "{id: b, price: 2}, {id: a, price: 9}",
			"{id: b, price: 2}, {id: a, price: 9, note: x}", "",
		},
		"both change one value": {
			withIDs, "{was: 1, id: a, price: 5}, {was: 2, id: b, price: 2}", "{id: a, price: 6}, {id: b, price: 2}",
			"{id: a, price: 5}, {id: b, price: 2}", "t.0.price changed-meanwhile",
		},
		"mine removes what they changed": {
			withIDs, "{was: 2, id: b, price: 2}", "{id: a, price: 6}, {id: b, price: 2}",
			"{id: b, price: 2}", "t removed-item-changed",
		},
		"mine removes what they may have changed": {
			plain, "{was: 2, name: B, price: 2}", "{name: A, price: 6}, {name: B, price: 2}",
			"{name: A, price: 6}, {name: B, price: 2}", "t list-changed-meanwhile",
		},
		"both remove the same item": {
			plain, "{was: 2, name: B, price: 3}", "{name: B, price: 2}",
			"{name: B, price: 3}", "",
		},
		"both add the same item": {
			plain, "{was: 1, name: A, price: 1}, {was: 2, name: B, price: 2}, {name: C}", "{name: A, price: 5}, {name: B, price: 2}, {name: C}",
			"{name: A, price: 5}, {name: B, price: 2}, {name: C}", "",
		},
		"mine reorders, and they add": {
			plain, "{was: 2, name: B, price: 2}, {was: 1, name: A, price: 1}", plain + ", {name: C}",
			"{name: B, price: 2}, {name: A, price: 1}, {name: C}", "",
		},
		"one of two equal items has changed": {
			"{name: A}, {name: A}", "{was: 1, name: A}, {was: 2, name: M}", "{name: A}, {name: T}",
			"{name: A}, {name: T}, {name: M}", "t.0 item-new-meanwhile, t.1 item-new-meanwhile, t.2 item-gone-meanwhile",
		},
	} {
		t.Run(name, func(t *testing.T) {
			list := func(items string) *Node { return mustParse(t, "t: ["+items+"]") }
			got, conflicts := Merge(list(c.base), listWithOrigins(t, c.mine), list(c.theirs), idInTests)
			var found []string
			for _, conflict := range conflicts {
				found = append(found, fmt.Sprint(conflict.Path, " ", conflict.Reason.Code))
			}
			if !Equal(got, list(c.want)) || strings.Join(found, ", ") != c.conflicts {
				t.Errorf("got %s with the conflicts %q", emitInline(got), found)
			}
		})
	}
}

func TestMergingParagraphs(t *testing.T) {
	for _, c := range []struct {
		mine, theirs, want string
		isConflict         bool
	}{
		{"X y z", "x y Z", "X y Z", false},
		{"x y Z", "x Y z", "x Y Z", false},
		{"x Y z", "x new y z", "x new Y z", false},
		{"x z", "x y z new", "x z new", false},
		{"x M z", "x T z", "x M z", true},
	} {
		text := func(words string) *Node { return &Node{Text: strings.ReplaceAll(words, " ", "\n\n")} }
		got, conflicts := Merge(text("x y z"), text(c.mine), text(c.theirs), idInTests)
		if !Equal(got, text(c.want)) || (conflicts != nil) != c.isConflict {
			t.Errorf("%q with %q gives %q and %v", c.mine, c.theirs, got.Text, conflicts)
		}
	}
}
