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

// wrapFFmpeg makes the library run a shell script before each run of the real ffmpeg.
func wrapFFmpeg(t *testing.T, options *library.Options, script string) (countRuns func() int) {
	options.FFmpeg = filepath.Join(t.TempDir(), "ffmpeg")
	lines := []string{
		"#!/bin/sh",
		`echo >>"$0.runs"`, // Each run adds one byte to this file.
		script,
		"exec '" + librarytest.FFmpeg(t) + `' "$@"`,
	}
	mustSucceed(os.WriteFile(options.FFmpeg, []byte(strings.Join(lines, "\n")+"\n"), 0o755))
	runsFile := options.FFmpeg + ".runs"
	return func() int { return len(must(os.ReadFile(runsFile))) }
}

// optionsWithWidePhoto returns the options for a gallery of one photo, which is wider than a phone's screen.
func optionsWithWidePhoto(t *testing.T) library.Options {
	return optionsWith(t, files{"gallery-images/a.jpg": librarytest.JPEG(t, 1000, 200)})
}

// readAVIF returns the gallery's first photo as AVIF.
func readAVIF(t *testing.T, lib *library.Library, width int) []byte {
	return must(readVariant(t, lib, lib.Catalog().Gallery[0], photo.Variant{Width: width, Format: photo.AVIF}))
}

func wantDecodedWidth(t *testing.T, data []byte, want int) {
	t.Helper()
	img, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatalf("the %d bytes cannot be decoded: %v", len(data), err)
	}
	if got := img.Bounds().Dx(); got != want {
		t.Errorf("width = %d, want %d", got, want)
	}
}

func TestSmallVariantsShareOneRunOfFFmpeg(t *testing.T) {
	options := optionsWithOnePhoto(t)
	countRuns := wrapFFmpeg(t, &options, "")
	must(librarytest.Open(t, options).PreparePhotos(t.Context(), noProgress))
	if got := countRuns(); got != 1 {
		t.Errorf("runs of ffmpeg = %d, want 1", got)
	}
	wantCachedFiles(t, options, "192.avif", "192.jpg", "300.avif", "300.jpg")
}

func TestAVIFIsStillServedIfFFmpegLacksItsEncoder(t *testing.T) {
	options := optionsWithOnePhoto(t)
	wrapFFmpeg(t, &options, `echo "Unknown encoder 'libaom-av1'" >&2; exit 1`)
	data := readAVIF(t, librarytest.Open(t, options), 300)
	if !bytes.Contains(data, []byte("ftypavif")) {
		t.Errorf("served file = %q, want AVIF", data)
	}
}

func TestOnlyWidthsForLargeScreensTakeTheFastestSpeed(t *testing.T) {
	options := optionsWithWidePhoto(t)
	wrapFFmpeg(t, &options, `echo "$*" >"$0.arguments"`)
	lib := librarytest.Open(t, options)
	for width, want := range map[int]bool{192: false, 800: false, 1000: true} {
		readAVIF(t, lib, width)
		arguments := string(must(os.ReadFile(options.FFmpeg + ".arguments")))
		if got := strings.Contains(arguments, "-aom-params cpu-used=9"); got != want {
			t.Errorf("fastest speed at %d px = %t, want %t; ffmpeg's arguments: %s", width, got, want, arguments)
		}
	}
}

func TestAVIFIsStillServedIfLibaomRefusesTheFastestSpeed(t *testing.T) {
	options := optionsWithWidePhoto(t)
	wrapFFmpeg(t, &options, `case "$*" in *cpu-used=9*) echo "cpu-used: Invalid parameter" >&2; exit 1;; esac`)
	data := readAVIF(t, librarytest.Open(t, options), 1000)
	wantDecodedWidth(t, data, 1000)
}

func TestAFileThatFFmpegCouldNotFinishIsNeverServed(t *testing.T) {
	options := optionsWithOnePhoto(t)
	// A limit on the size of files acts like a full disk, and needs no privileges.
	wrapFFmpeg(t, &options, `trap '' XFSZ; ulimit -f 0`)
	data := readAVIF(t, librarytest.Open(t, options), 300)
	wantDecodedWidth(t, data, 300)
}

func TestAWidthThatKillsTheEncoderIsDroppedAlone(t *testing.T) {
	options := optionsWithOnePhoto(t)
	countRuns := wrapFFmpeg(t, &options, `case "$*" in *300.avif*) kill -9 $$;; esac`)
	lib := librarytest.Open(t, options)
	catalog := must(lib.PreparePhotos(t.Context(), noProgress))
	wantGalleryLength(t, catalog, 1)
	wantCachedFiles(t, options, "192.avif", "192.jpg", "300.jpg")
	picture := catalog.Gallery[0]
	if got := picture.OfferedWidths(photo.Whole, photo.AVIF); !slices.Equal(got, []int{192}) {
		t.Errorf("offered AVIF widths = %v, want [192]", got)
	}
	if got := picture.OfferedWidths(photo.Whole, photo.JPEG); !slices.Equal(got, []int{192, 300}) {
		t.Errorf("offered JPEG widths = %v, want [192 300]", got)
	}

	runsBefore := countRuns()
	_, err := readVariant(t, lib, picture, photo.Variant{Width: 300, Format: photo.AVIF})
	unavailable, _ := errors.AsType[library.VariantUnavailableError](err)
	if unavailable.Instead != picture.Full() {
		t.Errorf("error for the dropped variant = %v, want it to name %s", err, picture.Full())
	}
	if got := countRuns() - runsBefore; got != 0 {
		t.Errorf("further runs of ffmpeg for the dropped variant = %d, want 0", got)
	}
}

func TestAClipThatFailsIsSkippedWithTheTrueCause(t *testing.T) {
	const path = "Videos/hdr.mov"
	scriptByCause := map[string]string{
		"built without zscale": `case "$*" in *zscale*)
			echo "[AVFilterGraph @ 0x1] No such filter: 'zscale'" >&2; exit 1;;
		esac`,
		"more memory": `kill -9 $$`,
	}
	for cause, script := range scriptByCause {
		options := optionsWith(t, files{path: clipFixture("iphone.mov")})
		wrapFFmpeg(t, &options, script)
		prepared := must(librarytest.Open(t, options).PrepareClips(t.Context(), noProgress))
		report := must(librarytest.Open(t, options).WithoutFailedFiles())
		for _, catalog := range []*library.Catalog{prepared, report} {
			wantSkipped(t, catalog, path, cause)
			if reason := skipReason(catalog, path); strings.Contains(reason, "copy it again") {
				t.Errorf("reason = %q, want no advice to copy the clip again", reason)
			}
		}
	}
}
