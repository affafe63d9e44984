package content

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"camp/internal/calendar"
	"camp/internal/tariff"
)

func TestOverlappingSeasonsBecomeRangesThatDoNot(t *testing.T) {
	tents := []Tent{{Name: "A", Price: 12999}, {Name: "B", Price: 8999}}
	rates := Rates{
		Seasons: []Season{
			{calendar.Period{"Winter", day(t, "1 November"), day(t, "31 December")}, map[string]tariff.Rupees{"A": 14999, "B": 10999}},
			{calendar.Period{"Christmas", day(t, "20 December"), day(t, "5 January")}, map[string]tariff.Rupees{"A": 16999}},
		},
		Closed: []calendar.Period{{"Summer", day(t, "1 May"), day(t, "31 July")}},
	}
	var got []string
	for _, row := range rates.Table(tents, day(t, "2026-12-26")).Rows {
		got = append(got, fmt.Sprint(row.Name, ": ", row.From, " to ", row.To, " ", row.Prices))
	}
	want := []string{
		"Christmas: 20 December to 31 December [₹16,999 ₹10,999]",
		"Christmas: 1 January to 5 January [₹16,999 ₹8,999]",
		"Summer: 1 May to 31 July []",
		"Winter: 1 November to 19 December [₹14,999 ₹10,999]",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the rows are %q", got)
	}
}

// anyPeriod returns every year or lies in the years around today.
func anyPeriod(t *rapid.T, today calendar.Day) calendar.Period {
	from := today.Add(rapid.IntRange(-400, 900).Draw(t, "start"))
	p := calendar.Period{rapid.SampledFrom([]string{"", "High", "Fair"}).Draw(t, "name"), from, from.Add(rapid.IntRange(0, 364).Draw(t, "length"))}
	if rapid.Bool().Draw(t, "yearly") {
		p.From.Year, p.To.Year = 0, 0
	}
	return p
}

func TestTableCardAndEstimateAgreeOnEveryDay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		today := calendar.Day{2027, 1, 1}.Add(rapid.IntRange(0, 800).Draw(t, "today"))
		site := &Site{Tents: []Tent{{Name: "A", Price: 9000}, {Name: "B", Price: 5000}}, Rates: Rates{Estimate: true}}
		for range rapid.IntRange(0, 4).Draw(t, "seasons") {
			prices := rapid.MapOfN(rapid.SampledFrom([]string{"A", "B"}), rapid.SampledFrom([]tariff.Rupees{5000, 7000, 9000}), 1, 2).Draw(t, "prices")
			site.Rates.Seasons = append(site.Rates.Seasons, Season{anyPeriod(t, today), prices})
		}
		for range rapid.IntRange(0, 2).Draw(t, "closures") {
			site.Rates.Closed = append(site.Rates.Closed, anyPeriod(t, today))
		}

		table := site.Rates.Table(site.Tents, today)
		for day := today; day.Before(today.Add(1300)); day = day.Add(1) {
			rows := slices.DeleteFunc(slices.Clone(table.Rows), func(row RateRow) bool { return !row.Contains(day) })
			if len(rows) > 1 {
				t.Fatalf("%s is in %v", day, rows)
			}
			if len(rows) == 0 && table.Until != (calendar.Day{}) && table.Until.Before(day) {
				continue // the table says nothing of this day
			}
			row := append(rows, RateRow{Prices: []tariff.Rupees{9000, 5000}})[0]
			quotes := site.Quotes("", day.ISO(), day.Add(1).ISO())
			if row.Closed != (quotes == nil) {
				t.Fatalf("on %s the table has %v and the estimate %v", day, row, quotes)
			}
			for i, quote := range quotes {
				if card := site.Rates.Price(site.Tents[i], day); row.Prices[i] != card || quote.Total != int(card) {
					t.Fatalf("on %s the table says %v, the card %v and the estimate %v", day, row.Prices[i], card, quote.Total)
				}
			}
		}
		if table.Until != (calendar.Day{}) && table.Until.Before(today.Add(365)) {
			t.Fatalf("the table ends on %s", table.Until)
		}
	})
}

func TestASeasonOfCenturiesGivesAShortTable(t *testing.T) {
	tents, today := []Tent{{Name: "A", Price: 100}}, day(t, "2027-01-01")
	rates := Rates{Seasons: []Season{
		{calendar.Period{"", today, day(t, "2999-01-01")}, map[string]tariff.Rupees{"A": 200}},
		{calendar.Period{"", day(t, "1 May"), day(t, "2 May")}, map[string]tariff.Rupees{"A": 300}},
	}}
	if rows := rates.Table(tents, today).Rows; len(rows) != mostRateRows {
		t.Errorf("%d rows", len(rows))
	}
}

func TestOfSeasonsOfOneLengthTheDatedWinsAndAnyOtherTieIsNamed(t *testing.T) {
	const yearly = "  seasons:\n    - {from: 20 December, to: 5 January, prices: {premium-swiss-tent: 16999}}\n"
	site := mustParse(t, edited(t, "  seasons:\n", yearly+"    - {from: 20 December 2030, to: 5 January 2031, prices: {premium-swiss-tent: 19999}}\n"))
	for date, want := range map[string]tariff.Rupees{"25 December 2030": 19999, "25 December 2031": 16999} {
		if got := site.Rates.Price(site.Tents[0], day(t, date)); got != want {
			t.Errorf("%s: %v", date, got)
		}
	}
	_, problems := Parse([]byte(edited(t, "  seasons:\n", yearly+"    - {from: 22 December, to: 7 January, prices: {premium-swiss-tent: 19999}}\n")))
	wantReported(t, problems, "warning: an earlier season of the same length")
}
