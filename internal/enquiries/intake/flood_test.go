package intake

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
)

// referenceInInbox matches the reference in a notice from plainWriter, and in the heading of an entry in a digest.
var referenceInInbox = regexp.MustCompile(`(?m)^[A-Z2-9]{4}-[A-Z2-9]{4} |· [A-Z2-9]{4}-[A-Z2-9]{4}$`)

// wantEachOnceInTheInbox checks that each enquiry has reached the camp once, in a notice or in a digest.
func (c *camp) wantEachOnceInTheInbox() {
	c.t.Helper()
	arrivals := map[string]int{}
	for _, accepted := range c.brevo.Accepted() {
		for _, match := range referenceInInbox.FindAllString(accepted.TextContent, -1) {
			arrivals[strings.Trim(match, "· ")]++
		}
	}
	for _, e := range c.listEnquiries() {
		if got := arrivals[e.Reference]; got != 1 {
			c.t.Fatalf("arrivals of the enquiry from %s = %d, want 1", e.Name, got)
		}
		if e.Notice.State != outbox.Sent {
			c.t.Fatalf("notice of the enquiry from %s = %s, want sent", e.Name, e.Notice.State)
		}
	}
}

// wantLastMailsAreTheGuests checks that the last two mails are the usual guest's notice and acknowledgement.
func (c *camp) wantLastMailsAreTheGuests() {
	c.t.Helper()
	subjects := c.subjects()
	got := subjects[len(subjects)-2:]
	if want := []string{noticeSubject, acknowledgementSubject}; !slices.Equal(got, want) {
		c.t.Errorf("last subjects = %q, want %q", got, want)
	}
}

func TestAFloodFromOneAddressLeavesAGuestTheirOwnMails(t *testing.T) {
	c := newCamp(t).withDefaultLimits()
	for n := 1; n <= c.config.PerHour+1; n++ {
		submission := newSubmission(enquiry.Fields{Name: "Junk", Email: fmt.Sprint(n, "@example.org")})
		submission.Client = "flooder"
		isRefused := must(c.Submit(t.Context(), submission)).Outcome == RateLimited
		if want := n > c.config.PerHour; isRefused != want {
			t.Fatalf("enquiry %d is refused = %v, want %v", n, isRefused, want)
		}
	}
	c.advanceAndDeliver(0)
	mails := c.brevo.Accepted()
	const digestAndAlert = 2
	wantEqual(t, "mails", len(mails), limits.NoticesPerClient+limits.AcknowledgementsPerClient+digestAndAlert)
	wantContains(t, "mails", fmt.Sprint(mails), "has turned enquiries away")

	c.submit(guestAddress, Delivered)
	c.wantLastMailsAreTheGuests()
	c.wantEachOnceInTheInbox()

	c.advanceAndDeliver(day)
	nextDay := c.storeFromClient("flooder", "tomorrow")
	wantEqual(t, "the flooder's notice on the next day", nextDay.Notice.State, outbox.Pending)
}

func TestAFloodFromTenAddressesLeavesAGuestTheirOwnMails(t *testing.T) {
	c := newCamp(t).withDefaultLimits()
	c.brevo.SetQuota(300)
	for n := range 1000 {
		c.storeFromClient(fmt.Sprint("flooder", n%10), fmt.Sprint("junk", n))
		if n%50 == 49 {
			c.advanceAndDeliver(16 * time.Minute)
		}
	}
	c.submit(guestAddress, Delivered)
	c.wantLastMailsAreTheGuests()
	c.advanceAndDeliver(limits.SlowDigestGap)
	c.wantEachOnceInTheInbox()
}

func TestErasingAFloodDoesNotResetTheDailyLimits(t *testing.T) {
	c := newCamp(t).withDefaultLimits()
	for round := range 3 {
		for n := range 120 {
			c.storeFromClient(fmt.Sprint(round, "-", n), fmt.Sprint("junk", round, "-", n))
		}
		c.advanceAndDeliver(limits.QuickDigestGap)
		c.purge(c.now().Add(day))
	}
	singleMails := len(c.brevo.Accepted()) - len(c.digestTexts())
	wantEqual(t, "mails other than digests", singleMails, limits.Notices+limits.Acknowledgements)

	c.advanceAndDeliver(day)
	nextDay := c.storeFromClient("", "tomorrow")
	wantEqual(t, "notice on the next day", nextDay.Notice.State, outbox.Pending)
}

func TestSixtyGuestsBehindOneAddressAllGetTheirMailsWithinFiveMinutes(t *testing.T) {
	const guests = 60
	const laterMinutes = 4 // Each enquiry is checked at the end of the fourth minute after its own.
	c := newCamp(t).withDefaultLimits()
	var references []string
	for minute := range guests + laterMinutes {
		if minute < guests {
			e := c.storeFromClient("phone network", fmt.Sprint("guest", minute))
			references = append(references, e.Reference)
		}
		c.advanceAndDeliver(time.Minute)
		if minute >= laterMinutes {
			e := c.getEnquiry(references[minute-laterMinutes])
			wantEqual(t, "notice of "+e.Name, e.Notice.State, outbox.Sent)
			wantEqual(t, "acknowledgement of "+e.Name, e.Acknowledgement.State, outbox.Sent)
		}
	}
	c.wantEachOnceInTheInbox()
}

func TestAFloodFromAThousandAddressesPutsAGuestFirstInTheNextDigest(t *testing.T) {
	c := newCamp(t, outbox.Telegram).withDefaultLimits()
	c.brevo.SetQuota(300)
	for n := range 2000 {
		c.storeFromClient(fmt.Sprint("flooder", n/2), fmt.Sprint("junk", n))
		if n == 101 {
			c.advanceAndDeliver(0) // This sends the first digest.
		}
	}
	reference := c.submit(guestAddress, Delivered)
	c.advanceAndDeliver(limits.QuickDigestGap - time.Second)
	wantCount(t, "digests before the interval is over", c.digestTexts(), 1)
	wantEqual(t, "notice before the interval is over", c.getEnquiry(reference).Notice.State, outbox.Held)
	wantEqual(t, "cause of the held notice", c.getEnquiry(reference).Notice.Cause, causeDailyNotices)

	c.advanceAndDeliver(time.Second)
	_, afterGuest, _ := strings.Cut(c.digestTexts()[1], "\n\nGuest · "+reference)
	wantContains(t, "digest after the guest's entry", afterGuest, "Message of junk103\n")
	c.wantEachOnceInTheInbox()
	const digests = 2
	wantEqual(t, "mails", len(c.brevo.Accepted()), limits.Notices+limits.Acknowledgements+digests)
	wantEqual(t, "Telegram messages", len(c.telegram.Accepted()), 102)
}

func TestTheClientLimitsAndTheDigestsCanBeTurnedOff(t *testing.T) {
	for _, test := range []struct{ perHour, perDay, wantNotices int }{
		{perHour: 20, perDay: 100, wantNotices: 10},
		{perHour: 0, perDay: 8, wantNotices: 8},
		{perHour: 20, perDay: 0, wantNotices: 12},
	} {
		t.Run(fmt.Sprintf("%d an hour and %d a day", test.perHour, test.perDay), func(t *testing.T) {
			c := openCamp(t, t.TempDir())
			c.config.PerHour = test.perHour
			c.config.PerDay = test.perDay
			notices := 0
			for n := range 12 {
				if e := c.storeFromClient("one", fmt.Sprint("guest", n)); e.Notice.State == outbox.Pending {
					notices++
				}
			}
			wantEqual(t, "notices that are not held", notices, test.wantNotices)
		})
	}
}

func TestAnErasedEnquiryLeavesTheUnsentDigestAndNoneIsPurgedUnseen(t *testing.T) {
	c := openCamp(t, t.TempDir())
	c.config.PerDay = 1
	for _, name := range []string{"single", "erased", "kept"} {
		c.storeFromClient("", name)
	}
	c.jobs.runOnce(t.Context())
	c.erase("erased@example.org")
	wantCount(t, "purged enquiries", c.purge(c.now().Add(day)), 0)

	c.start()
	c.advanceAndDeliver(0)
	digests := c.digestTexts()
	wantCount(t, "digests", digests, 1)
	wantLacks(t, "digest", digests[0], "erased")
	c.wantEachOnceInTheInbox()
}

func TestASecondEnquiryNamesTheFirstInADigestToo(t *testing.T) {
	c := newCamp(t)
	c.config.PerDay = 1
	first := c.submit(guestAddress, Delivered)
	c.storeEnquiry(enquiry.Fields{Email: guestAddress, Message: "And a camel"})
	c.advanceAndDeliver(0)
	digests := c.digestTexts()
	wantCount(t, "digests", digests, 1)
	wantContains(t, "digest", digests[0], "first enquiry is "+first)
}

func TestADigestThatAFilterRefusesGoesWithoutTheMessages(t *testing.T) {
	c := newCamp(t)
	c.config.PerDay = 1
	c.brevo.FailWith(
		func(w http.ResponseWriter, r *http.Request, m mailtest.BrevoMail, accept func() http.HandlerFunc) {
			if strings.Contains(m.TextContent, "Message of spam") && m.To[0].Email == "inbox@example.com" {
				mailtest.Answer(400, "bad_request", "looks like spam")(w, r)
				return
			}
			accept()(w, r)
		},
	)
	for _, name := range []string{"single", "spam", "guest"} {
		c.storeFromClient("", name)
	}
	c.jobs.runOnce(t.Context())
	mailtest.Eventually(t, "the digest is refused", func() bool {
		return must(outbox.FindRefused(t.Context(), c.db, enquiry.KindDigest, c.now())) != ""
	})
	c.advanceAndDeliver(maxRefusalTime)
	c.wantEachOnceInTheInbox()
}

func TestTheMailThatAGuestWaitsForGoesFirst(t *testing.T) {
	c := openCamp(t, t.TempDir()).withDefaultLimits()
	for n := range 60 {
		c.storeFromClient(fmt.Sprint(n), fmt.Sprint("junk", n))
		if n == 57 {
			// After this minute, only the senders of the last two junk enquiries are still waiting, like the guest.
			c.advance(time.Minute)
		}
	}
	c.storeEnquiry(enquiry.Fields{Email: guestAddress})
	c.start()
	c.drain()
	subjects := c.subjects()
	wantEqual(t, "index of the guest's notice", slices.Index(subjects, noticeSubject), 0)
	wantEqual(t, "index of the guest's acknowledgement", slices.Index(subjects, acknowledgementSubject), 3)
	wantEqual(t, "index of the oldest notice", slices.Index(subjects, "notice junk0@example.org"), 6)
}
