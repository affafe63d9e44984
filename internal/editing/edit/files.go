package edit

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"camp/content"
	"camp/internal/text/schema"
	"camp/internal/text/translation"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// fileKind says how one kind of the owner's files is parsed into a tree, and how a changed tree is written back.
type fileKind struct {
	root    *schema.Field
	dialect yamltree.Dialect
}

// Page has the fields of a page's form: the keys of the page's file, its text and its name.
type Page struct {
	Title string `site:"required"` // FrontMatter has the title too. It is repeated here to come first in the form.
	Text  string `site:"markdown"`
	content.FrontMatter
	Name content.Slug
}

// The owner has three kinds of text files: the site file, pages, and tables of translations.
var (
	siteFile  = fileKind{schema.Of[content.Site](), yamltree.Site}
	pageFile  = fileKind{schema.Of[Page](), yamltree.Plain}
	tableFile = fileKind{schema.Of[translation.Table](), yamltree.Table}
)

func kindOf(name string) fileKind {
	switch {
	case strings.HasPrefix(name, "pages/"):
		return pageFile
	case strings.HasPrefix(name, translation.Folder+"/"):
		return tableFile
	}
	return siteFile
}

// tree parses a file. It returns an empty tree if the file does not exist, and nil if the file cannot be parsed.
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

// tree returns a file as the editor works on it, or nil if the file cannot be parsed. The tree of the site file
// refers to tents by their keys (see tent_keys.go).
func (s *State) tree(name string) *yamltree.Node {
	if name != s.Source.Site {
		return kindOf(name).tree(name, s.Files[name])
	}
	if s.Site == nil {
		return nil
	}
	return withTentKeys(s.Site, tentKeys(s.Site))
}

// encodeTree returns the contents of a file, changed so that the file has the values of a tree. It writes nothing.
func (s *State) encodeTree(name string, tree *yamltree.Node) ([]byte, validation.Problems) {
	kind := kindOf(name)
	encode := kind.dialect.Write
	if kind.root == pageFile.root {
		encode = content.WritePage
	}
	data, err := encode(name, s.Files[name], tree)
	if errors.Is(err, yamltree.ErrLayout) {
		return nil, validation.OneError(validation.Position{File: name}, validation.ChangeDoesNotFit)
	}
	if err != nil {
		return nil, validation.OneError(validation.Position{File: name}, validation.FixFileFirst)
	}
	return data, nil
}

// Text returns the contents of a file as text. Bytes that cannot be decoded become the replacement character.
func (s *State) Text(name string) string {
	text, _ := kindOf(name).dialect.Decode(name, s.Files[name])
	return text
}

// Version returns a short checksum of a file, by which a save can tell that the file has changed.
func (s *State) Version(name string) string { return fmt.Sprintf("%.8x", sha256.Sum256(s.Files[name])) }
