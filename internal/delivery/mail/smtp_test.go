package mail_test

import (
	"context"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/mail/mailtest"
)

func smtpSender(t *testing.T, url string, trusted *mailtest.SMTP) *mail.SMTP {
	sender, err := mail.NewSMTP(url)
	if err != nil {
		t.Fatal(err)
	}
	if trusted != nil {
		sender.Roots = trusted.Roots
	}
	return sender
}

func TestSMTPLogsInAndDelivers(t *testing.T) {
	for _, security := range []mailtest.Security{mailtest.Plain, mailtest.STARTTLS, mailtest.ImplicitTLS} {
		t.Run(string(security), func(t *testing.T) {
			server, m := mailtest.NewSMTP(t, security), message()
			if err := smtpSender(t, server.URL, server).Send(t.Context(), m); err != nil {
				t.Fatal(err)
			}
			got := server.Accepted()[0]
			if got.From != "camp@example.com" || !slices.Equal(got.To, m.To) ||
				got.Encrypted != (security != mailtest.Plain) {
				t.Errorf("envelope %s → %v, encrypted %v", got.From, got.To, got.Encrypted)
			}
			if letter, err := mailtest.Read(
				got.Data,
			); err != nil ||
				letter.Header.Get("Message-ID") != "<"+m.ID+"@example.com>" {
				t.Errorf("headers %v, %v", letter.Header, err)
			}
		})
	}
}

func TestSMTPRefusesAnUntrustedCertificate(t *testing.T) {
	for _, security := range []mailtest.Security{mailtest.STARTTLS, mailtest.ImplicitTLS} {
		server := mailtest.NewSMTP(t, security)
		got := failure(t, smtpSender(t, server.URL, nil).Send(t.Context(), message()))
		if !strings.Contains(got.Cause, "certificate") || len(server.Accepted()) != 0 {
			t.Errorf("%s: %v", security, got)
		}
	}
}

func TestSMTPExplainsAWrongPassword(t *testing.T) {
	server := mailtest.NewSMTP(t, mailtest.STARTTLS)
	url := strings.Replace(server.URL, ":pass", ":wrong", 1)
	got := failure(t, smtpSender(t, url, server).Send(t.Context(), message()))
	if text := got.Error(); got.Kind != mail.Unavailable || !strings.Contains(text, "535") ||
		strings.Contains(text, "wrong") {
		t.Errorf("failure %d, %q", got.Kind, text)
	}
}

func TestSMTPTellsABadAddressFromOurOwnMistake(t *testing.T) {
	server := mailtest.NewSMTP(t, mailtest.Plain)
	for _, c := range []struct {
		code     int
		enhanced [3]int
		message  string
		want     mail.FailureKind
	}{
		{550, [3]int{5, 1, 1}, "<inbox@example.com>: no such user", mail.BadRecipient},
		{554, [3]int{5, 7, 1}, "client host blocked", mail.Refused},
		{550, [3]int{-1, -1, -1}, "relay not permitted", mail.Refused},
		{450, [3]int{4, 2, 0}, "greylisted", mail.Refused},
		{421, [3]int{4, 3, 2}, "shutting down", mail.Unavailable},
	} {
		server.Refuse("inbox@example.com", c.code, c.enhanced, c.message)
		got := failure(t, smtpSender(t, server.URL, server).Send(t.Context(), message()))
		if got.Kind != c.want || strings.Contains(got.Error(), "@") {
			t.Errorf("%s: failure %d, %q", c.message, got.Kind, got)
		}
	}
}

func TestSMTPReachesTheOtherInboxesWhenOneIsGone(t *testing.T) {
	server, m := mailtest.NewSMTP(t, mailtest.Plain), message()
	m.To = []string{"gone@example.com", "inbox@example.com"}
	server.Refuse("gone@example.com", 550, [3]int{5, 1, 1}, "no such user")
	got := failure(t, smtpSender(t, server.URL, server).Send(t.Context(), m))
	if got.Kind != mail.Partial || !slices.Equal(server.Accepted()[0].To, m.To[1:]) {
		t.Errorf("failure %d, %q", got.Kind, got)
	}
}

func TestSMTPGivesUpOnASilentServer(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if got := failure(
		t,
		smtpSender(t, "smtp://"+listener.Addr().String(), nil).Send(ctx, message()),
	); got.Kind != mail.Unavailable {
		t.Errorf("failure %d, %q", got.Kind, got)
	}
}

func TestBadSMTPURLsAreRefusedWithoutQuotingThePassword(t *testing.T) {
	for _, url := range []string{
		"mail.example.com:587", "https://u:hunter2@mail.example.com", "smtp://u:hunter2/x@mail.example.com",
		"smtp://u:12#hunter2@mail.example.com", "smtp://u:hunter2@mail.example.com:99999", "smtp://u:hunter2@mail.example.com?starttls=off",
	} {
		if _, err := mail.NewSMTP(url); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", url, err)
		}
	}
}

func TestMicrosoftsEndOfPasswordsIsNamed(t *testing.T) {
	server := mailtest.NewSMTP(t, mailtest.Plain)
	server.RefuseLogin(550, [3]int{5, 7, 30}, "Basic authentication is not supported for Client Submission")
	got := failure(t, smtpSender(t, server.URL, server).Send(t.Context(), message()))
	if got.Kind != mail.Unavailable || !strings.Contains(got.Advice, "Microsoft 365") {
		t.Errorf("failure %d, %q", got.Kind, got)
	}
}
