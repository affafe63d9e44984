package edit

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"camp/content"
	"camp/internal/validation"
	"camp/internal/yamltree"
)

// PageFile is the name of a page's file, which may be in any capitals.
func (s *State) PageFile(name string) string {
	file := "pages/" + name + ".md"
	for known := range s.Files {
		if strings.EqualFold(known, file) {
			return known
		}
	}
	return file
}

// Page returns a page as a tree of the type Page. That is empty if there is none, and nil if its file cannot be read.
func (s *State) Page(name string) *yamltree.Node {
	file := s.PageFile(name)
	tree := pageFile.tree(file, s.Files[file])
	if tree == nil || s.Files[file] == nil {
		return tree
	}
	return tree.With("name", &yamltree.Node{Text: name})
}

// PageName is the name that a tree gives its page, or that its title does.
func (s *State) PageName(tree *yamltree.Node) string {
	name := cmp.Or(strings.ToLower(strings.Trim(tree.Field("name").Text, "/")), content.SlugOf(tree.Field("title").Text))
	for n := 1; name == ""; n++ {
		if s.Files[s.PageFile(fmt.Sprint("page-", n))] == nil {
			name = fmt.Sprint("page-", n)
		}
	}
	return name
}

// WithPage is the change that makes a page, which is new if it has no old name, read as a tree.
func (s *State) WithPage(old string, tree *yamltree.Node) (Change, validation.Problems) {
	name := s.PageName(tree)
	file, at := s.PageFile(name), validation.Position{Path: "name"}
	var problems validation.Problems
	if err := new(content.Slug).UnmarshalText([]byte(name)); err != nil {
		problems.FailWith(at, err)
	} else if name != old && (s.Files[file] != nil || s.Site != nil && s.Site.Reserves(name)) {
		problems.Fail(at, validation.AddressTaken, "address", "/"+name)
	}
	if problems != nil {
		return Change{}, problems
	}
	from := file
	if old != "" {
		from = s.PageFile(old)
	}
	data, problems := s.write(from, tree.With("name", &yamltree.Node{}))
	change := Change{Files: map[string][]byte{}}
	if name != old && problems == nil {
		change, problems = s.movePage(old, name)
	}
	change.Files[file] = data
	change.Mends = func(at validation.Position) bool { return at.File == file }
	return change, problems
}

// WithoutPage deletes one. Its translations are kept.
func (s *State) WithoutPage(name string) (Change, validation.Problems) { return s.movePage(name, "") }

// movePage mends the redirects and the translations of a page that comes, goes or has a new name.
func (s *State) movePage(old, name string) (change Change, problems validation.Problems) {
	change.Files = map[string][]byte{}
	if s.Site == nil {
		return change, refuse(s.Source.Site, validation.MendFileFirst)
	}
	if old != "" {
		converted, err := s.Site.Converted() // released files go by the page's name
		if err != nil {
			return change, refuse("", validation.Unexpected, "cause", err)
		}
		change.Files = converted
		change.Files[s.PageFile(old)] = nil
	}
	now := &State{Source: s.WithAll(change.Files)}
	rewrite := func(file string, tree *yamltree.Node) {
		var found validation.Problems
		change.Files[file], found = now.write(file, tree)
		problems = append(problems, found...)
	}
	address := func(name string) string { return strings.TrimSuffix("/"+name, "/") }
	rewrite(s.Source.Site, redirected(s.Site.Tree(), address(old), address(name)))
	for file, data := range now.Files {
		if s.kindOf(file) != tableFile || old == "" || name == "" || !bytes.Contains(data, []byte(old)) {
			continue
		}
		if table := tableFile.tree(file, data); table != nil {
			rewrite(file, mapList(table, "texts", func(entry *yamltree.Node) *yamltree.Node {
				if entry.Field("context").Text == old {
					return entry.With("context", &yamltree.Node{Text: name})
				}
				return entry
			}))
		}
	}
	return change, problems
}
