package handlers

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
)

const (
	htmlType      = "text/html; charset=utf-8"
	plainTextType = "text/plain; charset=utf-8"
)

// cachedResponse is a response that many visitors get. It is compressed only once in each encoding.
type cachedResponse struct {
	contentType  string
	cacheControl string
	etag         string
	// These functions return the body in one encoding each. gzip and brotli return nil if the body does not
	// exist in their encoding.
	plain, gzip, brotli func() []byte
}

// newCachedResponse keeps the data gzipped, which takes a quarter of the memory. The other encodings are made
// when a visitor first asks for them.
func newCachedResponse(data []byte, contentType, cacheControl string, level compressionLevel) *cachedResponse {
	gzipped := compress(data, gzipEncoding, level)
	return &cachedResponse{
		contentType:  contentType,
		cacheControl: cacheControl,
		etag:         etagOf(data),
		plain:        sync.OnceValue(func() []byte { return gunzip(gzipped) }),
		gzip:         func() []byte { return gzipped },
		brotli:       sync.OnceValue(func() []byte { return compress(gunzip(gzipped), brotliEncoding, level) }),
	}
}

// etagOf returns a weak ETag, because the same tag is sent with every encoding of the data.
func etagOf(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf(`W/"%x"`, sum[:10])
}

// serveOK sends the response with the status 200. It never fails, and returns an error only to be a handlerFunc.
func (c *cachedResponse) serveOK(w http.ResponseWriter, r *http.Request) error {
	c.serve(w, r, http.StatusOK)
	return nil
}

// serve sends the response in the best encoding that the client accepts, or answers 304 if the client has it.
func (c *cachedResponse) serve(w http.ResponseWriter, r *http.Request, status int) {
	header := w.Header()
	setCacheControl(header, c.cacheControl)
	header.Set("Etag", c.etag)
	header.Set("Vary", "Accept-Encoding")
	if status == http.StatusOK && clientHasETag(r, c.etag) {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	data, dataEncoding := c.dataIn(bestEncoding(r))
	writeResponse(w, status, c.contentType, dataEncoding, data)
}

func clientHasETag(r *http.Request, etag string) bool {
	clientTags := r.Header.Get("If-None-Match")
	return clientTags == "*" || strings.Contains(clientTags, strings.TrimPrefix(etag, "W/"))
}

// dataIn returns the body in the wanted encoding. If that does not exist, it returns the uncompressed body.
func (c *cachedResponse) dataIn(wanted encoding) ([]byte, encoding) {
	var compressed []byte
	switch wanted {
	case gzipEncoding:
		compressed = c.gzip()
	case brotliEncoding:
		compressed = c.brotli()
	}
	if compressed == nil {
		return c.plain(), noEncoding
	}
	return compressed, wanted
}

// sendUncachedHTML compresses and sends HTML that was rendered for this one request.
func sendUncachedHTML(w http.ResponseWriter, r *http.Request, status int, html []byte) {
	wanted := bestEncoding(r)
	if wanted != noEncoding {
		html = compress(html, wanted, fastCompression)
	}
	w.Header().Add("Vary", "Accept-Encoding")
	writeResponse(w, status, htmlType, wanted, html)
}

func writeResponse(w http.ResponseWriter, status int, contentType string, dataEncoding encoding, data []byte) {
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Content-Length", strconv.Itoa(len(data)))
	if dataEncoding != noEncoding {
		header.Set("Content-Encoding", string(dataEncoding))
	}
	w.WriteHeader(status)
	_, _ = w.Write(data) // The write fails if the visitor has left, and then nobody needs the answer.
}

// sendPlainText sends one line of text that must not be cached.
func sendPlainText(w http.ResponseWriter, status int, text string) {
	w.Header().Set("Content-Type", plainTextType)
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write([]byte(text + "\n"))
}
