// Package views renders the pages and the mails from one snapshot of content and media.
package views

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"camp/assets"
	"camp/content"
	"camp/internal/calendar"
	"camp/internal/library"
)

// Snapshot is everything that a page depends on. It never changes; a new one replaces it.
type Snapshot struct {
	Site    *content.Site
	Media   *library.Catalog
	Assets  *assets.Bundle
	BaseURL string // without a trailing slash
	Today   calendar.Day

	pages       *[]Page       // see WithPageTable; a pointer, so that snapshots can be compared
	chatDetails string        // what one visitor's WhatsApp links say after the greeting
	chosenTent  *content.Tent // the tent that the page is about, or whose Book Now led to Home
	query       string        // what a change of language keeps of the address, with its "?"
}

// Versions is the snapshot in each of the site's languages, the main one first.
func (s *Snapshot) Versions() (versions []*Snapshot) {
	for _, site := range s.Site.Versions() {
		version := *s
		version.Site, version.pages = site, nil
		versions = append(versions, &version)
	}
	return versions
}

// Missing reports the pictures, icons, pages and places that the content names in vain.
func (s *Snapshot) Missing() content.Problems {
	var pictures []string
	for _, p := range s.Media.Photos() {
		pictures = append(pictures, p.Path)
	}
	var paths []string
	for _, page := range s.pagesOfAnyDay() {
		paths = append(paths, page.Path)
	}
	return s.Site.Missing(content.Known{
		HasPicture: func(file string) bool { return s.has(content.Image(file)) },
		HasFile: func(file string) bool {
			_, isClip := s.Media.Video(file)
			return isClip || s.has(content.Image(file)) || slices.Contains(s.Media.Converting, file)
		},
		Pictures: pictures,
		Icons:    slices.Sorted(maps.Keys(s.Assets.Icons)),
		Pages:    paths,
		Places:   s.Places(),
	})
}

// stylesheet is inlined, so that the first paint needs no second request.
func (s *Snapshot) stylesheet() string {
	var css strings.Builder
	css.WriteString(s.Assets.CSS)
	for _, name := range s.writingStyles() {
		css.WriteString(s.Assets.WritingCSS[name])
	}
	css.WriteString(palette(s.Site.Colours))
	for i, platform := range s.Site.Platforms {
		if platform.Color != "" {
			fmt.Fprintf(&css, ".platforms li:nth-child(%d){--brand:%s}", i+1, platform.Color)
		}
	}
	return css.String()
}

// speculationRules fetch a page when its link is about to be chosen. A personal page is
// left out, because fetching it starts a session.
func (s *Snapshot) speculationRules() string {
	var cached []string
	for _, page := range s.Pages() {
		if !page.Personal {
			cached = append(cached, s.Href(page.Path))
		}
	}
	paths, _ := json.Marshal(cached) // strings always encode
	return fmt.Sprintf(`{"prefetch":[{"where":{"href_matches":%s},"eagerness":"moderate"}]}`, paths)
}

// InlineHashes are the Content-Security-Policy sources for what every page inlines.
func (s *Snapshot) InlineHashes() (style, script string) {
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return hash(s.stylesheet()), hash(s.speculationRules())
}

func (s *Snapshot) inlined() templ.Component {
	return templ.Raw("<style>" + s.stylesheet() + `</style><script type="speculationrules">` + s.speculationRules() + "</script>")
}
