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

// largeRenders lets one large page be made at a time. No other page waits for it or shares a compressor with it.
var largeRenders = make(chan struct{}, 1)

type gzippedPage struct {
	name   string
	packed []byte
}

// renderLarge is Render for a page of megabytes. The page exists only gzipped, at about a tenth of its size,
// so that is all a slow reader holds on to. Equal names mean equal pages.
func (e *edition) renderLarge(
	w http.ResponseWriter,
	r *http.Request,
	name string,
	page templ.Component,
	fragments ...any,
) error {
	body := progressWriter{w, http.NewResponseController(w), mediaStall}
	body.extend() // waiting for its turn is not stalling
	packed, err := e.largePage(r.Context(), name, page, fragments)
	if errors.Is(err, context.Canceled) {
		return nil // the visitor has left
	}
	if err != nil {
		return err
	}
	w.Header().Add("Vary", "Accept-Encoding")
	if accepts(r, gzipped) {
		send(body, http.StatusOK, htmlType, gzipped, packed)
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

// largePage keeps the last page that it made, for all who ask for the same.
func (e *edition) largePage(ctx context.Context, name string, page templ.Component, fragments []any) ([]byte, error) {
	select {
	case largeRenders <- struct{}{}:
		defer func() { <-largeRenders }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if e.lastLarge.name == name && !e.Uncached {
		return e.lastLarge.packed, nil
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if err := renderTo(ctx, w, page, fragments...); err != nil {
		return nil, err
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	e.lastLarge = gzippedPage{name, bytes.Clone(packed.Bytes())} // without the buffer's spare room
	return e.lastLarge.packed, nil
}
