package intake

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"testing"
	"time"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
)

// firstRetry is long enough for the first retry of a failed mail to be due.
const firstRetry = 4 * time.Second

func TestMailGoesOutOnceTheOperatorFixesARefusal(t *testing.T) {
	errorCodes := map[int]string{401: "unauthorized", 402: "not_enough_credits", 403: "permission_denied", 500: ""}
	for status, code := range errorCodes {
		t.Run(fmt.Sprint(status), func(t *testing.T) {
			c := newCamp(t)
			c.brevo.FailWith(mailtest.Refuse(status, code, "not for "+guestAddress))
			reference := c.submit(guestAddress, Waiting)
			c.brevo.FailWith(nil)
			c.advance(firstRetry)
			c.wantSubjects(noticeSubject, acknowledgementSubject)

			// The log names the enquiry, but holds no personal data.
			wantContains(t, "log", c.logText(), reference)
			wantLacks(t, "log", c.logText(), "example.org")
			wantLacks(t, "log", c.logText(), "Guest")
		})
	}
}

func TestARepeatedPostRetriesAtOnceAndSendsNoMailTwice(t *testing.T) {
	c := newCamp(t)
	c.brevo.FailWith(
		func(w http.ResponseWriter, r *http.Request, m mailtest.BrevoMail, accept func() http.HandlerFunc) {
			if m.Subject == acknowledgementSubject {
				panic(http.ErrAbortHandler)
			}
			accept()(w, r)
		},
	)
	c.submit(guestAddress, Delivered)
	c.brevo.FailWith(nil)
	c.submit(guestAddress, Delivered)
	c.submit(guestAddress, Delivered)
	c.wantSubjects(noticeSubject, acknowledgementSubject)
	wantEqual(t, "calls to Brevo", c.brevo.Calls(), 3)
}

func TestTheResetHeaderHoldsEveryMailBack(t *testing.T) {
	c := newCamp(t)
	c.brevo.FailWith(mailtest.Refuse(500, "", ""))
	earlier := c.submit("earlier@example.org", Waiting)
	c.answerTooManyRequests("x-sib-ratelimit-reset", "120")
	later := c.submit(guestAddress, Waiting)
	reset := c.now().Add(2 * time.Minute)
	for _, reference := range []string{earlier, later} {
		mailtest.Eventually(t, "the notice of "+reference+" waits for the reset", func() bool {
			return c.getEnquiry(reference).Notice.Next.Equal(reset)
		})
	}
}

func TestARefusedMailHoldsUpNoOther(t *testing.T) {
	c := newCamp(t)
	c.brevo.FailWith(
		func(w http.ResponseWriter, r *http.Request, m mailtest.BrevoMail, accept func() http.HandlerFunc) {
			if m.Subject == noticeSubject {
				mailtest.Answer(400, "invalid_parameter", "no")(w, r)
				return
			}
			accept()(w, r)
		},
	)
	reference := c.submit(guestAddress, Waiting)
	c.wantSubjects(acknowledgementSubject)
	c.submit("someone@gmail", BadAddress)
	c.submit("next@example.org", Delivered)
	c.brevo.FailWith(nil)
	c.advance(firstRetry)
	mailtest.Eventually(t, "the refused notice is sent", func() bool {
		return c.getEnquiry(reference).Notice.State == outbox.Sent
	})
}

func TestAStartSendsWhatIsLeftToTheCorrectedInbox(t *testing.T) {
	c := newCamp(t)
	c.inbox.Store("typo@example")
	c.submit(guestAddress, Waiting)
	c.wantSubjects(acknowledgementSubject)
	c.stop(context.Background())
	c.inbox.Store("inbox@example.com")
	c.start()
	c.wantSubjects(acknowledgementSubject, noticeSubject)
}

func TestALongOutageIsReportedAndDropsTheAcknowledgement(t *testing.T) {
	c := newCamp(t)
	c.brevo.FailWith(mailtest.Refuse(401, "unauthorized", "Key not found"))
	reference := c.submit(guestAddress, Waiting)
	c.advance(14 * time.Minute)
	if err := c.outbox.Health(t.Context()); err != nil {
		t.Errorf("health after 14 minutes = %v, want nil", err)
	}
	c.advance(time.Minute)
	wantErrorWith(t, "health after 15 minutes", c.outbox.Health(t.Context()), "Key not found")
	c.jobs.runOnce(t.Context())
	c.advance(time.Minute)
	c.jobs.runOnce(t.Context())
	wantContains(t, "log", c.logText(), "not reaching the camp")

	c.stop(context.Background())
	c.brevo.FailWith(nil)
	c.advance(3 * 24 * time.Hour)
	c.start()
	mailtest.Eventually(t, "the acknowledgement is dropped", func() bool {
		return c.getEnquiry(reference).Acknowledgement.State == outbox.Dropped
	})
	c.wantSubjects(noticeSubject)
	if err := c.outbox.Health(t.Context()); err != nil {
		t.Errorf("health after the outage = %v, want nil", err)
	}
}

func TestShutdownAbandonsAHangingTryAtItsDeadlineAndKeepsTheMail(t *testing.T) {
	c := newCamp(t)
	c.brevo.FailWith(mailtest.Hold(nil))
	c.storeEnquiry(enquiry.Fields{Email: guestAddress})
	mailtest.Eventually(t, "the notice is in flight", func() bool { return c.brevo.Calls() == 1 })
	expired, cancel := context.WithCancel(t.Context())
	cancel()
	c.stop(expired)
	c.brevo.FailWith(nil)
	c.start()
	c.wantSubjects(noticeSubject, acknowledgementSubject)
}

func TestRetentionPurgesOnlyWhatTheCampHasSeen(t *testing.T) {
	c := newCamp(t)
	folder := c.mailFolder()
	old := c.submit(guestAddress, Delivered)
	copyOfOld := mail.Message{Label: old + "-notice", From: mail.Address{Address: "camp@example.com"}}
	if err := folder.Send(t.Context(), copyOfOld); err != nil {
		t.Fatal(err)
	}
	c.brevo.FailWith(mailtest.Refuse(500, "", ""))
	unseen := c.submit("unseen@example.org", Waiting)
	c.advance(31 * day)
	c.purge(c.now().Add(-30 * day))

	left := c.listEnquiries()
	wantCount(t, "enquiries left", left, 1)
	wantEqual(t, "enquiry left", left[0].Reference, unseen)
	wantCount(t, "mail files left", must(os.ReadDir(string(folder))), 0)
}

func TestRepeatedPostsForceOneTryAMinuteAndNoneToARefusedAddress(t *testing.T) {
	c := newCamp(t)
	for range 3 {
		reference := c.submit("someone@gmail", BadAddress)
		wantEqual(t, "tries to the refused address", c.getEnquiry(reference).Acknowledgement.Attempts, 1)
	}
	// Brevo asks for a pause of an hour, so only a repeated post can cause a try.
	c.answerTooManyRequests("Retry-After", "3600")
	for i, want := range []int{1, 2, 2, 2, 3, 3} {
		reference := c.submit(guestAddress, Waiting)
		wantEqual(t, fmt.Sprint("tries after post ", i+1), c.getEnquiry(reference).Notice.Attempts, want)
		c.advance(20 * time.Second)
	}
}

func TestASlowAcknowledgementIsASuccess(t *testing.T) {
	c := newCamp(t)
	ctx, stopWaiting := context.WithCancel(t.Context())
	c.brevo.FailWith(
		func(w http.ResponseWriter, r *http.Request, m mailtest.BrevoMail, accept func() http.HandlerFunc) {
			if m.Subject == acknowledgementSubject {
				stopWaiting()
				<-r.Context().Done()
			}
			accept()(w, r)
		},
	)
	result := must(c.Submit(ctx, newSubmission(enquiry.Fields{Name: "Guest", Email: guestAddress})))
	wantEqual(t, "outcome", result.Outcome, Delivered)
	wantEqual(t, "acknowledgement", c.getEnquiry(result.Reference).Acknowledgement.State, outbox.Pending)
}

func TestTheIdempotencyKeyChangesAfterARefusalAndNotAfterSilence(t *testing.T) {
	c := newCamp(t)
	c.brevo.SetQuota(0)
	c.submit(guestAddress, Waiting)
	c.brevo.SetQuota(10)
	c.advance(firstRetry)
	c.wantSubjects(noticeSubject, acknowledgementSubject)

	c.brevo.FailWith(
		func(_ http.ResponseWriter, _ *http.Request, _ mailtest.BrevoMail, accept func() http.HandlerFunc) {
			accept()
			panic(http.ErrAbortHandler)
		},
	)
	c.submit("lost@example.org", Waiting)
	c.brevo.FailWith(mailtest.Refuse(429, "", ""))
	c.submit("lost@example.org", Waiting)
	c.brevo.FailWith(nil)
	c.advance(time.Minute)
	c.drain()
	c.wantSubjects(noticeSubject, acknowledgementSubject, "notice lost@example.org", "thanks lost@example.org")
}
