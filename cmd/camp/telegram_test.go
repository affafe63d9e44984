package main

import (
	"net/http"
	"strings"
	"testing"

	"camp/internal/delivery/mail/mailtest"
	"camp/internal/delivery/telegram/telegramtest"
	"camp/views"
)

func TestTelegramTestFindsTheChatSendsOrExplains(t *testing.T) {
	t.Parallel()
	camp, fakeTelegram := withTelegram(t, newInstall(t))
	chats := camp.with("TELEGRAM_CHAT_ID=").run("telegram-test")
	if got := strings.Count(chats, "TELEGRAM_CHAT_ID=4242  # Owner\n"); got != 1 {
		t.Errorf("the owner's chat is listed %d times, want 1: %q", got, chats)
	}
	wantNotContains(t, chats, "\x1b")
	wantLen(t, "messages sent without a chat", fakeTelegram.Accepted(), 0)

	// -4242 is the old ID of a group that has become 4242.
	wantContains(t, camp.with("TELEGRAM_CHAT_ID=-4242").run("telegram-test"), "TELEGRAM_CHAT_ID=4242")
	wantLen(t, "messages sent to the group", fakeTelegram.Accepted(), 1)

	for _, c := range []struct{ command, setting, says string }{
		{"telegram-test", "TELEGRAM_CHAT_ID=1", "press Start"},
		{"serve", "TELEGRAM_CHAT_ID=", "telegram-test"},
		{"serve", "TELEGRAM_CHAT_ID=" + telegramtest.Token, "not a number"},
		{"serve", "TELEGRAM_BOT_TOKEN=", "BotFather"},
		{"serve", "TELEGRAM_BOT_TOKEN=/" + telegramtest.Token, "BotFather"},
	} {
		stderr := camp.with(c.setting).runFailing(c.command).stderr
		wantContains(t, stderr, c.says)
		wantNotContains(t, stderr, telegramtest.Secret)
	}
}

func TestThePrivacyPolicyFollowsTheSettings(t *testing.T) {
	t.Parallel()
	policy := func(camp install) string { return camp.serve().request(t, http.MethodGet, "/privacy-policy").body }
	camp, _ := withBrevo(t)
	camp, _ = withTelegram(t, camp.with("RETENTION_DAYS=45"))
	wantContains(t, policy(camp), "45 days", "Brevo", "Telegram")
	wantNotContains(t, policy(newInstall(t)), "Brevo", "Telegram")
}

func TestATelegramNoticeOutlivesAKillAndTheTokenStaysOutOfTheLog(t *testing.T) {
	t.Parallel()
	camp, fakeTelegram := withTelegram(t, newInstall(t))
	fakeTelegram.SetDown(true)
	server := camp.serve()
	reference := server.wantOutcome(t, views.Sent,
		"name", "*Asha*",
		"phone", "+91 81234 56789",
		"checkin", "2040-01-15",
	)
	server.awaitLog(t, "Telegram answered 502")
	server.kill()
	wantNotContains(t, server.log(), telegramtest.Secret)

	fakeTelegram.SetDown(false)
	camp.serve()
	mailtest.Eventually(t, "the notice arrives", func() bool { return len(fakeTelegram.Accepted()) == 1 })
	notice := fakeTelegram.Accepted()[0]
	wantContains(t, notice.Text, reference+"\n*Asha*", "15 January 2040")
	wantPrefix(t, "the first button's link", notice.Markup.Keyboard[0][0].URL, "https://wa.me/918123456789?text=Hello")
}
