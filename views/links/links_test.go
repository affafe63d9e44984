package links

import (
	"strings"
	"testing"

	"camp/content"
	"camp/internal/pricing/calendar"
)

const testRedirects = `
redirects:
  - {from: /old, to: /about}
  - {from: /book, to: "/contact#enquiry"}
  - {from: "/gallery?page=2", to: /about}
  - {from: /deal, to: /winter}
  - {from: /blog/*, to: "https://blog.example/"}
`

// resolvers holds resolvers for one site, which has the offer /winter.
type resolvers struct {
	english, hindi, preview Resolver // These are for a day during the offer.
	afterOffer              Resolver
}

func newResolvers(t *testing.T) resolvers {
	t.Helper()
	siteFile := strings.Replace(string(content.Sample), "\nredirects:\n", testRedirects, 1)
	site, problems := content.Load(content.Source{Site: "site.yaml", Files: map[string][]byte{
		"site.yaml":       []byte(siteFile),
		"pages/winter.md": []byte("---\ntitle: Winter\nto: 31 January 2041\n---\nCome.\n"),
	}})
	if len(problems.Errors()) > 0 {
		t.Fatal(problems.Errors())
	}
	lastDay := calendar.ParseISO("2041-01-31")
	return resolvers{
		english:    NewResolver(site, lastDay, ""),
		hindi:      NewResolver(site.InLanguage("hi"), lastDay, ""),
		preview:    NewResolver(site, lastDay, "/edit/preview"),
		afterOffer: NewResolver(site, lastDay.Add(1), ""),
	}
}

type linkTest struct {
	name     string
	resolver Resolver
	link     content.Link
	want     string
}

func runLinkTests(t *testing.T, tests []linkTest, resolve func(Resolver, content.Link) string) {
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if got := resolve(test.resolver, test.link); got != test.want {
				t.Errorf("address for %q = %q, want %q", test.link, got, test.want)
			}
		})
	}
}

func TestHref(t *testing.T) {
	site := newResolvers(t)
	tests := []linkTest{
		{"the home page", site.english, "/", "/"},
		{"a page", site.english, "/contact#enquiry", "/contact#enquiry"},
		{"a page in Hindi", site.hindi, "/contact#enquiry", "/hi/contact#enquiry"},
		{"the home page in Hindi", site.hindi, "/", "/hi"},
		{"an anchor on the home page in Hindi", site.hindi, "/#faq", "/hi#faq"},
		{"a query on the home page in Hindi", site.hindi, "/?tent=deluxe", "/hi?tent=deluxe"},
		{"a page in a preview", site.preview, "/about", "/edit/preview/about"},
	}
	runLinkTests(t, tests, func(resolver Resolver, link content.Link) string { return resolver.Href(string(link)) })
}

func TestResolve(t *testing.T) {
	site := newResolvers(t)
	tests := []linkTest{
		{"a page gets the language", site.hindi, "/about", "/hi/about"},
		{"a link that names its language stays", site.hindi, "/hi/about", "/hi/about"},
		{"another site stays", site.hindi, "https://example.org/about", "https://example.org/about"},
		{"a document has no language", site.hindi, "/documents/tariff.pdf", "/documents/tariff.pdf"},
		{"an anchor stays on its page", site.hindi, "#faq", "#faq"},
		{"an unknown page has no address", site.english, "/nowhere", ""},
		{"an offer within its dates", site.english, "/winter", "/winter"},
		{"an offer that has ended", site.afterOffer, "/winter", ""},
		{"a redirect is followed", site.hindi, "/old", "/hi/about"},
		{"a redirect keeps the link's anchor", site.english, "/old#team", "/about#team"},
		{"a redirect's own anchor wins", site.english, "/book#top", "/contact#enquiry"},
		{"a redirect to another site", site.hindi, "/blog/2020", "https://blog.example/"},
		{"a redirect to an offer that has ended", site.afterOffer, "/deal", ""},
		{"a page with a query that is redirected", site.english, "/gallery?page=2", "/about"},
		{"a page with another query", site.english, "/gallery?shown=24", "/gallery?shown=24"},
	}
	runLinkTests(t, tests, Resolver.Resolve)
}

func TestResolveInText(t *testing.T) {
	site := newResolvers(t)
	tests := []linkTest{
		{"an anchor is on the home page", site.english, "#faq", "/#faq"},
		{"an anchor in Hindi", site.hindi, "#faq", "/hi#faq"},
		{"a redirect is followed", site.english, "/old", "/about"},
	}
	runLinkTests(t, tests, Resolver.ResolveInText)
}

func TestRedirectTarget(t *testing.T) {
	site := newResolvers(t)
	tests := []linkTest{
		{"a page gets the language", site.hindi, "/about", "/hi/about"},
		{"an anchor is on the home page", site.english, "#faq", "/#faq"},
		{"an offer within its dates", site.english, "/winter", "/winter"},
		{"an offer that has ended", site.afterOffer, "/winter", ""},
	}
	runLinkTests(t, tests, func(resolver Resolver, target content.Link) string {
		return resolver.RedirectTarget(content.Redirect{To: target})
	})
}
