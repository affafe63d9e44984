package form

import (
	"net/url"
	"testing"

	"camp/internal/pricing/calendar"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

func seasonsTree(t *testing.T, seasons string) *yamltree.Node {
	t.Helper()
	tree, problems := yamltree.Site.Parse("site.yaml", []byte("rates: {seasons: ["+seasons+"]}"))
	if tree == nil {
		t.Fatal(problems)
	}
	return tree
}

// pressCopy presses a button of the first season, on 31 December 2026.
func pressCopy(tree *yamltree.Node, verb, percent string) (*yamltree.Node, Copy) {
	spec := Spec{Today: calendar.Day{Year: 2026, Month: 12, Day: 31}}
	posted := url.Values{Action: {verb + " rates.seasons.0"}, "rates.seasons.0" + RaiseBy: {percent}}
	return spec.CopySeason(tree, posted)
}

func TestASeasonIsCopied(t *testing.T) {
	for _, test := range []struct{ name, verb, percent, season, want string }{
		{
			"with raised and rounded prices", CopyRaised, "7.5%",
			`{days: [Friday], min_nights: 2, prices: {a: "₹5,999", b: 20}, weekend_prices: {a: 100000}}`,
			`{days: [Friday], min_nights: 2, prices: {a: "6,449", b: 22}, weekend_prices: {a: "1,07,500"}}`,
		},
		{
			"for next year with raised prices", CopyForNextYear, "10",
			`{name: Winter 2026-27 at 5000, from: 20 December 2026, to: 5 January 2027, prices: {a: 500}}`,
			`{name: Winter 2027-28 at 5000, from: 20 December 2027, to: 5 January 2028, prices: {a: 550}}`,
		},
		{
			"from long ago", CopyForNextYear, "",
			`{name: Diwali 2023, from: 1 November 2023, to: 5 November 2023}`,
			`{name: Diwali 2027, from: 1 November 2027, to: 5 November 2027}`,
		},
		{
			"from a yearly season that has begun", CopyForNextYear, "",
			`{from: 1 November, to: 28 February}`, `{from: 1 November 2027, to: 28 February 2028}`,
		},
		{
			"from a yearly season that is to come", CopyForNextYear, "",
			`{from: 1 May, to: 9 May}`, `{from: 1 May 2028, to: 9 May 2028}`,
		},
		{
			"into a leap year", CopyForNextYear, "",
			`{from: 1 February 2027, to: 28 February 2027}`, `{from: 1 February 2028, to: 29 February 2028}`,
		},
		{
			"up to a leap day", CopyForNextYear, "",
			`{from: 1 February 2028, to: 29 February 2028}`, `{from: 1 February 2029, to: 28 February 2029}`,
		},
		{
			"from a leap day", CopyForNextYear, "",
			`{from: 29 February 2028, to: 5 March 2028}`, `{from: 1 March 2029, to: 5 March 2029}`,
		},
		{
			"of only a leap day", CopyForNextYear, "",
			`{from: 29 February 2028, to: 29 February 2028}`, `{from: 28 February 2029, to: 28 February 2029}`,
		},
		{
			"without announcing an offer a year early", CopyForNextYear, "",
			`{from: 1 March 2027, to: 9 March 2027, percent_off: 20, tents: [a], announce: yes}`,
			`{from: 1 March 2028, to: 9 March 2028, percent_off: 20, tents: [a], announce: no}`,
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			got, copied := pressCopy(seasonsTree(t, test.season+", {name: Last}"), test.verb, test.percent)
			want := seasonsTree(t, test.season+", "+test.want+", {name: Last}")
			if !yamltree.Equal(got, want) {
				data, _ := yamltree.Site.Write("site.yaml", nil, got)
				t.Errorf("the copy is not %s (problems: %v):\n%s", test.want, copied.Problems, data)
			}
			if origin := got.At(copied.Item).Origin; origin != 0 {
				t.Errorf("Origin of the copy = %d, want 0", origin)
			}
		})
	}
}

func TestACopyThatWouldNeedAGuessIsRefused(t *testing.T) {
	const season = "{from: 1 May, to: 9 May, prices: {a: 5000}}"
	for _, test := range []struct {
		verb, percent, season string
		want                  validation.Code
	}{
		{CopyRaised, "", season, validation.CopyNeedsPercent},
		{CopyRaised, "-10", season, validation.CopyNeedsPercent},
		{CopyForNextYear, "500", season, validation.CopyNeedsPercent},
		{CopyRaised, "10", "{prices: {a: 5000, b: dear}}", validation.CopyNeedsPrices},
		{CopyRaised, "10", "{percent_off: 20}", validation.CopyNeedsPrices},
		{CopyForNextYear, "", "{days: [Friday], prices: {a: 5000}}", validation.CopyNeedsDates},
	} {
		t.Run(test.verb+" "+test.percent+" "+test.season, func(t *testing.T) {
			tree := seasonsTree(t, test.season)
			got, copied := pressCopy(tree, test.verb, test.percent)
			if !yamltree.Equal(got, tree) {
				t.Error("the seasons have changed")
			}
			if len(copied.Problems) != 1 || copied.Problems[0].Reason.Code != test.want {
				t.Errorf("problems = %v, want %s", copied.Problems, test.want)
			}
		})
	}
}
