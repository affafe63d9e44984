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

// assetServer serves bundles and fonts, which were compressed when they were built.
type assetServer struct {
	bundle    *assets.Bundle
	responses sync.Map
}

func (a *assetServer) serve(w http.ResponseWriter, r *http.Request) error {
	name := chi.URLParam(r, "name")
	if known, ok := a.responses.Load(name); ok {
		return known.(*cachedResponse).serveOK(w, r)
	}
	data, err := a.bundle.File(name)
	if err != nil {
		return errNotFound
	}
	b := &cachedResponse{
		contentType: assetContentType(name), cacheControl: "public, max-age=31536000, immutable", etag: etagOf(data),
		plain: a.lazyFile(name), gzip: a.lazyFile(name + ".gz"), brotli: a.lazyFile(name + ".br"),
	}
	a.responses.Store(name, b)
	return b.serveOK(w, r)
}

func (a *assetServer) lazyFile(name string) func() []byte {
	return sync.OnceValue(func() []byte {
		data, _ := a.bundle.File(name) // a font has no compressed form
		return data
	})
}

// assetContentType does not rely on the host's list of types for fonts, since a container has none.
func assetContentType(name string) string {
	if path.Ext(name) == ".woff2" {
		return "font/woff2"
	}
	return cmp.Or(mime.TypeByExtension(path.Ext(name)), "application/octet-stream")
}
