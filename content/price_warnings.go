package content

import (
	"cmp"

	"camp/internal/pricing/tariff"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// PriceWarnings warns of prices that are valid, but that an owner seldom means. The editor asks about each once.
// before is the site as it was before the change that is being saved.
func (s *Site) PriceWarnings(before *Site) validation.Problems {
	var problems validation.Problems
	s.warnOfFarSeasonPrices(before, &problems)
	s.warnOfOverlappingExtras(&problems)
	s.warnOfEndlessDiscounts(&problems)
	return problems
}

// warnOfFarSeasonPrices warns of a season's price that probably has a digit too few or too many.
func (s *Site) warnOfFarSeasonPrices(before *Site, problems *validation.Problems) {
	warnOfFarPrices := func(typed *yamltree.Node, prices map[string]tariff.Rupees) {
		for _, node := range typed.Entries() {
			tent, _ := s.Tent(node.Key)
			// The tent's earlier price is compared. A typo in its new price is asked about at the tent,
			// and not again for each of its seasons.
			earlierTent, _ := before.Tent(string(tent.ID))
			usual := cmp.Or(earlierTent.Price, tent.Price)
			price := prices[string(tent.ID)]
			if price.IsFarFrom(usual) {
				problems.AddWarning(node.Position, validation.PriceFarFromTents, "price", price, "usual", usual)
			}
		}
	}
	for i, season := range s.tree.Field("rates").Field("seasons").Items() {
		warnOfFarPrices(season.Field("prices"), s.Rates.Seasons[i].Prices)
		warnOfFarPrices(season.Field("weekend_prices"), s.Rates.Seasons[i].WeekendPrices)
	}
}

// warnOfOverlappingExtras warns of a required extra that is charged on the same night as an earlier one in the list.
func (s *Site) warnOfOverlappingExtras(problems *validation.Problems) {
	for i, node := range s.tree.Field("rates").Field("extras").Items() {
		extra := s.Rates.Extras[i]
		if !extra.Required {
			continue
		}
		for _, earlier := range s.Rates.Extras[:i] {
			overlap := earlier.Contains(extra.From) || extra.Contains(earlier.From)
			if earlier.Required && overlap {
				problems.AddWarning(node.Field("name").Position, validation.CompulsoryTwice, "name", earlier.Name)
				break
			}
		}
	}
}

// warnOfEndlessDiscounts warns of a per cent off that has no condition at all.
// The owner has probably forgotten its dates.
func (s *Site) warnOfEndlessDiscounts(problems *validation.Problems) {
	for i, node := range s.tree.Field("rates").Field("seasons").Items() {
		offer := s.Rates.Seasons[i]
		hasCondition := offer.HasDates() || len(offer.Days) > 0 || offer.ForNights > 1
		if offer.PercentOff > 0 && !hasCondition {
			problems.AddWarning(node.Field("percent_off").Position, validation.EndlessDiscount)
		}
	}
}
