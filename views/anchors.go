package views

import (
	"fmt"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/text/markdown"
	"camp/views/wording"
)

func homeAnchors(view *View) []string {
	return append(questionIDs(view), "booking-sites")
}

func contactAnchors() []string { return []string{"enquiry"} }

func privacyAnchors(view *View) []string {
	return append(clauseIDs(view), "policy", "cookies", "services")
}

// The ids come from the main language, so that one link finds its place in every language.

func questionIDs(view *View) []string {
	return uniqueAnchors("faq", view.Site.Main().Home.FAQ.Items, func(q content.Question) string { return q.Question })
}

func clauseIDs(view *View) []string {
	return uniqueAnchors("policy", view.Site.Main().Privacy.Sections, func(c content.Clause) string { return c.Title })
}

func headingIDs(text string) []string {
	return uniqueAnchors("", markdown.Parse(text).Headings(), func(heading string) string { return heading })
}

// templateIDs are on the pages that show Markdown, where "Menu" is a likely heading.
var templateIDs = []string{
	"", "main", "menu", "menu-open", "menu-closed", "menu-toggle", "quick-links", "business", "offline", "lightbox",
	"photos", "rates", "dates", "checkin", "checkout", "guests", "children", "tents",
}

// uniqueAnchors turns titles into distinct fragment ids that survive a reordering of the list.
func uniqueAnchors[T any](prefix string, items []T, title func(T) string) []string {
	var ids []string
	taken := map[string]bool{}
	for i, item := range items {
		id := strings.ToLower(
			wording.JoinNonEmpty("-", append([]string{prefix}, content.SplitWords(title(item))...)...),
		)
		if taken[id] || slices.Contains(templateIDs, id) {
			id = fmt.Sprintf("%s_%d", id, i+1)
		}
		ids, taken[id] = append(ids, id), true
	}
	return ids
}
