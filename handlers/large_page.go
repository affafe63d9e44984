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

// largeRenderSlot lets one large page be made at a time. No other page waits for it or shares a compressor with it.
var largeRenderSlot = make(chan struct{}, 1)

type gzippedPage struct {
	key  string
	data []byte
}

// serveLargePage is Render for a page of megabytes. The page exists only gzipped, at about a tenth of its size,
// so that is all a slow reader holds on to. Equal names mean equal pages.
func (e *languageSite) serveLargePage(
	w http.ResponseWriter,
	r *http.Request,
	name string,
	page templ.Component,
	fragments ...any,
) error {
	body := deadlineWriter{w, http.NewResponseController(w), downloadStallTimeout}
	body.extendDeadline() // waiting for its turn is not stalling
	packed, err := e.renderLargePage(r.Context(), name, page, fragments)
	if errors.Is(err, context.Canceled) {
		return nil // the visitor has left
	}
	if err != nil {
		return err
	}
	w.Header().Add("Vary", "Accept-Encoding")
	if acceptsEncoding(r, gzipEncoding) {
		writeResponse(body, http.StatusOK, htmlType, gzipEncoding, packed)
		return nil
	}
	html, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", htmlType)
	_, _ = io.Copy(body, html) // a visitor who has left needs no answer
	return nil
}

// renderLargePage keeps the last page that it made, for all who ask for the same.
func (e *languageSite) renderLargePage(
	ctx context.Context,
	name string,
	page templ.Component,
	fragments []any,
) ([]byte, error) {
	select {
	case largeRenderSlot <- struct{}{}:
		defer func() { <-largeRenderSlot }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if e.lastLargePage.key == name && !e.Uncached {
		return e.lastLargePage.data, nil
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if err := renderTo(ctx, w, page, fragments...); err != nil {
		return nil, err
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	e.lastLargePage = gzippedPage{name, bytes.Clone(packed.Bytes())} // without the buffer's spare room
	return e.lastLargePage.data, nil
}
