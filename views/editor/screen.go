package editor

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"
	"time"

	"camp/internal/editing/edit"
	"camp/internal/text/phrases"
	"camp/views"
	"camp/views/wording"
)

// Screen holds what every screen is rendered from.
type Screen struct {
	// View is in the editor's language if the site has that language, and otherwise in the main one.
	*views.View
	// Catalog gives a Screen its method Translate.
	phrases.Catalog
	Language string
	Address  *url.URL
	Now      time.Time

	// Token is the CSRF token for the screen's forms. Token and Email are "" unless the device is signed in.
	Token string
	Email string

	// HasFiles is false if the content comes from a git repository, so that the editor cannot change it.
	HasFiles bool
	// Saved is the save that has led to this screen, or nil. Its ID is "" if the save changed nothing.
	Saved *edit.HistoryEntry
	// HasHeldChanges is true if an error in a file keeps some saved changes off the site.
	HasHeldChanges bool
}

// These are the names of the hidden fields that every form has. See tokenFields in layout.templ.
const (
	TokenField = "csrf"
	OnceField  = "once"
)

// NextField is the hidden field in which "Put back" names the screen to return to.
const NextField = "next"

// AddressWith returns a path with a query. The parameters are given as name, value, name, value and so on.
// A parameter whose value is "" is left out.
func AddressWith(path string, namesAndValues ...string) string {
	query := url.Values{}
	for i := 0; i < len(namesAndValues); i += 2 {
		name := namesAndValues[i]
		value := namesAndValues[i+1]
		if value != "" {
			query.Set(name, value)
		}
	}
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}

// AddParam adds one parameter to an address that may already have a query.
func AddParam(address, name, value string) string {
	if strings.Contains(address, "?") {
		return address + "&" + name + "=" + url.QueryEscape(value)
	}
	return AddressWith(address, name, value)
}

// Here returns the screen's own address. It leaves out the parameters that should have an effect only once,
// such as the one that shows the note about a save.
func (s Screen) Here() string {
	query := s.Address.Query()
	for _, name := range []string{"saved", "at", "line", markedParam, markedAtParam, unseenFromParam, "language"} {
		query.Del(name)
	}
	return strings.TrimSuffix(s.Address.EscapedPath()+"?"+query.Encode(), "?")
}

// otherLanguage returns the language that the link in the header switches to.
func (s Screen) otherLanguage() (tag, name string) {
	if s.Language == "hi" {
		return "en", "English"
	}
	return "hi", "हिन्दी"
}

// formatTime returns the date and the time in the camp's time zone.
func (s Screen) formatTime(t time.Time) string {
	local := t.In(s.Site.Camp.TimeZone.Location)
	return s.Site.Locale().Date(local) + ", " + s.Site.Locale().Time(local)
}

// formatAge says how long ago a time was, such as "5 hours".
func (s Screen) formatAge(t time.Time) string {
	age := s.Now.Sub(t)
	switch {
	case age < 2*time.Hour:
		return s.Translate("%d min", max(0, int(age.Minutes())))
	case age < 48*time.Hour:
		return s.Translate("%d hours", int(age.Hours()))
	default:
		return s.Translate("%d days", int(age.Hours()/24))
	}
}

// changeText describes one thing that a save has changed.
func (s Screen) changeText(change edit.ChangeSummary) string {
	if change.Nights != nil {
		return s.markedNightsText(*change.Nights)
	}
	name := s.labelOf(labelKeys(change.File, change.Keys)).name
	titles := strings.Join(change.Titles, ", ")
	switch change.Kind {
	case edit.Changed:
		if change.Keys == "tents.price" || change.Keys == "rates.seasons.prices" {
			name = "" // The tent's name and the two amounts show that this is a price.
		}
		subject := wording.JoinNonEmpty(", ", titles, name)
		return fmt.Sprintf("%s: %s → %s", subject, cmp.Or(change.Was, "–"), cmp.Or(change.Now, "–"))
	case edit.Added:
		return s.Translate("Added %s", wording.JoinNonEmpty(": ", name, titles))
	case edit.Removed:
		subject := cmp.Or(wording.JoinNonEmpty(": ", name, titles), s.fileTitle(change.File))
		return s.Translate("Removed %s", subject)
	case edit.Reordered:
		return s.Translate("New order of %s", wording.JoinNonEmpty(", ", titles, name))
	}
	return s.Translate("Edited by hand: %s", s.fileTitle(change.File))
}
