package content

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Redirect sends visitors from an address of the camp's earlier site to one of this.
type Redirect struct {
	From OldPath `site:"required"`
	To   Link    `site:"required"`
}

// OldPath is an address, perhaps with a query, or all the addresses under a path.
type OldPath struct {
	Path  string // unescaped, and with no slash at its end
	Query string // encoded, in the order of its keys
	Under bool
}

// UnmarshalText reads a path, or takes it from a whole address.
func (o *OldPath) UnmarshalText(text []byte) error {
	u, err := url.Parse(string(text))
	if err != nil || u.Opaque != "" || u.Host == "" && !strings.HasPrefix(u.Path, "/") {
		return validation.New(validation.NotAnOldAddress, "value", text)
	}
	folder, under := strings.CutSuffix(u.Path, "/*")
	if u.Fragment != "" || strings.Contains(folder+u.RawQuery, "*") {
		return validation.New(validation.OldAddressHasSigns, "value", text)
	}
	*o = OldPath{path.Clean("/" + folder), u.Query().Encode(), under}
	return nil
}

func (o OldPath) String() string {
	if o.Under {
		o.Path = path.Join(o.Path, "*")
	}
	return strings.TrimSuffix(o.Path+"?"+o.Query, "?")
}

// matchScore is 0 unless an address is this one, and otherwise the higher the more exactly it is.
func (o OldPath) matchScore(address *url.URL) int {
	asked, own := strings.ToLower(strings.TrimRight(address.Path, "/")), strings.ToLower(strings.TrimRight(o.Path, "/"))
	if address.Path == "" || asked != own && (!o.Under || !strings.HasPrefix(asked, own+"/")) {
		return 0
	}
	query, _ := url.ParseQuery(o.Query) // it was encoded here
	for key, values := range query {
		if !slices.Contains(address.Query()[key], values[0]) {
			return 0
		}
	}
	fit := 1<<20*len(query) + 4*len(own) + 1
	if !o.Under {
		fit += 2
	}
	if strings.TrimRight(address.Path, "/") == o.Path {
		fit++
	}
	return fit
}

// bestRedirect returns the redirect that fits an address best.
func (s *Site) bestRedirect(address *url.URL, under bool) (found Redirect, ok bool) {
	best := 0
	for _, r := range s.Redirects {
		if fit := r.From.matchScore(address); fit > best && address.Host == "" && (under || !r.From.Under) {
			found, best = r, fit
		}
	}
	return found, best > 0
}

// Redirect returns the redirect of an address, with the end of any chain as its target.
// A chain stops at one of the site's own pages, which a redirect of all under a path, or in other capitals, must not hide.
func (s *Site) Redirect(address *url.URL) (Redirect, bool) {
	first, ok := s.bestRedirect(address, true)
	for range s.Redirects {
		next, goesOn := s.nextInChain(first.To)
		if !goesOn {
			break
		}
		first.To = next
	}
	return first, ok
}

func (s *Site) nextInChain(link Link) (Link, bool) {
	r, ok := s.bestRedirect(link.URL(), false)
	return r.To, ok && r.From.Path == link.LocalPath()
}

// URL is the link in its parts.
func (l Link) URL() *url.URL {
	u, _ := url.Parse(string(l))
	return cmp.Or(u, &url.URL{})
}

// FileRoutes are the first parts of the addresses that the server keeps for things other than pages.
var FileRoutes = []string{
	"assets", "media", "images", "gallery-images", "Videos", "edit", "healthz", "readyz",
	"sitemap.xml", "robots.txt", "favicon.ico", "apple-touch-icon.png", ".well-known",
}

// IsFileRoute reports whether an address is under one of those, or is a document's.
func IsFileRoute(address string) bool {
	first, rest, _ := strings.Cut(strings.TrimPrefix(address, "/"), "/")
	return slices.Contains(FileRoutes, first) || first == "documents" && rest != ""
}

// An earlier site may have had files in these too. A file that is there now counts.
var mediaRoute = regexp.MustCompile(`^/(?:media|images|gallery-images|Videos|documents|assets)(?:/|$)`)

func (s *Site) validateRedirects(root *yamltree.Node, problems *validation.Problems) {
	if items := root.Field("redirects").Items(); len(items) > maxRedirects {
		problems.AddError(items[maxRedirects].Position, validation.TooManyRedirects, "limit", maxRedirects)
		s.Redirects = nil
		return
	}
	seen, leadsTo := map[OldPath]bool{}, map[Link]Link{}
	for _, r := range s.Redirects {
		if next, ok := s.nextInChain(r.To); ok {
			leadsTo[r.To] = next
		}
	}
	for i, at := range root.Field("redirects").Items() {
		from, end := s.Redirects[i].From, s.Redirects[i].To
		for range len(leadsTo) + 1 {
			end = leadsTo[end]
		}
		switch {
		case from.Path == "":
		case IsFileRoute(from.Path) && !mediaRoute.MatchString(from.Path):
			problems.AddError(at.Position, validation.RedirectsARoute, "address", from)
		case seen[from]:
			problems.AddError(at.Position, validation.RedirectedTwice, "address", from)
		case end != "":
			problems.AddError(at.Position, validation.RedirectLoop, "address", from)
			defer func() { s.Redirects = nil }() // later checks would follow it
		}
		seen[from] = true
	}
}

const maxRedirects = 2000
