package mail_test

import (
	"context"
	"net/http"
	"strconv"
	"testing"
	"time"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/mail/mailtest"
)

// startBrevo returns a fake Brevo, and a sender that uses it.
func startBrevo(t *testing.T) (*mailtest.Brevo, *mail.Brevo) {
	server := mailtest.NewBrevo(t)
	sender, err := mail.NewBrevo(server.URL+"/", mailtest.BrevoKey)
	if err != nil {
		t.Fatal(err)
	}
	return server, sender
}

// sendTwice sends the same message twice, and returns the one mail that Brevo must then have.
func sendTwice(t *testing.T, m mail.Message) mailtest.BrevoMail {
	t.Helper()
	server, sender := startBrevo(t)
	for range 2 {
		if err := sender.Send(t.Context(), m); err != nil {
			t.Fatal(err)
		}
	}
	accepted := server.Accepted()
	if len(accepted) != 1 {
		t.Fatalf("accepted mails = %d, want 1", len(accepted))
	}
	return accepted[0]
}

func TestBrevoTakesARepeatOnlyOnce(t *testing.T) {
	got := sendTwice(t, newMessage())
	wantText(t, "sender", got.Sender.Email, "camp@example.com")
	wantText(t, "Reply-To", got.ReplyTo.Email, "guest@example.org")
}

func TestBrevoSendsWithoutAReplyToThatItRefuses(t *testing.T) {
	m := newMessage()
	m.ReplyTo = "someone@gmail"
	if got := sendTwice(t, m); got.ReplyTo != nil {
		t.Errorf("Reply-To = %+v, want none", got.ReplyTo)
	}
}

func TestBrevoFailuresAreClassifiedExplainedAndRedacted(t *testing.T) {
	tests := []struct {
		status        int
		code, message string
		wantKind      mail.FailureKind
		wantInError   string
	}{
		{401, "unauthorized", "Key " + mailtest.BrevoKey + " not found", mail.Unavailable, "BREVO_API_KEY"},
		{402, "not_enough_credits", "", mail.Unavailable, "credit"},
		{403, "permission_denied", "", mail.Unavailable, "enable"},
		{400, "invalid_parameter", "Sender is not valid", mail.Unavailable, "MAIL_FROM"},
		{400, "invalid_parameter", "guest@example.org is not valid\x1b[2J", mail.BadRecipient, "not valid"},
		{400, "out_of_range", "", mail.Refused, "out_of_range"},
		{503, "", "", mail.Unavailable, "503"},
	}
	for _, test := range tests {
		t.Run(strconv.Itoa(test.status)+" "+test.code, func(t *testing.T) {
			server, sender := startBrevo(t)
			server.FailWith(mailtest.Refuse(test.status, test.code, test.message))
			failure := wantSendFailure(t.Context(), t, sender, newMessage())
			wantKind(t, failure, test.wantKind)
			wantContains(t, "error", failure.Error(), test.wantInError)
			wantLacks(t, "error", failure.Error(), mailtest.BrevoKey)
			wantLacks(t, "error", failure.Error(), "@")
			wantLacks(t, "error", failure.Error(), "\x1b")
		})
	}
}

func TestBrevoPassesOnTheResetHeader(t *testing.T) {
	server, sender := startBrevo(t)
	server.FailWith(func(w http.ResponseWriter, _ *http.Request, _ mailtest.BrevoMail, _ func() http.HandlerFunc) {
		w.Header().Set("x-sib-ratelimit-reset", "90")
		http.Error(w, "<html>slow down</html>", http.StatusTooManyRequests)
	})
	failure := wantSendFailure(t.Context(), t, sender, newMessage())
	if failure.RetryAfter != 90*time.Second {
		t.Errorf("RetryAfter = %v, want 90s", failure.RetryAfter)
	}
}

func TestBrevoDoesNotFollowARedirectWithTheKey(t *testing.T) {
	server, sender := startBrevo(t)
	elsewhere := mailtest.NewBrevo(t)
	server.FailWith(func(w http.ResponseWriter, r *http.Request, _ mailtest.BrevoMail, _ func() http.HandlerFunc) {
		http.Redirect(w, r, elsewhere.URL+"/v3/smtp/email", http.StatusTemporaryRedirect)
	})
	if err := sender.Send(t.Context(), newMessage()); err == nil {
		t.Error("Send = nil, want an error")
	}
	if got := elsewhere.Calls(); got != 0 {
		t.Errorf("requests to the other server = %d, want 0", got)
	}
}

func TestBrevoGivesUpOnAHang(t *testing.T) {
	server, sender := startBrevo(t)
	server.FailWith(mailtest.Hold(nil))
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	failure := wantSendFailure(ctx, t, sender, newMessage())
	wantKind(t, failure, mail.Unavailable)
}

func TestBadBrevoURLsAreRefused(t *testing.T) {
	for _, url := range []string{"", "api.example.com", "ftp://api.example.com", "http://api.example.com"} {
		if _, err := mail.NewBrevo(url, "key"); err == nil {
			t.Errorf("NewBrevo(%q) succeeded, want an error", url)
		}
	}
}
