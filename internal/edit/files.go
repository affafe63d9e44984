package edit

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"camp/content"
	"camp/internal/schema"
	"camp/internal/translation"
	"camp/internal/validation"
	"camp/internal/yamltree"
)

// fileKind is how one kind of the owner's files becomes a tree, and takes a changed one.
type fileKind struct {
	root    *schema.Field
	dialect yamltree.Dialect
}

// Page is a page's form: the keys of its file, its text, and its name.
type Page struct {
	Title string `site:"required"` // again, so that it comes first
	Text  string `site:"markdown"`
	content.FrontMatter
	Name content.Slug
}

var (
	siteFile  = fileKind{schema.Of[content.Site](), yamltree.Site}
	pageFile  = fileKind{schema.Of[Page](), yamltree.Plain}
	tableFile = fileKind{schema.Of[translation.Table](), yamltree.Table}
)

func (s *State) kindOf(name string) fileKind {
	switch {
	case strings.HasPrefix(name, "pages/"):
		return pageFile
	case strings.HasPrefix(name, translation.Folder+"/"):
		return tableFile
	}
	return siteFile
}

// tree is empty for a file that is not there, and nil for one that cannot be read.
func (k fileKind) tree(name string, data []byte) *yamltree.Node {
	if len(data) == 0 {
		return &yamltree.Node{}
	}
	if k.root != pageFile.root {
		tree, _ := k.dialect.Parse(name, data)
		return tree
	}
	if page, ok := content.SplitPage(name, data, new(validation.Problems)); ok {
		return page.Tree()
	}
	return nil
}

// write returns a file changed so that it reads as a tree.
func (s *State) write(name string, tree *yamltree.Node) ([]byte, validation.Problems) {
	kind := s.kindOf(name)
	write := kind.dialect.Write
	if kind.root == pageFile.root {
		write = content.WritePage
	}
	data, err := write(name, s.Files[name], tree)
	if errors.Is(err, yamltree.ErrLayout) {
		return nil, refuse(name, validation.ChangeDoesNotFit)
	} else if err != nil {
		return nil, refuse(name, validation.Unexpected, "cause", err)
	}
	return data, nil
}

// Text is a file as it is typed. What cannot be read in it shows as a question mark in a box.
func (s *State) Text(name string) string {
	text, _ := s.kindOf(name).dialect.Text(name, s.Files[name])
	return text
}

// Version stands for a file's content.
func (s *State) Version(name string) string { return fmt.Sprintf("%.8x", sha256.Sum256(s.Files[name])) }

// Retype replaces a file's text. An empty one deletes it.
func (s *State) Retype(name, text string) Change {
	var data []byte
	if strings.TrimSpace(text) != "" || name == s.Source.Site {
		data = s.kindOf(name).dialect.Bytes(strings.ReplaceAll(text, "\r\n", "\n"), s.Files[name])
	}
	return Change{Files: map[string][]byte{name: data}, Mends: func(at validation.Position) bool { return at.File == name }}
}

// Translate sets translations, by translation.Text.ID.
func (s *State) Translate(language content.Language, set map[string]string) (Change, validation.Problems) {
	files, err := s.Site.UpdateTable(language, translation.Update{Set: set})
	if err != nil {
		return Change{}, refuse(translation.FileName(string(language)), validation.Unexpected, "cause", err)
	}
	return Change{Files: files}, nil
}
