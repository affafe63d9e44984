package intake

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"camp/content"
	"camp/internal/delivery/alert"
	"camp/internal/delivery/limits"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/delivery/outbox"
	"camp/internal/editing/signin"
	"camp/internal/storage/store"
	"camp/internal/text/validation"
)

// busiestDay is a camp that asks for every kind of mail as often as it can.
type busiestDay struct {
	*camp
	site       *content.Site
	security   *alert.SecurityLog
	signIns    signin.Store
	latestCode string // It is the last sign-in code that was mailed.
}

// newBusiestDay starts a camp that also sends its mail to the addresses in copies.
func newBusiestDay(t *testing.T, copies []string) *busiestDay {
	d := &busiestDay{camp: openCamp(t, t.TempDir()).withDefaultLimits(), site: sample}
	d.copies = copies
	d.jobs.Alerts.Site = func() *content.Site { return d.site }
	d.signIns = signin.Store{Dir: d.dir, Editors: []string{"owner@example.org"}, Now: d.now}
	d.security = alert.NewSecurityLog(alert.SecurityConfig{
		DataDir:   d.dir,
		Outbox:    d.outbox,
		WriteMail: func([]alert.SecurityEvent) mail.Content { return mail.PlainContent("security alert", "-") },
		Log:       d.log,
		Now:       d.now,
	})
	d.start()
	return d
}

// raiseAlerts raises an alert of every topic. step makes each alert differ from the earlier ones.
func (d *busiestDay) raiseAlerts(step int) {
	ctx := d.t.Context()
	alerts := d.jobs.Alerts

	changed := *sample
	changed.Tents = []content.Tent{{Name: fmt.Sprint("Tent ", step), Price: 1000}}
	d.site = &changed
	alerts.PriceChanges(ctx)

	position := validation.Position{File: "site.yaml", Subject: fmt.Sprint(step)}
	problems := validation.OneError(position, validation.Missing)
	alerts.ContentProblems(ctx, []alert.Problem{{Problem: problems[0]}}, true)

	storeFailures := []error{store.ErrFull, store.ErrGone, store.ErrDamaged}
	alerts.UnreachableGuests(ctx, []alert.Guest{{Reference: fmt.Sprint(step)}})
	alerts.StoreFailure(ctx, storeFailures[step%len(storeFailures)])
	alerts.MissingDatabase(ctx)
	alerts.RateLimited(ctx, d.now(), 120)
	alerts.CertificateExpiring(ctx, d.now().Add(time.Duration(step)*day), "no answer")
	alerts.Outage(ctx, outbox.Telegram, errors.New("no answer"))
	if err := d.jobs.sendWeeklySummary(ctx); err != nil {
		d.t.Fatal(err)
	}
	d.security.Add(ctx, alert.SecurityEvent{
		Changes: []alert.ContactChange{{Now: fmt.Sprint(step)}},
		ToMail:  []string{"inbox@example.com"},
	})
}

// signIn asks for a sign-in code and uses it. After a sign-in, the next code is mailed at once.
func (d *busiestDay) signIn() {
	ctx := d.t.Context()
	editor := d.signIns.Editors[0]
	brevo := must(mail.NewBrevo(d.brevo.URL, mailtest.BrevoKey))
	err := d.signIns.MailCode(ctx, editor, func(code string) error {
		d.latestCode = code
		return brevo.Send(ctx, mail.Message{
			Content: mail.PlainContent("code", code),
			ID:      uuid.NewString(),
			From:    mail.Address{Address: "camp@example.com"},
			To:      []string{editor},
		})
	})
	if err != nil {
		d.t.Fatal(err)
	}
	_, _ = d.signIns.SignIn(ctx, editor, d.latestCode, "") // This fails past the limit, when no new code is mailed.
}

// useUpEveryLimit lets almost a whole day pass, with a steady flow of enquiries, alerts and sign-ins.
func (d *busiestDay) useUpEveryLimit() {
	ctx := d.t.Context()
	d.blockTheInbox()
	for n := range limits.Notices {
		d.storeFromClient(fmt.Sprint("early", n), fmt.Sprint("early", n))
	}
	for step := range int(day/limits.QuickDigestGap) - 1 {
		d.storeFromClient(fmt.Sprint(step), fmt.Sprint("junk", step))
		if step%10 == 0 {
			d.raiseAlerts(step)
			d.signIn()
		}
		interval := d.jobs.Digests.Interval(ctx, d.now(), 1+len(d.copies))
		if err := d.jobs.Digests.Queue(ctx, sample, d.now(), interval); err != nil {
			d.t.Fatal(err)
		}
		d.outbox.Wake()
		d.drain()
		d.advance(limits.QuickDigestGap)
	}
	mailtest.Eventually(d.t, "every alert has gone", func() bool {
		return d.countRecipients()["alert"] >= limits.Alerts
	})
}

// countRecipients counts the recipients of the accepted mails, by kind and under the key "all".
func (d *busiestDay) countRecipients() map[string]int {
	counts := map[string]int{}
	for _, accepted := range d.brevo.Accepted() {
		counts[kindOfSubject(accepted.Subject)] += len(accepted.To)
		counts["all"] += len(accepted.To)
	}
	return counts
}

func kindOfSubject(subject string) string {
	if strings.Contains(subject, digestSubjectPart) {
		return "digest"
	}
	firstWord, _, _ := strings.Cut(subject, " ")
	switch firstWord {
	case "notice", "thanks", "code", "security":
		return firstWord
	default:
		return "alert"
	}
}

func TestADayThatUsesUpEveryLimitStaysUnderTheFreePlansThreeHundredMails(t *testing.T) {
	for _, copies := range [][]string{nil, {"manager@example.org"}} {
		t.Run(fmt.Sprint(len(copies), " copies"), func(t *testing.T) {
			t.Parallel()
			d := newBusiestDay(t, copies)

			// The day is a Monday after a week that had an enquiry, so the weekly summary goes too.
			d.storeFromClient("earlier", "earlier")
			d.drain()
			before := d.countRecipients()
			d.advance(56 * time.Hour)
			d.useUpEveryLimit()
			after := d.countRecipients()
			used := func(kind string) int { return after[kind] - before[kind] }

			wantEqual(t, "recipients of notices", used("notice"), limits.Notices)
			wantEqual(t, "recipients of acknowledgements", used("thanks"), limits.Acknowledgements)
			wantEqual(t, "recipients of sign-in codes", used("code"), limits.SignInCodes)
			wantEqual(t, "recipients of alerts", used("alert"), limits.Alerts)
			wantEqual(t, "recipients of security alerts", used("security"), limits.SecurityAlerts)

			// The last of the slow digests fall just outside the day.
			fewest := limits.Digests - 2*(1+len(copies))
			if got := used("digest"); got < fewest || got > limits.Digests {
				t.Errorf("recipients of digests = %d, want %d to %d", got, fewest, limits.Digests)
			}
			if got := used("all"); got >= 300 {
				t.Errorf("recipients of all mails = %d, want fewer than 300", got)
			}
		})
	}
}

// blockTheInbox has the mail provider report the camp's inbox as blocked, and waits for the alert about that.
func (d *busiestDay) blockTheInbox() {
	ctx, stop := context.WithCancel(d.t.Context())
	watcher := &alert.BlockedAddressWatcher{
		Notifier:  d.jobs.Alerts,
		Addresses: func() (inbox, others []string) { return []string{"inbox@example.com"}, nil },
		ListBlocked: func(context.Context, []string) ([]mail.BlockedAddress, error) {
			return []mail.BlockedAddress{{Email: "inbox@example.com"}}, nil
		},
	}
	var running sync.WaitGroup
	running.Go(func() { watcher.Run(ctx) })
	mailtest.Eventually(d.t, "the alert about the block arrives", func() bool {
		return d.countRecipients()["alert"] > 0
	})
	stop()
	running.Wait()
}
