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

// PageFile returns the name of a page's file. An existing file is found whatever its capitals are.
func (s *State) PageFile(name string) string {
	file := "pages/" + name + ".md"
	for known := range s.Files {
		if strings.EqualFold(known, file) {
			return known
		}
	}
	return file
}

// Page returns a page as a tree with the fields of the type Page. The tree is empty if there is no such page, and
// nil if the file cannot be parsed.
func (s *State) Page(name string) *yamltree.Node {
	file := s.PageFile(name)
	tree := pageFile.tree(file, s.Files[file])
	if tree == nil || s.Files[file] == nil {
		return tree
	}
	return tree.With("name", textNode(name))
}

// pageName returns the name that the owner has typed for a page, or else a free name that is made from its title.
func (s *State) pageName(oldName string, tree *yamltree.Node) string {
	if typed := strings.Trim(tree.Field("name").Text, "/"); typed != "" {
		return strings.ToLower(typed)
	}
	title := content.PlainText(tree.Field("title").Text)
	return freeName(cmp.Or(slugFor(title), "page"), func(name string) bool {
		if name == oldName {
			return false
		}
		redirectsElsewhere := slices.ContainsFunc(s.Site.Redirects, func(redirect content.Redirect) bool {
			return strings.EqualFold(redirect.From.Path, "/"+name) && redirect.To.LocalPath() != "/"+oldName
		})
		return s.isPageTaken(name) || name == content.RatesPage || redirectsElsewhere
	})
}

func (s *State) isPageTaken(name string) bool {
	return s.Files[s.PageFile(name)] != nil || s.Site.IsReservedName(name)
}

// changePage returns the change that gives a page the values of a tree. oldName is "" for a new page.
func (s *State) changePage(oldName string, tree *yamltree.Node) change {
	if s.Site == nil {
		return refuse(s.Source.Site, validation.FixFileFirst)
	}
	name := s.pageName(oldName, tree)
	nameField := validation.Position{Path: "name"}
	var c change
	if err := new(content.Slug).UnmarshalText([]byte(name)); err != nil {
		c.problems.AddErrorFrom(nameField, err)
		return c
	}
	if name != oldName {
		if s.isPageTaken(name) {
			c.problems.AddError(nameField, validation.AddressTaken, "address", "/"+name)
			return c
		}
		c = s.movePage(oldName, name)
		if name == content.RatesPage {
			c.problems.AddWarning(nameField, validation.ReplacesRatesPage)
		}
		if oldName != "" {
			c.renamedFrom = s.PageFile(oldName)
		}
	}

	// The new contents are made from the old file, so that a renamed page keeps its comments.
	// The name is left out of them, because it is the name of the file.
	sourceName := cmp.Or(oldName, name)
	data, problems := s.encodeTree(s.PageFile(sourceName), tree.With("name", textNode("")))
	file := s.PageFile(name)
	c.problems = append(c.problems, problems...)
	c.setFile(file, data)
	c.recordTrees(file, s.Page(sourceName), tree.With("name", textNode(name)))
	c.page = name
	c.showsErrorAt = func(at validation.Position) bool { return at.File == file }
	return c
}

// DeletePage is the Edit that deletes one of the owner's pages. The page's translations are kept.
type DeletePage struct{ Name string }

func (d DeletePage) merge(_ *Saver, current *State) change {
	if current.Site == nil {
		return refuse(current.Source.Site, validation.FixFileFirst)
	}
	return current.movePage(d.Name, "")
}

// movePage deletes the old file of a page, and updates the redirects and the translations for its new name.
// oldName is "" for a new page, and newName is "" for a page that is deleted.
func (s *State) movePage(oldName, newName string) change {
	var c change
	if oldName != "" {
		// Legacy translation files become tables first, so that no translation depends on the page's old name.
		converted, err := s.Site.MoveTranslationsToTables()
		if err != nil {
			c.problems = s.Problems.Errors()
			c.problems.AddErrorFrom(validation.Position{}, err)
			return c
		}
		c.files = converted
		c.setFile(s.PageFile(oldName), nil)
	}
	c.setTree(s, s.Source.Site, withRedirect(s.Site.Tree(), pageAddress(oldName), pageAddress(newName)))
	if oldName != "" && newName != "" {
		s.renameTranslationContexts(&c, oldName, newName)
	}
	return c
}

// pageAddress returns the address of the page with a name, or "" for no name.
func pageAddress(name string) string { return strings.TrimSuffix("/"+name, "/") }

// renameTranslationContexts updates, in c, the translations that have the old name of a page as their context.
func (s *State) renameTranslationContexts(c *change, oldName, newName string) {
	changed := &State{Source: s.WithAll(c.files)}
	for file, data := range changed.Files {
		if kindOf(file) != tableFile || !bytes.Contains(data, []byte(oldName)) {
			continue
		}
		table := tableFile.tree(file, data)
		if table == nil {
			continue
		}
		table = mapList(table, "texts", func(entry *yamltree.Node) *yamltree.Node {
			if entry.Field("context").Text == oldName {
				return entry.With("context", textNode(newName))
			}
			return entry
		})
		newData, problems := changed.encodeTree(file, table)
		c.problems = append(c.problems, problems...)
		c.setFile(file, newData)
	}
}
