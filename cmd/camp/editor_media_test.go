package main

import (
	"net/http"
	"path/filepath"
	"regexp"
	"testing"

	"camp/internal/browsertest"
	"camp/internal/media/library"
	"camp/internal/media/library/librarytest"
)

// wantUploaded requires that an upload was accepted, and returns the name under which the file was stored.
func wantUploaded(t *testing.T, page browsertest.Page) string {
	t.Helper()
	file := page.Find("[data-uploaded]").AttrOr("data-uploaded", "")
	if file == "" {
		t.Fatalf("the upload is answered with %d: %s", page.Status, page.Text())
	}
	return file
}

func readMediaFixture(t *testing.T, path string) []byte {
	return readFile(t, "../../internal/media/"+path)
}

func TestUploadsAreStoredWithoutLocationAndReplaceNothing(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	wantMedia := readFiles(t, o.folder.mediaDir)
	photo := librarytest.JPEG(t, 120, 80)
	first := o.upload("TRSDC-01.JPG", photo, "caption", "Thali: <hot> & fresh", "album", "Food")
	files := []string{
		wantUploaded(t, first),
		wantUploaded(t, o.upload("Booking desk.jpg", photo, "album", "food")),
		wantUploaded(t, o.upload("IMG_0001.HEIC", readMediaFixture(t, "photo/testdata/card.heic"), "place", "pages")),
		wantUploaded(t, o.upload("Tariff 2027.pdf", []byte("%PDF-1.4\n%%EOF\n"))),
	}
	wantNoDiff(t, "names of the stored files", files, []string{
		"gallery-images/TRSDC-01-2.jpg",
		"gallery-images/Booking-desk.jpg",
		"images/IMG_0001.jpg",
		"documents/Tariff-2027.pdf",
	})
	stored := readFiles(t, o.folder.mediaDir)
	for _, file := range files {
		wantNotContains(t, stored[file], librarytest.Secret, "Exif")
		wantMedia[file] = stored[file]
	}
	wantFiles(t, o.folder.mediaDir, wantMedia)
	o.server.download(t, first.Texts("img @src")[0])
	o.server.download(t, "/"+files[3])
	album := o.Get("/gallery?album=food")
	wantContains(t, album.HTML, "Thali: &lt;hot&gt; &amp; fresh")
	wantLen(t, "photos in the album", album.Texts("[data-part=photo] @href"), 2)

	for _, c := range []struct{ name, says string }{
		{"notes.docx", "JPEG"},
		{"empty.jpg", "picture"},
		{"tariff.pdf", "PDF"},
		{"clip.mov", "clip"},
	} {
		page := o.upload(c.name, []byte("not what its name says"))
		wantEqual(t, "status for "+c.name, page.Status, http.StatusUnprocessableEntity)
		wantContains(t, page.Text(), c.says)
	}
	tooLarge := append([]byte("%PDF-1.4\n"), make([]byte, library.MaxDocument)...)
	wantContains(t, o.upload("large.pdf", tooLarge).Text(), "larger than 20 MB")
	wantFiles(t, o.folder.mediaDir, wantMedia)
}

// Safari may convert a picture whose type is not in the accept list to the first type in that list.
// HEIC must therefore not come first.
func TestUploadBoxesNameTheTypesThatSafariMustNotConvert(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	for _, path := range []string{"/edit/photos", "/edit/choices?kind=picture"} {
		accept := o.Get(path).Find("input[type=file]").AttrOr("accept", "")
		wantPrefix(t, "accept list of "+path, accept, "image/jpeg,image/png,image/webp,")
		wantContains(t, accept, ".heic")
	}
}

func TestAPhonesClipIsStoredWithoutLocation(t *testing.T) {
	t.Parallel()
	o := newOwner(t, "PATH="+filepath.Dir(librarytest.FFmpeg(t)))
	for _, name := range []string{"location.mov", "location.mp4", "apple-keys.mov"} {
		clip := readMediaFixture(t, "video/testdata/"+name)
		file := wantUploaded(t, o.upload(name, clip))
		location := regexp.MustCompile(`[+-]\d\d\.\d{4}[+-]\d{3}\.\d{4}|loci`)
		if !location.Match(clip) {
			t.Errorf("the fixture %s has no location to remove", name)
		}
		stored := readFiles(t, o.folder.mediaDir)[file]
		if stored == "" {
			t.Errorf("%s is missing or empty", file)
		}
		wantEqual(t, "location in "+file, location.FindString(stored), "")
	}
}

func TestRenamingOrDeletingAPictureUpdatesOrNamesItsUsesAndCanBeUndone(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	before := readFiles(t, o.folder.dir)
	press := func(file string, typed ...string) browsertest.Page {
		return o.SubmitForm(o.Get("/edit/media?file="+file), "form:has(#name)", typed...)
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
