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

	"github.com/google/uuid"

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

// delivery is all that takes an enquiry and brings it to the owner.
type delivery struct {
	box     *outbox.Outbox
	intake  *intake.Intake
	watch   *intake.Watch
	blocked *alert.BlockedAddressWatcher
	eraser  intake.Eraser
	alerts  *alert.Notifier
}

// newDelivery asks for the site each time, because an edit can change the camp's address and words.
func (s mailSettings) newDelivery(db *store.DB, view func() *views.View, alerts alert.Config) (d delivery) {
	site, log := alerts.Site, alerts.Log
	senders := map[outbox.Channel]outbox.Sender{outbox.Mail: outbox.MailSender{
		Sender:    s,
		Addresses: func() (mail.Address, []string) { return s.addresses(site()) },
		ReplyTo:   func() string { return s.replyTo(site()) },
		Copies:    func() []string { return s.copies(site()) },
	}}
	if s.bot != nil {
		senders[outbox.Telegram] = outbox.TelegramSender{Bot: s.bot}
	}
	d.box = outbox.New(outbox.Config{DB: db, Senders: senders, Log: log, Now: time.Now})
	d.intake = intake.New(intake.Config{
		DB: db, Outbox: d.box, PerHour: s.perHour, PerDay: s.perDay, FromInbox: s.fromInbox, Log: log, Now: time.Now,
	})
	d.intake.ProbeStore(context.Background()) // so that the first /readyz knows
	alerts.Outbox = d.box
	alerts.InboxSize = len(s.inbox)
	d.alerts = alert.New(alerts)
	digests := intake.Digests{
		DB: db,
		Write: func(held iter.Seq[enquiry.Enquiry], brief bool) (mail.Content, int, error) {
			return messages.NewWriter(view().Snapshot).Digest(held, brief)
		},
	}
	d.watch = &intake.Watch{Intake: d.intake, Digests: digests, Site: site, Alerts: d.alerts}
	d.eraser = intake.Eraser{Digests: digests, Folder: s.folder}
	d.blocked = &alert.BlockedAddressWatcher{
		Notifier:    d.alerts,
		ListBlocked: s.blocks,
		Addresses:   func() (inbox, others []string) { return s.ownAddresses(site()) },
	}
	return d
}

// Send implements mail.Sender, and notes that a provider has taken a mail.
func (s mailSettings) Send(ctx context.Context, m mail.Message) error {
	err := s.sender.Send(ctx, m)
	if err == nil && s.provided {
		s.sent.Set()
	}
	return err
}

func (s mailSettings) logRoute(site *content.Site, log *slog.Logger) {
	if s.bot != nil {
		log.Info("enquiries also go to Telegram")
	}
	if !s.provided {
		log.Warn("no mail provider is set, so nobody receives enquiries", "mail", fmt.Sprint(s.sender))
		return
	}
	from, inbox := s.addresses(site)
	log.Info("enquiries go by mail", "mail", fmt.Sprint(s.sender), "from", from.Address, "to", strings.Join(inbox, ","))
	if err := s.checkSender(site); err != nil {
		log.Warn(err.Error())
	}
	if err := s.checkDomains(site); err != nil {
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
	from, inbox := settings.addresses(site)
	ctx, cancel := mail.WithSendTimeout(ctx, nil)
	defer cancel()
	message := mail.Message{Content: text, ID: uuid.NewString(), Label: "test", Date: time.Now(), From: from, To: inbox}
	route := fmt.Sprintf("from %s to %s through %s", from.Address, strings.Join(inbox, ", "), settings.sender)
	if err := settings.Send(ctx, message); err != nil {
		return fmt.Errorf("the test mail %s failed: %w", route, err)
	}
	if !settings.provided {
		fmt.Fprintf(
			console.out,
			"The test mail is in %s. Set BREVO_API_KEY or SMTP_URL to send real mail.\n",
			settings.folder,
		)
		return nil
	}
	_, others := settings.ownAddresses(site)
	blocks, err := settings.blocks(ctx, slices.Concat(inbox, others))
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
	if settings.fromInbox(site) {
		fmt.Fprintln(
			console.out,
			"The sender is also the inbox, so Gmail's Reply would write to you and not to the guest. "+
				"Use the Reply button in each notice, or set MAIL_FROM to another address.",
		)
	}
	return nil
}

// ownAddresses are all that get the camp's own mail: the inbox, and besides it the editors and those who get copies.
func (s mailSettings) ownAddresses(site *content.Site) (inbox, others []string) {
	_, inbox = s.addresses(site)
	return inbox, slices.Concat(s.editors, s.copies(site))
}

// blocks lists those of the addresses that the provider has stopped delivering to. Only Brevo's API can say.
func (s mailSettings) blocks(ctx context.Context, addresses []string) ([]mail.BlockedAddress, error) {
	brevo, ok := s.sender.(*mail.Brevo)
	if !ok {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	return brevo.BlockedAddresses(ctx, addresses)
}
