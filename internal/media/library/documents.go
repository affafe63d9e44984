package library

import (
	"bytes"
	"io"
	"time"

	"camp/internal/text/validation"
)

// MaxDocument is the largest PDF that is served, in bytes.
const MaxDocument = 20_000_000

func isDocument(name string) bool { return extension(name) == "pdf" }

// checkDocument checks the size of a PDF, and that its first bytes hold the signature of the format.
func checkDocument(firstBytes []byte, size int64) error {
	switch {
	case size > MaxDocument:
		return validation.New(validation.DocumentTooLarge)
	case !bytes.Contains(firstBytes, []byte("%PDF-")):
		return validation.New(validation.NotAPDF)
	}
	return nil
}

// OpenDocument opens a PDF by its path in the media folder, in any letter case and Unicode form.
func (l *Library) OpenDocument(path string) (file io.ReadSeekCloser, modified time.Time, err error) {
	document, ok := l.Catalog().documents[normalizeName(path)]
	if !ok {
		return nil, time.Time{}, ErrNotFound
	}
	file, err = document.openReader()
	if err != nil {
		return nil, time.Time{}, err
	}
	return file, time.Unix(0, document.modified), nil
}
