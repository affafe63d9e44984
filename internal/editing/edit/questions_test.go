package edit

import (
	"testing"

	"camp/internal/text/validation"
)

const dearWeekends = `tents:
  - {name: Premium, price: 6000}
  - {name: Deluxe, price: 6000}
rates:
  seasons:
    - {name: Weekends, days: [Friday, Saturday], prices: {Premium: 7000, Deluxe: 7000}}
    - {name: Autumn, from: 1 October, to: 31 October, min_nights: 2}
`

func TestACancelledWeekendPriceIsAskedAboutOnlyWhenItArises(t *testing.T) {
	c := newCamp(t, dearWeekends)
	c.open("rates.seasons").set("rates.seasons.1.prices.Deluxe", "6500").
		wantStopped(validation.CancelsWeekendPrice).save()

	c.open("tents.price").set("tents.1.price", "6100").save()
	c.open("tents").set("tents.1.name", "Standard", "tents.1.id", "basic").save()
	c.open("rates.seasons").set("rates.seasons.1.name", "Fall").pressListButton("up rates.seasons.1").save()

	// The second tent has the same prices as the first, and is a new case all the same.
	c.open("rates.seasons").set("rates.seasons.0.prices.Premium", "6500").wantStopped(validation.CancelsWeekendPrice)
}

func TestAnOwnerWhoAnswersOneQuestionCanSaveDespiteTheOther(t *testing.T) {
	c := newCamp(t, dearWeekends)
	c.open("rates.seasons").
		set("rates.seasons.1.prices.Premium", "6500", "rates.seasons.1.prices.Deluxe", "6500").
		wantStopped(validation.CancelsWeekendPrice, validation.CancelsWeekendPrice).
		set("rates.seasons.1.weekend_prices.Deluxe", "6500").
		save()
}
