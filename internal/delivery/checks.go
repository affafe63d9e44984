package delivery

import (
	"errors"
	"fmt"
	"slices"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/text/validation"
)

// CheckInbox refuses a site whose enquiries a provider would deliver to the sample's address, which nobody reads.
func (r Routing) CheckInbox(site *content.Site) error {
	if r.Provider.IsSet && slices.ContainsFunc(r.Inbox(site), isSampleAddress) {
		return validation.New(validation.SampleInbox)
	}
	return nil
}

// CheckDomains reports a recipient whose domain cannot exist. A provider on this machine is only for trying
// the site, so it may have such recipients. The error names no address, because /readyz shows it in public.
func (r Routing) CheckDomains(site *content.Site) error {
	recipients := slices.Concat(r.Inbox(site), r.Copies(site))
	if mail.IsRemote(r.Provider.Sender) && slices.ContainsFunc(recipients, mail.IsExample) {
		return errors.New("enquiries go to an address at an example domain, which gets no mail. " +
			"Put your own in MAIL_TO, EDITORS, camp.email or camp.copies_to")
	}
	return nil
}

// CheckSender reports a sender that nobody has chosen: MAIL_FROM is not set, and the camp's address is the sample's.
func (r Routing) CheckSender(site *content.Site) error {
	if !r.Provider.IsSet || r.MailFrom.Address != "" || !isSampleAddress(string(site.Camp.Email)) {
		return nil
	}
	return fmt.Errorf("MAIL_FROM is not set, so mail is sent from %s. "+
		"Providers drop mail from a sender that they have not verified: set it to one that yours has",
		r.From(site).Address)
}
