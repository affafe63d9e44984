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

// busiestDay asks for every kind of mail as often as it can.
type busiestDay struct {
	*camp
	site     *content.Site
	security *alert.SecurityLog
	book     signin.Store
	code     string // the newest that was mailed
}

func (d *busiestDay) raiseAlerts(step int) {
	ctx, alerts := d.t.Context(), d.jobs.Alerts
	changed := *sample
	changed.Tents = []content.Tent{{Name: fmt.Sprint("Tent ", step), Price: 1000}}
	d.site = &changed
	alerts.PriceChanges(ctx)
	mistake := validation.OneError(
		validation.Position{File: "site.yaml", Subject: fmt.Sprint(step)},
		validation.Missing,
	)
	alerts.ContentProblems(ctx, []alert.Problem{{Problem: mistake[0]}}, true)
	alerts.UnreachableGuests(ctx, []alert.Guest{{Reference: fmt.Sprint(step)}})
	alerts.StoreFailure(ctx, []error{store.ErrFull, store.ErrGone, store.ErrDamaged}[step%3])
	alerts.MissingDatabase(ctx)
	alerts.RateLimited(ctx, d.now(), 120)
	alerts.CertificateExpiring(ctx, d.now().Add(time.Duration(step)*day), "no answer")
	alerts.Outage(ctx, outbox.Telegram, errors.New("no answer"))
	if err := d.jobs.sendWeeklySummary(ctx); err != nil {
		d.t.Fatal(err)
	}
	d.security.Add(
		ctx,
		alert.SecurityEvent{
			Changes: []alert.ContactChange{{Now: fmt.Sprint(step)}},
			ToMail:  []string{"inbox@example.com"},
		},
	)
}

// signIn asks for a code and uses it, after which the next request is mailed at once.
func (d *busiestDay) signIn() {
	ctx, email := d.t.Context(), d.book.Editors[0]
	brevo := must(mail.NewBrevo(d.brevo.URL, mailtest.BrevoKey))
	err := d.book.MailCode(ctx, email, func(code string) error {
		d.code = code
		return brevo.Send(
			ctx,
			mail.Message{
				Content: mail.PlainContent("code", code),
				ID:      uuid.NewString(),
				From:    mail.Address{Address: "camp@example.com"},
				To:      []string{email},
			},
		)
	})
	if err != nil {
		d.t.Fatal(err)
	}
	_, _ = d.book.SignIn(ctx, email, d.code, "") // Past the limit there is no new code.
}

// spent counts the recipients of each kind of mail.
func (d *busiestDay) spent() map[string]int {
	counts := map[string]int{}
	for _, m := range d.brevo.Accepted() {
		kind, _, _ := strings.Cut(m.Subject, " ")
		switch {
		case strings.Contains(m.Subject, "more enquir"):
			kind = "digest"
		case kind != "notice" && kind != "thanks" && kind != "code" && kind != "security":
			kind = "alert"
		}
		counts[kind] += len(m.To)
		counts["all"] += len(m.To)
	}
	return counts
}

func TestEveryLimitSpentInOneDayStaysUnderAFreePlansThreeHundred(t *testing.T) {
	for _, copies := range [][]string{nil, {"manager@example.org"}} {
		t.Run(fmt.Sprint(len(copies), " copies"), func(t *testing.T) {
			t.Parallel()
			d := &busiestDay{camp: openCamp(t, t.TempDir()).withDefaultLimits(), site: sample}
			d.copies = copies
			d.jobs.Alerts.Site = func() *content.Site { return d.site }
			d.book = signin.Store{Dir: d.dir, Editors: []string{"owner@example.org"}, Now: d.now}
			word := func([]alert.SecurityEvent) mail.Content { return mail.PlainContent("security alert", "-") }
			d.security = alert.NewSecurityLog(
				alert.SecurityConfig{DataDir: d.dir, Outbox: d.outbox, WriteMail: word, Log: d.log, Now: d.now},
			)
			d.start()

			// The day is a Monday, after a week that had an enquiry, so the week's note goes too.
			d.storeFromClient("earlier", "earlier")
			d.drain()
			before := d.spent()
			d.advance(56 * time.Hour)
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
				if err := d.jobs.Digests.Queue(
					t.Context(),
					sample,
					d.now(),
					d.jobs.Digests.Interval(t.Context(), d.now(), 1+len(copies)),
				); err != nil {
					t.Fatal(err)
				}
				d.outbox.Wake()
				d.drain()
				d.advance(limits.QuickDigestGap)
			}
			mailtest.Eventually(t, "every alert has gone", func() bool { return d.spent()["alert"] >= limits.Alerts })

			spent := d.spent()
			for kind, limit := range map[string]int{
				"notice": limits.Notices, "thanks": limits.Acknowledgements, "digest": limits.Digests,
				"code": limits.SignInCodes, "alert": limits.Alerts, "security": limits.SecurityAlerts,
			} {
				// The last of the slow digests falls just outside the day.
				if got := spent[kind] - before[kind]; got > limit ||
					got < limit && (kind != "digest" || got < limit-2*(1+len(copies))) {
					t.Errorf("%d recipients of the kind %s, whose limit is %d", got, kind, limit)
				}
			}
			if all := spent["all"] - before["all"]; all >= 300 {
				t.Errorf("%d recipients in all", all)
			}
		})
	}
}

func (d *busiestDay) blockTheInbox() {
	ctx, stop := context.WithCancel(d.t.Context())
	watch := &alert.BlockedAddressWatcher{
		Notifier:  d.jobs.Alerts,
		Addresses: func() (inbox, others []string) { return []string{"inbox@example.com"}, nil },
		ListBlocked: func(context.Context, []string) ([]mail.BlockedAddress, error) {
			return []mail.BlockedAddress{{Email: "inbox@example.com"}}, nil
		},
	}
	var running sync.WaitGroup
	running.Go(func() { watch.Run(ctx) })
	mailtest.Eventually(d.t, "the block is told", func() bool { return d.spent()["alert"] > 0 })
	stop()
	running.Wait()
}
