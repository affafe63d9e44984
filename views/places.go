package views

import (
	"fmt"
	"slices"
	"strings"

	"camp/content"
)

// Places lists, by page, the fragments that an owner may link to.
func (s *Snapshot) Places() map[string][]string {
	places := map[string][]string{}
	for _, page := range s.Pages() {
		if page.Anchors != nil {
			places[page.Path] = page.Anchors()
		}
	}
	return places
}

func (s *Snapshot) homeAnchors() []string {
	return append(questionIDs(s.Site.Home.FAQ.Items), "booking-sites")
}

func contactAnchors() []string { return []string{"enquiry"} }

func (s *Snapshot) privacyAnchors() []string {
	return append(clauseIDs(s.Site.Privacy.Sections), "policy", "cookies")
}

func questionIDs(questions []content.Question) []string {
	return anchors("faq", questions, func(q content.Question) string { return q.Question })
}

func clauseIDs(clauses []content.Clause) []string {
	return anchors("policy", clauses, func(c content.Clause) string { return c.Title })
}

// anchors turns titles into distinct fragment ids that survive a reordering of the list.
func anchors[T any](prefix string, items []T, title func(T) string) []string {
	var ids []string
	for i, item := range items {
		id := strings.ToLower(strings.Join(append([]string{prefix}, words(title(item))...), "-"))
		if slices.Contains(ids, id) {
			id = fmt.Sprintf("%s_%d", id, i+1)
		}
		ids = append(ids, id)
	}
	return ids
}
