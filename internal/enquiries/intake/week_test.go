package intake

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
)

func TestMondaysNoteSumsUpOnlyAWeekWithEnquiries(t *testing.T) {
	c := newCamp(t) // on a Friday
	c.jobs.Alerts.NeedsArchive = func(time.Time) bool { return true }
	stay := enquiry.Fields{
		Name:     "Asked",
		Email:    "a@example.org",
		Tent:     "Deluxe Swiss Tent",
		Checkin:  "2027-02-01",
		Checkout: "2027-02-03",
		Guests:   "2",
		Source:   "instagram",
	}
	booked := c.storeEnquiry(stay)
	stay.Name, stay.Email, stay.Source = "Still waiting", "b@example.org", ""
	c.storeEnquiry(stay)
	stay.Email = "junk@example.org"
	if err := errors.Join(
		enquiry.SetStatus(t.Context(), c.db, booked.Reference, enquiry.Booked),
		enquiry.SetStatus(t.Context(), c.db, c.storeEnquiry(stay).Reference, enquiry.Junk),
	); err != nil {
		t.Fatal(err)
	}
	var notes []string
	for range 11 * 4 {
		c.drain()
		c.advance(6 * time.Hour)
		c.jobs.runOnce(t.Context())
	}
	c.drain()
	for _, m := range c.brevo.Accepted() {
		if strings.Contains(m.Subject, "week") {
			notes = append(notes, m.TextContent)
		}
	}
	lacks := func(part string) bool { return !strings.Contains(notes[0], part) }
	if len(notes) != 1 ||
		slices.ContainsFunc(
			[]string{"2 enquiries", "₹23,996", "instagram: 1", "Booked: 1", "Still waiting", "archive"},
			lacks,
		) {
		t.Errorf("the notes are %q", notes)
	}
}

func TestErasingAGuestLeavesTheOthersInADigestThatWasStoredAsAFile(t *testing.T) {
	c := openCamp(t, t.TempDir())
	folder := mail.Folder(filepath.Join(c.dir, "mail"))
	mailer := outbox.MailSender{Sender: folder, Addresses: func() (mail.Address, []string) {
		return mail.Address{Address: "camp@example.com"}, []string{"inbox@example.com"}
	}}
	c.config.PerDay = 1
	for _, name := range []string{"single", "erased", "kept"} {
		c.storeFromClient("", name)
	}
	c.jobs.runOnce(t.Context())
	defer outbox.New(outbox.Config{DB: c.db, Senders: map[outbox.Channel]outbox.Sender{outbox.Mail: mailer}, Log: c.log, Now: c.now}).
		Start()(
		t.Context(),
	)
	c.drain()
	stored := func() (text string) {
		for _, file := range must(filepath.Glob(filepath.Join(string(folder), "*.eml"))) {
			text += must(mailtest.Read(must(os.ReadFile(file)))).Text
		}
		return text
	}
	before := stored()
	references := must(
		store.QueryStrings(t.Context(), c.db, `SELECT reference FROM enquiries WHERE email = 'erased@example.org'`),
	)
	must(Eraser{Digests: c.jobs.Digests, Folder: folder}.Erase(t.Context(), sample, references))
	if after := stored(); !strings.Contains(before, "erased@") || strings.Contains(after, "erased") ||
		!strings.Contains(after, "kept@") {
		t.Errorf("before:\n%s\nafter:\n%s", before, after)
	}
}
