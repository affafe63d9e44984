package edit

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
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

// pageName is the name that is typed for a page, or else a free one that is made from its title.
func (s *State) pageName(old string, tree *yamltree.Node) string {
	if typed := strings.Trim(tree.Field("name").Text, "/"); typed != "" {
		return strings.ToLower(typed)
	}
	wanted := cmp.Or(slugFor(content.PlainText(tree.Field("title").Text)), "page")
	return freeName(wanted, func(name string) bool {
		leadsElsewhere := func(r content.Redirect) bool {
			return strings.EqualFold(r.From.Path, "/"+name) && r.To.LocalPath() != "/"+old
		}
		return name != old &&
			(s.isPageTaken(name) || name == content.RatesPage || slices.ContainsFunc(s.Site.Redirects, leadsElsewhere))
	})
}

func (s *State) isPageTaken(name string) bool {
	return s.Files[s.PageFile(name)] != nil || s.Site.IsReservedName(name)
}

// changePage is the change that makes a page read as a tree. A page that has no old name is new.
func (s *State) changePage(old string, tree *yamltree.Node) change {
	if s.Site == nil {
		return refuse(s.Source.Site, validation.FixFileFirst)
	}
	name := s.pageName(old, tree)
	at := validation.Position{Path: "name"}
	var c change
	if err := new(content.Slug).UnmarshalText([]byte(name)); err != nil {
		c.problems.AddErrorFrom(at, err)
		return c
	}
	if name != old && s.isPageTaken(name) {
		c.problems.AddError(at, validation.AddressTaken, "address", "/"+name)
		return c
	}
	if name != old {
		c = s.movePage(old, name)
	}
	if name != old && name == content.RatesPage {
		c.problems.AddWarning(at, validation.ReplacesRatesPage)
	}

	// A renamed page takes its comments with it.
	data, problems := s.encodeTree(s.PageFile(cmp.Or(old, name)), tree.With("name", textNode("")))
	file := s.PageFile(name)
	c.problems = append(c.problems, problems...)
	c.setFile(file, data)
	c.recordTrees(file, s.Page(cmp.Or(old, name)), tree.With("name", textNode(name)))
	if old != "" && old != name {
		c.renamedFrom = s.PageFile(old)
	}
	c.page = name
	c.showsErrorAt = func(at validation.Position) bool { return at.File == file }
	return c
}

// DeletePage deletes one of the owner's pages. Its translations are kept.
type DeletePage struct{ Name string }

func (d DeletePage) merge(_ *Saver, now *State) change {
	if now.Site == nil {
		return refuse(now.Source.Site, validation.FixFileFirst)
	}
	return now.movePage(d.Name, "")
}

// movePage mends the redirects and the translations of a page that comes, goes or has a new name.
func (s *State) movePage(old, name string) change {
	var c change
	if old != "" {
		converted, err := s.Site.MoveTranslationsToTables() // The translations must not depend on the page's old name.
		if err != nil {
			c.problems = s.Problems.Errors()
			c.problems.AddErrorFrom(validation.Position{}, err)
			return c
		}
		c.files = converted
		c.setFile(s.PageFile(old), nil)
	}
	address := func(name string) string { return strings.TrimSuffix("/"+name, "/") }
	c.setTree(s, s.Source.Site, withRedirect(s.Site.Tree(), address(old), address(name)))
	if old == "" || name == "" {
		return c
	}
	converted := &State{Source: s.WithAll(c.files)}
	for file, data := range converted.Files {
		if kindOf(file) != tableFile || !bytes.Contains(data, []byte(old)) {
			continue
		}
		table := tableFile.tree(file, data)
		if table == nil {
			continue
		}
		data, problems := converted.encodeTree(file, mapList(table, "texts", func(entry *yamltree.Node) *yamltree.Node {
			if entry.Field("context").Text == old {
				return entry.With("context", textNode(name))
			}
			return entry
		}))
		c.problems = append(c.problems, problems...)
		c.setFile(file, data)
	}
	return c
}
