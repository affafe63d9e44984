package views

import (
	"net/url"
	"strings"

	"camp/internal/enquiry"
)

// A chatLine is one detail that a WhatsApp link carries after the greeting.
type chatLine struct {
	Field string `json:"field"`
	Label string `json:"label"`
	Limit int    `json:"limit"` // characters; more would make the link too long to open
}

// chatLines leaves out the guest's phone and e-mail address, which a chat does not need.
func (s *Snapshot) chatLines() []chatLine {
	const short, long = 80, 300
	w := s.Site.Words.Form
	return []chatLine{
		{"name", w.Name, short}, {"message", w.Message, long}, {"tent", w.Tent, short},
		{"checkin", w.Checkin, short}, {"checkout", w.Checkout, short}, {"guests", w.Guests, short},
		{"reference", w.Reference, short},
	}
}

// whatsApp is the link to the camp's chat.
func (s *Snapshot) whatsApp() string {
	return s.Site.Camp.Whatsapp.Chat(joined("\n", s.Site.Words.Buttons.WhatsappGreeting, s.chatDetails))
}

// withChatDetails returns a snapshot on whose pages every WhatsApp link carries what the form holds.
// islands/contact/whatsapp.ts writes the same as the guest types.
func (s *Snapshot) withChatDetails(form Form) *Snapshot {
	typed := form.Fields
	details := map[string]string{
		"name": typed.Name, "message": typed.Message,
		"checkin": s.chatDate(typed.Checkin), "checkout": s.chatDate(typed.Checkout), "guests": typed.Guests,
	}
	// Only a real one, or a link to this site could put words of its own into the guest's message.
	if tent, ok := s.Site.Tent(typed.Tent); ok {
		details["tent"] = tent.Name
	}
	if form.Outcome != Sent {
		details["reference"] = form.Reference
	}
	var lines []string
	for _, line := range s.chatLines() {
		value := []rune(details[line.Field])
		if len(value) > line.Limit {
			value = append(value[:line.Limit], '…')
		}
		if len(value) > 0 {
			lines = append(lines, line.Label+": "+string(value))
		}
	}
	personal := *s
	personal.chatDetails = strings.Join(lines, "\n")
	personal.query = stayQuery(typed)
	return &personal
}

func (s *Snapshot) chatDate(typed string) string {
	day, ok := enquiry.Date(typed)
	if !ok {
		return ""
	}
	return s.Site.Locale().Date(day)
}

// stayQuery fills in the form in another language. It leaves out what is personal, which does not belong in an address.
func stayQuery(typed enquiry.Fields) string {
	query := url.Values{}
	for name, value := range map[string]string{"tent": typed.Tent, "checkin": typed.Checkin, "checkout": typed.Checkout, "guests": typed.Guests} {
		if value != "" {
			query.Set(name, shortened(value, 200))
		}
	}
	return strings.TrimSuffix("?"+query.Encode(), "?")
}
