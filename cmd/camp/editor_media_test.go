package main

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"camp/internal/browsertest"
	"camp/internal/media/library"
	"camp/internal/media/library/librarytest"
)

func wantUploaded(t *testing.T, page browsertest.Page) string {
	t.Helper()
	file := page.Find("[data-uploaded]").AttrOr("data-uploaded", "")
	if file == "" {
		t.Fatalf("the upload is answered with %d: %s", page.Status, page.Text())
	}
	return file
}

func readMediaFixture(t *testing.T, path string) []byte {
	data, err := os.ReadFile("../../internal/media/" + path)
	noError(t, err)
	return data
}

func TestUploadsAreStoredWithoutLocationAndReplaceNothing(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	before, photo := readFiles(t, o.folder.mediaDir), librarytest.JPEG(t, 120, 80)
	first := o.upload("TRSDC-01.JPG", photo, "caption", "Thali: <hot> & fresh", "album", "Food")
	files := []string{
		wantUploaded(t, first),
		wantUploaded(t, o.upload("Booking desk.jpg", photo, "album", "food")),
		wantUploaded(t, o.upload("IMG_0001.HEIC", readMediaFixture(t, "photo/testdata/card.heic"), "place", "pages")),
		wantUploaded(t, o.upload("Tariff 2027.pdf", []byte("%PDF-1.4\n%%EOF\n"))),
	}
	if want := []string{
		"gallery-images/TRSDC-01-2.jpg",
		"gallery-images/Booking-desk.jpg",
		"images/IMG_0001.jpg",
		"documents/Tariff-2027.pdf",
	}; !slices.Equal(
		files,
		want,
	) {
		t.Errorf("they are called %v", files)
	}
	now := readFiles(t, o.folder.mediaDir)
	for _, file := range files {
		wantNotContains(t, now[file], librarytest.Secret, "Exif")
		before[file] = now[file]
	}
	wantFiles(t, o.folder.mediaDir, before)
	o.server.download(t, first.Texts("img @src")[0])
	o.server.download(t, "/"+files[3])
	album := o.Get("/gallery?album=food")
	if wantContains(t, album.HTML, "Thali: &lt;hot&gt; &amp; fresh"); album.Find("[data-part=photo]").Length() != 2 {
		t.Errorf("the album has %v", album.Texts("[data-part=photo] @href"))
	}

	for name, why := range map[string]string{"notes.docx": "JPEG", "empty.jpg": "picture", "tariff.pdf": "PDF", "clip.mov": "clip"} {
		if page := o.upload(
			name,
			[]byte("not what its name says"),
		); page.Status != http.StatusUnprocessableEntity ||
			!strings.Contains(page.Text(), why) {
			t.Errorf("%s: %d %s", name, page.Status, page.Text())
		}
	}
	wantContains(
		t,
		o.upload("large.pdf", append([]byte("%PDF-1.4\n"), make([]byte, library.MaxDocument)...)).Text(),
		"larger than 20 MB",
	)
	wantFiles(t, o.folder.mediaDir, before)
}

// Safari may convert a picture whose type is not named to HEIC, if that is the first type that is.
func TestUploadBoxesNameTheTypesThatSafariMustNotConvert(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	for _, path := range []string{"/edit/photos", "/edit/choices?kind=picture"} {
		accept := o.Get(path).Find("input[type=file]").AttrOr("accept", "")
		if !strings.HasPrefix(accept, "image/jpeg,image/png,image/webp,") {
			t.Errorf("%s accepts %q", path, accept)
		}
		wantContains(t, accept, ".heic")
	}
}

func TestAPhonesClipIsStoredWithoutLocation(t *testing.T) {
	t.Parallel()
	o := newOwner(t, "PATH="+filepath.Dir(librarytest.FFmpeg(t)))
	for _, name := range []string{"location.mov", "location.mp4", "apple-keys.mov"} {
		clip := readMediaFixture(t, "video/testdata/"+name)
		file := wantUploaded(t, o.upload(name, clip))
		place := regexp.MustCompile(`[+-]\d\d\.\d{4}[+-]\d{3}\.\d{4}|loci`)
		if stored := readFiles(t, o.folder.mediaDir)[file]; !place.Match(clip) || stored == "" || place.MatchString(stored) {
			t.Errorf("%s had %q, and %s has %q", name, place.Find(clip), file, place.FindString(stored))
		}
	}
}

func TestAPictureThatIsRenamedOrDeletedIsMendedOrNamedAndComesBack(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	before := readFiles(t, o.folder.dir)
	press := func(file string, typed ...string) browsertest.Page {
		return o.Press(o.Get("/edit/media?file="+file), "form:has(#name)", typed...)
	}
	wantContains(t, problemsOn(press("images/tent-premium.jpg", "do", "delete")), "Tents", "is used here")
	wantContains(t, problemsOn(press("images/tent-premium.jpg", "do", "rename", "name", "Story")), "already")
	wantFiles(t, o.folder.dir, before)

	o.wantSaved(press("images/tent-premium.jpg", "do", "rename", "name", "Royal tent"))
	o.wantSaved(press("gallery-images/TRSDC-06.jpg", "do", "delete"))
	wantNotContains(t, o.folder.readSiteFile(), "tent-premium.jpg", "TRSDC-06.jpg")
	wantContains(t, o.folder.readSiteFile(), "image: images/Royal-tent.jpg")
	for _, source := range o.Get("/tent-facilities").Texts("main img @src") {
		o.server.download(t, source)
	}
	o.wantSaved(o.undo(0))
	o.wantSaved(o.undo(2))
	wantFiles(t, o.folder.dir, before)
}
