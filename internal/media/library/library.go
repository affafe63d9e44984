// Package library knows which photos and clips exist, and keeps web versions of them in a cache.
package library

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"camp/internal/media/video"
)

// ErrNotFound means that the catalog offers no such file, or no longer does.
var ErrNotFound = errors.New("no such media")

// Options configure a Library.
type Options struct {
	Dir             string // the media folder; empty means Sample
	AllowMissingDir bool   // Open succeeds without Dir, and the catalog is empty until it is there
	Sample          fs.FS
	SampleIfMissing bool // Sample stands in for as long as Dir is not there
	CacheDir        string
	Converter       []string // a command that calls RunConverter
	FFmpeg          string   // its path, or empty
	Log             *slog.Logger
}

// Library is safe for concurrent use.
type Library struct {
	files           fs.FS
	retired         *lru.Cache[string, retiredFile] // by ID
	cache           cache
	converter       *converter
	ffmpeg          video.FFmpeg
	log             *slog.Logger
	recheckInterval time.Duration // how often Run looks for what has left the cache

	ffmpegWarning sync.Once

	catalog     atomic.Pointer[Catalog]
	prioritised atomic.Pointer[[]WantedVariant]
	failures    failures
	unsaved     unsavedVariants

	scanMutex   sync.Mutex // guards states, known and captioned
	isCaptioned func(path string) bool
	states      []fileState
	known       map[string]*inspectedFile

	converterSlot             chan struct{} // held while the converter is in use
	lastRequest               atomic.Int64  // when a visitor last needed the converter, in Unix nanoseconds
	photosChanged, clipsAdded chan struct{}
}

// Open checks that the media folder exists. It reads no picture and writes nothing.
func Open(o Options) (*Library, error) {
	// The sample has a cache of its own, so that starting without the media folder by mistake
	// does not sweep away hours of work.
	files, cacheName := o.Sample, "sample"
	if o.SampleIfMissing {
		files = folderOrSample{folder(o.Dir), o.Sample}
	} else if o.Dir != "" {
		files, cacheName = folder(o.Dir), "own"
	}
	retired, _ := lru.New[string, retiredFile](4096) // fails only on a size below 1
	l := &Library{
		files:           files,
		retired:         retired,
		cache:           cache{dir: filepath.Join(o.CacheDir, cacheName), reserve: 200_000_000},
		converter:       newConverter(o.Converter),
		ffmpeg:          video.FFmpeg(o.FFmpeg),
		log:             cmp.Or(o.Log, slog.New(slog.DiscardHandler)),
		failures:        failures{byID: map[string]failure{}},
		unsaved:         unsavedVariants{files: map[string][]byte{}},
		isCaptioned:     func(string) bool { return false },
		recheckInterval: 10 * time.Second,
		converterSlot:   make(chan struct{}, 1),
		photosChanged:   make(chan struct{}, 1),
		clipsAdded:      make(chan struct{}, 1),
	}
	if _, err := l.readRoot(); err != nil && !o.AllowMissingDir {
		return nil, err
	}
	return l, nil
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
		return readSeekCloser{f.reader(), f}, nil
	}
	f, err := os.Open(l.cache.path(id, name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrNotFound
	} else if err != nil {
		return nil, err
	}
	return f, nil
}

type readSeekCloser struct {
	io.ReadSeeker
	io.Closer
}
