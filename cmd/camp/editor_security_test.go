package main

import (
	"net/http"
	"strings"
	"testing"

	"camp/internal/browsertest"
	"camp/internal/delivery/mail/mailtest"
)

func TestThePreviousInboxAndTheOtherEditorsAreNotifiedOfChangedContactDetails(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	folder := tinyFolder(t)
	folder.editSiteFile(
		`support@example.com`, "desk@example.org",
		`\n  email:`, "\n  payment_note: Pay only at the camp.\n  email:",
	)
	camp = camp.with(folder.env()...).with("MAIL_TO=", "MAIL_FROM=", "EDITORS="+editorEmail+",manager@example.org")
	o := owner{t: t, folder: folder, camp: camp, server: camp.serve()}.signInNewDevice()

	o.save("/edit/site/phones", "camp.email", "thief@example.org")
	routes := awaitMailRoutes(t, brevo, "Email: desk@example.org → thief@example.org", 2)
	wantNoDiff(t, "routes of the alerts", routes, []string{
		"desk@example.org to desk@example.org",
		"desk@example.org to manager@example.org",
	})
	awaitMailRoutes(t, brevo, editorEmail+" (an unknown browser) changed this", 2)

	// Every way of saving causes the alert: an undo, the whole file, a list and a translation.
	o.wantSaved(o.undo(0))
	awaitMailRoutes(t, brevo, "thief@example.org → desk@example.org", 2)
	withOtherPhone := strings.Replace(folder.readSiteFile(), "00000 00001", "00000 00009", 1)
	o.save("/edit/file?name=site.yaml", "text", withOtherPhone)
	awaitMailRoutes(t, brevo, "Phones: +91 00000 00001, +91 00000 00002 → +91 00000 00009", 2)
	o.wantSaved(o.addItem("/edit/site/phones", "camp.copies_to", "camp.copies_to.0", "spy@example.org"))
	awaitMailRoutes(t, brevo, "Copies to: – → spy@example.org", 2)
	note := o.Get("/edit/translate/hi?q=Pay+only")
	o.wantSaved(o.SubmitForm(note, draftForm, note.Texts(".translation textarea @name")[0], "पैसे मुझे भेजें"))
	awaitMailRoutes(t, brevo, "Pay only at the camp. → पैसे मुझे भेजें", 2)

	withPhoneFact := strings.Replace(folder.readSiteFile(), "\nfacts:", "\nfacts:\n  Phone: +91 00000 00008", 1)
	o.save("/edit/file?name=site.yaml", "text", withPhoneFact)
	awaitMailRoutes(t, brevo, "Facts: – → {phone} +91 00000 00008", 2)
	o.wantSaved(o.addItem("/edit/site/elsewhere", "camp.social",
		"camp.social.3.name", "Chat",
		"camp.social.3.url", "https://chat.example/thief",
	))
	awaitMailRoutes(t, brevo, "Social sites: – → https://chat.example/thief", 2)

	o.save("/edit/site/prices", "tents.0.price", "14,000")
	manager := browsertest.New(t, o.URL)
	code := o.camp.run("sign-in", "manager@example.org")
	home := manager.SubmitForm(manager.Get("/edit/sign-in"), "main form", "email", "manager@example.org", "code", code)
	wantContains(t, home.Find("[data-security][open]").Text(), "this week: 7", "spy@example.org")
}

func TestAChangeOfTheUPIIDOrTheBankDetailsIsAnnounced(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	folder := tinyFolder(t)
	folder.editSiteFile(
		`support@example.com`, "desk@example.org",
		`\n  email:`, "\n  upi: camp@bank\n  bank_details: Account {account}\n  email:",
		`\nfacts:`, "\nfacts:\n  account: 1111",
	)
	camp = camp.with(folder.env()...).with("MAIL_TO=", "MAIL_FROM=", "EDITORS="+editorEmail+",manager@example.org")
	o := owner{t: t, folder: folder, camp: camp, server: camp.serve()}.signInNewDevice()

	o.save("/edit/site/advance", "camp.upi", "thief@bank")
	awaitMailRoutes(t, brevo, "UPI ID: camp@bank → thief@bank", 2)
	withOtherAccount := strings.Replace(folder.readSiteFile(), "account: 1111", "account: 2222", 1)
	o.save("/edit/file?name=site.yaml", "text", withOtherAccount)
	awaitMailRoutes(t, brevo, "Other ways to pay: Account 1111 → Account 2222", 2)
}

func TestAnEditorIsNotifiedOfAnotherDeviceThatSignsInAsThem(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	first := serveAndSignIn(t, camp)
	second := first.signInNewDevice()
	routes := awaitMailRoutes(t, brevo, "signed in as "+editorEmail, 1)
	requireLen(t, "alerts", routes, 1)
	if !strings.HasSuffix(routes[0], editorEmail) {
		t.Errorf("route of the alert = %q, want it to end at %s", routes[0], editorEmail)
	}
	wantContains(t, first.Get("/edit").Find("[data-security]").Text(), "a new device")
	wantNotContains(t, second.Get("/edit").Text(), "a new device")
}

func TestAnEditorIsNotifiedOfANewDeviceAfterTheLastWasSignedOut(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	first := serveAndSignIn(t, camp)
	first.SubmitForm(first.Get("/edit/devices"), "main form")
	first.signInNewDevice()
	awaitMailRoutes(t, brevo, "signed in as "+editorEmail, 1)
}

func TestAnAlertIsSentFromThePresentAddressWhenThePreviousOneIsRefused(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	brevo.FailWith(func(w http.ResponseWriter, r *http.Request, m mailtest.BrevoMail, accept func() http.HandlerFunc) {
		if m.Sender.Email == "unverified@example.org" {
			mailtest.Answer(http.StatusBadRequest, "invalid_parameter", "sender is not valid")(w, r)
			return
		}
		accept()(w, r)
	})
	folder := tinyFolder(t)
	folder.editSiteFile(`support@example.com`, "unverified@example.org")
	o := serveAndSignIn(t, camp.with(folder.env()...).with("MAIL_TO=", "MAIL_FROM="))
	o.save("/edit/site/phones", "camp.email", "desk@example.org")
	mailtest.Eventually(t, "a later try is accepted", func() bool {
		o.camp.run("enquiries", "retry")
		return len(brevo.Accepted()) > 0
	})
	routes := awaitMailRoutes(t, brevo, "unverified@example.org → desk@example.org", 1)
	wantEqual(t, "route of the alert", routes[0], "desk@example.org to unverified@example.org")
}

func TestABlockedEditorOrCopyIsNoticed(t *testing.T) {
	t.Parallel()
	for _, blocked := range []string{editorEmail, "copy@example.org"} {
		camp, brevo := withBrevo(t)
		folder := tinyFolder(t)
		folder.editSiteFile(`\n  email:`, "\n  copies_to: [copy@example.org]\n  email:")
		brevo.Block(blocked)
		o := serveAndSignIn(t, camp.with(folder.env()...))
		awaitMail(t, brevo, "stopped delivering to "+blocked)
		wantContains(t, o.Get("/edit").Text(), "stopped delivering to an editor")
		wantContains(t, o.Get("/readyz").HTML, "degraded: an address in EDITORS or camp.copies_to is blocked")
		wantContains(t, o.camp.runFailing("mail-test").stderr, blocked)
	}
}
