package main

import (
	"context"
	"fmt"
	"iter"
	"strings"
	"time"

	"camp/internal/delivery/alert"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/enquiries/intake"
	"camp/internal/health"
	"camp/internal/text/validation"
	screens "camp/views/editor"
	"camp/views/messages"
)

// mailGrace is how long after SIGTERM the server waits for mail in flight. It is longer than requestGrace,
// because a request may be waiting for its mail.
const mailGrace = requestGrace + 750*time.Millisecond

// enquiryServices are the parts that store an enquiry and bring it to the owner. Alerts use the same outbox.
type enquiryServices struct {
	outbox           *outbox.Outbox
	intake           *intake.Intake
	alerts           *alert.Notifier
	jobs             *intake.Jobs
	eraser           intake.Eraser
	blockedAddresses *alert.BlockedAddressWatcher
}

// newEnquiryServices gives each part the function currentSite and not a site, because an edit can change
// the camp's address and words at any time.
func (a *application) newEnquiryServices() enquiryServices {
	var s enquiryServices
	s.outbox = a.newOutbox()
	s.intake = intake.New(intake.Config{
		DB:        a.db,
		Outbox:    s.outbox,
		PerHour:   a.mail.enquiriesPerHour,
		PerDay:    a.mail.noticesPerDay,
		FromInbox: a.mail.routing.IsFromInbox,
		Log:       a.log,
		Now:       time.Now,
	})
	s.intake.ProbeStore(context.Background()) // The first answer of /readyz needs the result.
	s.alerts = a.newNotifier(s.outbox)

	digests := intake.Digests{DB: a.db, Write: a.writeDigest}
	s.jobs = &intake.Jobs{
		Intake:          s.intake,
		Digests:         digests,
		Site:            a.currentSite,
		Alerts:          s.alerts,
		DescribeBooking: a.describeBooking,
	}
	s.eraser = intake.Eraser{Digests: digests, Folder: a.mail.folder}
	s.blockedAddresses = &alert.BlockedAddressWatcher{
		Notifier:    s.alerts,
		ListBlocked: a.mail.routing.Provider.BlockedAddresses,
		Addresses: func() (inbox, others []string) {
			site := a.currentSite()
			return a.mail.routing.Inbox(site), a.mail.routing.BesidesInbox(site)
		},
	}
	return s
}

func (a *application) newOutbox() *outbox.Outbox {
	senders := map[outbox.Channel]outbox.Sender{outbox.Mail: a.mail.routing.OutboxSender(a.currentSite)}
	if a.mail.bot != nil {
		senders[outbox.Telegram] = outbox.TelegramSender{Bot: a.mail.bot}
	}
	return outbox.New(outbox.Config{DB: a.db, Senders: senders, Log: a.log, Now: time.Now})
}

func (a *application) newNotifier(queue *outbox.Outbox) *alert.Notifier {
	config := alert.Config{
		DataDir:   a.config.DataDir,
		Outbox:    queue,
		Site:      a.currentSite,
		BaseURL:   a.baseURL.String(),
		InboxSize: len(a.mail.routing.MailTo),
		Log:       a.log,
		Now:       time.Now,
	}
	if a.hasEditor() {
		config.NeedsArchive = a.needsArchive
	}
	// An owner who edits in forms needs the name of a screen, and not a line in a file.
	if a.hasEditor() && a.origin.Git == nil {
		config.DescribeForEditor = func(problem validation.Problem) string {
			return screens.ProblemInMail(a.server.View(), problem)
		}
	}
	return alert.New(config)
}

// needsArchive is always false for a repository, because the editor saves nothing there.
func (a *application) needsArchive(now time.Time) bool {
	if a.origin.Git != nil {
		return false
	}
	return health.StampsIn(a.config.DataDir).NeedsArchive(a.origin.Folder().LastSaved(), now)
}

func (a *application) writeDigest(held iter.Seq[enquiry.Enquiry], brief bool) (mail.Content, int, error) {
	return messages.NewWriter(a.server.View().Snapshot).Digest(held, brief)
}

func (a *application) describeBooking(booked enquiry.Enquiry) string {
	return messages.NewWriter(a.server.View().Snapshot).BookingLine(booked)
}

// logDeliverySettings logs where enquiries will go, and any reason why they might not arrive.
func (a *application) logDeliverySettings() {
	routing := a.mail.routing
	sender := fmt.Sprint(routing.Provider.Sender)
	if a.mail.bot != nil {
		a.log.Info("enquiries also go to Telegram")
	}
	if !routing.Provider.IsSet {
		a.log.Warn("no mail provider is set, so nobody receives enquiries", "mail", sender)
		return
	}
	site := a.currentSite()
	inbox := strings.Join(routing.Inbox(site), ",")
	a.log.Info("enquiries go by mail", "mail", sender, "from", routing.From(site).Address, "to", inbox)
	if err := routing.CheckSender(site); err != nil {
		a.log.Warn(err.Error())
	}
	if err := routing.CheckDomains(site); err != nil {
		a.log.Error(err.Error())
	}
}

// finishInterruptedErasure completes an erasure of enquiries that a crash has interrupted.
func (a *application) finishInterruptedErasure(ctx context.Context) {
	if _, err := a.enquiries.eraser.Finish(ctx, a.currentSite()); err != nil {
		a.log.Error("an erasure that was cut short cannot be finished yet", "error", err)
	}
}

// reportMissingDatabase notifies the operator and the owner if the database of an earlier run has disappeared.
func (a *application) reportMissingDatabase(ctx context.Context) {
	if err := a.db.CheckNotMissing(ctx); err != nil {
		a.log.Error(err.Error())
		a.enquiries.alerts.MissingDatabase(ctx)
	}
}

// startSending starts the outbox's workers. Call finish after the last request. It waits for the mail in flight,
// but for no longer than mailGrace after the end of ctx.
func startSending(ctx context.Context, queue *outbox.Outbox) (finish func()) {
	stop := queue.Start()
	grace, endGrace := context.WithCancel(context.Background())
	context.AfterFunc(ctx, func() { time.AfterFunc(mailGrace, endGrace) })
	return func() { stop(grace) }
}
