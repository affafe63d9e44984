package views

import (
	"slices"
	"strings"

	"camp/content"
)

// Href is an address of this site, such as "/contact#enquiry", in the snapshot's language.
func (s *Snapshot) Href(address string) string {
	prefix, rest := s.Site.Prefix(), strings.TrimPrefix(address, "/")
	if isHome := rest == "" || rest[0] == '#' || rest[0] == '?'; isHome && prefix != "" {
		return prefix + rest
	}
	return prefix + address
}

// hasPage reports whether a path, as it is in the main language, is in the page table today.
func (s *Snapshot) hasPage(path string) bool {
	return slices.ContainsFunc(s.Pages(), func(p Page) bool { return p.Path == path })
}

// linkHref keeps an owner's link in the visitor's language. It is "" while its page is out of its dates, or gone.
func (s *Snapshot) linkHref(link content.Link) string {
	if to, ok := s.Site.Redirect(link.LocalPath()); ok {
		if _, place, named := strings.Cut(string(link), "#"); named && !strings.Contains(string(to), "#") {
			to += content.Link("#" + place)
		}
		link = to
	}
	switch path := link.LocalPath(); {
	case path == "" || content.IsFileRoute(path):
		return string(link)
	case s.hasPage(path):
		return s.Href(string(link))
	case s.hasPage(s.Site.WithoutPrefix(path)): // it names its language itself
		return string(link)
	}
	return ""
}

// textHref is linkHref for a text that may stand on any page. There, a place alone is on Home.
func (s *Snapshot) textHref(link content.Link) string {
	if strings.HasPrefix(string(link), "#") {
		link = HomePath + link
	}
	return s.linkHref(link)
}

// Redirect is where an address of the camp's earlier site leads today, or "".
func (s *Snapshot) Redirect(path string) string {
	to, _ := s.Site.Redirect(path)
	return s.textHref(to)
}
