package content

import (
	"cmp"
	"slices"

	"camp/internal/calendar"
	"camp/internal/schema"
	"camp/internal/tariff"
	"camp/internal/yamltree"
)

// Tariffs are the tents as the rates know them.
func Tariffs(tents []Tent) (all []tariff.Tent) {
	for _, tent := range tents {
		all = append(all, tent.Tariff())
	}
	return all
}

// checkRates names what contradicts itself, and replaces the names of tents by their ids.
func (s *Site) checkRates(root *yamltree.Node, problems *Problems) {
	rates := root.Field("rates")
	for i, at := range rates.Field("seasons").Items() {
		s.checkSeason(&s.Rates.Seasons[i], at, problems)
		if slices.ContainsFunc(s.Rates.Seasons[:i], s.Rates.Seasons[i].Ties) {
			problems.Warn(at.Position, "an earlier season of the same length has other prices for some of these days, and wins. Change the days of one.")
		}
	}
	for i, at := range rates.Field("sold_out").Items() {
		soldOut := s.Rates.SoldOut[i]
		checkPeriod(soldOut.Period, at, longestClosure, problems)
		for j, name := range at.Field("tents").Items() {
			tent, _ := s.namedTent(name.Text, name.Position, "remove it here", problems)
			soldOut.Tents[j] = tariff.TentID(tent.ID)
		}
	}
	for i, at := range rates.Field("closed").Items() {
		checkPeriod(s.Rates.Closed[i].Period, at, longestClosure, problems)
	}
	for i, at := range rates.Field("extras").Items() {
		s.checkExtra(&s.Rates.Extras[i], at, problems)
	}
	s.checkParty(root, problems)
	s.checkTax(rates.Field("tax").Items(), problems)
}

func (s *Site) checkSeason(season *tariff.Season, at *yamltree.Node, problems *Problems) {
	needsDates := at.Field("days").Empty() && at.Field("for_nights").Empty() && (at.Field("min_nights").Empty() || !at.Field("prices").Empty())
	if needsDates || !at.Field("from").Empty() || !at.Field("to").Empty() {
		requireDates(at, problems)
	}
	checkPeriod(calendar.Period(season.Dates), at, longestSeason, problems)
	if at.Field("prices").Empty() && at.Field("min_nights").Empty() {
		problems.Fail(at.Field("prices").Position, schema.Missing, "rates.seasons.prices")
	}
	if season.IsOffer() && season.MinNights > 0 {
		problems.Fail(at.Field("min_nights").Position, "an offer for longer stays does not hold on nights that have a shortest stay, so it would never apply. Keep one of the two.")
	}
	if longest := max(season.MinNights, season.ForNights); longest > tariff.MostNights {
		problems.Fail(at.Position, "no estimate is given for more than %d nights, so none could meet this. Write fewer.", tariff.MostNights)
	}
	if season.From.Year != 0 && len(season.Days) > 0 && !season.To.Before(season.From) {
		falls := func(day calendar.Weekday) bool {
			return int(day-season.From.Weekday()+7)%7 <= season.From.DaysTo(season.To)
		}
		if !slices.ContainsFunc(season.Days, falls) {
			problems.Fail(at.Field("days").Position, "none of these days of the week falls between %s and %s. Change the days or the dates.", season.From, season.To)
		}
	}

	remove, byID := "remove this price", map[string]tariff.Rupees{}
	if len(at.Field("prices").Fields) == 1 || len(s.Tents) == 0 {
		remove = "remove this season" // which cannot go without prices
	}
	for _, price := range at.Field("prices").Entries() {
		tent, known := s.namedTent(price.Key, price.Position, remove, problems)
		switch _, twice := byID[string(tent.ID)]; {
		case !known || price.Empty():
		case twice:
			problems.Fail(price.Position, "this season already has a price for %s. Remove one.", tent.Name)
		default:
			byID[string(tent.ID)] = season.Prices[price.Key]
		}
	}
	season.Prices = byID
}

func requireDates(at *yamltree.Node, problems *Problems) {
	for _, end := range []*yamltree.Node{at.Field("from"), at.Field("to")} {
		if end.Empty() {
			problems.Fail(end.Position, schema.Missing, end.Keys())
		}
	}
}

func (s *Site) namedTent(name string, at yamltree.Position, cure string, problems *Problems) (Tent, bool) {
	tent, known := s.Tent(name)
	if !known {
		var names []string
		for _, tent := range s.Tents {
			names = append(names, tent.Name)
		}
		problems.Fail(at, "there is no tent called %q. %s If it is gone, %s.", name, schema.Suggest(name, names, "If it was renamed, write its new name here too."), cure)
	}
	return tent, known
}

func (s *Site) checkExtra(extra *tariff.Extra, at *yamltree.Node, problems *Problems) {
	checkDates(extra.Dates, at, problems)
	extra.HasChildPrice = !at.Field("child_price").Empty()
	if extra.HasChildPrice && len(s.Rates.Children) == 0 && extra.Required {
		problems.Warn(at.Field("child_price").Position, "no child is charged this until the rates say up to what age children are priced. Add that.")
	}
	if !extra.Required {
		return
	}
	if at.Field("from").Empty() && at.Field("to").Empty() {
		problems.Fail(at.Field("required").Position, "a compulsory extra is added on each night between its dates. Give it dates, or make it part of the tents' prices.")
	}
	per := cmp.Or(map[string]string{s.Words.Units.Guest: "guest", s.Words.Units.Tent: "tent"}[extra.Per], extra.Per)
	if extra.Basis.UnmarshalText([]byte(per)) != nil {
		problems.Fail(at.Field("per").Position, "a compulsory extra is charged per guest or per tent. Write guest or tent.")
	} else if extra.Basis == tariff.PerTent && extra.HasChildPrice {
		problems.Fail(at.Field("child_price").Position, "an extra that is charged per tent has no price for a child. Remove it, or charge per guest.")
	}
}

func (s *Site) checkParty(root *yamltree.Node, problems *Problems) {
	rates, perGuest := root.Field("rates"), s.Rates.Per == tariff.PerGuest
	for i, at := range root.Field("tents").Items() {
		switch tent, most := s.Tents[i].Tariff(), at.Field("max_guests").Position; {
		case tent.MaxGuests == 0:
		case tent.MaxGuests < tent.Covers():
			problems.Fail(most, "the tent holds fewer guests than its price is for (%d). Raise this, or lower that.", tent.Covers())
		case tent.MaxGuests > tent.Covers() && !perGuest && rates.Field("extra_adult").Empty():
			problems.Fail(most, "the tent holds more guests than its price is for, so the rates need a price for an extra adult (extra_adult). Add one.")
		}
	}
	if perGuest && s.Rates.ExtraAdult > 0 {
		problems.Fail(rates.Field("extra_adult").Position, "prices are per guest, so every adult pays the rate, and this would never be charged. Remove it.")
	}
	for i, at := range rates.Field("children").Items() {
		if i > 0 && s.Rates.Children[i].UpTo <= s.Rates.Children[i-1].UpTo {
			problems.Fail(at.Field("up_to").Position, "the ages must rise. Put the youngest first.")
		}
	}
}

func (s *Site) checkTax(slabs []*yamltree.Node, problems *Problems) {
	for i, at := range slabs {
		limit, last := at.Field("up_to"), i == len(slabs)-1
		switch upTo := s.Rates.Tax[i].UpTo; {
		case last && !limit.Empty():
			problems.Fail(limit.Position, `no tax is given for rates above %s. Add a last slab that has only a "percent".`, limit.Text)
		case !last && limit.Empty():
			problems.Fail(at.Position, `only the last slab may go without "up_to". Add the highest rate that this one covers.`)
		case i > 0 && upTo != 0 && upTo <= s.Rates.Tax[i-1].UpTo:
			problems.Fail(limit.Position, "the slabs must rise. Put the lowest first.")
		}
	}
}
