package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/google/go-cmp/cmp"

	"camp/content"
	"camp/internal/browsertest"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/editing/edit"
	"camp/internal/text/schema"
	"camp/internal/text/yamltree"
	screens "camp/views/editor"
)

// wantFormForEveryKey checks that some form covers each key of site.yaml at or below the given field.
func wantFormForEveryKey(t *testing.T, path string, field *schema.Field) {
	t.Helper()
	for field.Item != nil {
		field = field.Item
	}
	for _, child := range field.Fields {
		wantFormForEveryKey(t, yamltree.Join(path, child.Key), child)
	}
	coversKey := func(form screens.SiteForm) bool { return form.Form().Covers(path) }
	if field.Fields == nil && !slices.ContainsFunc(screens.SiteForms(), coversKey) {
		t.Errorf("no form has %s", path)
	}
}

func TestEveryKeyHasALabelledFieldAndAnUntouchedFormChangesNothing(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	before := readFiles(t, o.folder.dir)
	wantFormForEveryKey(t, "", schema.Of[content.Site]())

	formPaths := []string{
		"/edit/page/terms",
		"/edit/translate/hi",
		"/edit/file?name=site.yaml",
		"/edit/media?file=images/hero-1.jpg",
	}
	for _, form := range screens.SiteForms() {
		formPaths = append(formPaths, "/edit/site/"+form.Name)
	}
	for _, path := range formPaths {
		page := o.Get(path)
		wantContains(t, strings.Join(o.SubmitForm(page, draftForm).Texts("[data-saved]"), ""), "Nothing has changed")
		// An empty list shows its fields only after an item has been added.
		for _, add := range page.Texts(`[value^="add "] @value`) {
			page = o.SubmitForm(page, draftForm, "do", add)
		}
		wantLabelsAndIcons(t, page)
	}
	otherPaths := []string{
		"/edit",
		"/edit/yours",
		"/edit/yours/prices",
		"/edit/more",
		"/edit/photos",
		"/edit/pages",
		"/edit/devices",
		"/edit/choices?kind=icon",
	}
	for _, path := range otherPaths {
		wantLabelsAndIcons(t, o.Get(path))
	}
	wantFiles(t, o.folder.dir, before)
}

func wantLabelsAndIcons(t *testing.T, page browsertest.Page) {
	t.Helper()
	wantStatus(t, page, http.StatusOK)
	for _, label := range page.Find("label, legend, [value^='add ']").EachIter() {
		text := strings.TrimSpace(label.Text())
		if text == "" || text == "Add" {
			html, _ := goquery.OuterHtml(label)
			t.Errorf("%s has a label that names nothing: %s", page.URL, html)
		}
	}
	wantEqual(t, "unknown icons on "+page.URL.String(), page.Find("svg.icon:empty").Length(), 0)
}

func TestASaveChangesOnlyItsBytesIsLiveAtOnceAndCanBeUndoneAfterALaterOne(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	sample := o.folder.readSiteFile()
	o.save("/edit/site/prices", "tents.0.price", "14,000")
	want := strings.Replace(sample, "price: 12,999 #", "price: 14,000 #", 1)
	wantNoDiff(t, "site.yaml after the save", o.folder.readSiteFile(), want)
	wantContains(t, o.publicText("/hi/rates"), "₹14,000")
	wantContains(t, o.Get("/edit/history").Text(), "Premium Swiss Tent: ₹12,999 → ₹14,000", editorEmail)

	o.save("/edit/site/prices", "tents.2.price", "6,500")
	o.wantSaved(o.undo(1))
	want = strings.Replace(sample, "price: 5,999", "price: 6,500", 1)
	wantNoDiff(t, "site.yaml after undoing the earlier save", o.folder.readSiteFile(), want)
	o.save("/edit/site/prices", "tents.2.price", "7,000")
	wantContains(t, problemsOn(o.undo(2)), "changed again since")
	wantContains(t, o.publicText("/rates"), "₹12,999", "₹7,000")
}

func TestAnErrorIsShownAtItsFieldAndIsNotSaved(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	before := readFiles(t, o.folder.dir)
	for _, c := range []struct{ path, field, typed, says string }{
		{"/edit/site/prices", "tents.1.price", "14000 + GST", "14000 + GST"},
		{"/edit/site/tents", "tents.2.name", "", "Please fill this in"},
		{"/edit/site/tents", "tents.0.image", "images/gone.jpg", "not among your photos"},
		{"/edit/site/phones", "camp.phones.0", "12", `"12"`},
		{"/edit/page/terms", "name", "gallery", "/gallery"},
		{"/edit/site/prices?language=hi", "tents.0.price", "", "भर"},
	} {
		page := o.trySave(c.path, c.field, c.typed)
		wantStatus(t, page, http.StatusUnprocessableEntity)
		invalidField := page.Find(fmt.Sprintf(".field:has([name=%q][aria-invalid])", c.field))
		wantContains(t, invalidField.Text(), c.says)
		wantEqual(t, "value of "+c.field, page.FormValues(draftForm).Get(c.field), c.typed)
	}
	wantFiles(t, o.folder.dir, before)
}

func TestAnErrorTypedIntoTheFilesIsOnTheFirstScreenAndIsFixedInTheEditor(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	openFirstProblem := func() browsertest.Page {
		var links []string
		mailtest.Eventually(t, "the error is shown", func() bool {
			links = o.Get("/edit").Texts("[role=alert] .problems a @href")
			return len(links) > 0
		})
		return o.Get(links[0])
	}
	o.folder.editSiteFile(`8,999`, "8,999 + GST", `12,999`, "13,500")
	form := openFirstProblem()
	wantContains(t, problemsOn(form), "8,999 + GST")
	o.wantSaved(o.SubmitForm(form, draftForm, "tents.1.price", "9,000"))
	wantContains(t, o.publicText("/rates"), "₹13,500", "₹9,000")

	good := o.folder.readSiteFile()
	o.folder.editSiteFile(`\n    price: 5,999`, "\n  price: [5,999")
	form = openFirstProblem()
	o.wantSaved(o.SubmitForm(form, draftForm, "text", strings.Replace(good, "5,999", "6,100", 1)))
	wantContains(t, o.publicText("/rates"), "₹6,100")
	wantNotContains(t, o.Get("/edit").Text(), "waiting behind")
}

func TestTwoDevicesAndATypedEditNeverUndoEachOther(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	other := o.signInNewDevice()
	mine := o.Get("/edit/site/tents")
	theirs := other.Get("/edit/site/prices")
	stale := other.Get("/edit/site/prices")
	wholeFile := other.Get("/edit/file?name=site.yaml")
	o.folder.editSiteFile(`5,999`, "6,001")
	reordered := o.SubmitForm(mine, draftForm, "do", "down tents.0")
	o.wantSaved(o.SubmitForm(reordered, draftForm, "tents.0.price", "9,100"))
	other.wantSaved(other.SubmitForm(theirs, draftForm, "tents.0.price", "13,100"))
	singleSpaced := strings.Join(strings.Fields(o.folder.readSiteFile()), " ")
	wantContains(t, singleSpaced,
		"id: premium-swiss-tent price: 13,100",
		"id: super-deluxe-swiss-tent price: 9,100",
		"price: 6,001",
	)

	asked := other.SubmitForm(stale, draftForm, "tents.1.price", "9,200")
	wantContains(t, problemsOn(asked), `meanwhile, to "9,100"`)
	withNote := wholeFile.FormValues(draftForm).Get("text") + "# a note\n"
	wantContains(t, problemsOn(other.SubmitForm(wholeFile, draftForm, "text", withNote)), "changed this file meanwhile")
	wantContains(t, o.publicText("/rates"), "₹9,100")
	other.wantSaved(other.SubmitForm(asked, draftForm))
	wantContains(t, o.publicText("/rates"), "₹9,200", "₹13,100", "₹6,001")
}

func TestTheSameSaveSentTwiceHappensOnce(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	page := o.Get("/edit/page")
	notice := o.SubmitForm(o.Get("/edit/site/notices"), draftForm, "do", "add notices")
	var presses sync.WaitGroup
	for range 3 {
		presses.Go(func() { o.wantSaved(o.SubmitForm(page, draftForm, "title", "होली", "text", "Colours.")) })
		presses.Go(func() { o.wantSaved(o.SubmitForm(notice, draftForm, "notices.0.text", "The road is open")) })
	}
	presses.Wait()
	pages, _ := os.ReadDir(filepath.Join(o.folder.dir, "pages"))
	wantLen(t, "pages", pages, 3)
	wantEqual(t, "saves in the history", o.Get("/edit/history").Find(".records > li").Length(), 2)
	wantEqual(t, "copies of the site notice", strings.Count(o.folder.readSiteFile(), "The road is open"), 1)
}

// awkwardTexts need care when they are written to YAML or HTML.
var awkwardTexts = []string{
	"yes",
	"null",
	"12:30",
	"# one: two",
	`"Quoted" and 'not'`,
	"- a, [b], *c",
	"ऊँट सफ़ारी 🐪",
	"back\\slash: |",
	"@ & % ! `",
	"<b>x</b>",
}

// contentValues returns the values of a form, without the fields that are not the owner's content.
func contentValues(page browsertest.Page) url.Values {
	values := page.FormValues(draftForm)
	for _, name := range []string{"csrf", "once", "base", "tree", "accepted", "trial.checkin", "trial.checkout"} {
		values.Del(name)
	}
	return values
}

// moveRandomItems presses up to two of the buttons that move an item of a list.
func (o *owner) moveRandomItems(page browsertest.Page, random *rand.Rand) browsertest.Page {
	for range random.IntN(3) {
		moves := page.Texts(`[value^="up "]:not([disabled]), [value^="down "]:not([disabled]) @value`)
		if len(moves) > 0 {
			page = o.SubmitForm(page, draftForm, "do", moves[random.IntN(len(moves))])
		}
	}
	return page
}

// randomTyping chooses awkward texts for up to three text fields. It returns pairs of name and value.
func randomTyping(page browsertest.Page, random *rand.Rand) []string {
	const textFields = `[name$=title], [name$=text], [name$=description], [name$=answer], [name$=note], ` +
		`[name^=tents][name*=features]`
	names := page.Texts(textFields + " @name")
	var typed []string
	for range 1 + random.IntN(3) {
		name := names[random.IntN(len(names))]
		text := fmt.Sprint(awkwardTexts[random.IntN(len(awkwardTexts))], " ", random.IntN(1000))
		isMultiline := page.Find(fmt.Sprintf("textarea[name=%q]", name)).Length() > 0
		if isMultiline && random.IntN(2) == 0 {
			text += "\r\n\r\nA second paragraph: #1"
		}
		typed = append(typed, name, text)
	}
	return typed
}

func TestRandomEditsAreReadBackAndUndone(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	random := rand.New(rand.NewPCG(1, 2))
	forms := []string{
		"site/tents", "site/slides", "site/features", "site/questions", "site/about",
		"site/contact", "site/extras", "site/reviews", "page/terms",
	}
	for range 15 {
		path := "/edit/" + forms[random.IntN(len(forms))]
		page := o.Get(path)
		before := contentValues(page)
		page = o.moveRandomItems(page, random)
		typed := randomTyping(page, random)
		want := contentValues(page)
		for i := 0; i < len(typed); i += 2 {
			want.Set(typed[i], typed[i+1])
		}
		saved := o.wantSaved(o.SubmitForm(page, draftForm, typed...))
		if diff := cmp.Diff(want, contentValues(saved)); diff != "" {
			t.Fatalf("%s after the save (-want +got):\n%s", path, diff)
		}
		if random.IntN(2) == 0 {
			o.wantSaved(o.undo(0))
			if diff := cmp.Diff(before, contentValues(o.Get(path))); diff != "" {
				t.Fatalf("%s after the undo (-want +got):\n%s", path, diff)
			}
		}
	}
}

func TestAPreviewIsTheRealPageAndOnlyForItsDevice(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	before := readFiles(t, o.folder.dir)
	preview := o.trySave("/edit/site/prices", "tents.0.price", "14,321", "do", "preview")
	wantContains(t, preview.Text(), "This is a preview", "₹14,321")
	wantContains(t, o.Get(preview.Texts("a[hreflang=hi] @href")[0]).Text(), "₹14,321", "रात")
	wantNotContains(t, o.publicText("/rates"), "14,321")
	wantNotContains(t, o.publicText(preview.URL.Path), "14,321")
	wantNotContains(t, o.signInNewDevice().Get(preview.URL.Path).Text(), "14,321")

	trial := o.trySave("/edit/site/prices",
		"tents.0.price", "14,321",
		"do", "try",
		"trial.checkin", "2090-01-15",
		"trial.checkout", "2090-01-17",
	)
	wantContains(t, trial.Find(".estimate").Text(), "₹28,642")

	newPage := o.trySave("/edit/page", "title", "Unsaved", "text", "Not yet.", "do", "preview")
	wantContains(t, newPage.Text(), "Not yet.")
	wantStatus(t, o.Get("/unsaved"), http.StatusNotFound)
	wantFiles(t, o.folder.dir, before)
}

func TestRenamingOrDeletingUpdatesWhatUsedIt(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	season := o.SubmitForm(o.Get("/edit/site/seasons"), draftForm, "do", "add rates.seasons")
	o.wantSaved(o.SubmitForm(season, draftForm,
		"rates.seasons.0.name", "Peak",
		"rates.seasons.0.from", "2090-12-20",
		"rates.seasons.0.to", "2090-12-28",
		"rates.seasons.0.prices.Premium Swiss Tent", "17,000",
		"rates.seasons.0.prices.Deluxe Swiss Tent", "8,100",
	))
	o.save("/edit/site/tents", "tents.0.name", "Royal Tent", "tents.0.id", "royal")
	wantContains(t, o.folder.readSiteFile(), "royal: 17,000")
	o.wantSaved(o.SubmitForm(o.trySave("/edit/site/tents", "do", "remove tents.2"), draftForm))
	wantNotContains(t, o.folder.readSiteFile(), "8,100")

	o.save("/edit/page/terms", "name", "booking-terms")
	o.save("/edit/page/booking-terms", "name", "conditions")
	for from, to := range map[string]string{
		"/terms":                              "/conditions",
		"/hi/booking-terms":                   "/hi/conditions",
		"/tent-facilities/premium-swiss-tent": "/tent-facilities/royal",
	} {
		page := o.Get(from)
		wantEqual(t, "redirect from "+from, page.URL.Path, to)
		wantStatus(t, page, http.StatusOK)
	}
	before := readFiles(t, o.folder.dir)
	o.wantSaved(o.SubmitForm(o.Get("/edit/page/conditions"), ".fold form", "do", "delete"))
	wantStatus(t, o.Get("/conditions"), http.StatusNotFound)
	o.wantSaved(o.undo(0))
	wantFiles(t, o.folder.dir, before)
}

func TestAChangedTextComesFirstInTranslatingWithItsOldTranslation(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.save("/edit/site/tents", "tents.0.features.1", "A deck of 120 square feet")
	o.save("/edit/site/tents",
		"tents.0.description", "The finest tent in the camp, for the night that is the reason for the trip.",
	)
	page := o.Get("/edit/translate/hi")
	wantContains(t, page.Find("main .label").Text(), "2 of ")
	wantContains(t, page.Find(".translation").First().Text(), "for the trip", "Its old translation")
	deck := page.Texts(".translation textarea @name")[1]
	wantContains(t, problemsOn(o.SubmitForm(page, draftForm, deck, "१३० वर्ग फ़ुट का डेक")), "120")
	o.wantSaved(o.SubmitForm(page, draftForm, deck, "१२० वर्ग फ़ुट का डेक"))
	wantContains(t, o.publicText("/hi/tent-facilities"), "१२० वर्ग फ़ुट का डेक", "for the trip")
}

func TestTheFirstSaveMakesTheSampleTheOwnersOwn(t *testing.T) {
	t.Parallel()
	o := serveAndSignIn(t, newInstall(t, "MEDIA_DIR="))
	pictures := o.Get("/gallery").Texts("main img @src")
	placeholders := o.Get("/edit/yours/contacts").Texts(".path-values dd")
	if fileExists(filepath.Join(o.camp.dataDir, "content")) {
		t.Fatal("the owner's folder exists before any save")
	}
	if !slices.Contains(placeholders, "support@example.com") {
		t.Fatalf("the sample's placeholders are %v, want camp.email among them", placeholders)
	}
	o.save("/edit/site/phones", "camp.email", "stay@example.org")
	wantLen(t, "placeholders left", o.Get("/edit/yours/contacts").Texts(".path-values dd"), len(placeholders)-1)
	o.restart("EDITORS=")
	wantContains(t, o.publicText("/hi/terms"), "stay@example.org", "बुकिंग")
	wantNoDiff(t, "the gallery's pictures", o.Get("/gallery").Texts("main img @src"), pictures)
}

// killDuringSave posts a form, and kills the server once the save has added more than the given number of files to
// the history. If the save ends before that, the server is killed afterwards.
func (o *owner) killDuringSave(path string, values url.Values, newFiles int) {
	countHistoryFiles := func() int {
		files, _ := filepath.Glob(filepath.Join(o.camp.dataDir, "history", "*", "*"))
		return len(files)
	}
	limit := countHistoryFiles() + newFiles
	answered := make(chan struct{})
	go func() {
		_, _ = o.TryDo(http.MethodPost, path, values.Encode())
		close(answered)
	}()
	for waiting := true; waiting; {
		select {
		case <-answered:
			waiting = false
		default:
			waiting = countHistoryFiles() <= limit
		}
	}
	o.server.kill()
	<-answered
}

// Renaming a page writes one file, deletes another and adds a redirect. Each round kills the server at a later step.
func TestASaveIsWholeOrNothingWhenTheServerIsKilled(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	name := "terms"
	for round := range 8 {
		newName := fmt.Sprint("terms-", round)
		values := o.Get("/edit/page/"+name).FormValues(draftForm, "name", newName, "accepted", edit.AllWarnings)
		o.killDuringSave("/edit/page/"+name, values, round)
		o.restart()

		when := fmt.Sprintf("after round %d: ", round)
		name = strings.TrimPrefix(o.Get("/terms").URL.Path, "/")
		requireEqual(t, when+"status of the page", o.Get("/"+name).Status, http.StatusOK)
		files := slices.Sorted(maps.Keys(readFiles(t, filepath.Join(o.folder.dir, "pages"))))
		requireEqual(t, when+"files of pages", strings.Join(files, " "), "plan-your-stay.md "+name+".md")
		wasRenamed := name == newName
		hasRedirect := strings.Contains(o.folder.readSiteFile(), newName)
		requireEqual(t, when+"site.yaml redirects to the new name", hasRedirect, wasRenamed)
	}
}

func TestAFolderThatCannotBeWrittenIsNamedAndLosesNothingTyped(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	noError(t, os.RemoveAll(filepath.Join(o.folder.dir, "pages")))
	// A file in the folder's place stops even root from writing there.
	noError(t, os.WriteFile(filepath.Join(o.folder.dir, "pages"), nil, 0o600))
	wantContains(t, o.camp.tryRun("check").stdout, "EDITORS: the editor cannot write")
	wantContains(t, o.Get("/edit").Text(), "Your changes cannot be saved")
	page := o.trySave("/edit/page", "title", "Holi", "text", "A long text.")
	wantContains(t, page.Text(), "could not save this", "A long text.")
}
