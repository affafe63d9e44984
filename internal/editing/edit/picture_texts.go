package edit

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/text/markdown"
	"camp/internal/text/yamltree"
)

// This file changes the pictures inside Markdown texts, and inside the translations of those texts.

// markdownPicture matches ![description](file "title"). Its group is the file, perhaps in angle brackets.
var markdownPicture = regexp.MustCompile(
	`!\[(?:\\.|[^\[\]\\]|\[[^\]]*\])*\]\(\s*(<[^>]*>|(?:[^()\s]|\([^()\s]*\))+)(?:\s+(?:"[^"]*"|'[^']*'))?\s*\)`,
)

// pictureTextEdit is a text in which pictures are replaced.
type pictureTextEdit struct {
	before string
	// markup maps each old picture to the Markdown that takes its place, which is "" if the picture is removed.
	markup map[content.Image]string
}

// apply makes the replacements in the text, in one of its paragraphs, or in a translation.
func (e pictureTextEdit) apply(text string) string {
	replaced := markdownPicture.ReplaceAllStringFunc(text, func(old string) string {
		target := strings.Trim(markdownPicture.FindStringSubmatch(old)[1], "<>")
		picture, _ := content.ParseImage(target) // A picture that cannot be read is not in the map.
		if markup, ok := e.markup[picture]; ok {
			return markup
		}
		return old
	})
	if replaced == text {
		return text
	}
	// A picture that stood alone leaves an empty paragraph behind.
	return strings.TrimSpace(strings.ReplaceAll(replaced, "\n\n\n\n", "\n\n"))
}

// walkText counts a picture as one place, however often the text shows it.
func (w *pictureWalker) walkText(text string, place PicturePlace) string {
	if !strings.Contains(text, "![") {
		return text
	}
	place.Kind = InText
	textEdit := pictureTextEdit{before: text, markup: map[content.Image]string{}}
	var visited []content.Image
	for _, reference := range markdown.Parse(text).Pictures() {
		old, err := content.ParseImage(reference.Target)
		if err != nil || slices.Contains(visited, old) {
			continue
		}
		visited = append(visited, old)
		if picture := w.visit(place, string(old)); picture != string(old) {
			textEdit.markup[old] = markupOf(picture)
		}
	}
	if len(textEdit.markup) > 0 {
		w.textEdits = append(w.textEdits, textEdit)
	}
	return textEdit.apply(text)
}

// markupOf returns a picture without a description, so that the page uses its caption in each language.
func markupOf(picture string) string {
	if picture == "" {
		return ""
	}
	target := strings.ReplaceAll(url.PathEscape(picture), "%2F", "/")
	return "![](" + target + ")"
}

// translateTextEdits keeps a paragraph translated when a picture among its words is replaced. It adds an entry for
// the new paragraph, and keeps the old entry, which another text may still use.
func (s *State) translateTextEdits(c *change, textEdits []pictureTextEdit) {
	if len(textEdits) == 0 {
		return
	}
	for _, name := range s.Names() {
		if kindOf(name) != tableFile {
			continue
		}
		table := s.tree(name)
		if table == nil {
			continue
		}
		entries := table.Field("texts").Items()
		if added := editedEntries(entries, textEdits); len(added) > 0 {
			c.setTree(s, name, table.With("texts", &yamltree.Node{List: slices.Concat(entries, added)}))
		}
	}
}

// editedEntries returns the entries that a table lacks for the edited texts. A paragraph that is only a picture gets
// none, because its translation describes the old picture.
func editedEntries(entries []*yamltree.Node, textEdits []pictureTextEdit) []*yamltree.Node {
	var added []*yamltree.Node
	for _, textEdit := range textEdits {
		for _, entry := range entries {
			original := entry.Field("original").Text
			hasWords := strings.TrimSpace(markdownPicture.ReplaceAllString(original, "")) != ""
			if !hasWords || !strings.Contains(textEdit.before, strings.TrimSpace(original)) {
				continue
			}
			edited := entry.With("original", textNode(textEdit.apply(original))).
				With("text", textNode(textEdit.apply(entry.Field("text").Text)))
			isSame := func(other *yamltree.Node) bool { return itemID("texts", other) == itemID("texts", edited) }
			if !slices.ContainsFunc(entries, isSame) && !slices.ContainsFunc(added, isSame) {
				added = append(added, edited.WithOrigin(0))
			}
		}
	}
	return added
}
