package main

import (
	"bufio"
	"errors"
	"fmt"
	"strings"
	"testing"

	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
)

func BenchmarkPrintingEnquiries(b *testing.B) {
	for _, stored := range []int{1000, 100_000} {
		camp := newInstall(b)
		camp.storeEnquiries(stored)
		for _, command := range []string{"list --json", "export"} {
			b.Run(fmt.Sprint(command, "/", stored), func(b *testing.B) {
				for b.Loop() {
					camp.measurePrinting(b, command, stored)
				}
			})
		}
	}
}

// measurePrinting reads the command's peak memory 300 enquiries before the end of its output.
// The process is still alive then, because it waits for room in the pipe.
func (i install) measurePrinting(b *testing.B, command string, stored int) {
	cmd := i.command(b.Context(), strings.Fields("enquiries "+command)...)
	out, err := cmd.StdoutPipe()
	noError(b, err)
	noError(b, cmd.Start())
	printed := 0
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if !strings.Contains(lines.Text(), "@example.org") {
			continue
		}
		printed++
		if printed == stored-300 {
			b.ReportMetric(peakMegabytes(b, cmd.Process.Pid), "peak-MB")
		}
	}
	noError(b, cmd.Wait())
	requireEqual(b, "printed enquiries", printed, stored)
	b.ReportMetric(cpuSeconds(cmd), "CPU-s")
}

// storeEnquiries adds enquiries straight to the database, each with its two mails. One in ten waits for an answer.
func (i install) storeEnquiries(count int) {
	db, err := store.Open(i.t.Context(), i.dataDir)
	noError(i.t, err)
	const insert = `
		WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
		INSERT INTO enquiries (reference, received_at, mailbox, name, email, phone,
			checkin, checkout, guests, message, tent, status)
		SELECT i, i, i, 'Guest', i || '@example.org', '',
			'2040-01-15', '2040-01-17', '2', ?2, '', iif(i % 10, ?3, ?4)
		FROM n;

		INSERT INTO messages (id, key, channel, recipient, guest, reference,
			kind, after_key, created_at, state, subject, text, html)
		SELECT reference || column1, reference || '-' || column1, 'mail', column2, email, reference,
			column1, '', 0, 'sent', '', '', ''
		FROM enquiries, (VALUES ('notice', 'owner'), ('acknowledgement', 'guest'))`
	_, err = db.Exec(insert, count, strings.Repeat("Two tents. ", 50), enquiry.Answered, enquiry.Waiting)
	noError(i.t, errors.Join(err, db.Close()))
}
