package library_test

import (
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
	options := librarytest.Options(t, "")
	catalog := librarytest.Open(t, options).Catalog()
	wantGalleryLength(t, catalog, 12)
	if got := len(catalog.Videos); got != 8 {
		t.Errorf("clips = %d, want 8", got)
	}
	if len(catalog.Skipped) != 0 {
		t.Errorf("skipped files = %v, want none", catalog.Skipped)
	}
	for _, clip := range catalog.Videos {
		if clip.Poster.ID == "" {
			t.Errorf("%s has no poster", clip.Path)
		}
	}
	logo, _ := catalog.Photo("images/logo.png")
	if got := logo.Fallback(); got != photo.PNG {
		t.Errorf("fallback format of the logo = %s, want png", got)
	}
	if got := logo.Widths(photo.Whole)[0]; got != 96 {
		t.Errorf("smallest width of the logo = %d, want 96", got)
	}
	if written := must(os.ReadDir(options.CacheDir)); len(written) > 0 {
		t.Errorf("scanning wrote %v, want nothing", written)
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
	lib, _ := openLibrary(t, content)
	var got []string
	for _, picture := range lib.Catalog().Gallery {
		got = append(got, picture.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("names = %q, want %q", got, want)
	}
	if found, _ := lib.Catalog().Photo("/gallery-images/CAF\u00c9.jpg"); found.Name != want[1] {
		t.Errorf("photo found by another spelling = %q, want %q", found.Name, want[1])
	}
}

func TestEachSkippedFileIsReportedWithAdvice(t *testing.T) {
	good := librarytest.JPEG(t, 64, 64)
	content := files{
		"gallery-images/good.jpg":     good,
		"images/booking-logo.jpg":     good,
		"gallery-images/diwali/a.jpg": good,
	}
	systemFiles := []string{
		".DS_Store", "gallery-images/._good.jpg", "gallery-images/Thumbs.db", "Videos/.DS_Store",
		"gallery-images/good.jpg.json", "gallery-images/good.AAE", "gallery-images/good.xmp", "metadata.json",
	}
	for _, path := range systemFiles {
		content[path] = []byte("ignored")
	}
	adviceByPath := map[string]string{
		"gallery-images/diwali": "move the files up",
		"images/out.jpg":        "not a link",
		"images/pipe.jpg":       "not an ordinary file",
	}
	addSkippedFile := func(path string, data []byte, advice string) {
		content[path] = data
		adviceByPath[path] = advice
	}
	addSkippedFile("gallery-images/half.jpg", good[:len(good)-20], "copy it again")
	addSkippedFile("gallery-images/empty.jpg", nil, "copy it again")
	addSkippedFile("gallery-images/raw.CR2", good, "save a photo as JPEG")
	addSkippedFile("gallery-images/IMG_1.MOV", clipFixture("ready.mov"), "move it into Videos/")
	addSkippedFile("images/logo.svg", []byte("<svg/>"), "save it as PNG")
	addSkippedFile("loose.jpg", good, "move it into gallery-images/")
	addSkippedFile("Videos/alone.jpg", good, "poster")
	addSkippedFile("Videos/iphone.MOV", clipFixture("iphone.mov"), "install ffmpeg")
	addSkippedFile("Videos/location.mp4", clipFixture("location.mp4"), "install ffmpeg")
	addSkippedFile("Videos/half.mov", clipFixture("ready.mov")[:2000], "copy it again")
	addSkippedFile("gallery-images/Our-LOGO.png", good, "rename")
	for _, brand := range []string{"Agoda", "booking", "EXPEDIA", "MakeMyTrip", "tripadvisor", "yatra"} {
		addSkippedFile("gallery-images/on-"+brand+".jpg", good, "rename")
	}
	lib, options := openLibrary(t, content)
	outside := librarytest.Folder(t, files{"private.jpg": good})
	mustSucceed(os.Symlink(filepath.Join(outside, "private.jpg"), filepath.Join(options.Dir, "images/out.jpg")))
	mustSucceed(os.Symlink("../gallery-images/good.jpg", filepath.Join(options.Dir, "images/in.jpg")))
	mustSucceed(syscall.Mkfifo(filepath.Join(options.Dir, "images/pipe.jpg"), 0o644))

	catalog := must(lib.Scan())
	for path, advice := range adviceByPath {
		if _, served := catalog.Photo(path); served {
			t.Errorf("%s is served, want it skipped", path)
		}
		wantSkipped(t, catalog, path, advice)
	}
	if len(catalog.Skipped) != len(adviceByPath) {
		t.Errorf("skipped files = %v, want %d files", catalog.Skipped, len(adviceByPath))
	}
	wantGalleryLength(t, catalog, 1)
	if len(catalog.Videos) != 0 {
		t.Errorf("clips = %v, want none", catalog.Videos)
	}
	for _, path := range []string{"images/booking-logo.jpg", "images/in.jpg"} {
		if _, ok := catalog.Photo(path); !ok {
			t.Errorf("%s is missing from the catalog", path)
		}
	}
}

func TestScanFollowsTheFolder(t *testing.T) {
	small := librarytest.JPEG(t, 64, 48)
	large := librarytest.JPEG(t, 300, 200)
	lib, options := openLibrary(t, files{
		"gallery-images/a.jpg": small,
		"gallery-images/b.jpg": large[:900],
		"notes.txt":            nil,
	})
	first := lib.Catalog()
	if must(lib.Scan()) != first {
		t.Error("an unchanged folder gave a new catalog")
	}

	// The copy of b.jpg finishes. The first catalog must not change.
	librarytest.Write(t, options.Dir, "gallery-images/b.jpg", large)
	second := must(lib.Scan())
	wantGalleryLength(t, first, 1)
	wantGalleryLength(t, second, 2)
	original := first.Gallery[0]
	if second.Gallery[0] != original {
		t.Errorf("the untouched photo = %+v, want %+v", second.Gallery[0], original)
	}

	// a.jpg is replaced.
	librarytest.Write(t, options.Dir, "gallery-images/a.jpg", large)
	_, err := readVariant(t, lib, original, original.Full())
	wantNotFound(t, "the new file under the old ID", err)
	wantCachedFiles(t, options)
	replacement := must(lib.Scan()).Gallery[0]
	if replacement.ID == original.ID {
		t.Errorf("the replaced photo kept the ID %s", original.ID)
	}
	if replacement.Width != 300 {
		t.Errorf("width of the replaced photo = %d, want 300", replacement.Width)
	}

	// The folder disappears, and the last catalog stays.
	mustSucceed(os.RemoveAll(options.Dir))
	if _, err := lib.Scan(); err == nil {
		t.Error("scanning a missing folder did not fail")
	}
	wantGalleryLength(t, lib.Catalog(), 2)

	// A new folder takes its place.
	librarytest.Write(t, options.Dir, "gallery-images/c.jpg", small)
	last := must(lib.Scan())
	wantGalleryLength(t, last, 1)
	if got := last.Gallery[0].Name; got != "c.jpg" {
		t.Errorf("photo in the new folder = %s, want c.jpg", got)
	}
}

func TestAJPEGWithoutAnEndMarkerIsShownOnceItIsComplete(t *testing.T) {
	const path = "gallery-images/a.jpg"
	data := librarytest.JPEG(t, 300, 200)
	halfCopied := data[:len(data)-200]
	withoutEndMarker := data[:len(data)-2]
	lib, options := openLibrary(t, files{path: halfCopied})
	wantGalleryLength(t, lib.Catalog(), 0)
	wantSkipped(t, lib.Catalog(), path, "incomplete")

	librarytest.Write(t, options.Dir, path, withoutEndMarker)
	must(lib.Scan()) // This scan sees the file change, and leaves the check to the next one.
	catalog := must(lib.Scan())
	wantGalleryLength(t, catalog, 1)
	must(readVariant(t, lib, catalog.Gallery[0], catalog.Gallery[0].Full()))

	// After a restart the photo is not decoded again, so it is shown even without a converter.
	options.Converter = nil
	wantGalleryLength(t, librarytest.Open(t, options).Catalog(), 1)
}

func TestACaptionOverrulesTheNameFilter(t *testing.T) {
	data := librarytest.JPEG(t, 8, 8)
	lib, _ := openLibrary(t, files{"gallery-images/jain-yatra.jpg": data, "gallery-images/yatra-logo.jpg": data})
	isCaptioned := func(path string) bool { return path == "gallery-images/jain-yatra.jpg" }
	catalog := must(lib.ScanWith(isCaptioned))
	wantGalleryLength(t, catalog, 1)
	picture := catalog.Gallery[0]
	if picture.Name != "jain-yatra.jpg" {
		t.Errorf("photo in the gallery = %s, want jain-yatra.jpg", picture.Name)
	}
	wantSkipped(t, catalog, "gallery-images/yatra-logo.jpg", "caption")
	must(readVariant(t, lib, picture, picture.Full()))
	if must(lib.Scan()) != catalog {
		t.Error("the next scan forgot the caption")
	}
}

func TestTheMediaFolderMayBeALink(t *testing.T) {
	options := optionsWithOnePhoto(t)
	link := filepath.Join(t.TempDir(), "media")
	mustSucceed(os.Symlink(options.Dir, link))
	options.Dir = link + "/"
	wantGalleryLength(t, librarytest.Open(t, options).Catalog(), 1)
}

func TestTheErrorForAMissingFolderNamesIt(t *testing.T) {
	const dir = "no/such/folder"
	_, err := library.Open(librarytest.Options(t, dir))
	if err == nil || !strings.Contains(err.Error(), dir) {
		t.Errorf("error = %v, want it to name %s", err, dir)
	}
}

// panickyFS panics when a file named bad is read. It stands for a parser that panics on a damaged file.
type panickyFS struct{ fs.FS }

type panickyFile struct{ fs.File }

func (panickyFile) ReadAt([]byte, int64) (int, error) { panic("index out of range") }

func (p panickyFS) Open(name string) (fs.File, error) {
	file, err := p.FS.Open(name)
	if strings.Contains(name, "/bad.") {
		return panickyFile{file}, err
	}
	return file, err
}

func TestAPanicOverOneFileMarksItAsDamaged(t *testing.T) {
	picture := &fstest.MapFile{Data: librarytest.JPEG(t, 8, 8)}
	options := librarytest.Options(t, "")
	options.Sample = panickyFS{fstest.MapFS{
		"gallery-images/good.jpg": picture,
		"gallery-images/bad.jpg":  picture,
		"Videos/bad.mov":          picture,
	}}
	catalog := librarytest.Open(t, options).Catalog()
	wantSkipped(t, catalog, "gallery-images/bad.jpg", "damaged (index out of range)")
	wantSkipped(t, catalog, "Videos/bad.mov", "damaged (index out of range)")
	wantGalleryLength(t, catalog, 1)
}
