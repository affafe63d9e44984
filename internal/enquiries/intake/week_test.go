package intake

import (
	"testing"
	"time"

	"camp/internal/enquiries/enquiry"
)

func TestTheWeeklySummaryIsSentOnlyForAWeekWithEnquiries(t *testing.T) {
	c := newCamp(t)
	c.jobs.Alerts.NeedsArchive = func(time.Time) bool { return true }
	storeStay := func(name, address, source string) enquiry.Enquiry {
		return c.storeEnquiry(enquiry.Fields{
			Name:     name,
			Email:    address,
			Tent:     "Deluxe Swiss Tent",
			Checkin:  "2027-02-01",
			Checkout: "2027-02-03",
			Guests:   "2",
			Source:   source,
		})
	}
	booked := storeStay("Asked", "a@example.org", "instagram")
	storeStay("Still waiting", "b@example.org", "")
	junk := storeStay("Still waiting", "junk@example.org", "")
	booking := enquiry.Change{Kind: enquiry.ChangeStatus, Status: enquiry.Booked}
	if _, err := enquiry.Update(t.Context(), c.db, booked.Reference, 0, booking); err != nil {
		t.Fatal(err)
	}
	junking := enquiry.Change{Kind: enquiry.ChangeStatus, Status: enquiry.Junk}
	if _, err := enquiry.Update(t.Context(), c.db, junk.Reference, 0, junking); err != nil {
		t.Fatal(err)
	}

	// The clock starts on a Friday, so eleven days include two Mondays. Only the first follows a week with enquiries.
	const step = 6 * time.Hour
	c.drain()
	for range 11 * day / step {
		c.advanceAndDeliver(step)
	}

	summaries := c.weeklySummaryTexts()
	wantCount(t, "weekly summaries", summaries, 1)
	for _, part := range []string{"2 enquiries", "₹23,996", "instagram: 1", "Booked: 1", "Still waiting", "archive"} {
		wantContains(t, "weekly summary", summaries[0], part)
	}
}
