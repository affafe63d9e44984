package library

import (
	"io"
	"os"
	"time"

	"camp/internal/media/photo"
)

// retiredFile is a version of a file that has been replaced or deleted. The library remembers its ID, because
// a page that a guest has open still names the files as they were when the page was made.
type retiredFile struct {
	path      string
	retiredAt time.Time
}

const (
	maxRetiredFiles = 4096
	// retiredGracePeriod is how long the cached versions of a deleted file are still served.
	retiredGracePeriod = time.Minute
)

// replaceCatalog makes next the current catalog, and remembers the IDs that next does not have.
func (l *Library) replaceCatalog(next *Catalog) {
	previous := l.Catalog()
	retireIfGone := func(id, path string) {
		if !next.HasID(id) {
			l.retired.Add(id, retiredFile{path: path, retiredAt: time.Now()})
		}
	}
	for _, p := range previous.photos {
		retireIfGone(p.ID, p.Path)
	}
	for _, v := range previous.Videos {
		retireIfGone(v.ID, v.Path)
	}
	l.catalog.Store(next)
}

// Successor takes the ID of a picture or clip that has been replaced, and the name of one of its files, such
// as "800.avif". It returns the ID and the name of the file to serve instead.
func (l *Library) Successor(id, name string) (newID, newName string, ok bool) {
	retired, _ := l.retired.Get(id)
	catalog := l.Catalog()
	variant, wantsPicture := photo.ParseVariant(name)
	if !wantsPicture {
		newClip, found := catalog.Video(retired.path)
		if !found {
			return "", "", false
		}
		return newClip.ID, ClipFile, newClip.ID != id
	}
	newPhoto, found := catalog.photoOrPoster(retired.path)
	if !found || newPhoto.ID == id {
		return "", "", false
	}
	if !newPhoto.hasVariant(variant) {
		variant = newPhoto.Full()
	}
	return newPhoto.ID, variant.String(), true
}

// photoOrPoster returns the picture at a path. If the path is that of a clip, it returns the clip's poster.
func (c *Catalog) photoOrPoster(path string) (Photo, bool) {
	if v, ok := c.Video(path); ok {
		return v.Poster, v.Poster.ID != ""
	}
	return c.Photo(path)
}

// OpenRetired returns a cached file of a picture or a clip that left the catalog only a moment ago.
// It converts nothing.
func (l *Library) OpenRetired(id, name string) (io.ReadSeekCloser, error) {
	retired, ok := l.retired.Get(id)
	if !ok || time.Since(retired.retiredAt) >= retiredGracePeriod {
		return nil, ErrNotFound
	}
	_, isVariant := photo.ParseVariant(name)
	if !isVariant && !isServedClipFile(name) {
		return nil, ErrNotFound
	}
	file, err := os.Open(l.cache.path(id, name))
	if err != nil {
		return nil, ErrNotFound
	}
	return file, nil
}

// HasChanged reports whether the file of an ID has changed or gone since it was given that ID.
func (l *Library) HasChanged(id string) bool {
	catalog := l.Catalog()
	if !catalog.HasID(id) {
		return true
	}
	original := catalog.pictures[id].source
	if c, ok := catalog.clips[id]; ok {
		original = c.source
	}
	file, err := original.open() // This fails if the file's size or time has changed.
	if err != nil {
		return true
	}
	return file.Close() != nil
}
