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

// A coding is a value of Content-Encoding. Its index in codings is its index in a body.
type coding int

const (
	identity coding = iota
	gzipped
	brotlied
)

var codingNames = [...]string{gzipped: "gzip", brotlied: "br"}

// headerField is a header whose value is shared between responses, to spare an allocation each.
type headerField struct {
	name  string
	value []string
}

func field(name, value string) headerField {
	return headerField{http.CanonicalHeaderKey(name), []string{value}}
}

func setAll(header http.Header, fields []headerField) {
	for _, f := range fields {
		header[f.name] = f.value
	}
}

// body is a response that many visitors get. Each coding is made once, on first use.
type body struct {
	etag    string
	common  []headerField
	codings [len(codingNames)]func() encoded
}

type encoded struct {
	data   []byte
	fields []headerField
}

func newBody(data []byte, contentType, caching string) *body {
	return newEncodedBody(data, contentType, caching, func(c coding) []byte { return compress(data, c, true) })
}

// newEncodedBody takes the other codings from encode, which returns nil for one that does not exist.
func newEncodedBody(data []byte, contentType, caching string, encode func(coding) []byte) *body {
	sum := sha256.Sum256(data)
	// The tag is weak, because it stands for all the codings.
	b := &body{etag: fmt.Sprintf(`"%x"`, sum[:10])}
	b.common = []headerField{field("Cache-Control", caching), field("ETag", "W/"+b.etag), field("Vary", "Accept-Encoding")}
	for c := range coding(len(b.codings)) {
		b.codings[c] = sync.OnceValue(func() encoded {
			e := encoded{data, []headerField{field("Content-Type", contentType)}}
			if c != identity {
				if packed := encode(c); packed != nil {
					e = encoded{packed, append(e.fields, field("Content-Encoding", codingNames[c]))}
				}
			}
			e.fields = append(e.fields, field("Content-Length", strconv.Itoa(len(e.data))))
			return e
		})
	}
	return b
}

func (b *body) serve(w http.ResponseWriter, r *http.Request, status int) {
	setAll(w.Header(), b.common)
	if match := r.Header.Get("If-None-Match"); status == http.StatusOK && (match == "*" || strings.Contains(match, b.etag)) {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	e := b.codings[accepted(r)]()
	setAll(w.Header(), e.fields)
	w.WriteHeader(status)
	writeGathered(w, r, e.data)
}

// serveOnce sends HTML that was made for one request.
func serveOnce(w http.ResponseWriter, r *http.Request, status int, html []byte) {
	header := w.Header()
	if c := accepted(r); c != identity {
		html = compress(html, c, false)
		header.Set("Content-Encoding", codingNames[c])
	}
	header.Add("Vary", "Accept-Encoding")
	header.Set("Content-Type", htmlType)
	header.Set("Content-Length", strconv.Itoa(len(html)))
	w.WriteHeader(status)
	writeGathered(w, r, html)
}

// accepted picks the smallest coding that the client takes.
func accepted(r *http.Request) coding {
	best := identity
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, weight, weighted := strings.Cut(offer, ";")
		if weighted && strings.Trim(weight, " qQ=0.") == "" {
			continue // q=0 refuses it
		}
		for c := best + 1; c <= brotlied; c++ {
			if strings.EqualFold(strings.TrimSpace(name), codingNames[c]) {
				best = c
			}
		}
	}
	return best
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
	return out.Bytes()
}
