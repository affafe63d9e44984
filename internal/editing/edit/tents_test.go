package edit

import (
	"strings"
	"testing"

	"camp/internal/text/validation"
)

// These are the lines of wantRates for the tents of threeTents.
const (
	premium = "Premium Tent 12999, Winter 15000"
	super   = "Super Deluxe Tent 8999, Winter 11000"
	deluxe  = "Deluxe Tent 5999, Winter 7000, full 2027-03-01"
)

func TestTwoTentsRenamedInOneSaveEachKeepTheirOwnRates(t *testing.T) {
	c := newCamp(t, threeTents)
	entry := c.open("tents").set("tents.1.name", "Deluxe Tent", "tents.2.name", "Standard Tent").save()
	c.wantRates(premium, "Deluxe Tent 8999, Winter 11000", "Standard Tent 5999, Winter 7000, full 2027-03-01")
	wantContains(t, c.read("site.yaml"),
		"id: super-deluxe-tent", "id: deluxe-tent",
		"        Deluxe Tent: 11,000 # with dinner\n        Standard Tent: 7,000\n# The end", "tents: [Standard Tent]")
	requireLen(t, "changes in the history", entry.Changes, 2)
}

func TestANewTentHasNothingOfARemovedOne(t *testing.T) {
	for _, name := range []string{"Dome", "Deluxe Tent"} {
		c := newCamp(t, threeTents)
		tents := c.open("tents").
			pressListButton("remove tents.2").
			pressListButton("add tents").
			set("tents.2.name", name, "tents.2.price", "5,999")
		tents.wantStopped(validation.RemovesSeasonPrice, validation.RemovesSoldOut).save()
		c.wantRates(premium, super, name+" 5999")
		if id := c.site().Tents[2].ID; id == "deluxe-tent" {
			t.Errorf("the new tent %s has the id of the removed tent, %s", name, id)
		}
	}
}

func TestARemovedTentsIDIsNeverGivenAgain(t *testing.T) {
	c := newCamp(t, "tents:\n  - {name: Dome, price: 5000}\n  - {name: Hut, price: 5000}\n")
	c.enquiries = []string{"Old Tent"}
	c.open("tents").pressListButton("remove tents.0").save()
	for name, want := range map[string]string{"Dome": "dome-2", "Old Tent": "old-tent-2", "शाही टेंट": "shahi-tent"} {
		tents := c.open("tents").pressListButton("add tents").pressListButton("up tents.1")
		tents.set("tents.0.name", name, "tents.0.price", "5000").save()
		wantEqual(t, "id of "+name, string(c.site().Tents[0].ID), want)
		c.open("tents").pressListButton("remove tents.0").save()
	}
	typed := c.open("tents").pressListButton("add tents")
	typed.set("tents.1.name", "Igloo", "tents.1.price", "5000", "tents.1.id", "dome")
	typed.wantStopped(validation.TentIDOfAnotherTent).set("tents.1.id", "").save()
	c.open("tents").set("tents.0.id", "dome").wantStopped(validation.TentIDOfAnotherTent)
}

func TestATentMayGoBackToItsOwnIDButNeverTakeAnothers(t *testing.T) {
	c := newCamp(t, threeTents)
	c.enquiries = []string{"deluxe-tent", "Premium Tent"}
	c.open("tents").
		set("tents.1.id", "deluxe-tent", "tents.2.id", "standard").
		wantStopped(validation.TentIDOfAnotherTent)
	c.open("tents").set("tents.2.id", "standard").save()
	wantEqual(t, "tent of the enquiry", c.enquiries[0], "standard")
	c.open("tents").set("tents.1.id", "deluxe-tent").wantStopped(validation.TentIDOfAnotherTent)
	backToOwnID := c.open("tents").set("tents.2.id", "deluxe-tent").save()
	c.press(Undo{backToOwnID.ID})
	c.wantRates(premium, super, deluxe)
	wantEqual(t, "tent of the enquiry after the undo", c.enquiries[0], "standard")
}

func TestAnOpenFormDoesNotTrustANameThatWasRetypedOntoAnotherTent(t *testing.T) {
	c := newCamp(t, threeTents)
	soldOut := c.open("rates.sold_out").
		pressListButton("add rates.sold_out").
		set("rates.sold_out.1.from", "2027-02-01", "rates.sold_out.1.to", "2027-02-01")
	prices := c.open("tents.price")
	untouched := c.open("tents.price")
	c.editByHand("Super Deluxe Tent", "Deluxe Tent", "Deluxe Tent", "Standard Tent")

	soldOut.tick("rates.sold_out.1.tents", "Deluxe Tent").wantStopped(validation.TentGoneMeanwhile)
	prices.set("tents.2.price", "6,100").wantStopped(validation.PricedTentGone)
	untouched.set("tents.0.price", "13,000").save()
	c.wantRates(
		"Premium Tent 13000, Winter 15000",
		"Deluxe Tent 8999, Winter 11000",
		"Standard Tent 5999, Winter 7000, full 2027-03-01",
	)
}

func TestRemovingATentChangesNothingForTheOthers(t *testing.T) {
	c := newCamp(t, `tents:
  - {name: बड़ा, price: 9000}
  - {name: छोटा, price: 5000, details: Small.}
rates:
  sold_out: [{from: 1 March 2027, to: 1 March 2027, tents: [बड़ा]}, {from: 2 March 2027, to: 2 March 2027}]
  seasons:
    - {name: Peak, from: 20 December, to: 2 January, min_nights: 3, prices: {बड़ा: 12000}}
    - {name: Fair, from: 1 February, to: 3 February, prices: {tent-2: 6000}}
`)
	tents := c.open("tents").pressListButton("remove tents.0")
	tents.wantStopped(validation.RemovesSeason, validation.RemovesSoldOut).save()
	c.wantRates("छोटा 5000, Fair 6000, full 2027-03-02")
	site := c.site()
	requireLen(t, "seasons", site.Rates.Seasons, 1)
	wantEqual(t, "address of the tent", site.Tents[0].Path(), "/tent-facilities/tent-2")
}

func TestRatesFollowAChangedID(t *testing.T) {
	c := newCamp(t, threeTents)
	c.open("rates.sold_out").tick("rates.sold_out.0.tents", "Premium Tent", "Deluxe Tent").save()
	wantContains(t, c.read("site.yaml"), "tents: [Deluxe Tent, premium-tent]", "id: premium-tent")
	c.open("tents").set("tents.0.id", "royal", "tents.2.name", "Small Tent", "tents.2.id", "").save()
	c.wantRates(premium+", full 2027-03-01", super, "Small Tent 5999, Winter 7000, full 2027-03-01")
	wantContains(t, c.read("site.yaml"), "tents: [Small Tent, royal]", "id: small-tent")
}

func TestANewPriceChangesOneLineOfAFileWithoutIDs(t *testing.T) {
	c := newCamp(t, threeTents)
	c.open("tents.price").set("tents.0.price", "13,500").save()
	c.open("rates.seasons").set("rates.seasons.0.prices.Super Deluxe Tent", "11,500").save()
	want := minimalSite + strings.NewReplacer("12,999", "13,500", "11,000", "11,500").Replace(threeTents)
	wantEqual(t, "site.yaml", c.read("site.yaml"), want)
}

func TestATickOnNightsThatAreGoneIsAConflictAndIsKept(t *testing.T) {
	c := newCamp(t, threeTents)
	olderForm := c.open("rates.sold_out")
	c.open("rates.sold_out").pressListButton("remove rates.sold_out.0").pressListButton("add rates.sold_out").
		set("rates.sold_out.0.from", "2027-04-01", "rates.sold_out.0.to", "2027-04-01").
		tick("rates.sold_out.0.tents", "Deluxe Tent").save()

	olderForm.tick("rates.sold_out.0.tents", "Premium Tent", "Deluxe Tent").
		wantStopped(validation.ItemGoneMeanwhile, validation.ItemNewMeanwhile)
	wantEqual(t, "first nights in the form", olderForm.value("rates.sold_out.0.from"), "2027-03-01")
	wantEqual(t, "second nights in the form", olderForm.value("rates.sold_out.1.from"), "2027-04-01")
	olderForm.save()
	c.wantRates(premium+", full 2027-03-01", super, deluxe+", full 2027-04-01")
}

func TestAnOpenFormFollowsTentsThatAreRenamedMeanwhile(t *testing.T) {
	c := newCamp(t, threeTents)
	seasons := c.open("rates.seasons")
	soldOut := c.open("rates.sold_out")
	prices := c.open("tents.price")
	tents := c.open("tents").set("tents.1.name", "Deluxe Tent", "tents.2.name", "Standard Tent")
	tents.pressListButton("down tents.0").save()

	seasons.set("rates.seasons.0.prices.Deluxe Tent", "7,500").save()
	soldOut.tick("rates.sold_out.0.tents", "Super Deluxe Tent").save()
	prices.set("tents.0.price", "13,000").save()
	c.wantRates(
		"Deluxe Tent 8999, Winter 11000, full 2027-03-01",
		"Premium Tent 13000, Winter 15000",
		"Standard Tent 5999, Winter 7500",
	)
}

func TestAnOpenFormReportsATentThatIsRemovedMeanwhile(t *testing.T) {
	c := newCamp(t, threeTents)
	soldOut := c.open("rates.sold_out")
	prices := c.open("tents.price")
	tents := c.open("tents").
		pressListButton("remove tents.0").
		pressListButton("add tents").
		set("tents.2.name", "Premium Tent", "tents.2.price", "20,000")
	tents.wantStopped(validation.RemovesSeasonPrice).save()

	soldOut.tick("rates.sold_out.0.tents", "Premium Tent").wantStopped(validation.TentGoneMeanwhile)
	soldOut.wantStopped(validation.UnknownTent)
	prices.set("tents.0.price", "13,000", "tents.1.price", "9,000").wantStopped(validation.PricedTentGone).save()
	c.wantRates("Super Deluxe Tent 9000, Winter 11000", deluxe, "Premium Tent 20000")
}

func TestAnErrorInTheTentsIsReportedThereAndNotInTheRates(t *testing.T) {
	c := newCamp(t, threeTents)
	c.open("tents").set("tents.1.name", "Deluxe Tent").wantStopped(validation.TentNamedTwice)
	c.open("tents").set("tents.1.name", "").wantStopped(validation.Missing)
	c.open("tents").set("tents.1.id", "Super Tent").wantStopped(validation.NotASlug)
}
