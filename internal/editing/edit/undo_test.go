package edit

import (
	"os"
	"strings"
	"testing"

	"camp/internal/text/validation"
)

func TestUndoFollowsARenamePastLaterSaves(t *testing.T) {
	c := newCamp(t, threeTents)
	rename := c.open("tents").
		set("tents.1.name", "Deluxe Tent", "tents.2.name", "Standard Tent", "tents.2.id", "standard").
		save()
	c.open("rates.sold_out").tick("rates.sold_out.0.tents", "Deluxe Tent", "Standard Tent").save()
	c.open("tents").pressListButton("up tents.2").set("tents.1.price", "6,500").save()
	c.press(Undo{rename.ID})
	c.wantRates(premium, "Deluxe Tent 6500, Winter 7000, full 2027-03-01", super+", full 2027-03-01")
}

func TestUndoBringsBackATentWithItsPricesAndKeepsComments(t *testing.T) {
	c := newCamp(t, threeTents)
	season := c.open("rates.seasons").set("rates.seasons.0.name", "Cold").save()
	removal := c.open("tents").
		pressListButton("remove tents.2").
		wantStopped(validation.RemovesSeasonPrice, validation.RemovesSoldOut).
		save()
	c.open("tents.price").set("tents.0.price", "13,000").save()
	wantProblems(t, c.press(Undo{season.ID}), validation.ChangedSince)
	c.press(Undo{removal.ID})
	c.press(Undo{season.ID})
	c.wantRates("Premium Tent 13000, Winter 15000", super, deluxe)
	wantContains(t, c.read("site.yaml"), "Super Deluxe Tent: 11,000 # with dinner")
}

func TestUndoDoesNotTakeAwayATentThatALaterSaveHasPriced(t *testing.T) {
	c := newCamp(t, threeTents)
	added := c.open("tents").pressListButton("add tents").set("tents.3.name", "Dome", "tents.3.price", "4,000").save()
	c.open("rates.seasons").set("rates.seasons.0.prices.Dome", "4,500").save()
	wantProblems(t, c.press(Undo{added.ID}), validation.NeededSince)
}

func TestUndoingAnUploadLeavesANewerFileOfThatName(t *testing.T) {
	const name = "images/dune.jpg"
	for _, newer := range []string{"another photo", "the first photo"} {
		c := newCamp(t, threeTents)
		first := c.upload(name, "the first photo")
		c.press(DeleteMedia{Files: []string{name}})
		c.upload(name, newer)
		wantProblems(t, c.press(Undo{first.ID}), validation.NewerMedia)
		wantContains(t, c.read("media/"+name), newer)
	}
	c := newCamp(t, threeTents)
	first := c.upload(name, "the first photo")
	c.write("media/"+name, "copied onto the server")
	wantProblems(t, c.press(Undo{first.ID}), validation.NewerMedia)

	c.write("media/"+name, "the first photo")
	deletion := c.press(DeleteMedia{Files: []string{name}})
	c.press(Undo{deletion.Entry.ID})
	wantSaved(t, c.press(Undo{first.ID}))
	wantEqual(t, "photo after its upload is undone", c.read("media/"+name), "")
}

func TestAButtonPressedTwiceActsOnceUnlessThatWasUndone(t *testing.T) {
	c := newCamp(t, threeTents)
	c.newPage().set("title", "Holi").save()
	press := func() Outcome {
		outcome, err := c.Submit(t.Context(), Submission{Edit: DeletePage{"holi"}, Token: "same"})
		c.must(err)
		return outcome
	}
	first := press()
	second := press()
	wantEqual(t, "entry of the second press", second.Entry.ID, first.Entry.ID)
	c.press(Undo{first.Entry.ID})
	wantSaved(t, press())
	wantEqual(t, "page after the third press", c.read("pages/holi.md"), "")
}

// testdata/history-1 has the legacy format of the history, which records no moves and no checksums.
func TestASaveInTheLegacyHistoryFormatCanBeUndone(t *testing.T) {
	c := newCamp(t, "")
	c.must(os.CopyFS(c.HistoryDir, os.DirFS("testdata/history-1/history")))
	typed, err := os.ReadFile("testdata/history-1/site.yaml")
	c.must(err)
	c.write("site.yaml", string(typed))
	c.Now = c.History()[0].At.UTC
	c.must(c.Recover(c.Now()))

	history := c.History()
	requireLen(t, "saves in the history", history, 3)
	wantEqual(t, "titles of the oldest change", strings.Join(history[2].Changes[0].Titles, ""), "Premium Tent")
	c.wantRates("Royal Tent 12999, Winter 15500", "Super Deluxe Tent 9500, Winter 11000", deluxe)
	c.press(Undo{history[1].ID})
	c.press(Undo{history[2].ID})
	c.wantRates(premium, "Super Deluxe Tent 9500, Winter 11000", deluxe)
}
