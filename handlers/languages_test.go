package handlers

import (
	"bytes"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/a-h/templ"

	"camp/content"
	"camp/internal/browsertest"
	"camp/internal/enquiries/enquiry"
	"camp/internal/text/translation"
	"camp/views"
)

func TestEveryPageIsInHindiAndItsLinksStayThere(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	for _, row := range site.View().Pages() {
		english, hindi := row.Path, strings.TrimSuffix("/hi"+row.Path, "/")
		const base = "http://localhost:8080"
		page, place := browser.get(hindi), map[bool]string{true: "#enquiry"}[row.Personal]
		page.wantTexts(t, pageTexts{
			"html @lang":                      {"hi"},
			"link[rel=alternate] @hreflang":   {"en-IN", "hi", "x-default"},
			"link[rel=alternate] @href":       {base + english, base + hindi, base + english},
			"[property='og:locale'] @content": {"hi_IN"},
			".language-switch a @href":        {english + place},
			".languages a":                    {"English", "हिन्दी", "English", "हिन्दी"},
			".languages a @href":              {english + place, hindi + place, english + place, hindi + place},
			"bdi":                             {},
		})
		for _, address := range slices.Concat(page.Texts("a[href^='/']:not([hreflang], .photo, .video, .album a) @href"), page.Texts("form @action")) {
			if !strings.HasPrefix(address, "/hi") || browser.get(address).Status != http.StatusOK {
				t.Errorf("%s links to %s", hindi, address)
			}
		}
		if hasCookie := site.visitor().get(hindi).Header.Get("Set-Cookie") != ""; hasCookie != row.Personal {
			t.Errorf("%s sets a cookie: %t", hindi, hasCookie)
		}
	}
	browser.Header.Set("Accept-Language", "hi")
	for path, language := range map[string]string{"/": "en-IN", "/hi/nowhere": "hi", "/hills": "en-IN", "/hi/robots.txt": "hi"} {
		browser.get(path).wantTexts(t, pageTexts{"html @lang": {language}})
	}
	if links := browser.get("/sitemap.xml").Find("[hreflang=hi]").Length(); links != len(site.paths()) {
		t.Errorf("the sitemap links to Hindi %d times", links)
	}
}

func TestOnePriceServesEveryLanguage(t *testing.T) {
	browser := startSite(
		t,
		withFiles(
			ownerFiles{
				"site.yaml": sampleWith(
					"price: 12,999",
					"price: 1,25,000",
					"\n  - hi\n",
					"\n  - hi\n  - fr\n",
					"  closed:\n",
					closureYAML,
				),
			},
		),
	).visitor()
	for prefix, want := range map[string][]string{"": {"₹1,25,000", "1 May to 31 July"}, "/hi": {"₹1,25,000", "1 मई से 31 जुलाई तक"}, "/fr": {"125 000 ₹", "du 1er mai au 31 juillet"}} {
		browser.get(prefix+"/tent-facilities").
			wantTexts(t, pageTexts{".tent:first-child .price": want[:1], ".table tbody tr:contains('31') th": want[1:]})
	}
}

func TestWhatIsNotTranslatedIsMarked(t *testing.T) {
	browser := startSite(t, withFiles(ownerFiles{
		"site.yaml": sampleWith(
			"\n  - hi\n",
			"\n  - hi\n  - ar\n  - fr\n",
			"title: Our Story",
			"title: Our Tale",
		),
		"translations/ar.yaml": "texts: [{original: About Us, text: من نحن}]",
		"pages/terms.md": string(
			must(content.SampleFolder.ReadFile("pages/terms.md")),
		) + "\nThe road is open again.\n",
	})).visitor()
	browser.get("/hi/about").
		wantTexts(t, pageTexts{"main bdi": {"Our Tale"}, "main bdi @lang": {"en-IN"}, "[rel=alternate] @hreflang": {"en-IN", "hi", "x-default"}})
	browser.get("/hi/terms").wantTexts(t, pageTexts{".prose [lang=en-IN][dir=ltr]": {"The road is open again."}})
	// Arabic has no buttons and labels yet, so it is the translated text that stands out.
	browser.get("/ar/about").wantTexts(t, pageTexts{
		"html @dir": {"rtl"}, "body @lang": {"en-IN"}, "h1 [lang=ar]": {"من نحن"}, "img:not([alt='']):not([lang])": {},
		"[rel=canonical] @href": {"http://localhost:8080/about"}, "[rel=alternate]": {},
	})
	browser.get("/ar/terms").wantTexts(t, pageTexts{".prose > p:not([lang=en-IN][dir=ltr])": {}, "title @lang": {"en-IN"}})
	browser.get("/fr").wantTexts(t, pageTexts{"html @lang": {"fr"}, "footer .languages a @lang": {"en-IN", "hi", "ar"}})
	if sitemap := browser.get("/sitemap.xml").HTML; strings.Contains(sitemap, "/ar/") || strings.Contains(sitemap, "/fr") {
		t.Error("the sitemap offers a page that is not translated")
	}
}

func TestAHindiEnquiry(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	form := browser.get("/hi/contact?tent=deluxe-swiss-tent&checkin=2090-01-15&checkout=2090-01-17")
	form.wantTexts(t, pageTexts{
		"[selected]":               {"डीलक्स स्विस टेंट"},
		".language-switch a @href": {"/contact?checkin=2090-01-15&checkout=2090-01-17&tent=Deluxe+Swiss+Tent#enquiry"},
	})
	refused := browser.submit(form, "message", "नमस्ते").wantOutcome(t, http.StatusUnprocessableEntity, views.Invalid)
	refused.wantTexts(t, pageTexts{"#name-error": {"कृपया इसे भरें।"}})
	sent := browser.submit(refused, "name", "अतिथि", "email", "guest@example.org").wantOutcome(t, http.StatusOK, views.Sent)
	if sent.URL.Path != "/hi/contact" {
		t.Errorf("the guest ends at %s", sent.URL)
	}
	mails := site.brevo.Accepted()
	for i, parts := range [][]string{{"New enquiry", "Deluxe Swiss Tent: ₹11,998", "हिन्दी"}, {"नमस्ते अतिथि जी", "15 जनवरी 2090", "डीलक्स स्विस टेंट: ₹11,998", "लागू कर"}} {
		for _, part := range parts {
			if !strings.Contains(mails[i].TextContent, part) {
				t.Errorf("no %q in:\n%s", part, mails[i].TextContent)
			}
		}
	}
}

// fillWithGreekLetters fills in every text of a blank translation with Greek letters, and keeps its placeholders.
func fillWithGreekLetters(blank []byte) string {
	return regexp.MustCompile(`(?m)original: .*\n +text: ""$|""(?: # .*)?$`).
		ReplaceAllStringFunc(string(blank), func(slot string) string {
			before, _, _ := strings.Cut(slot, `""`)
			return before + `"Ω ` + strings.Join(regexp.MustCompile(`\{\w+\}|\d+`).FindAllString(slot, -1), " ") + `"`
		})
}

// Addresses, brands, files, references and each language's own name are the same in every language.
var (
	sameEverywhere = regexp.MustCompile(
		`\S+@\S+|https?:\S+|\{\w+\}|TRSDC\S*|\b[A-Z\d]{4}-[A-Z\d]{4}\b|English|qaa|Qaa|` +
			`Facebook|Instagram|Threads|Airbnb|Hotels|Agoda|TripAdvisor|MakeMyTrip|Expedia`,
	)
	latinWord = regexp.MustCompile(`[A-Za-z]{2,}`)
	// The values of an island's settings, without their keys and without those that name a field, an address or a posted tent.
	notWordsInSettings = regexp.MustCompile(`"(field|estimateURL|url)":"[^"]*"|"[^"]*":|null`)
)

func TestAMadeUpLanguageLeavesNoWordUntranslated(t *testing.T) {
	ownFiles := ownerFiles{
		"site.yaml": sampleWith(
			"\n  - hi\n",
			"\n  - qaa\n",
			"  seasons:\n",
			seasonsYAML,
			"  closed:\n",
			closureYAML,
			"  tax:\n",
			taxYAML,
			"  extras:\n",
			extrasYAML,
			"#coordinates:",
			"coordinates:",
			"#legal_name",
			"legal_name",
			"#payment_note",
			"payment_note",
			"\nnotices:\n",
			"\nnotices:\n  - text: Road\n",
			"\nratings:\n",
			"\nratings:\n  - {name: Agoda, rating: 4, count: 2, url: example.com}\n",
		),
		"pages/diwali.md": "---\ntitle: Offer\nhome: yes\nto: 1 May 2031\n---\nText",
	}
	blank := must(startSite(t, withFiles(ownFiles)).Snapshot().Site.UpdateTable("qaa", translation.Update{Blanks: true}))
	ownFiles["translations/qaa.yaml"] = fillWithGreekLetters(blank["translations/qaa.yaml"])
	site := startSite(t, withFiles(ownFiles), onDate("2030-12-25"))
	check := func(where, text string) {
		t.Helper()
		if found := latinWord.FindAllString(sameEverywhere.ReplaceAllString(text, ""), 8); found != nil {
			t.Errorf("%s: %q in %.200q", where, found, text)
		}
	}
	checkPage := func(where string, page testPage) {
		t.Helper()
		page.Find("script, style, noscript, .tariff__address").Remove()
		texts := page.Texts("html")
		for _, name := range []string{"alt", "aria-label", "aria-roledescription", "data-caption", "data-label", "placeholder", "title"} {
			texts = append(texts, page.Texts("["+name+"] @"+name)...)
		}
		for _, settings := range page.Texts("[data-settings] @data-settings") {
			texts = append(texts, notWordsInSettings.ReplaceAllString(settings, ""))
		}
		for _, chat := range page.Texts("[href*='wa.me'] @href") {
			texts = append(texts, must(url.Parse(chat)).Query().Get("text"))
		}
		for _, text := range append(texts, page.Texts("meta[name=description], [property='og:title'], [property='og:site_name'] @content")...) {
			check(where, text)
		}
	}

	browser, snapshot := site.visitor(), site.View().Versions()[1]
	const stay = "/qaa/contact?tent=deluxe-swiss-tent&guests=9&checkin=2030-12-30&checkout="
	paths := []string{
		"/qaa/nowhere",
		"/qaa?tent=deluxe-swiss-tent",
		stay + "2031-01-02",
		stay + "2030-12-01",
		stay + "2031-04-01",
		stay + "2031-06-01",
	}
	for _, row := range snapshot.Pages() {
		paths = append(paths, snapshot.Href(row.Path))
	}
	for _, path := range paths {
		checkPage(path, browser.get(path))
	}
	checkPage("the error page", renderComponent(t, views.ErrorPage(snapshot)))
	problems := enquiry.FieldErrors{
		"name":    enquiry.Required,
		"email":   enquiry.BadEmail,
		"checkin": enquiry.BadDate,
		"guests":  enquiry.BadGuests,
		"message": enquiry.TooLong,
	}
	for _, outcome := range append(slices.Collect(maps.Values(outcomes)), views.Expired, views.NoCookies, views.CrossSite, views.TooLarge) {
		checkPage(
			string(outcome),
			renderComponent(t, views.Contact(snapshot, views.Form{Outcome: outcome, FieldErrors: problems, Demo: true})),
		)
	}

	checkPage(
		"after sending",
		browser.submit(browser.get(stay+"2031-01-02"), "name", "Ω", "email", "guest@example.org", "message", "Ω"),
	)
	thanks := site.brevo.Accepted()[1]
	check("the guest's mail", thanks.Subject+" "+strings.NewReplacer("tel:", "").Replace(thanks.TextContent))
}

func renderComponent(t *testing.T, component templ.Component) testPage {
	var html bytes.Buffer
	if err := component.Render(t.Context(), &html); err != nil {
		t.Fatal(err)
	}
	return testPage{browsertest.Page{Document: must(goquery.NewDocumentFromReader(&html))}}
}

func TestAPageWithNothingTranslatedIsServedButNotOfferedAsTranslated(t *testing.T) {
	browser := startSite(t, withFiles(ownerFiles{
		"pages/safari.md": "---\ntitle: Sunrise on a camel\n---\nWe leave in the dark.\n",
		"site.yaml":       sampleWith("\n  - hi\n", "\n  - hi\n  - fr\n"),
	})).visitor()
	page, sitemap := browser.get("/hi/safari"), browser.get("/sitemap.xml").HTML
	if canonical := page.Texts(
		"[rel=canonical] @href",
	); page.Status != http.StatusOK ||
		canonical[0] != "http://localhost:8080/safari" {
		t.Errorf("%d, with the canonical address %v", page.Status, canonical)
	}
	if browser.get("/safari").Find("link[hreflang=hi]").Length() > 0 || strings.Contains(sitemap, "/hi/safari") ||
		!strings.Contains(sitemap, "/hi/terms") {
		t.Errorf("the sitemap is %s", sitemap)
	}
	if browser.get("/").Find("[hreflang=fr]").Length() > 0 || browser.get("/fr").Status != http.StatusOK {
		t.Error("a language without translations is in the switch, or is not served")
	}
}
