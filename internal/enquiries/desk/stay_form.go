package desk

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/tariff"
)

// These are the names of the stay form's own fields. The dates and the party are named as in the guest's form.
const (
	AgreedTotalField = "agreed_total"
	OpenedTotalField = "opened_total"
)

// These are the values of the stay form's buttons. All but the first two are followed by an argument.
const (
	AddPart    = "add part"
	AddLine    = "add line"
	AddExtra   = "add extra "   // The extra's name follows.
	RemovePart = "remove part " // The index follows.
	RemoveLine = "remove line " // The index follows.
)

// A stay has at most so many kinds of tent, and so many added lines.
const (
	MaxParts = 10
	MaxLines = 30
)

// StayForm is the owner's form for a stay, as it was typed.
type StayForm struct {
	Checkin, Checkout string
	// Parts has the tent and the party for each kind of tent. It is never empty.
	Parts       []enquiry.Fields
	Lines       []LineForm
	AgreedTotal string
	// OpenedTotal is what AgreedTotal was when the form was opened. Another editor may have changed it since.
	OpenedTotal string
}

// LineForm is an added line, as it was typed.
type LineForm struct{ Name, Quantity, Price string }

// PartPrefix begins the names of a part's fields. The first part has the plain names of the guest's form.
func PartPrefix(index int) string {
	if index == 0 {
		return ""
	}
	return "parts." + strconv.Itoa(index) + "."
}

// LinePrefix begins the names of an added line's fields.
func LinePrefix(index int) string { return "lines." + strconv.Itoa(index) + "." }

// OpenStayForm returns the form for the stay as it is now.
func OpenStayForm(e enquiry.Enquiry, site *content.Site) StayForm {
	plan := startingPlan(e, site)
	form := StayForm{Checkin: plan.Checkin, Checkout: plan.Checkout}
	for _, part := range plan.Parts {
		fields := part.Fields()
		if quote, isQuoted := part.Quote(); isQuoted && fields.Guests == "" && quote.Guests > 0 {
			fields.Guests = strconv.Itoa(quote.Guests) // The guest gave no number, and was quoted for this one.
		}
		form.Parts = append(form.Parts, fields)
	}
	for _, line := range plan.Lines {
		typed := LineForm{Name: line.Name, Quantity: strconv.Itoa(line.Quantity), Price: strconv.Itoa(line.Price)}
		form.Lines = append(form.Lines, typed)
	}
	if plan.AgreedTotal != nil {
		form.AgreedTotal = strconv.Itoa(*plan.AgreedTotal)
		form.OpenedTotal = form.AgreedTotal
	}
	return form
}

// PostedStayForm returns the form that was posted.
func PostedStayForm(posted url.Values) StayForm {
	first := enquiry.FromForm(posted)
	form := StayForm{
		Checkin:     first.Checkin,
		Checkout:    first.Checkout,
		Parts:       []enquiry.Fields{first},
		AgreedTotal: oneLine(posted, AgreedTotalField),
		OpenedTotal: oneLine(posted, OpenedTotalField),
	}
	for i := 1; i < MaxParts && posted.Has(PartPrefix(i)+"tent"); i++ {
		form.Parts = append(form.Parts, enquiry.FromForm(valuesWithPrefix(posted, PartPrefix(i))))
	}
	for i := 0; i < MaxLines && posted.Has(LinePrefix(i)+"name"); i++ {
		form.Lines = append(form.Lines, LineForm{
			Name:     oneLine(posted, LinePrefix(i)+"name"),
			Quantity: oneLine(posted, LinePrefix(i)+"quantity"),
			Price:    oneLine(posted, LinePrefix(i)+"price"),
		})
	}
	return form
}

// valuesWithPrefix returns the values whose names have a prefix, under the rest of their names.
func valuesWithPrefix(posted url.Values, prefix string) url.Values {
	found := url.Values{}
	for postedName, values := range posted {
		if name, hasPrefix := strings.CutPrefix(postedName, prefix); hasPrefix {
			found[name] = values
		}
	}
	return found
}

// Press carries out a button that adds or removes something. It returns the field that the owner is likely to want
// next, or "" if the action is no such button.
func (f *StayForm) Press(action string, site *content.Site) (nextField string) {
	if index, ok := indexAfter(action, RemovePart, len(f.Parts)); ok && len(f.Parts) > 1 {
		f.Parts = slices.Delete(f.Parts, index, index+1)
		return PartPrefix(max(index-1, 0)) + "tent"
	}
	if index, ok := indexAfter(action, RemoveLine, len(f.Lines)); ok {
		f.Lines = slices.Delete(f.Lines, index, index+1)
		return AgreedTotalField
	}
	if action == AddPart && len(f.Parts) < MaxParts {
		f.Parts = append(f.Parts, enquiry.Fields{}.WithUsualAdults())
		return PartPrefix(len(f.Parts)-1) + "tent"
	}
	if len(f.Lines) >= MaxLines {
		return ""
	}
	if action == AddLine {
		f.Lines = append(f.Lines, LineForm{Quantity: "1"})
		return LinePrefix(len(f.Lines)-1) + "name"
	}
	for _, extra := range OptionalExtras(site) {
		if action == AddExtra+extra.Name {
			f.Lines = append(f.Lines, LineForm{Name: extra.Name, Quantity: "1", Price: strconv.Itoa(int(extra.Price))})
			return LinePrefix(len(f.Lines)-1) + "quantity"
		}
	}
	return ""
}

// indexAfter reads the index that follows a prefix in a button's value. It must be one of a list of that length.
func indexAfter(action, prefix string, length int) (int, bool) {
	text, hasPrefix := strings.CutPrefix(action, prefix)
	index, err := strconv.Atoi(text)
	return index, hasPrefix && err == nil && index >= 0 && index < length
}

// OptionalExtras lists the extras that the owner can add as lines, with their names in the main language.
// A required extra is not among them, because the quote already has it.
func OptionalExtras(site *content.Site) []tariff.Extra {
	extras := slices.Clone(site.Main().Rates.Extras)
	return slices.DeleteFunc(extras, func(extra tariff.Extra) bool { return extra.Required })
}
