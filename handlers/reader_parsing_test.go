package handlers

// This file reads prices out of the text of English pages, and knows nothing of the tariff behind them.

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
)

// printedTariff is all that one page says about one tent.
type printedTariff struct {
	rows, offers                 []printedRow
	usual                        printedRow
	soldOut                      []calendar.Dates
	nightsPerRate, guestsPerRate float64
}

type printedRow struct {
	periods    []calendar.Dates
	days       []calendar.Weekday
	forNights  int
	closed     bool
	percentOff float64
	prices     printedPrices
}

func (r printedRow) contains(day calendar.Day) bool {
	return slices.ContainsFunc(r.periods, func(dates calendar.Dates) bool { return dates.Contains(day) })
}

type printedPrice struct {
	rate, regular, tax float64
	minNights          int
}

// printedPrices holds the prices that a cell gives for each weekday. A clear cell gives one at most.
type printedPrices [7][]printedPrice

func (p *printedPrices) on(t *testing.T, day calendar.Day) printedPrice {
	prices := p[day.Weekday()]
	if len(prices) != 1 {
		t.Fatalf("prices for %s = %+v, want one", day, prices)
	}
	return prices[0]
}

func (p *printedTariff) rowOn(t *testing.T, day calendar.Day) *printedRow {
	var found *printedRow
	for i := range p.rows {
		if !p.rows[i].contains(day) {
			continue
		}
		if found != nil {
			t.Fatalf("%s is in two rows", day)
		}
		found = &p.rows[i]
	}
	if found == nil && !p.usual.contains(day) {
		t.Fatalf("%s is in no row", day)
	}
	return cmp.Or(found, &p.usual)
}

func (p *printedTariff) priceOn(t *testing.T, day calendar.Day) printedPrice {
	return p.rowOn(t, day).prices.on(t, day)
}

// refusal says why the reader cannot have a stay. It is "" if they can.
func (p *printedTariff) refusal(t *testing.T, stay calendar.Stay) tariff.Reason {
	var reason tariff.Reason
	for i := range stay.Nights() {
		day := stay.Checkin.Add(i)
		switch {
		case p.rowOn(t, day).closed:
			return tariff.Closed
		case printedRow{periods: p.soldOut}.contains(day):
			reason = tariff.SoldOutNight
		case reason == "" && p.priceOn(t, day).minNights > stay.Nights():
			reason = tariff.TooShort
		}
	}
	return reason
}

// withOffers returns a night's rate after the offers for longer stays, as the note under their table explains them.
func (p *printedTariff) withOffers(t *testing.T, price printedPrice, day calendar.Day, nights int) float64 {
	rate := price.rate
	for _, offer := range p.offers {
		isOnDay := offer.periods == nil || offer.contains(day)
		isOnWeekday := offer.days == nil || slices.Contains(offer.days, day.Weekday())
		if !isOnDay || !isOnWeekday || nights < offer.forNights || price.minNights > 0 {
			continue
		}
		if offer.percentOff > 0 {
			rate = min(rate, math.Round(price.regular*(100-offer.percentOff)/100))
		} else if offer.prices[day.Weekday()] != nil {
			rate = min(rate, offer.prices.on(t, day).rate)
		}
	}
	return rate
}

func textOf(element *goquery.Selection) string {
	return strings.Join(strings.Fields(element.Text()), " ")
}

var (
	ratePattern      = regexp.MustCompile(`^(?:([A-Za-z, ]+) )?(?:₹([\d,]+)|Not available)`)
	regularPattern   = regexp.MustCompile(`(?:% off|Instead of) ₹([\d,]+)`)
	taxPattern       = regexp.MustCompile(`\+ ([\d.]+)% GST`)
	minNightsPattern = regexp.MustCompile(`At least (\d+) night`)
	forNightsPattern = regexp.MustCompile(`(\d+) nights or more`)
	packagePattern   = regexp.MustCompile(`for (\d+) nights`)
	percentPattern   = regexp.MustCompile(`^([\d.]+)% off$`)
)

// numberIn returns the number in the pattern's last group, or 0 if the text does not have it.
func numberIn(text string, pattern *regexp.Regexp) float64 {
	match := pattern.FindStringSubmatch(text)
	if match == nil {
		return 0
	}
	number, _ := strconv.ParseFloat(strings.ReplaceAll(match[len(match)-1], ",", ""), 64)
	return number
}

func nightsPerRate(text string) float64 { return max(1, numberIn(text, packagePattern)) }

// readTariff reads a tent's column in every table of prices on a page, and its sold-out nights.
func readTariff(t *testing.T, page *goquery.Document, tentName string) *printedTariff {
	printed := &printedTariff{guestsPerRate: 1}
	for _, table := range page.Find(".table--priced").EachIter() {
		for column, head := range table.Find("thead th").EachIter() {
			if !strings.HasPrefix(textOf(head), tentName) {
				continue
			}
			printed.nightsPerRate = nightsPerRate(textOf(head))
			if strings.Contains(textOf(head), "each guest") {
				printed.guestsPerRate = 2
			}
			for _, row := range table.Find("tbody tr").EachIter() {
				printed.addRow(t, row.Find("th"), row.Children().Eq(column))
			}
		}
	}
	for _, line := range page.Find("section:has(h2:contains('Sold out')) .ledger > div").EachIter() {
		names := strings.Split(textOf(line.Find("dd")), ", ")
		isOwnPage := textOf(page.Find("h1")) == tentName
		if isOwnPage || names[0] == "All tents" || slices.Contains(names, tentName) {
			dates, _ := readDates(textOf(line.Find("dt")))
			printed.soldOut = append(printed.soldOut, dates)
		}
	}
	return printed
}

func (p *printedTariff) addRow(t *testing.T, heading, cell *goquery.Selection) {
	row := printedRow{
		forNights:  int(numberIn(textOf(heading), forNightsPattern)),
		closed:     textOf(cell) == "Closed",
		percentOff: numberIn(textOf(cell), percentPattern),
		prices:     readPrices(t, cell),
	}
	for _, line := range heading.Contents().EachIter() {
		if dates, ok := readDates(textOf(line)); ok {
			row.periods = append(row.periods, dates)
		} else if days := readWeekdays(textOf(line)); days != nil {
			row.days = days
		}
	}
	firstLine := textOf(heading.Contents().First())
	switch {
	case row.forNights > 0:
		p.offers = append(p.offers, row)
	case strings.HasPrefix(firstLine, "All "):
		_, lastDay, _ := strings.Cut(firstLine, " until ")
		dates, _ := readDates("Until " + lastDay)
		row.periods = []calendar.Dates{dates}
		p.usual = row
	default:
		p.rows = append(p.rows, row)
	}
}

// readPrices reads the prices of a cell or a block. A price that names no weekdays is for all of them.
func readPrices(t *testing.T, cell *goquery.Selection) printedPrices {
	var prices printedPrices
	for _, element := range cell.Find(".rate").EachIter() {
		text := textOf(element)
		match := ratePattern.FindStringSubmatch(text)
		if match == nil {
			t.Fatalf("%q does not begin with weekdays and a price", text)
		}
		rate := numberIn(text, ratePattern)
		price := printedPrice{
			rate:      rate,
			regular:   cmp.Or(numberIn(text, regularPattern), rate),
			tax:       numberIn(text, taxPattern),
			minNights: int(numberIn(text, minNightsPattern)),
		}
		for _, weekday := range readWeekdays(cmp.Or(match[1], "Sun to Sat")) {
			prices[weekday] = append(prices[weekday], price)
		}
	}
	return prices
}

// readWeekdays reads "Mon, Wed to Fri". It returns nil for any other kind of text.
func readWeekdays(text string) []calendar.Weekday {
	names := []string{"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"}
	var weekdays []calendar.Weekday
	for part := range strings.SplitSeq(text, ", ") {
		from, to, _ := strings.Cut(part, " to ")
		first := slices.Index(names, from)
		last := slices.Index(names, cmp.Or(to, from))
		if first < 0 || last < 0 {
			return nil
		}
		for i := range (last-first+7)%7 + 1 {
			weekdays = append(weekdays, calendar.Weekday((first+i)%7))
		}
	}
	return weekdays
}

// readDates reads one day, "A to B", "From A", "Until B" or "At this price until B".
func readDates(text string) (calendar.Dates, bool) {
	var dates calendar.Dates
	text = strings.Replace(text, "At this price until", "Until", 1)
	if to, ok := strings.CutPrefix(text, "Until "); ok {
		err := dates.To.UnmarshalText([]byte(to))
		return dates, err == nil
	}
	if from, ok := strings.CutPrefix(text, "From "); ok {
		err := dates.From.UnmarshalText([]byte(from))
		return dates, err == nil
	}
	from, to, _ := strings.Cut(text, " to ")
	fromErr := dates.From.UnmarshalText([]byte(from))
	toErr := dates.To.UnmarshalText([]byte(cmp.Or(to, from)))
	return dates, fromErr == nil && toErr == nil
}
