package content

import (
	"cmp"
	"slices"

	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/schema"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Tariffs are the tents as the rates know them.
func Tariffs(tents []Tent) (all []tariff.Tent) {
	for _, tent := range tents {
		all = append(all, tent.Tariff())
	}
	return all
}

// validateRates names what contradicts itself, and replaces the names of tents by their ids.
func (s *Site) validateRates(root *yamltree.Node, problems *validation.Problems) {
	rates := root.Field("rates")
	for i, at := range rates.Field("seasons").Items() {
		s.validateSeason(&s.Rates.Seasons[i], at, problems)
		if slices.ContainsFunc(s.Rates.Seasons[:i], s.Rates.Seasons[i].TiesWith) {
			problems.AddWarning(at.Position, validation.SeasonsTie)
		}
	}
	for i, at := range rates.Field("sold_out").Items() {
		soldOut := s.Rates.SoldOut[i]
		validatePeriod(soldOut.Period, at, usualClosureMonths, problems)
		for j, name := range at.Field("tents").Items() {
			tent, _ := s.requireTent(name.Text, name.Position, validation.RemoveTentHere, problems)
			soldOut.Tents[j] = tariff.TentID(tent.ID)
		}
	}
	for i, at := range rates.Field("closed").Items() {
		validatePeriod(s.Rates.Closed[i].Period, at, usualClosureMonths, problems)
	}
	for i, at := range rates.Field("extras").Items() {
		s.validateExtra(&s.Rates.Extras[i], at, problems)
	}
	s.validateParty(root, problems)
	s.validateTax(rates.Field("tax").Items(), problems)
}

func (s *Site) validateSeason(season *tariff.Season, at *yamltree.Node, problems *validation.Problems) {
	needsDates := at.Field("days").IsEmpty() && at.Field("for_nights").IsEmpty() &&
		(at.Field("min_nights").IsEmpty() || !at.Field("prices").IsEmpty())
	if needsDates || !at.Field("from").IsEmpty() || !at.Field("to").IsEmpty() {
		requireDates(at, problems)
	}
	validatePeriod(calendar.Period(season.Dates), at, usualSeasonMonths, problems)
	if at.Field("prices").IsEmpty() && at.Field("min_nights").IsEmpty() {
		problems.AddError(at.Field("prices").Position, validation.Missing)
	}
	if season.IsOffer() && season.MinNights > 0 {
		problems.AddError(at.Field("min_nights").Position, validation.OfferWithShortestStay)
	}
	if longest := max(season.MinNights, season.ForNights); longest > tariff.MaxNights {
		problems.AddError(at.Position, validation.TooManyNights, "limit", tariff.MaxNights)
	}
	if season.From.Year != 0 && len(season.Days) > 0 && !season.To.Before(season.From) {
		falls := func(day calendar.Weekday) bool {
			return int(day-season.From.Weekday()+7)%7 <= season.From.DaysTo(season.To)
		}
		if !slices.ContainsFunc(season.Days, falls) {
			problems.AddError(
				at.Field("days").Position,
				validation.WeekdaysOutsideDates,
				"from",
				season.From,
				"to",
				season.To,
			)
		}
	}

	advice := validation.RemoveTentPrice
	byID := map[string]tariff.Rupees{}
	if len(at.Field("prices").Fields) == 1 || len(s.Tents) == 0 {
		advice = validation.RemoveTentSeason // which cannot go without prices
	}
	for _, price := range at.Field("prices").Entries() {
		if price.IsEmpty() {
			continue
		}
		tent, known := s.requireTent(price.Key, price.Position, advice, problems)
		switch _, twice := byID[string(tent.ID)]; {
		case !known:
		case twice:
			problems.AddError(price.Position, validation.TentPricedTwice, "tent", tent.Name)
		default:
			byID[string(tent.ID)] = season.Prices[price.Key]
		}
	}
	season.Prices = byID
}

func requireDates(at *yamltree.Node, problems *validation.Problems) {
	for _, end := range []*yamltree.Node{at.Field("from"), at.Field("to")} {
		if end.IsEmpty() {
			problems.AddError(end.Position, validation.Missing)
		}
	}
}

func (s *Site) requireTent(
	name string,
	at validation.Position,
	advice validation.Code,
	problems *validation.Problems,
) (Tent, bool) {
	tent, known := s.Tent(name)
	if !known {
		var names []string
		for _, tent := range s.Tents {
			names = append(names, tent.Name)
		}
		problems.AddError(
			at,
			validation.UnknownTent,
			"tent",
			name,
			"suggestion",
			schema.Suggest(name, names),
			"advice",
			advice,
		)
	}
	return tent, known
}

func (s *Site) validateExtra(extra *tariff.Extra, at *yamltree.Node, problems *validation.Problems) {
	validateDates(extra.Dates, at, problems)
	extra.HasChildPrice = !at.Field("child_price").IsEmpty()
	if extra.HasChildPrice && len(s.Rates.Children) == 0 && extra.Required {
		problems.AddWarning(at.Field("child_price").Position, validation.ChildPriceWithoutAges)
	}
	if !extra.Required {
		return
	}
	if at.Field("from").IsEmpty() && at.Field("to").IsEmpty() {
		problems.AddError(at.Field("required").Position, validation.CompulsoryWithoutDates)
	}
	per := cmp.Or(map[string]string{s.Words.Units.Guest: "guest", s.Words.Units.Tent: "tent"}[extra.Per], extra.Per)
	if extra.Basis.UnmarshalText([]byte(per)) != nil {
		problems.AddError(at.Field("per").Position, validation.CompulsoryWithoutBasis)
	} else if extra.Basis == tariff.PerTent && extra.HasChildPrice {
		problems.AddError(at.Field("child_price").Position, validation.ChildPricePerTent)
	}
}

func (s *Site) validateParty(root *yamltree.Node, problems *validation.Problems) {
	rates, perGuest := root.Field("rates"), s.Rates.Per == tariff.PerGuest
	for i, at := range root.Field("tents").Items() {
		switch tent, most := s.Tents[i].Tariff(), at.Field("max_guests").Position; {
		case tent.MaxGuests == 0:
		case tent.MaxGuests < tent.IncludedGuests():
			problems.AddError(most, validation.HoldsTooFew, "guests", tent.IncludedGuests())
		case tent.MaxGuests > tent.IncludedGuests() && !perGuest && rates.Field("extra_adult").IsEmpty():
			problems.AddError(most, validation.NeedsExtraAdultPrice)
		}
	}
	if perGuest && s.Rates.ExtraAdult > 0 {
		problems.AddError(rates.Field("extra_adult").Position, validation.ExtraAdultPerGuest)
	}
	for i, at := range rates.Field("children").Items() {
		if i > 0 && s.Rates.Children[i].UpTo <= s.Rates.Children[i-1].UpTo {
			problems.AddError(at.Field("up_to").Position, validation.AgesOutOfOrder)
		}
	}
}

func (s *Site) validateTax(slabs []*yamltree.Node, problems *validation.Problems) {
	for i, at := range slabs {
		limit, last := at.Field("up_to"), i == len(slabs)-1
		switch upTo := s.Rates.Tax[i].UpTo; {
		case last && !limit.IsEmpty():
			problems.AddError(limit.Position, validation.NoLastSlab, "rate", limit.Text)
		case !last && limit.IsEmpty():
			problems.AddError(at.Position, validation.SlabWithoutLimit)
		case i > 0 && upTo != 0 && upTo <= s.Rates.Tax[i-1].UpTo:
			problems.AddError(limit.Position, validation.SlabsOutOfOrder)
		}
	}
}
