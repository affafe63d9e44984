package edit

import (
	"testing"

	"camp/internal/pricing/tariff"
	"camp/internal/text/validation"
)

// usedTents calls Deluxe by its name in a weekend price, in two offers and in a package.
const usedTents = `tents:
  - name: Premium
    price: 9000
  - name: Deluxe
    price: 6000
  - name: Safari
    price: 18000
    nights: 2
    uses: Deluxe
rates:
  seasons:
    - name: Autumn
      from: 1 October
      to: 31 October
      prices: {Premium: 9500}
      weekend_prices: {Deluxe: 7600}
    - {name: Holi, from: 1 March, to: 20 March, percent_off: 20, tents: [Deluxe]}
    - {name: Rains, from: 1 July, to: 20 July, percent_off: 10, tents: [Premium, Deluxe]}
`

func TestWeekendPricesOffersAndPackagesFollowATentsNameAndID(t *testing.T) {
	c := newCamp(t, usedTents)
	entry := c.open("tents").set("tents.1.name", "Standard", "tents.1.id", "basic", "tents.0.name", "Deluxe").save()
	wantContains(t, c.read("site.yaml"), "uses: Standard", "weekend_prices: {Standard: 7600}", "tents: [Standard]")
	wantEqual(t, "tent of the package", c.site().Tents[2].Uses, "basic")
	requireLen(t, "changes in the history", entry.Changes, 3)

	c.open("tents.price").set("tents.0.price", "9100").save()
	wantSaved(t, c.press(Undo{entry.ID}))
	wantContains(t, c.read("site.yaml"), "uses: Deluxe", "weekend_prices: {Deluxe: 7600}", "tents: [Deluxe]")
	wantEqual(t, "name of the second tent after the undo", c.site().Tents[1].Name, "Deluxe")
}

func TestRemovingATentIsAskedAboutAndNeverWidensAnOffer(t *testing.T) {
	c := newCamp(t, usedTents)
	entry := c.open("tents").pressListButton("remove tents.1").wantStopped(
		validation.RemovesWeekendPrice,
		validation.RemovesOffer,
		validation.RemovesTentFromOffer,
		validation.RemovesTentOfPackage,
	).save()
	seasons := c.site().Rates.Seasons
	requireLen(t, "seasons", seasons, 2)
	wantEqual(t, "tents of the remaining offer", seasons[1].Tents, []tariff.TentID{"premium"})
	wantEqual(t, "tent of the package", c.site().Tents[1].Uses, "")

	c.open("tents.price").set("tents.0.price", "9100").save()
	wantSaved(t, c.press(Undo{entry.ID}))
	seasons = c.site().Rates.Seasons
	wantEqual(t, "weekend price after the undo", seasons[0].WeekendPrices["deluxe"], 7600)
	wantEqual(t, "tents of the offer after the undo", seasons[1].Tents, []tariff.TentID{"deluxe"})
	wantEqual(t, "tent of the package after the undo", c.site().Tents[2].Uses, "deluxe")
}

func TestASeasonStaysWhileItHasAWeekendPriceForAnotherTent(t *testing.T) {
	c := newCamp(t, usedTents)
	c.open("tents").pressListButton("remove tents.0").
		wantStopped(validation.RemovesSeasonPrice, validation.RemovesTentFromOffer).save()
	wantEqual(t, "weekend price", c.site().Rates.Seasons[0].WeekendPrices["deluxe"], 7600)
}

func TestTheHistoryNamesTheTentsOfAPackage(t *testing.T) {
	c := newCamp(t, usedTents)
	tents := c.open("tents")
	wantEqual(t, "chosen tent", tents.value("tents.2.uses"), "Deluxe")
	entry := tents.set("tents.2.uses", "Premium").wantStopped(validation.PackageNotPriced).save()
	wantContains(t, c.read("site.yaml"), "uses: premium")
	wantEqual(t, "old tent", entry.Changes[0].Was, "Deluxe")
	wantEqual(t, "new tent", entry.Changes[0].Now, "Premium")
}

func TestATentThatSomebodyHasRemovedGetsNoWeekendPriceOfferOrPackage(t *testing.T) {
	c := newCamp(t, usedTents)
	tents := c.open("tents").set("tents.2.uses", "Premium")
	offer := c.open("rates.seasons").tick("rates.seasons.1.tents", "Premium")
	weekend := c.open("rates.seasons").pressListButton("add rates.seasons")
	weekend.set("rates.seasons.3.weekend_prices.Premium", "9900")
	wantSaved(t, c.press(c.open("tents").pressListButton("remove tents.0").form))

	tents.wantStopped(validation.TentGoneMeanwhile)
	for _, opened := range []*openedForm{offer, weekend} {
		isTentGone := func(p validation.Problem) bool { return p.Reason.Code == validation.TentGoneMeanwhile }
		requireLen(t, "conflicts about the tent", opened.trySave().Problems.Filter(isTentGone), 1)
	}
}

func TestUndoKeepsATentThatALaterPackageUses(t *testing.T) {
	c := newCamp(t, usedTents)
	added := c.open("tents").pressListButton("add tents").set("tents.3.name", "Dome", "tents.3.price", "5000").save()
	c.open("tents").set("tents.2.uses", "Dome").save()
	wantProblems(t, c.press(Undo{added.ID}), validation.NeededSince)
}
