package library

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"image"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"camp/internal/photo"
	"camp/internal/video"
	"camp/media"
)

// recipe is part of every ID. Change it when the same file would be rendered differently, because
// browsers keep what they have for a year.
const recipe = "1"

// inspected is an entry with what its header told.
type inspected struct {
	entry
	id, sortKey string
	size        image.Point
	transparent bool
	whyConvert  string // why a clip needs converting
	refusal     string
	retry       bool // it could not be opened, which may pass without the file changing
}

// state is everything that a catalog is built from, for one entry.
type state struct {
	*inspected
	failure   failure
	clipFiles clipFiles
}

// Scan returns the catalog of the media folder as it is now: the same pointer as last time when
// nothing has changed. It opens only files that it has not seen, and writes nothing.
func (l *Library) Scan() (*Catalog, error) {
	l.scanning.Lock()
	defer l.scanning.Unlock()
	entries, err := l.list()
	if err != nil {
		return nil, err
	}
	states := make([]state, len(entries))
	for i, e := range entries {
		file := l.known[cmp.Or(e.source.name, e.path)]
		if file == nil || !file.matches(e) {
			file = l.inspect(e)
		} else if file.retry {
			if again := l.inspect(e); !again.retry {
				file = again
			}
		}
		states[i] = state{inspected: file, failure: l.failures.of(file.id)}
		if isClip(e.path) && file.refusal == "" {
			states[i].clipFiles = l.cache.clipFiles(file.id)
		}
	}
	slices.SortFunc(states, func(a, b state) int { return strings.Compare(a.sortKey, b.sortKey) })
	if l.catalog.Load() == nil || !slices.Equal(states, l.states) {
		l.states, l.known = states, make(map[string]*inspected, len(states))
		for _, s := range states {
			l.known[cmp.Or(s.source.name, s.path)] = s.inspected
		}
		l.catalog.Store(l.build(states))
		l.notifyWorkers()
	}
	return l.catalog.Load(), nil
}

func (f *inspected) matches(e entry) bool {
	return f.source.size == e.source.size && f.source.modified == e.source.modified &&
		f.mode == e.mode && f.problem == e.problem
}

func (l *Library) inspect(e entry) *inspected {
	file := &inspected{entry: e, sortKey: sortKey(e.path), refusal: e.problem}
	if e.problem != "" {
		return file
	}
	f, err := e.source.open()
	if err != nil {
		file.refusal, file.retry = unreadableReason(err), true
		return file
	}
	defer f.Close()

	file.id = newID(e.path, e.source.size, e.source.modified)
	if l.embedded { // such files have no modification time
		file.id = newID(e.path, e.source.size, media.Checksum(e.source.name))
	}
	if err := file.readHeader(f); err != nil {
		file.refusal = err.Error()
	} else if reason := l.cache.note(file.id, damageFile); reason != "" {
		l.failures.leaveOut(file.id, reason)
	}
	return file
}

// readHeader fills in what the file tells of itself. The parsers run in the server on whatever was
// uploaded, so a panic in one counts as damage to that file.
func (f *inspected) readHeader(r io.ReaderAt) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the file is damaged (%v): copy or export it again", cause)
		}
	}()
	if isClip(f.path) {
		f.whyConvert, err = video.Inspect(r, f.source.size)
		return err
	}
	h, err := photo.Inspect(r, f.source.size)
	f.size, f.transparent = h.Size, h.Transparent
	return err
}

func newID(parts ...any) string {
	sum := sha256.Sum256(fmt.Appendln([]byte(recipe), parts...))
	return hex.EncodeToString(sum[:5])
}

func (l *Library) build(states []state) *Catalog {
	c := &Catalog{ids: map[string]string{}, pictures: map[string]picture{}, clips: map[string]clip{}, inUse: map[string]bool{}}
	clipStems, posters := map[string]bool{}, map[string]Photo{}
	for _, s := range states {
		if isClip(s.path) {
			clipStems[normalizeName(stem(s.path))] = true
		}
	}
	for _, s := range states {
		folder := path.Dir(s.path)
		switch {
		case s.refusal != "":
			c.leaveOut(s.path, s.refusal)
		case isClip(s.path):
		case s.failure.reason != "":
			c.leaveOut(s.path, s.failure.reason)
			c.inUse[s.id] = true // for the note of its damage
		case folder == VideosFolder && !clipStems[normalizeName(stem(s.path))]:
			c.leaveOut(s.path, "no clip has the same name: rename it to be a clip's poster, or move it into "+GalleryFolder+"/")
		default:
			p := Photo{ID: s.id, Path: s.path, Name: path.Base(s.path), Width: s.size.X, Height: s.size.Y, Transparent: s.transparent, dropped: s.failure.dropped}
			c.addPicture(picture{p, s.source})
			c.index(p.Path, p.ID)
			switch folder {
			case GalleryFolder:
				c.Gallery = append(c.Gallery, p)
			case VideosFolder:
				posters[normalizeName(stem(s.path))] = p
			}
		}
	}
	for _, s := range states {
		if isClip(s.path) && s.refusal == "" {
			l.addClip(c, s, posters[normalizeName(stem(s.path))])
		}
	}
	slices.SortFunc(c.LeftOut, func(a, b LeftOut) int { return cmp.Compare(sortKey(a.Path), sortKey(b.Path)) })
	return c
}

// A web-ready clip below this size is its own preview.
const smallClip = 1_000_000

func (l *Library) addClip(c *Catalog, s state, poster Photo) {
	name := path.Base(s.path)
	v := clip{
		Video:    Video{ID: s.id, Path: s.path, Name: name, Title: title(name), Poster: poster, HasPreview: s.clipFiles.preview},
		source:   s.source,
		webReady: s.whyConvert == "",
	}
	c.inUse[v.ID] = true
	playable := v.webReady || s.clipFiles.clip
	complete := playable && s.clipFiles.preview && s.clipFiles.poster || v.webReady && poster.ID != "" && s.source.size < smallClip
	if !complete && l.ffmpeg != "" && s.failure.reason == "" {
		c.pendingClips = append(c.pendingClips, v)
	}
	switch {
	case playable:
		if poster.ID == "" && s.clipFiles.poster {
			v.Poster = l.addFrame(c, v.Video)
		}
		c.Videos = append(c.Videos, v.Video)
		c.clips[v.ID] = v
		c.index(v.Path, v.ID)
	case s.failure.reason != "":
		c.leaveOut(v.Path, s.failure.reason)
	case l.ffmpeg == "":
		c.leaveOut(v.Path, "the clip "+s.whyConvert+": install ffmpeg (apt install ffmpeg, or brew install ffmpeg) and restart, and it will be converted")
	default:
		c.Converting = append(c.Converting, v.Path)
	}
}

// addFrame adds the poster that ffmpeg took from a clip. Without one the clip still plays.
func (l *Library) addFrame(c *Catalog, v Video) Photo {
	f, err := os.Open(l.cache.path(v.ID, posterFile))
	if err != nil {
		return Photo{}
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return Photo{}
	}
	h, err := photo.Inspect(f, info.Size())
	if err != nil {
		return Photo{}
	}
	p := Photo{ID: newID(v.ID, posterFile), Path: v.Path, Name: v.Name, Width: h.Size.X, Height: h.Size.Y}
	c.addPicture(picture{p, newSource(folder(l.cache.dir), path.Join(v.ID, posterFile), info)})
	return p
}
