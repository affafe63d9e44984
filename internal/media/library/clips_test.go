package library_test

import (
	"bytes"
	"image"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"camp/internal/media/library"
	"camp/internal/media/library/librarytest"
)

func TestWebReadyClipsWorkWithoutFFmpeg(t *testing.T) {
	const posterWidth = 64
	webReady := clipFixture("ready.mov")
	lib, _ := openLibrary(t, files{
		"videos/DSC_camel_ride.MOV":   webReady,
		"videos/dsc_camel_ride.JPG":   librarytest.JPEG(t, posterWidth, 48),
		"videos/MPC_dunes.mov":        webReady,
		"videos/RVB_folk_night_2.mp4": webReady,
	})
	var titles []string
	for _, clip := range lib.Catalog().Videos {
		titles = append(titles, clip.Title)
		served, err := readAll(lib.OpenVideo(clip.ID, library.ClipFile))
		if err != nil {
			t.Errorf("%s cannot be read: %v", clip.Path, err)
		}
		if !bytes.Equal(served, webReady) {
			t.Errorf("%s: served %d bytes, want the original's %d bytes", clip.Path, len(served), len(webReady))
		}
		if clip.HasPreview {
			t.Errorf("%s: HasPreview = true, want false", clip.Path)
		}
		_, err = lib.OpenVideo(clip.ID, library.PreviewFile)
		wantNotFound(t, "the preview of "+clip.Path, err)
		hasPoster := clip.Poster.Width == posterWidth
		if want := clip.Title == "camel ride"; hasPoster != want {
			t.Errorf("%s: has the poster = %t, want %t", clip.Path, hasPoster, want)
		}
	}
	if want := []string{"camel ride", "dunes", "folk night 2"}; !slices.Equal(titles, want) {
		t.Errorf("titles = %q, want %q", titles, want)
	}
}

func TestAClipThatIsOverwrittenIsNotServedUninspected(t *testing.T) {
	lib, options := openLibrary(t, files{"Videos/a.mov": clipFixture("ready.mov")})
	id := lib.Catalog().Videos[0].ID
	download := must(lib.OpenVideo(id, library.ClipFile))
	defer download.Close()
	librarytest.Write(t, options.Dir, "Videos/a.mov", clipFixture("location.mov"))

	data, err := io.ReadAll(download)
	if err == nil {
		t.Error("a download that had begun did not fail")
	}
	if len(data) > 0 {
		t.Errorf("a download that had begun got %d more bytes, want none", len(data))
	}
	_, err = lib.OpenVideo(id, library.ClipFile)
	wantNotFound(t, "a new download", err)
}

func TestClipsAreConvertedInTheBackground(t *testing.T) {
	options := optionsWith(t, files{
		"Videos/-i #1 100%: ऊँट.MOV": clipFixture("iphone.mov"),
		"Videos/broken.webm":         clipFixture("other.webm")[:40],
	})
	options.FFmpeg = librarytest.FFmpeg(t)
	lib := librarytest.Open(t, options)
	before := lib.Catalog()
	if len(before.Videos) != 0 {
		t.Fatalf("clips before converting = %v, want none", before.Videos)
	}
	if len(before.Skipped) != 0 {
		t.Fatalf("skipped files before converting = %v, want none", before.Skipped)
	}
	if len(before.Converting) != 2 {
		t.Fatalf("clips to convert = %q, want both", before.Converting)
	}
	runInBackground(t, lib)
	eventually(t, "no clip is left to convert", func() bool { return len(must(lib.Scan()).Converting) == 0 })

	after := lib.Catalog()
	wantSkipped(t, after, "Videos/broken.webm", "could not convert")
	if len(after.Videos) != 1 {
		t.Fatalf("clips = %v, want one; skipped files: %v", after.Videos, after.Skipped)
	}
	clip := after.Videos[0]
	checkConvertedClip(t, lib, clip)
	cached := slices.Sorted(slices.Values(cachedFiles(options)))
	wantCached := []string{"96.jpg", "clip.mp4", "failed.txt", "poster.jpg", "preview.mp4"}
	if !slices.Equal(cached, wantCached) {
		t.Errorf("cached files = %q, want %q", cached, wantCached)
	}

	options.FFmpeg = ""
	if restarted := librarytest.Open(t, options).Catalog(); !slices.Equal(restarted.Videos, after.Videos) {
		t.Errorf("clips after a restart without ffmpeg = %v, want %v", restarted.Videos, after.Videos)
	}

	mustSucceed(os.RemoveAll(filepath.Join(options.CacheDir, "own", clip.ID)))
	eventually(t, "a deleted cache entry is made again", func() bool {
		catalog := must(lib.Scan())
		_, err := readAll(lib.OpenVideo(clip.ID, library.ClipFile))
		return len(catalog.Videos) == 1 && err == nil
	})
}

// checkConvertedClip checks the poster, the clip and the preview that were made of iphone.mov.
func checkConvertedClip(t *testing.T, lib *library.Library, clip library.Video) {
	t.Helper()
	if !clip.HasPreview {
		t.Error("HasPreview = false, want true")
	}
	if got := image.Pt(clip.Poster.Width, clip.Poster.Height); got != image.Pt(96, 128) {
		t.Errorf("size of the poster = %v, want (96,128)", got)
	}
	must(readVariant(t, lib, clip.Poster, clip.Poster.Full()))
	for _, name := range []string{library.ClipFile, library.PreviewFile} {
		data := must(readAll(lib.OpenVideo(clip.ID, name)))
		if !bytes.Contains(data, []byte("avcC")) {
			t.Errorf("%s is not H.264", name)
		}
		if bytes.Contains(data, []byte(librarytest.Secret)) {
			t.Errorf("%s holds the location", name)
		}
	}
}
