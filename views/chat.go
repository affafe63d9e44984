package views

import (
	"maps"
	"strconv"
	"strings"

	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

// chatLine describes one detail that a WhatsApp link carries after the greeting.
type chatLine struct {
	Field string `json:"field"`
	Label string `json:"label"`
	// Limit is the most characters that the value may have. More would make the link too long to open.
	Limit int `json:"limit"`
}

// chatLines lists the details in their order. A chat does not need the guest's phone number or e-mail address.
func chatLines(view *View) []chatLine {
	const (
		shortLimit    = 80
		messageLimit  = 1500
		estimateLimit = 3000
	)
	words := view.Site.Words.Form
	return []chatLine{
		{Field: "name", Label: words.Name, Limit: shortLimit},
		{Field: "tent", Label: words.Tent, Limit: shortLimit},
		{Field: "checkin", Label: words.Checkin, Limit: shortLimit},
		{Field: "checkout", Label: words.Checkout, Limit: shortLimit},
		{Field: "guests", Label: words.Guests, Limit: shortLimit},
		{Field: "adults", Label: words.Adults, Limit: shortLimit},
		{Field: enquiry.ChildCountField, Label: words.ChildCount, Limit: shortLimit},
		{Field: "children", Label: words.Children, Limit: shortLimit},
		{Field: "tents", Label: words.Tents, Limit: shortLimit},
		{Field: "estimate", Label: view.Site.Words.Estimate.Title, Limit: estimateLimit},
		{Field: "reference", Label: words.Reference, Limit: shortLimit},
		{Field: "message", Label: words.Message, Limit: messageLimit},
	}
}

// chatEstimate writes the quotes as plain text. It itemises a single quote, and gives only the totals of several.
func chatEstimate(view *View, quotes []tariff.Quote) string {
	return strings.Join(wording.QuoteLines(view.Site, quotes, 1), "\n")
}

// whatsAppURL returns the link that opens a chat with the camp. Its text is the greeting and the visitor's details.
func whatsAppURL(view *View) string {
	text := wording.JoinNonEmpty("\n", view.Site.Words.Buttons.WhatsappGreeting, view.visit.chat)
	return view.Site.Camp.Whatsapp.WhatsAppLink(text)
}

// withChatDetails returns a view in which every WhatsApp link carries what the form holds.
// islands/contact/whatsapp.ts writes the same text while the guest types.
func withChatDetails(view *View, form Form) *View {
	typed := form.Fields.WithoutUsualAdults()
	if form.Outcome == Saved {
		// The notice has not been sent yet, so the camp may first hear of this enquiry in the chat.
		typed = form.Sent
	}
	return view.withVisit(visit{
		chat:  chatText(view, chatValues(view, form, typed)),
		query: contactQuery(form, typed),
	})
}

// chatValues returns the value of each chat line, by the name of its field.
func chatValues(view *View, form Form, typed enquiry.Fields) map[string]string {
	quotes := enquiry.Quotes(typed.PriceTents(view.Site, view.Today))
	values := map[string]string{
		"name":     typed.Name,
		"message":  typed.Message,
		"checkin":  chatDate(view, typed.Checkin),
		"checkout": chatDate(view, typed.Checkout),
		"tents":    typed.Tents,
		"estimate": chatEstimate(view, quotes),
	}
	maps.Copy(values, chatParty(typed))
	// Only a tent that exists is named. Otherwise a link to this site could put any text into the guest's message.
	if tent, ok := view.Site.Tent(typed.Tent); ok {
		values["tent"] = tent.Name
	}
	if form.Outcome == BadAddress || form.Outcome == Saved {
		values["reference"] = form.Reference
	}
	return values
}

// chatParty returns the values of the lines about the party. It repeats only numbers, because a link to this site
// could otherwise put any text into the guest's message.
func chatParty(typed enquiry.Fields) map[string]string {
	values := map[string]string{}
	if adults := typed.AdultCount(); adults > 0 {
		field := "adults"
		if typed.HasUnreadableAges() {
			field = "guests" // The number may include the children.
		}
		values[field] = strconv.Itoa(adults)
	}
	if ages := typed.Party().Children; len(ages) > 0 {
		values[enquiry.ChildCountField] = strconv.Itoa(len(ages))
		values["children"] = typed.Children
	}
	return values
}

// chatText writes one line for each value that is not empty. It cuts a value that is over its limit.
func chatText(view *View, values map[string]string) string {
	var lines []string
	for _, line := range chatLines(view) {
		value := []rune(values[line.Field])
		if len(value) > line.Limit {
			value = append(value[:line.Limit], []rune("… "+view.Site.Words.Form.ChatCut)...)
		}
		if len(value) > 0 {
			lines = append(lines, line.Label+": "+string(value))
		}
	}
	return strings.Join(lines, "\n")
}

// contactQuery returns the end of the address that shows the same enquiry or stay in another language.
func contactQuery(form Form, typed enquiry.Fields) string {
	if form.Reference != "" {
		return "?sent=" + form.Reference + "#enquiry"
	}
	if stay := typed.StayQuery(); stay != "" {
		return "?" + stay + "#enquiry"
	}
	return "#enquiry"
}

// chatDate formats a date from the form. It returns "" if the text is not a date.
func chatDate(view *View, typed string) string {
	if day := calendar.ParseISO(typed); !day.IsZero() {
		return view.Site.FormatDate(day)
	}
	return ""
}

// savedChatURL returns the WhatsApp link for an enquiry whose outcome is Saved, and "" for any other.
// The island keeps this link until the guest types again.
func savedChatURL(view *View, form Form) string {
	if form.Outcome != Saved {
		return ""
	}
	return whatsAppURL(view)
}
