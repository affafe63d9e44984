package alert

import (
	"cmp"
	"slices"
	"strings"

	"camp/content"
)

// ContactChange is a change to one of the ways of reaching or paying the camp. It is stored in security.json.
type ContactChange struct {
	Key      string // This is the key in site.yaml, such as camp.phones.
	Language string `json:",omitempty"` // It is set if the change is only in the translation into this language.
	Was, Now string
}

// ContactChanges lists the contact details that differ between two sites. It compares what guests see and what mails
// use, so it also finds a change that was made through a fact or a translation.
func ContactChanges(before, after *content.Site) []ContactChange {
	var changes []ContactChange
	compare := func(key, language, was, now string) {
		if was != now {
			changes = append(changes, ContactChange{Key: key, Language: language, Was: was, Now: now})
		}
	}
	// Links are long, so a change names only those that were removed or added.
	compareLinks := func(key string, was, now []string) {
		removed := joinLinksExcept(was, now)
		added := joinLinksExcept(now, was)
		compare(key, "", removed, added)
	}

	was := before.Camp
	now := after.Camp
	compare("camp.email", "", string(was.Email), string(now.Email))
	compare("camp.copies_to", "", joinEmails(was.CopiesTo), joinEmails(now.CopiesTo))
	compare("camp.phones", "", joinPhones(was.Phones), joinPhones(now.Phones))
	compare("camp.whatsapp", "", was.Whatsapp.Display, now.Whatsapp.Display)
	compare("camp.upi", "", string(was.UPI), string(now.UPI))
	compare("camp.bank_details", "", was.BankDetails, now.BankDetails)
	compareLinks("camp.social", socialLinks(before), socialLinks(after))
	compareLinks("platforms", platformLinks(before), platformLinks(after))

	translations := after.Versions()[1:] // The first version is the main language.
	for _, contact := range translatedContacts {
		compare(contact.key, "", contact.read(before), contact.read(after))
		for _, translation := range translations {
			// A language that does not translate this text shows the main language's, which is compared above.
			if contact.read(translation) == contact.read(after) {
				continue
			}
			language := string(translation.Camp.Language)
			translationBefore := cmp.Or(before.Translation(language), before)
			compare(contact.key, language, contact.read(translationBefore), contact.read(translation))
		}
	}
	return changes
}

// translatedContacts are the contact details that can differ between languages.
var translatedContacts = []struct {
	key  string
	read func(*content.Site) string
}{
	{"camp.payment_note", func(site *content.Site) string { return site.Camp.PaymentNote }},
	{"facts", contactFacts},
}

// contactFacts lists the owner's facts that take the place of the camp's {phone} and {email} in every text.
func contactFacts(site *content.Site) string {
	var texts []string
	for _, name := range []string{"phone", "email"} {
		if fact, ok := site.OwnFact(name); ok {
			texts = append(texts, "{"+name+"} "+fact)
		}
	}
	return strings.Join(texts, ", ")
}

// joinLinksExcept joins those of the links that are not excluded.
func joinLinksExcept(links, excluded []string) string {
	var kept []string
	for _, link := range links {
		if !slices.Contains(excluded, link) {
			kept = append(kept, link)
		}
	}
	return strings.Join(kept, ", ")
}

func socialLinks(site *content.Site) (links []string) {
	for _, social := range site.Camp.Social {
		links = append(links, string(social.URL))
	}
	return links
}

func platformLinks(site *content.Site) (links []string) {
	for _, platform := range site.Platforms {
		links = append(links, string(platform.URL))
	}
	return links
}

func joinEmails(emails []content.Email) string {
	var texts []string
	for _, email := range emails {
		texts = append(texts, string(email))
	}
	return strings.Join(texts, ", ")
}

func joinPhones(phones []content.Phone) string {
	var texts []string
	for _, phone := range phones {
		texts = append(texts, phone.Display)
	}
	return strings.Join(texts, ", ")
}
