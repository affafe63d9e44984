package views

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"

	"github.com/a-h/templ"
)

// stylesheetOf is inlined, so that the first paint needs no second request.
func stylesheetOf(v *View) string {
	var css strings.Builder
	css.WriteString(v.Assets.CSS)
	for _, name := range writingStyles(v) {
		css.WriteString(v.Assets.WritingCSS[name])
	}
	css.WriteString(palette(v.Site.Colours))
	for i, platform := range v.Site.Platforms {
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

// InlineHashes are the Content-Security-Policy sources for what every page inlines.
func InlineHashes(v *View) (style, script string) {
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return hash(v.stylesheet()), hash(speculationRules)
}

func prefetching() templ.Component {
	return templ.Raw(`<script type="speculationrules">` + speculationRules + "</script>")
}
