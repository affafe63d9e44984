package handlers

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"
)

// A encoding is a value of Content-Encoding.
type encoding string

const (
	noEncoding     encoding = ""
	gzipEncoding   encoding = "gzip"
	brotliEncoding encoding = "br"
)

// cachedResponse is a response that many visitors get. Each coding is made once.
type cachedResponse struct {
	contentType, cacheControl, etag string
	plain, gzip, brotli             func() []byte // nil comes back where that coding does not exist
}

// newCachedResponse keeps the data gzipped, at a quarter of its size, and makes the other codings when they are first asked for.
func newCachedResponse(data []byte, contentType, caching string, thorough bool) *cachedResponse {
	packed := compress(data, gzipEncoding, thorough)
	return &cachedResponse{
		contentType: contentType, cacheControl: caching, etag: etagOf(data),
		plain:  sync.OnceValue(func() []byte { return gunzip(packed) }),
		gzip:   func() []byte { return packed },
		brotli: sync.OnceValue(func() []byte { return compress(gunzip(packed), brotliEncoding, thorough) }),
	}
}

// etagOf is weak, because it stands for all the codings.
func etagOf(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf(`W/"%x"`, sum[:10])
}

func (b *cachedResponse) serveOK(w http.ResponseWriter, r *http.Request) error {
	b.serve(w, r, http.StatusOK)
	return nil
}

func (b *cachedResponse) serve(w http.ResponseWriter, r *http.Request, status int) {
	header := w.Header()
	setCacheControl(header, b.cacheControl)
	header.Set("Etag", b.etag)
	header.Set("Vary", "Accept-Encoding")
	if status == http.StatusOK && clientHasETag(r, b.etag) {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	data, c := b.dataIn(bestEncoding(r))
	writeResponse(w, status, b.contentType, c, data)
}

func clientHasETag(r *http.Request, etag string) bool {
	known := r.Header.Get("If-None-Match")
	return known == "*" || strings.Contains(known, strings.TrimPrefix(etag, "W/"))
}

// dataIn returns the body in the wanted coding, or else as it is.
func (b *cachedResponse) dataIn(wanted encoding) ([]byte, encoding) {
	var packed []byte
	switch wanted {
	case gzipEncoding:
		packed = b.gzip()
	case brotliEncoding:
		packed = b.brotli()
	}
	if packed == nil {
		return b.plain(), noEncoding
	}
	return packed, wanted
}

// sendUncachedHTML sends HTML that was made for one request.
func sendUncachedHTML(w http.ResponseWriter, r *http.Request, status int, html []byte) {
	c := bestEncoding(r)
	if c != noEncoding {
		html = compress(html, c, false)
	}
	w.Header().Add("Vary", "Accept-Encoding")
	writeResponse(w, status, htmlType, c, html)
}

func writeResponse(w http.ResponseWriter, status int, contentType string, c encoding, data []byte) {
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Content-Length", strconv.Itoa(len(data)))
	if c != noEncoding {
		header.Set("Content-Encoding", string(c))
	}
	w.WriteHeader(status)
	_, _ = w.Write(data) // a visitor who has left needs no answer
}

// bestEncoding picks the smallest coding that the client takes.
func bestEncoding(r *http.Request) encoding {
	for _, c := range []encoding{brotliEncoding, gzipEncoding} {
		if acceptsEncoding(r, c) {
			return c
		}
	}
	return noEncoding
}

func acceptsEncoding(r *http.Request, c encoding) bool {
	for offer := range strings.SplitSeq(strings.ToLower(r.Header.Get("Accept-Encoding")), ",") {
		name, weight, _ := strings.Cut(offer, ";")
		if encoding(strings.TrimSpace(name)) == c && !hasZeroQuality(weight) {
			return true
		}
	}
	return false
}

func hasZeroQuality(weight string) bool {
	number, given := strings.CutPrefix(strings.TrimSpace(weight), "q=")
	if !given {
		return false
	}
	quality, err := strconv.ParseFloat(number, 64)
	return err == nil && quality == 0
}

// compressionSlots bounds the memory of compression: each takes megabytes while it runs.
var compressionSlots = make(chan struct{}, 2)

func compress(data []byte, c encoding, thorough bool) []byte {
	compressionSlots <- struct{}{}
	defer func() { <-compressionSlots }()

	gzipLevel, brotliLevel := gzip.DefaultCompression, 5
	if thorough {
		gzipLevel, brotliLevel = gzip.BestCompression, brotli.BestCompression
	}
	var out bytes.Buffer
	var w io.WriteCloser
	if c == gzipEncoding {
		w, _ = gzip.NewWriterLevel(&out, gzipLevel) // fails only on a level that does not exist
	} else {
		w = brotli.NewWriterOptions(&out, brotli.WriterOptions{Quality: brotliLevel, LGWin: 17})
	}
	// Writing to memory cannot fail.
	_, _ = w.Write(data)
	_ = w.Close()
	return bytes.Clone(out.Bytes()) // without the buffer's spare room
}

// gunzip takes what compress has made, so it cannot fail.
func gunzip(packed []byte) []byte {
	r, _ := gzip.NewReader(bytes.NewReader(packed))
	data, _ := io.ReadAll(r)
	return data
}
