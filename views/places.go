package views

import (
	"fmt"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/markdown"
)

// Places lists, by page, the fragments that an owner may link to.
func (s *Snapshot) Places() map[string][]string {
	places := map[string][]string{}
	for _, page := range s.pagesOfAnyDay() {
		if page.Anchors != nil {
			places[page.Path] = page.Anchors()
		}
	}
	return places
}

func (s *Snapshot) homeAnchors() []string {
	return append(s.questionIDs(), "booking-sites")
}

func contactAnchors() []string { return []string{"enquiry"} }

func (s *Snapshot) privacyAnchors() []string {
	return append(s.clauseIDs(), "policy", "cookies")
}

// The ids come from the main language, so that one link finds its place in every language.

func (s *Snapshot) questionIDs() []string {
	return anchors("faq", s.Site.Main().Home.FAQ.Items, func(q content.Question) string { return q.Question })
}

func (s *Snapshot) clauseIDs() []string {
	return anchors("policy", s.Site.Main().Privacy.Sections, func(c content.Clause) string { return c.Title })
}

func headingIDs(text string) []string {
	return anchors("", markdown.Parse(text).Headings(), func(heading string) string { return heading })
}

// templateIDs are on the pages that show Markdown, where "Menu" is a likely heading.
var templateIDs = []string{
	"", "main", "menu", "menu-open", "menu-closed", "menu-toggle", "quick-links", "business", "offline", "lightbox",
	"photos", "rates", "dates", "checkin", "checkout", "guests",
}

// anchors turns titles into distinct fragment ids that survive a reordering of the list.
func anchors[T any](prefix string, items []T, title func(T) string) []string {
	var ids []string
	for i, item := range items {
		id := strings.ToLower(joined("-", append([]string{prefix}, wordsOf(title(item))...)...))
		if slices.Contains(ids, id) || slices.Contains(templateIDs, id) {
			id = fmt.Sprintf("%s_%d", id, i+1)
		}
		ids = append(ids, id)
	}
	return ids
}
