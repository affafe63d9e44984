// Package views renders the pages and the mails from one snapshot of content and media.
package views

import (
	"maps"
	"slices"
	"sync"

	"camp/assets"
	"camp/content"
	"camp/internal/media/library"
	"camp/internal/pricing/calendar"
	"camp/internal/text/validation"
)

// Snapshot is everything that a page depends on. It never changes; a new one replaces it.
type Snapshot struct {
	Site    *content.Site
	Media   *library.Catalog
	Assets  *assets.Bundle
	BaseURL string // without a trailing slash
	Today   calendar.Day
	Setup
}

// Setup is what the server's settings mean for guests and for the owner.
type Setup struct {
	KeptDays        int // 0 if enquiries are kept until they are erased
	Brevo, Telegram bool
	Editor          bool
}

// BrokenReferences reports the pictures, icons, pages and places that the content names in vain.
func (s Snapshot) BrokenReferences() validation.Problems {
	known := content.Targets{
		Icons:   slices.Sorted(maps.Keys(s.Assets.Icons)),
		HasFile: s.Media.Has,
		Anchors: map[string]func() []string{},
	}
	known.HasPicture = func(file string) bool {
		_, ok := s.Media.Photo(file)
		return ok || s.Media.IsSkippedAsLogo(file) && s.Site.IsCaptionedOrInAlbum(file)
	}
	for _, p := range s.Media.Photos() {
		known.Pictures = append(known.Pictures, p.Path)
	}
	for _, page := range AllPages(&View{Snapshot: s}) {
		if known.Pages = append(known.Pages, page.Path); page.Anchors != nil {
			known.Anchors[page.Path] = sync.OnceValue(page.Anchors)
		}
	}
	return s.Site.BrokenReferences(known)
}
