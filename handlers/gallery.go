package handlers

import (
	"net/http"
	"strconv"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"camp/views"
)

func (s *Server) mountGallery(r chi.Router) {
	r.Get(views.GalleryPath, s.gallery)
	r.Get(views.MorePhotosPath, s.morePhotos)
}

// gallery keeps only the first step compressed, so that no query string can make the cache grow.
func (s *Server) gallery(w http.ResponseWriter, r *http.Request) {
	wanted := queryCount(r, "shown")
	if snapshot := s.edition.Load().snapshot; snapshot.GalleryStep(wanted) == snapshot.GalleryStep(0) {
		s.cached(views.GalleryPath)(w, r)
		return
	}
	w.Header().Set("Cache-Control", pageCaching)
	s.render(w, r, http.StatusOK, func(snapshot *views.Snapshot) templ.Component {
		return snapshot.GalleryRange(0, snapshot.GalleryStep(wanted))
	})
}

// morePhotos answers Load More with the cards that the visitor lacks.
func (s *Server) morePhotos(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", pageCaching)
	w.Header().Set("X-Robots-Tag", "noindex")
	s.render(w, r, http.StatusOK, func(snapshot *views.Snapshot) templ.Component {
		return snapshot.GalleryRange(queryCount(r, "from"), snapshot.GalleryStep(queryCount(r, "shown")))
	}, views.PhotosFragment)
}

// queryCount takes anything but a count for 0, and a count too large for an int for the largest.
func queryCount(r *http.Request, name string) int {
	n, _ := strconv.Atoi(r.URL.Query().Get(name))
	return max(n, 0)
}
