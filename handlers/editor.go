package handlers

import (
	"errors"
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"

	"camp/internal/editor"
	"camp/views"
)

// mountEditor serves a page and its scripts, and nothing that writes: the editor commits to the git host itself.
func (e *edition) mountEditor() error {
	if e.Editor == nil {
		return nil
	}
	if e.snapshot.Assets.Editor == "" {
		return errors.New("SITE_EDITOR: a development build has no editor. Build with `make build`")
	}
	page, err := e.renderBody(e.snapshot.Editor(e.Editor), "no-cache")
	if err != nil {
		return err
	}
	routes := e.routes.With(protectEditor(e.Editor))
	routes.Get(views.EditorPath, e.handle(page.serveOK))
	routes.Get(views.EditorPath+"/{name}", e.handle(func(w http.ResponseWriter, r *http.Request) error {
		return e.assets.serveFile(w, r, "editor/"+chi.URLParam(r, "name"))
	}))
	return nil
}

// protectEditor replaces the site's policy. The editor holds the owner's token, so it may reach only the git host.
// It shrinks pictures with WebAssembly, in workers, and writes its own styles.
func protectEditor(repository *editor.Repository) func(http.Handler) http.Handler {
	sources := "'self' blob: data: " + strings.Join(repository.Origins, " ")
	policy := "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; worker-src 'self' blob:" +
		"; media-src blob:; img-src " + sources + "; connect-src " + sources +
		"; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Security-Policy", policy)
			w.Header().Set("X-Robots-Tag", "noindex, nofollow")
			next.ServeHTTP(w, r)
		})
	}
}
