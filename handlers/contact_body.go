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

// readForm reads a posted form. Even with an error it returns as much of the form as arrived, so that the guest
// gets back what they typed. The parser of net/http is not used, because it returns nothing of a body that is too
// large, and silently leaves out a field that has a stray % or ; in it.
func readForm(w http.ResponseWriter, r *http.Request) (url.Values, error) {
	body, readErr := readLimitedBody(w, r)
	mediaType, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	if mediaType != "multipart/form-data" {
		return parseURLEncoded(body), readErr
	}
	form, parseErr := parseMultipart(body, params["boundary"])
	if readErr != nil {
		return form, readErr
	}
	return form, parseErr
}

// readLimitedBody returns at most maxFormBytes of the body. If there is more, it also returns errFormTooLarge.
func readLimitedBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxFormBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		// Closing a connection that has unread bytes resets it, and the guest would lose the answer.
		_, _ = io.CopyN(io.Discard, r.Body, 4*maxFormBytes)
		return body, errFormTooLarge
	}
	return body, err
}

func parseURLEncoded(body []byte) url.Values {
	form := url.Values{}
	for pair := range strings.SplitSeq(string(body), "&") {
		name, value, _ := strings.Cut(pair, "=")
		form.Add(formUnescape(name), formUnescape(value))
	}
	return form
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

// formUnescape decodes a name or a value of a form as browsers do: a % that is not followed by two hex digits
// stays a %.
func formUnescape(text string) string {
	// Every piece but the first follows a %.
	pieces := strings.Split(strings.ReplaceAll(text, "+", " "), "%")
	for i := 1; i < len(pieces); i++ {
		piece := pieces[i]
		digits := piece[:min(2, len(piece))]
		decoded, err := hex.DecodeString(digits)
		if err == nil && len(decoded) == 1 {
			pieces[i] = string(decoded) + piece[2:]
		} else {
			pieces[i] = "%" + piece
		}
	}
	return strings.Join(pieces, "")
}
