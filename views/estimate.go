package views

import (
	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

// EstimatePath is the route that renders Estimate for the stay in its query.
const EstimatePath = ContactPath + "/estimate"

// estimateAnchor names the element that shows the total, or the reason why there is none.
const estimateAnchor = "#estimate"

// hintedFields are the fields whose hints the island fetches from the server.
var hintedFields = []string{"guests", "checkin", "checkout", "children"}

// alternative is another stay that the guest can choose with one tap.
type alternative struct {
	text   string
	fields enquiry.Fields
}

// href returns the address of the contact page that shows the estimate for this stay.
func (a alternative) href(view *View) string {
	return view.Href(ContactPath + "?estimate&" + a.fields.StayQuery() + estimateAnchor)
}

// haveSameRefusal reports whether one sentence can explain why none of the tents has a price.
func haveSameRefusal(prices []enquiry.TentPrice) bool {
	for _, price := range prices {
		if price.Refusal != prices[0].Refusal {
			return false
		}
	}
	return true
}

// hintText words the hint under one field of the form. It is "" if the field has no hint.
func hintText(view *View, field string, typed enquiry.Fields) string {
	words := view.Site.Words
	hint := typed.HintFor(field, view.Site, view.Today)
	switch hint.Kind {
	case enquiry.HintBadPhone:
		return words.FormHints.BadPhone
	case enquiry.HintBadChildren:
		return words.FormErrors.BadChildren
	case enquiry.HintTooManyGuests:
		return view.Site.Plural(words.Estimate.TooManyGuests, hint.Capacity)
	case enquiry.HintPastDate:
		return words.FormHints.PastDate
	case enquiry.HintReversedDates:
		return words.FormHints.ReversedDates
	case enquiry.HintClosed:
		return wording.ClosureHint(view.Site, hint.Closure)
	}
	return ""
}

// alternativeDates returns the nearest dates on which the stay is possible.
func alternativeDates(view *View, typed enquiry.Fields, prices []enquiry.TentPrice) []alternative {
	var others []alternative
	for _, stay := range typed.OtherDates(view.Site, prices, view.Today) {
		typed.Checkin = stay.Checkin.ISO()
		typed.Checkout = stay.Checkout.ISO()
		text := wording.Dates(view.Site, stay.Checkin, stay.Checkout)
		others = append(others, alternative{text: text, fields: typed})
	}
	return others
}

// alternativeTents returns the tents that are available on the typed dates, each with its total.
func alternativeTents(view *View, typed enquiry.Fields) []alternative {
	var others []alternative
	for _, price := range typed.AvailableTents(view.Site, view.Today) {
		typed.Tent = price.Tent.MainName()
		total := view.Site.FormatPrice(tariff.Rupees(price.Quote.Total))
		text := content.PlainText(price.Tent.Name) + ": " + total
		others = append(others, alternative{text: text, fields: typed})
	}
	return others
}
