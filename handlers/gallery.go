package handlers

import (
	"github.com/go-chi/chi/v5"

	"camp/views"
)

func (s *Server) mountGallery(r chi.Router) {
	r.Get(views.GalleryPath, s.cached(views.GalleryPath))
}
