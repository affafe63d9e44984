package links

import (
	"strings"

	"camp/content"
	"camp/internal/pricing/calendar"
)

// Resolver knows which pages one language of the site has on one day.
type Resolver struct {
	site   *content.Site
	prefix string // Every address of a page begins with it.
	isPage map[string]bool
}

// NewResolver returns the resolver for the site's language. root is "" for the live site. For a preview in
// the editor, it is the path under which the preview's pages are served.
func NewResolver(site *content.Site, today calendar.Day, root string) Resolver {
	resolver := Resolver{site: site, prefix: root + site.PathPrefix(), isPage: map[string]bool{}}
	for _, path := range site.PagePaths(today) {
		resolver.isPage[path] = true
	}
	return resolver
}

// HasPage reports whether a path in the main language is that of a page.
func (r Resolver) HasPage(path string) bool { return r.isPage[path] }

// Href puts an address of this site, such as "/contact#enquiry", into the resolver's language.
func (r Resolver) Href(address string) string {
	rest := strings.TrimPrefix(address, "/")
	isHome := rest == "" || rest[0] == '#' || rest[0] == '?'
	if isHome && r.prefix != "" {
		// The Hindi home page is "/hi", not "/hi/".
		return r.prefix + rest
	}
	return r.prefix + address
}

// Resolve returns the address for one of the owner's links, after the site's redirects.
// It is "" if the link names a page that is gone, or an offer that is outside its dates.
func (r Resolver) Resolve(link content.Link) string {
	href := r.withoutRedirects(link)
	isLocalWithQuery := link.LocalPath() != "" && link.URL().RawQuery != ""
	if href != "" && !isLocalWithQuery {
		return href
	}
	redirect, found := r.site.Redirect(link.URL())
	// A page that exists is redirected only by a rule that names the link's query.
	if !found || href != "" && redirect.From.Query == "" {
		return href
	}
	target := redirect.To
	_, anchor, hasAnchor := strings.Cut(string(link), "#")
	if hasAnchor && !strings.Contains(string(target), "#") {
		target += content.Link("#" + anchor)
	}
	return r.withoutRedirects(target)
}

// ResolveInText is Resolve for a link in a text that may stand on any page or in a mail.
func (r Resolver) ResolveInText(link content.Link) string { return r.Resolve(anchorOnHome(link)) }

// RedirectTarget is where a redirect leads, or "" if it leads to an offer that is outside its dates.
func (r Resolver) RedirectTarget(redirect content.Redirect) string {
	return r.withoutRedirects(anchorOnHome(redirect.To))
}

// anchorOnHome makes a link that is only an anchor, such as "#faq", name that place on the home page.
func anchorOnHome(link content.Link) content.Link {
	if strings.HasPrefix(string(link), "#") {
		return "/" + link
	}
	return link
}

func (r Resolver) withoutRedirects(link content.Link) string {
	path := link.LocalPath()
	if r.isPage[path] {
		return r.Href(string(link))
	}
	isExternal := path == ""
	namesItsLanguage := r.isPage[r.site.WithoutPathPrefix(path)]
	if isExternal || content.IsFileRoute(path) || namesItsLanguage {
		return string(link)
	}
	return ""
}
