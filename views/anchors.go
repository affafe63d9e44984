package views

import (
	"fmt"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/text/markdown"
	"camp/views/wording"
)

// An anchor is the id of an element, which a link can name after a "#". Anchors are made from the texts in the main
// language, so that one link finds its place in every language.

func homeAnchors(view *View) []string {
	return append(questionIDs(view), "booking-sites")
}

func contactAnchors() []string { return []string{"enquiry"} }

func privacyAnchors(view *View) []string {
	return append(clauseIDs(view), "policy", "cookies", "services")
}

func tentAnchors(tent content.Tent) []string {
	return append(headingIDs(tent.Details), "photos", "rates", "dates")
}

// questionIDs returns the anchor of each question in the FAQ.
func questionIDs(view *View) []string {
	var titles []string
	for _, item := range view.Site.Main().Home.FAQ.Items {
		titles = append(titles, item.Question)
	}
	return uniqueAnchors("faq", titles)
}

// clauseIDs returns the anchor of each section of the privacy policy.
func clauseIDs(view *View) []string {
	var titles []string
	for _, clause := range view.Site.Main().Privacy.Sections {
		titles = append(titles, clause.Title)
	}
	return uniqueAnchors("policy", titles)
}

// headingIDs returns the anchor of each heading in a Markdown text.
func headingIDs(text string) []string {
	return uniqueAnchors("", markdown.Parse(text).Headings())
}

// templateIDs are the ids that the templates use on pages that show Markdown. A heading such as "Menu" must get
// another id. The empty id is here for a heading that has no words.
var templateIDs = []string{
	"", "main", "menu", "menu-open", "menu-closed", "menu-toggle", "quick-links", "business", "offline", "lightbox",
	"photos", "rates", "dates", "checkin", "checkout", "adults", "guests-field", "tents",
}

// uniqueAnchors makes an id from the words of each title, so that links still work when the owner reorders the list.
// Only an id that is already taken gets the title's position added.
func uniqueAnchors(prefix string, titles []string) []string {
	var ids []string
	taken := map[string]bool{}
	for i, title := range titles {
		parts := append([]string{prefix}, content.SplitWords(title)...)
		id := strings.ToLower(wording.JoinNonEmpty("-", parts...))
		if taken[id] || slices.Contains(templateIDs, id) {
			id = fmt.Sprintf("%s_%d", id, i+1)
		}
		ids = append(ids, id)
		taken[id] = true
	}
	return ids
}
