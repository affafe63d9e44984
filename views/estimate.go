package views

import (
	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

// EstimatePath answers with Estimate, for the stay in its query.
const EstimatePath = ContactPath + "/estimate"

// estimateAnchor is where the total stands, or the reason that there is none.
const estimateAnchor = "#estimate"

// hintedFields are those whose hints the island fetches.
var hintedFields = []string{"guests", "checkin", "checkout", "children"}

// alternative is another stay that the guest can choose with one tap.
type alternative struct {
	text   string
	fields enquiry.Fields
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

func alternativeDates(view *View, typed enquiry.Fields, prices []enquiry.TentPrice) []alternative {
	var others []alternative
	for _, stay := range typed.OtherDates(view.Site, prices, view.Today) {
		typed.Checkin = stay.Checkin.ISO()
		typed.Checkout = stay.Checkout.ISO()
		others = append(others, alternative{text: wording.Dates(view.Site, stay.Checkin, stay.Checkout), fields: typed})
	}
	return others
}

func alternativeTents(view *View, typed enquiry.Fields) []alternative {
	var others []alternative
	for _, price := range typed.AvailableTents(view.Site, view.Today) {
		typed.Tent = price.Tent.MainName()
		total := view.Site.FormatPrice(tariff.Rupees(price.Quote.Total))
		others = append(others, alternative{text: content.PlainText(price.Tent.Name) + ": " + total, fields: typed})
	}
	return others
}
