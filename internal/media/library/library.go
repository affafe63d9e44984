package library

import (
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"camp/internal/media/video"
)

// ErrNotFound means that the catalog does not offer the file. An earlier catalog may have offered it.
var ErrNotFound = errors.New("no such media")

// Options configure a Library.
type Options struct {
	Dir             string // The media folder. If it is empty, Sample is used.
	AllowMissingDir bool   // Open succeeds although Dir is missing, and the catalog is empty until Dir exists.
	Sample          fs.FS  // The media of the sample site.
	SampleIfMissing bool   // Sample is used for as long as Dir is missing.
	CacheDir        string
	Converter       []string // A command that calls RunConverter.
	FFmpeg          string   // The path of ffmpeg. It is empty if ffmpeg is not installed.
	Log             *slog.Logger
}

// Library serves the files of one media folder. It is safe for concurrent use.
type Library struct {
	files     fs.FS
	cache     cache
	converter *converter
	ffmpeg    video.FFmpeg
	log       *slog.Logger

	catalog  atomic.Pointer[Catalog]
	retired  *lru.Cache[string, retiredFile] // The keys are IDs.
	failures failures
	unsaved  unsavedVariants

	// scanMutex guards the three fields below it.
	scanMutex   sync.Mutex
	isCaptioned func(path string) bool
	states      []fileState               // What the current catalog was built from.
	knownFiles  map[string]*inspectedFile // The keys come from listedFile.key.

	converterSlot chan struct{} // It holds a value while the converter is in use.
	lastRequest   atomic.Int64  // When a visitor last needed the converter, in Unix nanoseconds.
	ffmpegWarning sync.Once

	// These fields control the background work of Run.
	prioritised     atomic.Pointer[[]WantedVariant]
	recheckInterval time.Duration // How often Run looks for files that have disappeared from the cache.
	photosChanged   chan struct{}
	clipsAdded      chan struct{}
}

// Open checks that the media folder exists. It reads no picture and writes nothing.
func Open(options Options) (*Library, error) {
	log := options.Log
	if log == nil {
		log = slog.New(slog.DiscardHandler)
	}
	files, cacheName := options.filesAndCacheName()
	retired, _ := lru.New[string, retiredFile](maxRetiredFiles) // It fails only for a size below 1.
	l := &Library{
		files:           files,
		cache:           cache{dir: filepath.Join(options.CacheDir, cacheName), reserve: diskReserve},
		converter:       newConverter(options.Converter),
		ffmpeg:          video.FFmpeg(options.FFmpeg),
		log:             log,
		retired:         retired,
		failures:        failures{byID: map[string]failure{}},
		unsaved:         unsavedVariants{files: map[string][]byte{}},
		isCaptioned:     func(string) bool { return false },
		converterSlot:   make(chan struct{}, 1),
		recheckInterval: 10 * time.Second,
		photosChanged:   make(chan struct{}, 1),
		clipsAdded:      make(chan struct{}, 1),
	}
	if _, err := l.readRoot(); err != nil && !options.AllowMissingDir {
		return nil, err
	}
	return l, nil
}

// filesAndCacheName returns the files to serve, and the name of their folder inside CacheDir. The sample has
// a cache of its own, so that starting without the media folder by accident does not delete hours of work.
func (o Options) filesAndCacheName() (files fs.FS, cacheName string) {
	switch {
	case o.SampleIfMissing:
		return folderOrSample{own: folder(o.Dir), sample: o.Sample}, "sample"
	case o.Dir != "":
		return folder(o.Dir), "own"
	default:
		return o.Sample, "sample"
	}
}

// Close ends the converter, even if it is in the middle of a picture.
func (l *Library) Close() error {
	l.converter.close()
	// Taking the slot waits until a write to the cache has finished.
	l.converterSlot <- struct{}{}
	<-l.converterSlot
	return nil
}

// Catalog returns the result of the last Scan. Before the first Scan it returns an empty catalog.
func (l *Library) Catalog() *Catalog {
	if catalog := l.catalog.Load(); catalog != nil {
		return catalog
	}
	return &Catalog{}
}

type readSeekCloser struct {
	io.ReadSeeker
	io.Closer
}
