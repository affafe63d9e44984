package yamltree

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

// idInTests is an IDFunc for which the key "id" identifies an item.
func idInTests(_ string, item *Node) string { return item.Field("id").Text }

// parseList returns a tree whose key "t" has a list. The items are YAML without the brackets around them.
func parseList(t *testing.T, items string) *Node {
	t.Helper()
	return mustParse(t, "t: ["+items+"]")
}

// listWithOrigins is like parseList, but "was: 2" gives an item its Origin, as a form does. An item without it is new.
func listWithOrigins(t *testing.T, items string) *Node {
	t.Helper()
	list := &Node{Key: "t"}
	for _, item := range parseList(t, items).Field("t").Items() {
		origin, _ := strconv.Atoi(item.Field("was").Text)
		list.List = append(list.List, item.With("was", &Node{}).WithOrigin(origin))
	}
	return &Node{Fields: []*Node{list}}
}

func TestMergingLists(t *testing.T) {
	const withoutIDs = "{name: A, price: 1}, {name: B, price: 2}"
	const withIDs = "{id: a, price: 1}, {id: b, price: 2}"
	for name, test := range map[string]struct{ base, mine, theirs, want, conflicts string }{
		"each changes another item": {
			base:   withoutIDs,
			mine:   "{was: 1, name: A, price: 5}, {was: 2, name: B, price: 2}",
			theirs: "{name: A, price: 1}, {name: B, price: 6}",
			want:   "{name: A, price: 5}, {name: B, price: 6}",
		},
		"an unchanged item is found wherever they have moved it": {
			base:   withoutIDs,
			mine:   "{was: 1, name: A, price: 5}, {was: 2, name: B, price: 2}",
			theirs: "{name: C}, {name: B, price: 2}, {name: A, price: 1}",
			want:   "{name: C}, {name: B, price: 2}, {name: A, price: 5}",
		},
		"an item that they replaced is not taken for the one in its place": {
			base:      withoutIDs,
			mine:      "{was: 1, name: A, price: 5}, {was: 2, name: B, price: 2}",
			theirs:    "{name: C, price: 1}, {name: B, price: 2}",
			want:      "{name: A, price: 5}, {name: C, price: 1}, {name: B, price: 2}",
			conflicts: "t.0 item-gone-meanwhile, t.1 item-new-meanwhile",
		},
		"nor is one that they changed taken for one that is like it": {
			base:      withoutIDs,
			mine:      "{was: 1, name: A, price: 1, note: x}, {was: 2, name: B, price: 2}",
			theirs:    "{name: A, price: 9}, {name: B, price: 2}",
			want:      "{name: A, price: 1, note: x}, {name: A, price: 9}, {name: B, price: 2}",
			conflicts: "t.0 item-gone-meanwhile, t.1 item-new-meanwhile",
		},
		"an id finds an item that both have changed": {
			base:   withIDs,
			mine:   "{was: 1, id: a, price: 1, note: x}, {was: 2, id: b, price: 2}",
			theirs: "{id: b, price: 2}, {id: a, price: 9}",
			want:   "{id: b, price: 2}, {id: a, price: 9, note: x}",
		},
		"both change one value": {
			base:      withIDs,
			mine:      "{was: 1, id: a, price: 5}, {was: 2, id: b, price: 2}",
			theirs:    "{id: a, price: 6}, {id: b, price: 2}",
			want:      "{id: a, price: 5}, {id: b, price: 2}",
			conflicts: "t.0.price changed-meanwhile",
		},
		"mine removes what they changed": {
			base:      withIDs,
			mine:      "{was: 2, id: b, price: 2}",
			theirs:    "{id: a, price: 6}, {id: b, price: 2}",
			want:      "{id: b, price: 2}",
			conflicts: "t removed-item-changed",
		},
		"mine removes what they may have changed": {
			base:      withoutIDs,
			mine:      "{was: 2, name: B, price: 2}",
			theirs:    "{name: A, price: 6}, {name: B, price: 2}",
			want:      "{name: A, price: 6}, {name: B, price: 2}",
			conflicts: "t list-changed-meanwhile",
		},
		"both remove the same item": {
			base:   withoutIDs,
			mine:   "{was: 2, name: B, price: 3}",
			theirs: "{name: B, price: 2}",
			want:   "{name: B, price: 3}",
		},
		"both add the same item": {
			base:   withoutIDs,
			mine:   "{was: 1, name: A, price: 1}, {was: 2, name: B, price: 2}, {name: C}",
			theirs: "{name: A, price: 5}, {name: B, price: 2}, {name: C}",
			want:   "{name: A, price: 5}, {name: B, price: 2}, {name: C}",
		},
		"mine reorders, and they add": {
			base:   withoutIDs,
			mine:   "{was: 2, name: B, price: 2}, {was: 1, name: A, price: 1}",
			theirs: withoutIDs + ", {name: C}",
			want:   "{name: B, price: 2}, {name: A, price: 1}, {name: C}",
		},
		"one of two equal items has changed": {
			base:      "{name: A}, {name: A}",
			mine:      "{was: 1, name: A}, {was: 2, name: M}",
			theirs:    "{name: A}, {name: T}",
			want:      "{name: A}, {name: T}, {name: M}",
			conflicts: "t.0 item-new-meanwhile, t.1 item-new-meanwhile, t.2 item-gone-meanwhile",
		},
	} {
		t.Run(name, func(t *testing.T) {
			base := parseList(t, test.base)
			mine := listWithOrigins(t, test.mine)
			theirs := parseList(t, test.theirs)
			got, conflicts := Merge(base, mine, theirs, idInTests)

			if want := parseList(t, test.want); !Equal(got, want) {
				t.Errorf("merged = %s, want %s", emitInline(got), emitInline(want))
			}
			var described []string
			for _, conflict := range conflicts {
				described = append(described, fmt.Sprint(conflict.Path, " ", conflict.Reason.Code))
			}
			if got := strings.Join(described, ", "); got != test.conflicts {
				t.Errorf("conflicts = %q, want %q", got, test.conflicts)
			}
		})
	}
}

func TestMergingParagraphs(t *testing.T) {
	// Each word stands for one paragraph.
	paragraphs := func(words string) *Node { return &Node{Text: strings.ReplaceAll(words, " ", "\n\n")} }
	for _, test := range []struct {
		mine, theirs, want string
		wantConflict       bool
	}{
		{mine: "X y z", theirs: "x y Z", want: "X y Z"},
		{mine: "x y Z", theirs: "x Y z", want: "x Y Z"},
		{mine: "x Y z", theirs: "x new y z", want: "x new Y z"},
		{mine: "x z", theirs: "x y z new", want: "x z new"},
		{mine: "x M z", theirs: "x T z", want: "x M z", wantConflict: true},
	} {
		t.Run(test.mine+" with "+test.theirs, func(t *testing.T) {
			got, conflicts := Merge(paragraphs("x y z"), paragraphs(test.mine), paragraphs(test.theirs), idInTests)
			if want := paragraphs(test.want); !Equal(got, want) {
				t.Errorf("merged = %q, want %q", got.Text, want.Text)
			}
			if hasConflict := conflicts != nil; hasConflict != test.wantConflict {
				t.Errorf("has a conflict = %t, want %t; conflicts: %v", hasConflict, test.wantConflict, conflicts)
			}
		})
	}
}
