package desk

import (
	"net/url"
	"strings"
	"unicode"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/text/locale"
	"camp/internal/text/validation"
)

// These are the sources that the form offers. They are stored as they are here, whatever the editor's language is.
const (
	SourcePhone    = "phone"
	SourceWhatsApp = "whatsapp"
	SourceWalkIn   = "walk-in"
)

// OtherSourceField names the field for a source that the list does not offer. It replaces the choice in the list.
const OtherSourceField = "source_other"

// offeredSourceByName finds an offered source that the owner has typed as another one.
var offeredSourceByName = map[string]string{
	"phone":     SourcePhone,
	"फ़ोन":      SourcePhone,
	"फोन":       SourcePhone,
	"whatsapp":  SourceWhatsApp,
	"व्हाट्सऐप": SourceWhatsApp,
	"walk-in":   SourceWalkIn,
	"walk in":   SourceWalkIn,
	"सीधे आए":   SourceWalkIn,
}

// ContactForm says who the guest is, as the owner typed it.
type ContactForm enquiry.Contact

// OpenContactForm returns the form for the guest of an enquiry.
func OpenContactForm(e enquiry.Enquiry) ContactForm {
	return ContactForm{Name: e.Name, Phone: e.Phone, Email: e.Email, Language: e.Language, Source: e.Source}
}

// PostedContactForm returns the form that was posted.
func PostedContactForm(posted url.Values) ContactForm {
	form := OpenContactForm(enquiry.Enquiry{Fields: enquiry.FromForm(posted), Language: oneLine(posted, "language")})
	if other := enquiry.FromForm(url.Values{"source": posted[OtherSourceField]}).Source; other != "" {
		form.Source = other
		if offered, isOffered := offeredSourceByName[strings.ToLower(other)]; isOffered {
			form.Source = offered
		}
	}
	return form
}

// Read returns the contact, which must not be used if there are errors. earlierPhone is the number that is stored
// already, about which the owner is not asked again.
func (f ContactForm) Read(site *content.Site, earlierPhone string) (enquiry.Contact, validation.Problems) {
	var problems validation.Problems
	fields := enquiry.Fields{Name: f.Name, Phone: f.Phone, Email: f.Email}
	fieldErrors := fields.Validate()
	for _, field := range []string{"name", "phone", "email"} {
		if fieldErrors[field] == enquiry.TooLong {
			problems.AddError(at(field), validation.FieldTooLong, "limit", enquiry.MaxLength(field))
		}
	}
	if f.Name == "" {
		problems.AddError(at("name"), validation.FieldIsEmpty)
	}
	if f.Email != "" && (fieldErrors["email"] == enquiry.BadEmail || fields.HasIncompleteAddress()) {
		problems.AddError(at("email"), validation.GuestEmailNotValid, "value", f.Email)
	}
	switch {
	case f.Email == "" && !strings.ContainsFunc(f.Phone, unicode.IsDigit):
		problems.AddError(at("phone"), validation.PhoneOrEmailNeeded)
	case f.Phone != "" && f.Phone != earlierPhone && len(fields.Phones(site)) == 0:
		problems.AddWarning(at("phone"), validation.GuestPhoneNotValid, "value", f.Phone)
	}

	contact := enquiry.Contact(f)
	language, isKnown := siteLanguage(site, f.Language)
	if !isKnown {
		problems.AddError(at("language"), validation.GuestLanguageUnknown)
	}
	contact.Language = language
	return contact, problems
}

// siteLanguage returns the tag of the site's language that a typed tag means. No tag means the main language.
func siteLanguage(site *content.Site, typed string) (tag string, isKnown bool) {
	if version := site.InLanguage(typed); typed == "" || string(version.Camp.Language) == typed {
		return string(version.Camp.Language), true
	}
	for _, version := range site.Versions() {
		if strings.EqualFold(locale.Base(string(version.Camp.Language)), typed) {
			return string(version.Camp.Language), true
		}
	}
	return "", false
}
