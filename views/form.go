package views

import (
	"strings"

	"github.com/a-h/templ"

	"camp/internal/enquiries/enquiry"
)

// FormFragment names the part of the contact page that holds the form. The island asks for this part alone.
const FormFragment = "form"

// Form is the enquiry form as one visitor sees it.
type Form struct {
	Token       string // It is the CSRF token.
	Fields      enquiry.Fields
	FieldErrors enquiry.FieldErrors
	Outcome     Outcome
	Reference   string
	// Corrects is the reference of an enquiry whose e-mail address was refused. Sending the form again corrects it.
	Corrects string
	// Sent holds the stay of the enquiry that was just sent, because Fields is then empty again.
	Sent enquiry.Fields
	// Demo is true if mail is only written to files.
	Demo bool
	// NoTrap leaves out the hidden field that catches bots, because this visitor's autofill has filled it once.
	NoTrap bool
	// NamePrefix begins the name of each field, if the fields are part of another form.
	NamePrefix string
}

// Outcome is the result of posting the form. It is empty for a form that has not been posted.
type Outcome string

// The island reads the outcome from the form's data-outcome attribute.
const (
	Sent           Outcome = "sent"        // The enquiry is stored, and the camp has been notified.
	Saved          Outcome = "saved"       // The enquiry is stored, but its notice has not been sent yet.
	BadAddress     Outcome = "bad-address" // The enquiry is stored, but the mail provider refused the guest's address.
	NotStored      Outcome = "not-stored"  // The enquiry could not be stored.
	Invalid        Outcome = "invalid"     // Some fields have errors.
	Expired        Outcome = "expired"     // The form's token is not valid any more.
	NoCookies      Outcome = "no-cookies"  // The browser did not send the cookie.
	CrossSite      Outcome = "cross-site"  // The form was posted from another site.
	TooLarge       Outcome = "too-large"   // The request was too large.
	RateLimited    Outcome = "too-many"    // The visitor has reached a rate limit.
	HoneypotFilled Outcome = "trapped"     // The hidden field that catches bots was filled in.
)

// IsStored reports whether the enquiry was stored, whether or not its mails were sent.
func (o Outcome) IsStored() bool { return o == Sent || o == Saved || o == BadAddress }

// isFailure reports whether the form cannot take the enquiry, so that the visitor needs another way to reach the camp.
func (o Outcome) isFailure() bool {
	return o == NotStored || o == NoCookies || o == RateLimited || o == TooLarge
}

// showsContactLinks reports whether the visitor is offered WhatsApp, the phone and e-mail.
func (o Outcome) showsContactLinks() bool { return o.isFailure() || o == Saved || o == BadAddress }

// outcomeText returns the sentence that explains the form's outcome to the visitor.
func outcomeText(view *View, form Form) string {
	words := view.Site.Words.FormOutcomes
	switch form.Outcome {
	case Sent:
		return words.Sent.Fill("reference", form.Reference)
	case Saved:
		return words.Saved.Fill("reference", form.Reference)
	case BadAddress:
		return words.BadAddress.Fill("reference", form.Reference)
	case NotStored:
		return words.NotStored
	case Invalid:
		return words.Invalid
	case Expired:
		return words.Expired
	case NoCookies:
		return words.NoCookies
	case CrossSite:
		return words.CrossSite
	case TooLarge:
		return words.TooLarge
	case RateLimited:
		return words.TooMany
	case HoneypotFilled:
		return words.Trapped
	}
	return ""
}

// isRefusedAddress reports whether the field holds an e-mail address that the mail provider would not send to.
func (f Form) isRefusedAddress(field string) bool { return f.Outcome == BadAddress && field == "email" }

// fieldError returns what is wrong with a field. The form has no field "guests", and shows that number as the adults.
func (f Form) fieldError(field string) enquiry.FieldError {
	if field == "adults" && f.FieldErrors[field] == "" {
		return f.FieldErrors["guests"]
	}
	return f.FieldErrors[field]
}

// fieldErrorText returns the error that is shown under a field, or "" if the field has none.
func fieldErrorText(view *View, form Form, field string) string {
	words := view.Site.Words.FormErrors
	if form.isRefusedAddress(field) {
		return words.RefusedEmail
	}
	switch form.fieldError(field) {
	case enquiry.Required:
		return words.Required
	case enquiry.TooLong:
		return words.TooLong.Fill("limit", view.Site.FormatNumber(enquiry.MaxLength(field)))
	case enquiry.BadEmail:
		return words.BadEmail
	case enquiry.BadDate:
		return words.BadDate
	case enquiry.BadGuests:
		return words.BadGuests
	}
	return ""
}

// controlAttributes returns the attributes that every input of the form has.
// noteIDs are the ids of the elements that describe the input, besides its error and its hint.
func (f Form) controlAttributes(name string, noteIDs ...string) templ.Attributes {
	attributes := templ.Attributes{"id": name, "name": f.NamePrefix + name, "data-part": "control"}
	describedBy := noteIDs
	if f.fieldError(name) != "" || f.isRefusedAddress(name) {
		attributes["aria-invalid"] = "true"
		describedBy = append(describedBy, name+"-error")
	}
	describedBy = append(describedBy, name+"-hint")
	attributes["aria-describedby"] = strings.Join(describedBy, " ")
	return attributes
}
