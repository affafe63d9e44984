// Package library knows which photos and clips exist, and keeps web versions of them in a cache.
package library

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"camp/internal/photo"
	"camp/internal/video"
)

// ErrNotFound means that the catalog offers no such file, or no longer does.
var ErrNotFound = errors.New("no such media")

// Options configure a Library.
type Options struct {
	Dir       string // the media folder; empty means Sample
	Sample    fs.FS
	CacheDir  string
	Converter []string // a command that calls RunConverter
	FFmpeg    string   // its path, or empty
	Log       *slog.Logger
}

// Library is safe for concurrent use.
type Library struct {
	files     fs.FS
	embedded  bool
	cache     cache
	converter *converter
	ffmpeg    video.FFmpeg
	log       *slog.Logger

	catalog   atomic.Pointer[Catalog]
	preferred atomic.Pointer[[]Want]
	failures  sync.Map // ID → why converting it failed

	scanning sync.Mutex // guards states and known
	states   []state
	known    map[string]*inspected

	converterSlot             chan struct{} // held while the converter is in use
	lastRequest               atomic.Int64  // when a visitor last needed the converter, in Unix nanoseconds
	photosChanged, clipsAdded chan struct{}
}

// Open checks that the media folder exists. It reads no picture and writes nothing.
func Open(o Options) (*Library, error) {
	// The sample has a cache of its own, so that starting without the media folder by mistake
	// does not sweep away hours of work.
	files, cacheName := o.Sample, "sample"
	if o.Dir != "" {
		files, cacheName = folder(o.Dir), "own"
	}
	if _, err := fs.ReadDir(files, "."); err != nil {
		return nil, fmt.Errorf("read the media folder: %w", err)
	}
	return &Library{
		files:         files,
		embedded:      o.Dir == "",
		cache:         cache{dir: filepath.Join(o.CacheDir, cacheName), reserve: 200_000_000},
		converter:     newConverter(o.Converter),
		ffmpeg:        video.FFmpeg(o.FFmpeg),
		log:           cmp.Or(o.Log, slog.New(slog.DiscardHandler)),
		converterSlot: make(chan struct{}, 1),
		photosChanged: make(chan struct{}, 1),
		clipsAdded:    make(chan struct{}, 1),
	}, nil
}

// Close ends the converter, also in mid-work.
func (l *Library) Close() error {
	l.converter.close()
	l.converterSlot <- struct{}{} // wait for a write to the cache
	<-l.converterSlot
	return nil
}

// Catalog returns the result of the last Scan, and an empty catalog before the first.
func (l *Library) Catalog() *Catalog { return cmp.Or(l.catalog.Load(), &Catalog{}) }

// OpenPhoto returns a variant of a picture, and converts it first if need be.
func (l *Library) OpenPhoto(ctx context.Context, id string, v photo.Variant) (io.ReadSeekCloser, error) {
	p, ok := l.Catalog().pictures[id]
	if !ok || !slices.Contains(p.variants(v.Crop), v) {
		return nil, ErrNotFound
	}
	if f, err := os.Open(l.cache.path(id, v.String())); err == nil {
		return f, nil
	}
	l.lastRequest.Store(time.Now().UnixNano())
	// A visitor who leaves gives up their place in the queue, but work that has begun is finished.
	data, err := l.render(ctx, context.WithoutCancel(ctx), p, v)
	l.lastRequest.Store(time.Now().UnixNano())
	if data == nil {
		return nil, err
	}
	if err != nil {
		l.log.Warn("picture served but not cached", "path", p.Path, "error", err)
	}
	return content{bytes.NewReader(data), io.NopCloser(nil)}, nil
}

// OpenVideo returns a clip's ClipFile or PreviewFile.
func (l *Library) OpenVideo(id, name string) (io.ReadSeekCloser, error) {
	v, ok := l.Catalog().clips[id]
	if !ok || name != ClipFile && name != PreviewFile {
		return nil, ErrNotFound
	}
	if v.webReady && name == ClipFile {
		f, err := v.source.open()
		if err != nil {
			return nil, err
		}
		return content{f.reader(), f}, nil
	}
	f, err := os.Open(l.cache.path(id, name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrNotFound
	} else if err != nil {
		return nil, err
	}
	return f, nil
}

type content struct {
	io.ReadSeeker
	io.Closer
}

// render converts a picture and caches the result. If only the caching fails it returns both data
// and error. Callers take turns, so whoever waited for the same variant finds it in the cache.
func (l *Library) render(waiting, working context.Context, p picture, v photo.Variant) ([]byte, error) {
	select {
	case l.converterSlot <- struct{}{}:
		defer func() { <-l.converterSlot }()
	case <-waiting.Done():
		return nil, waiting.Err()
	}
	if data, err := os.ReadFile(l.cache.path(p.ID, v.String())); err == nil {
		return data, nil
	}
	if l.failure(p.ID) != "" {
		return nil, ErrNotFound
	}
	data, err := l.converter.convert(working, p, v)
	if errors.Is(err, errDied) { // once may be bad luck or somebody's kill; twice is the file
		l.log.Warn("the converter died; trying once more", "path", p.Path, "error", err)
		data, err = l.converter.convert(working, p, v)
	}
	if errors.Is(err, errDied) {
		l.fail(p.ID, "converting it failed twice, probably for lack of memory: export it smaller, as JPEG")
		return nil, ErrNotFound
	}
	if reason, ok := errors.AsType[refusal](err); ok {
		l.fail(p.ID, string(reason))
		_ = l.cache.put(p.ID, damageFile, []byte(reason)) // without the note it is only found out again
		return nil, ErrNotFound
	}
	if err != nil {
		return nil, err
	}
	return data, l.cache.put(p.ID, v.String(), data)
}

// fail keeps a file out of the catalog, and away from the converters, until it changes.
func (l *Library) fail(id, reason string) { l.failures.Store(id, reason) }

func (l *Library) failure(id string) string {
	value, _ := l.failures.Load(id)
	reason, _ := value.(string)
	return reason
}
