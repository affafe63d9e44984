package main

import (
	"bufio"
	"fmt"
	"strings"
	"testing"

	"camp/internal/store"
)

func BenchmarkPrintingEnquiries(b *testing.B) {
	for _, stored := range []int{1000, 100_000} {
		camp := newInstall(b)
		db, err := store.Open(b.Context(), camp.dataDir)
		noError(b, err)
		_, err = db.Exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
			INSERT INTO enquiries (reference, received_at, mailbox, name, email, phone, checkin, checkout, guests, message, tent)
			SELECT i, i, i, 'Guest', i || '@example.org', '', '2040-01-15', '2040-01-17', '2', ?2, '' FROM n;
			INSERT INTO mails (id, reference, kind, state, subject, text, html)
			SELECT reference || column1, reference, column1, 'sent', '', '', '' FROM enquiries, (VALUES ('notice'), ('acknowledgement'))`,
			stored, strings.Repeat("Two tents. ", 50))
		noError(b, err)
		noError(b, db.Close())
		for _, command := range []string{"list --json", "export"} {
			b.Run(fmt.Sprint(command, "/", stored), func(b *testing.B) {
				for b.Loop() {
					camp.measurePrinting(b, command, stored)
				}
			})
		}
	}
}

// measurePrinting reads the peak 300 enquiries before the end, while a full pipe keeps the process alive.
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
		if printed++; printed == stored-300 {
			b.ReportMetric((&process{cmd: cmd}).ownPeak(b), "peak-MB")
		}
	}
	if err := cmd.Wait(); err != nil || printed != stored {
		b.Fatalf("%d enquiries; %v", printed, err)
	}
	b.ReportMetric((cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), "CPU-s")
}
