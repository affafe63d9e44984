package main

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"camp/content"
	"camp/internal/browsertest"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
)

// The sample has 6 Premium, 12 Super Deluxe and 16 Deluxe tents.
const (
	premium2090 = january2090 + "&tent=premium-swiss-tent"
	tenthTo12th = "checkin=2090-01-10&checkout=2090-01-12"
	sixPremium  = "tent=Premium Swiss Tent&tents=6&adults=12"
	onePremium  = "tent=Premium Swiss Tent&adults=2"
)

// stayStore writes stays straight into the database of a running server.
type stayStore struct {
	t    *testing.T
	db   *store.DB
	site *content.Site
}

// openStayStore prices stays with the site file as it is now.
func openStayStore(t *testing.T, o *owner) stayStore {
	db, err := store.Open(t.Context(), o.camp.dataDir)
	noError(t, err)
	t.Cleanup(func() { _ = db.Close() })
	site, _ := content.Parse([]byte(o.folder.readSiteFile()))
	return stayStore{t: t, db: db, site: site}
}

// book stores a booked stay with a confirmed plan. The query has the form's fields, and parts add more kinds of tent.
func (s stayStore) book(query string, parts ...string) enquiry.Enquiry {
	e := enquiry.New(s.fields(query), time.Now())
	e.IdentifyTent(s.site)
	e.Estimate = enquiry.Quotes(e.PriceTents(s.site, s.site.Today(e.Received)))
	noError(s.t, enquiry.Insert(s.t.Context(), s.db, e))
	plan := e.CurrentPlan()
	for _, part := range parts {
		plan.Parts = append(plan.Parts, enquiry.NewPart(s.site, s.fields(part)))
	}
	e = s.change(e, enquiry.Change{Kind: enquiry.ChangePlan, Plan: new(plan.Priced(s.site))})
	return s.mark(e, enquiry.Booked)
}

func (s stayStore) fields(query string) enquiry.Fields {
	form, err := url.ParseQuery(query)
	noError(s.t, err)
	return enquiry.FromForm(form)
}

func (s stayStore) mark(e enquiry.Enquiry, status enquiry.Status) enquiry.Enquiry {
	return s.change(e, enquiry.Change{Kind: enquiry.ChangeStatus, Status: status})
}

func (s stayStore) change(e enquiry.Enquiry, change enquiry.Change) enquiry.Enquiry {
	change.By = editorEmail
	change.At = time.Now()
	result, err := enquiry.Update(s.t.Context(), s.db, e.Reference, len(e.History), change)
	noError(s.t, err)
	return result.Enquiry
}

func takenOn(page browsertest.Page, night string) string {
	return strings.Join(page.Texts("[for=night-"+night+"] .night__taken"), "")
}

func TestTheCalendarCountsTheTentsThatAreTaken(t *testing.T) {
	t.Parallel()
	o := newOwnerWithTariff(t)
	stays := openStayStore(t, o)
	stays.book(tenthTo12th + "&" + sixPremium)
	stays.book("checkin=2090-01-11&checkout=2090-01-12&" + onePremium)
	stays.book(tenthTo12th + "&tent=Dunes&adults=2")
	stays.book("checkin=2090-01-20&checkout=2090-01-21&adults=2")
	stays.book("name=Undated")
	stays.mark(stays.book(tenthTo12th+"&"+onePremium), enquiry.Lost)

	all := o.Get(january2090)
	wantEqual(t, "all tents on the 10th", takenOn(all, "2090-01-10"), "7 of 34")
	wantEqual(t, "all tents on the day of check-out", takenOn(all, "2090-01-12"), "0 of 34")
	wantEqual(t, "a stay without a tent", takenOn(all, "2090-01-20"), "1 of 34")
	wantNoDiff(t, "overfilled nights", all.Texts("label[data-overfilled] @for"), []string{"night-2090-01-11"})
	wantContains(t, all.Texts("#night-2090-01-11-details")[0], "Overfilled: Premium Swiss Tent")
	wantNoDiff(t, "link", all.Texts("#night-2090-01-11-details a @href"), []string{"/edit/arrivals?day=2090-01-11"})
	wantContains(t, all.Texts(".booking-notes")[0], "20 January 2090: a stay has no tent", "not counted: 1")
	wantEqual(t, "one tent", takenOn(o.Get(premium2090), "2090-01-11"), "7 of 6")
	wantEqual(t, "the tent of a package", takenOn(o.Get(deluxe2090), "2090-01-10"), "1 of 16")

	o.save("/edit/site/tents", "tents.1.count", "")
	uncounted := o.Get(january2090)
	wantEqual(t, "all tents without a count", takenOn(uncounted, "2090-01-10"), "7 taken")
	wantContains(t, uncounted.Texts(".booking-notes")[0], "not given for Premium Swiss Tent")
}

func TestTheCalendarOpensWhenTheBookingsCannotBeRead(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	_, err := openStayStore(t, o).db.ExecContext(t.Context(), `ALTER TABLE enquiries RENAME TO unreadable`)
	noError(t, err)
	page := o.Get(deluxe2090)
	wantStatus(t, page, http.StatusOK)
	wantContains(t, page.Text(), "Bookings cannot be shown", "₹5,999")
	wantEqual(t, "count", takenOn(page, "2090-01-10"), "")
}
