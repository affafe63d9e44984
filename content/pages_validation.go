package content

import (
	"strconv"
	"strings"
	"unicode"

	"camp/internal/text/validation"
)

// validatePages warns of values of the built-in pages that are incomplete or contradict each other.
// Without a warning, a page would leave such a value out, or show it, and the owner would not know why.
func (s *Site) validatePages(problems *validation.Problems) {
	for _, slide := range s.tree.At("home.slides").Items() {
		if slide.Field("button").IsEmpty() != slide.Field("link").IsEmpty() {
			problems.AddWarning(slide.Position, validation.HalfAButton)
		}
	}
	if isGivenWithoutYear(s.Privacy.Updated) {
		problems.AddWarning(s.tree.At("privacy.updated").Position, validation.DateWithoutYear)
	}
	if isGivenWithoutYear(s.Privacy.Effective) {
		problems.AddWarning(s.tree.At("privacy.effective").Position, validation.DateWithoutYear)
	}
	showsLocation := s.Camp.Coordinates != Coordinates{}
	saysLocationIsPrivate := strings.Contains(s.Contact.Directions.Text, "shared after booking")
	if showsLocation && saysLocationIsPrivate {
		problems.AddWarning(s.tree.At("contact.directions.text").Position, validation.LocationIsPublic)
	}
}

// validateAlbums gives each album an id, and refuses two albums whose names give the same id.
func (s *Site) validateAlbums(problems *validation.Problems) {
	taken := map[string]bool{}
	for i, node := range s.tree.At("gallery.albums").Items() {
		album := &s.Gallery.Albums[i]
		album.ID = strings.ToLower(strings.Join(SplitWords(album.Name), "-"))
		if album.ID == "" {
			album.ID = strconv.Itoa(i + 1)
		}
		if taken[album.ID] {
			problems.AddError(node.Field("name").Position, validation.AlbumNamedTwice, "name", album.Name)
		}
		taken[album.ID] = true
	}
}

// SplitWords splits a text at every character that is not a letter, an accent or a digit.
func SplitWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
}
