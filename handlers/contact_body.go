package handlers

import (
	"bytes"
	"encoding/hex"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"
)

const maxFormBytes = 64 << 10

var errFormTooLarge = errors.New("the form is over 64 kB")

// readForm returns as much of the form as arrived, even with an error.
// net/http's parser returns nothing of an oversized body, and silently leaves
// out a field with a stray % or ; in it.
func readForm(w http.ResponseWriter, r *http.Request) (url.Values, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxFormBytes))
	if tooLarge := new(http.MaxBytesError); errors.As(err, &tooLarge) {
		err = errFormTooLarge
		// Closing a connection with bytes unread resets it, and the guest would lose the answer.
		_, _ = io.CopyN(io.Discard, r.Body, 4*maxFormBytes)
	}
	kind, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	if kind == "multipart/form-data" {
		form, malformed := parseMultipart(body, params["boundary"])
		if err == nil {
			err = malformed
		}
		return form, err
	}
	form := url.Values{}
	for pair := range strings.SplitSeq(string(body), "&") {
		name, value, _ := strings.Cut(pair, "=")
		form.Add(formUnescape(name), formUnescape(value))
	}
	return form, err
}

func parseMultipart(body []byte, boundary string) (url.Values, error) {
	form := url.Values{}
	parts := multipart.NewReader(bytes.NewReader(body), boundary)
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF means a body that was cut short.
			return form, nil
		}
		if err != nil {
			return form, err
		}
		value, err := io.ReadAll(part)
		form.Add(part.FormName(), string(value))
		if err != nil {
			return form, err
		}
	}
}

// formUnescape decodes as browsers do: a % that starts no escape is itself.
func formUnescape(text string) string {
	pieces := strings.Split(strings.ReplaceAll(text, "+", " "), "%")
	for i := 1; i < len(pieces); i++ {
		piece := pieces[i]
		if b, err := hex.DecodeString(piece[:min(2, len(piece))]); err == nil && len(b) == 1 {
			pieces[i] = string(b) + piece[2:]
		} else {
			pieces[i] = "%" + piece
		}
	}
	return strings.Join(pieces, "")
}
