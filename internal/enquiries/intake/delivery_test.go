package intake

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
)

const firstRetry = 4 * time.Second

const guestAddress, noticeSubject, acknowledgementSubject = "guest@example.org", "notice guest@example.org", "thanks guest@example.org"

func TestMailGoesOutOnceTheOperatorCuresARefusal(t *testing.T) {
	for status, code := range map[int]string{401: "unauthorized", 402: "not_enough_credits", 403: "permission_denied", 500: ""} {
		t.Run(fmt.Sprint(status), func(t *testing.T) {
			c := newCamp(t)
			c.brevo.Break(mailtest.Refuse(status, code, "not for "+guestAddress))
			reference := c.submit(guestAddress, Waiting)
			c.brevo.Break(nil)
			c.advance(firstRetry)
			c.wantSubjects(noticeSubject, acknowledgementSubject)
			if !c.hasLogged(reference) || c.hasLogged("example.org") || c.hasLogged("Guest") {
				t.Error("the log must hold the reference and no personal data")
			}
		})
	}
}

func TestARepeatTriesAtOnceAndRepeatsNothing(t *testing.T) {
	c := newCamp(t)
	c.brevo.Break(func(w http.ResponseWriter, r *http.Request, m mailtest.BrevoMail, accept func() http.HandlerFunc) {
		if m.Subject == acknowledgementSubject {
			panic(http.ErrAbortHandler)
		}
		accept()(w, r)
	})
	c.submit(guestAddress, Delivered)
	c.brevo.Break(nil)
	c.submit(guestAddress, Delivered)
	c.submit(guestAddress, Delivered)
	c.wantSubjects(noticeSubject, acknowledgementSubject)
	if c.brevo.Calls() != 3 {
		t.Errorf("%d calls, want 3", c.brevo.Calls())
	}
}

func TestTheResetHeaderHoldsEveryMailBack(t *testing.T) {
	c := newCamp(t)
	c.brevo.Break(mailtest.Refuse(500, "", ""))
	earlier := c.submit("earlier@example.org", Waiting)
	c.brevo.Break(func(w http.ResponseWriter, _ *http.Request, _ mailtest.BrevoMail, _ func() http.HandlerFunc) {
		w.Header().Set("x-sib-ratelimit-reset", "120")
		w.WriteHeader(http.StatusTooManyRequests)
	})
	later, reset := c.submit(guestAddress, Waiting), c.now().Add(2*time.Minute)
	mailtest.Eventually(t, "both wait for the reset", func() bool {
		return c.getEnquiry(earlier).Notice.Next.Equal(reset) && c.getEnquiry(later).Notice.Next.Equal(reset)
	})
}

func TestARefusedMailHoldsUpNoOther(t *testing.T) {
	c := newCamp(t)
	c.brevo.Break(func(w http.ResponseWriter, r *http.Request, m mailtest.BrevoMail, accept func() http.HandlerFunc) {
		if m.Subject == noticeSubject {
			mailtest.Answer(400, "invalid_parameter", "no")(w, r)
			return
		}
		accept()(w, r)
	})
	reference := c.submit(guestAddress, Waiting)
	c.wantSubjects(acknowledgementSubject)
	c.submit("someone@gmail", BadAddress)
	c.submit("next@example.org", Delivered)
	c.brevo.Break(nil)
	c.advance(firstRetry)
	mailtest.Eventually(
		t,
		"the refused notice goes",
		func() bool { return c.getEnquiry(reference).Notice.State == outbox.Sent },
	)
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

func TestALongOutageRaisesTheAlarmAndDropsTheAcknowledgement(t *testing.T) {
	c := newCamp(t)
	c.brevo.Break(mailtest.Refuse(401, "unauthorized", "Key not found"))
	reference := c.submit(guestAddress, Waiting)
	c.advance(14 * time.Minute)
	if err := c.outbox.Health(t.Context()); err != nil {
		t.Errorf("after 14 minutes: %v", err)
	}
	c.advance(time.Minute)
	if err := c.outbox.Health(t.Context()); err == nil || !strings.Contains(err.Error(), "Key not found") {
		t.Errorf("after 15 minutes: %v", err)
	}
	c.jobs.runOnce(t.Context())
	c.advance(time.Minute)
	c.jobs.runOnce(t.Context())
	if !c.hasLogged("not reaching the camp") {
		t.Error("the log has no alarm")
	}

	c.stop(context.Background())
	c.brevo.Break(nil)
	c.advance(3 * 24 * time.Hour)
	c.start()
	mailtest.Eventually(
		t,
		"it is dropped",
		func() bool { return c.getEnquiry(reference).Acknowledgement.State == outbox.Dropped },
	)
	c.wantSubjects(noticeSubject)
	if err := c.outbox.Health(t.Context()); err != nil {
		t.Errorf("after the cure: %v", err)
	}
}

func TestShutdownAbandonsAHangAtItsDeadlineAndKeepsTheMail(t *testing.T) {
	c := newCamp(t)
	c.brevo.Break(mailtest.Hold(nil))
	c.storeEnquiry(enquiry.Fields{Email: guestAddress})
	mailtest.Eventually(t, "the notice is in flight", func() bool { return c.brevo.Calls() == 1 })
	expired, cancel := context.WithCancel(t.Context())
	cancel()
	c.stop(expired)
	c.brevo.Break(nil)
	c.start()
	c.wantSubjects(noticeSubject, acknowledgementSubject)
}

func TestRetentionPurgesOnlyWhatTheCampHasSeen(t *testing.T) {
	c := newCamp(t)
	folder := mail.Folder(filepath.Join(c.dir, "mail"))
	old := c.submit(guestAddress, Delivered)
	copyOfOld := mail.Message{Label: old + "-notice", From: mail.Address{Address: "camp@example.com"}}
	if err := folder.Send(t.Context(), copyOfOld); err != nil {
		t.Fatal(err)
	}
	c.brevo.Break(mailtest.Refuse(500, "", ""))
	unseen := c.submit("unseen@example.org", Waiting)
	c.advance(31 * day)
	c.purge(c.now().Add(-30 * day))
	left, files := must(enquiry.List(t.Context(), c.db)), must(os.ReadDir(string(folder)))
	if len(left) != 1 || left[0].Reference != unseen || len(files) != 0 {
		t.Errorf("left %+v and the files %v", left, files)
	}
}

func TestRepeatsForceOneTryAMinuteAndReviveNoRefusedAddress(t *testing.T) {
	c := newCamp(t)
	for range 3 {
		if reference := c.submit("someone@gmail", BadAddress); c.getEnquiry(reference).Acknowledgement.Attempts != 1 {
			t.Fatalf("the refused address: %+v", c.getEnquiry(reference).Acknowledgement)
		}
	}
	// An hour's rest, so that only a repeat brings a try.
	c.brevo.Break(func(w http.ResponseWriter, _ *http.Request, _ mailtest.BrevoMail, _ func() http.HandlerFunc) {
		w.Header().Set("Retry-After", "3600")
		w.WriteHeader(http.StatusTooManyRequests)
	})
	for i, want := range []int{1, 2, 2, 2, 3, 3} {
		if got := c.getEnquiry(c.submit(guestAddress, Waiting)).Notice.Attempts; got != want {
			t.Errorf("%d tries after post %d, want %d", got, i+1, want)
		}
		c.advance(20 * time.Second)
	}
}

func TestASlowAcknowledgementIsASuccess(t *testing.T) {
	c := newCamp(t)
	patience, giveUp := context.WithCancel(t.Context())
	c.brevo.Break(func(w http.ResponseWriter, r *http.Request, m mailtest.BrevoMail, accept func() http.HandlerFunc) {
		if m.Subject == acknowledgementSubject {
			giveUp()
			<-r.Context().Done()
		}
		accept()(w, r)
	})
	result := must(c.Submit(patience, newSubmission(enquiry.Fields{Name: "Guest", Email: guestAddress})))
	if result.Outcome != Delivered || c.getEnquiry(result.Reference).Acknowledgement.State != outbox.Pending {
		t.Errorf("got %+v", result)
	}
}

func TestTheIdempotencyKeyChangesAfterARefusalAndNotAfterSilence(t *testing.T) {
	c := newCamp(t)
	c.brevo.Allow(0)
	c.submit(guestAddress, Waiting)
	c.brevo.Allow(10)
	c.advance(firstRetry)
	c.wantSubjects(noticeSubject, acknowledgementSubject)

	c.brevo.Break(func(_ http.ResponseWriter, _ *http.Request, _ mailtest.BrevoMail, accept func() http.HandlerFunc) {
		accept()
		panic(http.ErrAbortHandler)
	})
	c.submit("lost@example.org", Waiting)
	c.brevo.Break(mailtest.Refuse(429, "", ""))
	c.submit("lost@example.org", Waiting)
	c.brevo.Break(nil)
	c.advance(time.Minute)
	c.drain()
	c.wantSubjects(noticeSubject, acknowledgementSubject, "notice lost@example.org", "thanks lost@example.org")
}
