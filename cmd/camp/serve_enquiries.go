package main

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"log/slog"
	"slices"
	"strings"
	"time"

	"camp/content"
	"camp/internal/delivery/alert"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/enquiries/intake"
	"camp/internal/storage/store"
	"camp/views"
	"camp/views/messages"
)

// mailGrace runs from SIGTERM, and outlasts the requests that wait for their mail.
const mailGrace = requestGrace + 750*time.Millisecond

// enquiryServices is all that takes an enquiry and brings it to the owner.
type enquiryServices struct {
	box     *outbox.Outbox
	intake  *intake.Intake
	jobs    *intake.Jobs
	blocked *alert.BlockedAddressWatcher
	eraser  intake.Eraser
	alerts  *alert.Notifier
}

// newDelivery asks for the site each time, because an edit can change the camp's address and words.
func (s mailSettings) newDelivery(db *store.DB, view func() *views.View, alerts alert.Config) (d enquiryServices) {
	site, log := alerts.Site, alerts.Log
	senders := map[outbox.Channel]outbox.Sender{outbox.Mail: s.routing.OutboxSender(site)}
	if s.bot != nil {
		senders[outbox.Telegram] = outbox.TelegramSender{Bot: s.bot}
	}
	d.box = outbox.New(outbox.Config{DB: db, Senders: senders, Log: log, Now: time.Now})
	d.intake = intake.New(intake.Config{
		DB:        db,
		Outbox:    d.box,
		PerHour:   s.perHour,
		PerDay:    s.perDay,
		FromInbox: s.routing.IsFromInbox,
		Log:       log,
		Now:       time.Now,
	})
	d.intake.ProbeStore(context.Background()) // so that the first /readyz knows
	alerts.Outbox = d.box
	alerts.InboxSize = len(s.routing.MailTo)
	d.alerts = alert.New(alerts)
	digests := intake.Digests{
		DB: db,
		Write: func(held iter.Seq[enquiry.Enquiry], brief bool) (mail.Content, int, error) {
			return messages.NewWriter(view().Snapshot).Digest(held, brief)
		},
	}
	d.jobs = &intake.Jobs{Intake: d.intake, Digests: digests, Site: site, Alerts: d.alerts}
	d.eraser = intake.Eraser{Digests: digests, Folder: s.folder}
	d.blocked = &alert.BlockedAddressWatcher{
		Notifier:    d.alerts,
		ListBlocked: s.routing.Provider.BlockedAddresses,
		Addresses:   func() (inbox, others []string) { return s.routing.Inbox(site()), s.routing.BesidesInbox(site()) },
	}
	return d
}

func (s mailSettings) logRoute(site *content.Site, log *slog.Logger) {
	if s.bot != nil {
		log.Info("enquiries also go to Telegram")
	}
	if !s.routing.Provider.IsSet {
		log.Warn("no mail provider is set, so nobody receives enquiries", "mail", fmt.Sprint(s.routing.Provider.Sender))
		return
	}
	from := s.routing.From(site)
	inbox := s.routing.Inbox(site)
	log.Info(
		"enquiries go by mail",
		"mail",
		fmt.Sprint(s.routing.Provider.Sender),
		"from",
		from.Address,
		"to",
		strings.Join(inbox, ","),
	)
	if err := s.routing.CheckSender(site); err != nil {
		log.Warn(err.Error())
	}
	if err := s.routing.CheckDomains(site); err != nil {
		log.Error(err.Error())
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
	config.TelegramConfig = TelegramConfig{} // which may be half set up, and has a test of its own
	site, siteErr := config.loadSite(ctx)
	settings, settingsErr := config.mailSettings(site, false)
	if err := errors.Join(siteErr, settingsErr); err != nil {
		return err
	}
	text, err := messages.TestMail(site)
	if err != nil {
		return err
	}
	from := settings.routing.From(site)
	inbox := settings.routing.Inbox(site)
	route := fmt.Sprintf(
		"from %s to %s through %s",
		from.Address,
		strings.Join(inbox, ", "),
		settings.routing.Provider.Sender,
	)
	if err := settings.routing.SendTest(ctx, site, text); err != nil {
		return fmt.Errorf("the test mail %s failed: %w", route, err)
	}
	if !settings.routing.Provider.IsSet {
		fmt.Fprintf(
			console.out,
			"The test mail is in %s. Set BREVO_API_KEY or SMTP_URL to send real mail.\n",
			settings.folder,
		)
		return nil
	}
	others := settings.routing.BesidesInbox(site)
	blocks, err := settings.routing.Provider.BlockedAddresses(ctx, slices.Concat(inbox, others))
	var blocked []error
	for _, block := range blocks {
		cause := block.OtherErr()
		if block.IsOneOf(inbox) {
			cause = block.InboxErr()
		}
		blocked = append(
			blocked,
			fmt.Errorf("the test mail %s was accepted, but mail will not reach %s: %w", route, block.Email, cause),
		)
	}
	if blocked != nil {
		return errors.Join(blocked...)
	}
	fmt.Fprintf(
		console.out,
		"The test mail %s was accepted.\nCheck that it arrives: a provider may still drop mail from a sender that it has not verified.\n",
		route,
	)
	if err != nil {
		fmt.Fprintln(console.out, "Whether Brevo has blocked the inbox is not known:", err)
	}
	if settings.routing.IsFromInbox(site) {
		fmt.Fprintln(
			console.out,
			"The sender is also the inbox, so Gmail's Reply would write to you and not to the guest. "+
				"Use the Reply button in each notice, or set MAIL_FROM to another address.",
		)
	}
	return nil
}
