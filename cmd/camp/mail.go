package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/google/uuid"

	"camp/content"
	"camp/internal/mail"
	"camp/internal/outbox"
	"camp/internal/store"
	"camp/views"
)

// mailGrace runs from SIGTERM, and outlasts the requests that wait for their mail.
const mailGrace = requestGrace + 750*time.Millisecond

// newOutbox asks for the site before each mail, because an edit can change the camp's address.
func (s mailSettings) newOutbox(db *store.DB, site func() *content.Site, log *slog.Logger) *outbox.Outbox {
	mailer := outbox.Mailer{Sender: s.sender, Addresses: func() (mail.Address, []string) { return s.addresses(site()) }}
	return outbox.New(outbox.Config{DB: db, Senders: map[outbox.Channel]outbox.Sender{outbox.Mail: mailer}, Log: log, Now: time.Now})
}

func (s mailSettings) logRoute(site *content.Site, log *slog.Logger) {
	if !s.provided {
		log.Warn("no mail provider is set, so nobody receives enquiries", "mail", fmt.Sprint(s.sender))
		return
	}
	from, inbox := s.addresses(site)
	log.Info("enquiries go by mail", "mail", fmt.Sprint(s.sender), "from", from.Address, "to", strings.Join(inbox, ","))
	if isSampleAddress(from.Address) {
		log.Warn("the sender is still the sample's, and providers drop such mail: set MAIL_FROM")
	}
}

// startSending starts the workers. Call finish after the last request: it waits
// for the mail in flight until mailGrace after ctx ended.
func startSending(ctx context.Context, box *outbox.Outbox) (finish func()) {
	stop := box.Start()
	deadline, expire := context.WithCancel(context.Background())
	context.AfterFunc(ctx, func() { time.AfterFunc(mailGrace, expire) })
	return func() { stop(deadline) }
}

type mailTestCommand struct{}

func (mailTestCommand) Run(ctx context.Context, config *Config, console console) error {
	site, siteErr := config.loadSite()
	settings, settingsErr := config.mailSettings(site, false)
	if err := errors.Join(siteErr, settingsErr); err != nil {
		return err
	}
	text, err := views.TrialMail(site)
	if err != nil {
		return err
	}
	from, inbox := settings.addresses(site)
	ctx, cancel := context.WithTimeout(ctx, outbox.SendTimeout)
	defer cancel()
	message := mail.Message{Content: text, ID: uuid.NewString(), Label: "test", Date: time.Now(), From: from, To: inbox}
	route := fmt.Sprintf("from %s to %s through %s", from.Address, strings.Join(inbox, ", "), settings.sender)
	if err := settings.sender.Send(ctx, message); err != nil {
		return fmt.Errorf("the test mail %s failed: %w", route, err)
	}
	if config.hasProvider() {
		fmt.Fprintf(console.out, "The test mail %s was accepted.\nCheck that it arrives: a provider may still drop mail from a sender that it has not verified.\n", route)
	} else {
		fmt.Fprintf(console.out, "The test mail is in %s. Set BREVO_API_KEY or SMTP_URL to send real mail.\n", settings.folder)
	}
	return nil
}
