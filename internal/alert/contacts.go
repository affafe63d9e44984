package alert

import (
	"strings"

	"camp/content"
)

// ContactChange is a change to one of the ways of reaching or paying the camp.
type ContactChange struct {
	Key      string // in the site file, such as camp.phones
	Language string `json:",omitempty"` // where only a translation has changed
	Was, Now string
}

// ContactChanges compares two sites as guests and mails meet them, so it also finds a change that comes through a fact or
// a translation.
func ContactChanges(before, after *content.Site) (changes []ContactChange) {
	compare := func(key, language, was, now string) {
		if was != now {
			changes = append(changes, ContactChange{Key: key, Language: language, Was: was, Now: now})
		}
	}
	was := before.Camp
	now := after.Camp
	compare("camp.email", "", string(was.Email), string(now.Email))
	compare("camp.copies_to", "", listOfEmails(was.CopiesTo), listOfEmails(now.CopiesTo))
	compare("camp.phones", "", listOfPhones(was.Phones), listOfPhones(now.Phones))
	compare("camp.whatsapp", "", was.Whatsapp.Display, now.Whatsapp.Display)
	compare("camp.payment_note", "", was.PaymentNote, now.PaymentNote)
	for _, version := range after.Versions()[1:] {
		// A language that has no translation of the note shows the main one, which has been compared.
		if note := version.Camp.PaymentNote; note != now.PaymentNote {
			compare("camp.payment_note", string(version.Camp.Language), paymentNoteIn(before, version.Camp.Language), note)
		}
	}
	return changes
}

func paymentNoteIn(site *content.Site, language content.Language) string {
	for _, version := range site.Versions() {
		if version.Camp.Language == language {
			return version.Camp.PaymentNote
		}
	}
	return site.Camp.PaymentNote
}

func listOfEmails(emails []content.Email) string {
	var texts []string
	for _, email := range emails {
		texts = append(texts, string(email))
	}
	return strings.Join(texts, ", ")
}

func listOfPhones(phones []content.Phone) string {
	var texts []string
	for _, phone := range phones {
		texts = append(texts, phone.Display)
	}
	return strings.Join(texts, ", ")
}
