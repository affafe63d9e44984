package handlers

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/a-h/templ"
)

// largeRenderSlot lets only one large page be rendered at a time. Ordinary pages never wait for a large page,
// because they do not use this slot, and a large page does not use compressionSlots.
var largeRenderSlot = make(chan struct{}, 1)

// largePage is a page of several megabytes, such as a long gallery.
type largePage struct {
	key       string // Two pages with the same key must have the same HTML.
	component templ.Component
	fragments []any // If there are any, only these fragments of the component are rendered.
}

// gzippedPage is a largePage that has been rendered.
type gzippedPage struct {
	key  string
	data []byte
}

// serveLargePage does for a large page what Render does for others. It holds the page only in gzipped form, at
// about a tenth of its size, so a visitor who reads slowly keeps little memory in use.
func (ls *languageSite) serveLargePage(w http.ResponseWriter, r *http.Request, page largePage) error {
	writer := newDeadlineWriter(w)
	writer.extendDeadline() // A request that waits for largeRenderSlot has not stalled, and must not time out.
	gzipped, err := ls.renderLargePage(r.Context(), page)
	if errors.Is(err, context.Canceled) {
		return nil // The visitor has left.
	}
	if err != nil {
		return err
	}
	w.Header().Add("Vary", "Accept-Encoding")
	if acceptsEncoding(r, gzipEncoding) {
		writeResponse(writer, http.StatusOK, htmlType, gzipEncoding, gzipped)
		return nil
	}
	html, err := gzip.NewReader(bytes.NewReader(gzipped))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", htmlType)
	_, _ = io.Copy(writer, html) // The copy fails if the visitor has left, and then nobody needs the answer.
	return nil
}

// renderLargePage returns the page's gzipped HTML. It keeps the last page that it rendered, so that visitors
// who ask for the same page share one copy.
func (ls *languageSite) renderLargePage(ctx context.Context, page largePage) ([]byte, error) {
	select {
	case largeRenderSlot <- struct{}{}:
		defer func() { <-largeRenderSlot }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if ls.lastLargePage.key == page.key && !ls.Uncached {
		return ls.lastLargePage.data, nil
	}
	var gzipped bytes.Buffer
	compressor := gzip.NewWriter(&gzipped)
	if err := renderTo(ctx, compressor, page.component, page.fragments...); err != nil {
		return nil, err
	}
	if err := compressor.Close(); err != nil {
		return nil, err
	}
	data := bytes.Clone(gzipped.Bytes()) // The copy lets the buffer's unused capacity be freed.
	ls.lastLargePage = gzippedPage{key: page.key, data: data}
	return data, nil
}
