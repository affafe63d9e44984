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

// assetServer serves the bundles and fonts. It compresses nothing, because the build has done that.
type assetServer struct {
	bundle    *assets.Bundle
	responses sync.Map // The key is a file's name, and the value is a *cachedResponse.
}

func (a *assetServer) serve(w http.ResponseWriter, r *http.Request) error {
	name := chi.URLParam(r, "name")
	if response, ok := a.responses.Load(name); ok {
		return response.(*cachedResponse).serveOK(w, r)
	}
	data, err := a.bundle.File(name)
	if err != nil {
		return errNotFound
	}
	response := &cachedResponse{
		contentType:  assetContentType(name),
		cacheControl: "public, max-age=31536000, immutable",
		etag:         etagOf(data),
		plain:        a.lazyFile(name),
		gzip:         a.lazyFile(name + ".gz"),
		brotli:       a.lazyFile(name + ".br"),
	}
	a.responses.Store(name, response)
	return response.serveOK(w, r)
}

// lazyFile returns a function that reads a file of the bundle at its first call. That function returns nil
// if the file does not exist, which is normal: a font has no compressed form.
func (a *assetServer) lazyFile(name string) func() []byte {
	return sync.OnceValue(func() []byte {
		data, _ := a.bundle.File(name)
		return data
	})
}

// assetContentType returns the Content-Type of an asset. It names the type of a font itself, because Go takes
// that type from the host's list of types, and a container has no such list.
func assetContentType(name string) string {
	extension := path.Ext(name)
	if extension == ".woff2" {
		return "font/woff2"
	}
	return cmp.Or(mime.TypeByExtension(extension), "application/octet-stream")
}
