package main

import (
	"path/filepath"
	"testing"

	"camp/internal/browsertest"
)

func TestALikelyTypoInThePricesIsAskedAboutOnce(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	wantSavedAfterWarning := func(page browsertest.Page, warning string) {
		t.Helper()
		wantContains(t, problemsOn(page), warning)
		o.wantSaved(page)
	}

	lowPrice := o.trySave("/edit/site/prices", "tents.0.price", "1,300")
	wantSavedAfterWarning(lowPrice, "₹1,300 is far from this tent's price of ₹12,999")

	highSeason := o.addItem("/edit/site/seasons", "rates.seasons",
		"rates.seasons.0.from", "2090-11-01",
		"rates.seasons.0.to", "2090-11-05",
		"rates.seasons.0.prices.Deluxe Swiss Tent", "79990",
	)
	wantSavedAfterWarning(highSeason, "₹79,990 is far")

	secondGala := o.addItem("/edit/site/extras", "rates.extras",
		"rates.extras.1.name", "Our gala",
		"rates.extras.1.price", "4000",
		"rates.extras.1.per", "guest",
		"rates.extras.1.required", "yes",
		"rates.extras.1.from", "2090-12-31",
		"rates.extras.1.to", "2090-12-31",
	)
	wantSavedAfterWarning(secondGala, `(sample)" is compulsory on the same night`)

	if page := o.trySave("/edit/site/prices", "tents.1.price", "14,000"); !isSaved(page) {
		t.Errorf("a later save is asked about: %s", problemsOn(page))
	}
}

func TestTheFirstPriceChangedOnTheSampleIsMailedAndNeedsMoreBackupThanTheDatabase(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	o := serveAndSignIn(t, camp) // Its media folder lacks the sample's pictures.
	o.save("/edit/site/prices", "tents.0.price", "14,000")
	wantContains(t, o.publicText("/rates"), "₹14,000")
	o.save("/edit/site/prices", "tents.0.price", "14,500")
	o.restart() // A restart ends the editing session, whose changes are mailed together.
	awaitMail(t, brevo, "was ₹12,999, now ₹14,500")
	wantLen(t, "mails about the editing session", brevo.Accepted(), 1)
	o.camp.run("backup", filepath.Join(t.TempDir(), "camp.db"))
	wantContains(t, o.Get("/edit").Text(), "no backup")
	o.camp.run("backup", "--archive", filepath.Join(t.TempDir(), "camp.zip"))
	wantContains(t, o.Get("/edit").Text(), "The last backup was made")
}
