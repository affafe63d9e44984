package tariff

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"camp/internal/pricing/calendar"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func day(text string) calendar.Day {
	var parsed calendar.Day
	if err := parsed.UnmarshalText([]byte(text)); err != nil {
		panic(err)
	}
	return parsed
}

func dates(from, to string) calendar.Dates { return calendar.Dates{From: day(from), To: day(to)} }

func stay(checkin string, nights int) calendar.Stay {
	return calendar.Stay{Checkin: day(checkin), Checkout: day(checkin).Add(nights)}
}

func deluxePrice(price Rupees) map[string]Rupees { return map[string]Rupees{"deluxe": price} }

var (
	deluxe       = Tent{ID: "deluxe", Name: "Deluxe", Price: 5999, Guests: 2, MaxGuests: 3}
	exampleRates = Rates{
		SinglePercent: 75_00, ExtraAdult: 2000, Children: []Band{{5, 0}, {12, 1500}},
		Seasons: []Season{
			{Name: "Weekends", Days: []calendar.Weekday{5, 6}, Prices: deluxePrice(6999)},
			{Name: "New Year", Dates: dates("24 December", "2 January"), MinNights: 2, Prices: deluxePrice(9000)},
			{
				Name:      "Two-night offer",
				Dates:     dates("1 February", "20 February"),
				ForNights: 2,
				Prices:    deluxePrice(5000),
			},
		},
		SoldOut: []SoldOut{{calendar.Period(dates("25 December 2030", "26 December 2030")), []TentID{"deluxe"}}},
		Closed:  []Closure{{"Summer", calendar.Period(dates("1 May", "31 July"))}},
		Extras: []Extra{
			{
				Name:          "Gala dinner",
				Price:         3500,
				ChildPrice:    1750,
				HasChildPrice: true,
				Basis:         PerGuest,
				Required:      true,
				Dates:         dates("31 December", "31 December"),
			},
			{Name: "Jeep", Price: 900},
		},
		Tax: []TaxSlab{{7500, 5_00}, {0, 18_00}},
	}
)

func TestTotalsAndRefusalsOfTheExampleTariff(t *testing.T) {
	for _, c := range []struct {
		checkin string
		nights  int
		party   Party
		total   int
		reason  Reason
	}{
		{"2030-11-12", 1, Party{2, nil, 0}, 6299, ""},
		{"2030-11-12", 1, Party{}, 6299, ""},
		{"2030-11-12", 1, Party{1, nil, 0}, 4724, ""},
		{"2030-11-12", 1, Party{3, []int{4}, 0}, 6299, ""},
		{"2030-11-12", 1, Party{3, []int{9}, 0}, 7874, ""},
		{"2030-11-12", 1, Party{3, nil, 0}, 9439, ""},
		{"2030-11-12", 1, Party{3, []int{13}, 0}, 9439, ""},
		{"2030-11-12", 1, Party{3, nil, 2}, 11023, ""},
		{"2030-11-14", 3, Party{2, nil, 0}, 20997, ""},
		{"2031-02-07", 1, Party{2, nil, 0}, 7349, ""},
		{"2031-02-07", 2, Party{2, nil, 0}, 10500, ""},
		{"2030-12-30", 2, Party{2, nil, 0}, 29500, ""},
		{"2030-12-30", 2, Party{5, []int{4, 9}, 0}, 56935, ""},
		{"2030-12-30", 2, Party{8, nil, 0}, 106200, ""},
		{"2030-12-30", 2, Party{8, nil, 4}, 118000, ""},
		{"2031-04-29", 2, Party{}, 12598, ""}, // The camp may be closed on the day of the check-out.
		{"2031-04-29", 3, Party{}, 0, Closed},
		{"2030-12-31", 1, Party{2, nil, 0}, 0, TooShort},
		{"2030-12-24", 2, Party{2, nil, 0}, 0, SoldOutNight},
		{"2030-09-01", 61, Party{}, 0, TooLong},
		{"2030-11-12", 1, Party{61, nil, 0}, 0, TooManyPeople},
		{"2030-11-12", 1, Party{2, nil, 3}, 0, TooFewAdults},
		{"2030-11-12", 1, Party{5, []int{7, 8, 9, 10}, 0}, 0, TooFewAdults},
		{"2030-11-12", 1, Party{1, []int{4, 30}, 0}, 0, TooFewAdults},
	} {
		quote, refusal := exampleRates.Quote(deluxe, stay(c.checkin, c.nights), c.party)
		name := fmt.Sprintf("%d nights from %s for %+v", c.nights, c.checkin, c.party)
		if quote.Total != c.total {
			t.Errorf("%s: total = %d, want %d", name, quote.Total, c.total)
		}
		if refusal.Reason != c.reason {
			t.Errorf("%s: refusal = %q, want %q", name, refusal.Reason, c.reason)
		}
	}
}

func TestPricesPerGuest(t *testing.T) {
	rates := exampleRates
	rates.Per = PerGuest
	tent := deluxe
	tent.Price = 4500
	for _, c := range []struct {
		party Party
		total int
	}{
		{Party{Guests: 2}, 10620},
		{Party{Guests: 1}, 7088},
		{Party{Guests: 2, Children: []int{9}}, 6300},
	} {
		quote, _ := rates.Quote(tent, stay("2030-11-12", 1), c.party)
		if quote.Total != c.total {
			t.Errorf("total for %+v = %d, want %d", c.party, quote.Total, c.total)
		}
	}
}

func TestWithoutBandsChildrenTakeNoPlaceAndAreNotPriced(t *testing.T) {
	party := Party{Guests: 4, Children: []int{4, 15}}
	quote, _ := Rates{}.Quote(Tent{Price: 100}, stay("2030-11-12", 1), party)
	if quote.Total != 100 {
		t.Errorf("total = %d, want 100", quote.Total)
	}
	if quote.Unpriced != 2 {
		t.Errorf("unpriced children = %d, want 2", quote.Unpriced)
	}
}

func TestTheLinesOfAFamilysNewYear(t *testing.T) {
	quote, _ := exampleRates.Quote(deluxe, stay("2030-12-30", 2), Party{Guests: 5, Children: []int{4, 9}})
	want := []Line{
		{Kind: TentNights, Name: "New Year", Price: 9000, Count: 2, Nights: 2, Amount: 36000},
		{Kind: FreeChild, Count: 1},
		{Kind: RequiredExtra, Name: "Gala dinner", Price: 3500, Count: 3, Nights: 1, Amount: 10500},
		{Kind: ChildExtra, Name: "Gala dinner", Price: 1750, Count: 1, Nights: 1, Amount: 1750},
		{Kind: Tax, Percent: 18, Amount: 8685},
	}
	if diff := cmp.Diff(want, quote.Lines); diff != "" {
		t.Errorf("lines (-want +got):\n%s", diff)
	}
	extras := exampleRates.OptionalDuring(stay("2030-12-30", 2))
	if len(extras) != 1 {
		t.Fatalf("optional extras = %+v, want one", extras)
	}
	if extras[0].Name != "Jeep" {
		t.Errorf("optional extra = %q, want Jeep", extras[0].Name)
	}
}

func TestWhichSeasonSetsTheRate(t *testing.T) {
	rates := Rates{Seasons: []Season{
		{Days: []calendar.Weekday{5, 6}, Prices: deluxePrice(1)},
		{Dates: dates("1 October", "28 February"), Prices: deluxePrice(7500)},
		{Dates: dates("20 December", "5 January"), Prices: deluxePrice(9000)},
		{Dates: dates("20 December 2030", "5 January 2031"), Prices: deluxePrice(9500)},
		{Dates: dates("1 November", "30 November"), Days: []calendar.Weekday{6}, Prices: deluxePrice(8000)},
		{Dates: dates("1 November", "10 November"), Prices: map[string]Rupees{"other": 2}},
	}}
	for date, want := range map[string]Rupees{
		"2028-02-29": 7500, "2028-03-01": 5999, "2028-03-03": 1, "2028-02-25": 7500,
		"2029-12-25": 9000, "2030-12-25": 9500, "2030-11-02": 8000, "2030-11-03": 7500,
	} {
		if got := rates.Night(deluxe, day(date), 1).Rate; got != want {
			t.Errorf("rate on %s = %v, want %v", date, got, want)
		}
	}
}

func TestTheNearestAvailableStays(t *testing.T) {
	for asked, want := range map[calendar.Stay][]calendar.Stay{
		stay("2030-12-31", 1): {stay("2030-12-30", 2), stay("2030-12-31", 2)},
		stay("2030-12-24", 2): {stay("2030-12-23", 2), stay("2030-12-27", 2)},
		stay("2030-06-10", 3): {stay("2030-08-01", 3)},
	} {
		if got := exampleRates.NearestAvailable(deluxe, asked, day("2030-05-20")); !slices.Equal(got, want) {
			t.Errorf("stays nearest to %v = %v, want %v", asked, got, want)
		}
	}
}

var twoTents = []Tent{{ID: "a", Price: 9000, MaxGuests: 4}, {ID: "b", Price: 4999, Guests: 3}}

func anyDates(t *rapid.T, today calendar.Day) calendar.Dates {
	from := today.Add(rapid.IntRange(-400, 900).Draw(t, "start"))
	to := from.Add(rapid.IntRange(0, 360).Draw(t, "length"))
	if rapid.Bool().Draw(t, "yearly") {
		from.Year = 0
		to.Year = 0
	}
	return calendar.Dates{From: from, To: to}
}

func anySeason(t *rapid.T, today calendar.Day) Season {
	tentIDs := rapid.SampledFrom([]string{"a", "b"})
	prices := rapid.SampledFrom([]Rupees{4999, 7001, 9000})
	season := Season{
		Name:      rapid.SampledFrom([]string{"", "High", "Fair"}).Draw(t, "name"),
		Days:      rapid.SampledFrom([][]calendar.Weekday{nil, nil, {5, 6}, {0}}).Draw(t, "days"),
		Prices:    rapid.MapOfN(tentIDs, prices, 1, 2).Draw(t, "prices"),
		MinNights: rapid.SampledFrom([]int{0, 0, 0, 2}).Draw(t, "min"),
	}
	if season.MinNights == 0 {
		season.ForNights = rapid.SampledFrom([]int{0, 0, 3}).Draw(t, "for")
	}
	if season.Days == nil || rapid.Bool().Draw(t, "dated") {
		season.Dates = anyDates(t, today)
	}
	return season
}

func anyRates(t *rapid.T, today calendar.Day) Rates {
	rates := exampleRates
	rates.Seasons = nil
	rates.Closed = nil
	rates.SoldOut = nil
	rates.Per = rapid.SampledFrom([]Basis{PerTent, PerGuest}).Draw(t, "per")
	for range rapid.IntRange(0, 5).Draw(t, "seasons") {
		rates.Seasons = append(rates.Seasons, anySeason(t, today))
	}
	for range rapid.IntRange(0, 1).Draw(t, "closures") {
		rates.Closed = append(rates.Closed, Closure{Period: calendar.Period(anyDates(t, today))})
	}
	return rates
}

func hasTie(seasons []Season) bool {
	for i, season := range seasons {
		isTied := func(earlier Season) bool { return Rates{}.AreTied(season, earlier) }
		if slices.ContainsFunc(seasons[:i], isTied) {
			return true
		}
	}
	return false
}

func wantLinesToAddUp(t *rapid.T, quote Quote) {
	sum := 0
	for _, line := range quote.Lines {
		sum += line.Amount
		if line.Amount < 0 {
			t.Fatalf("the line %+v has a negative amount", line)
		}
		isRounded := line.Kind == Tax || line.Kind == Single
		if want := line.Price * line.Count * line.Nights; !isRounded && line.Amount != want {
			t.Fatalf("amount of %+v = %d, want %d", line, line.Amount, want)
		}
	}
	if sum != quote.Total {
		t.Fatalf("sum of the lines = %d, want the total of %+v", sum, quote)
	}
}

func TestLinesAddUpAndOrderChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		today := day("2030-01-01").Add(rapid.IntRange(0, 800).Draw(t, "today"))
		rates := anyRates(t, today)
		tent := rapid.SampledFrom(twoTents).Draw(t, "tent")
		dates := calendar.Stay{Checkin: today, Checkout: today.Add(rapid.IntRange(1, 20).Draw(t, "nights"))}
		party := Party{
			Children: rapid.SliceOfN(rapid.IntRange(0, 17), 0, 5).Draw(t, "ages"),
			Tents:    rapid.IntRange(0, 3).Draw(t, "tents"),
		}
		party.Guests = len(party.Children) + rapid.IntRange(1, 9).Draw(t, "adults")
		quote, _ := rates.Quote(tent, dates, party)
		wantLinesToAddUp(t, quote)

		if hasTie(rates.Seasons) {
			return // The order of the seasons decides a tie.
		}
		rates.Seasons = rapid.Permutation(rates.Seasons).Draw(t, "seasons")
		party.Children = rapid.Permutation(party.Children).Draw(t, "order")
		reordered, _ := rates.Quote(tent, dates, party)
		if reordered.Total != quote.Total {
			t.Fatalf("total in another order = %d, want %d", reordered.Total, quote.Total)
		}
	})
}

// rowOn returns what a table says about a day. It reports false if the table ends before that day.
func rowOn(t *rapid.T, table Table, day calendar.Day) (Row, bool) {
	rows := slices.DeleteFunc(slices.Clone(table.Rows), func(row Row) bool { return !row.Contains(day) })
	if len(rows) > 1 {
		t.Fatalf("%s is in several rows: %v", day, rows)
	}
	if len(rows) == 1 {
		return rows[0], true
	}
	if !table.Until.IsZero() && table.Until.Before(day) {
		return Row{}, false
	}
	return Row{Prices: table.Usual}, true
}

func wantRowToAgreeWithQuotes(t *rapid.T, row Row, rates Rates, day calendar.Day) {
	for i, tent := range twoTents {
		quote, refusal := rates.Quote(tent, calendar.Stay{Checkin: day, Checkout: day.Add(1)}, Party{})
		if closed := refusal.Reason == Closed; row.Closed != closed {
			t.Fatalf("closed on %s = %t in the table, and %t in the quote", day, row.Closed, closed)
		}
		if row.Closed {
			continue
		}
		price := row.Prices[i].On(day.Weekday())
		if price.MinNights != refusal.Limit {
			t.Fatalf("shortest stay on %s = %d in the table, and %d in the quote", day, price.MinNights, refusal.Limit)
		}
		if refusal.Limit == 0 && int(price.Rate) != quote.Total {
			t.Fatalf("rate on %s = %d in the table, and %d in the quote", day, price.Rate, quote.Total)
		}
	}
}

func TestTheTableAgreesWithTheQuoteOnEveryDay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		today := day("2027-01-01").Add(rapid.IntRange(0, 800).Draw(t, "today"))
		rates := anyRates(t, today)
		rates.Per = PerTent
		rates.Tax = nil
		rates.Extras = nil
		table := rates.Table(twoTents, today)
		for day := today; day.Before(today.Add(1300)); day = day.Add(1) {
			if row, ok := rowOn(t, table, day); ok {
				wantRowToAgreeWithQuotes(t, row, rates, day)
			}
		}
		if !table.Until.IsZero() && table.Until.Before(today.Add(365)) {
			t.Fatalf("the table ends on %s, less than a year after %s", table.Until, today)
		}
	})
}

func TestTheTableListsAYearlyPeriodOnce(t *testing.T) {
	var got []string
	for _, row := range exampleRates.Table([]Tent{deluxe}, day("2030-12-26")).Rows {
		got = append(got, fmt.Sprint(row.Name, ": ", row.From, " to ", row.To))
	}
	want := []string{
		"New Year: 24 December to 2 January",
		"Summer: 1 May to 31 July",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("rows (-want +got):\n%s", diff)
	}
}

func TestTheTableHasALimitedNumberOfRows(t *testing.T) {
	centuries := Rates{Seasons: []Season{
		{Dates: dates("2027-01-01", "2999-01-01"), Prices: deluxePrice(200)},
		{Dates: dates("1 May", "2 May"), Prices: deluxePrice(300)},
	}}
	if rows := centuries.Table([]Tent{deluxe}, day("2027-01-01")).Rows; len(rows) != maxRows {
		t.Errorf("number of rows = %d, want %d", len(rows), maxRows)
	}
}
