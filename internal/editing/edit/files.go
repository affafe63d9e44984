package edit

import (
	"bytes"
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

func kindOf(name string) fileKind {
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

// encodeTree returns a file changed so that it reads as a tree.
func (s *State) encodeTree(name string, tree *yamltree.Node) ([]byte, validation.Problems) {
	kind := kindOf(name)
	write := kind.dialect.Write
	if kind.root == pageFile.root {
		write = content.WritePage
	}
	data, err := write(name, s.Files[name], tree)
	if errors.Is(err, yamltree.ErrLayout) {
		return nil, validation.OneError(validation.Position{File: name}, validation.ChangeDoesNotFit)
	} else if err != nil {
		return nil, validation.OneError(validation.Position{File: name}, validation.FixFileFirst)
	}
	return data, nil
}

// Text is a file as it is typed. What cannot be read in it shows as a question mark in a box.
func (s *State) Text(name string) string {
	text, _ := kindOf(name).dialect.Decode(name, s.Files[name])
	return text
}

// Version stands for a file's content.
func (s *State) Version(name string) string { return fmt.Sprintf("%.8x", sha256.Sum256(s.Files[name])) }

// FileText is a whole file, typed into one box. An empty text deletes it.
type FileText struct {
	Name, Text string
	Version    string // of the file that the box was opened on
	Theirs     string // after a conflict, what somebody else has saved meanwhile
}

func (f FileText) merge(_ *Saver, now *State) change {
	var data []byte
	if strings.TrimSpace(f.Text) != "" || f.Name == now.Source.Site {
		data = kindOf(f.Name).dialect.Encode(strings.ReplaceAll(f.Text, "\r\n", "\n"), now.Files[f.Name])
	}
	c := change{showsErrorAt: func(at validation.Position) bool { return at.File == f.Name }}
	c.setFile(f.Name, data)
	if f.Version != now.Version(f.Name) && !bytes.Equal(data, now.Files[f.Name]) {
		c.problems.AddError(validation.Position{File: f.Name}, validation.FileChangedMeanwhile)
		f.Version = now.Version(f.Name)
		f.Theirs = now.Text(f.Name)
		c.rebased = f
	}
	return c
}
