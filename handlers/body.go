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

// A coding is a value of Content-Encoding.
type coding string

const (
	identity coding = ""
	gzipped  coding = "gzip"
	brotlied coding = "br"
)

// body is a response that many visitors get. Each coding is made once.
type body struct {
	contentType, caching, etag string
	plain, gzip, brotli        func() []byte // nil comes back where that coding does not exist
}

// newBody keeps the data gzipped, at a quarter of its size, and makes the other codings when they are first asked for.
func newBody(data []byte, contentType, caching string, thorough bool) *body {
	packed := compress(data, gzipped, thorough)
	return &body{
		contentType: contentType, caching: caching, etag: etagOf(data),
		plain:  sync.OnceValue(func() []byte { return gunzip(packed) }),
		gzip:   func() []byte { return packed },
		brotli: sync.OnceValue(func() []byte { return compress(gunzip(packed), brotlied, thorough) }),
	}
}

// etagOf is weak, because it stands for all the codings.
func etagOf(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf(`W/"%x"`, sum[:10])
}

func (b *body) serveOK(w http.ResponseWriter, r *http.Request) error {
	b.serve(w, r, http.StatusOK)
	return nil
}

func (b *body) serve(w http.ResponseWriter, r *http.Request, status int) {
	header := w.Header()
	setCaching(header, b.caching)
	header.Set("Etag", b.etag)
	header.Set("Vary", "Accept-Encoding")
	if status == http.StatusOK && hasVersion(r, b.etag) {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	data, c := b.in(accepted(r))
	send(w, status, b.contentType, c, data)
}

func hasVersion(r *http.Request, etag string) bool {
	known := r.Header.Get("If-None-Match")
	return known == "*" || strings.Contains(known, strings.TrimPrefix(etag, "W/"))
}

// in returns the body in the wanted coding, or else as it is.
func (b *body) in(wanted coding) ([]byte, coding) {
	var packed []byte
	switch wanted {
	case gzipped:
		packed = b.gzip()
	case brotlied:
		packed = b.brotli()
	}
	if packed == nil {
		return b.plain(), identity
	}
	return packed, wanted
}

// serveOnce sends HTML that was made for one request.
func serveOnce(w http.ResponseWriter, r *http.Request, status int, html []byte) {
	c := accepted(r)
	if c != identity {
		html = compress(html, c, false)
	}
	w.Header().Add("Vary", "Accept-Encoding")
	send(w, status, htmlType, c, html)
}

func send(w http.ResponseWriter, status int, contentType string, c coding, data []byte) {
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Content-Length", strconv.Itoa(len(data)))
	if c != identity {
		header.Set("Content-Encoding", string(c))
	}
	w.WriteHeader(status)
	_, _ = w.Write(data) // a visitor who has left needs no answer
}

// accepted picks the smallest coding that the client takes.
func accepted(r *http.Request) coding {
	for _, c := range []coding{brotlied, gzipped} {
		if accepts(r, c) {
			return c
		}
	}
	return identity
}

func accepts(r *http.Request, c coding) bool {
	for offer := range strings.SplitSeq(strings.ToLower(r.Header.Get("Accept-Encoding")), ",") {
		name, weight, _ := strings.Cut(offer, ";")
		if coding(strings.TrimSpace(name)) == c && !isRefusal(weight) {
			return true
		}
	}
	return false
}

func isRefusal(weight string) bool {
	number, given := strings.CutPrefix(strings.TrimSpace(weight), "q=")
	if !given {
		return false
	}
	quality, err := strconv.ParseFloat(number, 64)
	return err == nil && quality == 0
}

// compressors bounds the memory of compression: each takes megabytes while it runs.
var compressors = make(chan struct{}, 2)

func compress(data []byte, c coding, thorough bool) []byte {
	compressors <- struct{}{}
	defer func() { <-compressors }()

	gzipLevel, brotliLevel := gzip.DefaultCompression, 5
	if thorough {
		gzipLevel, brotliLevel = gzip.BestCompression, brotli.BestCompression
	}
	var out bytes.Buffer
	var w io.WriteCloser
	if c == gzipped {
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
