package library_test

import (
	"bytes"
	"errors"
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

func onePhoto(t *testing.T) library.Options {
	return librarytest.Options(t, librarytest.Folder(t, files{"gallery-images/a.jpg": librarytest.JPEG(t, 300, 200)}))
}

func TestOnlyListedVariantsExist(t *testing.T) {
	lib := librarytest.Open(t, onePhoto(t))
	p := lib.Catalog().Gallery[0]
	if got := p.Widths(photo.Whole); !slices.Equal(got, []int{192, 300}) {
		t.Errorf("widths are %v", got)
	}
	for _, name := range []string{"96.jpg", "193.jpg", "400.jpg", "192.png", "share-1200.avif", "icon-49.png", "portrait-left-400.jpg"} {
		v, _ := photo.ParseVariant(name)
		if _, err := fetch(t, lib, p, v); !errors.Is(err, library.ErrNotFound) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	for _, crop := range photo.Crops() {
		for _, width := range p.Widths(crop) {
			v := photo.Variant{Crop: crop, Width: width, Format: photo.JPEG}
			if crop == photo.Icon {
				v.Format = photo.PNG
			}
			data := must(fetch(t, lib, p, v))
			got, _, err := image.DecodeConfig(bytes.NewReader(data))
			if w, h := p.Size(
				crop,
				width,
			); err != nil || got.Width != w || got.Height != h ||
				bytes.Contains(data, []byte(librarytest.Secret)) {
				t.Errorf("%s: %d×%d, %v; want %d×%d without metadata", v, got.Width, got.Height, err, w, h)
			}
		}
	}
}

func TestSimultaneousRequestsShareOneConversionAndLaterOnesNeedNone(t *testing.T) {
	o := onePhoto(t)
	notes := wrapConverter(t, &o, `echo $$ >>"$0/started"; tee "$0/requests" | "$@"`)
	lib := librarytest.Open(t, o)
	p := lib.Catalog().Gallery[0]
	var wg sync.WaitGroup
	for range 20 {
		wg.Go(func() {
			if data, err := fetch(t, lib, p, p.Full()); err != nil || len(data) == 0 {
				t.Errorf("%d bytes, %v", len(data), err)
			}
		})
	}
	wg.Wait()
	must(fetch(t, librarytest.Open(t, o), p, p.Full()))
	requests := func() int { return strings.Count(strings.Join(notes("requests"), ""), "\x03jpg") }
	eventually(t, "tee writes its copy", func() bool { return requests() > 0 })
	if len(notes("started")) != 1 || requests() != 1 {
		t.Errorf("%d converters got %d requests", len(notes("started")), requests())
	}
}

func TestKillingTheConverterInMidWorkCostsNothing(t *testing.T) {
	o := onePhoto(t)
	// The first converter takes the work and never answers.
	notes := wrapConverter(
		t,
		&o,
		`[ -e "$0/busy" ] && exec "$@"; head -c 1 >/dev/null; echo $$ >"$0/busy"; exec sleep 600`,
	)
	lib := librarytest.Open(t, o)
	p := lib.Catalog().Gallery[0]
	result := make(chan error, 1)
	go func() { _, err := fetch(t, lib, p, p.Full()); result <- err }()

	eventually(t, "the converter is busy", func() bool { return len(notes("busy")) > 0 })
	must(0, syscall.Kill(must(strconv.Atoi(notes("busy")[0])), syscall.SIGKILL))
	if err := <-result; err != nil || len(must(lib.Scan()).Gallery) != 1 ||
		!slices.Equal(cached(o), []string{"300.jpg"}) {
		t.Errorf("%v; left out %v; cached %v", err, lib.Catalog().Skipped, cached(o))
	}
}

func TestAFileThatKillsTheConverterIsSetAsideUntilItChanges(t *testing.T) {
	o := onePhoto(t)
	notes := wrapConverter(t, &o, `echo $$ >>"$0/started"; [ $(wc -l <"$0/started") -gt 2 ] && exec "$@"; kill -9 $$`)
	lib := librarytest.Open(t, o)
	p := lib.Catalog().Gallery[0]
	for range 3 {
		if _, err := fetch(t, lib, p, p.Full()); !errors.Is(err, library.ErrNotFound) {
			t.Fatalf("got %v", err)
		}
	}
	if c := must(
		lib.Scan(),
	); len(notes("started")) != 2 || len(c.Gallery) != 0 ||
		!strings.Contains(reason(c, p.Path), "memory") {
		t.Errorf("%d tries; gallery %v; left out %v", len(notes("started")), c.Gallery, c.Skipped)
	}

	report, restarted := librarytest.Open(t, o), librarytest.Open(t, o)
	if c := must(report.WithoutFailedFiles()); !strings.Contains(reason(c, p.Path), "memory") {
		t.Errorf("a report leaves out %v", c.Skipped)
	}
	must(fetch(t, restarted, p, p.Full()))
	if c := must(librarytest.Open(t, o).WithoutFailedFiles()); len(c.Skipped) != 0 {
		t.Errorf("once it has been converted, a report leaves out %v", c.Skipped)
	}

	librarytest.Write(t, o.Dir, p.Path, librarytest.JPEG(t, 100, 100))
	p = must(lib.Scan()).Gallery[0]
	must(fetch(t, lib, p, p.Full()))
}

func TestAPhotoThatProvesDamagedLeavesTheGalleryForGood(t *testing.T) {
	good := librarytest.JPEG(t, 300, 200)
	lib, o := open(
		t,
		files{
			"gallery-images/bad.jpg":  slices.Concat(good[:len(good)-300], good[len(good)-2:]),
			"gallery-images/good.jpg": good,
		},
	)
	bad, other := lib.Catalog().Gallery[0], lib.Catalog().Gallery[1]
	if _, err := fetch(
		t,
		lib,
		bad,
		bad.Full(),
	); !errors.Is(err, library.ErrNotFound) ||
		!slices.Equal(cached(o), []string{"damaged.txt"}) {
		t.Errorf("got %v; cached %v", err, cached(o))
	}
	must(fetch(t, lib, other, other.Full()))
	for _, c := range []*library.Catalog{must(lib.Scan()), librarytest.Open(t, o).Catalog()} {
		if len(c.Gallery) != 1 || !strings.Contains(reason(c, bad.Path), "damaged") {
			t.Errorf("gallery %v; left out %v", c.Gallery, c.Skipped)
		}
	}
}

func TestTheConverterEndsWhenIdleAndComesBack(t *testing.T) {
	o := onePhoto(t)
	notes := wrapConverter(t, &o, `echo $$ >>"$0/started"; exec "$@"`)
	lib := librarytest.Open(t, o)
	lib.SetIdle(time.Millisecond)
	p := lib.Catalog().Gallery[0]
	must(fetch(t, lib, p, p.Full()))
	eventually(
		t,
		"the converter ends",
		func() bool { return syscall.Kill(must(strconv.Atoi(notes("started")[0])), 0) != nil },
	)
	must(fetch(t, lib, p, photo.Variant{Width: 192, Format: photo.JPEG}))
}

func TestWhatPhonesNeedIsPreparedFirst(t *testing.T) {
	lib, _ := open(
		t,
		files{"images/hero.jpg": librarytest.JPEG(t, 1200, 8), "gallery-images/a.jpg": librarytest.JPEG(t, 300, 8)},
	)
	hero, _ := lib.Catalog().Photo("images/hero.jpg")
	var wants []library.WantedVariant
	for _, name := range []string{"800.jpg", "1200.avif", "800.avif"} {
		v, _ := photo.ParseVariant(name)
		wants = append(wants, library.WantedVariant{Photo: hero, Variant: v})
	}
	lib.Prioritise(wants)
	var got []string
	for _, w := range lib.Plan() {
		got = append(got, w.Photo.Name+" "+w.Variant.String())
	}
	if want := []string{
		"hero.jpg 800.avif",
		"hero.jpg 1200.avif",
		"hero.jpg 800.jpg",
		"a.jpg 300.avif",
		"a.jpg 192.avif",
	}; !slices.Equal(
		got,
		want,
	) {
		t.Errorf("got %q", got)
	}
}
