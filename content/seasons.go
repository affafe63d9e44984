package content

import (
	"slices"

	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// validateSeason validates the season at an index, and replaces the names of its tents with their ids.
func (s *Site) validateSeason(index int, node *yamltree.Node, problems *validation.Problems) {
	season := &s.Rates.Seasons[index]
	validateSeasonDates(*season, node, problems)
	validateSeasonKeys(*season, node, problems)
	season.Prices = s.pricesByTentID(season.Prices, node.Field("prices"), problems)
	season.WeekendPrices = s.pricesByTentID(season.WeekendPrices, node.Field("weekend_prices"), problems)
	s.replaceNamesWithIDs(season.Tents, node.Field("tents"), validation.RemoveTentFromOffer, problems)

	isTied := func(earlier tariff.Season) bool { return s.Rates.AreTied(*season, earlier) }
	if slices.ContainsFunc(s.Rates.Seasons[:index], isTied) {
		problems.AddWarning(node.Position, validation.SeasonsTie)
	}
}

func validateSeasonDates(season tariff.Season, node *yamltree.Node, problems *validation.Problems) {
	has := func(key string) bool { return !node.Field(key).IsEmpty() }

	// Without dates, a season's prices would replace the tents' own prices on every night.
	mayLastAllYear := has("days") || has("for_nights") || has("percent_off")
	if !has("prices") && (has("min_nights") || has("weekend_prices")) {
		mayLastAllYear = true
	}
	if !mayLastAllYear || has("from") || has("to") {
		requireDates(node, problems)
	}
	validatePeriod(calendar.Period(season.Dates), node, usualSeasonMonths, problems)
	if missesAllItsWeekdays(season) {
		at := node.Field("days").Position
		problems.AddError(at, validation.WeekdaysOutsideDates, "from", season.From, "to", season.To)
	}
}

// validateSeasonKeys refuses keys that contradict each other, and keys that would have no effect.
func validateSeasonKeys(season tariff.Season, node *yamltree.Node, problems *validation.Problems) {
	has := func(key string) bool { return !node.Field(key).IsEmpty() }
	at := func(key string) validation.Position { return node.Field(key).Position }
	hasPrices := has("prices") || has("weekend_prices")

	switch {
	case has("percent_off") && hasPrices:
		problems.AddError(at("percent_off"), validation.PercentOffWithPrices)
	case has("percent_off") && !season.PercentOff.IsPart():
		problems.AddError(at("percent_off"), validation.PercentOffOutOfRange)
	case !has("percent_off") && has("tents"):
		problems.AddError(at("tents"), validation.TentsWithoutPercentOff)
	case !has("percent_off") && !hasPrices && !has("min_nights"):
		problems.AddError(at("prices"), validation.Missing)
	}

	switch {
	case season.MinNights > 0 && season.PercentOff > 0:
		problems.AddError(at("min_nights"), validation.PercentOffWithShortestStay, "nights", season.MinNights)
	case season.MinNights > 0 && season.IsOffer():
		problems.AddError(at("min_nights"), validation.OfferWithShortestStay)
	}
	if max(season.MinNights, season.ForNights) > tariff.MaxNights {
		problems.AddError(node.Position, validation.TooManyNights, "limit", tariff.MaxNights)
	}
	if season.Announce && (!season.IsOffer() || !season.HasDates()) {
		problems.AddError(at("announce"), validation.AnnounceNeedsDatedOffer)
	}
}

func requireDates(node *yamltree.Node, problems *validation.Problems) {
	for _, key := range []string{"from", "to"} {
		if day := node.Field(key); day.IsEmpty() {
			problems.AddError(day.Position, validation.Missing)
		}
	}
}

// missesAllItsWeekdays reports whether a season with a year is so short that none of its weekdays falls in it.
func missesAllItsWeekdays(season tariff.Season) bool {
	if season.From.Year == 0 || len(season.Days) == 0 || season.To.Before(season.From) {
		return false
	}
	for _, weekday := range season.Days {
		if season.From.DaysToWeekday(weekday) <= season.From.DaysTo(season.To) {
			return false
		}
	}
	return true
}

// pricesByTentID returns a season's prices with the ids of tents as their keys. The owner may have typed their names.
func (s *Site) pricesByTentID(
	typed map[string]tariff.Rupees, prices *yamltree.Node, problems *validation.Problems,
) map[string]tariff.Rupees {
	advice := validation.RemoveTentPrice
	if len(prices.Fields) == 1 || len(s.Tents) == 0 {
		// Removing the price would leave a season without prices, which is an error too.
		advice = validation.RemoveTentSeason
	}
	byID := map[string]tariff.Rupees{}
	for _, price := range prices.Entries() {
		if price.IsEmpty() {
			continue
		}
		tent, found := s.requireTent(price.Key, price.Position, advice, problems)
		if !found {
			continue
		}
		if _, isPriced := byID[string(tent.ID)]; isPriced {
			problems.AddError(price.Position, validation.TentPricedTwice, "tent", tent.Name)
			continue
		}
		byID[string(tent.ID)] = typed[price.Key]
	}
	return byID
}
