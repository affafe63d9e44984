package views

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"
)

// styledPages are the names of the public pages' files in assets/css/pages. A page that has no file of its own uses
// "other". A guest's own page is not listed, so that its hash does not lengthen the headers of every other response.
var styledPages = []string{"other", "home", "gallery", "contact"}

// stylesheetOf returns all the CSS of a page. It is put into the page itself, so that the first paint needs no second
// request.
func stylesheetOf(view *View, pageID string) string {
	if !slices.Contains(styledPages, pageID) && pageID != stayPageID {
		pageID = "other"
	}
	var css strings.Builder
	css.WriteString(view.Assets.CSS)
	css.WriteString(view.Assets.AddedCSS[pageID])
	for _, name := range writingStyles(view) {
		css.WriteString(view.Assets.AddedCSS[name])
	}
	css.WriteString(palette(view.Site.Colours))
	for i, platform := range view.Site.Platforms {
		if platform.Color != "" {
			fmt.Fprintf(&css, ".platforms li:nth-child(%d){--brand:%s}", i+1, platform.Color)
		}
	}
	return css.String()
}

// speculationRules tell the browser to fetch a page when the visitor is about to choose its link. Files are left out.
// So is the contact page, because fetching it starts a session.
const speculationRules = `{"prefetch":[{"where":{"and":[{"href_matches":"/*"},` +
	`{"not":{"href_matches":["/contact","/*/contact","/media/*","/edit/*","/*.*"]}}]},"eagerness":"moderate"}]}`

// InlineHashes returns the Content-Security-Policy sources that allow the CSS and the script inside the pages.
func InlineHashes(view *View) (style, script string) {
	var styles []string
	for _, pageID := range styledPages {
		styles = append(styles, hashSource(stylesheetOf(view, pageID)))
	}
	return strings.Join(styles, " "), hashSource(speculationRules)
}

// StayStyleHash returns the Content-Security-Policy source that allows the CSS inside a guest's own page.
func StayStyleHash(view *View) string { return hashSource(stylesheetOf(view, stayPageID)) }

func hashSource(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func speculationRulesScript() templ.Component {
	return templ.Raw(`<script type="speculationrules">` + speculationRules + "</script>")
}

// Island returns the attributes of an island's root element. They tell the loader which island to start and which
// files it needs.
func Island(view *View, name string) templ.Attributes {
	return templ.Attributes{"data-island": name, "data-files": strings.Join(view.Assets.Islands[name], " ")}
}
