package tariff

import "camp/internal/pricing/calendar"

// daysInYear is the length of a leap year. It limits the searches through the calendar.
const daysInYear = 366

// Night is the rate and the shortest stay for one tent on one night.
type Night struct {
	Rate      Rupees
	Season    *Season // It is the season that sets the rate, or nil for the tent's own price.
	MinNights int
}

// Night returns the rate for a tent on a day (rules 1 and 2). stayLength is the number of nights in the whole stay,
// which decides whether an offer applies.
func (r Rates) Night(tent Tent, day calendar.Day, stayLength int) Night {
	return nightIn(r.seasonsOn(day), tent, day.Weekday(), stayLength)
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
func nightIn(seasons []*Season, tent Tent, weekday calendar.Weekday, stayLength int) Night {
	var applicable []*Season
	for _, season := range seasons {
		if season.appliesOnWeekday(weekday) && season.appliesToTent(tent) {
			applicable = append(applicable, season)
		}
	}

	night := regularNight(applicable, tent)
	if night.MinNights > 0 {
		// Rule 2: no offer applies on a night that has a shortest stay.
		return night
	}
	return applyOffers(night, applicable, tent, stayLength)
}

// regularNight returns the night without offers (rule 1). The rate is the tent's own price, unless a season has a
// price for the tent. Every season can raise the shortest stay, even one that does not set the rate.
func regularNight(seasons []*Season, tent Tent) Night {
	night := Night{Rate: tent.Price}
	for _, season := range seasons {
		night.MinNights = max(night.MinNights, season.MinNights)
		price := season.Prices[tent.ID]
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

// applyOffers lowers the night's rate to that of the cheapest offer for which the stay is long enough (rule 2).
func applyOffers(night Night, seasons []*Season, tent Tent, stayLength int) Night {
	for _, season := range seasons {
		if !season.IsOffer() || stayLength < season.ForNights {
			continue
		}
		price := season.Prices[tent.ID]
		if price != 0 && price < night.Rate {
			night.Rate = price
			night.Season = season
		}
	}
	return night
}

// LastAtRate returns the last night before the tent's rate on a day next changes.
// found is false if the rate stays the same for a year.
func (r Rates) LastAtRate(tent Tent, day calendar.Day) (last calendar.Day, found bool) {
	rate := r.Night(tent, day, 0).Rate
	for range daysInYear {
		if r.Night(tent, day.Add(1), 0).Rate != rate {
			return day, true
		}
		day = day.Add(1)
	}
	return day, false
}
