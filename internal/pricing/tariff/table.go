package tariff

import (
	"reflect"
	"slices"
	"time"

	"camp/internal/pricing/calendar"
)

// Table lists the rates by date. Its rows do not overlap. It leaves out offers and sold-out nights.
type Table struct {
	Rows  []Row
	Usual []WeekPrices // These are the prices of each tent on the days that are in no row.
	// Until is the last day that the table describes. After it, Usual may be wrong for a day that is in no row.
	// It is zero if the table describes every day.
	Until calendar.Day
}

// Row is a run of days with the same rates. Its days have no year if it returns every year.
type Row struct {
	calendar.Period
	Name   string
	Closed bool
	Prices []WeekPrices // It has one item for each tent.
}

// WeekPrices are one tent's prices: a single price for the whole week, or one for each part of the week.
type WeekPrices []Price

// Price is a tent's rate on some days of the week.
type Price struct {
	Days      []calendar.Weekday // It is nil if the rate is for every day.
	Rate      Rupees
	MinNights int
}

const maxRows = 60

// Table returns the table of rates from today on.
func (r Rates) Table(tents []Tent, today calendar.Day) Table {
	r = r.WithoutEnded(today)
	r.Seasons = slices.DeleteFunc(r.Seasons, Season.IsOffer)

	builder := tableBuilder{rates: r, tents: tents}
	var allYear []*Season
	for i, season := range r.Seasons {
		builder.addPeriod(calendar.Period(season.Dates))
		if !season.HasDates() {
			allYear = append(allYear, &r.Seasons[i])
		}
	}
	for _, closure := range r.Closed {
		builder.addPeriod(closure.Period)
	}

	builder.table.Usual = builder.weekPrices(allYear, calendar.Period{})
	if len(builder.dated) == 0 {
		builder.addYearlyRows(today)
	} else {
		builder.addDatedRows(today)
	}
	return builder.table
}

// tableBuilder makes a Table. The rates can change only where a season or a closure begins or ends, so the builder
// goes from one such boundary to the next. The days between two boundaries are called a run.
type tableBuilder struct {
	rates  Rates
	tents  []Tent
	dated  []calendar.Period // These are the seasons and closures that have a year.
	yearly []calendar.Period // These are the seasons and closures that return every year.
	table  Table
}

func (b *tableBuilder) addPeriod(period calendar.Period) {
	if period.From.Year != 0 {
		b.dated = append(b.dated, period)
	} else if !period.From.IsZero() {
		b.yearly = append(b.yearly, period)
	}
}

// nextBoundary returns the first day after a given one on which any period begins, or has just ended.
func (b *tableBuilder) nextBoundary(after calendar.Day) (next calendar.Day, found bool) {
	for _, period := range slices.Concat(b.dated, b.yearly) {
		boundary, ok := period.NextBoundary(after)
		if ok && (!found || boundary.Before(next)) {
			next = boundary
			found = true
		}
	}
	return next, found
}

// addDatedRows adds rows whose days have years. A dated period is listed however far ahead it lies.
// The periods that return every year are written out for the coming year.
func (b *tableBuilder) addDatedRows(today calendar.Day) {
	isInComingYear := func(day calendar.Day) bool { return today.DaysTo(day) <= 365 }
	start := today
	for {
		next, found := b.nextBoundary(start)
		if found && (isInComingYear(start) || b.isInDatedPeriod(start)) {
			b.addRun(start, next.Add(-1))
		}
		if isInComingYear(start) && len(b.yearly) > 0 {
			b.table.Until = next.Add(-1)
		}
		if len(b.table.Rows) > maxRows {
			b.dropLastRow(start)
			return
		}
		if !found {
			return
		}
		hasDatedPeriodsLeft := len(withoutEnded(b.dated, next)) > 0
		if !isInComingYear(next) && !hasDatedPeriodsLeft {
			return
		}
		start = next
	}
}

func (b *tableBuilder) isInDatedPeriod(day calendar.Day) bool {
	return slices.ContainsFunc(b.dated, func(period calendar.Period) bool { return period.Contains(day) })
}

// dropLastRow removes the row that is one too many, and ends the table before rowStart, where that row began.
func (b *tableBuilder) dropLastRow(rowStart calendar.Day) {
	b.table.Rows = b.table.Rows[:maxRows]
	if b.table.Until.IsZero() || !b.table.Until.Before(rowStart) {
		b.table.Until = rowStart.Add(-1)
	}
}

var (
	newYearsDay = calendar.Day{Month: time.January, Day: 1}
	newYearsEve = calendar.Day{Month: time.December, Day: 31}
)

// addYearlyRows adds rows whose days have no year, for a tariff in which every period returns every year.
func (b *tableBuilder) addYearlyRows(today calendar.Day) {
	// A day without a year is in year 0, so the loop ends after 31 December.
	for start := newYearsDay; start.Year == 0; {
		next, found := b.nextBoundary(start)
		if !found {
			next = newYearsEve.Add(1)
		}
		b.addRun(start, next.Add(-1))
		start = next
	}
	b.table.Rows = rotateToToday(joinAcrossNewYear(b.table.Rows), today)
}

// joinAcrossNewYear makes one row of the year's last and first rows, if they meet and have the same rates.
func joinAcrossNewYear(rows []Row) []Row {
	if len(rows) < 2 {
		return rows
	}
	last := len(rows) - 1
	meet := rows[last].To == newYearsEve && rows[0].From == newYearsDay
	if !meet || !rows[0].sameRates(rows[last]) {
		return rows
	}
	rows[0].From = rows[last].From
	return rows[:last]
}

// rotateToToday orders yearly rows so that the first is the row that today is in, or else the next row to begin.
func rotateToToday(rows []Row, today calendar.Day) []Row {
	today.Year = 0
	first := slices.IndexFunc(rows, func(row Row) bool { return !row.To.Before(today) })
	if first < 0 {
		first = 0
	}
	return slices.Concat(rows[first:], rows[:first])
}

// addRun adds days on which the same seasons and closures apply. It lengthens the last row if that has the same rates,
// and otherwise starts a new row. Days at the usual prices get no row.
func (b *tableBuilder) addRun(from, to calendar.Day) {
	row, needsRow := b.rowFor(calendar.Period{From: from, To: to})
	if !needsRow {
		return
	}
	if len(b.table.Rows) > 0 {
		previous := &b.table.Rows[len(b.table.Rows)-1]
		if previous.To.Add(1) == from && previous.sameRates(row) {
			previous.To = to
			return
		}
	}
	b.table.Rows = append(b.table.Rows, row)
}

// rowFor returns the row of a run, which is named after its closure or its shortest season.
// It reports false if the run has the usual prices.
func (b *tableBuilder) rowFor(run calendar.Period) (Row, bool) {
	if closure, closed := b.rates.ClosedOn(run.From); closed {
		return Row{Period: run, Name: closure.Name, Closed: true}, true
	}
	seasons := b.rates.seasonsOn(run.From)
	var shortest *Season
	for _, season := range seasons {
		if !season.HasDates() || !slices.ContainsFunc(b.tents, season.AppliesToTent) {
			continue
		}
		if shortest == nil || season.winsOver(*shortest) {
			shortest = season
		}
	}
	if shortest == nil {
		return Row{}, false
	}
	return Row{Period: run, Name: shortest.Name, Prices: b.weekPrices(seasons, run)}, true
}

// weekPrices returns each tent's prices during a run, with the weekdays grouped by price.
func (b *tableBuilder) weekPrices(seasons []*Season, run calendar.Period) []WeekPrices {
	var weeks []WeekPrices
	for _, tent := range b.tents {
		var week WeekPrices
		for _, weekday := range weekdaysIn(run) {
			week = week.with(weekday, b.rates.nightIn(seasons, tent, weekday, 0))
		}
		if len(week) == 1 {
			week[0].Days = nil
		}
		weeks = append(weeks, week)
	}
	return weeks
}

// weekdaysIn lists the weekdays that occur in a run, from Monday on. A run without a year can fall on any weekday.
func weekdaysIn(run calendar.Period) []calendar.Weekday {
	var weekdays []calendar.Weekday
	for daysAfterMonday := range calendar.Weekday(7) {
		weekday := (calendar.Weekday(time.Monday) + daysAfterMonday) % 7
		if run.From.Year == 0 || run.From.DaysToWeekday(weekday) < run.Length() {
			weekdays = append(weekdays, weekday)
		}
	}
	return weekdays
}

// with adds a weekday to the price that has the night's rate and shortest stay, or else adds a new price.
func (w WeekPrices) with(weekday calendar.Weekday, night Night) WeekPrices {
	for i, price := range w {
		if price.Rate == night.Rate && price.MinNights == night.MinNights {
			w[i].Days = append(w[i].Days, weekday)
			return w
		}
	}
	return append(w, Price{Days: []calendar.Weekday{weekday}, Rate: night.Rate, MinNights: night.MinNights})
}

func (r Row) sameRates(other Row) bool {
	return r.Name == other.Name && r.Closed == other.Closed && reflect.DeepEqual(r.Prices, other.Prices)
}
