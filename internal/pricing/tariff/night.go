package tariff

import "camp/internal/pricing/calendar"

// daysInYear is the length of a leap year. It limits the searches through the calendar.
const daysInYear = 366

// Night is the rate and the shortest stay for one tent on one night.
type Night struct {
	Rate      Rupees  // For a package, it is the price of all its nights if each cost as much as this one.
	Season    *Season // It is the season that sets the rate, or nil for the tent's own price.
	MinNights int
}

// Night returns the rate for a tent on a day (rules 1, 2, 9 and 10). stayLength is the number of nights in the whole stay,
// which decides whether an offer applies.
func (r Rates) Night(tent Tent, day calendar.Day, stayLength int) Night {
	return r.nightIn(r.seasonsOn(day), tent, day.Weekday(), stayLength)
}

// seasonsOn returns the seasons whose dates contain a day, whatever their weekdays and tents.
func (r Rates) seasonsOn(day calendar.Day) []*Season {
	var seasons []*Season
	for i := range r.Seasons {
		if r.Seasons[i].Contains(day) {
			seasons = append(seasons, &r.Seasons[i])
		}
	}
	return seasons
}

// nightIn is Rates.Night for a caller that has already chosen the seasons by their dates.
func (r Rates) nightIn(seasons []*Season, tent Tent, weekday calendar.Weekday, stayLength int) Night {
	night := r.regularNight(seasons, tent, weekday)
	night.MinNights = shortestStay(seasons, tent, weekday)
	if night.MinNights > 0 {
		// Rule 2: no offer applies on a night that has a shortest stay.
		return night
	}
	return r.applyOffers(night, seasons, tent, weekday, stayLength)
}

// regularNight returns the rate without offers (rule 1). It is the tent's own price, unless a season has a price for
// the tent on that weekday.
func (r Rates) regularNight(seasons []*Season, tent Tent, weekday calendar.Weekday) Night {
	night := Night{Rate: tent.Price}
	for _, season := range seasons {
		price := r.priceOn(*season, tent.ID, weekday)
		if price == 0 || season.IsOffer() {
			continue
		}
		if night.Season == nil || season.winsOver(*night.Season) {
			night.Rate = price
			night.Season = season
		}
	}
	return night
}

// shortestStay returns the highest min_nights of a night. Every season counts, even one that does not set the rate.
// A package also has the shortest stay of the tent that it uses (rule 13).
func shortestStay(seasons []*Season, tent Tent, weekday calendar.Weekday) int {
	nights := 0
	for _, season := range seasons {
		if season.setsShortestStay(tent) && season.appliesOnWeekday(weekday) {
			nights = max(nights, season.MinNights)
		}
	}
	return nights
}

// applyOffers lowers the night's rate to that of the cheapest offer for which the stay is long enough (rule 2).
// Offers never add up, so each is worked out from the regular rate.
func (r Rates) applyOffers(
	regular Night,
	seasons []*Season,
	tent Tent,
	weekday calendar.Weekday,
	stayLength int,
) Night {
	cheapest := regular
	for _, offer := range seasons {
		isLongEnough := stayLength >= max(offer.ForNights, 1)
		if !offer.IsOffer() || !isLongEnough {
			continue
		}
		price := r.offerPrice(*offer, tent, weekday, regular.Rate)
		if price > 0 && price < cheapest.Rate {
			cheapest.Rate = price
			cheapest.Season = offer
		}
	}
	return cheapest
}

// offerPrice returns an offer's price for a night that has a regular rate. It is 0 if the offer is not for that tent
// or that weekday.
func (r Rates) offerPrice(offer Season, tent Tent, weekday calendar.Weekday, regular Rupees) Rupees {
	if !offer.AppliesToTent(tent) || !offer.appliesOnWeekday(weekday) {
		return 0
	}
	if offer.PercentOff > 0 {
		return discount(regular, offer.PercentOff, tent.PricedNights())
	}
	return r.priceOn(offer, tent.ID, weekday)
}

// discount takes a percentage off a price that is for so many nights. The rate of one night is rounded to the
// rupee (rule 10).
func discount(price Rupees, percentOff Percent, nights int) Rupees {
	remaining := int(price) * int(hundredPercent-percentOff)
	divisor := hundredPercent * nights
	perNight := (remaining + divisor/2) / divisor
	return Rupees(perNight * nights)
}
