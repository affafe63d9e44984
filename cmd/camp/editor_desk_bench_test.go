package main

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/storage/store"
)

// BenchmarkDesk measures the server's CPU time for each screen of the desk, at 100,000 enquiries over five years.
func BenchmarkDesk(b *testing.B) {
	const (
		limitMilliseconds = 50
		requests          = 30 // The system counts CPU time in steps of 10 ms, so one request cannot be measured.
	)
	dir := b.TempDir()
	noError(b, os.CopyFS(dir, content.SampleFolder))
	noError(b, os.Mkdir(filepath.Join(dir, "media"), 0o700)) // With no pictures, none are converted meanwhile.
	camp := newInstall(b, "SITE_DIR="+dir, "MEDIA_DIR=")
	booking := camp.storeFiveYears(5000, 20)
	o := serveAndSignIn(b, camp)
	b.Logf("starting, with the indexing of every enquiry, took %.1f CPU-s", o.server.ownSeconds())

	for _, screen := range deskScreens(o, booking) {
		b.Run(screen.name, func(b *testing.B) {
			o.Get(screen.path) // The first request fills the caches.
			for b.Loop() {
				before := o.server.ownSeconds()
				for range requests {
					requireEqual(b, "status", o.Get(screen.path).Status, http.StatusOK)
				}
				milliseconds := (o.server.ownSeconds() - before) * 1000 / requests
				b.ReportMetric(milliseconds, "CPU-ms")
				if milliseconds > limitMilliseconds {
					b.Errorf("the screen takes %.1f CPU-ms, want at most %d", milliseconds, limitMilliseconds)
				}
			}
		})
	}
}

type deskScreen struct{ name, path string }

func deskScreens(o *owner, booking enquiry.Enquiry) []deskScreen {
	const list = "/edit/enquiries"
	pageAfter := func(path string, pages int) string {
		for range pages {
			path = o.Get(path).Texts("main > .button--quiet @href")[0]
		}
		return path
	}
	return []deskScreen{
		{"first-screen", "/edit"},
		{"list", list},
		{"list-waiting", list + "?status=waiting"},
		{"list-answered", list + "?status=answered"},
		{"list-advance", list + "?status=advance"},
		{"list-booked", list + "?status=booked"},
		{"list-lost", list + "?status=lost"},
		{"list-junk", list + "?status=junk"},
		{"list-page-100", pageAfter(list, 99)},
		{"list-booked-page-100", pageAfter(list+"?status=booked", 99)},
		{"search-name", list + "?q=soren"},
		{"search-phone", list + "?q=" + url.QueryEscape(booking.Phone)},
		{"search-date", list + "?q=14+Feb"},
		{"search-nothing", list + "?q=nobody"},
		{"search-word-of-all", list + "?q=camel"},
		{"search-booked-name", list + "?status=booked&q=soren"},
		{"search-booked-word-of-all", list + "?status=booked&q=camel"},
		{"new", list + "/new"},
		{"enquiry", list + "/" + booking.Reference},
		{"stay-form", list + "/" + booking.Reference + "/stay"},
		{"erase-question", list + "/" + booking.Reference + "/erase"},
		{"calendar", "/edit/calendar?month=" + booking.Checkin[:len("2006-01")]},
		{"arrivals", "/edit/arrivals?day=" + booking.Checkin},
		{"results", "/edit/results"},
		{"guests-page", "/stay/" + booking.Token},
	}
}

// storeFiveYears stores enquiries that came evenly until today, each of them several times for different guests. They
// are left for the server to index, as after an upgrade. storeFiveYears returns a coming booking.
func (i install) storeFiveYears(different, copies int) (booking enquiry.Enquiry) {
	const fiveYears = 5 * 365 * 24 * time.Hour
	ctx := i.t.Context()
	db, err := store.Open(ctx, i.dataDir)
	noError(i.t, err)
	defer db.Close()
	site, _ := content.Parse(content.Sample)
	random := rand.New(rand.NewPCG(1, 2))
	now := time.Now()
	noError(i.t, db.Transaction(ctx, func(tx store.Querier) error {
		for n := range different {
			received := now.Add(-fiveYears / time.Duration(different) * time.Duration(different-n))
			e := randomEnquiry(site, random, received)
			if e.Status == enquiry.Booked && site.Today(now).Before(e.Stay().Checkin) {
				booking = e
			}
			noError(i.t, enquiry.Insert(ctx, tx, e))
		}
		return nil
	}))
	_, err = db.ExecContext(ctx, copyEnquiries, copies)
	noError(i.t, err)
	booking, err = enquiry.Get(ctx, db, booking.Reference+"1")
	noError(i.t, err)
	return booking
}

// copyEnquiries replaces each enquiry with ?1 copies, which is many times faster than storing that many from Go.
const copyEnquiries = `
	CREATE TEMP TABLE originals AS SELECT * FROM enquiries;
	DELETE FROM enquiries;

	WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?1)
	INSERT INTO enquiries (reference, token, mailbox, email, phone, source,
		received_at, name, message, checkin, checkout, adults, guests, tent, tent_id, language, estimate,
		status, record, arrival, departure, total, held_until)
	SELECT reference || n, lower(hex(randomblob(16))), n || mailbox, n || email,
		printf('+91 9%04d %05d', id, (id * 7919 + n * 4729) % 100000), iif(id % 10, source, 'site' || id || n),
		received_at, name, message, checkin, checkout, adults, guests, tent, tent_id, language, estimate,
		status, record, arrival, departure, total, held_until
	FROM originals CROSS JOIN copies;

	INSERT INTO unindexed_enquiries SELECT id FROM enquiries;

	INSERT INTO messages (id, key, channel, recipient, guest, reference,
		kind, after_key, created_at, state, subject, text, html)
	SELECT reference || column1, reference || '-' || column1, 'mail', column2, email, reference,
		column1, '', 0, 'sent', '', '', ''
	FROM enquiries, (VALUES ('notice', 'owner'), ('acknowledgement', 'guest'))`

// randomEnquiry returns an enquiry for a stay within four months.
func randomEnquiry(site *content.Site, random *rand.Rand, received time.Time) enquiry.Enquiry {
	pick := func(texts ...string) string { return texts[random.IntN(len(texts))] }
	checkin := site.Today(received).Add(1 + random.IntN(120))
	e := enquiry.New(enquiry.FromForm(url.Values{
		"name":     {pick("Asha", "Vikram", "Søren", "Renée", "राज") + " " + pick("Rathore", "ख़ान", "Smith", "Iyer")},
		"email":    {fmt.Sprintf("guest%d@example.org", random.Int())},
		"message":  {strings.Repeat("We would like a camel ride at sunset, and dinner on the dunes. ", 3)},
		"checkin":  {checkin.ISO()},
		"checkout": {checkin.Add(1 + random.IntN(3)).ISO()},
		"adults":   {pick("2", "2", "4")},
		"tent":     {site.Tents[random.IntN(len(site.Tents))].Name},
		"source":   {pick("", "instagram", "google", "phone", "whatsapp")},
	}), received)
	e.Language = "en"
	e.IdentifyTent(site)
	e.Estimate = enquiry.Quotes(e.PriceTents(site, site.Today(received)))
	return withRandomHistory(e, random)
}

// withRandomHistory books 15 of 100 enquiries, each with a plan, an advance and a payment. Another 5 get as far as the
// request for an advance, and 10 stay waiting.
func withRandomHistory(e enquiry.Enquiry, random *rand.Rand) enquiry.Enquiry {
	record := func(change enquiry.Change) {
		change.By = editorEmail
		change.At = e.Received
		e.History = append(e.History, change)
	}
	mark := func(status enquiry.Status) {
		record(enquiry.Change{Kind: enquiry.ChangeStatus, Status: status, FormerStatus: e.Status})
		e.Status = status
	}
	askForAdvance := func() {
		mark(enquiry.Answered)
		e.Plan = new(e.CurrentPlan())
		e.Advance = &enquiry.Advance{Amount: 3000, LastDay: calendar.DayOf(e.Received).Add(7).ISO()}
		record(enquiry.Change{Kind: enquiry.ChangePlan, Plan: e.Plan})
		record(enquiry.Change{Kind: enquiry.ChangeAdvance, Advance: e.Advance})
	}
	percentile := random.IntN(100)
	switch {
	case percentile < 15:
		askForAdvance()
		e.EnteredBy = editorEmail // Its screen then also looks for the same guest's other enquiries.
		e.Payments = []enquiry.Payment{{Amount: 3000, Day: e.Advance.LastDay}}
		record(enquiry.Change{Kind: enquiry.ChangeAddPayment, Payment: &e.Payments[0]})
		mark(enquiry.Booked)
	case percentile < 20:
		askForAdvance()
	case percentile < 50:
		mark(enquiry.Answered)
	case percentile < 85:
		mark(enquiry.Lost)
	case percentile < 90:
		mark(enquiry.Junk)
	}
	return e
}
