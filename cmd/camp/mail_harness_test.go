package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"camp/internal/delivery/mail/mailtest"
	"camp/internal/delivery/outbox"
	"camp/internal/delivery/telegram/telegramtest"
	"camp/internal/enquiries/enquiry"
)

func withBrevo(t *testing.T) (install, *mailtest.Brevo) {
	brevo := mailtest.NewBrevo(t)
	return newInstall(t, "BREVO_URL="+brevo.URL, "BREVO_API_KEY="+mailtest.BrevoKey,
		"MAIL_FROM=camp@example.com", "MAIL_TO=inbox@example.com", "ENQUIRIES_PER_HOUR=0"), brevo
}

func withTelegram(t *testing.T, camp install) (install, *telegramtest.Telegram) {
	fakeTelegram := telegramtest.NewTelegram(t, 0)
	return camp.with(
		"TELEGRAM_URL="+fakeTelegram.URL,
		"TELEGRAM_BOT_TOKEN="+telegramtest.Token,
		fmt.Sprint("TELEGRAM_CHAT_ID=", telegramtest.Chat),
	), fakeTelegram
}

func mailsContaining(brevo *mailtest.Brevo, text string) []mailtest.BrevoMail {
	return slices.DeleteFunc(
		brevo.Accepted(),
		func(m mailtest.BrevoMail) bool { return !strings.Contains(m.TextContent, text) },
	)
}

func awaitMail(t *testing.T, brevo *mailtest.Brevo, text string) {
	t.Helper()
	mailtest.Eventually(t, "a mail says "+text, func() bool { return len(mailsContaining(brevo, text)) > 0 })
}

// awaitMailRoutes waits for so many mails that have a text, and returns each as its sender and its recipient.
func awaitMailRoutes(t *testing.T, brevo *mailtest.Brevo, text string, count int) (routes []string) {
	t.Helper()
	mailtest.Eventually(t, "mails say "+text, func() bool {
		routes = nil
		for _, m := range brevo.Accepted() {
			if strings.Contains(m.TextContent, text) {
				routes = append(routes, m.Sender.Email+" to "+m.To[0].Email)
			}
		}
		return len(routes) >= count
	})
	return slices.Sorted(slices.Values(routes))
}

func hasUnsentMail(e enquiry.Enquiry) bool {
	return e.Notice.State != outbox.Sent || !e.Acknowledgement.Next.IsZero()
}

func (i install) awaitEmptyOutbox() (all []enquiry.Enquiry) {
	mailtest.Eventually(i.t, "the outbox is empty", func() bool {
		all = i.enquiries()
		return !slices.ContainsFunc(all, hasUnsentMail)
	})
	return all
}
