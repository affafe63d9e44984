package content

import (
	"regexp"
	"strings"

	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// MaxArticleSize is the largest file in the folder pages, in bytes.
const MaxArticleSize = 200_000

// PageFile is a file of the folder pages, as it was typed.
type PageFile struct {
	Front *yamltree.Node // It has the keys of the front matter.
	Body  *yamltree.Node // Its position is the line before the body's first line.

	rawFront rawFrontMatter
}

// rawFrontMatter is the text of the front matter, in pieces. WritePage uses them to keep the file's layout.
type rawFrontMatter struct {
	leadingSpace string
	openingLine  string // It is the first ---, without its line break.
	keys         string // It begins and ends with a line break.
	closingLine  string
}

// frontMatterPattern has one group for each field of rawFrontMatter.
var frontMatterPattern = regexp.MustCompile(`^(\s*)(---[ \t]*)((?s:\n.*?\n|\n))(---[ \t]*(?:\n|$))`)

// SplitPage splits a page's file into its front matter and its body. If that fails, it adds an error and reports false.
func SplitPage(name string, data []byte, problems *validation.Problems) (page PageFile, ok bool) {
	if len(data) > MaxArticleSize {
		problems.AddError(validation.Position{File: name, Path: "text"}, validation.PageTooLarge)
		return PageFile{}, false
	}
	text, encodingProblems := yamltree.Plain.Decode(name, data)
	if encodingProblems != nil {
		*problems = append(*problems, encodingProblems...)
		return PageFile{}, false
	}
	match := frontMatterPattern.FindStringSubmatch(text)
	if match == nil {
		problems.AddError(validation.Position{File: name, Line: 1}, validation.NoFrontMatter)
		return PageFile{}, false
	}
	raw := rawFrontMatter{leadingSpace: match[1], openingLine: match[2], keys: match[3], closingLine: match[4]}
	bodyText := text[len(match[0]):]

	// The leading space is parsed too, so that the line numbers are those of the file.
	frontText := raw.leadingSpace + raw.keys
	front, frontProblems := yamltree.Plain.Parse(name, []byte(frontText))
	*problems = append(*problems, frontProblems...)
	if front == nil {
		return PageFile{}, false
	}
	front.Line = max(front.Line, 1)

	closingLine := validation.Position{File: name, Line: strings.Count(frontText, "\n") + 1, Path: "text"}
	body := &yamltree.Node{Position: closingLine, Text: bodyText}
	return PageFile{Front: front, Body: body, rawFront: raw}, true
}

// Tree returns the page as one tree: the keys of the front matter, and the body under the key "text".
func (p PageFile) Tree() *yamltree.Node {
	return p.Front.WithKey("text", &yamltree.Node{Text: strings.TrimSpace(p.Body.Text)})
}

// WritePage changes a page's file so that its Tree is the wanted tree, and keeps the rest as it was typed.
// data is empty for a new page.
func WritePage(name string, data []byte, want *yamltree.Node) ([]byte, error) {
	if len(data) == 0 {
		data = []byte("---\n---\n")
	}
	var problems validation.Problems
	page, ok := SplitPage(name, data, &problems)
	if !ok {
		return nil, problems.Err()
	}
	raw := page.rawFront

	// The wanted "text" is the body, so it must not be written into the front matter.
	wantedFront := want.WithKey("text", page.Front.Field("text"))
	keys, err := yamltree.Plain.Write(name, []byte(raw.keys), wantedFront)
	raw.keys = "\n" + strings.TrimPrefix(string(keys), "\n")

	body := page.Body.Text
	oldText := strings.TrimSpace(body)
	newText := want.Field("text").Text
	if oldText == "" && newText != "" {
		raw.closingLine = "---\n" // The file may have ended without a line break.
		body = "\n" + newText + "\n"
	} else if oldText != newText {
		body = strings.Replace(body, oldText, yamltree.KeepTypedLines(oldText, newText), 1)
	}

	text := raw.leadingSpace + raw.openingLine + raw.keys + raw.closingLine + body
	return yamltree.Plain.Encode(text, data), err
}
