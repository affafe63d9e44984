package tariff

import (
	"reflect"
	"slices"

	"camp/internal/pricing/calendar"
)

// Table lays the rates out by date. Its rows do not overlap. Offers and sold-out nights are not in it.
type Table struct {
	Rows  []Row
	Usual []WeekPrices // on the days that are in no row
	// Until is the last day for which that is sure. It is zero if it always is.
	Until calendar.Day
}

// Row is a run of days with the same rates. Its days have no year if it returns every year.
type Row struct {
	calendar.Period
	Name   string
	Closed bool
	Prices []WeekPrices // one for each tent
}

// WeekPrices is a tent's prices: one for all the week, or one for each part of it.
type WeekPrices []Price

// Price is a tent's rate on some days of the week.
type Price struct {
	Days      []calendar.Weekday // nil for all
	Rate      Rupees
	MinNights int
}

const maxRows = 60

// Table is from today on.
func (r Rates) Table(tents []Tent, today calendar.Day) Table {
	r = r.WithoutEnded(today)
	r.Seasons = slices.DeleteFunc(r.Seasons, Season.IsOffer)
	var dated, yearly []calendar.Period
	add := func(p calendar.Period) {
		if p.From.Year != 0 {
			dated = append(dated, p)
		} else if !p.From.IsZero() {
			yearly = append(yearly, p)
		}
	}
	var allYear []*Season
	for i, season := range r.Seasons {
		if add(calendar.Period(season.Dates)); !season.HasDates() {
			allYear = append(allYear, &r.Seasons[i])
		}
	}
	for _, closure := range r.Closed {
		add(closure.Period)
	}
	t := tableBuilder{Rates: r, tents: tents, periods: slices.Concat(dated, yearly)}
	t.table.Usual = t.weekPrices(allYear, calendar.Period{})
	if dated == nil {
		t.addYear(today)
		return t.table
	}

	// Beside dated periods, those that return every year are written out for the coming year.
	for day, more := today, true; more; {
		next, found := t.nextBoundary(day)
		inYear := today.DaysTo(day) <= 365
		if found && (inYear || slices.ContainsFunc(dated, func(p calendar.Period) bool { return p.Contains(day) })) {
			t.addRun(day, next.Add(-1))
		}
		if inYear && yearly != nil {
			t.table.Until = next.Add(-1)
		}
		if len(t.table.Rows) > maxRows {
			return t.cutBefore(day)
		}
		day, more = next, found && (today.DaysTo(next) <= 365 || len(withoutEnded(dated, next)) > 0)
	}
	return t.table
}

type tableBuilder struct {
	Rates
	tents   []Tent
	periods []calendar.Period
	table   Table
}

// cutBefore drops the last row, which began on that day.
func (t *tableBuilder) cutBefore(day calendar.Day) Table {
	t.table.Rows = t.table.Rows[:maxRows]
	if t.table.Until.IsZero() || !t.table.Until.Before(day) {
		t.table.Until = day.Add(-1)
	}
	return t.table
}

func (t *tableBuilder) nextBoundary(after calendar.Day) (next calendar.Day, found bool) {
	for _, p := range t.periods {
		if edge, ok := p.NextBoundary(after); ok && (!found || edge.Before(next)) {
			next, found = edge, true
		}
	}
	return next, found
}

// addYear starts with the row that today is in, or else the next.
func (t *tableBuilder) addYear(today calendar.Day) {
	newYear, newYearsEve := calendar.Day{Month: 1, Day: 1}, calendar.Day{Month: 12, Day: 31}
	for day := newYear; day.Year == 0; {
		next, found := t.nextBoundary(day)
		if !found {
			next = newYearsEve.Add(1)
		}
		t.addRun(day, next.Add(-1))
		day = next
	}
	rows := t.table.Rows
	if last := len(
		rows,
	) - 1; last > 0 && rows[0].From == newYear && rows[last].To == newYearsEve &&
		rows[0].sameRates(rows[last]) {
		rows[0].From, rows = rows[last].From, rows[:last]
	}
	today.Year = 0
	next := max(0, slices.IndexFunc(rows, func(row Row) bool { return !row.To.Before(today) }))
	t.table.Rows = slices.Concat(rows[next:], rows[:next])
}

// addRun takes days on which the same seasons and closures hold. It lengthens the last row, starts one, or for usual days does nothing.
func (t *tableBuilder) addRun(from, to calendar.Day) {
	row := Row{Period: calendar.Period{From: from, To: to}}
	if closure, closed := t.ClosedOn(from); closed {
		row.Name, row.Closed = closure.Name, true
	} else {
		seasons := t.seasonsOn(from)
		var shortest *Season
		for _, s := range seasons {
			if s.HasDates() && slices.ContainsFunc(t.tents, s.appliesToTent) && (shortest == nil || s.winsOver(*shortest)) {
				shortest = s
			}
		}
		if shortest == nil {
			return
		}
		row.Name, row.Prices = shortest.Name, t.weekPrices(seasons, row.Period)
	}
	if last := len(
		t.table.Rows,
	) - 1; last >= 0 && t.table.Rows[last].To.Add(1) == from &&
		t.table.Rows[last].sameRates(row) {
		t.table.Rows[last].To = to
	} else {
		t.table.Rows = append(t.table.Rows, row)
	}
}

// weekPrices groups the weekdays of a run by each tent's prices, from Monday on.
func (t *tableBuilder) weekPrices(seasons []*Season, run calendar.Period) (weekPrices []WeekPrices) {
	for _, tent := range t.tents {
		var week WeekPrices
		for i := range calendar.Weekday(7) {
			weekday := (i + 1) % 7
			if run.From.Year != 0 && int(weekday-run.From.Weekday()+7)%7 >= run.Length() {
				continue
			}
			night := nightIn(seasons, tent, weekday, 0)
			j := slices.IndexFunc(
				week,
				func(p Price) bool { return p.Rate == night.Rate && p.MinNights == night.MinNights },
			)
			if j < 0 {
				j, week = len(week), append(week, Price{Rate: night.Rate, MinNights: night.MinNights})
			}
			week[j].Days = append(week[j].Days, weekday)
		}
		if len(week) == 1 {
			week[0].Days = nil
		}
		weekPrices = append(weekPrices, week)
	}
	return weekPrices
}

func (row Row) sameRates(other Row) bool {
	return row.Name == other.Name && row.Closed == other.Closed && reflect.DeepEqual(row.Prices, other.Prices)
}
