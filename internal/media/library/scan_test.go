package library_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"

	"camp/internal/media/library"
	"camp/internal/media/library/librarytest"
	"camp/internal/media/photo"
)

func TestTheSampleIsCompleteWithoutFFmpeg(t *testing.T) {
	o := librarytest.Options(t, "")
	c := librarytest.Open(t, o).Catalog()
	if len(c.Gallery) != 12 || len(c.Videos) != 8 || len(c.Skipped) != 0 {
		t.Fatalf("%d photos, %d clips, left out: %v", len(c.Gallery), len(c.Videos), c.Skipped)
	}
	for _, v := range c.Videos {
		if v.Poster.ID == "" {
			t.Errorf("%s has no poster", v.Path)
		}
	}
	if logo, _ := c.Photo("images/logo.png"); logo.Fallback() != photo.PNG || logo.Widths(photo.Whole)[0] != 96 {
		t.Errorf("the logo is %+v", logo)
	}
	if written := must(os.ReadDir(o.CacheDir)); len(written) > 0 {
		t.Errorf("scanning wrote %v", written)
	}
}

func TestNamesSortNaturallyAndAreFoundHoweverTheyAreTyped(t *testing.T) {
	want := []string{
		"#1 100%.JPEG",
		"cafe\u0301.jpg",
		"IMG_9.jpg",
		"img_010.JPG",
		"IMG_100.jpg",
		"tent.jpg",
		"Tent (1).jpg",
		"tent 2.jpg",
		"tent 10.jpg",
		"ऊँट.jpg",
	}
	content := files{}
	for _, name := range want {
		content["Gallery-Images/"+name] = librarytest.JPEG(t, 8, 8)
	}
	lib, _ := open(t, content)
	var got []string
	for _, p := range lib.Catalog().Gallery {
		got = append(got, p.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if p, _ := lib.Catalog().Photo("/gallery-images/CAF\u00c9.jpg"); p.Name != want[1] {
		t.Errorf("found %q", p.Name)
	}
}

func TestEachFileLeftOutIsReportedWithItsCure(t *testing.T) {
	good := librarytest.JPEG(t, 64, 64)
	cases := map[string]struct {
		data []byte
		cure string
	}{
		"gallery-images/half.jpg":     {good[:len(good)-20], "copy it again"},
		"gallery-images/empty.jpg":    {nil, "copy it again"},
		"gallery-images/raw.CR2":      {good, "save a photo as JPEG"},
		"gallery-images/IMG_1.MOV":    {clipFixture("ready.mov"), "move it into Videos/"},
		"images/logo.svg":             {[]byte("<svg/>"), "save it as PNG"},
		"loose.jpg":                   {good, "move it into gallery-images/"},
		"Videos/alone.jpg":            {good, "poster"},
		"Videos/iphone.MOV":           {clipFixture("iphone.mov"), "install ffmpeg"},
		"Videos/location.mp4":         {clipFixture("location.mp4"), "install ffmpeg"},
		"Videos/half.mov":             {clipFixture("ready.mov")[:2000], "copy it again"},
		"gallery-images/Our-LOGO.png": {good, "rename"},
	}
	content := files{
		"gallery-images/good.jpg":     good,
		"images/booking-logo.jpg":     good,
		"gallery-images/diwali/a.jpg": good,
	}
	for _, litter := range []string{
		".DS_Store", "gallery-images/._good.jpg", "gallery-images/Thumbs.db", "Videos/.DS_Store",
		"gallery-images/good.jpg.json", "gallery-images/good.AAE", "gallery-images/good.xmp", "metadata.json",
	} {
		content[litter] = []byte("litter")
	}
	cures := map[string]string{
		"gallery-images/diwali": "move the files up",
		"images/out.jpg":        "not a link",
		"images/pipe.jpg":       "not an ordinary file",
	}
	for path, c := range cases {
		content[path], cures[path] = c.data, c.cure
	}
	for _, brand := range []string{"Agoda", "booking", "EXPEDIA", "MakeMyTrip", "tripadvisor", "yatra"} {
		path := "gallery-images/on-" + brand + ".jpg"
		content[path], cures[path] = good, "rename"
	}
	lib, o := open(t, content)
	outside := librarytest.Folder(t, files{"private.jpg": good})
	must(0, os.Symlink(filepath.Join(outside, "private.jpg"), filepath.Join(o.Dir, "images/out.jpg")))
	must(0, os.Symlink("../gallery-images/good.jpg", filepath.Join(o.Dir, "images/in.jpg")))
	must(0, syscall.Mkfifo(filepath.Join(o.Dir, "images/pipe.jpg"), 0o644))

	c := must(lib.Scan())
	for path, cure := range cures {
		if _, served := c.Photo(path); served || !strings.Contains(reason(c, path), cure) {
			t.Errorf("%s: served %t, reason %q, want %q", path, served, reason(c, path), cure)
		}
	}
	if len(c.Skipped) != len(cures) || len(c.Gallery) != 1 || len(c.Videos) != 0 {
		t.Errorf("gallery %v, clips %v, left out %v", c.Gallery, c.Videos, c.Skipped)
	}
	for _, path := range []string{"images/booking-logo.jpg", "images/in.jpg"} {
		if _, ok := c.Photo(path); !ok {
			t.Errorf("%s is missing", path)
		}
	}
}

func TestScanFollowsTheFolder(t *testing.T) {
	photoA, photoB := librarytest.JPEG(t, 64, 48), librarytest.JPEG(t, 300, 200)
	lib, o := open(t, files{"gallery-images/a.jpg": photoA, "gallery-images/b.jpg": photoB[:900], "notes.txt": nil})
	first := lib.Catalog()
	if must(lib.Scan()) != first {
		t.Error("an unchanged folder gave a new catalog")
	}

	librarytest.Write(t, o.Dir, "gallery-images/b.jpg", photoB)
	if c := must(lib.Scan()); len(first.Gallery) != 1 || len(c.Gallery) != 2 || c.Gallery[0] != first.Gallery[0] {
		t.Errorf("when the copy finished, %v became %v", first.Gallery, c.Gallery)
	}

	librarytest.Write(t, o.Dir, "gallery-images/a.jpg", photoB)
	if _, err := fetch(
		t,
		lib,
		first.Gallery[0],
		first.Gallery[0].Full(),
	); !errors.Is(err, library.ErrNotFound) ||
		len(cached(o)) > 0 {
		t.Errorf("the new file under the old ID: %v, cached %v", err, cached(o))
	}
	if now := must(lib.Scan()).Gallery[0]; now.ID == first.Gallery[0].ID || now.Width != 300 {
		t.Errorf("the replaced photo is %+v", now)
	}

	must(0, os.RemoveAll(o.Dir))
	if _, err := lib.Scan(); err == nil || len(lib.Catalog().Gallery) != 2 {
		t.Errorf("without the folder: %v, %v", err, lib.Catalog().Gallery)
	}
	librarytest.Write(t, o.Dir, "gallery-images/c.jpg", photoA)
	if c := must(lib.Scan()); len(c.Gallery) != 1 || c.Gallery[0].Name != "c.jpg" {
		t.Errorf("the replaced folder has %v", c.Gallery)
	}
}

func TestAJPEGWithoutAnEndIsShownOnceItIsWhole(t *testing.T) {
	picture := librarytest.JPEG(t, 300, 200)
	lib, o := open(t, files{"gallery-images/a.jpg": picture[:len(picture)-200]})
	if c := lib.Catalog(); len(c.Gallery) != 0 || !strings.Contains(reason(c, "gallery-images/a.jpg"), "incomplete") {
		t.Errorf("half copied: gallery %v, left out %v", c.Gallery, c.Skipped)
	}
	librarytest.Write(t, o.Dir, "gallery-images/a.jpg", picture[:len(picture)-2])
	must(lib.Scan()) // which sees it change
	c := must(lib.Scan())
	if len(c.Gallery) != 1 {
		t.Fatalf("whole: left out %v", c.Skipped)
	}
	must(fetch(t, lib, c.Gallery[0], c.Gallery[0].Full()))

	o.Converter = nil
	if c := librarytest.Open(t, o).Catalog(); len(c.Gallery) != 1 {
		t.Errorf("a restart decodes it again: left out %v", c.Skipped)
	}
}

func TestACaptionOverrulesTheNameFilter(t *testing.T) {
	picture := librarytest.JPEG(t, 8, 8)
	lib, _ := open(t, files{"gallery-images/jain-yatra.jpg": picture, "gallery-images/yatra-logo.jpg": picture})
	c := must(lib.ScanWith(func(path string) bool { return path == "gallery-images/jain-yatra.jpg" }))
	if len(c.Gallery) != 1 || c.Gallery[0].Name != "jain-yatra.jpg" ||
		!strings.Contains(reason(c, "gallery-images/yatra-logo.jpg"), "caption") {
		t.Fatalf("gallery %v, left out %v", c.Gallery, c.Skipped)
	}
	must(fetch(t, lib, c.Gallery[0], c.Gallery[0].Full()))
	if must(lib.Scan()) != c {
		t.Error("the next scan forgot the caption")
	}
}

func TestTheMediaFolderMayBeALink(t *testing.T) {
	o := onePhoto(t)
	link := filepath.Join(t.TempDir(), "media")
	must(0, os.Symlink(o.Dir, link))
	o.Dir = link + "/"
	if c := librarytest.Open(t, o).Catalog(); len(c.Gallery) != 1 {
		t.Errorf("through the link: %v", c.Gallery)
	}
}

func TestAMissingFolderIsNamed(t *testing.T) {
	if _, err := library.Open(
		librarytest.Options(t, "no/such/folder"),
	); err == nil ||
		!strings.Contains(err.Error(), "no/such/folder") {
		t.Errorf("got %v", err)
	}
}

// panickyFS panics when a file named bad is read, as a parser might over its content.
type panickyFS struct{ fs.FS }

type panickyFile struct{ fs.File }

func (panickyFile) ReadAt([]byte, int64) (int, error) { panic("index out of range") }

func (p panickyFS) Open(name string) (fs.File, error) {
	f, err := p.FS.Open(name)
	if strings.Contains(name, "/bad.") {
		return panickyFile{f}, err
	}
	return f, err
}

func TestAPanicOverOneFileMarksItAsDamaged(t *testing.T) {
	picture := &fstest.MapFile{Data: librarytest.JPEG(t, 8, 8)}
	o := librarytest.Options(t, "")
	o.Sample = panickyFS{
		fstest.MapFS{"gallery-images/good.jpg": picture, "gallery-images/bad.jpg": picture, "Videos/bad.mov": picture},
	}
	c := librarytest.Open(t, o).Catalog()
	for _, path := range []string{"gallery-images/bad.jpg", "Videos/bad.mov"} {
		if !strings.Contains(reason(c, path), "damaged (index out of range)") {
			t.Errorf("%s is left out because %q", path, reason(c, path))
		}
	}
	if len(c.Gallery) != 1 {
		t.Errorf("the gallery is %v", c.Gallery)
	}
}
