package library_test

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"camp/internal/media/library"
	"camp/internal/media/library/librarytest"
	"camp/internal/media/photo"
)

func TestMain(m *testing.M) { librarytest.Main(m) }

type files = map[string][]byte

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func clipFixture(name string) []byte { return must(os.ReadFile("../video/testdata/" + name)) }

func open(t testing.TB, content files) (*library.Library, library.Options) {
	t.Helper()
	o := librarytest.Options(t, librarytest.Folder(t, content))
	return librarytest.Open(t, o), o
}

func readAll(f io.ReadSeekCloser, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(f)
}

func fetch(t testing.TB, lib *library.Library, p library.Photo, v photo.Variant) ([]byte, error) {
	return readAll(lib.OpenPhoto(t.Context(), p.ID, v))
}

// run keeps the background work going until the test ends.
func run(t *testing.T, lib *library.Library) {
	ctx, cancel := context.WithCancel(t.Context())
	var wg sync.WaitGroup
	wg.Go(func() { lib.Run(ctx) })
	t.Cleanup(func() { cancel(); wg.Wait() })
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never happened: %s", what)
		}
	}
}

// cached returns the names of the cache's files.
func cached(o library.Options) []string {
	var names []string
	_ = filepath.WalkDir(o.CacheDir, func(path string, d fs.DirEntry, _ error) error {
		if d != nil && !d.IsDir() && !strings.Contains(path, "/tmp-") {
			names = append(names, d.Name())
		}
		return nil
	})
	return names
}

func reason(c *library.Catalog, path string) string {
	for _, l := range c.Skipped {
		if l.Path == path {
			return l.Reason
		}
	}
	return ""
}

// wrapConverter makes a shell script the converter. The script finds the real one in "$@" and a
// folder for its notes in "$0". The function returns the lines of one such note.
func wrapConverter(t *testing.T, o *library.Options, script string) func(note string) []string {
	dir := t.TempDir()
	o.Converter = append([]string{"sh", "-c", script, dir}, o.Converter...)
	return func(note string) []string {
		text, _ := os.ReadFile(filepath.Join(dir, note))
		return strings.Fields(string(text))
	}
}
