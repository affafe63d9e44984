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

	"github.com/google/go-cmp/cmp"

	"camp/content"
	"camp/internal/browsertest"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/editing/edit"
	"camp/internal/text/schema"
	"camp/internal/text/yamltree"
	screens "camp/views/editor"
)

func TestEveryKeyHasALabelledFieldAndAnUntouchedFormChangesNothing(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	before := readFiles(t, o.folder.dir)
	var walk func(path string, field *schema.Field)
	walk = func(path string, field *schema.Field) {
		for field.Item != nil {
			field = field.Item
		}
		for _, child := range field.Fields {
			walk(yamltree.Join(path, child.Key), child)
		}
		if field.Fields == nil &&
			!slices.ContainsFunc(screens.SiteForms(), func(f screens.SiteForm) bool { return f.Form().Covers(path) }) {
			t.Errorf("no form has %s", path)
		}
	}
	walk("", schema.Of[content.Site]())

	paths := []string{
		"/edit/page/terms",
		"/edit/translate/hi",
		"/edit/file?name=site.yaml",
		"/edit/media?file=images/hero-1.jpg",
	}
	for _, form := range screens.SiteForms() {
		paths = append(paths, "/edit/site/"+form.Name)
	}
	for _, path := range paths {
		page := o.Get(path)
		wantContains(t, strings.Join(o.Press(page, draftForm).Texts("[data-saved]"), ""), "Nothing has changed")
		for _, add := range page.Texts(`[value^="add "] @value`) { // an empty list has fields too
			page = o.Press(page, draftForm, "do", add)
		}
		wantLabelsAndIcons(t, page)
	}
	for _, path := range []string{"/edit", "/edit/yours", "/edit/photos", "/edit/pages", "/edit/devices", "/edit/choices?kind=icon"} {
		wantLabelsAndIcons(t, o.Get(path))
	}
	wantFiles(t, o.folder.dir, before)
}

func wantLabelsAndIcons(t *testing.T, page browsertest.Page) {
	t.Helper()
	for _, label := range page.Find("label, legend, [value^='add ']").EachIter() {
		if text := strings.TrimSpace(label.Text()); text == "" || text == "Add" {
			t.Errorf(
				"%s has no label for %s",
				page.URL,
				label.AttrOr("for", label.Find("input").AttrOr("name", label.AttrOr("value", ""))),
			)
		}
	}
	if page.Status != http.StatusOK || page.Find("svg.icon:empty").Length() > 0 {
		t.Errorf("%s answers %d, with %d unknown icons", page.URL, page.Status, page.Find("svg.icon:empty").Length())
	}
}

func TestASaveChangesOnlyItsBytesIsLiveAtOnceAndCanBePutBackPastALaterOne(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	sample := o.folder.readSiteFile()
	o.save("/edit/site/prices", "tents.0.price", "14,000")
	if o.folder.readSiteFile() != strings.Replace(sample, "price: 12,999 #", "price: 14,000 #", 1) {
		t.Error("more than the price has changed")
	}
	wantContains(t, o.publicText("/hi/rates"), "₹14,000")
	wantContains(t, o.Get("/edit/history").Text(), "Premium Swiss Tent: ₹12,999 → ₹14,000", editorEmail)

	o.save("/edit/site/prices", "tents.2.price", "6,500")
	o.wantSaved(o.undo(1))
	if o.folder.readSiteFile() != strings.Replace(sample, "price: 5,999", "price: 6,500", 1) {
		t.Error("the later save is lost, or the earlier one is not undone")
	}
	o.save("/edit/site/prices", "tents.2.price", "7,000")
	wantContains(t, problemsOn(o.undo(2)), "changed again since")
	wantContains(t, o.publicText("/rates"), "₹12,999", "₹7,000")
}

func TestAMistakeIsShownAtItsFieldAndIsNotSaved(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	before := readFiles(t, o.folder.dir)
	for _, c := range [][4]string{
		{"/edit/site/prices", "tents.1.price", "14000 + GST", "14000 + GST"},
		{"/edit/site/tents", "tents.2.name", "", "Please fill this in"},
		{"/edit/site/tents", "tents.0.image", "images/gone.jpg", "not among your photos"},
		{"/edit/site/phones", "camp.phones.0", "12", `"12"`},
		{"/edit/page/terms", "name", "gallery", "/gallery"},
		{"/edit/site/prices?language=hi", "tents.0.price", "", "भर"},
	} {
		page := o.trySave(c[0], c[1], c[2])
		field := page.Find(fmt.Sprintf(".field:has([name=%q][aria-invalid])", c[1]))
		if page.Status != http.StatusUnprocessableEntity || !strings.Contains(field.Text(), c[3]) ||
			page.Values(draftForm).Get(c[1]) != c[2] {
			t.Errorf("%s: %d, %q at the field, of: %s", c, page.Status, field.Text(), problemsOn(page))
		}
	}
	wantFiles(t, o.folder.dir, before)
}

func TestAMistakeTypedIntoTheFilesIsOnTheFirstScreenAndIsMendedHere(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	mend := func() browsertest.Page {
		var links []string
		mailtest.Eventually(t, "the mistake is shown", func() bool {
			links = o.Get("/edit").Texts("[role=alert] .problems a @href")
			return len(links) > 0
		})
		return o.Get(links[0])
	}
	o.folder.editSiteFile(`8,999`, "8,999 + GST", `12,999`, "13,500")
	form := mend()
	wantContains(t, problemsOn(form), "8,999 + GST")
	o.wantSaved(o.Press(form, draftForm, "tents.1.price", "9,000"))
	wantContains(t, o.publicText("/rates"), "₹13,500", "₹9,000")

	good := o.folder.readSiteFile()
	o.folder.editSiteFile(`\n    price: 5,999`, "\n  price: [5,999")
	form = mend()
	o.wantSaved(o.Press(form, draftForm, "text", strings.Replace(good, "5,999", "6,100", 1)))
	wantContains(t, o.publicText("/rates"), "₹6,100")
	wantNotContains(t, o.Get("/edit").Text(), "waiting behind")
}

func TestTwoPhonesAndATypedEditNeverUndoEachOther(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	other := o.signInNewDevice()
	mine, theirs, stale := o.Get("/edit/site/tents"), other.Get("/edit/site/prices"), other.Get("/edit/site/prices")
	whole := other.Get("/edit/file?name=site.yaml")
	o.folder.editSiteFile(`5,999`, "6,001")
	o.wantSaved(o.Press(o.Press(mine, draftForm, "do", "down tents.0"), draftForm, "tents.0.price", "9,100"))
	other.wantSaved(other.Press(theirs, draftForm, "tents.0.price", "13,100"))
	wantContains(
		t,
		strings.Join(strings.Fields(o.folder.readSiteFile()), " "),
		"id: premium-swiss-tent price: 13,100",
		"id: super-deluxe-swiss-tent price: 9,100",
		"price: 6,001",
	)

	asked := other.Press(stale, draftForm, "tents.1.price", "9,200")
	wantContains(t, problemsOn(asked), `meanwhile, to "9,100"`)
	wantContains(
		t,
		problemsOn(other.Press(whole, draftForm, "text", whole.Values(draftForm).Get("text")+"# a note\n")),
		"changed this file meanwhile",
	)
	wantContains(t, o.publicText("/rates"), "₹9,100")
	other.wantSaved(other.Press(asked, draftForm))
	wantContains(t, o.publicText("/rates"), "₹9,200", "₹13,100", "₹6,001")
}

func TestTheSameSaveSentTwiceHappensOnce(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	page, notice := o.Get("/edit/page"), o.Press(o.Get("/edit/site/notices"), draftForm, "do", "add notices")
	var presses sync.WaitGroup
	for range 3 {
		presses.Go(func() { o.wantSaved(o.Press(page, draftForm, "title", "होली", "text", "Colours.")) })
		presses.Go(func() { o.wantSaved(o.Press(notice, draftForm, "notices.0.text", "The road is open")) })
	}
	presses.Wait()
	pages, _ := os.ReadDir(filepath.Join(o.folder.dir, "pages"))
	if saves := o.Get("/edit/history").
		Find(".records > li").
		Length(); saves != 2 || len(pages) != 3 ||
		strings.Count(o.folder.readSiteFile(), "The road is open") != 1 {
		t.Errorf("%d saves, and the pages %v", saves, pages)
	}
}

func TestRandomEditsAreReadBackAndPutBack(t *testing.T) {
	t.Parallel()
	o, random := newOwner(t), rand.New(rand.NewPCG(1, 2))
	texts := []string{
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
	forms := strings.Fields(
		"site/tents site/slides site/features site/questions site/about site/contact site/extras site/reviews page/terms",
	)
	shown := func(page browsertest.Page) url.Values {
		values := page.Values(draftForm)
		for _, name := range []string{"csrf", "once", "base", "tree", "accepted", "trial.checkin", "trial.checkout"} {
			values.Del(name)
		}
		return values
	}
	for range 15 {
		path := "/edit/" + forms[random.IntN(len(forms))]
		page := o.Get(path)
		before := shown(page)
		for range random.IntN(3) {
			if moves := page.Texts(
				`[value^="up "]:not([disabled]), [value^="down "]:not([disabled]) @value`,
			); len(
				moves,
			) > 0 {
				page = o.Press(page, draftForm, "do", moves[random.IntN(len(moves))])
			}
		}
		boxes := page.Texts(
			`[name$=title], [name$=text], [name$=description], [name$=answer], [name$=note], [name^=tents][name*=features] @name`,
		)
		var typed []string
		for range 1 + random.IntN(3) {
			name, text := boxes[random.IntN(len(boxes))], fmt.Sprint(
				texts[random.IntN(len(texts))],
				" ",
				random.IntN(1000),
			)
			if page.Find(fmt.Sprintf("textarea[name=%q]", name)).Length() > 0 && random.IntN(2) == 0 {
				text += "\r\n\r\nA second paragraph: #1"
			}
			typed = append(typed, name, text)
		}
		want := shown(page)
		for i := 0; i < len(typed); i += 2 {
			want.Set(typed[i], typed[i+1])
		}
		if diff := cmp.Diff(want, shown(o.wantSaved(o.Press(page, draftForm, typed...)))); diff != "" {
			t.Fatalf("%s reads back otherwise:\n%s", path, diff)
		}
		if random.IntN(2) == 0 {
			o.wantSaved(o.undo(0))
			if diff := cmp.Diff(before, shown(o.Get(path))); diff != "" {
				t.Fatalf("%s is not as before:\n%s", path, diff)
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
	wantNotContains(
		t,
		o.publicText("/rates")+o.publicText(preview.URL.Path)+o.signInNewDevice().Get(preview.URL.Path).Text(),
		"14,321",
	)
	trial := o.trySave(
		"/edit/site/prices",
		"tents.0.price",
		"14,321",
		"do",
		"try",
		"trial.checkin",
		"2090-01-15",
		"trial.checkout",
		"2090-01-17",
	)
	wantContains(t, trial.Find(".estimate").Text(), "₹28,642")

	wantContains(t, o.trySave("/edit/page", "title", "Unsaved", "text", "Not yet.", "do", "preview").Text(), "Not yet.")
	if status := o.Get("/unsaved").Status; status != http.StatusNotFound {
		t.Errorf("a page that was only previewed answers %d", status)
	}
	wantFiles(t, o.folder.dir, before)
}

func TestRenamingOrDeletingMendsWhatUsedIt(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	season := o.Press(o.Get("/edit/site/seasons"), draftForm, "do", "add rates.seasons")
	o.wantSaved(
		o.Press(
			season,
			draftForm,
			"rates.seasons.0.name",
			"Peak",
			"rates.seasons.0.from",
			"2090-12-20",
			"rates.seasons.0.to",
			"2090-12-28",
			"rates.seasons.0.prices.Premium Swiss Tent",
			"17,000",
			"rates.seasons.0.prices.Deluxe Swiss Tent",
			"8,100",
		),
	)
	o.save("/edit/site/tents", "tents.0.name", "Royal Tent", "tents.0.id", "royal")
	wantContains(t, o.folder.readSiteFile(), "royal: 17,000")
	o.wantSaved(o.Press(o.trySave("/edit/site/tents", "do", "remove tents.2"), draftForm))
	wantNotContains(t, o.folder.readSiteFile(), "8,100")

	o.save("/edit/page/terms", "name", "booking-terms")
	o.save("/edit/page/booking-terms", "name", "conditions")
	for from, to := range map[string]string{"/terms": "/conditions", "/hi/booking-terms": "/hi/conditions", "/tent-facilities/premium-swiss-tent": "/tent-facilities/royal"} {
		if page := o.Get(from); page.URL.Path != to || page.Status != http.StatusOK {
			t.Errorf("%s ends at %s with %d", from, page.URL.Path, page.Status)
		}
	}
	before := readFiles(t, o.folder.dir)
	o.wantSaved(o.Press(o.Get("/edit/page/conditions"), ".fold form", "do", "delete"))
	if status := o.Get("/conditions").Status; status != http.StatusNotFound {
		t.Errorf("a deleted page answers %d", status)
	}
	o.wantSaved(o.undo(0))
	wantFiles(t, o.folder.dir, before)
}

func TestAChangedTextComesFirstInTranslatingWithItsOldTranslation(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.save("/edit/site/tents", "tents.0.features.1", "A deck of 120 square feet")
	o.save(
		"/edit/site/tents",
		"tents.0.description",
		"The finest tent in the camp, for the night that is the reason for the trip.",
	)
	page := o.Get("/edit/translate/hi")
	wantContains(t, page.Find("main .label").Text(), "2 of ")
	wantContains(t, page.Find(".translation").First().Text(), "for the trip", "Its old translation")
	deck := page.Texts(".translation textarea @name")[1]
	wantContains(t, problemsOn(o.Press(page, draftForm, deck, "१३० वर्ग फ़ुट का डेक")), "120")
	o.wantSaved(o.Press(page, draftForm, deck, "१२० वर्ग फ़ुट का डेक"))
	wantContains(t, o.publicText("/hi/tent-facilities"), "१२० वर्ग फ़ुट का डेक", "for the trip")
}

func TestTheFirstSaveMakesTheSampleTheOwnersOwn(t *testing.T) {
	t.Parallel()
	o := serveAndSignIn(t, newInstall(t, "MEDIA_DIR="))
	dir, pictures := filepath.Join(o.camp.dataDir, "content"), o.Get("/gallery").Texts("main img @src")
	yours := o.Get("/edit/yours").Texts(".problems a @href")
	if _, err := os.Stat(dir); err == nil || !slices.Contains(yours, "/edit/site/phones?at=camp.email") {
		t.Fatalf("the folder is there before any save (%v), or the list is %v", err, yours)
	}
	o.save("/edit/site/phones", "camp.email", "stay@example.org")
	if left := o.Get("/edit/yours").Texts(".problems a @href"); len(left) != len(yours)-1 {
		t.Errorf("of %v, there are left %v", yours, left)
	}
	o.restart("EDITORS=")
	wantContains(t, o.publicText("/hi/terms"), "stay@example.org", "बुकिंग")
	if now := o.Get("/gallery").Texts("main img @src"); !slices.Equal(now, pictures) {
		t.Errorf("the pictures were %v, and are %v", pictures, now)
	}
}

func TestASaveIsWholeOrNothingUnderKills(t *testing.T) {
	t.Parallel()
	o, name := newOwner(t), "terms"
	history := filepath.Join(o.camp.dataDir, "history")
	for round := range 8 {
		// A rename writes one page, deletes another and adds a redirect. Each round kills the server at a later step.
		form, renamed := o.Get("/edit/page/"+name), fmt.Sprint("terms-", round)
		values := form.Values(draftForm, "name", renamed, "accepted", edit.AllWarnings)
		steps, _ := filepath.Glob(history + "/*/*")
		answered := make(chan struct{})
		go func() {
			_, _ = o.TryDo(http.MethodPost, "/edit/page/"+name, values.Encode())
			close(answered)
		}()
		for waiting := true; waiting; {
			select {
			case <-answered:
				waiting = false
			default:
				now, _ := filepath.Glob(history + "/*/*")
				waiting = len(now) <= len(steps)+round
			}
		}
		o.server.kill()
		<-answered
		o.restart()
		if name = strings.TrimPrefix(o.Get("/terms").URL.Path, "/"); o.Get("/"+name).Status != http.StatusOK {
			t.Fatalf("after round %d the page is gone", round)
		}
		names := slices.Sorted(maps.Keys(readFiles(t, filepath.Join(o.folder.dir, "pages"))))
		if !slices.Equal(names, []string{"plan-your-stay.md", name + ".md"}) ||
			strings.Contains(o.folder.readSiteFile(), renamed) != (name == renamed) {
			t.Fatalf("after round %d the page is %s, and the folder has %v", round, name, names)
		}
	}
}

func TestAFolderThatCannotBeWrittenIsNamedAndLosesNothingTyped(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	noError(t, os.RemoveAll(filepath.Join(o.folder.dir, "pages")))
	noError(t, os.WriteFile(filepath.Join(o.folder.dir, "pages"), nil, 0o600)) // this stops root too
	report, _, _ := o.camp.tryRun("check")
	wantContains(t, report, "EDITORS: the editor cannot write")
	wantContains(t, o.Get("/edit").Text(), "Your changes cannot be saved")
	page := o.trySave("/edit/page", "title", "Holi", "text", "A long text.")
	wantContains(t, page.Text(), "could not save this", "A long text.")
}
