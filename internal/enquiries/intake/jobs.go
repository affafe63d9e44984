package intake

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"camp/content"
	"camp/internal/delivery/alert"
	"camp/internal/delivery/limits"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
)

// jobInterval is the pause between two rounds of the jobs.
const jobInterval = 3 * time.Second

// outageLogInterval is how often the log repeats that an outage goes on.
const outageLogInterval = 15 * time.Minute

// Jobs does the periodic work about enquiries, which no guest's request starts.
type Jobs struct {
	Intake  *Intake
	Digests Digests
	Site    func() *content.Site // It returns the site in the owner's language.
	Alerts  *alert.Notifier
	// DescribeBooking writes the dates, the party, the tents and the money of a stay, for the weekly summary.
	DescribeBooking func(enquiry.Enquiry) string

	outageLoggedAt  time.Time
	heldAnnouncedAt time.Time
	loggedErrors    map[string]string // It has the last error of each job that is failing, by the job's name.
}

// job is one piece of periodic work. Its name is in the log when it fails.
type job struct {
	name string
	run  func(context.Context) error
}

// list returns every job, in the order in which they run. A job that fails does not stop the others.
func (j *Jobs) list() []job {
	return []job{
		{"check-store", j.checkStore},
		{"alert-rate-limit", j.alertRateLimit},
		{"alert-unreachable-guests", j.alertUnreachableGuests},
		{"announce-held-enquiries", j.announceHeldEnquiries},
		{"queue-digest", j.queueDigest},
		{"check-outages", j.checkOutages},
		{"send-weekly-summary", j.sendWeeklySummary},
	}
}

// Run runs all jobs every few seconds, until ctx ends.
func (j *Jobs) Run(ctx context.Context) {
	for ctx.Err() == nil {
		j.runOnce(ctx)
		select {
		case <-time.After(jobInterval):
		case <-ctx.Done():
		}
	}
}

func (j *Jobs) runOnce(ctx context.Context) {
	for _, job := range j.list() {
		err := job.run(ctx)
		if ctx.Err() == nil {
			j.logOutcome(job.name, err)
		}
	}
	// The jobs may have added messages.
	j.Intake.config.Outbox.Wake()
}

// logOutcome logs a job's error when it begins or changes, and not again in every round.
func (j *Jobs) logOutcome(name string, err error) {
	if err == nil {
		delete(j.loggedErrors, name)
		return
	}
	if j.loggedErrors[name] == err.Error() {
		return
	}
	if j.loggedErrors == nil {
		j.loggedErrors = map[string]string{}
	}
	j.loggedErrors[name] = err.Error()
	j.Intake.config.Log.Error("a periodic job failed, and will be retried", "job", name, "error", err)
}

// checkStore finds out whether an enquiry could be stored, before a guest has to find it out.
func (j *Jobs) checkStore(ctx context.Context) error {
	j.Intake.ProbeStore(ctx)
	failure := j.Intake.Health(ctx)
	j.Alerts.StoreFailure(ctx, failure)
	return failure
}

// alertRateLimit notifies the owner that enquiries were refused because too many came from one address.
func (j *Jobs) alertRateLimit(ctx context.Context) error {
	if last := j.Intake.rateLimitedAt.Load(); last != nil {
		j.Alerts.RateLimited(ctx, *last, j.Intake.config.PerHour)
	}
	return nil
}

// alertUnreachableGuests notifies the owner of the guests whose mail servers have refused the acknowledgement.
func (j *Jobs) alertUnreachableGuests(ctx context.Context) error {
	config := j.Intake.config
	unreachable, err := enquiry.ListUnreachable(ctx, config.DB, config.Now().Add(-day))
	if err != nil {
		return err
	}
	j.Alerts.UnreachableGuests(ctx, j.guestsOf(unreachable))
	return nil
}

// announceHeldEnquiries says on Telegram how many enquiries are waiting for a digest. It does not wait for
// the digest itself, which an outage of mail would delay.
func (j *Jobs) announceHeldEnquiries(ctx context.Context) error {
	held := j.Intake.unannouncedHeld.Load()
	if held == 0 {
		return nil
	}
	now := j.Intake.config.Now()
	interval := min(j.digestInterval(ctx, now), limits.SlowDigestGap)
	if now.Sub(j.heldAnnouncedAt) < interval {
		return nil
	}
	site := j.Site()
	text := site.Plural(site.Words.Mail.DigestPush, int(held))
	const skippedChannel = outbox.Mail
	if err := j.Intake.config.Outbox.QueueAlert(ctx, skippedChannel, "held-"+uuid.NewString(), "", text); err != nil {
		return err
	}
	j.Intake.unannouncedHeld.Add(-held)
	j.heldAnnouncedAt = now
	return nil
}

func (j *Jobs) queueDigest(ctx context.Context) error {
	now := j.Intake.config.Now()
	return j.Digests.Queue(ctx, j.Site(), now, j.digestInterval(ctx, now))
}

func (j *Jobs) digestInterval(ctx context.Context, now time.Time) time.Duration {
	recipients := j.Intake.config.Outbox.RecipientCount(outbox.Owner, enquiry.KindDigest)
	return j.Digests.Interval(ctx, now, recipients)
}

// checkOutages uses each channel to notify the owner that the other one has stopped. An outage is no failure
// of this job, so it has a log line of its own.
func (j *Jobs) checkOutages(ctx context.Context) error {
	config := j.Intake.config
	now := config.Now()
	for _, channel := range []outbox.Channel{outbox.Mail, outbox.Telegram} {
		cause := config.Outbox.ChannelHealth(ctx, channel)
		if errors.Is(cause, outbox.ErrUnreadable) {
			return cause
		}
		hasLasted := j.Alerts.Outage(ctx, channel, cause)
		if hasLasted && now.Sub(j.outageLoggedAt) >= outageLogInterval {
			j.outageLoggedAt = now
			config.Log.Error("enquiries are not reaching the camp", "channel", channel, "cause", cause)
		}
	}
	return nil
}

func (j *Jobs) sendWeeklySummary(ctx context.Context) error {
	return j.Alerts.WeeklySummary(ctx, func(from, before time.Time) (alert.Week, error) {
		summary, err := enquiry.SummariseWeek(ctx, j.Intake.config.DB, from, before)
		if err != nil {
			return alert.Week{}, err
		}
		coming, err := j.comingBookings(ctx)
		week := alert.Week{
			Count:   summary.Count,
			Booked:  summary.Booked,
			Worth:   summary.Worth,
			Sources: summary.Sources,
			Waiting: j.guestsOf(summary.Waiting),
			Coming:  coming,
		}
		return week, err
	})
}

func (j *Jobs) comingBookings(ctx context.Context) ([]alert.Booking, error) {
	config := j.Intake.config
	site := j.Site()
	coming, err := enquiry.ListComing(ctx, config.DB, site.Today(config.Now()), site.Camp.TimeZone.Location)
	var bookings []alert.Booking
	for i, guest := range j.guestsOf(coming) {
		booking := alert.Booking{Guest: guest, Email: coming[i].Email, Stay: j.DescribeBooking(coming[i])}
		if len(guest.Phones) == 0 && coming[i].Phone != "" {
			booking.Phones = []string{coming[i].Phone} // The owner may be able to read what we cannot.
		}
		bookings = append(bookings, booking)
	}
	return bookings, err
}

func (j *Jobs) guestsOf(enquiries []enquiry.Enquiry) []alert.Guest {
	var guests []alert.Guest
	for _, e := range enquiries {
		guest := alert.Guest{Name: e.Name, Reference: e.Reference}
		for _, phone := range e.Phones(j.Site()) {
			guest.Phones = append(guest.Phones, phone.Display)
		}
		guests = append(guests, guest)
	}
	return guests
}
