package content

import (
	"testing"
	"time"

	"camp/internal/calendar"
	"camp/internal/tariff"
)

var seasonsExample = []string{"  seasons:\n", `  seasons:
    - name: Winter
      from: 1 October
      to: 31 March
      prices:
        Premium Swiss Tent: 14,000
        deluxe swiss tent: 7,000
    - name: Festive
      from: 20 December
      to: 5 January
      prices:
        Premium Swiss Tent: 20,000
        Super Deluxe Swiss Tent:
    - name: Fair
      from: 2027-02-18
      to: 2027-02-20
      prices:
        Premium Swiss Tent: 25,000
`, "  closed:\n", `  closed:
    - from: 1 May
      to: 31 July
`}

func day(t *testing.T, text string) (d calendar.Day) {
	t.Helper()
	if err := d.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return d
}

func TestTheShortestSeasonSetsThePrice(t *testing.T) {
	site := mustParse(t, edited(t, seasonsExample...))
	for date, want := range map[string][3]tariff.Rupees{
		"2026-09-30": {12999, 8999, 5999},
		"2026-10-01": {14000, 8999, 7000},
		"2026-12-20": {20000, 8999, 7000},
		"2027-01-05": {20000, 8999, 7000},
		"2027-01-06": {14000, 8999, 7000},
		"2027-02-20": {25000, 8999, 7000},
		"2028-02-20": {14000, 8999, 7000},
		"2028-02-29": {14000, 8999, 7000},
	} {
		for i, tent := range site.Tents {
			if got := site.Rates.Price(tent, day(t, date)); got != want[i] {
				t.Errorf("%s on %s: %v, want %v", tent.Name, date, got, want[i])
			}
		}
	}
	if on, after := site.Rates.From(day(t, "2027-02-20")), site.Rates.From(day(t, "2027-02-21")); len(on.Seasons) != 3 || len(after.Seasons) != 2 {
		t.Errorf("seasons on the fair's last day and after it: %d and %d", len(on.Seasons), len(after.Seasons))
	}
}

func TestTheDayChangesAtTheCampsMidnight(t *testing.T) {
	site := mustParse(t, string(Sample))
	midnight := time.Date(2026, 12, 31, 18, 30, 0, 0, time.UTC)
	if before, after := site.Today(midnight.Add(-time.Second)), site.Today(midnight); before.ISO() != "2026-12-31" || after.ISO() != "2027-01-01" {
		t.Errorf("got %v and %v", before, after)
	}
}

func TestClosedNights(t *testing.T) {
	rates := mustParse(t, edited(t, seasonsExample...)).Rates
	for stay, want := range map[[2]string]bool{
		{"2027-04-29", "2027-05-01"}: false, // leaves on the first closed day
		{"2027-04-29", "2027-05-02"}: true,
		{"2027-07-31", "2027-07-01"}: true,
		{"2027-08-01", "2027-08-03"}: false,
		{"2027-04-01", "2027-09-01"}: true,
	} {
		if got := rates.ClosedDuring(day(t, stay[0]), day(t, stay[1])); got != want {
			t.Errorf("%v: closed = %v", stay, got)
		}
	}
}

func TestMistakesInSeasons(t *testing.T) {
	text := edited(t, append(seasonsExample, "to: 5 January\n      prices", "to: 5 January 2027\n      prices",
		"to: 2027-02-20", "to: 2026-02-20", "deluxe swiss tent:", "Delux Swiss Tent:")...)
	_, problems := Parse([]byte(text))
	wantProblem(t, problems, lineOf(text, "5 January 2027"), "Give both a year")
	wantProblem(t, problems, lineOf(text, "2026-02-20"), "is before")
	wantProblem(t, problems, lineOf(text, "Delux Swiss"), `Did you mean "Deluxe Swiss Tent"?`)
}
