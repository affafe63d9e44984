package main

import (
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"camp/internal/browsertest"
	"camp/internal/media/library/librarytest"
	"camp/media"
)

const (
	replaceForm = "form[data-replace]"
	samplesForm = "form[data-samples]"
)

// uploadPhotos adds photos to the gallery, and returns their paths.
func (o *owner) uploadPhotos(t *testing.T, count int) []string {
	var files []string
	for i := range count {
		files = append(files, wantUploaded(t, o.upload(fmt.Sprintf("own-%d.jpg", i), librarytest.JPEG(t, 120+i, 80))))
	}
	return files
}

func photoFieldAt(page browsertest.Page, path string) string {
	return page.Find(fmt.Sprintf("[data-place=%q] [type=radio]", path)).AttrOr("name", "")
}

func TestReplaceChangesOnlyTheTickedPlacesInOneSave(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	const old = "gallery-images/TRSDC-05.jpg"
	photo := o.uploadPhotos(t, 1)[0]
	o.save("/edit/site/tents", "tents.0.image", old)
	before := readFiles(t, o.folder.dir)
	uses := strings.Join(o.Get("/edit/media?file="+old).Texts("[data-uses] a"), "\n")
	wantContains(t, uses, "Premium Swiss Tent", "Desert Safari", "In the gallery")
	links := o.Get("/edit/media?file=" + old).Texts("[data-uses] a @href")
	wantNoDiff(t, "links to the uses", links, []string{
		"/edit/site/tents?at=tents.0.image", "/edit/site/features?at=home.features.items.3.image", "/gallery",
	})

	screen := o.Get("/edit/replace?file=" + old)
	unchosen := o.SubmitForm(screen, replaceForm, "caption", "Our jeep")
	wantEqual(t, "status without a photo", unchosen.Status, http.StatusUnprocessableEntity)
	wantEqual(t, "kept caption", unchosen.FormValues(replaceForm).Get("caption"), "Our jeep")
	outside := o.SubmitForm(screen, replaceForm, "photo", "../site.yaml")
	wantContains(t, problemsOn(outside), "not among your photos")

	feature := screen.FormValues(replaceForm)["place"][1]
	o.wantSaved(o.SubmitForm(unchosen, replaceForm, "photo", photo, "place", feature, "gallery", ""))
	site := o.folder.readSiteFile()
	wantContains(t, site, "\n    image: "+old, "\n        image: "+photo, photo+": Our jeep", old+": right")
	wantNotContains(t, site, photo+": right")
	o.wantSaved(o.undo(0))
	wantFiles(t, o.folder.dir, before)
}

func TestReplaceFollowsIntoTextsAndTheGallery(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	const old = "gallery-images/TRSDC-03.jpg"
	wantUploaded(t, o.upload("dinner.jpg", librarytest.JPEG(t, 120, 80)))
	before := readFiles(t, o.folder.dir)
	screen := o.Get("/edit/replace?file=" + old)
	o.wantSaved(o.SubmitForm(screen, replaceForm, "photo", "gallery-images/dinner.jpg", "caption", "Our thali"))

	after := readFiles(t, o.folder.dir)
	wantContains(t, after["pages/plan-your-stay.md"], "![](gallery-images/dinner.jpg)")
	for _, path := range []string{"/", "/gallery", "/plan-your-stay", "/hi/plan-your-stay"} {
		wantContains(t, o.Get(path).HTML, "Our thali")
		wantNotContains(t, o.Get(path).HTML, "curtained canopy", "TRSDC-03")
	}
	o.wantSaved(o.undo(0))
	wantFiles(t, o.folder.dir, before)
}

func TestReplacingAPictureAmongWordsKeepsTheirTranslation(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	const paragraph = "Our well ![A camel](images/story.jpg) is deep."
	page := "---\ntitle: Well\n---\n\n" + paragraph + "\n"
	noError(t, os.WriteFile(filepath.Join(o.folder.dir, "pages/well.md"), []byte(page), 0o644))
	entry := fmt.Sprintf(
		"texts:\n  - original: %q\n    text: %q\n",
		paragraph,
		"कुआँ ![ऊँट](images/story.jpg) गहरा है।",
	)
	noError(t, os.WriteFile(filepath.Join(o.folder.dir, "translations/hi.yaml"), []byte(entry), 0o644))
	o.restart()

	screen := o.Get("/edit/replace?file=images/story.jpg")
	o.wantSaved(o.SubmitForm(screen, replaceForm, "photo", "images/hero-3.jpg", "caption", "The well"))
	hindi := o.Get("/hi/well")
	wantContains(t, hindi.HTML, "गहरा है।", `alt="The well"`)
	wantNotContains(t, hindi.HTML, `alt="ऊँट"`)
}

func TestReplaceKeepsAPlaceThatChangedMeanwhile(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	screen := o.Get("/edit/replace?file=images/tent-premium.jpg")
	o.save("/edit/site/tents", "tents.0.image", "images/story.jpg")
	before := readFiles(t, o.folder.dir)
	refused := o.SubmitForm(screen, replaceForm, "photo", "images/hero-1.jpg")
	wantContains(t, problemsOn(refused), "meanwhile")
	wantFiles(t, o.folder.dir, before)

	o.wantSaved(o.SubmitForm(refused, replaceForm))
	wantContains(t, o.folder.readSiteFile(), "\n    image: images/story.jpg", "- images/hero-1.jpg")
}

// ownerWithSomeSamples has the real sample under a few names. Its other pictures only have the names of samples.
func ownerWithSomeSamples(t *testing.T, samples ...string) *owner {
	o := newOwner(t)
	for _, name := range samples {
		data, err := fs.ReadFile(media.Sample, name)
		noError(t, err)
		noError(t, os.WriteFile(filepath.Join(o.folder.mediaDir, name), data, 0o644))
	}
	o.restart()
	return o
}

func TestRemovingTheSamplesKeepsTheOwnersFilesAndHasOneUndo(t *testing.T) {
	t.Parallel()
	samples := []string{
		"images/logo.png", "images/tent-premium.jpg", "images/tent-deluxe.jpg", "images/hero-3.jpg",
		"gallery-images/TRSDC-03.jpg", "Videos/TRSDC-01.MOV", "Videos/TRSDC-01.jpg",
	}
	o := ownerWithSomeSamples(t, samples...)
	photo := o.uploadPhotos(t, 1)[0]
	before := readFiles(t, o.folder.dir)
	wantMedia := readFiles(t, o.folder.mediaDir)
	maps.DeleteFunc(wantMedia, func(name, _ string) bool { return slices.Contains(samples, name) })

	screen := o.Get("/edit/samples")
	proposed := screen.Texts("[data-place]:has([checked]) @data-place")
	wantNoDiff(t, "places with a proposal", proposed, []string{"home.slides.2.image", "home.features.items.1.image"})
	typed := []string{photoFieldAt(screen, "tents.0.image"), photo, "do", "remove-samples"}
	o.wantSaved(o.SubmitForm(screen, samplesForm, typed...))
	o.wantSaved(o.SubmitForm(screen, samplesForm, typed...)) // The answer may be lost, and the form sent again.

	wantFiles(t, o.folder.mediaDir, wantMedia)
	site := o.folder.readSiteFile()
	wantNotContains(t, site, samples...)
	wantNotContains(t, site, "bright: yes")
	wantContains(t, site, "\n    image: "+photo)
	// The page of a tent with details has the main picture in its banner, and only there.
	wantNotContains(t, site, "\n      - "+photo)
	wantLen(t, "pictures of the tents", o.Get("/tent-facilities").Texts(".tent img"), 2)
	o.wantSaved(o.undo(0))
	wantFiles(t, o.folder.dir, before)
}

func TestPuttingTheSamplePicturesBackReturnsToTheirScreen(t *testing.T) {
	t.Parallel()
	o := ownerWithSomeSamples(t, "images/story.jpg")
	removed := o.wantSaved(o.SubmitForm(o.Get("/edit/samples"), samplesForm, "do", "remove-samples"))
	undone := o.SubmitForm(removed, "[data-saved] form")
	wantEqual(t, "screen after the undo", undone.URL.Path, "/edit/samples")
	wantContains(t, undone.Text(), "Remove the remaining samples")
}

func TestSavingTheMarkedPhotosLeavesTheOtherSamples(t *testing.T) {
	t.Parallel()
	o := ownerWithSomeSamples(t, "images/tent-deluxe.jpg", "images/story.jpg")
	// A sample under another name is still a sample.
	rename := o.Get("/edit/media?file=images/tent-deluxe.jpg")
	o.wantSaved(o.SubmitForm(rename, "form:has(#name)", "do", "rename", "name", "mine"))
	after := o.wantSaved(o.SubmitForm(o.Get("/edit/samples"), samplesForm))
	wantNoDiff(t, "places left", after.Texts("[data-place] @data-place"), []string{"tents.2.image", "tents.2.photos"})
}

func TestTheBuiltInSampleCanBeRemovedWithoutAnyOwnPhoto(t *testing.T) {
	t.Parallel()
	o := serveAndSignIn(t, newInstall(t, "MEDIA_DIR="))
	screen := o.Get("/edit/samples")
	wantContains(t, screen.Text(), "no photos of your own")
	done := o.wantSaved(o.SubmitForm(screen, samplesForm, "do", "remove-samples"))
	wantContains(t, done.Text(), "No sample picture or clip is left.")
	for _, path := range []string{"/", "/about", "/gallery", "/hi/plan-your-stay", "/terms"} {
		page := o.Get(path)
		wantEqual(t, "status of "+path, page.Status, http.StatusOK)
		wantLen(t, "pictures on "+path, page.Texts("img @src"), 0)
	}
}
