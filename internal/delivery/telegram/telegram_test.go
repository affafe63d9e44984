package telegram

import (
	"errors"
	"net/url"
	"strings"
	"testing"
	"time"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/telegram/telegramtest"
)

// newTestBot returns a bot that does not wait between two messages.
func newTestBot(t *testing.T, url, token string, chatID int64) *Bot {
	bot, err := NewBot(url, token, chatID)
	if err != nil {
		t.Fatal(err)
	}
	bot.Gap = 0
	return bot
}

func TestLongMessagesArePacedTruncatedAndFollowAnUpgradedGroup(t *testing.T) {
	const gap = 20 * time.Millisecond
	server := telegramtest.NewTelegram(t, gap)
	bot := newTestBot(t, server.URL, telegramtest.Token, telegramtest.OldGroup)
	bot.Gap = gap
	// One text is cut in the middle of an emoji, and the other between two emojis.
	for _, start := range []string{"", "*"} {
		message := Message{
			Text:   start + strings.Repeat("🐪", 3000),
			Button: Button{Label: "Chat", URL: "https://wa.me/1"},
		}
		if err := bot.Send(t.Context(), message); err != nil {
			t.Fatal(err)
		}
	}
	for _, got := range server.Accepted() {
		if !strings.HasSuffix(got.Text, "🐪…") {
			t.Errorf("the text %.40q does not end with a whole emoji and an ellipsis", got.Text)
		}
		if label := got.Markup.Keyboard[0][0].Text; label != "Chat" {
			t.Errorf("the button's label = %q, want Chat", label)
		}
		if !got.LinkPreview.Disabled {
			t.Error("the link preview is on, want it off")
		}
	}
}

func TestAMessageArrivesEvenIfItsButtonCannot(t *testing.T) {
	const chatURL = "https://wa.me/1"
	longReply := url.QueryEscape(strings.Repeat("नमस्ते ", 200))
	tests := []struct{ name, sentURL, wantURL string }{
		{"a short reply stays", chatURL + "?text=Hello", chatURL + "?text=Hello"},
		{"a long reply is left out", chatURL + "?text=" + longReply, chatURL},
		{"an invalid button is left out", "tel:1", ""},
		{"an invalid button with a query is left out", "sms:1?body=Hello", ""},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			server := telegramtest.NewTelegram(t, 0)
			bot := newTestBot(t, server.URL, telegramtest.Token, telegramtest.OldGroup)
			message := Message{Text: "New enquiry", Button: Button{Label: "Chat", URL: test.sentURL}}
			if err := bot.Send(t.Context(), message); err != nil {
				t.Fatal(err)
			}

			accepted := server.Accepted()
			if len(accepted) != 1 {
				t.Fatalf("accepted messages = %d, want 1", len(accepted))
			}
			if got := accepted[0].Text; got != message.Text {
				t.Errorf("text = %q, want %q", got, message.Text)
			}
			gotURL := ""
			if keyboard := accepted[0].Markup.Keyboard; len(keyboard) > 0 {
				gotURL = keyboard[0][0].URL
			}
			if gotURL != test.wantURL {
				t.Errorf("the button opens %q, want %q", gotURL, test.wantURL)
			}
		})
	}
}

func TestFailuresAreExplainedWithoutTheToken(t *testing.T) {
	const token = telegramtest.Token
	const chat = telegramtest.Chat
	// This server takes one message an hour, and the first message uses that up.
	server := telegramtest.NewTelegram(t, time.Hour)
	busyBot := newTestBot(t, server.URL, token, chat)
	if err := busyBot.Send(t.Context(), Message{Text: "first"}); err != nil {
		t.Fatal(err)
	}
	brokenServer := telegramtest.NewTelegram(t, 0)
	brokenServer.SetDown(true)
	wrongSchemeURL := strings.Replace(server.URL, "http:", "https:", 1)

	tests := []struct {
		name           string
		bot            *Bot
		wantInError    string
		wantRetryAfter time.Duration
	}{
		{"wrong token", newTestBot(t, server.URL, "1:"+telegramtest.Secret, chat), "TELEGRAM_BOT_TOKEN", 0},
		{"unknown chat", newTestBot(t, server.URL, token, 1), "press Start in", 0},
		{"blocked bot", newTestBot(t, server.URL, token, telegramtest.Blocked), "unblock", 0},
		{"failing gateway", newTestBot(t, brokenServer.URL, token, chat), "502", 0},
		{"no connection", newTestBot(t, wrongSchemeURL, token, chat), "no answer", 0},
		{"too many messages", busyBot, "429", time.Hour},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			err := test.bot.Send(t.Context(), Message{Text: "hello"})
			failure, ok := errors.AsType[*mail.Error](err)
			if !ok {
				t.Fatalf("error = %v, want a *mail.Error", err)
			}
			if !strings.Contains(failure.Error(), test.wantInError) {
				t.Errorf("error = %q, want it to contain %q", failure, test.wantInError)
			}
			if strings.Contains(failure.Error(), telegramtest.Secret) {
				t.Errorf("error = %q, want it not to contain the token", failure)
			}
			if failure.RetryAfter != test.wantRetryAfter {
				t.Errorf("RetryAfter = %v, want %v", failure.RetryAfter, test.wantRetryAfter)
			}
		})
	}
}

func TestTheTokenIsNotSentToAnotherMachineInPlainText(t *testing.T) {
	if _, err := NewBot("http://telegram.example", telegramtest.Token, 1); err == nil {
		t.Error("NewBot succeeded, want an error")
	}
}
