package handlers

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"

	"github.com/a-h/templ"

	"camp/views"
)

// Render renders a page for this one request and sends it. If fragments are named, it sends only those.
// Nothing is sent until everything has rendered, so nobody gets half a page. The caller sets Cache-Control.
func Render(w http.ResponseWriter, r *http.Request, status int, page templ.Component, fragments ...any) error {
	html, err := renderHTML(r.Context(), page, fragments...)
	if err != nil {
		return err
	}
	sendUncachedHTML(w, r, status, html)
	return nil
}

func renderHTML(ctx context.Context, page templ.Component, fragments ...any) ([]byte, error) {
	var html bytes.Buffer
	err := renderTo(ctx, &html, page, fragments...)
	return html.Bytes(), err
}

// renderTo writes a whole page, or only the named fragments of it.
func renderTo(ctx context.Context, w io.Writer, page templ.Component, fragments ...any) error {
	if len(fragments) > 0 {
		return templ.RenderFragments(ctx, w, page, fragments...)
	}
	return page.Render(ctx, w)
}

// CheckPagesRender renders the pages of a view before they go live, and returns an error if one fails or panics.
//
// It renders every page of the main language. The other languages have the same templates and differ only in their
// texts, so for them it renders one page of each kind.
func CheckPagesRender(mainView *views.View) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("render the pages: %v", cause)
		}
	}()
	for _, view := range mainView.Versions() {
		pages := []views.Page{{Body: views.NotFound}, {ID: "failure", Body: views.ErrorPage}}
		pages = append(pages, view.Pages()...)
		checkedKinds := map[string]bool{}
		for _, page := range pages {
			if view != mainView && checkedKinds[page.ID] {
				continue
			}
			checkedKinds[page.ID] = true
			if err := page.Body(view).Render(context.Background(), io.Discard); err != nil {
				return fmt.Errorf("render %s: %w", view.Href(page.Path), err)
			}
		}
	}
	return nil
}
