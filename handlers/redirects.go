package handlers

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"camp/views"
)

// redirect answers an address that has no route: one of the camp's earlier site, or a page's with a slash at its end.
func (e *edition) redirect(w http.ResponseWriter, r *http.Request) error {
	target := cmp.Or(e.snapshot.Redirect(r.URL.Path), e.withoutSlash(r.URL.Path))
	if target == "" {
		return errNotFound
	}
	to, err := url.Parse(target)
	if err != nil {
		return err
	}
	to.RawQuery = cmp.Or(to.RawQuery, r.URL.RawQuery)
	status := http.StatusMovedPermanently
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		status = http.StatusPermanentRedirect // keeps a posted form
	}
	http.Redirect(w, r, to.String(), status)
	return nil
}

// withoutSlash finds only known pages, so that "//elsewhere.example/" leads nowhere.
func (e *edition) withoutSlash(path string) string {
	trimmed := strings.TrimRight(path, "/")
	if trimmed == path || !slices.ContainsFunc(e.snapshot.Pages(), func(p views.Page) bool { return e.snapshot.Href(p.Path) == trimmed }) {
		return ""
	}
	return trimmed
}
