package content

import (
	"slices"

	"camp/internal/calendar"
	"camp/internal/tariff"
)

// RateTable is the days on which some tents do not have their usual rates. Its rows do not overlap.
type RateTable struct {
	Rows []RateRow
	// Until is the last day for which a day in no row is sure to have the usual rates. It is zero if all are.
	Until calendar.Day
}

// RateRow is a run of days with the same rates. Its days have no year if it returns every year.
type RateRow struct {
	calendar.Period
	Closed bool
	Prices []tariff.Rupees // one for each tent
}

const mostRateRows = 60

// Table lays out the seasons and closed periods from today on.
func (r Rates) Table(tents []Tent, today calendar.Day) RateTable {
	r = r.From(today)
	periods := slices.Clone(r.Closed)
	for _, season := range r.Seasons {
		periods = append(periods, season.Period)
	}
	dated := slices.DeleteFunc(slices.Clone(periods), func(p calendar.Period) bool { return p.From.Year == 0 })
	if len(dated) == 0 {
		return RateTable{Rows: r.yearlyRows(tents, today)}
	}

	// Beside dated periods, those that return every year are written out for the coming year.
	var table RateTable
	last := today
	if len(dated) < len(periods) {
		table.Until = r.endOfRun(tents, today.Add(365))
		last = table.Until
	}
	for _, period := range dated {
		if last.Before(period.To) {
			last = period.To
		}
	}
	for day := today; !last.Before(day); day = day.Add(1) {
		if !table.Until.Before(day) || slices.ContainsFunc(dated, func(p calendar.Period) bool { return p.Contains(day) }) {
			table.Rows = r.addDay(table.Rows, tents, day)
		}
		if len(table.Rows) > mostRateRows {
			return table.cutBefore(day)
		}
	}
	return table
}

// cutBefore drops the last row, which began on that day.
func (t RateTable) cutBefore(day calendar.Day) RateTable {
	t.Rows = t.Rows[:len(t.Rows)-1]
	if t.Until == (calendar.Day{}) || !t.Until.Before(day) {
		t.Until = day.Add(-1)
	}
	return t
}

// yearlyRows start with the one that today is in, or else the next.
func (r Rates) yearlyRows(tents []Tent, today calendar.Day) (rows []RateRow) {
	newYear, newYearsEve := calendar.Day{Month: 1, Day: 1}, calendar.Day{Month: 12, Day: 31}
	for day := newYear; day.Year == 0; day = day.Add(1) {
		rows = r.addDay(rows, tents, day)
	}
	if last := len(rows) - 1; last > 0 && rows[0].From == newYear && rows[last].To == newYearsEve && rows[0].sameRates(rows[last]) {
		rows[0].From = rows[last].From
		rows = rows[:last]
	}
	today.Year = 0
	next := max(0, slices.IndexFunc(rows, func(row RateRow) bool { return !row.To.Before(today) }))
	return slices.Concat(rows[next:], rows[:next])
}

// endOfRun moves a day on for as long as its row lasts, so that a table does not end in mid-season.
func (r Rates) endOfRun(tents []Tent, day calendar.Day) calendar.Day {
	row, special := r.rowOf(tents, day)
	for i := 0; special && i < 366; i++ {
		if next, _ := r.rowOf(tents, day.Add(1)); !next.sameRates(row) {
			break
		}
		day = day.Add(1)
	}
	return day
}

// addDay lengthens the last row by a day, starts a new one, or for a usual day does nothing.
func (r Rates) addDay(rows []RateRow, tents []Tent, day calendar.Day) []RateRow {
	row, special := r.rowOf(tents, day)
	if !special {
		return rows
	}
	if last := len(rows) - 1; last >= 0 && rows[last].To.Add(1) == day && rows[last].sameRates(row) {
		rows[last].To = day
		return rows
	}
	return append(rows, row)
}

// rowOf is a row of one day, named after its shortest season.
func (r Rates) rowOf(tents []Tent, day calendar.Day) (row RateRow, special bool) {
	row.From, row.To = day, day
	if period, closed := r.ClosedOn(day); closed {
		row.Name, row.Closed = period.Name, true
		return row, true
	}
	var shortest Season
	for _, tent := range tents {
		row.Prices = append(row.Prices, r.Price(tent, day))
		if season, ok := r.SeasonOf(tent, day); ok && (!special || season.outranks(shortest)) {
			shortest, special = season, true
		}
	}
	row.Name = shortest.Name
	return row, special
}

func (row RateRow) sameRates(other RateRow) bool {
	return row.Name == other.Name && row.Closed == other.Closed && slices.Equal(row.Prices, other.Prices)
}
