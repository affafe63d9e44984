package library

import (
	"io"
	"os"
	"time"

	"camp/internal/media/photo"
)

// A page that a guest has open still names the files as they were when it was made.

// retiredFile is a version of a file that has been replaced or deleted.
type retiredFile struct {
	path string
	at   time.Time
}

// retiredGracePeriod is how long what was made of a deleted file is still served.
const retiredGracePeriod = time.Minute

func (l *Library) replaceCatalog(next *Catalog) {
	old := l.Catalog()
	retire := func(id, path string) {
		if !next.HasID(id) {
			l.retired.Add(id, retiredFile{path, time.Now()})
		}
	}
	for _, p := range old.photos {
		retire(p.ID, p.Path)
	}
	for _, v := range old.Videos {
		retire(v.ID, v.Path)
	}
	l.catalog.Store(next)
}

// Successor returns the ID and the name of what stands in for a file of a replaced picture or clip.
func (l *Library) Successor(id, name string) (newID, newName string, ok bool) {
	old, _ := l.retired.Get(id)
	p, isPhoto := l.Catalog().Photo(old.path)
	clip, isClip := l.Catalog().Video(old.path)
	v, wantsPhoto := photo.ParseVariant(name)
	switch {
	case isClip && !wantsPhoto:
		return clip.ID, ClipFile, clip.ID != id
	case isClip:
		p, isPhoto = clip.Poster, clip.Poster.ID != ""
	}
	if !isPhoto || !wantsPhoto || p.ID == id {
		return "", "", false
	}
	if !p.hasVariant(v) {
		v = p.Full()
	}
	return p.ID, v.String(), true
}

// OpenRetired returns a file of a picture or a clip that has only just gone, if it was ever made.
func (l *Library) OpenRetired(id, name string) (io.ReadSeekCloser, error) {
	_, isVariant := photo.ParseVariant(name)
	if old, ok := l.retired.Get(
		id,
	); ok && time.Since(old.at) < retiredGracePeriod &&
		(isVariant || name == ClipFile || name == PreviewFile) {
		if f, err := os.Open(l.cache.path(id, name)); err == nil {
			return f, nil
		}
	}
	return nil, ErrNotFound
}

// HasChanged reports whether an ID's file is no longer as it was when it was given that ID.
func (l *Library) HasChanged(id string) bool {
	c := l.Catalog()
	if !c.HasID(id) {
		return true
	}
	source := c.pictures[id].source
	if clip, ok := c.clips[id]; ok {
		source = clip.source
	}
	f, err := source.open()
	return err != nil || f.Close() != nil
}
