package library_test

import (
	"bytes"
	"errors"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"camp/internal/media/library"
	"camp/internal/media/library/librarytest"
	"camp/internal/media/photo"
)

// wrapFFmpeg runs a shell script before the real ffmpeg. The function counts the runs.
func wrapFFmpeg(t *testing.T, o *library.Options, script string) func() int {
	o.FFmpeg = filepath.Join(t.TempDir(), "ffmpeg")
	script = "#!/bin/sh\necho >>\"$0.runs\"\n" + script + "\nexec '" + librarytest.FFmpeg(t) + "' \"$@\"\n"
	must(0, os.WriteFile(o.FFmpeg, []byte(script), 0o755))
	runs := o.FFmpeg + ".runs"
	return func() int { return len(must(os.ReadFile(runs))) }
}

func TestSmallVariantsShareOneRunOfFFmpeg(t *testing.T) {
	o := onePhoto(t)
	runs := wrapFFmpeg(t, &o, "")
	must(librarytest.Open(t, o).PreparePhotos(t.Context(), noProgress))
	if got := cached(o); runs() != 1 || !slices.Equal(got, []string{"192.avif", "192.jpg", "300.avif", "300.jpg"}) {
		t.Errorf("%d runs made %v", runs(), got)
	}
}

func TestAnFFmpegWithoutAVIFCostsNoPicture(t *testing.T) {
	o := onePhoto(t)
	wrapFFmpeg(t, &o, `echo "Unknown encoder 'libaom-av1'" >&2; exit 1`)
	lib := librarytest.Open(t, o)
	if data := must(
		fetch(t, lib, lib.Catalog().Gallery[0], photo.Variant{Width: 300, Format: photo.AVIF}),
	); !bytes.Contains(
		data,
		[]byte("ftypavif"),
	) {
		t.Errorf("got %q", data)
	}
}

func TestOnlyWidthsForLargeScreensTakeTheFastestSpeed(t *testing.T) {
	o := librarytest.Options(t, librarytest.Folder(t, files{"gallery-images/a.jpg": librarytest.JPEG(t, 1000, 200)}))
	wrapFFmpeg(t, &o, `echo "$*" >"$0.options"`)
	lib := librarytest.Open(t, o)
	for width, want := range map[int]bool{192: false, 800: false, 1000: true} {
		must(fetch(t, lib, lib.Catalog().Gallery[0], photo.Variant{Width: width, Format: photo.AVIF}))
		options := string(must(os.ReadFile(o.FFmpeg + ".options")))
		if got := strings.Contains(options, "-aom-params cpu-used=9"); got != want {
			t.Errorf("at %d px, ffmpeg's options are %s", width, options)
		}
	}
}

func TestALibaomThatRefusesTheFastestSpeedCostsNoPicture(t *testing.T) {
	o := librarytest.Options(t, librarytest.Folder(t, files{"gallery-images/a.jpg": librarytest.JPEG(t, 1000, 200)}))
	wrapFFmpeg(t, &o, `case "$*" in *cpu-used=9*) echo "cpu-used: Invalid parameter" >&2; exit 1;; esac`)
	lib := librarytest.Open(t, o)
	data := must(fetch(t, lib, lib.Catalog().Gallery[0], photo.Variant{Width: 1000, Format: photo.AVIF}))
	if img, _, err := image.Decode(bytes.NewReader(data)); err != nil || img.Bounds().Dx() != 1000 {
		t.Errorf("got %d bytes: %v", len(data), err)
	}
}

func TestAFileThatFFmpegCouldNotFinishIsNeverServed(t *testing.T) {
	o := onePhoto(t)
	wrapFFmpeg(t, &o, `trap '' XFSZ; ulimit -f 0`) // a full disk that needs no privileges
	lib := librarytest.Open(t, o)
	data := must(fetch(t, lib, lib.Catalog().Gallery[0], photo.Variant{Width: 300, Format: photo.AVIF}))
	if img, _, err := image.Decode(bytes.NewReader(data)); err != nil || img.Bounds().Dx() != 300 {
		t.Errorf("got %d bytes: %v", len(data), err)
	}
}

func TestAWidthThatKillsTheEncoderIsDroppedAlone(t *testing.T) {
	o := onePhoto(t)
	runs := wrapFFmpeg(t, &o, `case "$*" in *300.avif*) kill -9 $$;; esac`)
	lib := librarytest.Open(t, o)
	c := must(lib.PreparePhotos(t.Context(), noProgress))
	if got := cached(o); len(c.Gallery) != 1 || !slices.Equal(got, []string{"192.avif", "192.jpg", "300.jpg"}) {
		t.Fatalf("left out %v; cached %v", c.Skipped, got)
	}
	p, before := c.Gallery[0], runs()
	if avif, jpeg := p.OfferedWidths(
		photo.Whole,
		photo.AVIF,
	), p.OfferedWidths(
		photo.Whole,
		photo.JPEG,
	); !slices.Equal(avif, []int{192}) ||
		!slices.Equal(jpeg, []int{192, 300}) {
		t.Errorf("pages may name AVIF at %v and JPEG at %v", avif, jpeg)
	}
	_, err := fetch(t, lib, p, photo.Variant{Width: 300, Format: photo.AVIF})
	if dropped, _ := errors.AsType[library.VariantUnavailableError](
		err,
	); dropped.Instead != p.Full() ||
		runs() != before {
		t.Errorf("asking for it gives %v after %d more runs", err, runs()-before)
	}
}

func TestAClipThatFailsIsLeftOutWithTheTrueCause(t *testing.T) {
	for cause, script := range map[string]string{
		"built without zscale": `case "$*" in *zscale*) echo "[AVFilterGraph @ 0x1] No such filter: 'zscale'" >&2; exit 1;; esac`,
		"more memory":          `kill -9 $$`,
	} {
		o := librarytest.Options(t, librarytest.Folder(t, files{"Videos/hdr.mov": clipFixture("iphone.mov")}))
		wrapFFmpeg(t, &o, script)
		for _, c := range []*library.Catalog{
			must(librarytest.Open(t, o).PrepareClips(t.Context(), noProgress)),
			must(librarytest.Open(t, o).WithoutFailedFiles()),
		} {
			if why := reason(
				c,
				"Videos/hdr.mov",
			); !strings.Contains(why, cause) ||
				strings.Contains(why, "copy it again") {
				t.Errorf("left out because %q, want %q", why, cause)
			}
		}
	}
}
