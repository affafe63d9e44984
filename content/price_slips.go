package content

import (
	"cmp"
	"slices"

	"camp/internal/tariff"
	"camp/internal/validation"
	"camp/internal/yamltree"
)

// PriceSlips warns of what a tariff may hold, but an owner seldom means. The editor asks about each once.
func (s *Site) PriceSlips(before *Site) (problems validation.Problems) {
	// A digit too few or too many is a factor of ten, and a season or a rise is far less.
	compare := func(at *yamltree.Node, price, usual tariff.Rupees) {
		if price > 0 && usual > 0 && (price > 5*usual || usual > 5*price) {
			problems.Warn(at.Position, validation.PriceFarFromTents, "price", price, "usual", usual)
		}
	}
	rates := s.Tree().Field("rates")
	for i, at := range s.Tree().Field("tents").Items() {
		was, _ := before.Tent(string(s.Tents[i].ID))
		compare(at.Field("price"), s.Tents[i].Price, was.Price)
	}
	for i, season := range rates.Field("seasons").Items() {
		for _, at := range season.Field("prices").Entries() {
			tent, _ := s.Tent(at.Key)
			was, _ := before.Tent(string(tent.ID))
			compare(at, s.Rates.Seasons[i].Prices[string(tent.ID)], cmp.Or(was.Price, tent.Price))
		}
	}
	for i, at := range rates.Field("extras").Items() {
		extra := s.Rates.Extras[i]
		overlaps := func(other tariff.Extra) bool {
			return other.Required && (other.Contains(extra.From) || extra.Contains(other.From))
		}
		if j := slices.IndexFunc(s.Rates.Extras[:i], overlaps); extra.Required && j >= 0 {
			problems.Warn(at.Field("name").Position, validation.CompulsoryTwice, "name", s.Rates.Extras[j].Name)
		}
	}
	return problems
}
