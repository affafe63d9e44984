package yamltree

import (
	"slices"
	"strconv"
	"strings"

	"camp/internal/validation"
)

// Merge makes in theirs the changes that lead from base to mine. Where theirs has changed the same value,
// mine wins, and the place is among the conflicts, with their text as its subject.
func Merge(base, mine, theirs *Node) (merged *Node, conflicts []validation.Position) {
	var m merger
	return m.merge(base, mine, theirs, ""), m.conflicts
}

type merger struct{ conflicts []validation.Position }

func (m *merger) conflict(path string, theirs *Node) {
	m.conflicts = append(m.conflicts, validation.Position{Path: path, Subject: theirs.Title()})
}

func (m *merger) merge(base, mine, theirs *Node, path string) *Node {
	switch {
	case Equal(base, mine) || Equal(mine, theirs):
		return theirs
	case len(base.List)+len(mine.List)+len(theirs.List) > 0:
		return &Node{List: m.mergeLists(base.filledItems(), mine.filledItems(), theirs.filledItems(), path)}
	case base.Text+mine.Text+theirs.Text == "":
		merged := theirs
		for _, key := range keysOf(mine, base) {
			merged = merged.WithKey(key, m.merge(base.child(key), mine.child(key), theirs.child(key), Join(path, key)))
		}
		return merged
	case Equal(base, theirs):
	case strings.Contains(base.Text, "\n\n"):
		if text, ok := mergeParagraphs(base.Text, mine.Text, theirs.Text); ok {
			return &Node{Text: text}
		}
		fallthrough
	default:
		m.conflict(path, theirs)
	}
	return mine
}

func mergeParagraphs(base, mine, theirs string) (string, bool) {
	split := func(text string) (paragraphs []*Node) {
		for paragraph := range strings.SplitSeq(text, "\n\n") {
			paragraphs = append(paragraphs, &Node{Text: paragraph})
		}
		return paragraphs
	}
	var m merger
	var paragraphs []string
	for _, paragraph := range m.mergeLists(split(base), split(mine), split(theirs), "") {
		paragraphs = append(paragraphs, paragraph.Text)
	}
	return strings.Join(paragraphs, "\n\n"), m.conflicts == nil
}

// mergeLists keeps their order, unless mine was reordered. What one side added follows the item that it followed there.
func (m *merger) mergeLists(base, mine, theirs []*Node, path string) (merged []*Node) {
	mineFrom, theirsFrom := Align(base, mine), Align(base, theirs)
	// An item is known by its place in base, and a new one by a place beyond that.
	var added []*Node
	identify := func(from []int, items []*Node) {
		earlier := slices.Clone(added) // by the other side
		for i, item := range items {
			if from[i] >= 0 {
				continue
			}
			same := slices.IndexFunc(earlier, func(other *Node) bool { return other != nil && Equal(item, other) })
			if same < 0 {
				same, added = len(added), append(added, item)
			} else {
				earlier[same] = nil
			}
			from[i] = len(base) + same
		}
	}
	reordered := !slices.IsSorted(slices.DeleteFunc(slices.Clone(mineFrom), func(i int) bool { return i < 0 }))
	identify(mineFrom, mine)
	identify(theirsFrom, theirs)

	order, other := slices.Clone(theirsFrom), mineFrom
	if reordered {
		order, other = slices.Clone(mineFrom), theirsFrom
	}
	next := 0
	for _, id := range other {
		if at := slices.Index(order, id); at >= 0 {
			next = at + 1
		} else {
			order, next = slices.Insert(order, next, id), next+1
		}
	}
	for _, id := range order {
		i, j, place := slices.Index(mineFrom, id), slices.Index(theirsFrom, id), Join(path, strconv.Itoa(len(merged)))
		switch {
		case id >= len(base):
			merged = append(merged, added[id-len(base)])
		case i >= 0 && j >= 0:
			merged = append(merged, m.merge(base[id], mine[i], theirs[j], place))
		case i >= 0 && !Equal(base[id], mine[i]):
			m.conflict(place, nothing)
			merged = append(merged, mine[i])
		case j >= 0 && !Equal(base[id], theirs[j]):
			m.conflict(path, theirs[j])
		}
	}
	return merged
}

// Align finds, for each item of a list, its place in an earlier version of the list, or -1.
func Align(before, after []*Node) []int {
	from, taken := slices.Repeat([]int{-1}, len(after)), make([]bool, len(before))
	byTitle := map[string][]int{}
	for i, item := range before {
		byTitle[item.Title()] = append(byTitle[item.Title()], i)
	}
	match := func(find func(j int) int) {
		for j := range after {
			if from[j] < 0 {
				if from[j] = find(j); from[j] >= 0 {
					taken[from[j]] = true
				}
			}
		}
	}
	first := func(places []int, fits func(i int) bool) int {
		if k := slices.IndexFunc(places, func(i int) bool { return i < len(before) && !taken[i] && fits(i) }); k >= 0 {
			return places[k]
		}
		return -1
	}
	match(func(j int) int {
		return first(byTitle[after[j].Title()], func(i int) bool { return Equal(before[i], after[j]) })
	})
	match(func(j int) int { return first(byTitle[after[j].Title()], func(int) bool { return true }) })
	match(func(j int) int {
		best, most := -1, len(after[j].Fields)/2
		for i := range before {
			if !taken[i] {
				if n := sharedFields(before[i], after[j]); n > most {
					best, most = i, n
				}
			}
		}
		return best
	})
	// What is left has been rewritten, if it stands where something else has gone.
	match(func(j int) int {
		if j > 0 && from[j-1] < 0 {
			return -1
		}
		place := 0
		if j > 0 {
			place = from[j-1] + 1
		}
		return first([]int{place}, func(int) bool { return true })
	})
	return from
}

func sharedFields(a, b *Node) (n int) {
	for _, f := range b.Fields {
		if !f.Blank() && Equal(f, a.child(f.Key)) {
			n++
		}
	}
	return n
}
