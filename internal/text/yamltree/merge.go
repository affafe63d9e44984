package yamltree

import (
	"strings"

	"camp/internal/text/validation"
)

// Merge combines two sets of changes to one tree. When a form is saved, the three trees are these:
//
//   - base is the file as it was when the form was opened;
//   - mine is base with the changes from the form;
//   - theirs is the file as it is now, which somebody else may have changed meanwhile.
//
// The result is theirs with the changes that lead from base to mine. The Origins of the items in mine must refer to
// base. The Origins in the result refer to theirs, so the result can be written to the present file.
//
// Where both sides have changed the same thing, the result has the value of mine, and Merge reports a conflict.
// The path of a conflict is a path in the result.
func Merge(base, mine, theirs *Node, idOf IDFunc) (merged *Node, conflicts validation.Problems) {
	m := merger{idOf: idOf}
	merged = m.merge(base, mine, theirs, treePath{})
	return merged, m.conflicts
}

// merger collects the conflicts of one merge.
type merger struct {
	idOf      IDFunc
	conflicts validation.Problems
}

func (m *merger) merge(base, mine, theirs *Node, at treePath) *Node {
	switch {
	case Equal(base, mine) || Equal(mine, theirs):
		return theirs
	case anyIsList(base, mine, theirs):
		return &Node{List: m.mergeLists(base.filledItems(), mine.filledItems(), theirs.filledItems(), at)}
	case base.Text == "" && mine.Text == "" && theirs.Text == "":
		return m.mergeMaps(base, mine, theirs, at)
	}
	return m.mergeTexts(base, mine, theirs, at)
}

// mergeMaps merges key by key. A key that only theirs has stays as it is.
func (m *merger) mergeMaps(base, mine, theirs *Node, at treePath) *Node {
	merged := theirs
	for _, key := range keysOf(mine, base) {
		value := m.merge(base.child(key), mine.child(key), theirs.child(key), at.field(key))
		merged = merged.WithKey(key, value)
	}
	return merged
}

// mergeTexts merges a text that mine has changed.
func (m *merger) mergeTexts(base, mine, theirs *Node, at treePath) *Node {
	if Equal(base, theirs) {
		return mine
	}
	if text, ok := mergeParagraphs(base.Text, mine.Text, theirs.Text); ok {
		return &Node{Text: text}
	}
	if theirs.IsBlank() {
		m.conflicts.AddError(at.position(), validation.EmptiedMeanwhile)
	} else {
		m.conflicts.AddError(at.position(), validation.ChangedMeanwhile, "text", theirs.Title())
	}
	return mine
}

const paragraphBreak = "\n\n"

// mergeParagraphs merges a text as a list of paragraphs. It succeeds if the two sides have changed different ones.
func mergeParagraphs(base, mine, theirs string) (merged string, ok bool) {
	if !strings.Contains(base, paragraphBreak) {
		return "", false
	}
	noID := func(string, *Node) string { return "" }
	baseList := paragraphsOf(base)
	myList := MatchItems(paragraphsOf(mine), baseList, nil, noID)
	theirList := paragraphsOf(theirs)

	m := merger{idOf: noID}
	var texts []string
	for _, paragraph := range m.mergeLists(baseList.filledItems(), myList.List, theirList.filledItems(), treePath{}) {
		texts = append(texts, paragraph.Text)
	}
	return strings.Join(texts, paragraphBreak), m.conflicts == nil
}

// paragraphsOf returns a list that has one item for each paragraph of a text.
func paragraphsOf(text string) *Node {
	list := &Node{}
	for i, paragraph := range strings.Split(text, paragraphBreak) {
		list.List = append(list.List, &Node{Text: paragraph, Origin: i + 1})
	}
	return list
}
