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
	*sharedState
	links links.Resolver
	visit visit
}

// sharedState is computed once for each language. The views of all visitors in that language share it.
type sharedState struct {
	pages    []Page
	byPath   map[string]int // It holds each page's index in pages.
	versions []*View        // It holds the view of each language, the main one first.
	preview  *Preview       // It is nil for the live site.
}

// visit is what one visitor has chosen. The links on a page carry it to the next page, or into a WhatsApp chat.
type visit struct {
	tent  *content.Tent
	offer *content.Article
	// chat is the text that the WhatsApp links add after the greeting.
	chat string
	// query is the end of the address, from its "?" or "#". The links to other languages keep it.
	query string
}

// Preview holds what makes the pages of a preview in the editor differ from the live pages.
type Preview struct {
	Root string          // The address of every previewed page begins with it.
	Bar  templ.Component // It is shown above the content of every previewed page.
}

// NewView returns the view of the live site in the snapshot's main language.
func NewView(snapshot live.Snapshot) *View { return NewPreview(snapshot, nil) }

// NewPreview is like NewView, but for a preview in the editor.
func NewPreview(snapshot live.Snapshot, preview *Preview) *View {
	var versions []*View
	for _, site := range snapshot.Site.Versions() {
		inLanguage := snapshot
		inLanguage.Site = site
		versions = append(versions, newLanguageView(inLanguage, preview))
	}
	for _, version := range versions {
		version.versions = versions
	}
	return versions[0]
}

// newLanguageView returns the view in the language of snapshot.Site, with the pages that exist today.
func newLanguageView(snapshot live.Snapshot, preview *Preview) *View {
	root := ""
	if preview != nil {
		root = preview.Root
	}
	view := &View{
		Snapshot:    snapshot,
		sharedState: &sharedState{byPath: map[string]int{}, preview: preview},
		links:       links.NewResolver(snapshot.Site, snapshot.Today, root),
	}
	for _, page := range AllPages(view) {
		if view.links.HasPage(page.Path) {
			view.byPath[page.Path] = len(view.pages)
			view.pages = append(view.pages, page)
		}
	}
	return view
}

// Versions returns the view in each of the site's languages, the main one first.
func (v *View) Versions() []*View { return v.versions }

// InLanguage returns the view in a language, or in the main language if the site does not have that one.
func (v *View) InLanguage(language string) *View {
	index := slices.Index(v.Site.Versions(), v.Site.InLanguage(language))
	return v.versions[index]
}

// Pages returns today's page table, in the order of the menus. The caller must not change it.
func (v *View) Pages() []Page { return v.pages }

// Page finds one of today's pages by its path in the main language.
func (v *View) Page(path string) (Page, bool) {
	i, ok := v.byPath[path]
	return v.pages[i], ok
}

// withVisit returns a copy of the view for a visitor who has chosen something.
func (v *View) withVisit(chosen visit) *View {
	return &View{Snapshot: v.Snapshot, sharedState: v.sharedState, links: v.links, visit: chosen}
}
