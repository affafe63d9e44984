package library_test

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"camp/internal/media/library"
	"camp/internal/media/library/librarytest"
)

func TestWebReadyClipsWorkWithoutFFmpeg(t *testing.T) {
	ready := clipFixture("ready.mov")
	lib, _ := open(t, files{
		"videos/DSC_camel_ride.MOV": ready, "videos/dsc_camel_ride.JPG": librarytest.JPEG(t, 64, 48),
		"videos/MPC_dunes.mov": ready, "videos/RVB_folk_night_2.mp4": ready,
	})
	var titles []string
	for _, v := range lib.Catalog().Videos {
		titles = append(titles, v.Title)
		if data, err := readAll(lib.OpenVideo(v.ID, library.ClipFile)); err != nil || !bytes.Equal(data, ready) {
			t.Errorf("%s: %d bytes, %v", v.Path, len(data), err)
		}
		if _, err := lib.OpenVideo(v.ID, library.PreviewFile); v.HasPreview || !errors.Is(err, library.ErrNotFound) {
			t.Errorf("%s has a preview: %v", v.Path, err)
		}
		if (v.Poster.Width == 64) != (v.Title == "camel ride") {
			t.Errorf("%s has the poster %+v", v.Path, v.Poster)
		}
	}
	if !slices.Equal(titles, []string{"camel ride", "dunes", "folk night 2"}) {
		t.Errorf("titles are %q", titles)
	}
}

func TestAClipThatIsOverwrittenIsNotServedUninspected(t *testing.T) {
	lib, o := open(t, files{"Videos/a.mov": clipFixture("ready.mov")})
	id := lib.Catalog().Videos[0].ID
	download := must(lib.OpenVideo(id, library.ClipFile))
	defer download.Close()
	librarytest.Write(t, o.Dir, "Videos/a.mov", clipFixture("location.mov"))
	if data, err := io.ReadAll(download); err == nil || len(data) > 0 {
		t.Errorf("a download under way got %d more bytes, %v", len(data), err)
	}
	if _, err := lib.OpenVideo(id, library.ClipFile); !errors.Is(err, library.ErrNotFound) {
		t.Errorf("a new download: %v", err)
	}
}

func TestClipsAreConvertedInTheBackground(t *testing.T) {
	const name = "Videos/-i #1 100%: ऊँट.MOV"
	o := librarytest.Options(
		t,
		librarytest.Folder(
			t,
			files{name: clipFixture("iphone.mov"), "Videos/broken.webm": clipFixture("other.webm")[:40]},
		),
	)
	o.FFmpeg = librarytest.FFmpeg(t)
	lib := librarytest.Open(t, o)
	if c := lib.Catalog(); len(c.Videos) != 0 || len(c.Skipped) != 0 || len(c.Converting) != 2 {
		t.Fatalf("at first: %v, left out %v, converting %v", c.Videos, c.Skipped, c.Converting)
	}
	run(t, lib)
	eventually(t, "both are dealt with", func() bool { return len(must(lib.Scan()).Converting) == 0 })

	c := lib.Catalog()
	if len(c.Videos) != 1 || !strings.Contains(reason(c, "Videos/broken.webm"), "could not convert") {
		t.Fatalf("%v, left out %v", c.Videos, c.Skipped)
	}
	v := c.Videos[0]
	if !v.HasPreview || v.Poster.Width != 96 || v.Poster.Height != 128 {
		t.Errorf("the clip is %+v", v)
	}
	must(fetch(t, lib, v.Poster, v.Poster.Full()))
	for _, file := range []string{library.ClipFile, library.PreviewFile} {
		if data := must(
			readAll(lib.OpenVideo(v.ID, file)),
		); !bytes.Contains(data, []byte("avcC")) ||
			bytes.Contains(data, []byte(librarytest.Secret)) {
			t.Errorf("%s is not clean H.264", file)
		}
	}
	if got := cached(
		o,
	); !slices.Equal(
		slices.Sorted(slices.Values(got)),
		[]string{"96.jpg", "clip.mp4", "failed.txt", "poster.jpg", "preview.mp4"},
	) {
		t.Errorf("cached %v", got)
	}

	o.FFmpeg = ""
	if later := librarytest.Open(t, o).Catalog(); !slices.Equal(later.Videos, c.Videos) {
		t.Errorf("after a restart without ffmpeg: %v", later.Videos)
	}

	must(0, os.RemoveAll(filepath.Join(o.CacheDir, "own", v.ID)))
	eventually(t, "a deleted cache entry is made again", func() bool {
		c := must(lib.Scan())
		_, err := readAll(lib.OpenVideo(v.ID, library.ClipFile))
		return len(c.Videos) == 1 && err == nil
	})
}
