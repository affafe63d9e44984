package alert

import (
	"cmp"
	"slices"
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
	// Links are long, so those that stay are left out.
	compareLinks := func(key string, was, now []string) {
		compare(key, "", listOfOthers(was, now), listOfOthers(now, was))
	}
	was := before.Camp
	now := after.Camp
	compare("camp.email", "", string(was.Email), string(now.Email))
	compare("camp.copies_to", "", listOfEmails(was.CopiesTo), listOfEmails(now.CopiesTo))
	compare("camp.phones", "", listOfPhones(was.Phones), listOfPhones(now.Phones))
	compare("camp.whatsapp", "", was.Whatsapp.Display, now.Whatsapp.Display)
	compareLinks("camp.social", socialLinks(before), socialLinks(after))
	compareLinks("platforms", platformLinks(before), platformLinks(after))
	for _, text := range translatedContacts {
		compare(text.key, "", text.read(before), text.read(after))
		for _, version := range after.Versions()[1:] {
			language := string(version.Camp.Language)
			// A language that has no translation of it shows the main one, which has been compared.
			if text.read(version) != text.read(after) {
				earlier := cmp.Or(before.Translation(language), before)
				compare(text.key, language, text.read(earlier), text.read(version))
			}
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

// listOfOthers lists the links that are not among the known ones.
func listOfOthers(links, known []string) string {
	others := slices.DeleteFunc(slices.Clone(links), func(link string) bool { return slices.Contains(known, link) })
	return strings.Join(others, ", ")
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
