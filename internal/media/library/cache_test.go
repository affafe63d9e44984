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

func noProgress(int, int) {}

func age(path string, by time.Duration) { must(0, os.Chtimes(path, time.Time{}, time.Now().Add(-by))) }

func TestOnANearlyFullDiskAPictureIsConvertedOnceAndSavedLater(t *testing.T) {
	o := onePhoto(t)
	lib := librarytest.Open(t, o)
	lib.SetReserve(math.MaxInt64)
	p := lib.Catalog().Gallery[0]
	first := must(fetch(t, lib, p, p.Full()))
	if _, err := lib.PreparePhotos(
		t.Context(),
		noProgress,
	); err == nil || !strings.Contains(err.Error(), "free some space") ||
		len(cached(o)) > 0 {
		t.Errorf("PreparePhotos: %v; cached %v", err, cached(o))
	}

	lib.Close() // nothing can be converted from here on
	if again, err := fetch(t, lib, p, p.Full()); err != nil || !slices.Equal(again, first) {
		t.Errorf("the second request got %d bytes, %v", len(again), err)
	}
	lib.SetReserve(0)
	if err := lib.PrepareOne(t.Context(), p, p.Full()); err != nil || !slices.Equal(cached(o), []string{"300.jpg"}) {
		t.Errorf("with room again: %v; cached %v", err, cached(o))
	}
}

func TestRunPreparesAheadAndResumesWhenTheCacheIsDeleted(t *testing.T) {
	lib, o := open(t, files{"images/hero.jpg": librarytest.JPEG(t, 300, 200)})
	hero, _ := lib.Catalog().Photo("images/hero.jpg")
	lib.Prioritise([]library.WantedVariant{{Photo: hero, Variant: hero.Full()}})
	lib.SetRecheck(time.Millisecond)
	run(t, lib)
	prepared := func() bool { return slices.Equal(cached(o), []string{"300.jpg"}) }
	eventually(t, "the wanted file is cached", prepared)
	must(0, os.Rename(filepath.Join(o.CacheDir, "own"), filepath.Join(t.TempDir(), "deleted")))
	eventually(t, "it is cached again", prepared)
}

func TestOnlyWhatHasBeenGoneForADayIsSwept(t *testing.T) {
	o := onePhoto(t)
	lib := librarytest.Open(t, o)
	p := lib.Catalog().Gallery[0]
	entry := filepath.Join(o.CacheDir, "own", p.ID)
	for _, v := range []string{"192.avif", "192.jpg", "300.avif", "300.jpg"} {
		librarytest.Write(t, entry, v, []byte("converted"))
	}
	age(entry, 1000*time.Hour)
	librarytest.Write(t, o.CacheDir, "own/tmp-1/clip.mp4", nil)
	age(filepath.Join(o.CacheDir, "own/tmp-1"), 3*time.Hour)
	librarytest.Write(t, o.CacheDir, "sample/0123456789/600.jpg", nil)

	here, away := filepath.Join(o.Dir, "gallery-images"), filepath.Join(t.TempDir(), "away")
	sweep := func(when string, want int) {
		t.Helper()
		must(lib.Scan())
		must(lib.PreparePhotos(t.Context(), noProgress))
		if got := slices.DeleteFunc(cached(o), func(name string) bool { return name == "gone" }); len(got) != want {
			t.Fatalf("%s the cache holds %v", when, got)
		}
	}
	must(0, os.Rename(here, away))
	sweep("with the folder just emptied", 5)
	age(filepath.Join(entry, "gone"), 23*time.Hour)
	sweep("after 23 hours", 5)

	age(filepath.Join(entry, "gone"), 25*time.Hour)
	must(0, os.Rename(away, here))
	sweep("with the photo back", 5)
	must(0, os.Rename(here, away))
	sweep("with the photo gone anew", 5)
	age(filepath.Join(entry, "gone"), 25*time.Hour)
	sweep("after a day", 1)
}
