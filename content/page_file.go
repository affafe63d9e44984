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
	Front *yamltree.Node
	Body  *yamltree.Node // at the line before its first

	parts []string // of the text: around and between the lines of ---
}

var frontMatter = regexp.MustCompile(`^(\s*)(---[ \t]*)((?s:\n.*?\n|\n))(---[ \t]*(?:\n|$))`)

// SplitPage reads a page's file as far as its keys and its text.
func SplitPage(name string, data []byte, problems *validation.Problems) (page PageFile, ok bool) {
	if len(data) > MaxArticleSize {
		problems.AddError(validation.Position{File: name, Path: "text"}, validation.PageTooLarge)
		return page, false
	}
	text, unreadable := yamltree.Plain.Decode(name, data)
	if *problems = append(*problems, unreadable...); unreadable != nil {
		return page, false
	}
	match := frontMatter.FindStringSubmatch(text)
	if match == nil {
		problems.AddError(validation.Position{File: name, Line: 1}, validation.NoFrontMatter)
		return page, false
	}
	front, found := yamltree.Plain.Parse(name, []byte(match[1]+match[3]))
	if *problems = append(*problems, found...); front == nil {
		return page, false
	}
	front.Line = max(front.Line, 1)
	end := validation.Position{File: name, Line: strings.Count(match[1]+match[3], "\n") + 1, Path: "text"}
	return PageFile{front, &yamltree.Node{Position: end, Text: text[len(match[0]):]}, match[1:]}, true
}

// Tree is the keys, and the text under the key "text".
func (p PageFile) Tree() *yamltree.Node {
	return p.Front.WithKey("text", &yamltree.Node{Text: strings.TrimSpace(p.Body.Text)})
}

// WritePage returns a page's file, which may be new, changed so that its Tree is the wanted one.
func WritePage(name string, data []byte, want *yamltree.Node) ([]byte, error) {
	if len(data) == 0 {
		data = []byte("---\n---\n")
	}
	var problems validation.Problems
	page, ok := SplitPage(name, data, &problems)
	if !ok {
		return nil, problems.Err()
	}
	front, err := yamltree.Plain.Write(name, []byte(page.parts[2]), want.WithKey("text", page.Front.Field("text")))
	closing, body := page.parts[3], page.Body.Text
	if old, text := strings.TrimSpace(body), want.Field("text").Text; old == "" && text != "" {
		closing, body = "---\n", "\n"+text+"\n"
	} else if old != text {
		body = strings.Replace(body, old, text, 1)
	}
	keys := "\n" + strings.TrimPrefix(string(front), "\n")
	return yamltree.Plain.Encode(page.parts[0]+page.parts[1]+keys+closing+body, data), err
}
