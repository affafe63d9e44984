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

func checkDocument(start []byte, size int64) error {
	switch {
	case size > MaxDocument:
		return validation.New(validation.DocumentTooLarge)
	case !bytes.Contains(start, []byte("%PDF-")):
		return validation.New(validation.NotAPDF)
	}
	return nil
}

// OpenDocument finds a PDF by its path, as Catalog.Photo finds a picture.
func (l *Library) OpenDocument(path string) (file io.ReadSeekCloser, modified time.Time, err error) {
	source, ok := l.Catalog().documents[normalizeName(path)]
	if !ok {
		return nil, modified, ErrNotFound
	}
	f, err := source.open()
	if err != nil {
		return nil, modified, err
	}
	return readSeekCloser{f.reader(), f}, time.Unix(0, source.modified), nil
}
