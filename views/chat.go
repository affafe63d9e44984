package views

import (
	"strings"

	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

// A chatLine is one detail that a WhatsApp link carries after the greeting.
type chatLine struct {
	Field string `json:"field"`
	Label string `json:"label"`
	Limit int    `json:"limit"` // characters; more would make the link too long to open
}

// chatLines leaves out the guest's phone and e-mail address, which a chat does not need.
func chatLines(v *View) []chatLine {
	const short, long = 80, 1500
	w := v.Site.Words.Form
	return []chatLine{
		{"name", w.Name, short},
		{"tent", w.Tent, short},
		{"checkin", w.Checkin, short},
		{"checkout", w.Checkout, short},
		{"guests", w.Guests, short},
		{"children", w.Children, short},
		{"tents", w.Tents, short},
		{"estimate", v.Site.Words.Estimate.Title, 2 * long},
		{"reference", w.Reference, short},
		{"message", w.Message, long},
	}
}

func chatEstimate(v *View, quotes []tariff.Quote) string {
	return strings.Join(wording.QuoteLines(v.Site, quotes, 1), "\n")
}

// whatsAppURL is the link to the camp's chat.
func whatsAppURL(v *View) string {
	return v.Site.Camp.Whatsapp.WhatsAppLink(
		wording.JoinNonEmpty("\n", v.Site.Words.Buttons.WhatsappGreeting, v.visit.chat),
	)
}

// withChatDetails returns a view on whose pages every WhatsApp link carries what the form holds.
// islands/contact/whatsapp.ts writes the same as the guest types.
func withChatDetails(v *View, form Form) *View {
	typed := form.Fields
	if form.Outcome == Saved { // the chat may be the first that the camp hears of it
		typed = form.Sent
	}
	details := map[string]string{
		"name": typed.Name, "message": typed.Message,
		"checkin": chatDate(v, typed.Checkin), "checkout": chatDate(v, typed.Checkout), "guests": typed.Guests,
		"tents": typed.Tents, "estimate": chatEstimate(v, enquiry.Quotes(typed.PriceTents(v.Site, v.Today))),
	}
	if typed.Validate()["children"] == "" {
		details["children"] = typed.Children
	}
	// Only a real one, or a link to this site could put words of its own into the guest's message.
	if tent, ok := v.Site.Tent(typed.Tent); ok {
		details["tent"] = tent.Name
	}
	if form.Outcome == BadAddress || form.Outcome == Saved {
		details["reference"] = form.Reference
	}
	var lines []string
	for _, line := range chatLines(v) {
		value := []rune(details[line.Field])
		if len(value) > line.Limit {
			value = append(value[:line.Limit], []rune("… "+v.Site.Words.Form.ChatCut)...)
		}
		if len(value) > 0 {
			lines = append(lines, line.Label+": "+string(value))
		}
	}
	chosen := visit{chat: strings.Join(lines, "\n"), query: strings.TrimSuffix("?"+typed.StayQuery(), "?") + "#enquiry"}
	if form.Reference != "" {
		chosen.query = "?sent=" + form.Reference + "#enquiry"
	}
	return v.withVisit(chosen)
}

func chatDate(v *View, typed string) string {
	if day := calendar.ParseISO(typed); !day.IsZero() {
		return v.Site.FormatDate(day)
	}
	return ""
}

// savedChatURL is the link that the island leaves alone until the guest types again.
func savedChatURL(v *View, form Form) string {
	if form.Outcome != Saved {
		return ""
	}
	return whatsAppURL(v)
}
