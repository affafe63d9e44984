package library_test

import (
	"bytes"
	"image"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"camp/internal/media/library"
	"camp/internal/media/library/librarytest"
	"camp/internal/media/photo"
)

func TestOnlyListedVariantsExist(t *testing.T) {
	lib := librarytest.Open(t, optionsWithOnePhoto(t))
	picture := lib.Catalog().Gallery[0]
	if got := picture.Widths(photo.Whole); !slices.Equal(got, []int{192, 300}) {
		t.Errorf("widths = %v, want [192 300]", got)
	}
	unlisted := []string{
		"96.jpg", "193.jpg", "400.jpg", "192.png", "share-1200.avif", "icon-49.png", "portrait-left-400.jpg",
	}
	for _, name := range unlisted {
		variant, _ := photo.ParseVariant(name)
		_, err := readVariant(t, lib, picture, variant)
		wantNotFound(t, name, err)
	}
	for _, crop := range photo.Crops() {
		for _, width := range picture.Widths(crop) {
			variant := photo.Variant{Crop: crop, Width: width, Format: photo.JPEG}
			if crop == photo.Icon {
				variant.Format = photo.PNG
			}
			data := must(readVariant(t, lib, picture, variant))
			config, _, err := image.DecodeConfig(bytes.NewReader(data))
			if err != nil {
				t.Errorf("%s cannot be decoded: %v", variant, err)
			}
			want := image.Pt(picture.Size(crop, width))
			if got := image.Pt(config.Width, config.Height); got != want {
				t.Errorf("size of %s = %v, want %v", variant, got, want)
			}
			if bytes.Contains(data, []byte(librarytest.Secret)) {
				t.Errorf("%s holds the location", variant)
			}
		}
	}
}

func TestSimultaneousRequestsShareOneConversionAndLaterOnesNeedNone(t *testing.T) {
	options := optionsWithOnePhoto(t)
	readNote := wrapConverter(t, &options, `echo $$ >>"$0/started"; tee "$0/requests" | "$@"`)
	lib := librarytest.Open(t, options)
	picture := lib.Catalog().Gallery[0]
	var wg sync.WaitGroup
	for range 20 {
		wg.Go(func() {
			data, err := readVariant(t, lib, picture, picture.Full())
			if err != nil {
				t.Errorf("a request failed: %v", err)
			}
			if len(data) == 0 {
				t.Error("a request got no bytes")
			}
		})
	}
	wg.Wait()
	must(readVariant(t, librarytest.Open(t, options), picture, picture.Full()))

	countRequests := func() int {
		const jpegFormat = "\x03jpg" // This is how gob encodes photo.JPEG in a request.
		return strings.Count(strings.Join(readNote("requests"), ""), jpegFormat)
	}
	eventually(t, "tee writes its copy", func() bool { return countRequests() > 0 })
	if got := len(readNote("started")); got != 1 {
		t.Errorf("converters started = %d, want 1", got)
	}
	if got := countRequests(); got != 1 {
		t.Errorf("requests to the converter = %d, want 1", got)
	}
}

func TestARequestSucceedsAlthoughTheConverterIsKilledOnce(t *testing.T) {
	options := optionsWithOnePhoto(t)
	// The first converter takes the work and never answers. The second is the real one.
	const script = `[ -e "$0/busy" ] && exec "$@"; head -c 1 >/dev/null; echo $$ >"$0/busy"; exec sleep 600`
	readNote := wrapConverter(t, &options, script)
	lib := librarytest.Open(t, options)
	picture := lib.Catalog().Gallery[0]
	result := make(chan error, 1)
	go func() {
		_, err := readVariant(t, lib, picture, picture.Full())
		result <- err
	}()

	eventually(t, "the converter is busy", func() bool { return len(readNote("busy")) > 0 })
	pid := must(strconv.Atoi(readNote("busy")[0]))
	mustSucceed(syscall.Kill(pid, syscall.SIGKILL))
	if err := <-result; err != nil {
		t.Errorf("the request failed: %v", err)
	}
	wantGalleryLength(t, must(lib.Scan()), 1)
	wantCachedFiles(t, options, "300.jpg")
}

func TestAFileThatKillsTheConverterIsSkippedUntilItChanges(t *testing.T) {
	options := optionsWithOnePhoto(t)
	// The first two converters die at once. Later ones are the real one.
	const script = `echo $$ >>"$0/started"; [ $(wc -l <"$0/started") -gt 2 ] && exec "$@"; kill -9 $$`
	readNote := wrapConverter(t, &options, script)
	lib := librarytest.Open(t, options)
	picture := lib.Catalog().Gallery[0]
	for range 3 {
		_, err := readVariant(t, lib, picture, picture.Full())
		wantNotFound(t, "the photo that kills the converter", err)
	}
	catalog := must(lib.Scan())
	if got := len(readNote("started")); got != 2 {
		t.Errorf("converters started = %d, want 2", got)
	}
	wantGalleryLength(t, catalog, 0)
	wantSkipped(t, catalog, picture.Path, "memory")

	// A report shows the failure, but a restarted server tries the photo again.
	reporter := librarytest.Open(t, options)
	restarted := librarytest.Open(t, options)
	wantSkipped(t, must(reporter.WithoutFailedFiles()), picture.Path, "memory")
	must(readVariant(t, restarted, picture, picture.Full()))
	laterReport := must(librarytest.Open(t, options).WithoutFailedFiles())
	if len(laterReport.Skipped) != 0 {
		t.Errorf("skipped files in a report after the conversion = %v, want none", laterReport.Skipped)
	}

	librarytest.Write(t, options.Dir, picture.Path, librarytest.JPEG(t, 100, 100))
	replacement := must(lib.Scan()).Gallery[0]
	must(readVariant(t, lib, replacement, replacement.Full()))
}

func TestADamagedPhotoStaysOutOfTheGalleryAfterARestart(t *testing.T) {
	intact := librarytest.JPEG(t, 300, 200)
	endMarker := intact[len(intact)-2:]
	lib, options := openLibrary(t, files{
		"gallery-images/bad.jpg":  slices.Concat(intact[:len(intact)-300], endMarker),
		"gallery-images/good.jpg": intact,
	})
	bad := lib.Catalog().Gallery[0]
	good := lib.Catalog().Gallery[1]
	_, err := readVariant(t, lib, bad, bad.Full())
	wantNotFound(t, "the damaged photo", err)
	wantCachedFiles(t, options, "damaged.txt")
	must(readVariant(t, lib, good, good.Full()))

	rescanned := must(lib.Scan())
	restarted := librarytest.Open(t, options).Catalog()
	for _, catalog := range []*library.Catalog{rescanned, restarted} {
		wantGalleryLength(t, catalog, 1)
		wantSkipped(t, catalog, bad.Path, "damaged")
	}
}

func TestTheConverterEndsWhenIdleAndComesBack(t *testing.T) {
	options := optionsWithOnePhoto(t)
	readNote := wrapConverter(t, &options, `echo $$ >>"$0/started"; exec "$@"`)
	lib := librarytest.Open(t, options)
	lib.SetIdleTimeout(time.Millisecond)
	picture := lib.Catalog().Gallery[0]
	must(readVariant(t, lib, picture, picture.Full()))
	pid := must(strconv.Atoi(readNote("started")[0]))
	// Signal 0 only checks that the process exists.
	eventually(t, "the converter ends", func() bool { return syscall.Kill(pid, 0) != nil })
	must(readVariant(t, lib, picture, photo.Variant{Width: 192, Format: photo.JPEG}))
}

func TestWhatPhonesNeedIsPreparedFirst(t *testing.T) {
	lib, _ := openLibrary(t, files{
		"images/hero.jpg":      librarytest.JPEG(t, 1200, 8),
		"gallery-images/a.jpg": librarytest.JPEG(t, 300, 8),
	})
	hero, _ := lib.Catalog().Photo("images/hero.jpg")
	var onPages []library.WantedVariant
	for _, name := range []string{"800.jpg", "1200.avif", "800.avif"} {
		variant, _ := photo.ParseVariant(name)
		onPages = append(onPages, library.WantedVariant{Photo: hero, Variant: variant})
	}
	lib.Prioritise(onPages)
	var got []string
	for _, planned := range lib.Plan() {
		got = append(got, planned.Photo.Name+" "+planned.Variant.String())
	}
	want := []string{"hero.jpg 800.avif", "hero.jpg 1200.avif", "hero.jpg 800.jpg", "a.jpg 300.avif", "a.jpg 192.avif"}
	if !slices.Equal(got, want) {
		t.Errorf("plan = %q, want %q", got, want)
	}
}
