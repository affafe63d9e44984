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
func (c *camp) addBacklog(n int) {
	must(c.db.Exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
		INSERT INTO enquiries (reference, received_at, mailbox, checksum, name, email, phone, checkin, checkout, guests, message, tent)
		SELECT i, ?2, ?3, i, 'Junk', ?3, '', '', '', '', i, '' FROM n;
		INSERT INTO messages (id, key, channel, recipient, guest, reference, kind, after_key, created_at, state, next_at, subject, text, html)
		SELECT printf('00000000-0000-0000-%04d-%012d', length(column1), id), reference || '-' || column1, 'mail', column2, email, reference, column1,
			iif(column1 = 'notice', '', reference || '-notice'), ?2, 'pending', ?2 + 600000, '-', '-', '-'
		FROM enquiries, (VALUES ('notice', 'owner'), ('acknowledgement', 'guest')) WHERE column1 = 'notice' OR id <= ?4`,
		n, c.now().UnixMilli(), guestAddress, limits.Acknowledgements))
}

func cpuTime() time.Duration {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used) // fails only on a wrong argument
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

func reportCPU(b *testing.B, since time.Duration, times int) {
	b.ReportMetric((cpuTime()-since).Seconds()*1000/float64(times), "CPU-ms")
}

func BenchmarkBehindABacklog(b *testing.B) {
	for _, backlog := range []int{1000, 10_000, 100_000} {
		c := openCamp(b, b.TempDir()).withDefaultLimits()
		c.config.PerHour, c.config.PerDay = 0, 0
		c.start()
		c.addBacklog(backlog)
		b.Run(fmt.Sprint("readyz/", backlog), func(b *testing.B) {
			start := cpuTime()
			for b.Loop() {
				if c.Health(b.Context()) != nil || c.outbox.Health(b.Context()) != nil {
					b.Fatal("degraded")
				}
			}
			reportCPU(b, start, b.N)
		})
		b.Run(fmt.Sprint("enquiry/", backlog), func(b *testing.B) {
			start := cpuTime()
			for b.Loop() {
				fields := enquiry.Fields{Name: fmt.Sprint(c.brevo.Calls()), Email: guestAddress}
				if result := must(c.Submit(b.Context(), newSubmission(fields))); result.Outcome != Delivered {
					b.Fatal(result)
				}
			}
			reportCPU(b, start, b.N)
		})
		// The worker sets the pace here: run this with a -benchtime of fewer mails than the backlog has.
		b.Run(fmt.Sprint("mail/", backlog), func(b *testing.B) {
			start, before := cpuTime(), c.brevo.Calls()
			c.advance(10 * time.Minute)
			for sent := before; b.Loop(); sent++ {
				mailtest.Eventually(b, "the next mail has gone", func() bool { return c.brevo.Calls() > sent })
			}
			reportCPU(b, start, c.brevo.Calls()-before)
		})
		c.stop(context.Background())
	}
}
