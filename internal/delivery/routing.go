package delivery

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"camp/content"
	"camp/internal/delivery/mail"
)

// Routing decides the sender and the recipients of the camp's mail. Its fields are the operator's settings.
// Its methods take the site each time, because the owner can change the camp's addresses at any moment.
type Routing struct {
	MailFrom mail.Address // MAIL_FROM. An empty name or address is taken from the site.
	MailTo   []string     // MAIL_TO. If it is empty, enquiries go to the camp's address.
	Editors  []string     // EDITORS, in lower case.
	Provider Provider
}

// From is the sender of every mail.
func (r Routing) From(site *content.Site) mail.Address {
	return mail.Address{
		Name:    cmp.Or(r.MailFrom.Name, site.Camp.Name),
		Address: cmp.Or(r.MailFrom.Address, r.campAddress(site)),
	}
}

// Inbox lists the addresses that get enquiries and alerts.
func (r Routing) Inbox(site *content.Site) []string {
	if len(r.MailTo) > 0 {
		return r.MailTo
	}
	return []string{r.campAddress(site)}
}

// Copies lists the addresses in camp.copies_to, without those that are in the inbox anyway.
func (r Routing) Copies(site *content.Site) []string {
	inbox := r.Inbox(site)
	var copies []string
	for _, email := range site.Camp.CopiesTo {
		address := string(email)
		if !containsAddress(inbox, address) && !containsAddress(copies, address) {
			copies = append(copies, address)
		}
	}
	return copies
}

// BesidesInbox lists the other addresses that get the camp's own mail: the editors, and those who get copies.
func (r Routing) BesidesInbox(site *content.Site) []string {
	return slices.Concat(r.Editors, r.Copies(site))
}

// ContactChangeRecipients lists who is notified when one editor changes the camp's contact details: the inbox
// and the other editors. The site is the one from before the change, so that a thief cannot redirect the alert.
func (r Routing) ContactChangeRecipients(siteBefore *content.Site, editor string) []string {
	otherEditors := slices.DeleteFunc(slices.Clone(r.Editors), func(other string) bool { return other == editor })
	var recipients []string
	for _, address := range slices.Concat(r.Inbox(siteBefore), otherEditors) {
		if !containsAddress(recipients, address) {
			recipients = append(recipients, strings.ToLower(address))
		}
	}
	return recipients
}

// ReplyTo is where a guest's reply to the acknowledgement goes. It is the address that the site shows,
// because MAIL_TO may be a private one.
func (r Routing) ReplyTo(site *content.Site) string {
	if address := string(site.Camp.Email); !isSampleAddress(address) {
		return address
	}
	return r.Inbox(site)[0]
}

// IsFromInbox reports whether the sender is also in the inbox. Gmail ignores Reply-To in such a mail.
func (r Routing) IsFromInbox(site *content.Site) bool {
	return containsAddress(r.Inbox(site), r.From(site).Address)
}

// campAddress is the address in site.yaml. While that is still the sample's, the first editor stands in for it.
func (r Routing) campAddress(site *content.Site) string {
	address := string(site.Camp.Email)
	if isSampleAddress(address) && len(r.Editors) > 0 {
		return r.Editors[0]
	}
	return address
}

func containsAddress(addresses []string, address string) bool {
	return slices.ContainsFunc(addresses, func(other string) bool { return strings.EqualFold(other, address) })
}

var sampleAddress = sync.OnceValue(func() string {
	sample, _ := content.Parse(content.Sample)
	return string(sample.Camp.Email)
})

func isSampleAddress(address string) bool { return strings.EqualFold(address, sampleAddress()) }
