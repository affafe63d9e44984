package tariff

import (
	"slices"

	"camp/internal/calendar"
)

// Table lays the rates out by date. Its rows do not overlap. Offers and sold-out nights are not in it.
type Table struct {
	Rows  []Row
	Usual []Prices // on the days that are in no row
	// Until is the last day for which that is sure. It is zero if it always is.
	Until calendar.Day
}

// Row is a run of days with the same rates. Its days have no year if it returns every year.
type Row struct {
	calendar.Period
	Name   string
	Closed bool
	Prices []Prices // one for all the week, or one for each part of it
}

// Prices are the rates on some days of the week.
type Prices struct {
	Days      []calendar.Weekday // nil for all
	Name      string             // of the season that sets them
	Rates     []Rupees           // one for each tent
	MinNights []int
}

const mostRows = 60

// Table is from today on.
func (r Rates) Table(tents []Tent, today calendar.Day) Table {
	r = r.From(today)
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
	t := tabulator{Rates: r, tents: tents, periods: slices.Concat(dated, yearly)}
	t.table.Usual = t.week(allYear, calendar.Period{})
	if dated == nil {
		t.addYear(today)
		return t.table
	}

	// Beside dated periods, those that return every year are written out for the coming year.
	for day, more := today, true; more; {
		next, found := t.nextEdge(day)
		inYear := today.DaysTo(day) <= 365
		if found && (inYear || slices.ContainsFunc(dated, func(p calendar.Period) bool { return p.Contains(day) })) {
			t.addRun(day, next.Add(-1))
		}
		if inYear && yearly != nil {
			t.table.Until = next.Add(-1)
		}
		if len(t.table.Rows) > mostRows {
			return t.cutBefore(day)
		}
		day, more = next, found && (today.DaysTo(next) <= 365 || len(notOver(dated, next)) > 0)
	}
	return t.table
}

type tabulator struct {
	Rates
	tents   []Tent
	periods []calendar.Period
	table   Table
}

// cutBefore drops the last row, which began on that day.
func (t *tabulator) cutBefore(day calendar.Day) Table {
	t.table.Rows = t.table.Rows[:mostRows]
	if t.table.Until.IsZero() || !t.table.Until.Before(day) {
		t.table.Until = day.Add(-1)
	}
	return t.table
}

func (t *tabulator) nextEdge(after calendar.Day) (next calendar.Day, found bool) {
	for _, p := range t.periods {
		if edge, ok := p.NextEdge(after); ok && (!found || edge.Before(next)) {
			next, found = edge, true
		}
	}
	return next, found
}

// addYear starts with the row that today is in, or else the next.
func (t *tabulator) addYear(today calendar.Day) {
	newYear, newYearsEve := calendar.Day{Month: 1, Day: 1}, calendar.Day{Month: 12, Day: 31}
	for day := newYear; day.Year == 0; {
		next, found := t.nextEdge(day)
		if !found {
			next = newYearsEve.Add(1)
		}
		t.addRun(day, next.Add(-1))
		day = next
	}
	rows := t.table.Rows
	if last := len(rows) - 1; last > 0 && rows[0].From == newYear && rows[last].To == newYearsEve && rows[0].sameRates(rows[last]) {
		rows[0].From, rows = rows[last].From, rows[:last]
	}
	today.Year = 0
	next := max(0, slices.IndexFunc(rows, func(row Row) bool { return !row.To.Before(today) }))
	t.table.Rows = slices.Concat(rows[next:], rows[:next])
}

// addRun takes days on which the same seasons and closures hold. It lengthens the last row, starts one, or for usual days does nothing.
func (t *tabulator) addRun(from, to calendar.Day) {
	row := Row{Period: calendar.Period{From: from, To: to}}
	if closure, closed := t.ClosedOn(from); closed {
		row.Name, row.Closed = closure.Name, true
	} else {
		seasons := t.seasonsOn(from)
		var shortest *Season
		for _, s := range seasons {
			if s.HasDates() && slices.ContainsFunc(t.tents, s.isFor) && (shortest == nil || s.outranks(*shortest)) {
				shortest = s
			}
		}
		if shortest == nil {
			return
		}
		row.Name, row.Prices = shortest.Name, t.week(seasons, row.Period)
	}
	if last := len(t.table.Rows) - 1; last >= 0 && t.table.Rows[last].To.Add(1) == from && t.table.Rows[last].sameRates(row) {
		t.table.Rows[last].To = to
	} else {
		t.table.Rows = append(t.table.Rows, row)
	}
}

// week groups the weekdays of a run by their prices, from Monday on.
func (t *tabulator) week(seasons []*Season, run calendar.Period) (groups []Prices) {
	for i := range calendar.Weekday(7) {
		weekday := (i + 1) % 7
		if run.From.Year != 0 && int(weekday-run.From.Weekday()+7)%7 >= run.Length() {
			continue
		}
		prices := Prices{Days: []calendar.Weekday{weekday}}
		for _, tent := range t.tents {
			night := nightIn(seasons, tent, weekday, 0)
			prices.Rates, prices.MinNights = append(prices.Rates, night.Rate), append(prices.MinNights, night.MinNights)
			if night.Season != nil && len(night.Season.Days) > 0 {
				prices.Name = night.Season.Name
			}
		}
		if j := slices.IndexFunc(groups, prices.sameRates); j >= 0 {
			groups[j].Days = append(groups[j].Days, weekday)
		} else {
			groups = append(groups, prices)
		}
	}
	if len(groups) == 1 {
		groups[0].Days, groups[0].Name = nil, ""
	}
	return groups
}

func (p Prices) sameRates(other Prices) bool {
	return slices.Equal(p.Rates, other.Rates) && slices.Equal(p.MinNights, other.MinNights)
}

func (row Row) sameRates(other Row) bool {
	return row.Name == other.Name && row.Closed == other.Closed && slices.EqualFunc(row.Prices, other.Prices, func(a, b Prices) bool {
		return a.sameRates(b) && slices.Equal(a.Days, b.Days)
	})
}
