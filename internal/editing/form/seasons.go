package form

import (
	"slices"

	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// seasonsKeys is the path of the list that holds both the seasons and the offers.
const seasonsKeys = "rates.seasons"

// notForOffers are the keys of a season that an offer with a per cent off cannot have.
var notForOffers = []string{"prices", "weekend_prices", "min_nights"}

// lastInOffers are the keys that follow an offer's per cent and tents in the form of the offers.
var lastInOffers = []string{"for_nights", "announce"}

// IsSeasons reports whether the control is the list of seasons and offers.
func (c *Control) IsSeasons() bool { return c.Kind == List && c.Keys == seasonsKeys }

func hasPrices(season *yamltree.Node) bool {
	return !season.Field("prices").IsBlank() || !season.Field("weekend_prices").IsBlank()
}

// isPercentOffer reports whether a season has a per cent off, or has nothing yet that would rule one out.
func isPercentOffer(season *yamltree.Node) bool {
	has := func(key string) bool { return !season.Field(key).IsBlank() }
	return has("percent_off") || !slices.ContainsFunc(notForOffers, has)
}

// hideAllButOffers hides the other seasons, and the fields that an offer cannot have. They remain in the form, so
// that an offer's fields have the same names as in the form of the seasons.
func hideAllButOffers(seasons *Control) {
	for _, season := range seasons.Children {
		season.Hidden = !isPercentOffer(season.node)
		for _, child := range season.Children {
			child.Hidden = slices.Contains(notForOffers, child.Field.Key) && child.node.IsBlank()
		}
		slices.SortStableFunc(season.Children, func(a, b *Control) int {
			return slices.Index(lastInOffers, a.Field.Key) - slices.Index(lastInOffers, b.Field.Key)
		})
	}
}

// CheckOffers returns an error for each offer that lacks its per cent, if this is the form of the offers. Validation
// would ask for prices instead, which this form does not show.
func (s Spec) CheckOffers(part *yamltree.Node) (problems validation.Problems) {
	if !s.Offers {
		return nil
	}
	for _, season := range part.At(seasonsKeys).Items() {
		if percent := season.Field("percent_off"); isPercentOffer(season) && percent.IsBlank() {
			problems.AddError(validation.Position{Path: percent.Path}, validation.Missing)
		}
	}
	return problems
}
