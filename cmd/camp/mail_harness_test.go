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

// withBrevo returns a deployment that sends its mail to a fake Brevo.
func withBrevo(t *testing.T) (install, *mailtest.Brevo) {
	brevo := mailtest.NewBrevo(t)
	camp := newInstall(t,
		"BREVO_URL="+brevo.URL,
		"BREVO_API_KEY="+mailtest.BrevoKey,
		"MAIL_FROM=camp@example.com",
		"MAIL_TO=inbox@example.com",
		"ENQUIRIES_PER_HOUR=0",
	)
	return camp, brevo
}

// withTelegram connects a deployment to a fake Telegram.
func withTelegram(t *testing.T, camp install) (install, *telegramtest.Telegram) {
	fakeTelegram := telegramtest.NewTelegram(t, 0)
	camp = camp.with(
		"TELEGRAM_URL="+fakeTelegram.URL,
		"TELEGRAM_BOT_TOKEN="+telegramtest.Token,
		fmt.Sprint("TELEGRAM_CHAT_ID=", telegramtest.Chat),
	)
	return camp, fakeTelegram
}

func mailsContaining(brevo *mailtest.Brevo, text string) []mailtest.BrevoMail {
	var found []mailtest.BrevoMail
	for _, mail := range brevo.Accepted() {
		if strings.Contains(mail.TextContent, text) {
			found = append(found, mail)
		}
	}
	return found
}

func awaitMail(t *testing.T, brevo *mailtest.Brevo, text string) {
	t.Helper()
	mailtest.Eventually(t, "a mail says "+text, func() bool { return len(mailsContaining(brevo, text)) > 0 })
}

// awaitMailRoutes waits until at least count mails contain a text. It returns each as "sender to recipient", sorted.
func awaitMailRoutes(t *testing.T, brevo *mailtest.Brevo, text string, count int) []string {
	t.Helper()
	mailtest.Eventually(t, "mails say "+text, func() bool { return len(mailsContaining(brevo, text)) >= count })
	var routes []string
	for _, mail := range mailsContaining(brevo, text) {
		routes = append(routes, mail.Sender.Email+" to "+mail.To[0].Email)
	}
	slices.Sort(routes)
	return routes
}

func hasUnsentMail(e enquiry.Enquiry) bool {
	return e.Notice.State != outbox.Sent || !e.Acknowledgement.Next.IsZero()
}

// awaitEmptyOutbox waits until the mails of every enquiry have been sent, and returns the enquiries.
func (i install) awaitEmptyOutbox() (all []enquiry.Enquiry) {
	mailtest.Eventually(i.t, "the outbox is empty", func() bool {
		all = i.enquiries()
		return !slices.ContainsFunc(all, hasUnsentMail)
	})
	return all
}
