package main

import (
	"bufio"
	"errors"
	"fmt"
	"net/http"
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
			b.ReportMetric((&process{cmd: cmd}).peakMegabytes(b), "peak-MB")
		}
	}
	if err := cmd.Wait(); err != nil || printed != stored {
		b.Fatalf("%d enquiries; %v", printed, err)
	}
	b.ReportMetric((cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), "CPU-s")
}

// storeEnquiries adds so many, each with its two mails. One in ten still waits.
func (i install) storeEnquiries(count int) {
	db, err := store.Open(i.t.Context(), i.dataDir)
	noError(i.t, err)
	_, err = db.Exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
		INSERT INTO enquiries (reference, received_at, mailbox, name, email, phone, checkin, checkout, guests, message, tent, status)
		SELECT i, i, i, 'Guest', i || '@example.org', '', '2040-01-15', '2040-01-17', '2', ?2, '', iif(i % 10, ?3, ?4) FROM n;
		INSERT INTO messages (id, key, channel, recipient, guest, reference, kind, after_key, created_at, state, subject, text, html)
		SELECT reference || column1, reference || '-' || column1, 'mail', column2, email, reference, column1, '', 0, 'sent', '', '', ''
		FROM enquiries, (VALUES ('notice', 'owner'), ('acknowledgement', 'guest'))`,
		count, strings.Repeat("Two tents. ", 50), enquiry.Answered, enquiry.Waiting)
	noError(i.t, errors.Join(err, db.Close()))
}

func BenchmarkEditorsListOfEnquiries(b *testing.B) {
	for _, stored := range []int{40, 100_000} {
		camp := newInstall(b)
		camp.storeEnquiries(stored)
		o := serveAndSignIn(b, camp)
		for _, path := range []string{"/edit", "/edit/enquiries", "/edit/enquiries?q=tents", "/edit/enquiries?q=nobody"} {
			b.Run(fmt.Sprint(stored, path), func(b *testing.B) {
				for b.Loop() {
					if page := o.Get(path); page.Status != http.StatusOK {
						b.Fatal(page.Status)
					}
				}
			})
		}
	}
}
