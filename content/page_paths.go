package content

import (
	"slices"

	"camp/internal/pricing/calendar"
)

// PagePaths lists the address, in the main language, of every page that the site has on a day.
func (s *Site) PagePaths(today calendar.Day) []string {
	paths := []string{"/"}
	for _, name := range BuiltInPages {
		paths = append(paths, "/"+name)
	}
	if s.HasRatesPage() {
		paths = append(paths, "/"+RatesPage)
	}
	for _, tent := range s.Tents {
		if tent.HasPage() {
			paths = append(paths, tent.Path())
		}
	}
	for _, article := range s.articles {
		if article.Contains(today) {
			paths = append(paths, article.Path())
		}
	}
	return paths
}

// HasRatesPage reports whether the site shows the built-in page of prices. An owner who has given that
// address to a page of their own, or to a redirect, keeps it.
func (s *Site) HasRatesPage() bool {
	const path = "/" + RatesPage
	_, isOwnPage := s.articleAt(path)
	isRedirected := slices.ContainsFunc(s.Redirects, func(r Redirect) bool { return r.From == OldPath{Path: path} })
	return len(s.Tents) > 0 && !isOwnPage && !isRedirected
}
