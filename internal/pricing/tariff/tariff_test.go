package tariff

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"camp/internal/pricing/calendar"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func day(text string) (d calendar.Day) {
	if err := d.UnmarshalText([]byte(text)); err != nil {
		panic(err)
	}
	return d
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
			{Name: "Two-night offer", Dates: dates("1 February", "20 February"), ForNights: 2, Prices: deluxePrice(5000)},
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

func TestTheWorkedFigures(t *testing.T) {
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
		{"2031-04-29", 2, Party{}, 12598, ""}, // the day of leaving may be a closed one
		{"2031-04-29", 3, Party{}, 0, Closed},
		{"2030-12-31", 1, Party{2, nil, 0}, 0, TooShort},
		{"2030-12-24", 2, Party{2, nil, 0}, 0, SoldOutNight},
		{"2030-09-01", 61, Party{}, 0, TooLong},
		{"2030-11-12", 1, Party{61, nil, 0}, 0, TooManyPeople},
		{"2030-11-12", 1, Party{2, nil, 3}, 0, TooFewAdults},
		{"2030-11-12", 1, Party{5, []int{7, 8, 9, 10}, 0}, 0, TooFewAdults},
		{"2030-11-12", 1, Party{1, []int{4, 30}, 0}, 0, TooFewAdults},
	} {
		if q, refusal := exampleRates.Quote(
			deluxe,
			stay(c.checkin, c.nights),
			c.party,
		); q.Total != c.total ||
			refusal.Reason != c.reason {
			t.Errorf("%+v: %+v, %+v", c, q, refusal)
		}
	}
}

func TestPricesPerGuest(t *testing.T) {
	rates, tent := exampleRates, deluxe
	rates.Per, tent.Price = PerGuest, 4500
	for total, party := range map[int]Party{10620: {Guests: 2}, 7088: {Guests: 1}, 6300: {Guests: 2, Children: []int{9}}} {
		if q, _ := rates.Quote(tent, stay("2030-11-12", 1), party); q.Total != total {
			t.Errorf("%+v: %+v", party, q)
		}
	}
}

func TestWithoutBandsChildrenTakeNoPlaceAndAreNotPriced(t *testing.T) {
	if q, _ := (Rates{}).Quote(
		Tent{Price: 100},
		stay("2030-11-12", 1),
		Party{Guests: 4, Children: []int{4, 15}},
	); q.Total != 100 ||
		q.Unpriced != 2 {
		t.Errorf("%+v", q)
	}
}

func TestTheLinesOfAFamilysNewYear(t *testing.T) {
	q, _ := exampleRates.Quote(deluxe, stay("2030-12-30", 2), Party{Guests: 5, Children: []int{4, 9}})
	want := []Line{
		{Kind: TentNights, Name: "New Year", Price: 9000, Count: 2, Nights: 2, Amount: 36000},
		{Kind: FreeChild, Count: 1},
		{Kind: Required, Name: "Gala dinner", Price: 3500, Count: 3, Nights: 1, Amount: 10500},
		{Kind: ChildsExtra, Name: "Gala dinner", Price: 1750, Count: 1, Nights: 1, Amount: 1750},
		{Kind: Tax, Percent: 18, Amount: 8685},
	}
	if extras := exampleRates.OptionalDuring(
		stay("2030-12-30", 2),
	); !slices.Equal(q.Lines, want) || len(extras) != 1 ||
		extras[0].Name != "Jeep" {
		t.Errorf("%+v, %+v", q.Lines, extras)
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
			t.Errorf("%s: %v", date, got)
		}
	}
}

func TestTheNearestDatesThatWouldDo(t *testing.T) {
	for asked, want := range map[calendar.Stay][]calendar.Stay{
		stay("2030-12-31", 1): {stay("2030-12-30", 2), stay("2030-12-31", 2)},
		stay("2030-12-24", 2): {stay("2030-12-23", 2), stay("2030-12-27", 2)},
		stay("2030-06-10", 3): {stay("2030-08-01", 3)},
	} {
		if got := exampleRates.NearestAvailable(deluxe, asked, day("2030-05-20")); !slices.Equal(got, want) {
			t.Errorf("%v: %v", asked, got)
		}
	}
}

var twoTents = []Tent{{ID: "a", Price: 9000, MaxGuests: 4}, {ID: "b", Price: 4999, Guests: 3}}

func anyDates(t *rapid.T, today calendar.Day) calendar.Dates {
	from := today.Add(rapid.IntRange(-400, 900).Draw(t, "start"))
	d := calendar.Dates{From: from, To: from.Add(rapid.IntRange(0, 360).Draw(t, "length"))}
	if rapid.Bool().Draw(t, "yearly") {
		d.From.Year, d.To.Year = 0, 0
	}
	return d
}

func anyRates(t *rapid.T, today calendar.Day) Rates {
	r := exampleRates
	r.Seasons, r.Closed, r.SoldOut, r.Per = nil, nil, nil, rapid.SampledFrom([]Basis{PerTent, PerGuest}).Draw(t, "per")
	for range rapid.IntRange(0, 5).Draw(t, "seasons") {
		s := Season{
			Name: rapid.SampledFrom([]string{"", "High", "Fair"}).Draw(t, "name"),
			Days: rapid.SampledFrom([][]calendar.Weekday{nil, nil, {5, 6}, {0}}).Draw(t, "days"),
			Prices: rapid.MapOfN(rapid.SampledFrom([]string{"a", "b"}), rapid.SampledFrom([]Rupees{4999, 7001, 9000}), 1, 2).
				Draw(t, "prices"),
			MinNights: rapid.SampledFrom([]int{0, 0, 0, 2}).Draw(t, "min"),
		}
		if s.MinNights == 0 {
			s.ForNights = rapid.SampledFrom([]int{0, 0, 3}).Draw(t, "for")
		}
		if s.Days == nil || rapid.Bool().Draw(t, "dated") {
			s.Dates = anyDates(t, today)
		}
		r.Seasons = append(r.Seasons, s)
	}
	for range rapid.IntRange(0, 1).Draw(t, "closures") {
		r.Closed = append(r.Closed, Closure{Period: calendar.Period(anyDates(t, today))})
	}
	return r
}

func TestLinesAddUpAndOrderChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		today := day("2030-01-01").Add(rapid.IntRange(0, 800).Draw(t, "today"))
		rates, tent := anyRates(t, today), rapid.SampledFrom(twoTents).Draw(t, "tent")
		dates := calendar.Stay{Checkin: today, Checkout: today.Add(rapid.IntRange(1, 20).Draw(t, "nights"))}
		party := Party{
			Children: rapid.SliceOfN(rapid.IntRange(0, 17), 0, 5).Draw(t, "ages"),
			Tents:    rapid.IntRange(0, 3).Draw(t, "tents"),
		}
		party.Guests = len(party.Children) + rapid.IntRange(1, 9).Draw(t, "adults")
		q, _ := rates.Quote(tent, dates, party)
		sum := 0
		for _, line := range q.Lines {
			if sum += line.Amount; line.Amount < 0 ||
				line.Kind != Tax && line.Kind != Single && line.Amount != line.Price*line.Count*line.Nights {
				t.Fatalf("%+v", line)
			}
		}
		for i, s := range rates.Seasons {
			if slices.ContainsFunc(rates.Seasons[:i], s.TiesWith) {
				return
			}
		}
		rates.Seasons, party.Children = rapid.Permutation(rates.Seasons).
			Draw(t, "seasons"),
			rapid.Permutation(party.Children).
				Draw(t, "order")
		if again, _ := rates.Quote(tent, dates, party); sum != q.Total || again.Total != q.Total {
			t.Fatalf("the lines make %d of %+v, and in another order %+v", sum, q, again)
		}
	})
}

func TestTheTableAgreesWithTheQuoteOnEveryDay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		today := day("2027-01-01").Add(rapid.IntRange(0, 800).Draw(t, "today"))
		rates := anyRates(t, today)
		rates.Per, rates.Tax, rates.Extras = PerTent, nil, nil
		table := rates.Table(twoTents, today)
		for day := today; day.Before(today.Add(1300)); day = day.Add(1) {
			rows := slices.DeleteFunc(slices.Clone(table.Rows), func(row Row) bool { return !row.Contains(day) })
			if len(rows) > 1 {
				t.Fatalf("%s is in %v", day, rows)
			}
			if len(rows) == 0 && !table.Until.IsZero() && table.Until.Before(day) {
				continue // the table says nothing of this day
			}
			row := append(rows, Row{Prices: table.Usual})[0]
			for i, tent := range twoTents {
				q, refusal := rates.Quote(tent, calendar.Stay{Checkin: day, Checkout: day.Add(1)}, Party{})
				var price Price
				if !row.Closed {
					price = row.Prices[i][slices.IndexFunc(row.Prices[i], func(p Price) bool { return p.Days == nil || slices.Contains(p.Days, day.Weekday()) })]
				}
				if row.Closed != (refusal.Reason == Closed) ||
					!row.Closed &&
						(price.MinNights != refusal.Limit || refusal.Limit == 0 && int(price.Rate) != q.Total) {
					t.Fatalf("on %s the table has %+v, and the quote %+v %+v", day, row, q, refusal)
				}
			}
		}
		if !table.Until.IsZero() && table.Until.Before(today.Add(365)) {
			t.Fatalf("the table ends on %s", table.Until)
		}
	})
}

func TestTheTableStaysShort(t *testing.T) {
	var got []string
	for _, row := range exampleRates.Table([]Tent{deluxe}, day("2030-12-26")).Rows {
		got = append(got, fmt.Sprint(row.Name, ": ", row.From, " to ", row.To, " ", row.Prices))
	}
	if want := []string{
		"New Year: 24 December to 2 January [[{[] ₹9,000 2}]]",
		"Summer: 1 May to 31 July []",
	}; !slices.Equal(
		got,
		want,
	) {
		t.Errorf("%q", got)
	}
	centuries := Rates{
		Seasons: []Season{
			{Dates: dates("2027-01-01", "2999-01-01"), Prices: deluxePrice(200)},
			{Dates: dates("1 May", "2 May"), Prices: deluxePrice(300)},
		},
	}
	if rows := centuries.Table([]Tent{deluxe}, day("2027-01-01")).Rows; len(rows) != maxRows {
		t.Errorf("%d rows", len(rows))
	}
}
