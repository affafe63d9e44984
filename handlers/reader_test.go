package handlers

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/views"
)

// withPackage adds a package of two nights in the Deluxe Swiss Tent. For the further edits in more, see sampleWith.
func withPackage(more ...string) func(*siteSetup) {
	const dunes = "  - {id: dunes, name: Dunes, price: 14000, nights: 2, uses: deluxe-swiss-tent, details: Sand.}\n"
	return withSiteYAML(append([]string{"\ntents:\n", "\ntents:\n" + dunes}, more...)...)
}

// TestAReaderOfThePagesArrivesAtTheEstimate reads the rendered pages of random tariffs as a guest would. For a stay
// from each night of the coming year, what the guest works out must be what the form quotes.
func TestAReaderOfThePagesArrivesAtTheEstimate(t *testing.T) {
	snapshot := startSite(t, withPackage()).View().Snapshot
	site := snapshot.Site
	for seed := range uint64(60) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := tariffMaker{Rand: rand.New(rand.NewPCG(seed, 0)), tents: content.Tariffs(site.Tents)}
			random.today = calendar.ParseISO("2027-01-01").Add(random.IntN(800))
			site.Rates = random.rates()
			snapshot.Today = random.today
			view := views.NewView(snapshot)

			home := renderPage(t, view, views.HomePath)
			tents := renderPage(t, view, views.TentsPath)
			rates := renderPage(t, view, views.RatesPath)
			for i, tent := range site.Tents {
				check := readerCheck{t: t, rates: site.Rates, tent: tent.Tariff(), today: random.today}
				ownPage := renderPage(t, view, tent.Path())
				ownTariff := readTariff(t, ownPage, tent.Name)
				check.wantEstimates("the tent's page", ownTariff)
				check.wantEstimates("/rates", readTariff(t, rates, tent.Name))
				check.wantBlock("the tent's page", ownPage.Find(".tent-details dd").Last(), ownTariff)
				check.wantBlock("Home", home.Find(".ledger--large dd:has(.rate)").Eq(i), ownTariff)
				check.wantBlock("the tents page", tents.Find(".tent dd:has(.rate)").Eq(i), ownTariff)
			}
		})
	}
}

func renderPage(t *testing.T, view *views.View, path string) *goquery.Document {
	t.Helper()
	page, _ := view.Page(path)
	var html bytes.Buffer
	if err := page.Body(view).Render(t.Context(), &html); err != nil {
		t.Fatal(err)
	}
	return must(goquery.NewDocumentFromReader(&html))
}

// readerCheck compares what the pages say about one tent with its quotes.
type readerCheck struct {
	t     *testing.T
	rates tariff.Rates
	tent  tariff.Tent
	today calendar.Day
}

func (c readerCheck) wantEstimates(where string, printed *printedTariff) {
	lengths := []int{1, 3}
	if c.tent.IsPackage() {
		lengths = []int{c.tent.Nights}
	}
	for i := range 365 {
		for _, nights := range lengths {
			if i+nights > 366 {
				continue
			}
			stay := calendar.Stay{Checkin: c.today.Add(i), Checkout: c.today.Add(i + nights)}
			c.wantEstimate(where, printed, stay)
		}
	}
}

func (c readerCheck) wantEstimate(where string, printed *printedTariff, stay calendar.Stay) {
	fail := func(what string, got, want any) {
		c.t.Fatalf("%s, %s, %d nights from %s: %s = %v, want %v",
			where, c.tent.Name, stay.Nights(), stay.Checkin, what, got, want)
	}
	quote, refusal := c.rates.Quote(c.tent, stay, tariff.Party{})
	if reason := printed.refusal(c.t, stay); reason != refusal.Reason {
		fail("refusal", reason, refusal.Reason)
	}
	if refusal.Reason != "" {
		return
	}

	var beforeTax, tax float64
	isTaxPrinted := true
	for i := range stay.Nights() {
		day := stay.Checkin.Add(i)
		price := printed.priceOn(c.t, day)
		rate := printed.withOffers(c.t, price, day, stay.Nights())
		cost := rate * printed.guestsPerRate / printed.nightsPerRate
		cost += c.requiredExtras(day)
		beforeTax += cost
		tax += cost * price.tax / 100
		// An offer for longer stays may move a night into another slab.
		isTaxPrinted = isTaxPrinted && rate == price.rate
	}
	if want := float64(quote.Total - quote.Tax); math.Abs(beforeTax-want) >= 1 {
		fail("price before tax", beforeTax, want)
	}
	if isTaxPrinted && math.Abs(beforeTax+tax-float64(quote.Total)) > 0.51 {
		fail("total", beforeTax+tax, quote.Total)
	}
}

// requiredExtras returns what two guests must pay for extras on a night.
func (c readerCheck) requiredExtras(day calendar.Day) float64 {
	total := 0.0
	for _, extra := range c.rates.Extras {
		if extra.Contains(day) {
			total += 2 * float64(extra.Price)
		}
	}
	return total
}

// wantBlock checks that a block of current prices agrees with a checked table on every night that it speaks of.
// It must speak of the first open night.
func (c readerCheck) wantBlock(where string, block *goquery.Selection, table *printedTariff) {
	prices := readPrices(c.t, block)
	dates := calendar.Dates{}
	for _, note := range block.Find(".season .note").EachIter() {
		if parsed, ok := readDates(textOf(note)); ok {
			dates = parsed
		}
	}
	wantEqual(c.t, where+": nights that a price is for", nightsPerRate(textOf(block)), table.nightsPerRate)

	firstOpen, _ := c.rates.ReopensOn(c.today)
	if !dates.Contains(firstOpen) {
		c.t.Fatalf("%s, %s: %q does not cover %s", where, c.tent.Name, textOf(block), firstOpen)
	}
	for i := range 365 {
		day := c.today.Add(i)
		if !dates.Contains(day) {
			continue
		}
		if table.rowOn(c.t, day).closed {
			c.t.Fatalf("%s, %s: %q covers %s, which is closed", where, c.tent.Name, textOf(block), day)
		}
		if got, want := prices.on(c.t, day), table.priceOn(c.t, day); got != want {
			c.t.Fatalf("%s, %s: price on %s = %+v, want %+v", where, c.tent.Name, day, got, want)
		}
	}
}

// tariffMaker makes random tariffs that an owner could have written.
type tariffMaker struct {
	*rand.Rand
	tents []tariff.Tent
	today calendar.Day
	// isYearly makes every period return every year, which gives a table without years.
	isYearly bool
}

func pick[T any](m *tariffMaker, choices ...T) T { return choices[m.IntN(len(choices))] }

func (m *tariffMaker) rates() tariff.Rates {
	m.isYearly = m.IntN(3) == 0
	rates := tariff.Rates{
		Per:     pick(m, tariff.PerTent, tariff.PerTent, tariff.PerGuest),
		Weekend: pick(m, nil, []calendar.Weekday{6, 0}),
		Tax: pick(m, nil,
			[]tariff.TaxSlab{{UpTo: 7500, Percent: 5_00}, {Percent: 18_00}},
			[]tariff.TaxSlab{{UpTo: 5000}, {UpTo: 12000, Percent: 12_50}, {Percent: 18_00}},
		),
	}
	for i := range m.IntN(8) {
		rates.Seasons = append(rates.Seasons, m.season(i))
	}
	for range m.IntN(2) {
		rates.Closed = append(rates.Closed, tariff.Closure{Period: m.period(90)})
	}
	for range m.IntN(4) {
		rates.SoldOut = append(rates.SoldOut, tariff.SoldOut{Period: m.period(20), Tents: m.someTents()})
	}
	for range m.IntN(2) {
		gala := tariff.Extra{Name: "Gala", Price: 1500, Basis: tariff.PerGuest, Required: true}
		gala.Dates = calendar.Dates(m.period(3))
		if gala.From.Year != 0 {
			gala.Dates = pick(m, gala.Dates, calendar.Dates{From: gala.From}, calendar.Dates{To: gala.To})
		}
		rates.Extras = append(rates.Extras, gala)
	}
	return rates
}

func (m *tariffMaker) season(index int) tariff.Season {
	season := tariff.Season{
		Name: pick(m, "", "High", fmt.Sprint("Season ", index)),
		Days: pick(m, nil, nil, nil, []calendar.Weekday{5, 6}, []calendar.Weekday{0, 1, 2, 3}, []calendar.Weekday{3}),
	}
	if season.Days == nil || m.IntN(3) > 0 {
		season.Dates = calendar.Dates(m.period(pick(m, 4, 30, 200)))
	}
	switch m.IntN(8) {
	case 0:
		season.WeekendPrices = m.prices()
	case 1:
		season.MinNights = pick(m, 1, 2, 3)
		season.Prices = pick(m, nil, m.prices())
	case 2, 3:
		season.PercentOff = pick[tariff.Percent](m, 12_50, 20_00)
		season.Tents = m.someTents()
		season.ForNights = pick(m, 0, 0, 2, 3)
	case 4:
		season.ForNights = pick(m, 1, 2, 3)
		fallthrough
	default:
		season.Prices = m.prices()
		season.WeekendPrices = pick(m, nil, m.prices())
	}
	return season
}

func (m *tariffMaker) period(maxLength int) calendar.Period {
	from := m.today.Add(m.IntN(450) - 80)
	period := calendar.Period{From: from, To: from.Add(m.IntN(maxLength))}
	if m.isYearly || m.IntN(2) == 0 {
		period.From.Year = 0
		period.To.Year = 0
	}
	return period
}

func (m *tariffMaker) prices() map[string]tariff.Rupees {
	prices := map[string]tariff.Rupees{}
	for range 3 {
		tent := pick(m, m.tents...)
		perNight := pick[tariff.Rupees](m, 3700, 5999, 7500, 7501, 11000)
		prices[tent.ID] = perNight*tariff.Rupees(tent.PricedNights()) + pick[tariff.Rupees](m, 0, 0, 1)
	}
	return prices
}

func (m *tariffMaker) someTents() []tariff.TentID {
	var ids []tariff.TentID
	for range m.IntN(3) {
		ids = append(ids, tariff.TentID(pick(m, m.tents...).ID))
	}
	return ids
}
