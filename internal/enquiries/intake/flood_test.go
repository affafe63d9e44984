package intake

import (
	"fmt"
	"net/http"
	"os"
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

// withDefaultLimits has the limits of a server, and spares the disk the flushes that a flood would ask for.
func (c *camp) withDefaultLimits() *camp {
	c.config.PerHour, c.config.PerDay = 120, limits.Notices
	c.db.SetMaxOpenConns(1)
	must(c.db.Exec(`PRAGMA synchronous = OFF`))
	return c
}

// storeFromClient stores an enquiry from a client address, and does not wait.
func (c *camp) storeFromClient(client, name string) enquiry.Enquiry {
	s := newSubmission(enquiry.Fields{Name: name, Email: name + "@example.org", Message: "Message of " + name})
	s.Client = client
	defer c.outbox.Wake()
	return must(c.storeSubmission(c.t.Context(), s))
}

func (c *camp) digestTexts() (texts []string) {
	for _, m := range c.brevo.Accepted() {
		if strings.Contains(m.Subject, "more enquir") {
			texts = append(texts, m.TextContent)
		}
	}
	return texts
}

// advanceAndDeliver moves the clock, and lets the watch and the workers do all that is then due.
func (c *camp) advanceAndDeliver(d time.Duration) {
	c.t.Helper()
	c.advance(d)
	c.jobs.runOnce(c.t.Context())
	c.drain()
}

func (c *camp) wantEachOnceInTheInbox() {
	c.t.Helper()
	arrived, reference := map[string]int{}, regexp.MustCompile(
		`(?m)^[A-Z2-9]{4}-[A-Z2-9]{4} |· [A-Z2-9]{4}-[A-Z2-9]{4}$`,
	)
	for _, m := range c.brevo.Accepted() {
		for _, found := range reference.FindAllString(m.TextContent, -1) {
			arrived[strings.Trim(found, "· ")]++
		}
	}
	for _, e := range must(enquiry.List(c.t.Context(), c.db)) {
		if arrived[e.Reference] != 1 || e.Notice.State != outbox.Sent {
			c.t.Fatalf("%s arrived %d times, and is %s", e.Name, arrived[e.Reference], e.Notice.State)
		}
	}
}

func TestAFloodFromOneAddressLeavesAGuestTheirOwnMails(t *testing.T) {
	c := newCamp(t).withDefaultLimits()
	for n := range 121 {
		if result := must(
			c.Submit(
				t.Context(),
				Submission{
					Fields: enquiry.Fields{Name: "Junk", Email: fmt.Sprint(n, "@example.org")},
					Client: "loud",
					Site:   sample,
					Writer: plainWriter{},
				},
			),
		); (result.Outcome == TooMany) != (n == 120) {
			t.Fatalf("%d: %+v", n, result)
		}
	}
	c.advanceAndDeliver(0)
	if mails := c.brevo.Accepted(); len(mails) != limits.NoticesPerClient+limits.AcknowledgementsPerClient+2 ||
		!strings.Contains(fmt.Sprint(mails), "has turned enquiries away") {
		t.Errorf("%d mails", len(mails))
	}
	c.submit(guestAddress, Delivered)
	if last := c.brevo.Accepted()[len(c.brevo.Accepted())-2:]; last[0].Subject != noticeSubject || last[1].Subject != acknowledgementSubject {
		t.Errorf("the last mails are %q and %q", last[0].Subject, last[1].Subject)
	}
	c.wantEachOnceInTheInbox()
	c.advanceAndDeliver(day)
	if again := c.storeFromClient("loud", "tomorrow"); again.Notice.State != outbox.Pending {
		t.Errorf("the next day the address's notice is %s", again.Notice.State)
	}
}

func TestAFloodFromTenAddressesLeavesAGuestTheirOwnMails(t *testing.T) {
	c := newCamp(t).withDefaultLimits()
	c.brevo.Allow(300)
	for n := range 1000 {
		c.storeFromClient(fmt.Sprint("loud", n%10), fmt.Sprint("junk", n))
		if n%50 == 49 {
			c.advanceAndDeliver(16 * time.Minute)
		}
	}
	c.submit(guestAddress, Delivered)
	if last := c.brevo.Accepted()[len(c.brevo.Accepted())-2:]; last[0].Subject != noticeSubject || last[1].Subject != acknowledgementSubject {
		t.Errorf("the last mails are %q and %q", last[0].Subject, last[1].Subject)
	}
	c.advanceAndDeliver(limits.SlowDigestGap)
	c.wantEachOnceInTheInbox()
}

func TestErasingAFloodGivesNoMailBack(t *testing.T) {
	c := newCamp(t).withDefaultLimits()
	for round := range 3 {
		for n := range 120 {
			c.storeFromClient(fmt.Sprint(round, "-", n), fmt.Sprint("junk", round, "-", n))
		}
		c.advanceAndDeliver(limits.QuickDigestGap)
		c.purge(c.now().Add(day))
	}
	if singles := len(c.brevo.Accepted()) - len(c.digestTexts()); singles != limits.Notices+limits.Acknowledgements {
		t.Errorf("%d single mails", singles)
	}
	c.advanceAndDeliver(day)
	if next := c.storeFromClient("", "tomorrow"); next.Notice.State != outbox.Pending {
		t.Errorf("the next day a notice is %s", next.Notice.State)
	}
}

func TestSixtyGuestsBehindOneAddressAreAllThankedAndHeardOfWithinFiveMinutes(t *testing.T) {
	c := newCamp(t).withDefaultLimits()
	var references []string
	for minute := range 64 {
		if minute < 60 {
			references = append(references, c.storeFromClient("carrier", fmt.Sprint("guest", minute)).Reference)
		}
		if c.advanceAndDeliver(time.Minute); minute >= 4 {
			if e := c.getEnquiry(
				references[minute-4],
			); e.Notice.State != outbox.Sent ||
				e.Acknowledgement.State != outbox.Sent {
				t.Fatalf("after five minutes: %+v", e)
			}
		}
	}
	c.wantEachOnceInTheInbox()
}

func TestAFloodFromAThousandAddressesPutsAGuestFirstInTheNextDigest(t *testing.T) {
	c := newCamp(t, outbox.Telegram).withDefaultLimits()
	c.brevo.Allow(300)
	for n := range 2000 {
		c.storeFromClient(fmt.Sprint("loud", n/2), fmt.Sprint("junk", n))
		if n == 101 {
			c.advanceAndDeliver(0)
		}
	}
	reference := c.submit(guestAddress, Delivered)
	c.advanceAndDeliver(limits.QuickDigestGap - time.Second)
	if len(c.digestTexts()) != 1 || c.getEnquiry(reference).Notice.State != outbox.Held {
		t.Fatalf("%d digests before the gap is over", len(c.digestTexts()))
	}
	c.advanceAndDeliver(time.Second)
	if _, entries, _ := strings.Cut(
		c.digestTexts()[1],
		"\n\nGuest · "+reference,
	); !strings.Contains(
		entries,
		"Message of junk103\n",
	) {
		t.Errorf("the digest begins:\n%.900s", c.digestTexts()[1])
	}
	c.wantEachOnceInTheInbox()
	if mails, pushes := len(
		c.brevo.Accepted(),
	), len(
		c.telegram.Accepted(),
	); mails != limits.Notices+limits.Acknowledgements+2 ||
		pushes != 102 {
		t.Errorf("%d mails and %d pushes", mails, pushes)
	}
}

func TestTheShareAndTheDigestsCanBeTurnedOff(t *testing.T) {
	for _, set := range []struct{ perHour, perDay, singles int }{{20, 100, 10}, {0, 8, 8}, {20, 0, 12}} {
		c, singles := openCamp(t, t.TempDir()), 0
		c.config.PerHour, c.config.PerDay = set.perHour, set.perDay
		for n := range 12 {
			if c.storeFromClient("one", fmt.Sprint("guest", n)).Notice.State == outbox.Pending {
				singles++
			}
		}
		if singles != set.singles {
			t.Errorf("%+v: %d single notices", set, singles)
		}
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
	if purged := c.purge(c.now().Add(day)); len(purged) > 0 {
		t.Errorf("purged %v", purged)
	}
	c.start()
	c.advanceAndDeliver(0)
	if got := c.digestTexts(); len(got) != 1 || strings.Contains(got[0], "erased") {
		t.Errorf("digests %q", got)
	}
	c.wantEachOnceInTheInbox()
}

func TestASecondEnquiryNamesTheFirstInADigestToo(t *testing.T) {
	c := newCamp(t)
	c.config.PerDay = 1
	first := c.submit(guestAddress, Delivered)
	c.storeEnquiry(enquiry.Fields{Email: guestAddress, Message: "And a camel"})
	c.advanceAndDeliver(0)
	if got := c.digestTexts(); len(got) != 1 || !strings.Contains(got[0], "first enquiry is "+first) {
		t.Errorf("digests %q", got)
	}
}

func TestADigestThatAFilterRefusesGoesWithoutTheMessages(t *testing.T) {
	c := newCamp(t)
	c.config.PerDay = 1
	c.brevo.Break(func(w http.ResponseWriter, r *http.Request, m mailtest.BrevoMail, accept func() http.HandlerFunc) {
		if strings.Contains(m.TextContent, "Message of spam") && m.To[0].Email == "inbox@example.com" {
			mailtest.Answer(400, "bad_request", "looks like spam")(w, r)
			return
		}
		accept()(w, r)
	})
	for _, name := range []string{"single", "spam", "guest"} {
		c.storeFromClient("", name)
	}
	c.jobs.runOnce(t.Context())
	mailtest.Eventually(t, "the digest is refused", func() bool {
		return must(outbox.RefusedSince(t.Context(), c.db, enquiry.KindDigest, c.now())) != ""
	})
	defer func() { b, _ := os.ReadFile(c.dir + "/log"); t.Log(string(b)) }()
	c.advanceAndDeliver(maxRefusalTime)
	c.wantEachOnceInTheInbox()
}

func TestTheMailThatAGuestWaitsForGoesFirst(t *testing.T) {
	c := openCamp(t, t.TempDir()).withDefaultLimits()
	for n := range 60 {
		if c.storeFromClient(fmt.Sprint(n), fmt.Sprint("junk", n)); n == 57 {
			c.advance(time.Minute) // The senders of the last two are still waiting too.
		}
	}
	c.storeEnquiry(enquiry.Fields{Email: guestAddress})
	c.start()
	c.drain()
	place := func(subject string) int {
		return slices.IndexFunc(c.brevo.Accepted(), func(m mailtest.BrevoMail) bool { return m.Subject == subject })
	}
	if place(noticeSubject) != 0 || place(acknowledgementSubject) != 3 || place("notice junk0@example.org") != 6 {
		t.Errorf("the guest's mails went as numbers %d and %d", place(noticeSubject)+1, place(acknowledgementSubject)+1)
	}
}
