package enquiry

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/storage/store"
)

// listedCamp is a database whose list is read on New Year's Day.
type listedCamp struct {
	t    *testing.T
	db   *store.DB
	site *content.Site
}

func newListedCamp(t *testing.T) listedCamp {
	db, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return listedCamp{t: t, db: db, site: siteWith(t, allTents, "")}
}

// add stores the enquiry of a form, after some changes.
func (c listedCamp) add(form string, changes ...Change) Enquiry {
	e := New(fieldsOfQuery(c.t, form), newYear)
	e.IdentifyTent(c.site)
	e.Estimate = Quotes(e.PriceTents(c.site, calendar.DayOf(newYear)))
	return c.insert(e.after(changes...))
}

func (c listedCamp) insert(e Enquiry) Enquiry {
	if err := Insert(c.t.Context(), c.db, e); err != nil {
		c.t.Fatal(err)
	}
	return e
}

func (c listedCamp) change(e Enquiry, change Change) {
	if _, err := Update(c.t.Context(), c.db, e.Reference, len(e.History), change); err != nil {
		c.t.Fatal(err)
	}
}

func (c listedCamp) page(q ListQuery) []ListRow {
	q.Site = c.site
	q.Today = calendar.DayOf(newYear)
	rows, err := ListPage(c.t.Context(), c.db, q)
	if err != nil {
		c.t.Fatalf("searching for %q: %v", q.Search, err)
	}
	return rows
}

// names reads the list from q.After to its end, in pages of two.
func (c listedCamp) names(q ListQuery) string {
	q.Limit = 2
	var names []string
	for rows := c.page(q); len(rows) > 0; rows = c.page(q) {
		for _, row := range rows {
			names = append(names, row.Name)
			q.After = ParsePlace(row.Place.String())
		}
	}
	return strings.Join(names, " ")
}

func (c listedCamp) addOneOfEachKind() {
	stay := func(name, checkin, checkout string) string {
		return fmt.Sprintf("name=%s&checkin=%s&checkout=%s&adults=2&tent=Deluxe&source=all", name, checkin, checkout)
	}
	c.add(stay("tomorrow", "2027-01-02", "2027-01-03"))
	c.add(stay("third-day", "2027-01-04", "2027-01-05"))
	c.add(stay("fourth-day", "2027-01-05", "2027-01-06"))
	c.add(stay("march", "2027-03-01", "2027-03-02"), marking(Booked))
	c.add(stay("leaving", "2026-12-30", "2027-01-01"), marking(Booked))
	c.add(stay("december", "2026-12-01", "2026-12-02"), marking(Booked))
	c.add(stay("november", "2026-11-01", "2026-11-02"), marking(Booked))
	c.add(stay("undated", "", ""), marking(Booked))
	c.add(stay("march-too", "2027-03-01", ""), marking(Booked))
	c.add(stay("asked", "2027-02-01", "2027-02-02"), asking(1000, "2027-01-01"))
	c.add(stay("overdue", "2027-02-02", "2027-02-03"), asking(1000, "2026-12-31"))
	c.add(stay("paid", "2027-02-03", "2027-02-04"), asking(1000, "2026-12-31"), receiving(1000))
	c.add(stay("junk", "2027-01-02", "2027-01-03"), marking(Junk))
	c.add(stay("newest", "", ""))
}

func TestEachFilterHasItsOrderWithAndWithoutASearch(t *testing.T) {
	c := newListedCamp(t)
	c.addOneOfEachKind()
	for filter, want := range map[ListFilter]string{
		"waiting":  "tomorrow third-day newest fourth-day",
		"booked":   "leaving march march-too undated december november",
		"answered": "paid overdue asked",
		"junk":     "junk",
		"lost":     "",
		Advances:   "paid overdue asked",
	} {
		for _, search := range []string{"", "all"} {
			if got := c.names(ListQuery{Filter: filter, Search: search}); got != want {
				t.Errorf("%s, searched for %q = %q, want %q", filter, search, got, want)
			}
		}
		if got := c.names(ListQuery{Filter: filter, Search: "nobody"}); got != "" {
			t.Errorf("%s, searched for nobody = %q, want none", filter, got)
		}
	}
	const others = "junk paid overdue asked march-too undated november december leaving march"
	if got, want := c.names(ListQuery{}), "tomorrow third-day newest fourth-day "+others; got != want {
		t.Errorf("the whole list = %q, want %q", got, want)
	}
	if got, want := c.names(ListQuery{Search: "all"}), "tomorrow third-day newest "+others+" fourth-day"; got != want {
		t.Errorf("the matches = %q, want %q", got, want)
	}
	if got, err := CountAdvancesToCheck(t.Context(), c.db, calendar.DayOf(newYear)); got != 2 {
		t.Errorf("advances to check = %d (%v), want 2", got, err)
	}
}

func TestMarkedRowsKeepTheirPlaces(t *testing.T) {
	for _, filter := range []ListFilter{AllEnquiries, "waiting", "booked", Advances} {
		c := newListedCamp(t)
		c.addOneOfEachKind()
		q := ListQuery{Filter: filter, Limit: 100}
		want := c.names(q)
		for _, row := range c.page(q) {
			c.change(row.Enquiry, marking(Lost))
			q.Kept = append(q.Kept, row.Place)
			if got := c.names(q); got != want {
				t.Errorf("list %q after marking %s = %q, want %q", filter, row.Name, got, want)
			}
		}
	}
}

func TestTheNextPageOutlastsAnErasedRow(t *testing.T) {
	c := newListedCamp(t)
	c.addOneOfEachKind()
	last := c.page(ListQuery{Limit: 2})[1]
	if err := Delete(t.Context(), c.db, last.Reference); err != nil {
		t.Fatal(err)
	}
	if got := c.names(ListQuery{Filter: "waiting", After: last.Place}); got != "newest fourth-day" {
		t.Errorf("the next pages = %q, want the two later rows", got)
	}
}

func TestSearching(t *testing.T) {
	c := newListedCamp(t)
	c.add("name=american&phone=(202) 555-0147")
	c.add("name=two&phone=98765 43210 / 91234 56789")
	c.add("name=spaced&phone=%2B917000011111 70000 22222")
	c.add("name=hindi&phone=८१२३४ ५५५५५")
	c.add("name=plain&phone=9000054321")
	c.add("name=french&phone=06 12 34 56 70")
	khan := c.add("name=ख़ान")
	c.add("name=Søren&message=O’Brien's café")
	c.add("name=valentine&checkin=2027-02-14&checkout=2027-02-16")
	c.add("name=long&checkin=2027-01-14&checkout=2027-02-05")
	moved := c.add("name=moved&checkin=2027-09-01&checkout=2027-09-02&tent=Deluxe")
	c.change(moved, planning(planOf(t, c.site, "checkin=2027-10-20&checkout=2027-10-21&tent=Premium")))
	c.site = siteWith(t, "["+deluxe+", {id: premium, name: Royal, price: 8000}]", "")

	for want, searches := range map[string][]string{
		"american":       {"2025550147", "+1 202 555 0147", "(202) 555-0147", "0147", "555-0147"},
		"two":            {"9876543210", "9123456789", "+91 98765 43210", "098765 43210", "two 43210"},
		"spaced":         {"7000011111", "7000022222", "700001", "11111"},
		"hindi":          {"8123455555", "८१२३४५५५५५", "+91 81234"},
		"plain":          {"54321", "321", "90000", "90000 54321", "919000054321", "plain +91 90000-54321"},
		"french":         {"+33 6 12 34 56 70", "0612345670"},
		"ख़ान":           {"खान", "\u0959ान", strings.ReplaceAll(khan.Reference, "-", "")},
		"Søren":          {"soren", "SØR", "o'brien cafe "},
		"valentine":      {"14 Feb", "Feb 14th", "14 February 2027", "16 फरवरी", "१४ फ़रवरी", "2027-02-16", "14–16 feb"},
		"long valentine": {"February", "फ़रवरी", "février 2027"},
		"long":           {"5 Feb", "05 feb", "14 January 2027 to 5 February 2027"},
		"moved":          {"1 Sept", "सितम्बर", "20 Oct", "अक्टूबर", "deluxe", "premium", "royal", moved.Reference},
		"":               {"8000054321", "15 Feb", "14 Feb 2028", `x" OR "plain`, "_phone", "NEAR(x y)", "खाना"},
	} {
		for _, search := range searches {
			if got := c.names(ListQuery{Search: search}); got != want {
				t.Errorf("searching for %q finds %q, want %q", search, got, want)
			}
		}
	}
}

func TestATentIsFoundByItsNewNameAfterItsIDHasChanged(t *testing.T) {
	c := newListedCamp(t)
	c.add(twoNights)
	if err := ChangeTentID(t.Context(), c.db, []string{"deluxe"}, "royal"); err != nil {
		t.Fatal(err)
	}
	c.site = siteWith(t, "[{name: Royal, price: 8000}]", "")
	if got := c.names(ListQuery{Search: "royal"}); got != "Guest" {
		t.Errorf("searching for the new name finds %q, want Guest", got)
	}
}

func TestTodaysArrivalsAreTheHeldStaysThatBeginToday(t *testing.T) {
	c := newListedCamp(t)
	c.addOneOfEachKind()
	for day, want := range map[string]int{"2027-03-01": 2, "2027-01-02": 0, "2027-02-02": 0, "2027-02-03": 1} {
		if got, err := CountArrivals(t.Context(), c.db, calendar.ParseISO(day)); got != want {
			t.Errorf("arrivals on %s = %d (%v), want %d", day, got, err, want)
		}
	}
}

func TestEnquiriesWithoutAnAddressAreDifferentGuests(t *testing.T) {
	c := newListedCamp(t)
	caller := c.add("name=caller&phone=90000 54321")
	again := c.add("name=again&phone=98765 43210 or %2B91-9000-054-321")
	c.add("name=stranger&phone=80000 54321")

	sameGuest, err := ListOfSameGuest(t.Context(), c.db, caller)
	if got := References(sameGuest); !slices.Equal(got, []string{caller.Reference}) {
		t.Errorf("the same guest = %v (%v), want only the caller", got, err)
	}
	samePhone, err := ListWithSamePhone(t.Context(), c.db, sameGuest, "IN")
	if got := References(samePhone); !slices.Equal(got, []string{again.Reference}) {
		t.Errorf("the same phone = %v (%v), want only %s", got, err, again.Reference)
	}
}

func TestResultsGoByTheCampsMonthAndLeaveOutJunk(t *testing.T) {
	c := newListedCamp(t)
	india := time.FixedZone("IST", 5*3600+1800)
	january := time.Date(2027, time.January, 1, 0, 0, 0, 0, india)
	receivedAt := func(when time.Time, form string, status Status) {
		e := sentAtNewYear(t, form).after(marking(status))
		e.Received = when
		c.insert(e)
	}
	receivedAt(january, twoNights+"&source=WhatsApp", Booked)
	receivedAt(january, twoNights+"&source=whatsapp", Lost)
	receivedAt(january, twoNights+"&source=spam", Junk)
	receivedAt(january.Add(-time.Second), "name=No dates", Booked)
	receivedAt(january.AddDate(0, -11, -1), twoNights, Booked)
	for i := range maxResultSources {
		receivedAt(january.AddDate(0, -11, 0), fmt.Sprint("source=site", i), Waiting)
	}

	results, err := ReadResults(t.Context(), c.db, calendar.Month{Year: 2027, Month: time.January}, india)
	if err != nil {
		t.Fatal(err)
	}
	whatsApp := Tally{Enquiries: 2, Bookings: 1, Worth: 10_000}
	noDates := Tally{Enquiries: 1, Bookings: 1, WithoutTotal: 1}
	for what, diff := range map[string]string{
		"total":         cmp.Diff(Tally{Enquiries: 23, Bookings: 2, Worth: 10_000, WithoutTotal: 1}, results.Total),
		"January":       cmp.Diff(whatsApp, results.Months[0].Tally),
		"December":      cmp.Diff(noDates, results.Months[1].Tally),
		"best sources":  cmp.Diff([]SourceTally{{"WhatsApp", whatsApp}, {"", noDates}}, results.Sources[:2]),
		"other sources": cmp.Diff(Tally{Enquiries: 2}, results.OtherSources),
		"has earlier":   cmp.Diff(true, results.HasEarlier),
	} {
		if diff != "" {
			t.Errorf("%s (-want +got):\n%s", what, diff)
		}
	}
}
