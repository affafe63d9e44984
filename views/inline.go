package views

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"
)

// styledPages are the files in css/pages.
var styledPages = []string{"other", "home", "gallery", "contact"}

// stylesheetOf is inlined, so that the first paint needs no second request.
func stylesheetOf(view *View, pageID string) string {
	if !slices.Contains(styledPages, pageID) {
		pageID = styledPages[0]
	}
	var css strings.Builder
	css.WriteString(view.Assets.CSS)
	for _, name := range append([]string{pageID}, writingStyles(view)...) {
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

// speculationRules fetch a page when its link is about to be chosen. The contact page is left out,
// because fetching it starts a session, and so are files.
const speculationRules = `{"prefetch":[{"where":{"and":[{"href_matches":"/*"},` +
	`{"not":{"href_matches":["/contact","/*/contact","/media/*","/edit/*","/*.*"]}}]},"eagerness":"moderate"}]}`

// InlineHashes are the Content-Security-Policy sources for what pages inline.
func InlineHashes(view *View) (style, script string) {
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	var styles []string
	for _, pageID := range styledPages {
		styles = append(styles, hash(stylesheetOf(view, pageID)))
	}
	return strings.Join(styles, " "), hash(speculationRules)
}

func speculationRulesScript() templ.Component {
	return templ.Raw(`<script type="speculationrules">` + speculationRules + "</script>")
}

// Island marks the element that an island takes over.
func Island(view *View, name string) templ.Attributes {
	return templ.Attributes{"data-island": name, "data-files": strings.Join(view.Assets.Islands[name], " ")}
}
