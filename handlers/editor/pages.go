package editor

import (
	"cmp"
	"net/http"

	"camp/content"
	"camp/internal/editing/edit"
	screens "camp/views/editor"
)

func (h *Handler) listPages(r *request) error {
	current, err := h.Saver.Current()
	if err != nil {
		return err
	}
	// If the site file cannot be read, the pages that are being served are listed.
	site := cmp.Or(current.Site, r.Site.Main())
	return r.render(http.StatusOK, screens.PagesScreen(r.Screen, site.Articles()))
}

// servePageForm serves the form of one of the owner's pages, or of a new page if the address has no name.
func (h *Handler) servePageForm(r *request) error {
	name := r.pathParam("name")
	screen := formScreen{
		form:      edit.PageForm(name, r.Today),
		title:     r.Translate("New page"),
		back:      "/edit/pages",
		component: screens.FormScreen,
	}
	if name == "" {
		return h.serveForm(r, screen)
	}

	current, err := h.Saver.Current()
	if err != nil {
		return err
	}
	if !isValidPageName(name) {
		return errNotFound
	}
	exists := current.Files[current.PageFile(name)] != nil
	if !exists && !r.isPost() {
		r.Saved = nil // This screen does not show the note about the last save.
		return r.render(http.StatusNotFound, screens.MissingPageScreen(r.Screen))
	}
	if r.action() == screens.DoDelete {
		return h.runButton(r, edit.DeletePage{Name: name}, r.stepAddressOr("/edit/pages"))
	}
	screen.component = screens.PageScreen
	screen.title = pageTitle(current, name)
	return h.serveForm(r, screen)
}

func isValidPageName(name string) bool {
	var slug content.Slug
	return slug.UnmarshalText([]byte(name)) == nil
}

// pageTitle returns the title in a page's file. If there is none, it returns the page's address.
func pageTitle(current *edit.State, name string) string {
	address := "/" + name
	tree := current.Page(name)
	if tree == nil {
		return address
	}
	return cmp.Or(content.PlainText(tree.Field("title").Text), address)
}
