package wording

import (
	"slices"
	"strings"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
)

// The functions in this file take the plan of an enquiry.State, in which the tents have their present names.

// TentName returns the name of a part's tent in the site's language, or "" if no tent is chosen.
func TentName(site *content.Site, part enquiry.Part) string {
	return quotedTentName(site, tariff.Quote{Tent: part.Tent})
}

// PlanTents writes the chosen tents, such as "2 × Deluxe, Premium". It returns "" if no tent is chosen.
func PlanTents(site *content.Site, plan enquiry.Plan) string {
	var names []string
	counts := map[string]int{}
	for _, part := range plan.Parts {
		name := content.PlainText(TentName(site, part))
		if name != "" && counts[name] == 0 {
			names = append(names, name)
		}
		counts[name] += part.TentCount(site)
	}
	for i, name := range names {
		if counts[name] > 1 {
			names[i] = site.FormatNumber(counts[name]) + " × " + name
		}
	}
	return strings.Join(names, ", ")
}

// PlanParty writes who is coming in all tents together, such as "4 adults, 1 child aged 9".
func PlanParty(site *content.Site, plan enquiry.Plan) string {
	adults := 0
	var ages []int
	var unclear []string
	for _, part := range plan.Parts {
		fields := part.Fields()
		if fields.HasUnreadableAges() || fields.AdultCount() == 0 {
			unclear = append(unclear, typedPeople(site, fields))
			continue
		}
		adults += fields.AdultCount()
		ages = append(ages, fields.Party().Children...)
	}
	if adults == 0 {
		return JoinNonEmpty("; ", unclear...)
	}
	return JoinNonEmpty("; ", append([]string{adultsAndChildren(site, adults, ages)}, unclear...)...)
}

// PlanRows lists what a stay includes. If a total was agreed, the rows have no amounts, because they would not add
// up to it.
func PlanRows(site *content.Site, plan enquiry.Plan) []QuoteRow {
	if plan.AgreedTotal != nil {
		return includedRows(site, plan)
	}
	var rows []QuoteRow
	for _, part := range plan.Parts {
		if quote, isQuoted := part.Quote(); isQuoted {
			rows = append(rows, partRows(site, quote, len(plan.Parts) > 1)...)
		}
	}
	for _, line := range plan.Lines {
		row := QuoteRow{Label: site.RateName(line.Name), Amount: Charge(site, tariff.Charge(line.Amount()))}
		if line.Quantity > 1 {
			row.Sum = site.FormatNumber(line.Quantity) + " × " + Charge(site, tariff.Charge(line.Price))
		}
		rows = append(rows, row)
	}
	return rows
}

// partRows returns the rows of one quote. In a group, every row names its tent.
func partRows(site *content.Site, quote tariff.Quote, isGroup bool) []QuoteRow {
	tent := quotedTentName(site, quote)
	if len(quote.Lines) == 0 {
		// A legacy quote has only its total.
		nights := site.Plural(site.Words.Estimate.Nights, quote.Nights)
		return []QuoteRow{{Label: tent, Sum: nights, Amount: site.FormatPrice(tariff.Rupees(quote.Total))}}
	}
	rows := QuoteRows(site, quote)
	for i, row := range rows {
		if isGroup && row.Label != tent {
			rows[i].Name = JoinNonEmpty(", ", row.Name, tent)
		}
	}
	return rows
}

// includedRows lists the tents, the required extras and the added lines, without any price.
func includedRows(site *content.Site, plan enquiry.Plan) []QuoteRow {
	words := site.Words.Estimate
	var nights string
	if count := plan.Stay().Nights(); count > 0 {
		nights = site.Plural(words.Nights, count)
	}
	var rows, extras []QuoteRow
	for _, part := range plan.Parts {
		if !part.HasTent() {
			continue
		}
		tents := site.Plural(words.Tents, part.TentCount(site))
		rows = append(rows, QuoteRow{Label: TentName(site, part), Sum: JoinNonEmpty(" × ", tents, nights)})
		quote, _ := part.Quote()
		for _, line := range quote.Lines {
			extra := QuoteRow{Label: site.RateName(line.Name)}
			if line.Kind == tariff.RequiredExtra && !slices.Contains(extras, extra) {
				extras = append(extras, extra)
			}
		}
	}
	rows = append(rows, extras...)
	for _, line := range plan.Lines {
		row := QuoteRow{Label: site.RateName(line.Name)}
		if line.Quantity > 1 {
			row.Sum = "× " + site.FormatNumber(line.Quantity)
		}
		rows = append(rows, row)
	}
	return rows
}

// PlanCaveats returns what must be said beside a price from the tariff: that children are not priced or count as
// adults, and the owner's note on tax. An agreed total needs none of that.
func PlanCaveats(site *content.Site, plan enquiry.Plan) []string {
	if plan.AgreedTotal != nil {
		return nil
	}
	var notes []string
	for _, part := range plan.Parts {
		if note := ChildrenNote(site, part.Quotes); !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	return NonEmpty(append(notes, content.PlainText(TaxCaveat(site)))...)
}

// Obstacles says why the tariff does not allow a stay. It returns "" if the tariff allows it.
func Obstacles(site *content.Site, state enquiry.State, today calendar.Day) string {
	var reasons, namedReasons []string
	for _, obstacle := range state.Obstacles {
		reason := Refusal(site, obstacle.Refusal, state.Stay, today)
		if obstacle.Refusal.Reason == tariff.Closed {
			reason = ClosureAfterSending(site, state.Stay, today) // The form's hint says "You can still send this".
		}
		if obstacle.IsGone {
			reason = site.Words.Estimate.TentGone
		}
		tent := content.PlainText(quotedTentName(site, tariff.Quote{Tent: obstacle.Tent}))
		reasons = append(reasons, reason)
		namedReasons = append(namedReasons, tent+": "+reason)
	}
	// A reason needs the name of its tent, unless it is the same for all tents that the guest asked about.
	isAboutAllParts := len(state.Obstacles) >= len(state.Plan.Parts)
	reasons = slices.Compact(reasons)
	if len(reasons) == 1 && isAboutAllParts {
		return reasons[0]
	}
	return strings.Join(namedReasons, " ")
}

// OtherDates lists the dates that a guest could have instead of a stay that is not available.
func OtherDates(site *content.Site, state enquiry.State, today calendar.Day) []string {
	var texts []string
	for _, stay := range state.OtherDates(site.Main(), today) {
		texts = append(texts, Dates(site, stay.Checkin, stay.Checkout))
	}
	return texts
}

// OtherTents names the tents that a guest could have instead, on the same dates.
func OtherTents(site *content.Site, state enquiry.State) []string {
	var names []string
	for _, tent := range state.TentsInstead(site.Main()) {
		names = append(names, content.PlainText(TentName(site, enquiry.Part{Tent: tent.MainName()})))
	}
	return names
}
