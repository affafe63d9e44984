package mail_test

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/mail/mailtest"
)

func brevo(t *testing.T) (*mailtest.Brevo, *mail.Brevo) {
	server := mailtest.NewBrevo(t)
	sender, err := mail.NewBrevo(server.URL+"/", mailtest.BrevoKey)
	if err != nil {
		t.Fatal(err)
	}
	return server, sender
}

func TestBrevoTakesARepeatOnlyOnce(t *testing.T) {
	server, sender := brevo(t)
	m := message()
	for range 2 {
		if err := sender.Send(t.Context(), m); err != nil {
			t.Fatal(err)
		}
	}
	got := server.Accepted()
	if len(got) != 1 || got[0].Sender.Email != "camp@example.com" || got[0].ReplyTo.Email != "guest@example.org" {
		t.Errorf("accepted %+v", got)
	}
}

func TestBrevoSendsWithoutAReplyToThatItRefuses(t *testing.T) {
	server, sender := brevo(t)
	m := message()
	m.ReplyTo = "someone@gmail"
	for range 2 {
		if err := sender.Send(t.Context(), m); err != nil {
			t.Fatal(err)
		}
	}
	if got := server.Accepted(); len(got) != 1 || got[0].ReplyTo != nil {
		t.Errorf("accepted %+v", got)
	}
}

func TestBrevoFailuresAreClassedExplainedAndScrubbed(t *testing.T) {
	for _, c := range []struct {
		status        int
		code, message string
		want          mail.FailureKind
		says          string
	}{
		{401, "unauthorized", "Key " + mailtest.BrevoKey + " not found", mail.Unavailable, "BREVO_API_KEY"},
		{402, "not_enough_credits", "", mail.Unavailable, "credit"},
		{403, "permission_denied", "", mail.Unavailable, "enable"},
		{400, "invalid_parameter", "Sender is not valid", mail.Unavailable, "MAIL_FROM"},
		{400, "invalid_parameter", "guest@example.org is not valid\x1b[2J", mail.BadRecipient, "not valid"},
		{400, "out_of_range", "", mail.Refused, "out_of_range"},
		{503, "", "", mail.Unavailable, "503"},
	} {
		server, sender := brevo(t)
		server.Break(mailtest.Refuse(c.status, c.code, c.message))
		got := failure(t, sender.Send(t.Context(), message()))
		text := got.Error()
		if got.Kind != c.want || !strings.Contains(text, c.says) || strings.Contains(text, mailtest.BrevoKey) ||
			strings.ContainsAny(text, "@\x1b") {
			t.Errorf("%d %s: failure %d, %q", c.status, c.code, got.Kind, text)
		}
	}
}

func TestBrevoPassesOnTheResetHeader(t *testing.T) {
	server, sender := brevo(t)
	server.Break(func(w http.ResponseWriter, _ *http.Request, _ mailtest.BrevoMail, _ func() http.HandlerFunc) {
		w.Header().Set("x-sib-ratelimit-reset", "90")
		http.Error(w, "<html>slow down</html>", http.StatusTooManyRequests)
	})
	if got := failure(t, sender.Send(t.Context(), message())); got.RetryAfter != 90*time.Second {
		t.Errorf("retry after %v", got.RetryAfter)
	}
}

func TestBrevoDoesNotFollowARedirectWithTheKey(t *testing.T) {
	server, sender := brevo(t)
	elsewhere := mailtest.NewBrevo(t)
	server.Break(func(w http.ResponseWriter, r *http.Request, _ mailtest.BrevoMail, _ func() http.HandlerFunc) {
		http.Redirect(w, r, elsewhere.URL+"/v3/smtp/email", http.StatusTemporaryRedirect)
	})
	if err := sender.Send(t.Context(), message()); err == nil || elsewhere.Calls() != 0 {
		t.Errorf("error %v, %d calls elsewhere", err, elsewhere.Calls())
	}
}

func TestBrevoGivesUpOnAHang(t *testing.T) {
	server, sender := brevo(t)
	server.Break(mailtest.Hold(nil))
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if got := failure(t, sender.Send(ctx, message())); got.Kind != mail.Unavailable {
		t.Errorf("failure %d", got.Kind)
	}
}

func TestBadBrevoURLsAreRefused(t *testing.T) {
	for _, url := range []string{"", "api.example.com", "ftp://api.example.com", "http://api.example.com"} {
		if _, err := mail.NewBrevo(url, "key"); err == nil {
			t.Errorf("%q was accepted", url)
		}
	}
}
