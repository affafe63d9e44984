package tariff

import (
	"reflect"
	"slices"
	"time"

	"camp/internal/pricing/calendar"
)

// Table lists the rates by date. Its rows do not overlap. Its prices are those of the shortest stay that a tent has,
// which is one night or the whole package. So it leaves out the offers for longer stays, and also sold-out nights.
type Table struct {
	Rows  []Row
	Usual []WeekPrices // These are the prices of each tent on the days that are in no row.
	// Until is the last day that the table describes. After it, Usual may be wrong for a day that is in no row.
	// It is zero if the table describes every day.
	Until calendar.Day
}

// Row is a run of days with the same rates. Its days have no year if it returns every year. Its To is zero if it has
// no end.
type Row struct {
	calendar.Period
	Name   string // It names the closure, or a season that is for every day of the week. It may be empty.
	Closed bool
	Prices []WeekPrices // It has one item for each tent.
}

// HasSameRates reports whether two rows differ in nothing but their dates.
func (r Row) HasSameRates(other Row) bool {
	return r.Name == other.Name && r.Closed == other.Closed && reflect.DeepEqual(r.Prices, other.Prices)
}

const maxRows = 60

// Table returns the table of rates from today on.
func (r Rates) Table(tents []Tent, today calendar.Day) Table {
	builder := newTableBuilder(r, tents, today)
	if len(builder.dated) == 0 {
		builder.addYearlyRows(today)
	} else {
		builder.addDatedRows(today)
	}
	table := Table{Usual: builder.usual.row().Prices, Until: builder.until}
	for _, run := range builder.runs {
		table.Rows = append(table.Rows, run.row())
	}
	return table
}

// CurrentRow returns a tent's prices from the first night on which the camp is open. The row ends before the prices
// next change or the camp closes. Its To is zero if neither happens within a year.
func (r Rates) CurrentRow(tent Tent, today calendar.Day) Row {
	start, reopens := r.ReopensOn(today)
	if !reopens {
		start = today
		r.Closed = nil
	}
	builder := newTableBuilder(r, []Tent{tent}, today)
	current := builder.runFrom(start)
	for !current.To.IsZero() && start.DaysTo(current.To) < daysInYear {
		if !current.extend(builder.runFrom(current.To.Add(1))) {
			return current.row()
		}
	}
	current.To = calendar.Day{}
	return current.row()
}

// tableBuilder makes a Table. The rates can change only where a season, a closure or a required extra begins or ends,
// so the builder goes from one such boundary to the next.
type tableBuilder struct {
	rates  Rates
	tents  []Tent
	dated  []calendar.Period // These are the periods that have a year.
	yearly []calendar.Period // These are the periods that return every year.
	usual  run               // It has the prices of the days that are in no period.
	runs   []run
	until  calendar.Day // See Table.Until.
}

func newTableBuilder(rates Rates, tents []Tent, today calendar.Day) *tableBuilder {
	rates = rates.WithoutEnded(today)
	rates.Seasons = slices.DeleteFunc(rates.Seasons, func(season Season) bool {
		return !slices.ContainsFunc(tents, season.affectsPrintedPrice)
	})
	// An extra matters to the table only if it can lift a night into another tax slab.
	rates.Extras = slices.DeleteFunc(rates.Extras, func(extra Extra) bool {
		return !extra.Required || len(rates.Tax) < 2
	})

	builder := &tableBuilder{rates: rates, tents: tents}
	var allYear []*Season
	for i, season := range rates.Seasons {
		builder.addPeriod(calendar.Period(season.Dates))
		if !season.HasDates() {
			allYear = append(allYear, &rates.Seasons[i])
		}
	}
	for _, closure := range rates.Closed {
		builder.addPeriod(closure.Period)
	}
	for _, extra := range rates.Extras {
		builder.addPeriod(boundariesOf(extra.Dates))
	}
	builder.usual = run{weeks: rates.weeksOf(tents, allYear, nil)}
	return builder
}

// boundariesOf returns a period that has all the boundaries of some dates, which may be open at one end.
func boundariesOf(dates calendar.Dates) calendar.Period {
	switch {
	case dates.From.IsZero():
		dates.From = dates.To
	case dates.To.IsZero():
		dates.To = dates.From
	}
	return calendar.Period(dates)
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
	hasYearly := len(b.yearly) > 0
	start := today
	for {
		run := b.runFrom(start)
		if !hasYearly || isInComingYear(start) || b.isInDatedPeriod(start) {
			b.addRun(run)
		}
		if hasYearly && isInComingYear(start) {
			b.until = run.To
		}
		if len(b.runs) > maxRows {
			b.dropLastRow(start)
			return
		}
		if run.To.IsZero() {
			return
		}
		start = run.To.Add(1)
		hasDatedPeriodsLeft := len(withoutEnded(b.dated, start)) > 0
		if hasYearly && !isInComingYear(start) && !hasDatedPeriodsLeft {
			return
		}
	}
}

func (b *tableBuilder) isInDatedPeriod(day calendar.Day) bool {
	return slices.ContainsFunc(b.dated, func(period calendar.Period) bool { return period.Contains(day) })
}

// dropLastRow removes the row that is one too many, and ends the table before rowStart, where that row began.
func (b *tableBuilder) dropLastRow(rowStart calendar.Day) {
	b.runs = b.runs[:maxRows]
	if b.until.IsZero() || !b.until.Before(rowStart) {
		b.until = rowStart.Add(-1)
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
		b.addRun(b.runIn(calendar.Period{From: start, To: next.Add(-1)}))
		start = next
	}
	b.runs = rotateToToday(joinAcrossNewYear(b.runs), today)
}

// joinAcrossNewYear makes one run of the year's last and first runs, if they meet and have the same rates.
func joinAcrossNewYear(runs []run) []run {
	if len(runs) < 2 {
		return runs
	}
	last := len(runs) - 1
	meet := runs[last].To == newYearsEve && runs[0].From == newYearsDay
	if !meet || !runs[0].isDescribedBy(runs[last]) {
		return runs
	}
	runs[0].From = runs[last].From
	return runs[:last]
}

// rotateToToday orders yearly runs so that the first is the run that today is in, or else the next run to begin.
func rotateToToday(runs []run, today calendar.Day) []run {
	today.Year = 0
	first := slices.IndexFunc(runs, func(r run) bool { return r.Contains(today) })
	if first < 0 {
		first = max(0, slices.IndexFunc(runs, func(r run) bool { return today.Before(r.From) }))
	}
	return slices.Concat(runs[first:], runs[:first])
}

// addRun adds the days between two boundaries. It lengthens the last run if that has the same rates, and otherwise
// starts a new run. Days at the usual prices get no run.
func (b *tableBuilder) addRun(next run) {
	if next.isDescribedBy(b.usual) {
		return
	}
	if len(b.runs) == 0 || !b.runs[len(b.runs)-1].extend(next) {
		b.runs = append(b.runs, next)
	}
}

// runFrom returns the run from a day up to the next boundary. Its To is zero if there is no further boundary.
func (b *tableBuilder) runFrom(start calendar.Day) run {
	period := calendar.Period{From: start}
	if next, found := b.nextBoundary(start); found {
		period.To = next.Add(-1)
	}
	return b.runIn(period)
}

// runIn returns the rates of a period that has no boundary inside it.
func (b *tableBuilder) runIn(period calendar.Period) run {
	if closure, closed := b.rates.ClosedOn(period.From); closed {
		return run{Period: period, name: closure.Name, closed: true}
	}
	seasons := b.rates.seasonsOn(period.From)
	extras := slices.DeleteFunc(slices.Clone(b.rates.Extras), func(extra Extra) bool {
		return !extra.Contains(period.From)
	})
	return run{Period: period, name: b.rowName(seasons), weeks: b.rates.weeksOf(b.tents, seasons, extras)}
}

// rowName returns the name of the shortest dated season that is for the whole week. A season for some weekdays cannot
// name a row, because a guest who comes on another day would skip that row. Its name goes with its prices instead.
func (b *tableBuilder) rowName(seasons []*Season) string {
	var shortest *Season
	for _, season := range seasons {
		if !season.HasDates() || season.IsOffer() || !slices.ContainsFunc(b.tents, season.coversWholeWeek) {
			continue
		}
		if shortest == nil || season.winsOver(*shortest) {
			shortest = season
		}
	}
	if shortest == nil {
		return ""
	}
	return shortest.Name
}

// run is a Row in the making. It has a price for every weekday, even for one that does not occur in it.
type run struct {
	calendar.Period
	name   string
	closed bool
	weeks  []week // It has one item for each tent.
}

// isDescribedBy reports whether another run's name and prices are right for every night of this run.
func (r *run) isDescribedBy(other run) bool {
	if r.name != other.name || r.closed != other.closed {
		return false
	}
	weekdays := weekdaysIn(r.Period)
	for i := range r.weeks {
		for _, weekday := range weekdays {
			if r.weeks[i][weekday] != other.weeks[i][weekday] {
				return false
			}
		}
	}
	return true
}

// extend adds the next run to this one, if it follows without a gap and one row can describe both.
func (r *run) extend(next run) bool {
	if r.To.Add(1) != next.From {
		return false
	}
	switch {
	case next.isDescribedBy(*r):
		r.To = next.To
	case r.isDescribedBy(next):
		r.To = next.To
		r.weeks = next.weeks
	default:
		return false
	}
	return true
}

func (r *run) row() Row {
	row := Row{Period: r.Period, Name: r.name, Closed: r.closed}
	for _, week := range r.weeks {
		row.Prices = append(row.Prices, week.grouped(weekdaysIn(r.Period)))
	}
	return row
}

// weekdaysIn lists the weekdays that occur in a period, from Monday on. A period without a year or without an end has
// every weekday.
func weekdaysIn(period calendar.Period) []calendar.Weekday {
	hasAll := period.From.Year == 0 || period.To.IsZero()
	var weekdays []calendar.Weekday
	for daysAfterMonday := range calendar.Weekday(7) {
		weekday := (calendar.Weekday(time.Monday) + daysAfterMonday) % 7
		if hasAll || period.From.DaysToWeekday(weekday) < period.Length() {
			weekdays = append(weekdays, weekday)
		}
	}
	return weekdays
}
