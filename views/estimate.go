package views

import (
	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
)

// EstimatePath answers with Estimate, for the stay in its query.
const EstimatePath = ContactPath + "/estimate"

// estimatePlace is where the total stands, or the reason that there is none.
const estimatePlace = "#estimate"

// hintedFields are those whose hints the island fetches.
var hintedFields = []string{"guests", "checkin", "checkout", "children"}

// hintFor remarks on a field that looks like a slip. No hint stops the form.
func hintFor(v *View, field string, typed enquiry.Fields) string {
	w, stay := v.Site.Words.FormHints, typed.Stay()
	switch {
	case field == "phone" && typed.Phone != "" && len(typed.Phones(v.Site)) == 0:
		return w.BadPhone
	case field == "guests" && stay.Nights() == 0:
		return guestsHint(v, typed)
	case field == "children" && typed.Validate()["children"] != "":
		return v.Site.Words.FormErrors.BadChildren
	case field == "checkin" && !stay.Checkin.IsZero():
		if stay.Checkin.Before(v.Today) {
			return w.PastDate
		}
		if stay.Nights() == 0 { // otherwise it stands in the estimate's place
			return closureText(v, w.ClosedDates, w.ClosedDay, stay)
		}
	case field != "checkout" || stay.Checkout.IsZero():
	case stay.Checkin.IsZero() && stay.IsPast(v.Today):
		return w.PastDate
	case stay.IsReversed():
		return w.ReversedDates
	}
	return ""
}

// closureText fills a phrase with the closure that a coming stay meets. It is "" if there is none.
func closureText(v *View, days, oneDay content.Phrase, stay calendar.Stay) string {
	period, closed := v.Site.Rates.ClosureDuring(stay)
	switch {
	case !closed || stay.Checkin.Before(v.Today): // or not given
		return ""
	case period.From == period.To:
		return oneDay.Fill("date", v.Site.FormatDate(period.From))
	}
	return days.Fill("from", v.Site.FormatDate(period.From), "to", v.Site.FormatDate(period.To))
}

// guestsHint says, until there are dates for an estimate, when the party is larger than the chosen tent, or than any.
func guestsHint(v *View, typed enquiry.Fields) string {
	most, party := 0, typed.Party()
	for _, tent := range typed.TentsAsked(v.Site) {
		most = max(most, tent.Tariff().Capacity())
	}
	if !v.Site.Rates.Estimate || most == 0 || party.Guests-len(party.Children) <= most || party.Tents > 1 {
		return ""
	}
	return v.Site.Plural(v.Site.Words.Estimate.TooManyGuests, most)
}

func refusalText(v *View, refusal tariff.Refusal, stay calendar.Stay) string {
	w := v.Site.Words.Estimate
	switch refusal.Reason {
	case tariff.Closed:
		return closureText(v, v.Site.Words.FormHints.ClosedDates, v.Site.Words.FormHints.ClosedDay, stay)
	case tariff.SoldOutNight:
		return w.SoldOut.Fill("dates", DatesText(v, refusal.From, refusal.To))
	}
	return v.Site.Plural(map[tariff.Reason]content.Phrase{
		tariff.TooShort: w.TooShort, tariff.TooLong: w.TooLong, tariff.TooManyPeople: w.TooManyPeople, tariff.TooFewAdults: w.TooFewAdults,
	}[refusal.Reason], refusal.Limit)
}

// alternative is another stay that the guest can choose with one tap.
type alternative struct {
	text   string
	fields enquiry.Fields
}

// otherDates are for the first of the tents that can be had at all.
func otherDates(v *View, typed enquiry.Fields, answers []enquiry.TentPrice) (others []alternative) {
	for _, answer := range answers {
		if !answer.Refusal.IsAboutDates() || others != nil {
			continue
		}
		for _, stay := range v.Site.Rates.NearestAvailable(answer.Tent.Tariff(), typed.Stay(), v.Today) {
			other := typed
			other.Checkin, other.Checkout = stay.Checkin.ISO(), stay.Checkout.ISO()
			others = append(others, alternative{DatesText(v, stay.Checkin, stay.Checkout), other})
		}
	}
	return others
}

func otherTentsFor(v *View, typed enquiry.Fields) (others []alternative) {
	typed.Tent = ""
	for _, answer := range typed.PriceTents(v.Site, v.Today) {
		if answer.Refusal.Reason == "" {
			typed.Tent = answer.Tent.MainName()
			others = append(
				others,
				alternative{
					content.PlainText(answer.Tent.Name) + ": " + v.Site.FormatPrice(tariff.Rupees(answer.Quote.Total)),
					typed,
				},
			)
		}
	}
	return others
}
