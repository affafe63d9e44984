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

func bot(t *testing.T, url, token string, chat int64) *Bot {
	bot, err := NewBot(url, token, chat)
	if err != nil {
		t.Fatal(err)
	}
	bot.Gap = 0
	return bot
}

func TestLongMessagesArePacedCutAndFollowAnUpgradedGroup(t *testing.T) {
	server := telegramtest.NewTelegram(t, 20*time.Millisecond)
	b := bot(t, server.URL, telegramtest.Token, telegramtest.OldGroup)
	b.Gap = 20 * time.Millisecond
	for _, start := range []string{"", "*"} {
		if err := b.Send(
			t.Context(),
			Message{start + strings.Repeat("🐪", 3000), Button{"Chat", "https://wa.me/1"}},
		); err != nil {
			t.Fatal(err)
		}
	}
	for _, got := range server.Accepted() {
		if !strings.HasSuffix(got.Text, "🐪…") || got.Markup.Keyboard[0][0].Text != "Chat" || !got.LinkPreview.Disabled {
			t.Errorf("got %.40q with %+v", got.Text, got.Markup)
		}
	}
}

func TestAMessageArrivesEvenIfItsButtonCannot(t *testing.T) {
	const chat = "https://wa.me/1"
	longReply := url.QueryEscape(strings.Repeat("नमस्ते ", 200))
	for _, c := range []struct{ name, sent, want string }{
		{"a short reply stays", chat + "?text=Hello", chat + "?text=Hello"},
		{"a long reply is left out", chat + "?text=" + longReply, chat},
		{"an invalid button is left out", "tel:1", ""},
		{"an invalid button with a query is left out", "sms:1?body=Hello", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			server := telegramtest.NewTelegram(t, 0)
			b := bot(t, server.URL, telegramtest.Token, telegramtest.OldGroup)
			if err := b.Send(t.Context(), Message{"New enquiry", Button{"Chat", c.sent}}); err != nil {
				t.Fatal(err)
			}
			accepted := server.Accepted()
			if len(accepted) != 1 || accepted[0].Text != "New enquiry" {
				t.Fatalf("Telegram has %+v", accepted)
			}
			got := ""
			if keyboard := accepted[0].Markup.Keyboard; len(keyboard) > 0 {
				got = keyboard[0][0].URL
			}
			if got != c.want {
				t.Errorf("the button opens %q, want %q", got, c.want)
			}
		})
	}
}

func TestFailuresAreExplainedWithoutTheToken(t *testing.T) {
	server, down := telegramtest.NewTelegram(t, time.Hour), telegramtest.NewTelegram(t, 0)
	down.Break(true)
	busy := bot(t, server.URL, telegramtest.Token, telegramtest.Chat)
	if err := busy.Send(t.Context(), Message{Text: "first"}); err != nil {
		t.Fatal(err)
	}
	for says, b := range map[string]*Bot{
		"TELEGRAM_BOT_TOKEN": bot(t, server.URL, "1:"+telegramtest.Secret, telegramtest.Chat),
		"press Start in":     bot(t, server.URL, telegramtest.Token, 1),
		"unblock":            bot(t, server.URL, telegramtest.Token, telegramtest.Blocked),
		"502":                bot(t, down.URL, telegramtest.Token, telegramtest.Chat),
		"no answer":          bot(t, strings.Replace(server.URL, "http:", "https:", 1), telegramtest.Token, telegramtest.Chat),
		"429":                busy,
	} {
		failed, _ := errors.AsType[*mail.Error](b.Send(t.Context(), Message{Text: "hello"}))
		if text := failed.Error(); !strings.Contains(text, says) || strings.Contains(text, telegramtest.Secret) ||
			(failed.RetryAfter == time.Hour) != (b == busy) {
			t.Errorf("%s: %q, retry after %v", says, text, failed.RetryAfter)
		}
	}
	if _, err := NewBot("http://telegram.example", telegramtest.Token, 1); err == nil {
		t.Error("the token may travel in plain text")
	}
}
