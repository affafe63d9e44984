package handlers

import (
	"bytes"
	"maps"
	"net/http"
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
		const base = "http://localhost:8080"
		english := row.Path
		hindi := strings.TrimSuffix("/hi"+row.Path, "/")
		anchor := ""
		if row.Personal {
			anchor = "#enquiry"
		}
		page := browser.get(hindi)
		page.wantTexts(t, pageTexts{
			"html @lang":                      {"hi"},
			"link[rel=alternate] @hreflang":   {"en-IN", "hi", "x-default"},
			"link[rel=alternate] @href":       {base + english, base + hindi, base + english},
			"[property='og:locale'] @content": {"hi_IN"},
			".language-switch a @href":        {english + anchor},
			".languages a":                    {"English", "हिन्दी", "English", "हिन्दी"},
			".languages a @href":              {english + anchor, hindi + anchor, english + anchor, hindi + anchor},
			"bdi":                             {},
		})
		links := page.Texts("a[href^='/']:not([hreflang], .photo, .video, .album a) @href")
		for _, address := range slices.Concat(links, page.Texts("form @action")) {
			if !strings.HasPrefix(address, "/hi") {
				t.Errorf("%s links to %s, which is not in Hindi", hindi, address)
			}
			wantEqual(t, hindi+": status of its link to "+address, browser.get(address).Status, http.StatusOK)
		}
		setsCookie := site.visitor().get(hindi).Header.Get("Set-Cookie") != ""
		wantEqual(t, hindi+" sets a cookie", setsCookie, row.Personal)
	}

	// Only the address chooses the language, whatever the browser prefers.
	browser.Header.Set("Accept-Language", "hi")
	for path, language := range map[string]string{
		"/":              "en-IN",
		"/hi/nowhere":    "hi",
		"/hills":         "en-IN",
		"/hi/robots.txt": "hi",
	} {
		browser.get(path).wantTexts(t, pageTexts{"html @lang": {language}})
	}
	hindiLinks := browser.get("/sitemap.xml").Find("[hreflang=hi]")
	wantEqual(t, "the sitemap's links to Hindi", hindiLinks.Length(), len(site.paths()))
}

func TestOnePriceServesEveryLanguage(t *testing.T) {
	browser := startSite(t, withSiteYAML(
		"price: 12,999", "price: 1,25,000",
		"\n  - hi\n", "\n  - hi\n  - fr\n",
		"  closed:\n", closureYAML,
	)).visitor()
	for _, c := range []struct{ prefix, price, closure string }{
		{"", "₹1,25,000", "1 May to 31 July"},
		{"/hi", "₹1,25,000", "1 मई से 31 जुलाई तक"},
		{"/fr", "125 000 ₹", "du 1er mai au 31 juillet"},
	} {
		browser.get(c.prefix+"/tent-facilities").wantTexts(t, pageTexts{
			".tent:first-child .price":          {c.price},
			".table tbody tr:contains('31') th": {c.closure},
		})
	}
}

func TestWhatIsNotTranslatedIsMarked(t *testing.T) {
	terms := string(must(content.SampleFolder.ReadFile("pages/terms.md")))
	browser := startSite(t, withFiles(ownerFiles{
		"site.yaml": sampleWith(
			"\n  - hi\n", "\n  - hi\n  - ar\n  - fr\n",
			"title: Our Story", "title: Our Tale",
		),
		"translations/ar.yaml": "texts: [{original: About Us, text: من نحن}]",
		"pages/terms.md":       terms + "\nThe road is open again.\n",
	})).visitor()
	browser.get("/hi/about").wantTexts(t, pageTexts{
		"main bdi":                  {"Our Tale"},
		"main bdi @lang":            {"en-IN"},
		"[rel=alternate] @hreflang": {"en-IN", "hi", "x-default"},
	})
	browser.get("/hi/terms").wantTexts(t, pageTexts{".prose [lang=en-IN][dir=ltr]": {"The road is open again."}})
	// Arabic has no buttons and labels yet, so the body is marked as English and each translated text as Arabic.
	browser.get("/ar/about").wantTexts(t, pageTexts{
		"html @dir":                     {"rtl"},
		"body @lang":                    {"en-IN"},
		"h1 [lang=ar]":                  {"من نحن"},
		"img:not([alt='']):not([lang])": {},
		"[rel=canonical] @href":         {"http://localhost:8080/about"},
		"[rel=alternate]":               {},
	})
	browser.get("/ar/terms").wantTexts(t, pageTexts{
		".prose > p:not([lang=en-IN][dir=ltr])": {},
		"title @lang":                           {"en-IN"},
	})
	browser.get("/fr").wantTexts(t, pageTexts{
		"html @lang":                {"fr"},
		"footer .languages a @lang": {"en-IN", "hi", "ar"},
	})
	wantLacks(t, "the sitemap", browser.get("/sitemap.xml").HTML, "/ar/", "/fr")
}

func TestAHindiEnquiry(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	form := browser.get("/hi/contact?tent=deluxe-swiss-tent&checkin=2090-01-15&checkout=2090-01-17")
	form.wantTexts(t, pageTexts{
		"#tent [selected]": {"डीलक्स स्विस टेंट"},
		".language-switch a @href": {
			"/contact?checkin=2090-01-15&checkout=2090-01-17&guests=2&tent=Deluxe+Swiss+Tent#enquiry",
		},
	})
	refused := browser.submit(form, "message", "नमस्ते").wantOutcome(t, http.StatusUnprocessableEntity, views.Invalid)
	refused.wantTexts(t, pageTexts{"#name-error": {"कृपया इसे भरें।"}})
	sent := browser.submit(refused, "name", "अतिथि", "email", "guest@example.org")
	sent.wantOutcome(t, http.StatusOK, views.Sent)
	wantEqual(t, "the path after sending", sent.URL.Path, "/hi/contact")
	mails := site.brevo.Accepted()
	wantContains(t, "the notice", mails[0].TextContent, "New enquiry", "Deluxe Swiss Tent: ₹11,998", "हिन्दी")
	wantInHindi := []string{
		"नमस्ते अतिथि जी", "15 जनवरी 2090", "डीलक्स स्विस टेंट: ₹11,998", "लागू कर",
	}
	wantContains(t, "the acknowledgement", mails[1].TextContent, wantInHindi...)
}

// fillWithGreekLetters fills in every text of a blank translation with Greek letters, and keeps its placeholders.
func fillWithGreekLetters(blank []byte) string {
	emptyText := regexp.MustCompile(`(?m)original: .*\n +text: ""$|""(?: # .*)?$`)
	placeholder := regexp.MustCompile(`\{\w+\}|\d+`)
	return emptyText.ReplaceAllStringFunc(string(blank), func(entry string) string {
		before, _, _ := strings.Cut(entry, `""`)
		return before + `"Ω ` + strings.Join(placeholder.FindAllString(entry, -1), " ") + `"`
	})
}

var (
	// Addresses, brands, files, references and each language's own name are the same in every language.
	sameEverywhere = regexp.MustCompile(
		`\S+@\S+|https?:\S+|\{\w+\}|TRSDC\S*|\b[A-Z\d]{4}-[A-Z\d]{4}\b|English|qaa|Qaa|` +
			`Facebook|Instagram|Threads|Airbnb|Hotels|Agoda|TripAdvisor|MakeMyTrip|Expedia`,
	)
	latinWord = regexp.MustCompile(`[A-Za-z]{2,}`)
	// An island's settings are JSON. Their keys are not texts, and nor are the values that name a field or an address.
	notWordsInSettings = regexp.MustCompile(`"(field|estimateURL|url)":"[^"]*"|"[^"]*":|null`)
)

// wantNoLatinWords checks that a text in the made-up language has no word left in English.
func wantNoLatinWords(t *testing.T, where, text string) {
	t.Helper()
	if found := latinWord.FindAllString(sameEverywhere.ReplaceAllString(text, ""), 8); found != nil {
		t.Errorf("%s: the words %q are not translated in %.200q", where, found, text)
	}
}

// wantAllTranslated checks every text of a page that a guest may read or hear, also those in attributes.
func wantAllTranslated(t *testing.T, where string, page testPage) {
	t.Helper()
	page.Find("script, style, noscript, .tariff__address").Remove()
	texts := page.Texts("html")
	for _, name := range []string{
		"alt", "aria-label", "aria-roledescription", "data-caption", "data-label", "placeholder", "title",
	} {
		texts = append(texts, page.Texts("["+name+"] @"+name)...)
	}
	for _, settings := range page.Texts("[data-settings] @data-settings") {
		texts = append(texts, notWordsInSettings.ReplaceAllString(settings, ""))
	}
	for _, chatLink := range page.Texts("[href*='wa.me'] @href") {
		texts = append(texts, chatText(chatLink))
	}
	const metaTexts = "meta[name=description], [property='og:title'], [property='og:site_name'] @content"
	texts = append(texts, page.Texts(metaTexts)...)
	for _, text := range texts {
		wantNoLatinWords(t, where, text)
	}
}

// startMadeUpLanguageSite starts a site that uses every feature, and is fully translated into the language "qaa".
func startMadeUpLanguageSite(t *testing.T) *testSite {
	files := ownerFiles{
		"site.yaml": sampleWith(
			"\n  - hi\n", "\n  - qaa\n",
			"  seasons:\n", seasonsYAML,
			"  closed:\n", closureYAML,
			"  tax:\n", taxYAML,
			"  extras:\n", extrasYAML,
			"#coordinates:", "coordinates:",
			"#legal_name", "legal_name",
			"#payment_note", "payment_note",
			"\nnotices:\n", "\nnotices:\n  - text: Road\n",
			"\nratings:\n", "\nratings:\n  - {name: Agoda, rating: 4, count: 2, url: example.com}\n",
		),
		"pages/diwali.md": "---\ntitle: Offer\nhome: yes\nto: 1 May 2031\n---\nText",
	}
	untranslated := startSite(t, withFiles(files)).Snapshot().Site
	blank := must(untranslated.UpdateTable("qaa", translation.Update{Blanks: true}))
	files["translations/qaa.yaml"] = fillWithGreekLetters(blank["translations/qaa.yaml"])
	return startSite(t, withFiles(files), onDate("2030-12-25"))
}

func TestAMadeUpLanguageLeavesNoWordUntranslated(t *testing.T) {
	site := startMadeUpLanguageSite(t)
	browser := site.visitor()
	view := site.View().Versions()[1]
	const stay = "/qaa/contact?tent=deluxe-swiss-tent&guests=9&checkin=2030-12-30&checkout="
	paths := []string{
		"/qaa/nowhere",
		"/qaa?tent=deluxe-swiss-tent",
		stay + "2031-01-02",
		stay + "2030-12-01",
		stay + "2031-04-01",
		stay + "2031-06-01",
	}
	for _, row := range view.Pages() {
		paths = append(paths, view.Href(row.Path))
	}
	for _, path := range paths {
		wantAllTranslated(t, path, browser.get(path))
	}
	wantAllTranslated(t, "the error page", renderComponent(t, views.ErrorPage(view)))

	fieldErrors := enquiry.FieldErrors{
		"name":    enquiry.Required,
		"email":   enquiry.BadEmail,
		"checkin": enquiry.BadDate,
		"guests":  enquiry.BadGuests,
		"message": enquiry.TooLong,
	}
	allOutcomes := slices.Collect(maps.Values(formOutcomes))
	allOutcomes = append(allOutcomes, views.Expired, views.NoCookies, views.CrossSite, views.TooLarge)
	for _, outcome := range allOutcomes {
		form := views.Form{Outcome: outcome, FieldErrors: fieldErrors, Demo: true}
		wantAllTranslated(t, string(outcome), renderComponent(t, views.Contact(view, form)))
	}

	sent := browser.submit(browser.get(stay+"2031-01-02"), "name", "Ω", "email", "guest@example.org", "message", "Ω")
	wantAllTranslated(t, "after sending", sent)
	acknowledgement := site.brevo.Accepted()[1]
	wantNoLatinWords(t, "the acknowledgement's subject", acknowledgement.Subject)
	wantNoLatinWords(t, "the acknowledgement's text", strings.ReplaceAll(acknowledgement.TextContent, "tel:", ""))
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
	page := browser.get("/hi/safari")
	page.wantStatus(t, http.StatusOK)
	page.wantTexts(t, pageTexts{"[rel=canonical] @href": {"http://localhost:8080/safari"}})
	browser.get("/safari").wantTexts(t, pageTexts{"link[hreflang=hi]": {}})
	sitemap := browser.get("/sitemap.xml").HTML
	wantLacks(t, "the sitemap", sitemap, "/hi/safari")
	wantContains(t, "the sitemap", sitemap, "/hi/terms")

	// French has no translations at all. It is served, but the language switch does not offer it.
	browser.get("/fr").wantStatus(t, http.StatusOK)
	browser.get("/").wantTexts(t, pageTexts{"[hreflang=fr]": {}})
}
