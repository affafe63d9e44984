package edit

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"camp/internal/text/validation"
)

func (c *testCamp) closures() string {
	var all []string
	for _, closure := range c.site().Rates.Closed {
		all = append(all, closure.From.ISO()+" to "+closure.To.ISO())
	}
	return strings.Join(all, ", ")
}

func (c *testCamp) addClosure(from, to string) *openedForm {
	return c.open("rates.closed").pressListButton("add rates.closed").set("rates.closed.0.from", from, "rates.closed.0.to", to)
}

// retry is send by a browser that knows that its last save got no answer.
func (s *openedForm) retry() Outcome {
	s.submission.Attempt++
	return s.send()
}

func TestARetryReplacesTheSaveWhoseAnswerWasLost(t *testing.T) {
	c := newCamp(t, threeTents)
	closure := c.addClosure("2027-09-01", "2027-09-30")
	closure.send()
	c.open("tents.price").set("tents.0.price", "13,000").save()
	closure.set("rates.closed.0.to", "2027-09-20").retry()
	last := closure.set("rates.closed.0.to", "2027-09-03").retry()
	if got := c.closures(); got != "2027-09-01 to 2027-09-03" || !last.Saved || len(c.History()) != 2 {
		t.Fatalf("the closures are %s, after %d saves", got, len(c.History()))
	}
	c.press(Undo{last.Entry.ID})
	if got := c.closures(); got != "" || c.site().Tents[0].Price != 13_000 {
		t.Errorf("after putting it back, the closures are %s", got)
	}
}

func TestARetryReplacesANoticeAPageATentAndAFile(t *testing.T) {
	c := newCamp(t, threeTents)
	notice := c.open("notices").pressListButton("add notices").set("notices.0.text", "Road shut")
	notice.send()
	notice.set("notices.0.text", "Road open").retry()

	page := c.newPage().set("title", "Holy", "text", "Colours.")
	page.send()
	page.set("title", "Holi").retry()

	tent := c.open("tents").pressListButton("add tents").set("tents.3.name", "Dome", "tents.3.price", "4,000")
	tent.send()
	tent.set("tents.3.price", "4,500").retry()

	file := FileText{Name: "pages/holi.md", Version: c.state().Version("pages/holi.md")}
	for attempt, text := range []string{"Colors.", "Many colours."} {
		file.Text = "---\ntitle: Holi\n---\n" + text
		outcome, err := c.Submit(t.Context(), Submission{Edit: file, Token: "file", Attempt: attempt})
		if err != nil || !outcome.Saved {
			t.Fatal(err, outcome.Problems)
		}
	}

	site := c.site()
	if len(site.Notices) != 1 || site.Notices[0].Text != "Road open" {
		t.Errorf("the notices are %v", site.Notices)
	}
	if pages := site.Articles(); len(pages) != 1 || pages[0].Name != "holi" || pages[0].Body != "Many colours." {
		t.Errorf("the pages are %v", pages)
	}
	if len(site.Tents) != 4 || site.Tents[3].ID != "dome" || site.Tents[3].Price != 4500 {
		t.Errorf("the tents are %v", site.Tents)
	}
}

func TestAFormThatArrivesAgainWithoutAWordIsAskedAbout(t *testing.T) {
	for keepBoth, want := range map[bool]string{false: "2027-10-01 to 2027-10-03", true: "2027-10-01 to 2027-10-03, 2027-09-01 to 2027-09-30"} {
		c := newCamp(t, threeTents)
		closure := c.addClosure("2027-09-01", "2027-09-30")
		first := closure.send()
		if again := closure.send(); !again.Saved || again.Entry.ID != first.Entry.ID {
			t.Fatalf("the same form again gives %+v", again)
		}
		asked := closure.set("rates.closed.0.from", "2027-10-01", "rates.closed.0.to", "2027-10-03").trySave()
		if asked.Saved || asked.Earlier == nil || c.closures() != "2027-09-01 to 2027-09-30" {
			t.Fatalf("nobody is asked: %s", c.closures())
		}
		closure.submission.KeepBoth = keepBoth
		closure.send()
		closure.save()
		if got := c.closures(); got != want {
			t.Errorf("with keepBoth %v, the closures are %s", keepBoth, got)
		}
	}
}

func TestACorrectedValueNeedsNoQuestion(t *testing.T) {
	c := newCamp(t, threeTents)
	prices := c.open("tents.price").set("tents.0.price", "13,000")
	prices.send()
	prices.set("tents.0.price", "14,000").save()
	c.wantRates("Premium Tent 14000, Winter 15000", super, deluxe)
}

func TestARetryThatTakesTheChangeBackIsAnUndo(t *testing.T) {
	c := newCamp(t, threeTents)
	prices := c.open("tents.price").set("tents.0.price", "13,000")
	first := prices.send()
	if back := prices.set("tents.0.price", "12,999").
		retry(); back.Entry.Undoes != first.Entry.ID ||
		len(back.Entry.Changes) != 1 {
		t.Errorf("the history has %+v", back.Entry)
	}
	prices.set("tents.1.price", "9,000").retry()
	c.wantRates(premium, "Super Deluxe Tent 9000, Winter 11000", deluxe)
}

func TestSavedIsTrueOfAFormThatIsSentAgainLater(t *testing.T) {
	c := newCamp(t, threeTents)
	prices := c.open("tents.price").set("tents.0.price", "14,000")
	c.press(Undo{prices.send().Entry.ID})
	if outcome := prices.send(); !outcome.Saved || c.site().Tents[0].Price != 14_000 {
		t.Errorf("after it was put back, saved is %v and the price is %s", outcome.Saved, c.site().Tents[0].Price)
	}
	c.open("tents.price").set("tents.0.price", "15,000").save()
	prices.wantStopped(validation.ChangedMeanwhile, validation.SavedBefore).save()
	c.wantRates("Premium Tent 14000, Winter 15000", super, deluxe)
}

func TestWhatIsTypedDuringASaveIsKept(t *testing.T) {
	c := newCamp(t, threeTents)
	c.duringSave = func() { c.editByHand("5,999", "6,100") }
	c.open("tents.price").set("tents.0.price", "14,000").save()
	c.wantRates("Premium Tent 14000, Winter 15000", super, "Deluxe Tent 6100, Winter 7000, full 2027-03-01")

	c.duringSave = func() { c.editByHand("14,000", "14,100") }
	wantProblems(t, c.open("tents.price").set("tents.0.price", "14,200").trySave(), validation.ChangedMeanwhile)

	c.duringSave = func() { c.write("pages/holi.md", "---\ntitle: Typed\n---\n") }
	c.newPage().set("title", "Holi").save()
	wantContains(t, c.read("pages/holi.md"), "Typed")
	wantContains(t, c.read("pages/holi-2.md"), "Holi")

	var typeAgain func()
	typeAgain = func() {
		c.write("site.yaml", c.read("site.yaml")+"#\n")
		c.duringSave = typeAgain
	}
	c.duringSave = typeAgain
	wantProblems(t, c.open("tents.price").set("tents.1.price", "9,000").trySave(), validation.FilesKeepChanging)
	if staged, _ := filepath.Glob(filepath.Join(c.Dir, ".2*")); staged != nil || len(c.History()) != 2 {
		t.Errorf("%v is left, and the history has %d saves", staged, len(c.History()))
	}
}

func TestASaveThatACrashCutShortGivesWayToWhatWasTypedSince(t *testing.T) {
	for _, isTyped := range []bool{false, true} {
		c := newCamp(t, threeTents)
		before := c.state().Source
		entry := HistoryEntry{
			ID: "1",
			At: c.Now(),
			Files: []SavedFile{
				{Name: "site.yaml", Existed: true, Exists: true, ReadSum: checksum(before.Files["site.yaml"])},
			},
		}
		c.must(c.stageAll(&entry, pendingSave{before: before, files: map[string][]byte{"site.yaml": []byte("saved")}}))
		want := "saved"
		if isTyped {
			want = "typed"
			c.write("site.yaml", want)
		}
		c.must(c.Recover(c.Now()))
		if got := c.read("site.yaml"); got != want {
			t.Errorf("the file is %.20q, want %q", got, want)
		}
	}
}

func TestEveryPriceThatJumpsIsAskedAbout(t *testing.T) {
	const rates = `tents: [{name: Dome, price: 9000}]
rates:
  extra_adult: 2000
  children: [{up_to: 11, price: 1000}]
  extras: [{name: Gala, price: "3,500", child_price: 1500}]
  seasons: [{from: 1 May, to: 2 May, prices: {Dome: 20000}}]
`
	c := newCamp(t, rates)
	for name, price := range map[string]string{
		"rates.extras.0.price": "35,000", "rates.extras.0.child_price": "150", "rates.extra_adult": "20000",
		"rates.children.0.price": "100", "rates.seasons.0.prices.Dome": "2000",
	} {
		c.open("rates").set(name, price).wantStopped(validation.PriceFarFromOld)
	}
	c.open("tents.price").set("tents.0.price", "900").wantStopped(validation.PriceFarFromTents)
	retyped := FileText{
		Name:    "site.yaml",
		Text:    strings.Replace(c.read("site.yaml"), "3,500", "35,000", 1),
		Version: c.state().Version("site.yaml"),
	}
	outcome, _ := c.Submit(t.Context(), Submission{Edit: retyped})
	wantProblems(t, outcome, validation.PriceFarFromOld)
	again := c.open("rates").pressListButton("remove rates.extras.0").pressListButton("add rates.extras")
	again.set("rates.extras.0.name", "Gala", "rates.extras.0.price", "35,000").wantStopped(validation.PriceFarFromOld)
	c.open("rates").set("rates.extras.0.price", "4,000").save()
}

func TestANewPageGetsAReadableFreeAddress(t *testing.T) {
	c := newCamp(t, threeTents+"languages: [hi]\nredirects: [{from: /old-offer, to: /contact}]\n")
	for _, want := range [][2]string{
		{"Rates", "rates-2"},
		{"Gallery", "gallery-2"},
		{"Hi", "hi-2"},
		{"Old offer", "old-offer-2"},
		{"Café & Bar", "cafe-and-bar"},
		{"Cafe and bar", "cafe-and-bar-2"},
		{"होली ऑफ़र 2027", "holi-ofar-2027"},
		{"दिवाली ऑफ़र 2027", "divali-ofar-2027"},
		{"🐪", "page"},
	} {
		if outcome := c.newPage().set("title", want[0]).trySave(); !outcome.Saved || outcome.Page != want[1] {
			t.Errorf("%s is at /%s: %v", want[0], outcome.Page, outcome.Problems)
		}
	}
	c.newPage().set("title", "Tariff", "name", "rates").wantStopped(validation.ReplacesRatesPage).save()
	c.newPage().set("title", "Tariff", "name", "about").wantStopped(validation.AddressTaken)
}

func TestANoticeThatWaitsForItsOfferSaysWhenItWillShow(t *testing.T) {
	c := newCamp(t, threeTents)
	c.newPage().set("title", "Holi", "from", "2027-03-01", "to", "2027-03-20").save()
	notice := c.open("notices").pressListButton("add notices").set("notices.0.text", "Holi offer", "notices.0.link", "/holi")
	outcome := notice.trySave()
	wantProblems(t, outcome, validation.NoticeWaitsForPage)
	wantContains(t, outcome.Problems[0].FormSentence("en"), "will show from 1 March 2027")
	notice.set("notices.0.to", "2027-02-01").wantStopped(validation.NoticeMissesPage)
	notice.set("notices.0.from", "2027-03-05", "notices.0.to", "").save()
}

func TestAChangedTextIsOfferedItsOwnOldTranslationAndANewOneNone(t *testing.T) {
	c := newCamp(t, "languages: [hi]\nrates:\n  extras: [{name: New Year gala dinner, price: 3500}]\n")
	c.write("translations/hi.yaml", "texts:\n  - {original: New Year gala dinner, text: नए साल का भोज}\n")
	c.open("rates.extras").set("rates.extras.0.name", "Feast").save()
	c.open("rates.extras").set("rates.extras.0.name", "Midnight feast").save()
	c.open("rates.seasons").
		pressListButton("add rates.seasons").
		set("rates.seasons.0.name", "New Year gala dinner week", "rates.seasons.0.min_nights", "2").
		save()

	var offers []string
	for _, text := range c.site().Versions()[1].Texts() {
		if text.Start != nil {
			offers = append(offers, fmt.Sprint(text.Text, ": ", text.Start.Text, " ", text.IsOnlySimilar))
		}
	}
	if !slices.Equal(offers, []string{"Midnight feast: नए साल का भोज false"}) {
		t.Errorf("the offers are %q", offers)
	}
}

func (c *testCamp) upload(name, data string) HistoryEntry {
	from := filepath.Join(c.t.TempDir(), "sent")
	c.must(os.WriteFile(from, []byte(data), 0o600))
	return c.press(AddMedia{From: from, Sum: data, Path: name, IsShown: func(string) bool { return false }}).Entry
}
