package delivery

import (
	"context"
	"testing"

	"github.com/google/go-cmp/cmp"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/outbox"
)

// newSite returns a site that has only the camp's name and addresses.
func newSite(email string, copiesTo ...content.Email) *content.Site {
	var site content.Site
	site.Camp.Name = "The Camp"
	site.Camp.Email = content.Email(email)
	site.Camp.CopiesTo = copiesTo
	return &site
}

func TestTheSettingsAndTheSiteDecideTheAddresses(t *testing.T) {
	type addresses struct {
		From                        mail.Address
		Inbox, Copies, BesidesInbox []string
		ReplyTo                     string
		IsFromInbox                 bool
	}
	tests := []struct {
		name    string
		routing Routing
		site    *content.Site
		want    addresses
	}{
		{
			name: "without settings, the camp's address is used for everything",
			site: newSite("camp@example.org"),
			want: addresses{
				From:        mail.Address{Name: "The Camp", Address: "camp@example.org"},
				Inbox:       []string{"camp@example.org"},
				ReplyTo:     "camp@example.org",
				IsFromInbox: true,
			},
		},
		{
			name:    "MAIL_TO replaces the inbox, but guests still reply to the camp's address",
			routing: Routing{MailTo: []string{"private@example.org", "partner@example.org"}},
			site:    newSite("camp@example.org"),
			want: addresses{
				From:    mail.Address{Name: "The Camp", Address: "camp@example.org"},
				Inbox:   []string{"private@example.org", "partner@example.org"},
				ReplyTo: "camp@example.org",
			},
		},
		{
			name:    "MAIL_FROM without a name gets the camp's name",
			routing: Routing{MailFrom: mail.Address{Address: "website@example.org"}},
			site:    newSite("camp@example.org"),
			want: addresses{
				From:    mail.Address{Name: "The Camp", Address: "website@example.org"},
				Inbox:   []string{"camp@example.org"},
				ReplyTo: "camp@example.org",
			},
		},
		{
			name:    "MAIL_FROM keeps its name, and matches the inbox in any case",
			routing: Routing{MailFrom: mail.Address{Name: "Bookings", Address: "Camp@example.org"}},
			site:    newSite("camp@example.org"),
			want: addresses{
				From:        mail.Address{Name: "Bookings", Address: "Camp@example.org"},
				Inbox:       []string{"camp@example.org"},
				ReplyTo:     "camp@example.org",
				IsFromInbox: true,
			},
		},
		{
			name:    "the first editor takes the place of the sample's address",
			routing: Routing{Editors: []string{"first@example.org", "second@example.org"}},
			site:    newSite(sampleAddress()),
			want: addresses{
				From:         mail.Address{Name: "The Camp", Address: "first@example.org"},
				Inbox:        []string{"first@example.org"},
				BesidesInbox: []string{"first@example.org", "second@example.org"},
				ReplyTo:      "first@example.org",
				IsFromInbox:  true,
			},
		},
		{
			name:    "guests reply to MAIL_TO while the site has the sample's address",
			routing: Routing{MailTo: []string{"private@example.org"}},
			site:    newSite(sampleAddress()),
			want: addresses{
				From:    mail.Address{Name: "The Camp", Address: sampleAddress()},
				Inbox:   []string{"private@example.org"},
				ReplyTo: "private@example.org",
			},
		},
		{
			name:    "copies leave out the inbox and repeats, and editors are not in the inbox",
			routing: Routing{Editors: []string{"editor@example.org"}},
			site:    newSite("camp@example.org", "CAMP@example.org", "copy@example.org", "Copy@example.org"),
			want: addresses{
				From:         mail.Address{Name: "The Camp", Address: "camp@example.org"},
				Inbox:        []string{"camp@example.org"},
				Copies:       []string{"copy@example.org"},
				BesidesInbox: []string{"editor@example.org", "copy@example.org"},
				ReplyTo:      "camp@example.org",
				IsFromInbox:  true,
			},
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got := addresses{
				From:         test.routing.From(test.site),
				Inbox:        test.routing.Inbox(test.site),
				Copies:       test.routing.Copies(test.site),
				BesidesInbox: test.routing.BesidesInbox(test.site),
				ReplyTo:      test.routing.ReplyTo(test.site),
				IsFromInbox:  test.routing.IsFromInbox(test.site),
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("addresses differ (-want +got):\n%s", diff)
			}
		})
	}
}

func TestAContactChangeGoesToTheInboxAndTheOtherEditors(t *testing.T) {
	routing := Routing{Editors: []string{"asha@example.org", "ravi@example.org"}}
	tests := []struct {
		name, campAddress string
		want              []string
	}{
		{"the inbox is no editor's", "Camp@example.org", []string{"camp@example.org", "ravi@example.org"}},
		{"the inbox is the other editor's", "Ravi@example.org", []string{"ravi@example.org"}},
		{"the inbox is the same editor's", "asha@example.org", []string{"asha@example.org", "ravi@example.org"}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			site := newSite(test.campAddress, "copy@example.org")
			got := routing.ContactChangeRecipients(site, "asha@example.org")
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("recipients differ (-want +got):\n%s", diff)
			}
		})
	}
}

// envelope holds the addresses of one mail.
type envelope struct {
	From    string
	To      []string
	ReplyTo string
}

// recordingSender remembers the addresses of the last mail, and sends nothing.
type recordingSender struct{ last envelope }

func (s *recordingSender) Send(_ context.Context, m mail.Message) error {
	s.last = envelope{From: m.From.Address, To: m.To, ReplyTo: m.ReplyTo}
	return nil
}

func TestWhoGetsEachKindOfMail(t *testing.T) {
	const (
		camp      = "camp@example.org"
		inbox     = "inbox@example.org"
		copyTo    = "copy@example.org"
		editor    = "editor@example.org"
		guest     = "guest@example.org"
		oldSender = "old@example.org"
	)
	site := newSite(camp, copyTo)
	sender := &recordingSender{}
	routing := Routing{MailTo: []string{inbox}, Editors: []string{editor}, Provider: Provider{Sender: sender}}
	throughOutbox := func(m outbox.Message) func(context.Context) error {
		outboxSender := routing.OutboxSender(func() *content.Site { return site })
		return func(ctx context.Context) error { return outboxSender.Send(ctx, m) }
	}
	securityAlert := outbox.Message{
		Kind:         outbox.SecurityAlert,
		To:           outbox.Guest,
		GuestAddress: editor,
		Sender:       oldSender,
	}
	retriedSecurityAlert := securityAlert
	retriedSecurityAlert.Attempts = 1

	tests := []struct {
		name string
		send func(context.Context) error
		want envelope
	}{
		{
			name: "notice",
			send: throughOutbox(outbox.Message{Kind: "notice", To: outbox.Owner, GuestAddress: guest}),
			want: envelope{From: camp, To: []string{inbox, copyTo}, ReplyTo: guest},
		},
		{
			name: "acknowledgement",
			send: throughOutbox(outbox.Message{Kind: "acknowledgement", To: outbox.Guest, GuestAddress: guest}),
			want: envelope{From: camp, To: []string{guest}, ReplyTo: camp},
		},
		{
			name: "digest",
			send: throughOutbox(outbox.Message{Kind: "digest", To: outbox.Owner}),
			want: envelope{From: camp, To: []string{inbox, copyTo}},
		},
		{
			name: "alert",
			send: throughOutbox(outbox.Message{Kind: outbox.Alert, To: outbox.Owner}),
			want: envelope{From: camp, To: []string{inbox}},
		},
		{
			name: "security alert",
			send: throughOutbox(securityAlert),
			want: envelope{From: oldSender, To: []string{editor}},
		},
		{
			name: "second attempt at a security alert",
			send: throughOutbox(retriedSecurityAlert),
			want: envelope{From: camp, To: []string{editor}},
		},
		{
			name: "sign-in code",
			send: func(ctx context.Context) error { return routing.SendSignInCode(ctx, site, editor, mail.Content{}) },
			want: envelope{From: camp, To: []string{editor}},
		},
		{
			name: "test mail",
			send: func(ctx context.Context) error { return routing.SendTest(ctx, site, mail.Content{}) },
			want: envelope{From: camp, To: []string{inbox}},
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			sender.last = envelope{}
			if err := test.send(t.Context()); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(test.want, sender.last); diff != "" {
				t.Errorf("addresses differ (-want +got):\n%s", diff)
			}
		})
	}
}
