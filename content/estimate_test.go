package content

import (
	"slices"
	"strings"
	"testing"

	"camp/internal/calendar"
)

var taxAndExtras = []string{"  tax:\n", `  tax:
    - {up_to: 7500, percent: 5}
    - {percent: 18%}
`, "  extras:\n", `  extras:
    - {name: Children under 5, price: free}
    - {name: Extra bed, price: 1500, per: night}
    - {name: Gala dinner, price: 3500, per: guest, from: 31 December, to: 31 December}
`}

func TestAnEstimateTakesEachNightAtItsOwnRateAndSlab(t *testing.T) {
	site := mustParse(t, edited(t, slices.Concat(taxAndExtras, []string{"  seasons:\n", `  seasons:
    - {from: 31 December, to: 31 December, prices: {deluxe-swiss-tent: 7501}}
    - {from: 1 January, to: 1 January, prices: {Deluxe Swiss Tent: 7500}}
`, "  closed:\n", "  closed:\n    - {from: 1 May, to: 31 July}\n"})...))
	for _, c := range []struct {
		in, out    string
		total, tax int
	}{
		{"2026-12-30", "2027-01-02", 23025, 2025},  // 299.95 + 1,350.18 + 375
		{"2027-02-01", "2027-02-21", 125979, 5999}, // rounding each night would give 6,000
		{"2027-04-29", "2027-05-01", 12598, 600},   // the day of leaving may be a closed one
		{"2027-02-01", "2027-04-02", 377937, 17997},
		{"2027-02-01", "2027-04-03", 0, 0},
		{"2027-04-29", "2027-05-02", 0, 0},
		{"2027-02-02", "2027-02-01", 0, 0},
		{"2027-02-02", "2027-02-02", 0, 0},
		{"2027-02-02", "", 0, 0},
	} {
		got := append(site.Quotes("deluxe swiss tent", c.in, c.out), Quote{})[0]
		if got.Total != c.total || got.Tax != c.tax {
			t.Errorf("%s to %s: %+v", c.in, c.out, got)
		}
	}
	if all := site.Quotes("", "2027-02-01", "2027-02-02"); len(all) != 3 || all[0] != (Quote{"Premium Swiss Tent", 1, 15339, 2340}) {
		t.Errorf("with no tent chosen: %+v", all)
	}
	site.Rates.Estimate = false
	if all := site.Quotes("", "2027-02-01", "2027-02-02"); all != nil {
		t.Errorf("without estimate: %+v", all)
	}
}

func TestExtrasApplyByTheNightsOfAStay(t *testing.T) {
	rates := mustParse(t, edited(t, taxAndExtras...)).Rates
	for stay, want := range map[calendar.Stay]string{
		calendar.StayOf("2026-12-30", "2026-12-31"): "Extra bed",
		calendar.StayOf("2026-12-31", "2027-01-01"): "Extra bed, Gala dinner",
	} {
		var names []string
		for _, extra := range rates.ExtrasDuring(stay) {
			names = append(names, extra.Name)
		}
		if got := strings.Join(names, ", "); got != want {
			t.Errorf("%v: %s", stay, got)
		}
	}
}

func TestMistakesInTheOptionalKeysAreNamed(t *testing.T) {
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
		{"\nredirects:", `  - {from: "/index.php?page=2", to: /}`, "only a whole path"},
		{"\nlanguages:", "  - en", "main language already"},
	} {
		_, problems := Parse([]byte(edited(t, c.key+"\n", c.key+"\n"+c.lines+"\n")))
		if err := problems.Err(); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %v", c.lines, err)
		}
	}
}

func TestAVerificationCodeMayBePastedWithItsTag(t *testing.T) {
	for _, typed := range []string{"aB3-x_0123456789", "google-site-verification=aB3-x_0123456789", `<meta name="google-site-verification" content="aB3-x_0123456789" />`} {
		if got := mustParse(t, edited(t, "\nverify:\n", "\nverify:\n  google: "+typed+"\n")).Verify.Google; got != "aB3-x_0123456789" {
			t.Errorf("%s gives %q", typed, got)
		}
	}
}
