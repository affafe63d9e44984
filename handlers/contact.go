package handlers

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"camp/views"
)

func (s *Server) mountContact(r chi.Router) {
	r.Get(views.ContactPath, func(w http.ResponseWriter, r *http.Request) { s.showForm(w, r, http.StatusOK, views.Form{}) })
}

// showForm answers the island with the form alone, and everyone else with the whole page.
func (s *Server) showForm(w http.ResponseWriter, r *http.Request, status int, form views.Form) {
	var fragments []any
	if r.Header.Get("HX-Request") == "true" {
		fragments = append(fragments, views.FormFragment)
	}
	w.Header().Set("Cache-Control", "no-store")
	s.render(w, r, status, func(snapshot *views.Snapshot) templ.Component { return snapshot.Contact(form) }, fragments...)
}

func (s *Server) ready(w http.ResponseWriter, _ *http.Request) { plain(w, http.StatusOK, "ok") }
