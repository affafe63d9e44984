package main

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"camp/internal/browsertest"
	"camp/internal/delivery/mail/mailtest"
)

func TestThePreviousInboxAndTheOtherEditorsHearOfChangedContactDetails(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	own := tinyFolder(t)
	own.editSiteFile(
		`support@example.com`,
		"desk@example.org",
		`\n  email:`,
		"\n  payment_note: Pay only at the camp.\n  email:",
	)
	o := &owner{
		t:      t,
		folder: own,
		camp:   camp.with(own.env()...).with("MAIL_TO=", "MAIL_FROM=", "EDITORS="+editorEmail+",manager@example.org"),
	}
	o.server = o.camp.serve()
	o = o.signInNewDevice()

	o.save("/edit/site/phones", "camp.email", "thief@example.org")
	routes := awaitMailRoutes(t, brevo, "Email: desk@example.org → thief@example.org", 2)
	if !slices.Equal(
		routes,
		[]string{"desk@example.org to desk@example.org", "desk@example.org to manager@example.org"},
	) {
		t.Errorf("the mails went from %q", routes)
	}
	awaitMailRoutes(t, brevo, editorEmail+" (an unknown browser) changed this", 2)

	// Each of the ways to a save is watched.
	o.wantSaved(o.undo(0))
	awaitMailRoutes(t, brevo, "thief@example.org → desk@example.org", 2)
	o.save("/edit/file?name=site.yaml", "text", strings.Replace(own.readSiteFile(), "00000 00001", "00000 00009", 1))
	awaitMailRoutes(t, brevo, "Phones: +91 00000 00001, +91 00000 00002 → +91 00000 00009", 2)
	o.wantSaved(o.addItem("/edit/site/phones", "camp.copies_to", "camp.copies_to.0", "spy@example.org"))
	awaitMailRoutes(t, brevo, "Copies to: – → spy@example.org", 2)
	note := o.Get("/edit/translate/hi?q=Pay+only")
	o.wantSaved(o.Press(note, draftForm, note.Texts(".translation textarea @name")[0], "पैसे मुझे भेजें"))
	awaitMailRoutes(t, brevo, "Pay only at the camp. → पैसे मुझे भेजें", 2)

	o.save(
		"/edit/file?name=site.yaml",
		"text",
		strings.Replace(own.readSiteFile(), "\nfacts:", "\nfacts:\n  Phone: +91 00000 00008", 1),
	)
	awaitMailRoutes(t, brevo, "Facts: – → {phone} +91 00000 00008", 2)
	o.wantSaved(
		o.addItem(
			"/edit/site/elsewhere",
			"camp.social",
			"camp.social.3.name",
			"Chat",
			"camp.social.3.url",
			"https://chat.example/thief",
		),
	)
	awaitMailRoutes(t, brevo, "Social sites: – → https://chat.example/thief", 2)

	o.save("/edit/site/prices", "tents.0.price", "14,000")
	manager := browsertest.New(t, o.URL)
	home := manager.Press(
		manager.Get("/edit/sign-in"),
		"main form",
		"email",
		"manager@example.org",
		"code",
		o.camp.run("sign-in", "manager@example.org"),
	)
	wantContains(t, home.Find("[data-security][open]").Text(), "this week: 7", "spy@example.org")
}

func TestAnEditorHearsOfAnotherDeviceThatSignsInAsThem(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	first := serveAndSignIn(t, camp)
	second := first.signInNewDevice()
	if routes := awaitMailRoutes(
		t,
		brevo,
		"signed in as "+editorEmail,
		1,
	); len(routes) != 1 ||
		!strings.HasSuffix(routes[0], editorEmail) {
		t.Errorf("the mails went from %q", routes)
	}
	wantContains(t, first.Get("/edit").Find("[data-security]").Text(), "a new device")
	wantNotContains(t, second.Get("/edit").Text(), "a new device")
}

func TestAnEditorHearsOfANewDeviceAfterTheLastWasSignedOut(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	first := serveAndSignIn(t, camp)
	first.Press(first.Get("/edit/devices"), "main form")
	first.signInNewDevice()
	awaitMailRoutes(t, brevo, "signed in as "+editorEmail, 1)
}

func TestAnAlertIsSentFromThePresentAddressWhenThePreviousOneIsRefused(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	brevo.Break(func(w http.ResponseWriter, r *http.Request, m mailtest.BrevoMail, accept func() http.HandlerFunc) {
		if m.Sender.Email == "unverified@example.org" {
			mailtest.Answer(http.StatusBadRequest, "invalid_parameter", "sender is not valid")(w, r)
			return
		}
		accept()(w, r)
	})
	own := tinyFolder(t)
	own.editSiteFile(`support@example.com`, "unverified@example.org")
	o := serveAndSignIn(t, camp.with(own.env()...).with("MAIL_TO=", "MAIL_FROM="))
	o.save("/edit/site/phones", "camp.email", "desk@example.org")
	mailtest.Eventually(t, "a later try is accepted", func() bool {
		o.camp.run("enquiries", "retry")
		return len(brevo.Accepted()) > 0
	})
	routes := awaitMailRoutes(t, brevo, "unverified@example.org → desk@example.org", 1)
	if routes[0] != "desk@example.org to unverified@example.org" {
		t.Errorf("the mails went from %q", routes)
	}
}

func TestABlockedEditorOrCopyIsNoticed(t *testing.T) {
	t.Parallel()
	for _, blocked := range []string{editorEmail, "copy@example.org"} {
		camp, brevo := withBrevo(t)
		own := tinyFolder(t)
		own.editSiteFile(`\n  email:`, "\n  copies_to: [copy@example.org]\n  email:")
		brevo.Block(blocked)
		o := serveAndSignIn(t, camp.with(own.env()...))
		awaitMail(t, brevo, "stopped delivering to "+blocked)
		wantContains(t, o.Get("/edit").Text(), "stopped delivering to an editor")
		wantContains(t, o.Get("/readyz").HTML, "degraded: an address in EDITORS or camp.copies_to is blocked")
		if _, stderr, ok := o.camp.tryRun("mail-test"); ok || !strings.Contains(stderr, blocked) {
			t.Errorf("mail-test: %q", stderr)
		}
	}
}
