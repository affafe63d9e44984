package handlers

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"camp/content"
	"camp/views"
)

// redirectQueries is middleware for the owner's redirects whose old address has a query, such as /?page_id=12.
// It must run before the routes, because such an address has the path of an existing page.
func (ls *languageSite) redirectQueries(next http.Handler) http.Handler {
	if !slices.ContainsFunc(ls.view.Site.Redirects, matchesOnQuery) {
		return next
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		rule, found := ls.view.Site.Redirect(&url.URL{Path: r.URL.Path, RawQuery: r.URL.RawQuery})
		if found && matchesOnQuery(rule) {
			ls.followRedirect(w, r, rule)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func matchesOnQuery(rule content.Redirect) bool { return rule.From.Query != "" }

// redirectUnknownAddress tries to redirect a request that would get a 404, and reports whether it did.
//
// It redirects the addresses of the camp's earlier site, and a page's address that has capitals or a slash at its
// end. It corrects an address only to that of a known page, so "//elsewhere.example/" cannot lead to another host.
func (ls *languageSite) redirectUnknownAddress(w http.ResponseWriter, r *http.Request) bool {
	site := ls.view.Site
	correctedPath := strings.ToLower(strings.TrimRight(r.URL.Path, "/"))
	_, isPage := ls.view.Page(site.WithoutPathPrefix(correctedPath))
	for _, path := range []string{r.URL.Path, site.WithoutPathPrefix(r.URL.Path)} {
		rule, found := site.Redirect(&url.URL{Path: path, RawQuery: r.URL.RawQuery})
		// A rule for everything under a path does not apply to a page that exists.
		pageWins := isPage && rule.From.Under
		if found && !pageWins {
			ls.followRedirect(w, r, rule)
			return true
		}
	}
	if isPage && correctedPath != r.URL.Path {
		corrected := url.URL{Path: correctedPath, RawQuery: r.URL.RawQuery}
		redirectPermanently(w, r, corrected.String())
		return true
	}
	return false
}

// followRedirect answers a request with one of the owner's redirects.
//
// If the target is an offer that has ended or a file that is missing, the visitor is sent to the home page.
// That redirect is temporary, because the offer or the file may come back.
func (ls *languageSite) followRedirect(w http.ResponseWriter, r *http.Request, rule content.Redirect) {
	target := views.RedirectTarget(ls.view, rule)
	offerHasEnded := target == ""
	if offerHasEnded {
		target = ls.view.Href(views.HomePath)
	}
	to := content.Link(target).URL()
	to.RawQuery = cmp.Or(to.RawQuery, remainingQuery(r, rule))
	fileIsMissing := content.IsFileRoute(to.Path) && to.Host == "" && !ls.view.Media.Has(to.Path)
	switch {
	case fileIsMissing:
		redirectTemporarily(w, r, views.HomePath)
	case offerHasEnded:
		redirectTemporarily(w, r, to.String())
	default:
		redirectPermanently(w, r, to.String())
	}
}

// remainingQuery returns the request's query without the parameters that the rule matched.
// A redirect keeps what remains, such as the tag of an advertising campaign.
func remainingQuery(r *http.Request, rule content.Redirect) string {
	matched, _ := url.ParseQuery(rule.From.Query) // The query was encoded when the rule was read, so it is valid.
	if len(matched) == 0 {
		return r.URL.RawQuery
	}
	query := r.URL.Query()
	for name := range matched {
		query.Del(name)
	}
	return query.Encode()
}

// redirectPermanently answers 301, or 308 if the browser must send a posted form again to the new address.
func redirectPermanently(w http.ResponseWriter, r *http.Request, to string) {
	status := http.StatusPermanentRedirect
	if isGetOrHead(r) {
		status = http.StatusMovedPermanently
	}
	http.Redirect(w, r, to, status)
}

// redirectTemporarily answers 302, or 307 if the browser must send a posted form again to the new address.
func redirectTemporarily(w http.ResponseWriter, r *http.Request, to string) {
	status := http.StatusTemporaryRedirect
	if isGetOrHead(r) {
		status = http.StatusFound
	}
	http.Redirect(w, r, to, status)
}

func isGetOrHead(r *http.Request) bool {
	return r.Method == http.MethodGet || r.Method == http.MethodHead
}
