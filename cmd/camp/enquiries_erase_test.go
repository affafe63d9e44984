package main

import (
	"net/http"
	"strings"
	"testing"

	"camp/internal/browsertest"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
	"camp/views"
)

func TestAnErasureThatWasCutShortIsFinishedByTheNextStartOrASecondTry(t *testing.T) {
	t.Parallel()
	for name, finish := range map[string]func(install){
		"start": func(camp install) { camp.serve() },
		"second try": func(camp install) {
			wantContains(t, camp.run("enquiries", "erase", "gone@example.org"), "Finished an erasure")
		},
	} {
		t.Run(name, func(t *testing.T) {
			camp := newInstall(t)
			server := camp.serve()
			reference := server.wantOutcome(t, views.Sent, "name", "Zebediah", "email", "gone@example.org")
			server.wantOutcome(t, views.Sent)
			server.kill()

			// These are the first two steps of an erasure. The database stays open, as a killed process leaves it.
			db, err := store.Open(t.Context(), camp.dataDir)
			noError(t, err)
			defer db.Close()
			noError(t, enquiry.BeginErasure(t.Context(), db, []string{reference}))
			noError(t, enquiry.Delete(t.Context(), db, reference))

			finish(camp)
			wantNoTrace(t, camp.dataDir, "Zebediah", "gone@example.org")
			wantLen(t, "enquiries left", camp.enquiries(), 1)
		})
	}
}

// withBrevoRefusingTypos is withBrevo with a provider that refuses each address that begins with "typo".
func withBrevoRefusingTypos(t *testing.T) (install, *mailtest.Brevo) {
	camp, brevo := withBrevo(t)
	brevo.FailWith(func(w http.ResponseWriter, r *http.Request, m mailtest.BrevoMail, accept func() http.HandlerFunc) {
		if strings.HasPrefix(m.To[0].Email, "typo") {
			mailtest.Answer(http.StatusBadRequest, "invalid_parameter", "email is not valid in to")(w, r)
			return
		}
		accept()(w, r)
	})
	return camp, brevo
}

func TestACorrectedAddressIsTheSameEnquiryAndEitherAddressErasesIt(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevoRefusingTypos(t)
	server := camp.serve()
	for _, erased := range []string{"typo@example.org", "right@example.org"} {
		guest := browsertest.New(t, server.url)
		refused := guest.Enquire("email", "typo@example.org")
		mistyped := guest.SubmitEnquiryForm(refused, "email", "not an address")
		corrected := guest.SubmitEnquiryForm(mistyped, "email", "right@example.org", "phone", "+91 00000 00003")
		all := camp.enquiries()
		requireLen(t, "enquiries", all, 1)
		requireEqual(t, "reference after the correction", corrected.Reference(), refused.Reference())
		requireEqual(t, "stored address", all[0].Email, "right@example.org")
		if all[0].Phone == "" {
			t.Fatal("the phone number that came with the correction was not stored")
		}
		wantContains(t, camp.run("enquiries", "show", all[0].Reference), "typo@example.org", "right@example.org")
		awaitMail(t, brevo, "corrected their email address")

		// Once an address has been accepted, knowing the reference changes nothing.
		other := browsertest.New(t, server.url).Enquire("email", "other@example.org", "corrects", all[0].Reference)
		if other.Reference() == all[0].Reference {
			t.Error("an enquiry that was delivered has been replaced")
		}
		camp.run("enquiries", "erase", "other@example.org")
		wantContains(t, camp.run("enquiries", "erase", erased), all[0].Reference)
		wantNoTrace(t, camp.dataDir, "typo@", "right@")
	}
}

func TestACorrectionAfterAReloadAndARepeatAfterBackAreStillOneEnquiry(t *testing.T) {
	t.Parallel()
	camp, _ := withBrevoRefusingTypos(t)
	guest := browsertest.New(t, camp.serve().url)
	reference := guest.Enquire("email", "typo@example.org").Reference()
	reloaded := guest.Get("/contact?sent=" + reference)
	corrects := reloaded.Texts("[name=corrects] @value")[0]
	corrected := guest.Enquire("email", "right@example.org", "corrects", corrects)
	wantEqual(t, "reference of the correction", corrected.Reference(), reference)
	repeated := guest.Enquire("email", "typo@example.org")
	wantEqual(t, "reference of the repeat", repeated.Reference(), reference)
}

func TestACorrectionNeverOverwritesAnotherGuestOrWhatWasWritten(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		field, value   string
		leftAfterErase int
	}{
		"another name":    {"name", "Second Party", 1},
		"another message": {"message", "My address was wrong.", 0},
		"no phone":        {"phone", "", 0},
	} {
		t.Run(name, func(t *testing.T) {
			camp, _ := withBrevoRefusingTypos(t)
			guest := browsertest.New(t, camp.serve().url)
			refused := guest.Enquire(
				"name", "First Party",
				"email", "typo@example.org",
				"phone", "+91 00000 00003",
				"message", "We need a ramp.",
			)
			guest.SubmitEnquiryForm(refused, "email", "right@example.org", c.field, c.value)
			shown := camp.run("enquiries", "show", refused.Reference())
			wantContains(t, shown, "First Party", "+91 00000 00003", "We need a ramp.")
			camp.run("enquiries", "erase", "right@example.org")
			wantLen(t, "enquiries left", camp.enquiries(), c.leftAfterErase)
		})
	}
}

func TestErasingOffersThoseWithTheSamePhoneAndAnEmptyOneMatchesNobody(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	enquire := func(email, phone string) string {
		return o.server.wantOutcome(t, views.Sent, "email", email, "phone", phone)
	}
	first := enquire("one@example.org", "+1 202 555 0147")
	same := enquire("two@example.org", "001 (202) 555-0147")
	agent := enquire("three@example.org", "+1 202 555 0199 / +1 202 555 0147")
	enquire("four@example.org", "+1 203 555 0147")
	noPhone := enquire("five@example.org", "")
	enquire("six@example.org", "")

	offered := o.Get("/edit/enquiries/" + noPhone + "/erase").Texts("[name=also] @value")
	wantLen(t, "enquiries offered for an empty phone number", offered, 0)
	asked := o.Get("/edit/enquiries/" + first + "/erase")
	wantNoDiff(t, "enquiries offered for the same number", asked.Texts("[name=also] @value"), []string{same, agent})
	wantContains(t, o.SubmitForm(asked, "main form", "also", same).Text(), first+", "+same)

	enquire("seven@example.org", "+1 202 555 0199")
	wantContains(t, o.camp.run("enquiries", "erase", "seven@example.org"), agent+" has the same phone number")
	for _, empty := range [][]string{{""}, {" "}, {"--contains", " "}, {" ", "--since", "2000-01-01"}} {
		o.camp.runFailing(append([]string{"enquiries", "erase", "--yes"}, empty...)...)
	}
	left := o.camp.enquiries()
	requireLen(t, "enquiries left", left, 4)
	if (enquiry.Filter{}).Matches(left[0]) {
		t.Error("an empty filter matches an enquiry")
	}
}
