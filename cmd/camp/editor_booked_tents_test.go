package main

import (
	"encoding/json"
	"net/url"
	"testing"

	"camp/internal/enquiries/enquiry"
)

const tentsForm = "/edit/site/tents"

func (s stayStore) reload(e enquiry.Enquiry) enquiry.Enquiry {
	stored, err := enquiry.Get(s.t.Context(), s.db, e.Reference)
	noError(s.t, err)
	return stored
}

func TestAPlanFollowsItsTentToANewIDAndBack(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	stays := openStayStore(t, o)
	booking := stays.book(tenthTo12th+"&"+onePremium, "tent=Deluxe Swiss Tent&adults=2")

	o.save(tentsForm, "tents.0.id", "royal", "tents.2.id", "standard")
	wantEqual(t, "count under the new id", takenOn(o.Get(january2090+"&tent=standard"), "2090-01-10"), "1 of 16")
	stored, err := json.Marshal(stays.reload(booking))
	noError(t, err)
	wantContains(t, string(stored), `"royal"`, `"standard"`)
	wantNotContains(t, string(stored), "swiss-tent")

	o.wantSaved(o.undo(0))
	wantEqual(t, "count after the undo", takenOn(o.Get(deluxe2090), "2090-01-10"), "1 of 16")
	referenced, err := enquiry.ListReferencedTents(t.Context(), stays.db)
	noError(t, err)
	wantNoDiff(t, "referenced tents", referenced, []string{"deluxe-swiss-tent", "premium-swiss-tent"})
}

func TestABookingStaysWithATentThatHasAHindiNameAndNoID(t *testing.T) {
	t.Parallel()
	const (
		royal = "  - {name: शाही, price: 9000, count: 5}\n"
		plain = "  - {name: सादा, price: 4000, count: 9}\n"
	)
	o := newOwner(t)
	o.folder.editSiteFile(`(?m)^tents:\n`, "tents:\n"+royal+plain)
	o.server.awaitText(t, "/rates", "सादा")
	openStayStore(t, o).book(tenthTo12th+"&tent=शाही&adults=2", "tent=सादा&tents=2&adults=4")
	wantTaken := func(when, royalName, plainName string) {
		t.Helper()
		for name, want := range map[string]string{royalName: "1 of 5", plainName: "2 of 9"} {
			page := o.Get(january2090 + "&tent=" + url.QueryEscape(name))
			wantEqual(t, name+" after "+when, takenOn(page, "2090-01-10"), want)
		}
	}
	undo := func(what string) {
		t.Helper()
		o.wantSaved(o.undo(0))
		wantTaken("undoing "+what, "शाही", "सादा")
	}

	o.save(tentsForm, "tents.0.name", "महल", "tents.0.id", "palace")
	wantTaken("a rename", "महल", "सादा")
	undo("a rename")

	o.save(tentsForm, "tents.0.name", "सादा", "tents.1.name", "शाही")
	wantTaken("a swap of names", "सादा", "शाही")
	undo("a swap of names")

	o.wantSaved(o.SubmitForm(o.trySave(tentsForm, "do", "up tents.1"), draftForm))
	wantTaken("a move", "शाही", "सादा")
	undo("a move")

	o.wantSaved(o.SubmitForm(o.trySave(tentsForm, "do", "remove tents.0"), draftForm, "tents.0.name", "शाही"))
	wantEqual(t, "the tent that took a removed tent's name",
		takenOn(o.Get(january2090+"&tent="+url.QueryEscape("शाही")), "2090-01-10"), "2 of 9")
	undo("a removal")

	o.folder.editSiteFile(`(  - \{name: शाही.*\n)(.*\n)`, "$2$1", `price: 4000`, "price: 4321")
	o.server.awaitText(t, "/rates", "4,321")
	wantTaken("a move by hand", "शाही", "सादा")
}

func TestTheOwnerIsToldBeforeTakingAwayTentsThatAreHeld(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.save(tentsForm, "tents.0.count", "8")
	booking := openStayStore(t, o).book(tenthTo12th + "&tent=Premium Swiss Tent&tents=7&adults=14")
	wantContains(t, problemsOn(o.undo(0)), "that coming stays hold")

	wantEqual(t, "saved at once with enough tents", isSaved(o.trySave(tentsForm, "tents.0.count", "7")), true)
	lowered := o.trySave(tentsForm, "tents.0.count", "4")
	wantContains(t, problemsOn(lowered), `hold 7 of "Premium Swiss Tent" on 10 January 2090`)

	removed := o.SubmitForm(o.trySave(tentsForm, "do", "remove tents.0"), draftForm)
	wantContains(t, problemsOn(removed), `stays hold "Premium Swiss Tent"`, booking.Reference)
	o.wantSaved(removed)
	wantEqual(t, "all tents after the removal", takenOn(o.Get(january2090), "2090-01-10"), "7 of 28")
	wantContains(t, o.Get(arrivalsOnTenth).Text(), "7 × Premium Swiss Tent, tent removed from the site")
}
