package desk

import (
	"slices"
	"strings"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/locale"
	"camp/internal/text/validation"
)

// Read returns the priced plan that the form describes. It replaces the stay of the enquiry e, and keeps the prices
// that were quoted for whatever has not changed. The plan must not be used if there are errors.
func (f StayForm) Read(e enquiry.Enquiry, site *content.Site, today calendar.Day) (enquiry.Plan, validation.Problems) {
	var problems validation.Problems
	earlier := startingPlan(e, site)
	plan := enquiry.Plan{Checkin: f.Checkin, Checkout: f.Checkout}
	f.checkDates(&problems)
	for i := range f.Parts {
		plan.Parts = append(plan.Parts, f.readPart(&problems, i, earlier, site))
	}
	for i, line := range f.Lines {
		if !line.isEmpty() {
			plan.Lines = append(plan.Lines, line.read(&problems, LinePrefix(i)))
		}
	}
	if f.AgreedTotal != "" {
		total, _ := readCharge(&problems, AgreedTotalField, f.AgreedTotal)
		plan.AgreedTotal = &total
	}
	if len(problems) > 0 {
		return plan, problems
	}

	plan = plan.PricedAfter(earlier, site)
	if plan.Stay() != earlier.Stay() {
		askAboutDates(&problems, plan.Stay(), today)
		if e.Holds(today) && plan.Stay().Nights() == 0 {
			problems.AddWarning(at("checkout"), validation.HeldStayWithoutDates)
		}
	}
	f.askAboutLines(&problems, plan, earlier)
	f.askAboutTotal(&problems, plan, earlier)
	askAboutAdvance(&problems, e, plan, site, today)
	return plan, problems
}

// AtTariff returns the state that the enquiry would have with the typed stay and without an agreed total.
// It returns nil if the stay has errors.
func (f StayForm) AtTariff(e enquiry.Enquiry, site *content.Site, today calendar.Day) *enquiry.State {
	f.AgreedTotal = ""
	plan, problems := f.Read(e, site, today)
	if len(problems.Errors()) > 0 {
		return nil
	}
	e.Plan = &plan
	return new(e.State(site, today))
}

func (f StayForm) checkDates(problems *validation.Problems) {
	// A caller may know the day of arrival before the length of the stay, but not the other way round.
	if f.Checkin != "" || f.Checkout != "" {
		readDay(problems, "checkin", f.Checkin)
	}
	if f.Checkout != "" {
		readDay(problems, "checkout", f.Checkout)
	}
	if calendar.StayOf(f.Checkin, f.Checkout).IsReversed() {
		problems.AddError(at("checkout"), validation.CheckoutNotAfterCheckin)
	}
}

// askAboutDates asks about dates that may have the wrong month or year. A stay that has only begun is not among them.
func askAboutDates(problems *validation.Problems, stay calendar.Stay, today calendar.Day) {
	switch {
	case stay.Nights() > 0 && stay.Checkout.Before(today):
		problems.AddWarning(at("checkout"), validation.StayIsOver)
	case stay.Nights() > tariff.MaxNights:
		problems.AddWarning(at("checkout"), validation.StayIsVeryLong, "nights", stay.Nights())
	}
}

func (f StayForm) readPart(
	problems *validation.Problems,
	index int,
	earlier enquiry.Plan,
	site *content.Site,
) enquiry.Part {
	typed := f.Parts[index]
	prefix := PartPrefix(index)
	isGroup := len(f.Parts) > 1
	part := enquiry.NewPart(site, typed)

	removed, isRemoved := PartWithRemovedTent(earlier, site, typed.Tent)
	switch {
	case isRemoved:
		// The tent stays in the plan until the owner chooses another, even if its name has passed to another tent.
		part.Tent = removed.Tent
		part.TentID = removed.TentID
	case typed.Tent != "" && !part.HasTent():
		problems.AddError(at(prefix+"tent"), validation.ChosenTentUnknown, "value", typed.Tent)
	case typed.Tent == "" && isGroup:
		problems.AddError(at(prefix+"tent"), validation.GroupNeedsTent)
	}

	switch {
	case typed.Adults == "" && typed.Guests != "":
		readCount(problems, prefix+"adults", typed.Guests)
	case typed.Adults != "" || isGroup:
		readCount(problems, prefix+"adults", typed.Adults)
	}
	if typed.Tents != "" {
		readCount(problems, prefix+"tents", typed.Tents)
	}
	// Ages that the guest wrote in words may stay until the owner has asked for them.
	wasTypedBefore := slices.ContainsFunc(
		earlier.Parts,
		func(p enquiry.Part) bool { return p.Children == typed.Children },
	)
	if typed.HasUnreadableAges() && !wasTypedBefore {
		problems.AddError(at(prefix+"children"), validation.AgesNotReadable, "value", typed.Children)
	}
	return part
}

// PartWithRemovedTent finds the part of a plan whose tent a form names, if that tent was removed from the site.
func PartWithRemovedTent(plan enquiry.Plan, site *content.Site, typed string) (enquiry.Part, bool) {
	for _, part := range plan.Parts {
		if part.Fields().Tent == typed && part.IsTentGone(site) {
			return part, true
		}
	}
	return enquiry.Part{}, false
}

// isEmpty reports whether the line was added and never filled in.
func (l LineForm) isEmpty() bool { return l.Name == "" && l.Price == "" }

func (l LineForm) read(problems *validation.Problems, prefix string) enquiry.AddedLine {
	if l.Name == "" {
		problems.AddError(at(prefix+"name"), validation.FieldIsEmpty)
	}
	checkLength(problems, prefix+"name", l.Name)
	line := enquiry.AddedLine{Name: l.Name, Quantity: readCount(problems, prefix+"quantity", l.Quantity)}
	line.Price, _ = readCharge(problems, prefix+"price", l.Price)
	if tariff.Rupees(line.Amount()) > maxAmount {
		problems.AddError(at(prefix+"price"), validation.AmountTooLarge, "limit", maxAmount)
	}
	return line
}

// askAboutLines asks about each new line that would charge a second time for a required extra.
func (f StayForm) askAboutLines(problems *validation.Problems, plan, earlier enquiry.Plan) {
	required := RequiredExtrasIn(plan)
	for i, line := range f.Lines {
		isRequired := slices.ContainsFunc(
			required,
			func(name string) bool { return strings.EqualFold(name, line.Name) },
		)
		wasThere := slices.ContainsFunc(earlier.Lines, func(l enquiry.AddedLine) bool { return l.Name == line.Name })
		if isRequired && !wasThere {
			problems.AddWarning(at(LinePrefix(i)+"name"), validation.ExtraAlreadyQuoted, "name", line.Name)
		}
	}
}

// RequiredExtrasIn names the required extras for which the quotes of a plan already charge.
func RequiredExtrasIn(plan enquiry.Plan) []string {
	var names []string
	for _, part := range plan.Parts {
		for _, quote := range part.Quotes {
			for _, line := range quote.Lines {
				if line.Kind == tariff.RequiredExtra && !slices.Contains(names, line.Name) {
					names = append(names, line.Name)
				}
			}
		}
	}
	return names
}

// askAboutTotal asks about an agreed total that was left as it was although the stay has changed, and about a new
// total that seems to have a digit too few or too many.
func (f StayForm) askAboutTotal(problems *validation.Problems, plan, earlier enquiry.Plan) {
	if plan.AgreedTotal == nil {
		return
	}
	agreed := tariff.Rupees(*plan.AgreedTotal)
	isAsStored := earlier.AgreedTotal != nil && *earlier.AgreedTotal == *plan.AgreedTotal
	opened, err := locale.ParseNumber(f.OpenedTotal)
	isAsOpened := err == nil && opened == *plan.AgreedTotal
	computed, _ := LowestPrice(plan)

	switch {
	case (isAsStored || isAsOpened) && !plan.IsSameStay(earlier):
		problems.AddWarning(at(AgreedTotalField), validation.TotalAskedAgain, "total", agreed)
	case !isAsStored && agreed.IsFarFrom(tariff.Rupees(computed)):
		usual := tariff.Rupees(computed)
		problems.AddWarning(at(AgreedTotalField), validation.TotalFarFromTariff, "total", agreed, "usual", usual)
	}
}

// askAboutAdvance asks about a new plan that no longer fits the advance which the guest has still to pay.
func askAboutAdvance(
	problems *validation.Problems,
	e enquiry.Enquiry,
	plan enquiry.Plan,
	site *content.Site,
	today calendar.Day,
) {
	before := e.State(site, today)
	e.Plan = &plan
	after := e.State(site, today)
	if after.AdvanceDue == 0 {
		return
	}
	hasNewCheckin := after.Stay.Nights() > 0 && after.Stay.Checkin != before.Stay.Checkin
	if hasNewCheckin && LatestDayToPay(after, today).Before(after.AdvanceLastDay) {
		problems.AddWarning(at("checkin"), validation.AdvanceDueAfterCheckin, "day", after.AdvanceLastDay)
	}
	hasNewTotal := after.HasTotal && after.Total != before.Total
	if hasNewTotal && after.Total < e.Advance.Amount {
		total := tariff.Rupees(after.Total)
		advance := tariff.Rupees(e.Advance.Amount)
		problems.AddWarning(at(AgreedTotalField), validation.TotalBelowAdvance, "total", total, "advance", advance)
	}
}
