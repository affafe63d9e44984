package desk

import "testing"

func TestTheProblemsOfANewEnquiry(t *testing.T) {
	site := siteWith(t, allTents, "")
	for query, want := range map[string]string{
		"name=Asha&phone=8123456789":              "",
		"name=Asha&email=asha@example.org":        "",
		"name=Asha":                               "phone: phone-or-email-needed",
		"name=Asha&phone=none":                    "phone: phone-or-email-needed",
		"name=+&phone=8123456789":                 "name: field-is-empty",
		"name=Asha&phone=812345":                  "phone? guest-phone-not-valid",
		"name=Asha&email=asha@gmail":              "email: guest-email-not-valid",
		"name=Asha&phone=8123456789&language=xx":  "language: guest-language-unknown",
		"name=Asha&phone=8123456789&tent=nothing": "tent: chosen-tent-unknown",
	} {
		_, problems := PostedEntryForm(valuesOf(t, query)).Read(site, "owner@example.org", newYear)
		wantEqual(t, query, describe(problems), want)
	}
}

func TestASourceIsStoredUnderOneName(t *testing.T) {
	for query, want := range map[string]string{
		"source=phone":                        "phone",
		"source=phone&source_other=Instagram": "Instagram",
		"source=phone&source_other=WhatsApp":  "whatsapp",
		"source=phone&source_other=सीधे आए":   "walk-in",
	} {
		wantEqual(t, query, PostedContactForm(valuesOf(t, query)).Source, want)
	}
}

func TestANumberWithoutACountryCodeIsPointedOut(t *testing.T) {
	site := siteWith(t, allTents, "")
	for phone, want := range map[string]int{
		"81234 56789":         1,
		"081234 56789":        1,
		"+81234 56789":        1,
		"+91 81234 56789":     0,
		"0091 81234 56789":    0,
		"+44 (0)20 7946 0958": 0,
	} {
		form := OpenEntryForm(site)
		form.Contact.Phone = phone
		e, _ := form.Read(site, "owner@example.org", newYear)
		wantEqual(t, "the numbers without a code in "+phone, len(PhonesWithoutCode(e, site)), want)
	}
}
