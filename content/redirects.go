package content

import (
	"errors"
	"net/url"
	"path"
	"slices"
	"strings"

	"camp/internal/yamltree"
)

// Redirect sends visitors from an address of the camp's earlier site to one of this.
type Redirect struct {
	From OldPath `site:"required"`
	To   Link    `site:"required"`
}

// OldPath is unescaped, and has no slash at its end.
type OldPath string

// UnmarshalText reads a path, or takes it from a whole address.
func (o *OldPath) UnmarshalText(text []byte) error {
	u, err := url.Parse(string(text))
	if err != nil || u.Opaque != "" || u.Host == "" && !strings.HasPrefix(u.Path, "/") {
		return errors.New("is not an address. Write it like /contact-us")
	}
	if u.RawQuery != "" || u.Fragment != "" || strings.Contains(u.Path, "*") {
		return errors.New("has a ?, # or * in it, and only a whole path can be redirected. Write it like /contact-us")
	}
	*o = OldPath(path.Clean("/" + u.Path))
	return nil
}

// Redirect returns where a path leads, with or without its last slash, at the end of any chain.
func (s *Site) Redirect(from string) (to Link, ok bool) {
	for range s.Redirects {
		i := slices.IndexFunc(s.Redirects, func(r Redirect) bool { return string(r.From) == strings.TrimRight(from, "/") })
		if i < 0 || from == "" {
			break
		}
		to, ok = s.Redirects[i].To, true
		from = to.LocalPath()
	}
	return to, ok
}

// FileRoutes are the first parts of the addresses that the server keeps for things other than pages.
var FileRoutes = []string{
	"assets", "media", "images", "gallery-images", "Videos", "edit", "healthz", "readyz",
	"sitemap.xml", "robots.txt", "favicon.ico", "apple-touch-icon.png", ".well-known",
}

// IsFileRoute reports whether an address is under one of those.
func IsFileRoute(address string) bool {
	first, _, _ := strings.Cut(strings.TrimPrefix(address, "/"), "/")
	return slices.Contains(FileRoutes, first)
}

func (s *Site) checkRedirects(root *yamltree.Node, problems *Problems) {
	for i, at := range root.Field("redirects").Items() {
		from := s.Redirects[i].From
		end, _ := s.Redirect(string(from))
		_, goesOn := s.Redirect(end.LocalPath())
		switch {
		case from == "":
		case IsFileRoute(string(from)):
			problems.Fail(at.Position, "%s cannot be redirected, because the site uses that address itself. Remove this redirect.", from)
		case slices.ContainsFunc(s.Redirects[:i], func(earlier Redirect) bool { return earlier.From == from }):
			problems.Fail(at.Position, "%s is redirected twice. Remove one.", from)
		case goesOn:
			problems.Fail(at.Position, "%s leads round in a loop. Send it to a page of the site.", from)
		}
	}
}
