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
func chatLines(view *View) []chatLine {
	const short, long = 80, 1500
	words := view.Site.Words.Form
	return []chatLine{
		{"name", words.Name, short},
		{"tent", words.Tent, short},
		{"checkin", words.Checkin, short},
		{"checkout", words.Checkout, short},
		{"guests", words.Guests, short},
		{"children", words.Children, short},
		{"tents", words.Tents, short},
		{"estimate", view.Site.Words.Estimate.Title, 2 * long},
		{"reference", words.Reference, short},
		{"message", words.Message, long},
	}
}

func chatEstimate(view *View, quotes []tariff.Quote) string {
	return strings.Join(wording.QuoteLines(view.Site, quotes, 1), "\n")
}

// whatsAppURL is the link to the camp's chat.
func whatsAppURL(view *View) string {
	return view.Site.Camp.Whatsapp.WhatsAppLink(
		wording.JoinNonEmpty("\n", view.Site.Words.Buttons.WhatsappGreeting, view.visit.chat),
	)
}

// withChatDetails returns a view on whose pages every WhatsApp link carries what the form holds.
// islands/contact/whatsapp.ts writes the same as the guest types.
func withChatDetails(view *View, form Form) *View {
	typed := form.Fields
	if form.Outcome == Saved { // the chat may be the first that the camp hears of it
		typed = form.Sent
	}
	details := map[string]string{
		"name": typed.Name, "message": typed.Message,
		"checkin": chatDate(view, typed.Checkin), "checkout": chatDate(view, typed.Checkout), "guests": typed.Guests,
		"tents": typed.Tents, "estimate": chatEstimate(view, enquiry.Quotes(typed.PriceTents(view.Site, view.Today))),
	}
	if typed.Validate()["children"] == "" {
		details["children"] = typed.Children
	}
	// Only a real one, or a link to this site could put words of its own into the guest's message.
	if tent, ok := view.Site.Tent(typed.Tent); ok {
		details["tent"] = tent.Name
	}
	if form.Outcome == BadAddress || form.Outcome == Saved {
		details["reference"] = form.Reference
	}
	var lines []string
	for _, line := range chatLines(view) {
		value := []rune(details[line.Field])
		if len(value) > line.Limit {
			value = append(value[:line.Limit], []rune("… "+view.Site.Words.Form.ChatCut)...)
		}
		if len(value) > 0 {
			lines = append(lines, line.Label+": "+string(value))
		}
	}
	chosen := visit{chat: strings.Join(lines, "\n"), query: strings.TrimSuffix("?"+typed.StayQuery(), "?") + "#enquiry"}
	if form.Reference != "" {
		chosen.query = "?sent=" + form.Reference + "#enquiry"
	}
	return view.withVisit(chosen)
}

func chatDate(view *View, typed string) string {
	if day := calendar.ParseISO(typed); !day.IsZero() {
		return view.Site.FormatDate(day)
	}
	return ""
}

// savedChatURL is the link that the island leaves alone until the guest types again.
func savedChatURL(view *View, form Form) string {
	if form.Outcome != Saved {
		return ""
	}
	return whatsAppURL(view)
}
