package content

import (
	"cmp"
	"slices"

	"camp/internal/tariff"
	"camp/internal/yamltree"
)

// PriceSlips warns of what a tariff may hold, but an owner seldom means. The editor asks about each once.
func (s *Site) PriceSlips(before *Site) (problems Problems) {
	// A digit too few or too many is a factor of ten, and a season or a rise is far less.
	compare := func(at *yamltree.Node, price, usual tariff.Rupees) {
		if price > 0 && usual > 0 && (price > 5*usual || usual > 5*price) {
			problems.Warn(at.Position, "%s is far from this tent's price of %s. Is a digit missing, or one too many?", price, usual)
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
			problems.Warn(at.Field("name").Position, "%q is compulsory on the same night, so guests are charged for both. If this replaces it, remove it.", s.Rates.Extras[j].Name)
		}
	}
	return problems
}
