package views

import (
	"net/url"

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
var hintedFields = []string{"adults", "checkin", "checkout", "children"}

// alternative is another stay that the guest can choose with one tap.
type alternative struct {
	text   string
	fields enquiry.Fields
}

// query holds the tent and the dates. It leaves the party to the form, where the guest may have changed it meanwhile.
func (a alternative) query() string {
	query := url.Values{"checkin": {a.fields.Checkin}, "checkout": {a.fields.Checkout}}
	if a.fields.Tent != "" {
		query.Set("tent", a.fields.Tent)
	}
	return query.Encode()
}

// href returns the address of the contact page that shows the estimate for this stay.
func (a alternative) href(view *View) string {
	return view.Href(ContactPath + "?estimate&" + a.query() + estimateAnchor)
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
	case enquiry.HintBadAdults:
		return words.FormErrors.BadGuests
	case enquiry.HintMissingAge:
		return words.FormHints.MissingAge
	case enquiry.HintTooManyTents:
		return view.Site.Plural(words.Estimate.TooManyTents, hint.Tents)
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
