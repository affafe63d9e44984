package content

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"camp/internal/pricing/calendar"
)

// siteWithSeasons returns a site with a tent, a package that uses it, and the seasons. The first season is on line 6.
func siteWithSeasons(t *testing.T, seasons ...string) *Site {
	t.Helper()
	const start = `tents:
  - {name: Deluxe, price: 6000}
  - {name: Dome, price: 6000}
  - {name: Safari, price: 18000, nights: 2, uses: Dome}
rates: {seasons: [
`
	site, problems := Parse([]byte(start + "  {" + strings.Join(seasons, "},\n  {") + "}]}\n"))
	for _, problem := range problems.Errors() {
		if strings.HasPrefix(problem.Path, "rates") {
			t.Fatal(problem)
		}
	}
	return site
}

func TestPricesThatASeasonLeavesOpenAreAskedAbout(t *testing.T) {
	const (
		weekends = "days: [Friday, Saturday], prices: {Deluxe: 7000}"
		october  = "from: 1 October, to: 31 October, "
		cheap    = "prices: {Deluxe: 6500}"
		asked    = "7 cancels-weekend-price rates.seasons.1.weekend_prices.deluxe"
	)
	for name, test := range map[string]struct {
		seasons []string
		want    string
	}{
		"a cheaper season":      {[]string{weekends, october + cheap}, asked},
		"in a distant year":     {[]string{weekends, "from: 1 May 2090, to: 9 May 2090, " + cheap}, asked},
		"one day of every year": {[]string{weekends, "from: 2 May, to: 2 May, " + cheap}, asked},
		"another's weekend price": {
			[]string{"from: 1 July, to: 1 March, weekend_prices: {Deluxe: 7000}", october + cheap}, asked,
		},
		"an equally dear season":    {[]string{weekends, october + "prices: {Deluxe: 7000}"}, ""},
		"the same weekend price":    {[]string{weekends, october + cheap + ", weekend_prices: {Deluxe: 6500}"}, ""},
		"a season for weekends":     {[]string{weekends, october + "days: [Friday], " + cheap}, ""},
		"a season without weekends": {[]string{weekends, "from: 4 January 2027, to: 7 January 2027, " + cheap}, ""},
		"a season that is over":     {[]string{weekends, "from: 1 May 2026, to: 31 May 2026, " + cheap}, ""},
		"an offer":                  {[]string{weekends, october + "for_nights: 2, " + cheap}, ""},
		"a dearer season":           {[]string{"from: 1 July, to: 1 March, prices: {Deluxe: 7000}", october + cheap}, ""},
		"a weekend that is settled": {
			[]string{weekends, october + "weekend_prices: {Deluxe: 6400}", "from: 5 October, to: 20 October, " + cheap},
			"",
		},

		"a package's tent": {
			[]string{october + "prices: {Dome: 8000}"}, "6 package-not-priced rates.seasons.0.prices.safari",
		},
		"a package's tent at weekends": {
			[]string{october + "weekend_prices: {Dome: 8000}"},
			"6 package-not-priced rates.seasons.0.weekend_prices.safari",
		},
		"a priced package":               {[]string{october + "prices: {Dome: 8000, Safari: 18000}"}, ""},
		"an offer longer than a package": {[]string{october + "for_nights: 3, prices: {Dome: 5000}"}, ""},

		"a leap year that loses": {
			[]string{
				"from: 1 November, to: 28 February, " + cheap,
				"from: 1 November 2027, to: 29 February 2028, prices: {Deluxe: 7000}",
			},
			"7 yearly-season-wins rates.seasons.1.to",
		},
		"a year that wins": {
			[]string{october + cheap, "from: 1 October 2027, to: 31 October 2027, prices: {Deluxe: 7000}"}, "",
		},
	} {
		t.Run(name, func(t *testing.T) {
			var got []string
			today := mustParseDay(t, "31 December 2026")
			for _, question := range siteWithSeasons(t, test.seasons...).PriceQuestions(today) {
				got = append(got, fmt.Sprint(question.Line, " ", question.Reason.Code, " ", question.Path))
			}
			if diff := cmp.Diff(test.want, strings.Join(got, "\n")); diff != "" {
				t.Errorf("questions (-want +got):\n%s", diff)
			}
		})
	}
}

func TestAWeekendPriceFarFromTheUsualIsAskedAbout(t *testing.T) {
	site := siteWithSeasons(t, "weekend_prices: {Deluxe: 76000}")
	wantEqual(t, "path", onlyProblem(t, site.PriceWarnings(site)).Path, "rates.seasons.0.weekend_prices.Deluxe")
}

func BenchmarkPriceQuestionsWith30TentsAnd60Seasons(b *testing.B) {
	var tents, prices, seasons []string
	for i := range 30 {
		tents = append(tents, fmt.Sprintf("{name: t%d, price: 5000}", i))
		prices = append(prices, fmt.Sprintf("t%d: 6000", i))
	}
	allPrices := "prices: {" + strings.Join(prices, ", ") + "}"
	today := calendar.Day{Year: 2026, Month: 12, Day: 31}
	seasons = append(seasons, "{days: [Friday, Saturday], "+allPrices+"}")
	for i := range 59 {
		from := today.Add(10 * i)
		seasons = append(seasons, fmt.Sprintf("{from: %s, to: %s, %s}", from, from.Add(20), allPrices))
	}
	text := fmt.Sprintf("tents: [%s]\nrates: {seasons: [%s]}", strings.Join(tents, ", "), strings.Join(seasons, ", "))
	site, _ := Parse([]byte(text))
	for b.Loop() {
		site.PriceQuestions(today)
	}
}
