package handlers

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"camp/content"
	"camp/views"
)

// redirectQueries goes ahead of the routes, because an address such as /?page_id=12 has the path of a page.
func (e *languageSite) redirectQueries(next http.Handler) http.Handler {
	if !slices.ContainsFunc(e.view.Site.Redirects, func(r content.Redirect) bool { return r.From.Query != "" }) {
		return next
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if found, ok := e.view.Site.Redirect(
			&url.URL{Path: r.URL.Path, RawQuery: r.URL.RawQuery},
		); ok &&
			found.From.Query != "" {
			e.followRedirect(w, r, found)
		} else {
			next.ServeHTTP(w, r)
		}
	})
}

// redirectUnknownAddress answers an address that names nothing: a page's in other capitals or with a slash at its end,
// or one of the camp's earlier site. It finds only known pages, so that "//elsewhere.example/" leads nowhere.
func (e *languageSite) redirectUnknownAddress(w http.ResponseWriter, r *http.Request) (done bool) {
	site, folded := e.view.Site, strings.ToLower(strings.TrimRight(r.URL.Path, "/"))
	_, isPage := e.view.Page(site.WithoutPathPrefix(folded))
	for _, path := range []string{r.URL.Path, site.WithoutPathPrefix(r.URL.Path)} {
		if found, ok := site.Redirect(
			&url.URL{Path: path, RawQuery: r.URL.RawQuery},
		); ok &&
			(!isPage || !found.From.Under) {
			e.followRedirect(w, r, found)
			return true
		}
	}
	if isPage && folded != r.URL.Path {
		sendRedirect(w, r, (&url.URL{Path: folded, RawQuery: r.URL.RawQuery}).String(), true)
		return true
	}
	return false
}

// followRedirect keeps the rest of the query, such as a campaign's tag.
func (e *languageSite) followRedirect(w http.ResponseWriter, r *http.Request, found content.Redirect) {
	target := views.RedirectTarget(e.view, found)
	to := content.Link(cmp.Or(target, e.view.Href(views.HomePath))).URL()
	rest := r.URL.RawQuery
	if used, _ := url.ParseQuery(found.From.Query); len(used) > 0 { // it was encoded when it was read
		query := r.URL.Query()
		maps.DeleteFunc(query, func(key string, _ []string) bool { return used.Has(key) })
		rest = query.Encode()
	}
	to.RawQuery = cmp.Or(to.RawQuery, rest)
	// An offer that has ended may come back, and so may a file that is missing.
	if content.IsFileRoute(to.Path) && to.Host == "" && !e.view.Media.Has(to.Path) {
		to, target = &url.URL{Path: views.HomePath}, ""
	}
	sendRedirect(w, r, to.String(), target != "")
}

func sendRedirect(w http.ResponseWriter, r *http.Request, to string, forGood bool) {
	statuses := map[bool]int{true: http.StatusMovedPermanently, false: http.StatusFound}
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		statuses = map[bool]int{
			true:  http.StatusPermanentRedirect,
			false: http.StatusTemporaryRedirect,
		} // these keep a posted form
	}
	http.Redirect(w, r, to, statuses[forGood])
}
