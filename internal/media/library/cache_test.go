package library_test

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"camp/internal/media/library"
	"camp/internal/media/library/librarytest"
)

// setAge sets a file's modification time to so long ago.
func setAge(path string, age time.Duration) {
	mustSucceed(os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
}

func TestOnANearlyFullDiskAPictureIsConvertedOnceAndSavedLater(t *testing.T) {
	options := optionsWithOnePhoto(t)
	lib := librarytest.Open(t, options)
	lib.SetDiskReserve(math.MaxInt64)
	picture := lib.Catalog().Gallery[0]
	first := must(readVariant(t, lib, picture, picture.Full()))
	_, err := lib.PreparePhotos(t.Context(), noProgress)
	if err == nil || !strings.Contains(err.Error(), "free some space") {
		t.Errorf("PreparePhotos error = %v, want the advice to free some space", err)
	}
	wantCachedFiles(t, options)

	lib.Close() // Nothing can be converted after this.
	second, err := readVariant(t, lib, picture, picture.Full())
	if err != nil {
		t.Errorf("the second request failed: %v", err)
	}
	if !slices.Equal(second, first) {
		t.Errorf("the second request got %d bytes, want the same %d bytes as the first", len(second), len(first))
	}

	lib.SetDiskReserve(0)
	if err := lib.PrepareVariant(t.Context(), picture, picture.Full()); err != nil {
		t.Errorf("preparing failed although the disk has room again: %v", err)
	}
	wantCachedFiles(t, options, "300.jpg")
}

func TestRunPreparesAheadAndResumesWhenTheCacheIsDeleted(t *testing.T) {
	lib, options := openLibrary(t, files{"images/hero.jpg": librarytest.JPEG(t, 300, 200)})
	hero, _ := lib.Catalog().Photo("images/hero.jpg")
	lib.Prioritise([]library.WantedVariant{{Photo: hero, Variant: hero.Full()}})
	lib.SetRecheckInterval(time.Millisecond)
	runInBackground(t, lib)
	isPrepared := func() bool { return slices.Equal(cachedFiles(options), []string{"300.jpg"}) }
	eventually(t, "the wanted file is cached", isPrepared)
	mustSucceed(os.Rename(filepath.Join(options.CacheDir, "own"), filepath.Join(t.TempDir(), "deleted")))
	eventually(t, "the wanted file is cached again", isPrepared)
}

func TestOnlyWhatHasBeenGoneForADayIsSwept(t *testing.T) {
	options := optionsWithOnePhoto(t)
	lib := librarytest.Open(t, options)
	entry := filepath.Join(options.CacheDir, "own", lib.Catalog().Gallery[0].ID)
	for _, variant := range []string{"192.avif", "192.jpg", "300.avif", "300.jpg"} {
		librarytest.Write(t, entry, variant, []byte("converted"))
	}
	setAge(entry, 1000*time.Hour)
	librarytest.Write(t, options.CacheDir, "own/tmp-1/clip.mp4", nil)
	setAge(filepath.Join(options.CacheDir, "own/tmp-1"), 3*time.Hour)
	librarytest.Write(t, options.CacheDir, "sample/0123456789/600.jpg", nil)

	const (
		allFiles      = 5 // The photo's four variants, and the sample's one.
		onlyTheSample = 1
	)
	sweepAndWant := func(when string, want int) {
		t.Helper()
		must(lib.Scan())
		must(lib.PreparePhotos(t.Context(), noProgress))
		got := slices.DeleteFunc(cachedFiles(options), func(name string) bool { return name == "gone" })
		if len(got) != want {
			t.Fatalf("%s: cached files = %q, want %d files", when, got, want)
		}
	}
	gallery := filepath.Join(options.Dir, "gallery-images")
	elsewhere := filepath.Join(t.TempDir(), "elsewhere")
	goneMark := filepath.Join(entry, "gone")

	mustSucceed(os.Rename(gallery, elsewhere))
	sweepAndWant("with the folder just emptied", allFiles)
	setAge(goneMark, 23*time.Hour)
	sweepAndWant("after 23 hours", allFiles)

	setAge(goneMark, 25*time.Hour)
	mustSucceed(os.Rename(elsewhere, gallery))
	sweepAndWant("with the photo back", allFiles)
	mustSucceed(os.Rename(gallery, elsewhere))
	sweepAndWant("with the photo gone again", allFiles)
	setAge(goneMark, 25*time.Hour)
	sweepAndWant("after a day", onlyTheSample)
}
