package main

import (
	"bytes"
	"fmt"
	"strings"
	"syscall"
	"testing"

	"camp/internal/store"
)

// lineCounter keeps no output, as a child's peak memory begins at its parent's.
type lineCounter int

func (n *lineCounter) Write(data []byte) (int, error) {
	*n += lineCounter(bytes.Count(data, []byte("\n")))
	return len(data), nil
}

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
					var lines lineCounter
					cmd := camp.command(b.Context(), strings.Fields("enquiries "+command)...)
					cmd.Stdout = &lines
					if err := cmd.Run(); err != nil || int(lines) <= stored {
						b.Fatalf("%d lines; %v", lines, err)
					}
					b.ReportMetric(float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1000, "peak-MB") // Linux counts in kB
					b.ReportMetric((cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), "CPU-s")
				}
			})
		}
	}
}
