package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// PriceQuestions warns of the prices that a season leaves open, and that the owner has probably not thought of. The
// editor asks about each when it arises, and `camp check` lists them all. They are not problems of the files, so
// they cause no alert.
//
// The Subject of a question has the season's days and the prices, but no name. So the question stays the same when a
// season or a tent is renamed.
func (s *Site) PriceQuestions(today calendar.Day) validation.Problems {
	var questions validation.Problems
	s.askAboutCancelledWeekends(today, &questions)
	s.askAboutPackages(today, &questions)
	s.askAboutOutrankedYears(today, &questions)
	return questions
}

// askAboutCancelledWeekends asks about each season with dates whose price takes the place of a dearer weekend price.
func (s *Site) askAboutCancelledWeekends(today calendar.Day, questions *validation.Problems) {
	weekendRates := onlyWeekendPrices(s.Rates)
	if len(weekendRates.Seasons) == 0 {
		return
	}
	nights := distinctWeekendNights(s.Rates, today)
	for _, tent := range s.Tents {
		isAsked := map[*tariff.Season]bool{}
		for _, day := range nights {
			night := s.Rates.Night(tent.Tariff(), day, 0)
			season := night.Season
			if season == nil || isAsked[season] || !season.HasDates() {
				continue
			}
			if season.WeekendPrices[string(tent.ID)] > 0 || isForWeekends(*season, s.Rates) {
				continue // The owner has said what these weekends cost.
			}
			weekend := weekendRates.Night(tent.Tariff(), day, 0)
			if weekend.Season == nil || weekend.Rate <= night.Rate {
				continue
			}
			isAsked[season] = true
			at := s.priceOf(season, "prices", tent).Position
			at.Path = s.pathOfPrice(season, "weekend_prices", tent)
			at.Subject = fmt.Sprint("weekend ", season.Dates, night.Rate, weekend.Rate)
			questions.AddWarning(at, validation.CancelsWeekendPrice,
				"tent", tent.Name, "season", seasonTitle(*season), "price", night.Rate,
				"other", seasonTitle(*weekend.Season), "weekend", weekend.Rate, "advice", validation.GiveWeekendPrice)
		}
	}
}

// onlyWeekendPrices returns the rates with only those prices that the owner has given for weekends.
func onlyWeekendPrices(rates tariff.Rates) tariff.Rates {
	weekendRates := tariff.Rates{Weekend: rates.Weekend}
	for _, season := range rates.Seasons {
		if !isForWeekends(season, rates) {
			season.Prices = nil
		}
		if len(season.Prices)+len(season.WeekendPrices) > 0 {
			weekendRates.Seasons = append(weekendRates.Seasons, season)
		}
	}
	return weekendRates
}

// isForWeekends reports whether a season is limited to some weekdays, of which at least half belong to the weekend.
func isForWeekends(season tariff.Season, rates tariff.Rates) bool {
	weekendDays := 0
	for _, weekday := range season.Days {
		if rates.IsWeekend(weekday) {
			weekendDays++
		}
	}
	return weekendDays > 0 && 2*weekendDays >= len(season.Days)
}

// distinctWeekendNights returns one night for each combination of a weekend's weekday and of seasons that is still to
// come. All the nights of a combination have the same prices.
func distinctWeekendNights(rates tariff.Rates, today calendar.Day) []calendar.Day {
	// A date falls on every weekday within twelve years.
	const daysToSearch = 12 * 366
	periods := []calendar.Period{{From: today, To: today.Add(daysToSearch)}}
	for _, season := range rates.Seasons {
		if periods[0].To.Before(season.To) {
			periods = append(periods, calendar.Period(season.Dates))
		}
	}

	var nights []calendar.Day
	isSeen := map[string]bool{}
	for _, period := range periods {
		for i := range min(period.Length(), daysToSearch) {
			day := period.From.Add(i)
			if day.Before(today) || !rates.IsWeekend(day.Weekday()) {
				continue
			}
			if combination := combinationOn(day, rates.Seasons); !isSeen[combination] {
				isSeen[combination] = true
				nights = append(nights, day)
			}
		}
	}
	return nights
}

// combinationOn returns a text that is the same for days with the same weekday and the same seasons.
func combinationOn(day calendar.Day, seasons []tariff.Season) string {
	var indexes []int
	for i, season := range seasons {
		if season.Contains(day) {
			indexes = append(indexes, i)
		}
	}
	return fmt.Sprint(day.Weekday(), indexes)
}

// askAboutPackages asks about each season that has a price for the tent which a package uses, but not for the package.
func (s *Site) askAboutPackages(today calendar.Day, questions *validation.Problems) {
	for _, tent := range s.Tents {
		used, isUsed := s.Tent(string(tent.Uses))
		if !isUsed || tent.usedTent == nil {
			continue
		}
		for i := range s.Rates.Seasons {
			season := &s.Rates.Seasons[i]
			if season.IsOver(today) || season.IsForLongerStay(tent.Tariff()) || season.Prices[string(tent.ID)] > 0 {
				continue
			}
			key := "prices"
			price := season.Prices[string(used.ID)]
			if price == 0 && season.WeekendPrices[string(tent.ID)] == 0 {
				key = "weekend_prices"
				price = season.WeekendPrices[string(used.ID)]
			}
			if price == 0 {
				continue
			}
			at := s.priceOf(season, key, used).Position
			at.Path = s.pathOfPrice(season, key, tent)
			at.Subject = fmt.Sprint("package ", season.Dates, season.Days, price)
			questions.AddWarning(at, validation.PackageNotPriced,
				"season", seasonTitle(*season), "tent", used.Name, "price", price,
				"package", tent.Name, "usual", tent.Price, "advice", validation.GivePackagePrice)
		}
	}
}

// askAboutOutrankedYears asks about a season that is meant to replace a yearly one in one year, but does not. That
// happens if the year has more of the season's nights than the average year, as with a 29 February or a fifth Friday.
func (s *Site) askAboutOutrankedYears(today calendar.Day, questions *validation.Problems) {
	for i, node := range s.tree.At("rates.seasons").Items() {
		season := s.Rates.Seasons[i]
		if season.From.Year == 0 || season.IsOver(today) {
			continue
		}
		for _, yearly := range s.Rates.Seasons {
			if isOneYearOf(season, yearly) && s.isOutranked(season, yearly) {
				at := node.Field("to").Position
				at.Subject = fmt.Sprint("yearly ", season.Dates)
				questions.AddWarning(at, validation.YearlySeasonWins, "other", seasonTitle(yearly))
			}
		}
	}
}

// isOneYearOf reports whether a season with a year has the same days as a yearly season.
func isOneYearOf(season, yearly tariff.Season) bool {
	from := season.From
	from.Year = 0
	to := season.To
	to.Year = 0
	hasSameEnd := to == yearly.To || to == calendar.Period(yearly.Dates).Last()
	return from == yearly.From && hasSameEnd && slices.Equal(season.Days, yearly.Days)
}

// isOutranked reports whether a rival keeps one of a season's prices from counting in the season's first week.
func (s *Site) isOutranked(season, rival tariff.Season) bool {
	alone := tariff.Rates{Weekend: s.Rates.Weekend, Seasons: []tariff.Season{season}}
	together := tariff.Rates{Weekend: s.Rates.Weekend, Seasons: []tariff.Season{season, rival}}
	for _, tent := range Tariffs(s.Tents) {
		for i := range 7 {
			day := season.From.Add(i)
			own := alone.Night(tent, day, 0)
			if own.Season != nil && together.Night(tent, day, 0).Rate != own.Rate {
				return true
			}
		}
	}
	return false
}

// seasonNode returns what the file has for one of the site's own seasons.
func (s *Site) seasonNode(season *tariff.Season) *yamltree.Node {
	for i, node := range s.tree.At("rates.seasons").Items() {
		if season == &s.Rates.Seasons[i] {
			return node
		}
	}
	return s.tree
}

// priceOf returns a tent's entry under a key of a season.
func (s *Site) priceOf(season *tariff.Season, key string, tent Tent) *yamltree.Node {
	prices := s.seasonNode(season).Field(key)
	for _, entry := range prices.Entries() {
		if tent.HasNameOrID(entry.Key) {
			return entry
		}
	}
	return prices
}

// pathOfPrice returns the path at which a tent's price under a key of a season would be.
func (s *Site) pathOfPrice(season *tariff.Season, key string, tent Tent) string {
	return yamltree.Join(s.seasonNode(season).Field(key).Path, string(tent.ID))
}

// seasonTitle returns a season's name, or else its dates or its weekdays.
func seasonTitle(season tariff.Season) string {
	if season.HasDates() {
		return cmp.Or(season.Name, fmt.Sprint(season.From, " – ", season.To))
	}
	var days []string
	for _, weekday := range season.Days {
		days = append(days, time.Weekday(weekday).String())
	}
	return cmp.Or(season.Name, strings.Join(days, ", "), "–")
}
