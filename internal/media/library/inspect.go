package library

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"path"
	"time"

	"camp/internal/media/photo"
	"camp/internal/media/video"
)

// inspectedFile is a listed file together with what its header says.
type inspectedFile struct {
	listedFile
	id      string
	sortKey string

	skipReason string // Why the site cannot show the file, or "".
	retry      bool   // The skipReason may go away although the file does not change.

	// For pictures only.
	size        image.Point
	transparent bool
	unfinished  bool   // The file is a JPEG without an end marker.
	brandWord   string // The word in the name of a gallery photo that marks it as a logo, or "".

	// For clips only.
	conversionReason string // Why the clip must be converted, or "" if it is web-ready.
}

// recentChange says whether the last scan saw another version of a file. If so, the file may still be growing.
type recentChange bool

const (
	justChanged    recentChange = true
	notJustChanged recentChange = false
)

// inspect reads a file's header, and gives the file its ID.
func (l *Library) inspect(listed listedFile, change recentChange) *inspectedFile {
	file := &inspectedFile{listedFile: listed, sortKey: sortKey(listed.path), skipReason: listed.unusableReason}
	if listed.unusableReason != "" {
		return file
	}
	opened, err := listed.source.open()
	if err != nil {
		file.skipReason = unreadableReason(err)
		file.retry = true
		return file
	}
	defer opened.Close()

	if path.Dir(listed.path) == GalleryFolder {
		file.brandWord = brandWord(path.Base(listed.path))
	}
	if err := file.readHeader(opened); err != nil {
		file.skipReason = err.Error()
		return file
	}
	file.id = listed.computeID()
	if reason := l.cache.readNote(file.id, damageFile); reason != "" {
		l.failures.setReason(file.id, reason)
	} else if file.unfinished && !l.cache.hasVariants(file.id) {
		l.verifyComplete(file, change)
	}
	return file
}

// verifyComplete lets the converter decode a JPEG that has no end marker, because a half-copied file looks
// like that too. While the file is growing, or the converter stays busy, the check is left to a later scan.
func (l *Library) verifyComplete(file *inspectedFile, change recentChange) {
	if change == justChanged {
		file.skipUntilComplete()
		return
	}
	err := l.tryDecoding(file)
	if damage, ok := errors.AsType[decodeError](err); ok {
		file.skipReason = string(damage)
	} else if errors.Is(err, errConverterDied) {
		file.skipReason = outOfMemoryReason(file.size, err)
	} else if err != nil {
		file.skipUntilComplete()
	}
}

func (f *inspectedFile) skipUntilComplete() {
	f.skipReason = "the file may be incomplete: wait for the copy to finish"
	f.retry = true
}

// tryDecoding lets the converter decode a picture without making any variant. Its timeout limits only the
// wait for the converter, and not the decoding.
func (l *Library) tryDecoding(file *inspectedFile) error {
	waitCtx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	p := picture{Photo: Photo{ID: file.id}, source: file.source}
	return l.withConverter(waitCtx, func() error {
		_, err := l.converter.convert(context.Background(), p, converterRequest{})
		return err
	})
}

var errGitLFSPointer = errors.New(
	"it is only a pointer of Git LFS, which the server does not follow: run git lfs untrack for it, " +
		"remove it from .gitattributes, and commit the file itself",
)

// readHeader fills in the fields that come from the file's header. The parsers run inside the server on
// whatever was uploaded, so a panic in a parser counts as damage to that file.
func (f *inspectedFile) readHeader(r io.ReaderAt) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the file is damaged (%v): copy or export it again", cause)
		}
	}()
	firstBytes := make([]byte, 64)
	_, _ = r.ReadAt(firstBytes, 0) // The checks below refuse a file that is too short.
	switch {
	case bytes.HasPrefix(firstBytes, []byte("version https://git-lfs")):
		return errGitLFSPointer
	case isDocument(f.path):
		return checkDocument(firstBytes, f.source.size)
	case isClip(f.path):
		f.conversionReason, err = video.Inspect(r, f.source.size)
		return err
	default:
		header, err := photo.Inspect(r, f.source.size)
		f.size = header.Size
		f.transparent = header.Transparent
		f.unfinished = header.Unfinished
		return err
	}
}
