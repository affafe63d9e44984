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

// newSMTPSender returns a sender for the URL. It trusts the certificate of the given server, unless that is nil.
func newSMTPSender(t *testing.T, url string, trusted *mailtest.SMTP) *mail.SMTP {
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
			server := mailtest.NewSMTP(t, security)
			m := newMessage()
			if err := newSMTPSender(t, server.URL, server).Send(t.Context(), m); err != nil {
				t.Fatal(err)
			}

			got := server.Accepted()[0]
			wantText(t, "sender", got.From, "camp@example.com")
			if !slices.Equal(got.To, m.To) {
				t.Errorf("recipients = %v, want %v", got.To, m.To)
			}
			if want := security != mailtest.Plain; got.Encrypted != want {
				t.Errorf("encrypted = %v, want %v", got.Encrypted, want)
			}
			wantText(t, "Message-ID", decode(t, got.Data).Header.Get("Message-ID"), "<"+m.ID+"@example.com>")
		})
	}
}

func TestSMTPRefusesAnUntrustedCertificate(t *testing.T) {
	for _, security := range []mailtest.Security{mailtest.STARTTLS, mailtest.ImplicitTLS} {
		t.Run(string(security), func(t *testing.T) {
			server := mailtest.NewSMTP(t, security)
			failure := wantSendFailure(t.Context(), t, newSMTPSender(t, server.URL, nil), newMessage())
			wantContains(t, "cause", failure.Cause, "certificate")
			if got := len(server.Accepted()); got != 0 {
				t.Errorf("accepted mails = %d, want 0", got)
			}
		})
	}
}

func TestSMTPExplainsAWrongPassword(t *testing.T) {
	server := mailtest.NewSMTP(t, mailtest.STARTTLS)
	url := strings.Replace(server.URL, ":pass", ":wrong", 1)
	failure := wantSendFailure(t.Context(), t, newSMTPSender(t, url, server), newMessage())
	wantKind(t, failure, mail.Unavailable)
	wantContains(t, "error", failure.Error(), "535")
	wantLacks(t, "error", failure.Error(), "wrong")
}

func TestSMTPBlamesTheAddressOnlyWhenTheServerDoes(t *testing.T) {
	server := mailtest.NewSMTP(t, mailtest.Plain)
	tests := []struct {
		code         int
		enhancedCode [3]int
		message      string
		want         mail.FailureKind
	}{
		{550, [3]int{5, 1, 1}, "<inbox@example.com>: no such user", mail.BadRecipient},
		{554, [3]int{5, 7, 1}, "client host blocked", mail.Refused},
		{550, [3]int{-1, -1, -1}, "relay not permitted", mail.Refused},
		{450, [3]int{4, 2, 0}, "greylisted", mail.Refused},
		{421, [3]int{4, 3, 2}, "shutting down", mail.Unavailable},
	}
	for _, test := range tests {
		t.Run(test.message, func(t *testing.T) {
			server.Refuse("inbox@example.com", test.code, test.enhancedCode, test.message)
			failure := wantSendFailure(t.Context(), t, newSMTPSender(t, server.URL, server), newMessage())
			wantKind(t, failure, test.want)
			wantLacks(t, "error", failure.Error(), "@")
		})
	}
}

func TestSMTPReachesTheOtherInboxesWhenOneIsGone(t *testing.T) {
	server := mailtest.NewSMTP(t, mailtest.Plain)
	server.Refuse("gone@example.com", 550, [3]int{5, 1, 1}, "no such user")
	m := newMessage()
	m.To = []string{"gone@example.com", "inbox@example.com"}

	failure := wantSendFailure(t.Context(), t, newSMTPSender(t, server.URL, server), m)
	wantKind(t, failure, mail.Partial)
	want := []string{"inbox@example.com"}
	if got := server.Accepted()[0].To; !slices.Equal(got, want) {
		t.Errorf("recipients = %v, want %v", got, want)
	}
}

func TestSMTPGivesUpOnASilentServer(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	sender := newSMTPSender(t, "smtp://"+listener.Addr().String(), nil)
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	failure := wantSendFailure(ctx, t, sender, newMessage())
	wantKind(t, failure, mail.Unavailable)
}

func TestBadSMTPURLsAreRefusedWithoutQuotingThePassword(t *testing.T) {
	for _, url := range []string{
		"mail.example.com:587",
		"https://u:hunter2@mail.example.com",
		"smtp://u:hunter2/x@mail.example.com",
		"smtp://u:12#hunter2@mail.example.com",
		"smtp://u:hunter2@mail.example.com:99999",
		"smtp://u:hunter2@mail.example.com?starttls=off",
	} {
		_, err := mail.NewSMTP(url)
		if err == nil {
			t.Errorf("NewSMTP(%q) succeeded, want an error", url)
			continue
		}
		wantLacks(t, "the error for "+url, err.Error(), "hunter2")
	}
}

func TestSMTPExplainsThatMicrosoftHasTurnedOffPasswords(t *testing.T) {
	server := mailtest.NewSMTP(t, mailtest.Plain)
	server.RefuseLogin(550, [3]int{5, 7, 30}, "Basic authentication is not supported for Client Submission")
	failure := wantSendFailure(t.Context(), t, newSMTPSender(t, server.URL, server), newMessage())
	wantKind(t, failure, mail.Unavailable)
	wantContains(t, "advice", failure.Advice, "Microsoft 365")
}

func TestABusyServersGreetingGetsNoAdviceAboutCertificates(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	go func() {
		if conn, err := listener.Accept(); err == nil {
			_, _ = conn.Write([]byte("421 try again later\r\n"))
			conn.Close()
		}
	}()
	sender, err := mail.NewSMTP("smtp://" + listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}

	message := mail.Message{From: mail.Address{Address: "camp@example.com"}, To: []string{"owner@example.com"}}
	err = sender.Send(t.Context(), message)

	const want = `SMTP greeting: 421 "try again later"`
	if err == nil || err.Error() != want {
		t.Errorf("error = %v, want %s", err, want)
	}
}
