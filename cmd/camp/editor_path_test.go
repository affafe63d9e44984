package main

import (
	"encoding/json"
	"fmt"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"camp/internal/browsertest"
	screens "camp/views/editor"
)

// pressInStep presses the first button of a step that has the given value.
func (o *owner) pressInStep(step browsertest.Page, action string) browsertest.Page {
	o.t.Helper()
	return o.wantSaved(o.SubmitForm(step, fmt.Sprintf(`.path-card form:has([value=%q])`, action), "do", action))
}

func (o *owner) saveOwnContacts(address string) browsertest.Page {
	o.t.Helper()
	return o.wantSaved(o.trySave(address,
		"camp.name", "Dune Stays",
		"camp.email", "stay@example.org",
		"camp.phones.0", "+91 81234 56789",
		"camp.phones.1", "",
	))
}

func TestANewSiteLeadsWithThePathAndASaveReturnsToItsStep(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	step := o.Get(o.Get("/edit").Find("[data-path] .button").AttrOr("href", "/nowhere"))
	wantContains(t, step.Text(), "Name and contacts", "support@example.com")

	saved := o.saveOwnContacts(step.Find(".path-card[open] a.button").AttrOr("href", "/nowhere"))
	wantEqual(t, "screen after the save", saved.URL.Path, "/edit/yours/contacts")
	wantNotContains(t, saved.Find(".path-values").Text(), "support@example.com")
	o.restart()
	wantLen(t, "invitations after a restart", o.Get("/edit").Texts("[data-path]"), 1)
	wantStatus(t, o.Get("/edit/yours/nothing"), http.StatusNotFound)
}

func TestAnOwnerWithTheirOwnNameAndContactsIsNotSentThroughThePath(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.saveOwnContacts("/edit/site/your-contacts")
	o.Get("/edit/yours")
	home := o.Get("/edit")
	wantLen(t, "invitations", home.Texts("[data-path]"), 0)
	wantLen(t, "rows that lead to the path", home.Texts(`.rows [href="/edit/yours"]`), 1)
}

func TestAStepDoesNotRepeatAnAnswerAboveItsNextCard(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	note := o.pressInStep(o.Get("/edit/yours/facts"), screens.DoConfirm).Find("[data-saved]").Text()
	wantContains(t, note, "Put back")
	wantNotContains(t, note, "45 km", "What you said is true")
	wantContains(t, o.Get("/edit/history").Text(), "What you said is true")
}

func TestAnAnswerConfirmsOnlyTheValuesThatWereShown(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	shown := o.Get("/edit/yours/facts")
	wantContains(t, shown.Find(".path-card[open]").Text(), "45 km")
	o.save("/edit/site/times", "camp.check_in", "14:00")
	before := o.Get("/edit/yours/facts")
	o.save("/edit/site/times", "camp.check_in", "13:00")

	left := o.pressInStep(before, screens.DoConfirm).Find(".path-values").Text()
	wantNotContains(t, left, "45 km")
	wantContains(t, left, "Check-in", "Years Experience")
}

func TestOneTapRemovesOnlyTheSamplesItemsAndCanBeUndone(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.save("/edit/site/reviews",
		"home.testimonials.items.1.name", "Meera",
		"home.testimonials.items.1.review", "A quiet night.",
	)
	before := o.folder.readSiteFile()
	removed := o.pressInStep(o.Get("/edit/yours/people"), "remove-reviews")
	wantContains(t, o.publicText("/"), "A quiet night.")
	wantNotContains(t, o.publicText("/"), "Sample guest")

	undone := o.SubmitForm(removed, "[data-saved] form")
	wantEqual(t, "screen after the undo", undone.URL.Path, "/edit/yours/people")
	wantNoDiff(t, "site.yaml after the undo", o.folder.readSiteFile(), before)

	o.pressInStep(undone, "remove-team")
	wantNotContains(t, o.publicText("/about"), "Meet Our Team")
	o.pressInStep(o.Get("/edit/yours/prices"), "remove-gala")
	wantNotContains(t, o.publicText("/rates"), "gala dinner")
	o.pressInStep(o.Get("/edit/yours/contacts"), "remove-links")
	wantNotContains(t, o.Get("/").HTML, "https://www.airbnb.com/")
	o.pressInStep(o.Get("/edit/yours/terms"), screens.DoDelete)
	wantStatus(t, o.Get("/terms"), http.StatusNotFound)
}

func TestTheRareScreensAreBehindMore(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	home := o.Get("/edit")
	more := o.Get(screens.MorePath)
	for _, address := range []string{"/edit/site/menu-words", "/edit/site/colours", "/edit/files", "/edit/devices"} {
		link := fmt.Sprintf("[href=%q]", address)
		wantLen(t, "links on the first screen to "+address, home.Texts(link), 0)
		wantLen(t, "links on More to "+address, more.Texts(link), 1)
	}
}

func TestTheManifestAndItsIconNeedNoCookieAndBelongToTheEditor(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.save("/edit/site/name", "camp.logo", "")
	browser := browsertest.New(t, o.server.url)
	address := o.Get("/edit").Find("[rel=manifest]").AttrOr("href", "/nowhere")
	var manifest screens.Manifest
	noError(t, json.Unmarshal([]byte(browser.Get(address).HTML), &manifest))
	wantEqual(t, "name", manifest.Name, "Thar Royal Sands Desert Camp")
	wantEqual(t, "start", manifest.StartURL, "/edit")
	icon, err := png.DecodeConfig(strings.NewReader(browser.Get(manifest.Icons[0].Src).HTML))
	noError(t, err)
	wantEqual(t, "the icon's size", fmt.Sprintf("%dx%d", icon.Width, icon.Height), manifest.Icons[0].Sizes)
	wantLen(t, "manifests of a public page", browser.Get("/").Texts("[rel=manifest]"), 0)

	o.restart("EDITORS=")
	wantStatus(t, o.Get(address), http.StatusNotFound)
}
