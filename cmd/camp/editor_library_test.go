package main

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"camp/internal/browsertest"
	"camp/internal/media/library/librarytest"
)

// pressWithTicked ticks files on the screen "Photos and clips", and sends that form.
func (o *owner) pressWithTicked(files []string, typed ...string) browsertest.Page {
	page := o.Get("/edit/photos")
	for _, file := range files {
		requireEqual(o.t, "boxes for "+file, page.Find("[name=chosen][value='"+file+"']").Length(), 1)
	}
	values := page.FormValues("#library", typed...)
	values["chosen"] = files
	return o.Do(http.MethodPost, "/edit/photos", values.Encode())
}

func (o *owner) renameFile(file, name string) browsertest.Page {
	return o.SubmitForm(o.Get("/edit/media?file="+file), "form:has(#name)", "do", "rename", "name", name)
}

func (o *owner) moveInGallery(file string, place int) browsertest.Page {
	return o.SubmitForm(o.Get("/edit/media?file="+file), "[data-places]", "place", strconv.Itoa(place))
}

// galleryNames lists the names of all files in the gallery, in the order in which guests see them.
func (o *owner) galleryNames() []string {
	return o.Get("/gallery?shown=100").Texts("[data-part=photo] @data-file")
}

func TestSeveralFilesAreDeletedTogetherOrNotAtAll(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	before := readFiles(t, o.folder.dir)
	unused := []string{"gallery-images/TRSDC-01.jpg", "gallery-images/TRSDC-02.jpg"}
	withUsed := append([]string{"images/tent-premium.jpg"}, unused...)

	refused := o.pressWithTicked(withUsed, "do", "delete")
	wantContains(t, problemsOn(refused), "Tents", "tent-premium.jpg")
	wantLen(t, "ticks after the refusal", refused.Texts("[name=chosen][checked]"), 3)
	wantContains(t, o.pressWithTicked(nil, "do", "delete").Text(), "Tick some files first.")
	wantFiles(t, o.folder.dir, before)

	saved := o.wantSaved(o.pressWithTicked(unused, "do", "delete"))
	wantNoDiff(t, "lines", saved.Texts(".lines li"), []string{"Removed TRSDC-01.jpg", "Removed TRSDC-02.jpg"})
	wantNotContains(t, o.Get("/gallery").HTML, "TRSDC-01", "TRSDC-02")
	o.wantSaved(o.undo(0))
	wantFiles(t, o.folder.dir, before)
}

func TestSeveralPhotosArePutInAnAlbumTogether(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	pdf := wantUploaded(t, o.upload("menu.pdf", []byte("%PDF-1.4\n")))
	photos := []string{"gallery-images/TRSDC-06.jpg", "gallery-images/TRSDC-01.jpg", "images/hero-1.jpg"}
	wantContains(t, o.pressWithTicked(photos, "do", "album").Text(), "Choose an album")
	wantContains(t, o.pressWithTicked([]string{pdf}, "do", "album", "album", "Food").Text(), "only photos")

	saved := o.wantSaved(o.pressWithTicked(photos[:2], "do", "album", "album", "Food"))
	wantContains(t, saved.Find(".lines").Text(), "Food")
	saved = o.wantSaved(o.pressWithTicked(photos[1:], "do", "album", "album", "food"))
	wantLen(t, "thumbnails of the save", saved.Texts(".lines img"), 1)
	wantNotContains(t, saved.Find(".lines").Text(), "images/")
	wantLen(t, "photos in the album", o.Get("/gallery?album=food").Texts("[data-part=photo] @href"), 3)
	o.wantSaved(o.undo(0))
	wantLen(t, "photos after the undo", o.Get("/gallery?album=food").Texts("[data-part=photo] @href"), 2)
}

func TestAPhotoIsMovedToAnyPlaceInTheGallery(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	want := o.galleryNames()
	move := func(name string, place int) {
		t.Helper()
		saved := o.wantSaved(o.moveInGallery("gallery-images/"+name, place))
		wantLen(t, "lines of the save", saved.Texts(".lines li"), 1)
		want = slices.DeleteFunc(want, func(other string) bool { return other == name })
		want = slices.Insert(want, place-1, name)
		wantNoDiff(t, "gallery after moving "+name, o.galleryNames(), want)
	}
	move("TRSDC-11.jpg", 1)
	o.wantSaved(o.pressWithTicked([]string{"gallery-images/TRSDC-06.jpg"}, "do", "album", "album", "Food"))
	want = o.galleryNames()
	wantNoDiff(t, "first photos with an album", want[:2], []string{"TRSDC-11.jpg", "TRSDC-06.jpg"})
	move("TRSDC-06.jpg", 8)
	move("TRSDC-12.jpg", 10)
	move("TRSDC-10.jpg", len(want))
	wantStatus(t, o.moveInGallery("gallery-images/TRSDC-02.jpg", len(want)+1), http.StatusConflict)

	o.wantSaved(o.renameFile("gallery-images/TRSDC-11.jpg", "zebra"))
	want[0] = "zebra.jpg"
	o.wantSaved(o.pressWithTicked([]string{"gallery-images/TRSDC-06.jpg"}, "do", "delete"))
	want = slices.Delete(want, 7, 8)
	wantNotContains(t, o.folder.readSiteFile(), "gallery-images/TRSDC-06.jpg")
	wantUploaded(t, o.upload("a.jpg", librarytest.JPEG(t, 60, 40)))
	o.save("/edit/site/gallery", "gallery.photos_title", "Our photos")
	wantNoDiff(t, "gallery after other changes", o.galleryNames(), append(want, "a.jpg"))
}

func TestAClipsPosterIsRenamedAndDeletedWithIt(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.folder.addPhoto("Videos/dunes.jpg")
	wantUploaded(t, o.upload("dunes.mov", readMediaFixture(t, "video/testdata/ready.mov")))
	o.server.awaitText(t, "/gallery", "dunes")
	videos := filepath.Join(o.folder.mediaDir, "Videos")
	before := readFiles(t, videos)

	o.wantSaved(o.renameFile("Videos/dunes.mov", "camels"))
	wantEqual(t, "the renamed poster exists", fileExists(filepath.Join(videos, "camels.jpg")), true)
	o.wantSaved(o.pressWithTicked([]string{"Videos/camels.mov"}, "do", "delete"))
	wantEqual(t, "the deleted poster exists", fileExists(filepath.Join(videos, "camels.jpg")), false)
	o.wantSaved(o.undo(0))
	o.wantSaved(o.undo(2))
	wantFiles(t, videos, before)
}

func TestANewNameMayHaveAnExtensionOrOnlyOtherCapitals(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.wantSaved(o.renameFile("images/tent-premium.jpg", "crest.jpg"))
	wantContains(t, o.folder.readSiteFile(), "image: images/crest.jpg")
	before := readFiles(t, o.folder.dir)
	wantContains(t, o.renameFile("images/crest.jpg", "crest.PNG").Text(), "Nothing has changed.")
	if fileExists(filepath.Join(o.folder.mediaDir, "images/Crest.jpg")) {
		t.Skip("this disk ignores capitals")
	}

	o.wantSaved(o.renameFile("images/crest.jpg", "Crest"))
	wantContains(t, o.folder.readSiteFile(), "image: images/Crest.jpg")
	wantEqual(t, "the old file exists", fileExists(filepath.Join(o.folder.mediaDir, "images/crest.jpg")), false)
	o.wantSaved(o.undo(0))
	wantFiles(t, o.folder.dir, before)
}

func TestTextsAndTranslationsFollowARenamedFile(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	wantUploaded(t, o.upload("menu.pdf", []byte("%PDF-1.4\n")))
	const english = "See ![the camp](images/story.jpg) and [the menu](/documents/menu.pdf#page=2)."
	const hindi = "![कैंप](images/story.jpg) और [मेन्यू](/documents/menu.pdf#page=2) देखें।"
	o.save("/edit/page", "title", "Food", "text", english)
	o.wantSaved(
		o.addItem("/edit/site/notices", "notices", "notices.0.text", "Menu", "notices.0.link", "/documents/menu.pdf"),
	)
	translations := o.Get("/edit/translate/hi?q=the+menu%5D")
	o.wantSaved(o.SubmitForm(translations, draftForm, translations.Texts(".translation textarea @name")[0], hindi))
	before := readFiles(t, o.folder.dir)

	o.wantSaved(o.renameFile("images/story.jpg", "camp"))
	o.wantSaved(o.renameFile("documents/menu.pdf", "thali"))
	wantContains(t, o.Get("/food").HTML, "/documents/thali.pdf#page=2")
	wantContains(t, o.Get("/hi/food").HTML, "/documents/thali.pdf#page=2", `alt="कैंप"`)
	o.wantSaved(o.undo(0))
	o.wantSaved(o.undo(2))
	wantFiles(t, o.folder.dir, before)
}

func TestAnUploadIsRecognisedByItsBytes(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	wantNoDiff(t, "names of the stored files", []string{
		wantUploaded(t, o.upload("1000054321", librarytest.JPEG(t, 60, 40))),
		wantUploaded(t, o.upload("card", readMediaFixture(t, "photo/testdata/card.heic"))),
		wantUploaded(t, o.upload("Tariff 1.2", []byte("%PDF-1.4\n"))),
		wantUploaded(t, o.upload("dunes", readMediaFixture(t, "video/testdata/ready.mov"))),
	}, []string{
		"gallery-images/1000054321.jpg",
		"gallery-images/card.jpg",
		"documents/Tariff-1-2.pdf",
		"Videos/dunes.mov",
	})
}

func TestChangingOneWordOfAPageChangesOnlyItsLine(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	const typed = "---\r\ntitle: Food\n---\r\n\nCafe\u0301 at four.  \r\nTea at five. \n\r\nDinner at eight.\nBed.\r\n"
	file := filepath.Join(o.folder.dir, "pages/food.md")
	noError(t, os.WriteFile(file, []byte(typed), 0o644))
	page := o.Get("/edit/page/food")
	text := strings.Replace(page.FormValues(draftForm).Get("text"), "eight", "nine", 1)
	o.wantSaved(o.SubmitForm(page, draftForm, "text", text))
	wantEqual(t, "the page's file", string(readFile(t, file)), strings.Replace(typed, "eight", "nine", 1))
}

func TestSamplesAreMarkedAmongThePhotos(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	wantNotContains(t, o.Get("/edit/photos").HTML, "data-sample", "/edit/samples")
	sample := readFile(t, "../../media/images/story.jpg")
	noError(t, os.WriteFile(filepath.Join(o.folder.mediaDir, "images/story.jpg"), sample, 0o644))
	o.restart()
	page := o.Get("/edit/photos")
	wantNoDiff(t, "marked files", page.Texts("li:has([data-sample]) input @value"), []string{"images/story.jpg"})
	wantContains(t, page.HTML, `href="/edit/samples"`)
}
