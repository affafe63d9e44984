package intake

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
)

var (
	booking = enquiry.Change{Kind: enquiry.ChangeStatus, Status: enquiry.Booked}
	asking  = enquiry.Change{
		Kind:    enquiry.ChangeAdvance,
		Advance: &enquiry.Advance{Amount: 3000, LastDay: "2027-01-20"},
	}
	paying = enquiry.Change{Kind: enquiry.ChangeAddPayment, Payment: &enquiry.Payment{Amount: 1000, Day: "2027-01-01"}}
)

// insertStay stores an enquiry without mails, which arrived on 1 December 2026, and makes the changes on 1 January.
func (c *camp) insertStay(fields enquiry.Fields, changes ...enquiry.Change) enquiry.Enquiry {
	c.t.Helper()
	e := enquiry.New(fields, time.Date(2026, 12, 1, 6, 0, 0, 0, time.UTC))
	e.IdentifyTent(sample)
	e.Estimate = enquiry.Quotes(e.PriceTents(sample, sample.Today(e.Received)))
	if err := enquiry.Insert(c.t.Context(), c.db, e); err != nil {
		c.t.Fatal(err)
	}
	for _, change := range changes {
		change.At = time.Date(2027, 1, 1, 6, 0, 0, 0, time.UTC)
		e = must(enquiry.Update(c.t.Context(), c.db, e.Reference, len(e.History), change)).Enquiry
	}
	return e
}

func februaryStay(name string) enquiry.Fields {
	return enquiry.Fields{
		Name:     name,
		Phone:    "+44 7400 123456",
		Tent:     "Deluxe Swiss Tent",
		Checkin:  "2027-02-01",
		Checkout: "2027-02-03",
		Guests:   "2",
	}
}

func TestRetentionCountsFromTheLastDayOnWhichTheOwnerNeedsAnEnquiry(t *testing.T) {
	t.Parallel()
	c := openCamp(t, t.TempDir())
	stay := februaryStay("Guest")
	over := enquiry.Fields{Checkin: "2026-12-10", Checkout: "2026-12-12"}
	marking := func(status enquiry.Status) enquiry.Change {
		return enquiry.Change{Kind: enquiry.ChangeStatus, Status: status}
	}
	replanning := enquiry.Change{Kind: enquiry.ChangePlan, Plan: new(enquiry.Enquiry{Fields: stay}.CurrentPlan())}
	for _, row := range []struct {
		name    string
		stored  enquiry.Enquiry
		lastDay string
	}{
		{"untouched", c.insertStay(stay), "2026-12-01"},
		{"only answered", c.insertStay(stay, marking(enquiry.Answered)), "2026-12-01"},
		{"booked", c.insertStay(stay, booking), "2027-02-03"},
		{"booked after its end", c.insertStay(over, booking, paying), "2026-12-12"},
		{"booked without dates", c.insertStay(enquiry.Fields{}, booking), "2028-01-01"},
		{"booked, then lost", c.insertStay(stay, booking, marking(enquiry.Lost)), "2026-12-01"},
		{"held", c.insertStay(stay, asking), "2027-01-20"},
		{"overdue and partly paid", c.insertStay(stay, asking, paying), "2027-02-03"},
		{"changed", c.insertStay(stay, replanning), "2027-01-01"},
		{"changed, then junk", c.insertStay(stay, replanning, marking(enquiry.Junk)), "2026-12-01"},
	} {
		start := must(time.ParseInLocation(time.DateOnly, row.lastDay, sample.Camp.TimeZone.Location))
		isExpired := func(before time.Time) bool {
			return slices.Contains(must(enquiry.ListExpired(t.Context(), c.db, before)), row.stored.Reference)
		}
		wantEqual(t, row.name+": expired on its last day", isExpired(start.Add(time.Hour)), false)
		wantEqual(t, row.name+": expired on the next day", isExpired(start.Add(day)), true)
	}
}

// passMonday moves the clock, which starts on a Friday, beyond the next Monday.
func (c *camp) passMonday() {
	const step = 6 * time.Hour
	for range 4 * day / step {
		c.advanceAndDeliver(step)
	}
}

func TestMondaysNoteListsEveryComingBookingAfterAWeekWithoutEnquiries(t *testing.T) {
	c := newCamp(t, outbox.Telegram)
	held := c.insertStay(februaryStay("Held guest"), asking, paying)
	undated := c.insertStay(enquiry.Fields{Name: "Undated guest", Email: "undated@example.org"}, booking)
	c.insertStay(februaryStay("Only asked"))
	c.insertStay(enquiry.Fields{Name: "Has left", Checkin: "2026-12-10", Checkout: "2026-12-12"}, booking)
	var references []string
	for i := range 60 {
		references = append(references, c.insertStay(februaryStay(fmt.Sprint("Guest ", i)), booking).Reference)
	}
	c.passMonday()

	notes := c.textsWithSubject("62 coming stays")
	wantCount(t, "notes", notes, 1)
	wantContains(t, "the note", notes[0], held.Reference+" · Held guest · +44 7400 123456\n"+
		"1 February 2027 to 3 February 2027 · 2 adults · Deluxe Swiss Tent · "+
		"Total: ₹11,998 · Paid: ₹1,000 · Still to pay: ₹10,998 · Held, not booked yet")
	wantContains(t, "the note", notes[0], undated.Reference+" · Undated guest · undated@example.org\nNo dates")
	wantEqual(t, "balances in the note", strings.Count(notes[0], "Still to pay"), 1)
	wantLacks(t, "the note", notes[0], "Only asked")
	wantLacks(t, "the note", notes[0], "Has left")
	wantLacks(t, "the note", notes[0], held.Token)

	onTelegram := fmt.Sprint(c.telegram.Accepted())
	for _, reference := range references {
		wantContains(t, "the messages on Telegram", onTelegram, reference)
	}
}

func TestTheWeeksWorthUsesTheOwnersTotals(t *testing.T) {
	t.Parallel()
	c := openCamp(t, t.TempDir())
	agreed := enquiry.Enquiry{Fields: februaryStay("")}.CurrentPlan()
	agreed.AgreedTotal = new(9000)
	c.insertStay(februaryStay("Bargained"), enquiry.Change{Kind: enquiry.ChangePlan, Plan: &agreed})
	oneNight := enquiry.Plan{Checkin: "2027-02-01", Checkout: "2027-02-02", Parts: []enquiry.Part{{Guests: "2"}}}
	c.insertStay(
		februaryStay("Shortened"),
		enquiry.Change{Kind: enquiry.ChangePlan, Plan: new(oneNight.Priced(sample))},
	)
	c.insertStay(februaryStay("Unchanged"))
	week := must(enquiry.SummariseWeek(t.Context(), c.db, time.Time{}, c.now()))
	wantEqual(t, "the worth", week.Worth, 9000+5999+11998)
}

func TestErasureRemovesTheFilesOfAlertsThatNameTheGuest(t *testing.T) {
	t.Parallel()
	c := openCamp(t, t.TempDir())
	erased := c.insertStay(februaryStay("Erased"), booking)
	kept := c.insertStay(februaryStay("Kept"), booking)
	for _, e := range []enquiry.Enquiry{erased, kept} {
		alert := mail.Message{
			Label:   "alert-" + e.Name,
			From:    mail.Address{Address: "camp@example.com"},
			To:      []string{"inbox@example.com"},
			Content: mail.PlainContent("आने वाली बुकिंग", "आने वाली बुकिंग\n\n"+e.Reference+" · "+e.Name),
		}
		if err := c.mailFolder().Send(t.Context(), alert); err != nil {
			t.Fatal(err)
		}
	}
	must(c.eraser().Erase(t.Context(), sample, []string{erased.Reference}))
	files := must(os.ReadDir(string(c.mailFolder())))
	wantCount(t, "files left", files, 1)
	wantContains(t, "the file that is left", files[0].Name(), "Kept")
}
