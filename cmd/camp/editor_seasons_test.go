package main

import (
	"strings"
	"testing"

	"camp/internal/browsertest"
)

const seasonsForm = "/edit/site/seasons"

// addWeekends saves a first season, in which the Deluxe Swiss Tent costs ₹6,999 on Fridays.
func (o *owner) addWeekends() {
	o.t.Helper()
	o.wantSaved(o.addItem(seasonsForm, "rates.seasons",
		"rates.seasons.0.name", "Weekends",
		"rates.seasons.0.days", "Friday",
		"rates.seasons.0.prices.Deluxe Swiss Tent", "6,999",
	))
}

// problemsAt returns the problems that stand at a field, unless that field is folded away.
func problemsAt(page browsertest.Page, name string) string {
	field := page.Find(`[name="` + name + `"]`).Closest(".field")
	if field.Closest("details:not([open])").Length() > 0 {
		return ""
	}
	return field.Find("[data-problem]").Text()
}

func TestACancelledWeekendPriceIsAskedAboutAtItsBoxAndNamedByCheck(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.addWeekends()
	asked := o.addItem(seasonsForm, "rates.seasons",
		"rates.seasons.1.name", "Autumn",
		"rates.seasons.1.from", "2090-10-01",
		"rates.seasons.1.to", "2090-10-31",
		"rates.seasons.1.prices.Deluxe Swiss Tent", "6,500",
	)
	const box = "rates.seasons.1.weekend_prices.Deluxe Swiss Tent"
	wantContains(t, problemsAt(asked, box), "Deluxe Swiss Tent", "₹6,500", "₹6,999", `"Autumn"`, `"Weekends"`)
	o.wantSaved(asked)

	const question = "What should those weekends cost?"
	wantContains(t, o.camp.run("check"), `: warning: in "Autumn"`, question)
	wantNotContains(t, o.Get("/edit").Text(), question)
	o.save(seasonsForm, box, "6,500")
	wantNotContains(t, o.camp.run("check"), question)
}

func TestAnOfferIsOneFormThatLeavesTheSeasonsAlone(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.addWeekends()
	const offersForm = "/edit/site/offers"
	wantEqual(t, "links to the offers", o.Get("/edit").Find(`a[href="`+offersForm+`"]`).Length(), 1)
	refused := o.addItem(offersForm, "rates.seasons",
		"rates.seasons.1.name", "Holi offer",
		"rates.seasons.1.from", "2090-03-01",
		"rates.seasons.1.to", "2090-03-20",
		"rates.seasons.1.tents", "Deluxe Swiss Tent",
		"rates.seasons.1.for_nights", "2",
		"rates.seasons.1.announce", "yes",
	)
	wantEqual(t, "items in the form", refused.Find(".item").Length(), 1)
	wantEqual(t, "boxes for prices", refused.Find(".field--price").Length(), 0)
	if problemsAt(refused, "rates.seasons.1.percent_off") == "" {
		t.Errorf("the missing per cent is not reported at its box: %s", problemsOn(refused))
	}
	o.wantSaved(o.SubmitForm(refused, draftForm, "rates.seasons.1.percent_off", "20"))
	wantContains(t, o.folder.readSiteFile(),
		"6,999", "Friday", "percent_off: 20", "for_nights: 2", "announce: yes", "deluxe-swiss-tent")
}

func TestACopyOfASeasonIsShownBeforeItIsSaved(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.wantSaved(o.addItem(seasonsForm, "rates.seasons",
		"rates.seasons.0.name", "Autumn",
		"rates.seasons.0.from", "2090-10-01",
		"rates.seasons.0.to", "2090-10-31",
		"rates.seasons.0.prices.Deluxe Swiss Tent", "6,500",
	))
	before := o.folder.readSiteFile()
	const percent = "rates.seasons.0.raise_by"

	refused := o.trySave(seasonsForm, percent, "ten", "do", "copy-raised rates.seasons.0")
	wantContains(t, problemsAt(refused, percent), "Nothing is copied")
	wantEqual(t, "typed per cent", refused.FormValues(draftForm).Get(percent), "ten")

	sameDays := o.trySave(seasonsForm, percent, "10", "do", "copy-raised rates.seasons.0")
	wantContains(t, problemsOn(o.SubmitForm(sameDays, draftForm)), "Change the days of one")

	nextYear := o.trySave(seasonsForm, percent, "10", "do", "copy-next-year rates.seasons.0")
	wantContains(t, strings.Join(nextYear.Texts(".item details[open]"), ""), "This is the copy")
	wantNoDiff(t, "site.yaml before the copy is saved", o.folder.readSiteFile(), before)
	o.wantSaved(o.SubmitForm(nextYear, draftForm))
	wantContains(t, o.folder.readSiteFile(), "1 October 2090", "6,500", "1 October 2091", "7,150")
}

func TestTheSaveButtonSaysThatThereAreSeveralQuestions(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.addWeekends()
	asked := o.addItem(seasonsForm, "rates.seasons",
		"rates.seasons.1.from", "2090-10-01",
		"rates.seasons.1.to", "2090-10-31",
		"rates.seasons.1.prices.Premium Swiss Tent", "1,300",
		"rates.seasons.1.prices.Deluxe Swiss Tent", "6,500",
	)
	wantContains(t, asked.Find(".actions [data-warning-count]").Text(), "There are 2 questions")
}

func TestADiscountWithoutDatesIsAskedAbout(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	const box = "rates.seasons.0.percent_off"
	asked := o.addItem("/edit/site/offers", "rates.seasons", box, "20")
	wantContains(t, problemsAt(asked, box), "has no dates")
	wantNotContains(t, o.folder.readSiteFile(), "- percent_off: 20")
}
