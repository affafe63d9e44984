package live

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

// Snapshot is everything that a page depends on. A snapshot never changes. When the owner's files or the
// date change, a new snapshot replaces it.
type Snapshot struct {
	Site    *content.Site
	Media   *library.Catalog
	Assets  *assets.Bundle
	BaseURL string // It has no trailing slash.
	Today   calendar.Day
	Setup
}

// Setup is the part of the server's settings that pages and mails mention, for example in the privacy policy.
type Setup struct {
	KeptDays int  // It is 0 if enquiries are kept until somebody erases them.
	Brevo    bool // Mail goes through Brevo.
	Telegram bool // Enquiries also go to Telegram.
	Editor   bool // The owner's editor is on.
}

// Pages answers the questions about a snapshot that only the page templates can answer.
// Package views implements it, because this package may not import views.
type Pages interface {
	// Addresses lists every page, also the offers that are outside their dates.
	Addresses(Snapshot) []PageAddress
	// WantedVariants lists the picture files that the pages will ask for, the most urgent first.
	WantedVariants(Snapshot) []library.WantedVariant
}

// PageAddress is what a link can name of one page.
type PageAddress struct {
	Path string
	// Anchors lists the names that may follow a "#". It is nil if the page's anchors are not checked.
	Anchors func() []string
}

// BrokenReferences reports the pictures, icons, pages and anchors that the content names but that do not exist.
func (s Snapshot) BrokenReferences(pages Pages) validation.Problems {
	targets := content.Targets{
		Icons:      slices.Sorted(maps.Keys(s.Assets.Icons)),
		HasFile:    s.Media.Has,
		HasPicture: s.hasPicture,
		Anchors:    map[string]func() []string{},
	}
	for _, photo := range s.Media.Photos() {
		targets.Pictures = append(targets.Pictures, photo.Path)
	}
	for _, page := range pages.Addresses(s) {
		targets.Pages = append(targets.Pages, page.Path)
		if page.Anchors != nil {
			targets.Anchors[page.Path] = sync.OnceValue(page.Anchors)
		}
	}
	return s.Site.BrokenReferences(targets)
}

// hasPicture also counts a photo that the next scan of the media folder will bring in. A photo that looks
// like a logo is skipped only until the owner gives it a caption or an album.
func (s Snapshot) hasPicture(file string) bool {
	if _, found := s.Media.Photo(file); found {
		return true
	}
	return s.Media.IsSkippedAsLogo(file) && s.Site.IsCaptionedOrInAlbum(file)
}
