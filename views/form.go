package views

import (
	"camp/internal/enquiries/enquiry"
)

// FormFragment names the part of the contact page that the island asks for.
const FormFragment = "form"

// Form is the enquiry form as one visitor sees it.
type Form struct {
	Token       string
	Fields      enquiry.Fields
	FieldErrors enquiry.FieldErrors
	Outcome     Outcome
	Reference   string
	Corrects    string         // the reference of the enquiry whose address was refused, which sending the form again corrects
	Sent        enquiry.Fields // the stay of the enquiry that was sent, as Fields are empty again
	Demo        bool           // mail only goes to files
	NoTrap      bool           // autofill sprang the honeypot once
}

// Outcome is what became of a posted form. It is empty for a fresh one.
type Outcome string

// The island reads these from data-outcome.
const (
	Sent       Outcome = "sent"
	Saved      Outcome = "saved"
	BadAddress Outcome = "bad-address"
	NotStored  Outcome = "not-stored"
	Invalid    Outcome = "invalid"
	Expired    Outcome = "expired"
	NoCookies  Outcome = "no-cookies"
	CrossSite  Outcome = "cross-site"
	TooLarge   Outcome = "too-large"
	TooMany    Outcome = "too-many"
	Trapped    Outcome = "trapped"
)

// IsStored reports a success, whatever has become of the mails.
func (o Outcome) IsStored() bool { return o == Sent || o == Saved || o == BadAddress }

// isFailure reports whether the visitor needs another way to reach the camp.
func (o Outcome) isFailure() bool {
	return o == NotStored || o == NoCookies || o == TooMany || o == TooLarge
}

func outcomeText(view *View, form Form) string {
	words := view.Site.Words.FormOutcomes
	return map[Outcome]string{
		Sent:       words.Sent.Fill("reference", form.Reference),
		Saved:      words.Saved.Fill("reference", form.Reference),
		BadAddress: words.BadAddress.Fill("reference", form.Reference),
		NotStored:  words.NotStored,
		Invalid:    words.Invalid,
		Expired:    words.Expired,
		NoCookies:  words.NoCookies,
		CrossSite:  words.CrossSite,
		TooLarge:   words.TooLarge,
		TooMany:    words.TooMany,
		Trapped:    words.Trapped,
	}[form.Outcome]
}

// isRefusedAddress reports whether this is the address that the mail provider would not send to.
func (f Form) isRefusedAddress(field string) bool { return f.Outcome == BadAddress && field == "email" }

func fieldErrorText(view *View, form Form, field string) string {
	words := view.Site.Words.FormErrors
	if form.isRefusedAddress(field) {
		return words.RefusedEmail
	}
	return map[enquiry.FieldError]string{
		enquiry.Required:    words.Required,
		enquiry.TooLong:     words.TooLong.Fill("limit", view.Site.FormatNumber(enquiry.MaxLength(field))),
		enquiry.BadEmail:    words.BadEmail,
		enquiry.BadDate:     words.BadDate,
		enquiry.BadGuests:   words.BadGuests,
		enquiry.BadChildren: words.BadChildren,
	}[form.FieldErrors[field]]
}
