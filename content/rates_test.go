package content

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"camp/internal/pricing/tariff"
)

// seasonsExample holds arguments for editedSample that add three seasons and a closure.
var seasonsExample = []string{"  seasons:\n", `  seasons:
    - name: Winter
      from: 1 October
      to: 31 March
      prices:
        Premium Swiss Tent: 14,000
        deluxe swiss tent: 7,000
    - name: Festive
      from: 20 December
      to: 5 January
      prices:
        Premium Swiss Tent: 20,000
        Super Deluxe Swiss Tent:
    - name: Fair
      from: 2027-02-18
      to: 2027-02-20
      prices:
        Premium Swiss Tent: 25,000
`, "  closed:\n", `  closed:
    - from: 1 May
      to: 31 July
`}

func TestTheDayChangesAtTheCampsMidnight(t *testing.T) {
	site := mustParse(t, string(Sample))
	midnight := time.Date(2026, 12, 31, 18, 30, 0, 0, time.UTC)
	wantEqual(t, "day a second before midnight", site.Today(midnight.Add(-time.Second)).ISO(), "2026-12-31")
	wantEqual(t, "day at midnight", site.Today(midnight).ISO(), "2027-01-01")
}

func TestErrorsInSeasons(t *testing.T) {
	edits := slices.Concat(seasonsExample, []string{
		"to: 5 January\n      prices", "to: 5 January 2027\n      prices",
		"to: 2027-02-20", "to: 2026-02-20",
		"deluxe swiss tent:", "Delux Swiss Tent:",
	})
	text := editedSample(t, edits...)
	_, problems := Parse([]byte(text))
	wantProblem(t, problems, lineOf(text, "5 January 2027"), "Give both a year")
	wantProblem(t, problems, lineOf(text, "2026-02-20"), "is before")
	wantProblem(t, problems, lineOf(text, "Delux Swiss"), `Did you mean "Deluxe Swiss Tent"?`)
}

func TestErrorsInTheOptionalKeysAreNamed(t *testing.T) {
	for _, c := range []struct{ key, lines, want string }{
		{"  tax:", "    - {up_to: 7500, percent: 5}", "no tax is given for rates above 7500"},
		{"  tax:", "    - {percent: 18}\n    - {percent: 5}", `only the last slab may go without "up_to"`},
		{"  tax:", "    - {up_to: 7500, percent: 5}\n    - {up_to: 1000, percent: 0}\n    - {percent: 18}", "the slabs must rise"},
		{"  tax:", "    - {percent: 0.18}", "For eighteen per cent, write 18"},
		{"  extras:", "    - {name: Bed}", "rates.extras.price is missing"},
		{"  seasons:", "    - {from: 1 May, to: 2 May, prices: {deluxe-swiss-tent: 1, Deluxe Swiss Tent: 2}}", "already has a price"},
		{"\nnotices:", "  - {text: Closed, to: 5 January}", "has no year"},
		{"\nratings:", "  - {name: Site, rating: 9.1, url: example.com}", `add "out_of: 10"`},
		{"\nverify:", "  google: not a code", "is not a verification code"},
		{"\nredirects:", "  - {from: /a, to: /b/}\n  - {from: /b, to: /a#top}", "/a leads round in a loop"},
		{"\nredirects:", "  - {from: /a, to: /about}\n  - {from: /a/, to: /}", "redirected twice"},
		{"\nredirects:", "  - {from: /healthz, to: /}", "uses that address itself"},
		{"\nredirects:", `  - {from: "/a*/b", to: /}`, "a * that is not at its end"},
		{"\nredirects:", `  - {from: "/?p=1", to: "/?p=1"}`, "leads round in a loop"},
		{"  seasons:", "    - {name: Always, prices: {deluxe-swiss-tent: 1}}", "rates.seasons.from is missing"},
		{"  seasons:", "    - {days: Friday}", "rates.seasons.prices is missing"},
		{"  seasons:", "    - {days: [Weekend], prices: {deluxe-swiss-tent: 1}}", "is not a day of the week"},
		{"  seasons:", "    - {days: [Friday], from: 2030-11-11, to: 2030-11-12, prices: {deluxe-swiss-tent: 1}}", "none of these days"},
		{"  seasons:", "    - {for_nights: 2, min_nights: 2, prices: {deluxe-swiss-tent: 1}}", "would never apply"},
		{"  sold_out:", "    - {from: 1 May, to: 2 May, tents: [Delux Swiss Tent]}", `Did you mean "Deluxe Swiss Tent"?`},
		{"  extras:", "    - {name: Gala, price: 1, per: guest, required: yes}", "Give it dates"},
		{"  extras:", "    - {name: Gala, price: 1, per: jeep, required: yes, from: 1 May, to: 1 May}", "per guest or per tent"},
		{"  extras:", "    - {name: Gala, price: 2, child_price: 1, per: tent, required: yes, from: 1 May, to: 1 May}", "no price for a child"},
		{"\nrates:", "  per: guest", "would never be charged"},
		{"  albums:", "    - name: Food\n    - name: food", "two albums are called"},
		{"\nlanguages:", "  - en", "main language already"},
	} {
		_, problems := Parse([]byte(editedSample(t, c.key+"\n", c.key+"\n"+c.lines+"\n")))
		wantContains(t, "errors for "+c.lines, fmt.Sprint(problems.Err()), c.want)
	}
}

func TestAVerificationCodeMayBePastedWithItsTag(t *testing.T) {
	for _, typed := range []string{
		"aB3-x_0123456789",
		"google-site-verification=aB3-x_0123456789",
		`<meta name="google-site-verification" content="aB3-x_0123456789" />`,
	} {
		site := mustParse(t, editedSample(t, "\nverify:\n", "\nverify:\n  google: "+typed+"\n"))
		wantEqual(t, "code in "+typed, site.Verify.Google, "aB3-x_0123456789")
	}
}

func TestATariffIsReadAsOwnersWriteIt(t *testing.T) {
	site := mustParse(t, editedSample(t, slices.Concat(seasonsExample, []string{
		"  seasons:\n",
		"  seasons:\n    - {days: [शुक्रवार, sat], prices: {DELUXE swiss tent: ६९९९}}\n    - {min_nights: 2}\n",
		"  sold_out:\n",
		"  sold_out:\n    - {from: 1 May 2030, to: 2 May 2030, tents: Deluxe Swiss Tent}\n",
		"      per: guest",
		"      per: Per Person",
	})...))
	for date, want := range map[string][3]tariff.Rupees{
		"2026-09-24": {12999, 8999, 5999}, "2026-09-25": {12999, 8999, 6999}, "2026-12-20": {20000, 8999, 7000},
		"2027-02-20": {25000, 8999, 7000}, "2028-02-20": {14000, 8999, 7000},
	} {
		for i, tent := range Tariffs(site.Tents) {
			night := site.Rates.Night(tent, mustParseDay(t, date), 1)
			wantEqual(t, "rate of "+tent.Name+" on "+date, night.Rate, want[i])
			wantEqual(t, "shortest stay in "+tent.Name+" on "+date, night.MinNights, 2)
		}
	}
	wantEqual(t, "sold out", site.Rates.IsSoldOut(site.Tents[2].Tariff(), mustParseDay(t, "2030-05-02")), true)
	wantEqual(t, "basis of the extra", site.Rates.Extras[0].Basis, tariff.PerGuest)

	lastDayOfFair := mustParseDay(t, "2027-02-20")
	wantProblemCount(t, site.ExpiryWarnings(lastDayOfFair), 0)
	warning := onlyProblem(t, site.ExpiryWarnings(lastDayOfFair.Add(1)))
	wantEqual(t, "path of the expiry warning", warning.Path, "rates.seasons.4.to")
}

func TestAContradictionIsNamedAtItsLineAndField(t *testing.T) {
	for _, c := range []struct{ old, typed, at, path, advice string }{
		{"max_guests: 3", "max_guests: 1", "max_guests: 1", "tents.0.max_guests", "holds fewer"},
		{"  extra_adult: 2,000", "", "max_guests: 3", "tents.0.max_guests", "a price for an extra adult"},
		{"up_to: 12", "up_to: 4", "up_to: 4", "rates.children.1.up_to", "must rise"},
		{
			"  seasons:\n",
			"  seasons:\n" +
				"    - {from: 20 December, to: 5 January, prices: {premium-swiss-tent: 1}}\n" +
				"    - {from: 22 December, to: 7 January, prices: {premium-swiss-tent: 2}}\n",
			"22 December", "rates.seasons.1", "an earlier season of the same length",
		},
	} {
		text := editedSample(t, c.old, c.typed)
		_, problems := Parse([]byte(text))
		wantProblem(t, problems, lineOf(text, c.at), c.advice)
		wantEqual(t, "path of the first problem", problems[0].Path, c.path)
	}
}
