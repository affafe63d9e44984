package edit

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"camp/internal/text/validation"
)

// closures describes the periods in which the camp is closed.
func (c *testCamp) closures() string {
	var all []string
	for _, closure := range c.site().Rates.Closed {
		all = append(all, closure.From.ISO()+" to "+closure.To.ISO())
	}
	return strings.Join(all, ", ")
}

func (c *testCamp) addClosure(from, to string) *openedForm {
	closures := c.open("rates.closed").pressListButton("add rates.closed")
	return closures.set("rates.closed.0.from", from, "rates.closed.0.to", to)
}

func TestARetryReplacesTheSaveWhoseAnswerWasLost(t *testing.T) {
	c := newCamp(t, threeTents)
	closure := c.addClosure("2027-09-01", "2027-09-30")
	closure.send()
	c.open("tents.price").set("tents.0.price", "13,000").save()
	closure.set("rates.closed.0.to", "2027-09-20").retry()
	last := closure.set("rates.closed.0.to", "2027-09-03").retry()
	wantSaved(t, last)
	wantEqual(t, "closures", c.closures(), "2027-09-01 to 2027-09-03")
	requireLen(t, "saves in the history", c.History(), 2)

	c.press(Undo{last.Entry.ID})
	wantEqual(t, "closures after the undo", c.closures(), "")
	wantEqual(t, "price after the undo", c.site().Tents[0].Price, 13_000)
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
		c.must(err)
		wantSaved(t, outcome)
	}

	site := c.site()
	requireLen(t, "site notices", site.Notices, 1)
	wantEqual(t, "text of the site notice", site.Notices[0].Text, "Road open")
	pages := site.Articles()
	requireLen(t, "pages", pages, 1)
	wantEqual(t, "name of the page", pages[0].Name, "holi")
	wantEqual(t, "text of the page", pages[0].Body, "Many colours.")
	requireLen(t, "tents", site.Tents, 4)
	wantEqual(t, "id of the new tent", site.Tents[3].ID, "dome")
	wantEqual(t, "price of the new tent", site.Tents[3].Price, 4500)
}

func TestTheOwnerIsAskedWhenAChangedFormArrivesAgainAndIsNoRetry(t *testing.T) {
	for _, test := range []struct {
		name     string
		keepBoth bool
		want     string
	}{
		{"replace", false, "2027-10-01 to 2027-10-03"},
		{"keep both", true, "2027-10-01 to 2027-10-03, 2027-09-01 to 2027-09-30"},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := newCamp(t, threeTents)
			closure := c.addClosure("2027-09-01", "2027-09-30")
			first := closure.send()
			again := closure.send()
			wantSaved(t, again)
			wantEqual(t, "entry of the unchanged form", again.Entry.ID, first.Entry.ID)

			changed := closure.set("rates.closed.0.from", "2027-10-01", "rates.closed.0.to", "2027-10-03").trySave()
			wantEqual(t, "saved without a question", changed.Saved, false)
			if changed.Earlier == nil {
				t.Fatal("the owner is not asked about the earlier save")
			}
			wantEqual(t, "closures before the answer", c.closures(), "2027-09-01 to 2027-09-30")

			closure.submission.KeepBoth = test.keepBoth
			closure.send()
			closure.save()
			wantEqual(t, "closures after the answer", c.closures(), test.want)
		})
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
	back := prices.set("tents.0.price", "12,999").retry()
	wantEqual(t, "save that the retry undoes", back.Entry.Undoes, first.Entry.ID)
	requireLen(t, "changes of the retry", back.Entry.Changes, 1)
	prices.set("tents.1.price", "9,000").retry()
	c.wantRates(premium, "Super Deluxe Tent 9000, Winter 11000", deluxe)
}

func TestAFormThatIsSentAgainLaterIsReportedAsSavedOnlyIfItIs(t *testing.T) {
	c := newCamp(t, threeTents)
	prices := c.open("tents.price").set("tents.0.price", "14,000")
	c.press(Undo{prices.send().Entry.ID})
	wantSaved(t, prices.send())
	wantEqual(t, "price after the undo and the second send", c.site().Tents[0].Price, 14_000)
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
	staged, _ := filepath.Glob(filepath.Join(c.Dir, ".2*"))
	requireLen(t, "staged files that are left", staged, 0)
	requireLen(t, "saves in the history", c.History(), 2)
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
		"rates.extras.0.price":        "35,000",
		"rates.extras.0.child_price":  "150",
		"rates.extra_adult":           "20000",
		"rates.children.0.price":      "100",
		"rates.seasons.0.prices.Dome": "2000",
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
	for _, page := range []struct{ title, wantName string }{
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
		outcome := c.newPage().set("title", page.title).trySave()
		wantSaved(t, outcome)
		wantEqual(t, "name for the title "+page.title, outcome.Page, page.wantName)
	}
	c.newPage().set("title", "Tariff", "name", "rates").wantStopped(validation.ReplacesRatesPage).save()
	c.newPage().set("title", "Tariff", "name", "about").wantStopped(validation.AddressTaken)
}

func TestANoticeThatWaitsForItsOfferSaysWhenItWillShow(t *testing.T) {
	c := newCamp(t, threeTents)
	c.newPage().set("title", "Holi", "from", "2027-03-01", "to", "2027-03-20").save()
	notice := c.open("notices").pressListButton("add notices")
	notice.set("notices.0.text", "Holi offer", "notices.0.link", "/holi")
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
		if text.Suggestion != nil {
			offers = append(offers, fmt.Sprint(text.Text, ": ", text.Suggestion.Text, " ", text.IsOnlySimilar))
		}
	}
	wantEqual(t, "offered translations", offers, []string{"Midnight feast: नए साल का भोज false"})
}
