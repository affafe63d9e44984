package desk

import (
	"cmp"
	"slices"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
)

// startingPlan returns the plan from which a change starts. It has no tent where the guest has sent a name that was
// never a tent's.
func startingPlan(e enquiry.Enquiry, site *content.Site) enquiry.Plan {
	plan := e.CurrentPlan()
	shown := e.State(site, site.Today(e.Received)).Plan
	plan.Parts = slices.Clone(plan.Parts)
	for i, part := range shown.Parts {
		if !part.HasTent() {
			plan.Parts[i].Tent = ""
		}
	}
	return plan
}

// LowestPrice returns what the tariff and the added lines come to, whatever total was agreed. While no tent is
// chosen, that is the price in the cheapest tent.
func LowestPrice(plan enquiry.Plan) (total int, isKnown bool) {
	plan.AgreedTotal = nil
	options := plan.Options()
	if len(options) == 0 {
		return plan.ComputedTotal()
	}
	cheapest := slices.MinFunc(options, func(a, b tariff.Quote) int { return a.Total - b.Total })
	return cheapest.Total + plan.LinesTotal(), true
}

// Confirmed returns the present stay as the owner's plan, at the price that was quoted. If no tent is chosen yet,
// tent is the id or the name of the one to choose.
func Confirmed(e enquiry.Enquiry, site *content.Site, tent string) enquiry.Plan {
	earlier := startingPlan(e, site)
	plan := earlier
	if len(plan.Parts) == 1 && !plan.HasAllTents() {
		fields := plan.Parts[0].Fields()
		fields.Tent = tent
		plan.Parts = []enquiry.Part{enquiry.NewPart(site, fields)}
	}
	return plan.PricedAfter(earlier, site)
}

// QuotesInPrice returns the quotes on which the price of a plan rests. There are none if a total was agreed.
func QuotesInPrice(plan enquiry.Plan) []tariff.Quote {
	if plan.AgreedTotal != nil {
		return nil
	}
	var quotes []tariff.Quote
	for _, part := range plan.Parts {
		quotes = append(quotes, part.Quotes...)
	}
	return quotes
}

// TentOfQuote returns the value by which a form names the tent of a quote.
func TentOfQuote(quote tariff.Quote) string { return cmp.Or(quote.TentID, quote.Tent) }

// Repricing is what today's rates would make of a stay.
type Repricing struct {
	Plan enquiry.Plan
	// While no tent is chosen, these are the totals of one tent: the first whose price has changed.
	Old, New int
	Tent     string // It names that tent in the main language. It is "" if the totals are those of the whole stay.
	HadPrice bool   // Old means nothing if this is false.
}

// Reprice prices a stay at today's rates. It reports false if that would not change the price, or if the stay is over.
func Reprice(e enquiry.Enquiry, site *content.Site, today calendar.Day) (Repricing, bool) {
	earlier := startingPlan(e, site)
	if earlier.AgreedTotal != nil || earlier.Stay().Checkout.Before(today) {
		return Repricing{}, false
	}
	repricing := Repricing{Plan: earlier.Priced(site)}
	var hasPrice bool
	repricing.New, hasPrice = LowestPrice(repricing.Plan)
	repricing.Old, repricing.HadPrice = LowestPrice(earlier)
	if len(earlier.Options()) == 0 {
		return repricing, hasPrice && (!repricing.HadPrice || repricing.Old != repricing.New)
	}
	for _, old := range earlier.Options() {
		for _, fresh := range repricing.Plan.Options() {
			isSameTent := old.Tent == fresh.Tent || (old.TentID != "" && old.TentID == fresh.TentID)
			if isSameTent && old.Total != fresh.Total {
				repricing.Tent = fresh.Tent
				repricing.Old = old.Total + earlier.LinesTotal()
				repricing.New = fresh.Total + earlier.LinesTotal()
				return repricing, true
			}
		}
	}
	return Repricing{}, false
}

// Lack says what a price lacks.
type Lack int

// These are the things that can keep a stay from having a price.
const (
	LacksDates Lack = iota + 1
	LacksAges
	LacksAdults
	LacksTent // The tent was removed from the site.
	LacksRate // The tariff has no price for this stay or party. Unpriced.Refusal says why.
)

// Unpriced is a reason why a stay, or a part of it, has no price.
type Unpriced struct {
	Lack    Lack
	Tent    string // It names the tent in the main language. It is "" if the reason is not about one tent.
	Refusal tariff.Refusal
}

// WhyUnpriced lists the reasons why parts of a plan have no quote.
func WhyUnpriced(plan enquiry.Plan, site *content.Site) []Unpriced {
	if plan.Stay().Nights() == 0 {
		return []Unpriced{{Lack: LacksDates}}
	}
	var reasons []Unpriced
	for _, part := range plan.Parts {
		fields := part.Fields()
		switch {
		case len(part.Quotes) > 0:
			// This part has its price.
		case fields.NeedsAges():
			reasons = append(reasons, Unpriced{Lack: LacksAges, Tent: part.Tent})
		case !fields.HasKnownParty():
			reasons = append(reasons, Unpriced{Lack: LacksAdults, Tent: part.Tent})
		case part.IsTentGone(site):
			reasons = append(reasons, Unpriced{Lack: LacksTent, Tent: part.Tent})
		default:
			reasons = append(reasons, refusalsOf(fields, plan.Stay(), site)...)
		}
	}
	return reasons
}

// refusalsOf says why the tariff prices none of the tents that a party asks about. It returns nil if it prices one.
func refusalsOf(fields enquiry.Fields, stay calendar.Stay, site *content.Site) []Unpriced {
	var reasons []Unpriced
	for _, tent := range fields.TentsAsked(site) {
		_, refusal := site.Main().Rates.Price(tent.Tariff(), stay, fields.Party())
		if refusal.Reason == "" {
			return nil
		}
		reasons = append(reasons, Unpriced{Lack: LacksRate, Tent: tent.MainName(), Refusal: refusal})
	}
	return reasons
}
