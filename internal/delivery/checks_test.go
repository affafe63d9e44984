package delivery

import (
	"strings"
	"testing"

	"camp/content"
	"camp/internal/delivery/mail"
)

// realAddress is at a domain that is not reserved for examples. The checks only read settings, and send nothing.
const realAddress = "owner@camp.internal"

func smtpProvider(t *testing.T, host string) Provider {
	t.Helper()
	sender, err := mail.NewSMTP("smtp://" + host)
	if err != nil {
		t.Fatal(err)
	}
	return Provider{Sender: sender, IsSet: true}
}

type checkTest struct {
	name      string
	routing   Routing
	site      *content.Site
	wantError bool
}

func runCheckTests(t *testing.T, check func(Routing, *content.Site) error, tests []checkTest) {
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			err := check(test.routing, test.site)
			if test.wantError && err == nil {
				t.Error("error = nil, want an error")
			}
			if !test.wantError && err != nil {
				t.Errorf("error = %v, want nil", err)
			}
		})
	}
}

func TestCheckInboxRefusesTheSamplesAddress(t *testing.T) {
	provider := smtpProvider(t, "localhost")
	sample := newSite(sampleAddress())
	runCheckTests(t, Routing.CheckInbox, []checkTest{
		{name: "the sample's address", routing: Routing{Provider: provider}, site: sample, wantError: true},
		{
			name:      "the sample's address in MAIL_TO",
			routing:   Routing{Provider: provider, MailTo: []string{realAddress, strings.ToUpper(sampleAddress())}},
			site:      newSite(realAddress),
			wantError: true,
		},
		{name: "no provider", routing: Routing{}, site: sample},
		{name: "the camp's own address", routing: Routing{Provider: provider}, site: newSite(realAddress)},
		{name: "MAIL_TO is set", routing: Routing{Provider: provider, MailTo: []string{realAddress}}, site: sample},
		{name: "EDITORS is set", routing: Routing{Provider: provider, Editors: []string{realAddress}}, site: sample},
	})
}

func TestCheckDomainsReportsRecipientsAtExampleDomains(t *testing.T) {
	remote := Routing{Provider: smtpProvider(t, "mail.example.com")}
	local := Routing{Provider: smtpProvider(t, "localhost")}
	folder := Routing{Provider: Provider{Sender: mail.Folder(t.TempDir())}}
	runCheckTests(t, Routing.CheckDomains, []checkTest{
		{name: "the inbox", routing: remote, site: newSite("camp@example.org"), wantError: true},
		{name: "a copy", routing: remote, site: newSite(realAddress, "copy@camp.test"), wantError: true},
		{name: "no example domain", routing: remote, site: newSite(realAddress)},
		{name: "a provider on this machine", routing: local, site: newSite("camp@example.org")},
		{name: "no provider", routing: folder, site: newSite("camp@example.org")},
	})
}

func TestCheckSenderReportsASenderThatNobodyHasChosen(t *testing.T) {
	provider := smtpProvider(t, "localhost")
	sample := newSite(sampleAddress())
	runCheckTests(t, Routing.CheckSender, []checkTest{
		{name: "the sample's address", routing: Routing{Provider: provider}, site: sample, wantError: true},
		{
			name:      "an editor in place of the sample's address",
			routing:   Routing{Provider: provider, Editors: []string{realAddress}},
			site:      sample,
			wantError: true,
		},
		{
			name:    "MAIL_FROM is set",
			routing: Routing{Provider: provider, MailFrom: mail.Address{Address: realAddress}},
			site:    sample,
		},
		{name: "the camp's own address", routing: Routing{Provider: provider}, site: newSite(realAddress)},
		{name: "no provider", routing: Routing{}, site: sample},
	})
}
