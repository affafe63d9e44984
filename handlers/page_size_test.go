package handlers

import (
	"net/http"
	"testing"
)

// withEverything switches on everything that adds to a page. The browser tests, which count the other downloads, use
// the same content: see e2e/support/everything.ts.
func withEverything() func(*siteSetup) {
	const (
		notice = `  - {text: "The road is closed: call us", link: /contact}` + "\n"
		rating = "  - {name: Sample Maps, rating: 4.7, count: 312, url: https://example.com/camp}\n"
		season = "    - {name: Peak, from: 1 January, to: 31 December, prices: {premium-swiss-tent: 15999}}\n"
		extra  = "    - {name: Extra bed, price: 1500, per: night}\n"
	)
	return withSiteYAML(
		"#coordinates:", "coordinates:",
		"#legal_name:", "legal_name:",
		"#payment_note:", "payment_note:",
		"\nnotices:\n", "\nnotices:\n"+notice,
		"\nratings:\n", "\nratings:\n"+rating,
		"\n  seasons:\n", "\n  seasons:\n"+season,
		"\n  tax:\n", "\n"+taxYAML,
		"\n  extras:\n", "\n  extras:\n"+extra,
	)
}

func TestEveryPagesHTMLKeepsToItsByteBudget(t *testing.T) {
	const (
		englishBudget = 16_000
		hindiBudget   = 18_000
	)
	withDemoNote := func(s *siteSetup) { s.Demo = true }
	browser := startSite(t, withEverything(), withDemoNote).visitor()
	browser.Header.Set("Accept-Encoding", "gzip, deflate, br, zstd")
	for path, budget := range map[string]int{
		"/":                                   englishBudget,
		"/tent-facilities":                    englishBudget,
		"/tent-facilities/premium-swiss-tent": englishBudget,
		"/about":                              englishBudget,
		"/gallery":                            englishBudget,
		"/contact":                            englishBudget,
		"/privacy-policy":                     englishBudget,
		"/plan-your-stay":                     englishBudget,
		"/rates":                              englishBudget,
		"/hi":                                 hindiBudget,
		"/hi/tent-facilities":                 hindiBudget,
		"/hi/contact":                         hindiBudget,
	} {
		page := browser.get(path)
		page.wantStatus(t, http.StatusOK)
		if size := len(page.HTML); size > budget {
			t.Errorf("%s: compressed size = %d bytes, want at most %d", path, size, budget)
		}
	}
}
