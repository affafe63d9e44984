package main

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"camp/internal/browsertest"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/delivery/outbox"
	"camp/views"
)

func TestWrongMailSettingsStopTheStartAndAreNamedTogether(t *testing.T) {
	t.Parallel()
	camp, _ := withBrevo(t)
	for _, c := range []struct{ env, says []string }{
		{
			env:  []string{"BREVO_API_KEY=", "BASE_URL=https://camp.example.com"},
			says: []string{"BREVO_API_KEY", "SMTP_URL", "MAIL_DIR"},
		},
		{env: []string{"MAIL_TO="}, says: []string{"MAIL_TO", "sample"}},
		{env: []string{"SMTP_URL=smtp://127.0.0.1:1"}, says: []string{"both set"}},
		{
			env:  []string{"BREVO_API_KEY=", "BREVO_API_KEY_FILE=" + mailtest.BrevoKey},
			says: []string{"BREVO_API_KEY_FILE"},
		},
		{
			env: []string{
				"BREVO_URL=nowhere", "MAIL_FROM=camp", "MAIL_TO=a b", "ENQUIRIES_PER_HOUR=-1", "RETENTION_DAYS=1y",
			},
			says: []string{"BREVO_URL", "MAIL_FROM", "MAIL_TO", "ENQUIRIES_PER_HOUR", "RETENTION_DAYS"},
		},
	} {
		stderr := camp.with(c.env...).runFailing("serve").stderr
		wantContains(t, stderr, c.says...)
		wantNotContains(t, stderr, mailtest.BrevoKey)
	}
}

func TestAnEnquiryGoesBySMTPWithTheSecretFromAFile(t *testing.T) {
	t.Parallel()
	smtp := mailtest.NewSMTP(t, mailtest.Plain)
	file := filepath.Join(t.TempDir(), "secret")
	noError(t, os.WriteFile(file, []byte("\ufeff"+smtp.URL+"\r\n"), 0o600))
	camp := newInstall(t,
		"SMTP_URL_FILE="+file,
		"MAIL_FROM=Front Desk <camp@example.com>",
		"MAIL_TO=a@example.com; b@example.com",
	)
	server := camp.serve()
	server.wantOutcome(t, views.Sent, "name", "शर्मा, राज")
	mails := smtp.Accepted()
	requireEqual(t, "number of mails", len(mails), 2)
	wantLen(t, "recipients of the notice", mails[0].To, 2)
	notice, err := mailtest.Decode(mails[0].Data)
	noError(t, err)
	wantEqual(t, "Reply-To", notice.Header.Get("Reply-To"), "<guest@example.org>")
	wantContains(t, notice.Text, "शर्मा, राज")

	// The log must say where mail goes, without the password.
	wantContains(t, server.log(), "SMTP at 127.0.0.1")
	wantNotContains(t, server.log(), "pass")

	smtp.Refuse("gone@example.org", 550, [3]int{5, 1, 1}, "no such user")
	server.wantOutcome(t, views.BadAddress, "email", "gone@example.org")
}

func TestMailTestSendsOneMailOrExplains(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	wantContains(t, camp.run("mail-test"), "inbox@example.com")
	wantLen(t, "mails", brevo.Accepted(), 1)

	stderr := camp.with("BREVO_API_KEY=wrong-key").runFailing("mail-test").stderr
	wantContains(t, stderr, "check BREVO_API_KEY")
	wantNotContains(t, stderr, "wrong-key")
}

func TestSIGTERMFinishesTheMailInFlight(t *testing.T) {
	camp, brevo := withBrevo(t)
	terminateDuring := func(server *process, send func()) {
		var inFlight atomic.Bool
		release := make(chan struct{})
		brevo.FailWith(
			func(w http.ResponseWriter, r *http.Request, m mailtest.BrevoMail, accept func() http.HandlerFunc) {
				inFlight.Store(true)
				mailtest.Hold(release)(w, r, m, accept)
			},
		)
		send()
		mailtest.Eventually(t, "a mail is in flight", inFlight.Load)
		noError(t, server.cmd.Process.Signal(syscall.SIGTERM))
		mailtest.Eventually(t, "the server is stopping", func() bool {
			return strings.Contains(server.log(), "stopping")
		})
		close(release)
		server.awaitCleanExit(t)
	}

	server := camp.serve()
	outcome := make(chan views.Outcome, 1)
	terminateDuring(server, func() {
		go func() {
			sent, err := server.enquire(t)
			if err != nil {
				t.Error(err)
			}
			outcome <- sent.outcome
		}()
	})
	wantEqual(t, "outcome for the waiting guest", <-outcome, views.Sent)

	// This time no open request keeps the server running.
	server = camp.serve()
	brevo.FailWith(mailtest.Refuse(500, "", ""))
	server.wantOutcome(t, views.Saved, "adults", "3")
	terminateDuring(server, func() { camp.run("enquiries", "retry") })
	wantEqual(t, "state of the notice", camp.enquiries()[1].Notice.State, outbox.Sent)
}

func TestABlockedInboxIsNoticed(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	camp, fakeTelegram := withTelegram(t, camp)
	brevo.Block(append(slices.Repeat([]string{"guest@example.org"}, 150), "Inbox@example.com")...)
	wantContains(t, camp.runFailing("mail-test").stderr, "blocked in Brevo (unsubscribedViaEmail)")
	server := camp.serve()
	mailtest.Eventually(t, "the owner is notified", func() bool { return len(fakeTelegram.Accepted()) == 1 })
	readiness := browsertest.New(t, server.url).Get("/readyz").HTML
	wantContains(t, readiness, "degraded: the camp's inbox is blocked")
	wantNotContains(t, readiness, "@")
}

func TestRepliesReachTheRightPersonWhenTheSenderIsTheInbox(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	for from, isInbox := range map[string]bool{"camp@example.com": false, "Inbox@example.com": true} {
		camp := camp.with("MAIL_FROM=" + from)
		output := camp.run("mail-test")
		server := camp.serve()
		server.wantOutcome(t, views.Sent, "name", from)
		server.kill()
		mails := brevo.Accepted()
		notice := mails[len(mails)-2]
		acknowledgement := mails[len(mails)-1]

		const warning = "Reply button"
		wantEqual(t, "mail-test warns for "+from, strings.Contains(output, warning), isInbox)
		wantEqual(t, "the notice warns for "+from, strings.Contains(notice.TextContent, warning), isInbox)
		wantEqual(t, "the acknowledgement's Reply-To for "+from, acknowledgement.ReplyTo.Email, "inbox@example.com")
	}
}
