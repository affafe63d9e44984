package handlers

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"camp/content"
)

const safariPage = `---
title: Camel safari
image: images/hero-2.jpg
menu: header
home: yes
---
We leave {city} at four.
Bring <water> and see the [offer](/diwali).

# Menu

| Ride | Price |
|---|---|
| Camel | 1,200 |

![Dunes](gallery-images/TRSDC-05.jpg)
`

const diwaliPage = "---\ntitle: Diwali\nhome: yes\nfrom: 20 October 2030\nto: 9 November 2030\n---\nThree nights for two.\n"

func TestAnOwnersPage(t *testing.T) {
	pages := ownerFiles{"pages/safari.md": safariPage, "pages/diwali.md": diwaliPage}
	browser := startSite(t, withFiles(pages), onDate("2030-10-20")).visitor()
	browser.get("/safari").wantTexts(t, pageTexts{
		"h1":                                  {"Camel safari"},
		"meta[name=description] @content":     {"We leave Jaisalmer at four. Bring <water> and see the offer."},
		".prose > p:has(br)":                  {"We leave Jaisalmer at four. Bring <water> and see the offer."},
		".prose a @href":                      {"/diwali"},
		".prose h2 @id":                       {"menu_1"},
		".prose .table td":                    {"Camel", "1,200"},
		".prose picture:has(source) img @alt": {"Dunes"},
		"header nav > ul > li > a": {
			"Home",
			"Tent Facilities",
			"About",
			"Gallery",
			"Camel safari",
			"Contact",
		},
		".menu__more a": {"Gallery", "Camel safari"},
		"header nav > ul > li > [aria-current=page]": {"Camel safari"},
		".close .button @href":                       {"/contact?offer=safari#enquiry"},
	})
	browser.get("/").wantTexts(t, pageTexts{
		".cards h3":     {"Diwali", "Camel safari"},
		".cards .label": {"Until 9 November 2030"},
	})
}

func TestAnOfferAndEveryLinkToItAreShownOnlyBetweenItsDates(t *testing.T) {
	ownFiles := ownerFiles{"pages/safari.md": safariPage, "pages/diwali.md": diwaliPage, "site.yaml": sampleWith(
		"link: /tent-facilities", "link: /diwali",
		"\nnotices:\n", "\nnotices:\n  - {text: Lamps, link: /diwali}\n",
		"\nredirects:\n", "\nredirects:\n  - {from: /deepavali, to: /diwali}\n",
		"Vegetarian meals only", "See [Diwali](/diwali). Vegetarian meals only",
	)}
	for _, c := range []struct {
		date           string
		isShown        bool
		redirectTarget string
	}{
		{"2030-10-19", false, "/"},
		{"2030-10-20", true, "/diwali"},
		{"2030-11-09", true, "/diwali"},
		{"2030-11-10", false, "/"},
	} {
		t.Run(c.date, func(t *testing.T) {
			browser := startSite(t, withFiles(ownFiles), onDate(c.date)).visitor()
			wantEqual(t, "where the old address leads", browser.get("/deepavali").URL.Path, c.redirectTarget)
			for _, path := range []string{"/diwali", "/hi/diwali"} {
				wantEqual(t, path+" is found", browser.get(path).Status == http.StatusOK, c.isShown)
			}
			for _, path := range []string{"/", "/hi", "/safari", "/sitemap.xml"} {
				wantEqual(t, path+" links to the offer", strings.Contains(browser.get(path).HTML, "/diwali"), c.isShown)
			}
			home := browser.get("/")
			home.wantInMain(t, "See Diwali. Vegetarian")
			wantEqual(t, "the offer's site notice is shown", home.Find(".notices").Length() > 0, c.isShown)
		})
	}
}

func TestLongTextsKeepTheirLinesAndLinksAndNothingElseIsMarkup(t *testing.T) {
	const question = `
      - question: Refunds?
        answer: |
          *One* <b>line</b>
          # Two_three_

          See ([the terms](/terms)).`
	const firstQuestion = "\n      - question:"
	page := startSite(t, withSiteYAML(firstQuestion, question+firstQuestion)).visitor().get("/")
	const want = `<p>*One* &lt;b&gt;line&lt;/b&gt; <br/># Two_three_</p>` +
		`<p>See (<a class="prose-link" href="/terms">the terms</a>).</p>`
	wantEqual(t, "the answer's HTML", must(page.Find("#faq-refunds").Html()), want)
}

func TestALinkToAPageThatIsGoneShowsAsItsWords(t *testing.T) {
	page := startSite(t, withSite(func(s *content.Site) {
		s.Home.FAQ.Items[0].Answer = "[Gone](/gone), [a photo](/images/logo.png), " +
			"[terms](/old#refunds), [Hindi](/hi/terms)"
		s.Redirects = []content.Redirect{{From: content.OldPath{Path: "/old"}, To: "/terms"}}
	})).visitor().get("/hi")
	page.wantTexts(t, pageTexts{".faq a @href": {"/images/logo.png", "/hi/terms#refunds", "/hi/terms"}})
	page.wantInMain(t, "Gone, a photo")
}

func TestASiteNoticeIsShownBetweenItsDates(t *testing.T) {
	notices := withSiteYAML("\nnotices:\n", `
notices:
  - {text: "The road is closed: call us", link: /contact, from: 1 March 2030, to: 3 March 2030}
  - {text: Always}
`)
	onLastDay := startSite(t, notices, onDate("2030-03-03")).visitor()
	onLastDay.get("/hi/about").wantTexts(t, pageTexts{
		".notices p":       {"The road is closed: call us और पढ़ें", "Always"},
		".notices a @href": {"/hi/contact"},
	})
	onNextDay := startSite(t, notices, onDate("2030-03-04")).visitor()
	onNextDay.get("/").wantTexts(t, pageTexts{".notices p": {"Always"}})
}

func TestLegalDetailsRatingsAndCoordinatesAreShown(t *testing.T) {
	const legalDetails = "  registration: [GSTIN sample, Licence sample]\n" +
		"  payment_note: Pay only us.\n" +
		"  legal_name: Sample Firm #"
	browser := startSite(t, withSiteYAML(
		"#coordinates:", "coordinates:",
		"  #legal_name:", legalDetails,
		"\nratings:\n", "\nratings:\n  - {name: Sample Maps, rating: 4.7, count: 1312, url: https://example.com/us}\n",
		"\nverify:\n", "\nverify:\n  google: sample-code\n",
	)).visitor()
	browser.get("/").wantTexts(t, pageTexts{
		".footer__legal p + p":                         {"Sample Firm · GSTIN sample · Licence sample"},
		".ratings > div > *":                           {"Sample Maps 1,312 reviews", "4.7 out of 5"},
		".ratings a @href":                             {"https://example.com/us"},
		".ratings ~ .quotes .rating @aria-label":       {"Rated 5 out of 5"},
		"meta[name=google-site-verification] @content": {"sample-code"},
	})
	contact := browser.get("/contact")
	contact.wantTexts(t, pageTexts{
		"a:contains('Get directions') @href": {"https://www.google.com/maps/dir/?api=1&destination=26.8%2C70.5"},
	})
	contact.wantInMain(t, "Pay only us.", "26.8, 70.5")
	wantLacks(t, "the contact page", contact.Texts("main")[0], "Sent on confirmation", "shared after booking")
}

func TestRedirects(t *testing.T) {
	browser := startSite(t, withFiles(ownerFiles{"site.yaml": sampleWith("\nredirects:\n", `
redirects:
  - {from: /contact-us/, to: "/contact#enquiry"}
  - {from: /old/टेंट.html, to: /contact-us}
  - {from: /book, to: https://example.com/book?camp=1}
  - {from: "/?page_id=12", to: /about}
  - {from: "/rooms.php?id=2&lang=en", to: /tent-facilities}
  - {from: /blog/*, to: /gallery}
  - {from: /images/rates.jpg, to: /rates}
  - {from: /images/logo.png, to: /about}
  - {from: /about-us.html, to: /about}
  - {from: /offer, to: /holi}
`), "pages/holi.md": "---\ntitle: Holi\nfrom: 1 March 2020\nto: 9 March 2020\n---\nOver.\n"})).visitor()
	browser.stopAtRedirects()
	for from, to := range map[string]string{
		"/contact-us":                          "/contact#enquiry",
		"/contact-us/?utm_source=a":            "/contact?utm_source=a#enquiry",
		"/old/टेंट.html":                       "/contact#enquiry",
		"/book":                                "https://example.com/book?camp=1",
		"/terms/":                              "/terms",
		"/hi/":                                 "/hi",
		"/hi/terms/":                           "/hi/terms",
		"/?page_id=12":                         "/about",
		"/rooms.php?utm_source=a&lang=en&id=2": "/tent-facilities?utm_source=a",
		"/blog/2019/camels/":                   "/gallery",
		"/images/rates.jpg":                    "/rates",
		"/About":                               "/about",
		"/About-Us.html":                       "/about",
	} {
		page := browser.get(from)
		page.wantStatus(t, http.StatusMovedPermanently)
		page.wantHeader(t, "Location", to)
	}
	for path, status := range map[string]int{
		"/":                200,
		"/?page_id=13":     200,
		"/rooms.php?id=3":  404,
		"/blogs":           404,
		"/images/logo.png": 200,
		"/offer":           302,
	} {
		browser.get(path).wantStatus(t, status)
	}
}

func TestNoOwnersPageCanTakeTheNameOfARoute(t *testing.T) {
	site := startSite(t, withSite(func(s *content.Site) { s.Tents = nil }))
	pageNames := slices.Concat(content.BuiltInPages, []string{"", "plan-your-stay", "terms"})
	for _, route := range site.Routes().Routes() {
		name, _, _ := strings.Cut(route.Pattern[1:], "/")
		if !slices.Contains(pageNames, name) && !content.IsFileRoute(route.Pattern) {
			t.Errorf("%s is in neither content.BuiltInPages nor content.FileRoutes", route.Pattern)
		}
	}
}
