package tariff

import (
	"slices"
	"strings"

	"camp/internal/pricing/calendar"
)

// Price is what a page prints for one tent on one night: the rate that a quote uses for the tent's shortest stay, and
// what a reader must know beside it. The tax is that of a tent with the guests whom the rate includes.
type Price struct {
	Rate      Rupees
	Tax       Percent
	MinNights int    // For a package, it is 0 unless the night needs a longer stay than the package is.
	Season    string // It names a dated season that sets the rate on some weekdays only. See tableBuilder.rowName.
	TaxedWith string // It names the required extras, if they lift the night into another tax slab.
	Saving    Saving // It is zero unless an offer has lowered the rate.
}

// Saving says how an offer has lowered a rate.
type Saving struct {
	Offer      string  // It is the offer's name.
	Regular    Rupees  // It is the rate without the offer.
	PercentOff Percent // It is 0 for an offer that has prices of its own.
}

// WeekPrices are one tent's prices: a single price for the whole week, or one for each part of the week.
type WeekPrices []WeekdayPrice

// WeekdayPrice is a tent's price on some days of the week.
type WeekdayPrice struct {
	Days []calendar.Weekday // It is nil if the price is for every day.
	Price
}

// On returns the price for a weekday. It is zero if there is none.
func (w WeekPrices) On(weekday calendar.Weekday) Price {
	for _, price := range w {
		if price.Days == nil || slices.Contains(price.Days, weekday) {
			return price.Price
		}
	}
	return Price{}
}

// week holds one tent's price for each weekday. The price is zero on a weekday that has none.
type week [7]Price

// grouped returns the prices of some weekdays. Weekdays with the same price share one item.
func (w week) grouped(weekdays []calendar.Weekday) WeekPrices {
	var prices WeekPrices
	for _, weekday := range weekdays {
		if w[weekday].Rate == 0 {
			continue
		}
		i := slices.IndexFunc(prices, func(earlier WeekdayPrice) bool { return earlier.Price == w[weekday] })
		if i < 0 {
			i = len(prices)
			prices = append(prices, WeekdayPrice{Price: w[weekday]})
		}
		prices[i].Days = append(prices[i].Days, weekday)
	}
	if len(prices) == 1 && len(prices[0].Days) == len(weekdays) {
		prices[0].Days = nil
	}
	return prices
}

// weeksOf returns each tent's prices on days that have these seasons and these required extras.
func (r Rates) weeksOf(tents []Tent, seasons []*Season, extras []Extra) []week {
	weeks := make([]week, len(tents))
	for i, tent := range tents {
		for weekday := range calendar.Weekday(7) {
			weeks[i][weekday] = r.printedPrice(tent, weekday, seasons, extras)
		}
	}
	return weeks
}

func (r Rates) printedPrice(tent Tent, weekday calendar.Weekday, seasons []*Season, extras []Extra) Price {
	night := r.nightIn(seasons, tent, weekday, tent.PricedNights())
	price := Price{Rate: night.Rate, Tax: r.taxWithExtras(tent, night.Rate, extras)}
	if !tent.IsPackage() || night.MinNights > tent.Nights {
		price.MinNights = night.MinNights
	}
	if price.Tax != r.TaxOnPrice(tent, night.Rate) {
		price.TaxedWith = namesOf(extras)
	}
	regular := r.regularNight(seasons, tent, weekday)
	if season := regular.Season; season != nil && season.HasDates() && !season.coversWholeWeek(tent) {
		price.Season = season.Name
	}
	if night.Rate < regular.Rate {
		price.Saving = Saving{Offer: night.Season.Name, Regular: regular.Rate, PercentOff: night.Season.PercentOff}
	}
	return price
}

func namesOf(extras []Extra) string {
	var names []string
	for _, extra := range extras {
		names = append(names, extra.Name)
	}
	return strings.Join(names, ", ")
}

// OfferPrices returns the prices that an offer names for a tent, on the offer's own weekdays. It returns nil if the
// offer has no price for the tent, as with a per cent off.
func (r Rates) OfferPrices(offer Season, tent Tent) WeekPrices {
	var prices week
	for weekday := range calendar.Weekday(7) {
		rate := r.priceOn(offer, tent.ID, weekday)
		prices[weekday] = Price{Rate: rate, Tax: r.TaxOnPrice(tent, rate)}
	}
	weekdays := slices.DeleteFunc(weekdaysIn(calendar.Period(offer.Dates)), func(weekday calendar.Weekday) bool {
		return !offer.appliesOnWeekday(weekday)
	})
	return prices.grouped(weekdays)
}
