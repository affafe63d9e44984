package yamltree

import "regexp"

// This file changes a value that is typed between brackets, such as "{name: Gala, days: [Friday, 'Saturday']}".
// The parts of such a value have no spans.

// textChange says that one text must be replaced by another.
type textChange struct{ from, to string }

// bracketLines returns the new lines of a value between brackets. It takes the value's present lines, and may change
// them. If only texts have changed, it replaces them where they stand, so that the owner's spacing and line breaks
// stay. Otherwise, it writes the whole value again on one line.
func bracketLines(s *span, lines []line, have, want *Node) []line {
	rewritten := newLines(lines[0].text[:s.leadEnd] + " " + emitInline(want) + s.comment)
	changes, onlyTexts := changedTexts(have, want)
	if !onlyTexts {
		return rewritten
	}
	for len(changes) > 0 {
		remaining, ok := applyFirstChange(s, lines, changes, want)
		if !ok {
			return rewritten
		}
		changes = remaining
	}
	return lines
}

// applyFirstChange makes the first of the changes in lines, and returns the changes that remain.
//
// The old text may occur several times, as "2" does in "{adults: 2, nights: 2}". So the function tries each
// occurrence, reads the result back, and keeps the first result that has fewer differences from want.
func applyFirstChange(s *span, lines []line, changes []textChange, want *Node) (remaining []textChange, ok bool) {
	oldText := regexp.MustCompile(`["']?` + regexp.QuoteMeta(changes[0].from) + `["']?`)
	newText := emitScalarInBrackets(changes[0].to)
	for i := range lines {
		original := lines[i].text
		for _, match := range oldText.FindAllStringIndex(original, -1) {
			isInKey := i == 0 && match[0] < s.leadEnd
			if isInKey {
				continue
			}
			lines[i].text = original[:match[0]] + newText + original[match[1]:]
			remaining, onlyTexts := changedTexts(readBrackets(s, lines), want)
			if onlyTexts && len(remaining) < len(changes) {
				return remaining, true
			}
		}
		lines[i].text = original
	}
	return nil, false
}

// readBrackets parses the lines of a value between brackets. It returns absentNode if they are not YAML.
func readBrackets(s *span, lines []line) *Node {
	var texts []string
	for _, line := range lines {
		texts = append(texts, line.text)
	}
	texts[0] = "value:" + texts[0][s.leadEnd:]
	root, _ := Plain.parseLines("", texts)
	if root == nil {
		return absentNode
	}
	return root.child("value")
}

// changedTexts lists the texts that differ between two trees. onlyTexts is false if the trees also differ in another
// way, for example because a key or an item was added.
func changedTexts(have, want *Node) (changes []textChange, onlyTexts bool) {
	if have.Text != "" && want.Text != "" && have.Text != want.Text {
		return []textChange{{from: have.Text, to: want.Text}}, true
	}
	onlyTexts = have.Text == want.Text && len(have.List) == len(want.List)
	compareChildren := func(haveChild, wantChild *Node) {
		childChanges, childOnlyTexts := changedTexts(haveChild, wantChild)
		changes = append(changes, childChanges...)
		onlyTexts = onlyTexts && childOnlyTexts
	}
	for i := range min(len(have.List), len(want.List)) {
		compareChildren(have.List[i], want.List[i])
	}
	for _, key := range keysOf(have, want) {
		compareChildren(have.child(key), want.child(key))
	}
	return changes, onlyTexts
}
