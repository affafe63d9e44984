package library_test

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"camp/internal/media/library"
	"camp/internal/media/library/librarytest"
	"camp/internal/media/photo"
)

func TestMain(m *testing.M) { librarytest.Main(m) }

// files holds the content of a media folder, keyed by path.
type files = map[string][]byte

func must[T any](value T, err error) T {
	mustSucceed(err)
	return value
}

func mustSucceed(err error) {
	if err != nil {
		panic(err)
	}
}

func clipFixture(name string) []byte { return must(os.ReadFile("../video/testdata/" + name)) }

// optionsWith returns the options for a new media folder that holds the files.
func optionsWith(t testing.TB, content files) library.Options {
	t.Helper()
	return librarytest.Options(t, librarytest.Folder(t, content))
}

// optionsWithOnePhoto returns the options for a gallery of one photo, which has the widths 192 and 300.
func optionsWithOnePhoto(t testing.TB) library.Options {
	t.Helper()
	return optionsWith(t, files{"gallery-images/a.jpg": librarytest.JPEG(t, 300, 200)})
}

func openLibrary(t testing.TB, content files) (*library.Library, library.Options) {
	t.Helper()
	options := optionsWith(t, content)
	return librarytest.Open(t, options), options
}

// readAll takes the results of a method such as OpenVideo, and returns the content of the file.
func readAll(file io.ReadSeekCloser, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}

func readVariant(t testing.TB, lib *library.Library, p library.Photo, variant photo.Variant) ([]byte, error) {
	return readAll(lib.OpenPhoto(t.Context(), p.ID, variant))
}

func noProgress(int, int) {}

// runInBackground keeps the library's background work going until the test ends.
func runInBackground(t *testing.T, lib *library.Library) {
	ctx, cancel := context.WithCancel(t.Context())
	var wg sync.WaitGroup
	wg.Go(func() { lib.Run(ctx) })
	t.Cleanup(func() {
		cancel()
		wg.Wait()
	})
}

// eventually polls until done returns true.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	deadline := time.Now().Add(3 * time.Minute)
	for !done() {
		if time.Now().After(deadline) {
			t.Fatalf("never happened: %s", what)
		}
		time.Sleep(5 * time.Millisecond)
	}
}

// cachedFiles returns the names of the files in the cache, without those in temporary folders.
func cachedFiles(options library.Options) []string {
	var names []string
	_ = filepath.WalkDir(options.CacheDir, func(path string, entry fs.DirEntry, _ error) error {
		if entry != nil && !entry.IsDir() && !strings.Contains(path, "/tmp-") {
			names = append(names, entry.Name())
		}
		return nil
	})
	return names
}

// skipReason returns why the catalog skips a file, or "".
func skipReason(catalog *library.Catalog, path string) string {
	for _, skipped := range catalog.Skipped {
		if skipped.Path == path {
			return skipped.Reason
		}
	}
	return ""
}

func wantCachedFiles(t *testing.T, options library.Options, want ...string) {
	t.Helper()
	if got := cachedFiles(options); !slices.Equal(got, want) {
		t.Errorf("cached files = %q, want %q", got, want)
	}
}

func wantSkipped(t *testing.T, catalog *library.Catalog, path, partOfReason string) {
	t.Helper()
	if got := skipReason(catalog, path); !strings.Contains(got, partOfReason) {
		t.Errorf("reason for skipping %s = %q, want it to contain %q", path, got, partOfReason)
	}
}

// wantGalleryLength ends the test if the length is wrong, because the lines that follow index the gallery.
func wantGalleryLength(t *testing.T, catalog *library.Catalog, want int) {
	t.Helper()
	if got := len(catalog.Gallery); got != want {
		t.Fatalf("photos in the gallery = %d, want %d; skipped files: %v", got, want, catalog.Skipped)
	}
}

func wantNotFound(t *testing.T, what string, err error) {
	t.Helper()
	if !errors.Is(err, library.ErrNotFound) {
		t.Errorf("%s: error = %v, want ErrNotFound", what, err)
	}
}

// wrapConverter makes a shell script the converter. The script finds the real converter in "$@", and a
// folder for its notes in "$0". The returned function reads the words of one such note.
func wrapConverter(t *testing.T, options *library.Options, script string) (readNote func(name string) []string) {
	dir := t.TempDir()
	options.Converter = append([]string{"sh", "-c", script, dir}, options.Converter...)
	return func(name string) []string {
		text, _ := os.ReadFile(filepath.Join(dir, name))
		return strings.Fields(string(text))
	}
}
