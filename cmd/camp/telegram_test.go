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
	found := camp.with("TELEGRAM_CHAT_ID=").run("telegram-test")
	if strings.Count(found, "TELEGRAM_CHAT_ID=4242  # Owner\n") != 1 || strings.Contains(found, "\x1b") ||
		len(fakeTelegram.Accepted()) > 0 {
		t.Errorf("without a chat: %q", found)
	}
	if out := camp.with("TELEGRAM_CHAT_ID=-4242").
		run("telegram-test"); !strings.Contains(out, "TELEGRAM_CHAT_ID=4242") ||
		len(fakeTelegram.Accepted()) != 1 {
		t.Errorf("with a group's old id: %q", out)
	}
	for _, c := range []struct{ command, setting, says string }{
		{"telegram-test", "TELEGRAM_CHAT_ID=1", "press Start"},
		{"serve", "TELEGRAM_CHAT_ID=", "telegram-test"},
		{"serve", "TELEGRAM_CHAT_ID=" + telegramtest.Token, "not a number"},
		{"serve", "TELEGRAM_BOT_TOKEN=", "BotFather"},
		{"serve", "TELEGRAM_BOT_TOKEN=/" + telegramtest.Token, "BotFather"},
	} {
		if _, stderr, ok := camp.with(c.setting).
			tryRun(c.command); ok || !strings.Contains(stderr, c.says) ||
			strings.Contains(stderr, telegramtest.Secret) {
			t.Errorf("%+v: %q", c, stderr)
		}
	}
}

func TestThePrivacyPolicyFollowsTheSettings(t *testing.T) {
	t.Parallel()
	policy := func(camp install) string { return camp.serve().request(t, http.MethodGet, "/privacy-policy").body }
	camp, _ := withBrevo(t)
	camp, _ = withTelegram(t, camp.with("RETENTION_DAYS=45"))
	wantContains(t, policy(camp), "45 days", "Brevo", "Telegram")
	if plain := policy(newInstall(t)); strings.Contains(plain, "Brevo") || strings.Contains(plain, "Telegram") {
		t.Error("the policy names a service that gets nothing")
	}
}

func TestAPushOutlivesAKillAndTheTokenStaysOutOfTheLog(t *testing.T) {
	t.Parallel()
	camp, fakeTelegram := withTelegram(t, newInstall(t))
	fakeTelegram.Break(true)
	server := camp.serve()
	reference := server.wantOutcome(
		t,
		views.Sent,
		"name",
		"*Asha*",
		"phone",
		"+91 81234 56789",
		"checkin",
		"2040-01-15",
	)
	mailtest.Eventually(
		t,
		"the push has failed",
		func() bool { return strings.Contains(server.log(), "Telegram answered 502") },
	)
	server.kill()
	if strings.Contains(server.log(), telegramtest.Secret) {
		t.Errorf("the log holds the token:\n%s", server.log())
	}
	fakeTelegram.Break(false)
	camp.serve()
	mailtest.Eventually(t, "the push arrives", func() bool { return len(fakeTelegram.Accepted()) == 1 })
	got := fakeTelegram.Accepted()[0]
	if !strings.Contains(got.Text, reference+"\n*Asha*") || !strings.Contains(got.Text, "15 January 2040") ||
		!strings.HasPrefix(got.Markup.Keyboard[0][0].URL, "https://wa.me/918123456789?text=Hello") {
		t.Errorf("pushed %+v", got)
	}
}
