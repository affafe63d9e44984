package handlers

import (
	"cmp"
	"mime"
	"net/http"
	"path"
	"sync"

	"github.com/go-chi/chi/v5"

	"camp/assets"
)

// asset serves bundles and fonts, which were compressed when they were built.
func (s *Server) asset(bundle *assets.Bundle) http.HandlerFunc {
	var bodies sync.Map
	return func(w http.ResponseWriter, r *http.Request) {
		name := chi.URLParam(r, "name")
		b, known := bodies.Load(name)
		if !known {
			data, err := bundle.File(name)
			if err != nil {
				s.notFound(w, r)
				return
			}
			b, _ = bodies.LoadOrStore(name, newEncodedBody(data, assetType(name), "public, max-age=31536000, immutable", func(c coding) []byte {
				packed, _ := bundle.File(name + map[coding]string{gzipped: ".gz", brotlied: ".br"}[c]) // fonts have none
				return packed
			}))
		}
		b.(*body).serve(w, r, http.StatusOK)
	}
}

// assetType does not rely on the host's list of types for fonts, since a container has none.
func assetType(name string) string {
	if path.Ext(name) == ".woff2" {
		return "font/woff2"
	}
	return cmp.Or(mime.TypeByExtension(path.Ext(name)), "application/octet-stream")
}
