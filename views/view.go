// Package views renders the public pages from one snapshot of content and media.
package views

import (
	"slices"

	"github.com/a-h/templ"

	"camp/content"
	"camp/internal/live"
	"camp/views/links"
)

// View is what a page is rendered from: a snapshot in one language, and what the visitor has chosen.
type View struct {
	live.Snapshot
	*table
	links links.Resolver
	visit visit
}

// table is worked out once, for all the pages of a language.
type table struct {
	pages    []Page
	byPath   map[string]int
	versions []*View
	preview  *Preview // nil for the live site
}

// visit is what goes with a visitor to the next page, and into a chat.
type visit struct {
	tent  *content.Tent
	offer *content.Article
	chat  string // what the WhatsApp links say after the greeting
	query string // what a change of language keeps of the address, from its "?" or "#"
}

// Preview sets pages that are not live apart from those that are.
type Preview struct {
	Root string // what their addresses begin with
	Bar  templ.Component
}

// NewView returns the view in the snapshot's main language.
func NewView(s live.Snapshot) *View { return NewPreview(s, nil) }

// NewPreview is NewView for the editor.
func NewPreview(s live.Snapshot, preview *Preview) *View {
	root := ""
	if preview != nil {
		root = preview.Root
	}
	var versions []*View
	for _, s.Site = range s.Site.Versions() {
		view := &View{Snapshot: s, table: &table{byPath: map[string]int{}, preview: preview}}
		view.links = links.NewResolver(s.Site, s.Today, root)
		for _, page := range AllPages(view) {
			if view.links.HasPage(page.Path) {
				view.byPath[page.Path], view.pages = len(view.pages), append(view.pages, page)
			}
		}
		versions = append(versions, view)
	}
	for _, view := range versions {
		view.versions = versions
	}
	return versions[0]
}

// Versions is the view in each of the site's languages, the main one first.
func (v *View) Versions() []*View { return v.versions }

// InLanguage is the view in a language, or in the main one if the site does not have that.
func (v *View) InLanguage(language string) *View {
	return v.versions[slices.Index(v.Site.Versions(), v.Site.InLanguage(language))]
}

// Pages is today's page table, in the order of the menus. The caller must not change it.
func (v *View) Pages() []Page { return v.pages }

// Page finds one of them by its path in the main language.
func (v *View) Page(path string) (Page, bool) {
	i, ok := v.byPath[path]
	return v.pages[i], ok
}

func (v *View) withVisit(chosen visit) *View {
	return &View{Snapshot: v.Snapshot, table: v.table, links: v.links, visit: chosen}
}
