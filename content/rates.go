package content

import (
	"camp/internal/pricing/tariff"
	"camp/internal/text/schema"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// This file validates the keys under "rates". Package tariff has their types, and computes prices from them.

// validateRates reports where the tariff contradicts itself. It also replaces the names of tents with their ids.
func (s *Site) validateRates(problems *validation.Problems) {
	s.validatePackages(problems)
	rates := s.tree.Field("rates")
	for i, node := range rates.Field("seasons").Items() {
		s.validateSeason(i, node, problems)
	}
	for i, node := range rates.Field("sold_out").Items() {
		s.validateSoldOut(&s.Rates.SoldOut[i], node, problems)
	}
	for i, node := range rates.Field("closed").Items() {
		validatePeriod(s.Rates.Closed[i].Period, node, usualClosureMonths, problems)
	}
	for i, node := range rates.Field("extras").Items() {
		s.validateExtra(&s.Rates.Extras[i], node, problems)
	}
	s.validateExtraGuests(problems)
	s.validateAgeBands(problems)
	s.validateTax(problems)
}

// validateSoldOut also replaces the names of the tents with their ids.
func (s *Site) validateSoldOut(soldOut *tariff.SoldOut, node *yamltree.Node, problems *validation.Problems) {
	validatePeriod(soldOut.Period, node, usualClosureMonths, problems)
	s.replaceNamesWithIDs(soldOut.Tents, node.Field("tents"), validation.RemoveTentHere, problems)
}

// replaceNamesWithIDs changes a list of tents, in which the owner may have typed their names.
func (s *Site) replaceNamesWithIDs(
	tents []tariff.TentID,
	list *yamltree.Node,
	advice validation.Code,
	problems *validation.Problems,
) {
	for i, name := range list.Items() {
		tent, _ := s.requireTent(name.Text, name.Position, advice, problems)
		tents[i] = tariff.TentID(tent.ID)
	}
}

// requireTent finds a tent by its id or its name. If there is no such tent, it adds an error that ends with the advice.
func (s *Site) requireTent(
	idOrName string, at validation.Position, advice validation.Code, problems *validation.Problems,
) (Tent, bool) {
	if tent, found := s.Tent(idOrName); found {
		return tent, true
	}
	var names []string
	for _, tent := range s.Tents {
		names = append(names, tent.Name)
	}
	suggestion := schema.Suggest(idOrName, names)
	problems.AddError(at, validation.UnknownTent, "tent", idOrName, "suggestion", suggestion, "advice", advice)
	return Tent{}, false
}

// validateExtra also sets the extra's HasChildPrice, and the Basis of a required extra.
func (s *Site) validateExtra(extra *tariff.Extra, node *yamltree.Node, problems *validation.Problems) {
	validateDates(extra.Dates, node, problems)
	childPrice := node.Field("child_price")
	extra.HasChildPrice = !childPrice.IsEmpty()
	if !extra.Required {
		return
	}

	if extra.HasChildPrice && len(s.Rates.Children) == 0 {
		problems.AddWarning(childPrice.Position, validation.ChildPriceWithoutAges)
	}
	if node.Field("from").IsEmpty() && node.Field("to").IsEmpty() {
		problems.AddError(node.Field("required").Position, validation.CompulsoryWithoutDates)
	}
	if err := extra.Basis.UnmarshalText([]byte(s.basisInEnglish(extra.Per))); err != nil {
		problems.AddError(node.Field("per").Position, validation.CompulsoryWithoutBasis)
		return
	}
	if extra.Basis == tariff.PerTent && extra.HasChildPrice {
		problems.AddError(childPrice.Position, validation.ChildPricePerTent)
	}
}

// basisInEnglish lets the owner write "tent" and "guest" in the site's own language. It leaves other texts as they are.
func (s *Site) basisInEnglish(per string) string {
	switch per {
	case s.Words.Units.Tent:
		return "tent"
	case s.Words.Units.Guest:
		return "guest"
	}
	return per
}

// validateExtraGuests makes sure that each tent's max_guests agrees with its guests and with extra_adult.
func (s *Site) validateExtraGuests(problems *validation.Problems) {
	extraAdult := s.tree.Field("rates").Field("extra_adult")
	isPerGuest := s.Rates.Per == tariff.PerGuest
	hasPriceForExtraAdult := isPerGuest || !extraAdult.IsEmpty()
	for i, node := range s.tree.Field("tents").Items() {
		tent := s.Tents[i].Tariff()
		at := node.Field("max_guests").Position
		switch {
		case tent.MaxGuests == 0: // The key is optional.
		case tent.MaxGuests < tent.IncludedGuests():
			problems.AddError(at, validation.HoldsTooFew, "guests", tent.IncludedGuests())
		case tent.MaxGuests > tent.IncludedGuests() && !hasPriceForExtraAdult:
			problems.AddError(at, validation.NeedsExtraAdultPrice)
		}
	}
	if isPerGuest && s.Rates.ExtraAdult > 0 {
		problems.AddError(extraAdult.Position, validation.ExtraAdultPerGuest)
	}
}

// validateAgeBands makes sure that the ages rise from one band to the next.
func (s *Site) validateAgeBands(problems *validation.Problems) {
	bands := s.Rates.Children
	for i, node := range s.tree.Field("rates").Field("children").Items() {
		if i > 0 && bands[i].UpTo <= bands[i-1].UpTo {
			problems.AddError(node.Field("up_to").Position, validation.AgesOutOfOrder)
		}
	}
}

// validateTax makes sure that every price falls into exactly one slab. The limits must rise, and only the last slab
// has no limit.
func (s *Site) validateTax(problems *validation.Problems) {
	slabs := s.Rates.Tax
	nodes := s.tree.Field("rates").Field("tax").Items()
	for i, node := range nodes {
		limit := node.Field("up_to")
		isLast := i == len(nodes)-1
		switch {
		case isLast && !limit.IsEmpty():
			problems.AddError(limit.Position, validation.NoLastSlab, "rate", limit.Text)
		case !isLast && limit.IsEmpty():
			problems.AddError(node.Position, validation.SlabWithoutLimit)
		case i > 0 && slabs[i].UpTo != 0 && slabs[i].UpTo <= slabs[i-1].UpTo:
			problems.AddError(limit.Position, validation.SlabsOutOfOrder)
		}
	}
}
