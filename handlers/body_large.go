package handlers

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"net/http"

	"github.com/a-h/templ"
)

// largeRenders lets one large page be made at a time. No other page waits for it or shares a compressor with it.
var largeRenders = make(chan struct{}, 1)

// renderLarge is render for a page of megabytes. The page exists only gzipped, at about a thirtieth of its size,
// so that is all a slow reader holds on to.
func renderLarge(w http.ResponseWriter, r *http.Request, page templ.Component, fragments ...any) error {
	packed, err := renderGzipped(r.Context(), page, fragments)
	if r.Context().Err() != nil {
		return nil // the visitor has left
	}
	if err != nil {
		return err
	}
	w.Header().Add("Vary", "Accept-Encoding")
	if accepts(r, gzipped) {
		send(w, http.StatusOK, htmlType, gzipped, packed)
		return nil
	}
	html, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", htmlType)
	_, _ = io.Copy(w, html) // a visitor who has left needs no answer
	return nil
}

func renderGzipped(ctx context.Context, page templ.Component, fragments []any) ([]byte, error) {
	select {
	case largeRenders <- struct{}{}:
		defer func() { <-largeRenders }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if err := renderTo(ctx, w, page, fragments); err != nil {
		return nil, err
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	return bytes.Clone(packed.Bytes()), nil // without the buffer's spare room
}
