package intake

import (
	"context"
	"fmt"
	"syscall"
	"testing"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/enquiries/enquiry"
)

// addBacklog stores enquiries that all name the guest's mailbox. Their notices, and as many
// acknowledgements as a day allows, are due in ten minutes.
func (c *camp) addBacklog(count int) {
	const query = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
		INSERT INTO enquiries (
			reference, received_at, mailbox, checksum, name, email, phone, checkin, checkout, guests, message, tent
		)
		SELECT i, ?2, ?3, i, 'Junk', ?3, '', '', '', '', i, '' FROM n;

		WITH kinds(kind, recipient) AS (VALUES ('notice', 'owner'), ('acknowledgement', 'guest'))
		INSERT INTO messages (
			id, key, channel, recipient, guest, reference, kind,
			after_key, created_at, state, next_at, subject, text, html
		)
		SELECT printf('00000000-0000-0000-%04d-%012d', length(kind), id),
			reference || '-' || kind, 'mail', recipient, email, reference, kind,
			iif(kind = 'notice', '', reference || '-notice'), ?2, 'pending', ?2 + 600000, '-', '-', '-'
		FROM enquiries, kinds WHERE kind = 'notice' OR id <= ?4`
	must(c.db.Exec(query, count, c.now().UnixMilli(), guestAddress, limits.Acknowledgements))
}

func cpuTime() time.Duration {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used) // It fails only for a wrong argument.
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

func reportCPU(b *testing.B, since time.Duration, times int) {
	b.ReportMetric((cpuTime()-since).Seconds()*1000/float64(times), "CPU-ms")
}

func BenchmarkBehindABacklog(b *testing.B) {
	for _, backlog := range []int{1000, 10_000, 100_000} {
		c := openCamp(b, b.TempDir()).withDefaultLimits()
		c.config.PerHour = 0
		c.config.PerDay = 0
		c.start()
		c.addBacklog(backlog)
		b.Run(fmt.Sprint("readyz/", backlog), func(b *testing.B) {
			start := cpuTime()
			for b.Loop() {
				if err := c.Health(b.Context()); err != nil {
					b.Fatalf("health of the store = %v, want nil", err)
				}
				if err := c.outbox.Health(b.Context()); err != nil {
					b.Fatalf("health of the outbox = %v, want nil", err)
				}
			}
			reportCPU(b, start, b.N)
		})
		b.Run(fmt.Sprint("enquiry/", backlog), func(b *testing.B) {
			start := cpuTime()
			for b.Loop() {
				fields := enquiry.Fields{Name: fmt.Sprint(c.brevo.Calls()), Email: guestAddress}
				if result := must(c.Submit(b.Context(), newSubmission(fields))); result.Outcome != Delivered {
					b.Fatalf("outcome = %d, want Delivered", result.Outcome)
				}
			}
			reportCPU(b, start, b.N)
		})
		// The outbox's worker sets the pace here. Use a -benchtime such as 500x, with fewer mails than the backlog has.
		b.Run(fmt.Sprint("mail/", backlog), func(b *testing.B) {
			start := cpuTime()
			before := c.brevo.Calls()
			c.advance(10 * time.Minute)
			for sent := before; b.Loop(); sent++ {
				mailtest.Eventually(b, "the next mail has gone", func() bool { return c.brevo.Calls() > sent })
			}
			reportCPU(b, start, c.brevo.Calls()-before)
		})
		c.stop(context.Background())
	}
}
