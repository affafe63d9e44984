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

// assetBodies serves bundles and fonts, which were compressed when they were built.
type assetBodies struct {
	bundle *assets.Bundle
	bodies sync.Map
}

func (a *assetBodies) serve(w http.ResponseWriter, r *http.Request) error {
	name := chi.URLParam(r, "name")
	if known, ok := a.bodies.Load(name); ok {
		return known.(*body).serveOK(w, r)
	}
	data, err := a.bundle.File(name)
	if err != nil {
		return errNotFound
	}
	b := &body{
		contentType: assetType(name), caching: "public, max-age=31536000, immutable", etag: etagOf(data),
		plain: a.onDemand(name), gzip: a.onDemand(name + ".gz"), brotli: a.onDemand(name + ".br"),
	}
	a.bodies.Store(name, b)
	return b.serveOK(w, r)
}

func (a *assetBodies) onDemand(name string) func() []byte {
	return sync.OnceValue(func() []byte {
		data, _ := a.bundle.File(name) // a font has no compressed form
		return data
	})
}

// assetType does not rely on the host's list of types for fonts, since a container has none.
func assetType(name string) string {
	if path.Ext(name) == ".woff2" {
		return "font/woff2"
	}
	return cmp.Or(mime.TypeByExtension(path.Ext(name)), "application/octet-stream")
}
