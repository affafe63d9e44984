package content

import (
	"cmp"
	"slices"

	"camp/internal/pricing/tariff"
	"camp/internal/text/validation"
)

// PriceWarnings warns of what a tariff may hold, but an owner seldom means. The editor asks about each once.
func (s *Site) PriceWarnings(before *Site) (problems validation.Problems) {
	rates := s.Tree().Field("rates")
	for i, season := range rates.Field("seasons").Items() {
		for _, at := range season.Field("prices").Entries() {
			tent, _ := s.Tent(at.Key)
			// A slip in the tent's own price is asked about there, and not again for each of its seasons.
			was, _ := before.Tent(string(tent.ID))
			usual := cmp.Or(was.Price, tent.Price)
			if price := s.Rates.Seasons[i].Prices[string(tent.ID)]; price.IsFarFrom(usual) {
				problems.AddWarning(at.Position, validation.PriceFarFromTents, "price", price, "usual", usual)
			}
		}
	}
	for i, at := range rates.Field("extras").Items() {
		extra := s.Rates.Extras[i]
		overlaps := func(other tariff.Extra) bool {
			return other.Required && (other.Contains(extra.From) || extra.Contains(other.From))
		}
		if j := slices.IndexFunc(s.Rates.Extras[:i], overlaps); extra.Required && j >= 0 {
			problems.AddWarning(at.Field("name").Position, validation.CompulsoryTwice, "name", s.Rates.Extras[j].Name)
		}
	}
	return problems
}
