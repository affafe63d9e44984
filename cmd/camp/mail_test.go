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

func TestMailMistakesStopTheStartAndAreNamedTogether(t *testing.T) {
	t.Parallel()
	camp, _ := withBrevo(t)
	for _, c := range []struct{ env, says []string }{
		{[]string{"BREVO_API_KEY=", "BASE_URL=https://camp.example.com"}, []string{"BREVO_API_KEY", "SMTP_URL", "MAIL_DIR"}},
		{[]string{"MAIL_TO="}, []string{"MAIL_TO", "sample"}},
		{[]string{"SMTP_URL=smtp://127.0.0.1:1"}, []string{"both set"}},
		{[]string{"BREVO_API_KEY=", "BREVO_API_KEY_FILE=" + mailtest.BrevoKey}, []string{"BREVO_API_KEY_FILE"}},
		{
			[]string{"BREVO_URL=nowhere", "MAIL_FROM=camp", "MAIL_TO=a b", "ENQUIRIES_PER_HOUR=-1", "RETENTION_DAYS=1y"},
			[]string{"BREVO_URL", "MAIL_FROM", "MAIL_TO", "ENQUIRIES_PER_HOUR", "RETENTION_DAYS"},
		},
	} {
		_, stderr, ok := camp.with(c.env...).tryRun("serve")
		if ok || strings.Contains(stderr, mailtest.BrevoKey) ||
			slices.ContainsFunc(c.says, func(s string) bool { return !strings.Contains(stderr, s) }) {
			t.Errorf("%v: %s", c.env, stderr)
		}
	}
}

func TestAnEnquiryGoesBySMTPWithTheSecretFromAFile(t *testing.T) {
	t.Parallel()
	smtp, file := mailtest.NewSMTP(t, mailtest.Plain), filepath.Join(t.TempDir(), "secret")
	if err := os.WriteFile(file, []byte("\ufeff"+smtp.URL+"\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	server := newInstall(
		t,
		"SMTP_URL_FILE="+file,
		"MAIL_FROM=Front Desk <camp@example.com>",
		"MAIL_TO=a@example.com; b@example.com",
	).serve()
	server.wantOutcome(t, views.Sent, "name", "शर्मा, राज")
	got := smtp.Accepted()
	notice, err := mailtest.Read(got[0].Data)
	if err != nil || len(got) != 2 || len(got[0].To) != 2 || notice.Header.Get("Reply-To") != "<guest@example.org>" ||
		!strings.Contains(notice.Text, "शर्मा, राज") {
		t.Errorf("%d mails; the notice went to %v with %v, %v", len(got), got[0].To, notice.Header, err)
	}
	if log := server.log(); !strings.Contains(log, "SMTP at 127.0.0.1") || strings.Contains(log, "pass") {
		t.Errorf("the log must say where mail goes, without the password:\n%s", log)
	}
	smtp.Refuse("gone@example.org", 550, [3]int{5, 1, 1}, "no such user")
	server.wantOutcome(t, views.BadAddress, "email", "gone@example.org")
}

func TestMailTestSendsOneMailOrExplains(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	if out := camp.run("mail-test"); !strings.Contains(out, "inbox@example.com") || len(brevo.Accepted()) != 1 {
		t.Errorf("%q, %d mails", out, len(brevo.Accepted()))
	}
	_, stderr, ok := camp.with("BREVO_API_KEY=wrong-key").tryRun("mail-test")
	if ok || !strings.Contains(stderr, "check BREVO_API_KEY") || strings.Contains(stderr, "wrong-key") {
		t.Errorf("with a wrong key: %q", stderr)
	}
}

func TestSIGTERMFinishesTheMailInFlight(t *testing.T) {
	camp, brevo := withBrevo(t)
	terminateDuring := func(server *process, send func()) {
		var inFlight atomic.Bool
		release := make(chan struct{})
		brevo.Break(func(w http.ResponseWriter, r *http.Request, m mailtest.BrevoMail, accept func() http.HandlerFunc) {
			inFlight.Store(true)
			mailtest.Hold(release)(w, r, m, accept)
		})
		send()
		mailtest.Eventually(t, "a mail is in flight", inFlight.Load)
		noError(t, server.cmd.Process.Signal(syscall.SIGTERM))
		mailtest.Eventually(
			t,
			"the server is stopping",
			func() bool { return strings.Contains(server.log(), "stopping") },
		)
		close(release)
		if <-server.exited; !server.cmd.ProcessState.Success() {
			t.Fatalf("%v:\n%s", server.cmd.ProcessState, server.log())
		}
	}

	server, answer := camp.serve(), make(chan views.Outcome, 1)
	terminateDuring(server, func() {
		go func() {
			outcome, _, err := server.enquire(t)
			if err != nil {
				t.Error(err)
			}
			answer <- outcome
		}()
	})
	if outcome := <-answer; outcome != views.Sent {
		t.Errorf("the waiting guest was told %q", outcome)
	}

	// Now with no request to keep the server up.
	server = camp.serve()
	brevo.Break(mailtest.Refuse(500, "", ""))
	server.wantOutcome(t, views.Saved, "guests", "2")
	terminateDuring(server, func() { camp.run("enquiries", "retry") })
	if notice := camp.enquiries()[1].Notice; notice.State != outbox.Sent {
		t.Errorf("the notice is %+v", notice)
	}
}

func TestABlockedInboxIsNoticed(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	camp, fakeTelegram := withTelegram(t, camp)
	brevo.Block(append(slices.Repeat([]string{"guest@example.org"}, 150), "Inbox@example.com")...)
	if _, stderr, ok := camp.tryRun(
		"mail-test",
	); ok ||
		!strings.Contains(stderr, "blocked in Brevo (unsubscribedViaEmail)") {
		t.Errorf("mail-test: %q", stderr)
	}
	server := camp.serve()
	mailtest.Eventually(t, "the owner is told", func() bool { return len(fakeTelegram.Accepted()) == 1 })
	if ready := browsertest.New(t, server.url).
		Get("/readyz").
		HTML; !strings.Contains(ready, "degraded: the camp's inbox is blocked") ||
		strings.Contains(ready, "@") {
		t.Errorf("/readyz: %q", ready)
	}
}

func TestRepliesReachTheRightPersonWhenTheSenderIsTheInbox(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	for from, same := range map[string]bool{"camp@example.com": false, "Inbox@example.com": true} {
		camp := camp.with("MAIL_FROM=" + from)
		out := camp.run("mail-test")
		server := camp.serve()
		server.wantOutcome(t, views.Sent, "name", from)
		server.kill()
		mails := brevo.Accepted()[len(brevo.Accepted())-2:]
		if strings.Contains(out, "Reply button") != same ||
			strings.Contains(mails[0].TextContent, "Reply button") != same ||
			mails[1].ReplyTo.Email != "inbox@example.com" {
			t.Errorf("from %s: %q; the notice:\n%s", from, out, mails[0].TextContent)
		}
	}
}
