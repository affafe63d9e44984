// Package editor renders the owner's screens.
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

// Screen is what every screen is rendered from.
type Screen struct {
	*views.View // in the editor's language, if the site has that
	phrases.Catalog
	Language       string
	Address        *url.URL
	Now            time.Time
	Token          string // for forms; "" unless signed in
	Email          string
	HasFiles       bool               // false when the content comes from a repository
	Saved          *edit.HistoryEntry // the save that has led here; it has no ID if nothing had changed
	HasHeldChanges bool               // changes wait behind a mistake
}

// TokenField and Once are the names of the hidden fields that every form has.
const (
	TokenField = "csrf"
	OnceField  = "once"
)

// AddressWith is an address with parameters, given as pairs. Empty ones are left out.
func AddressWith(path string, pairs ...string) string {
	query := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			query.Set(pairs[i], pairs[i+1])
		}
	}
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}

// Here is the screen's own address, without what only concerned the way to it.
func (s Screen) Here() string {
	query := s.Address.Query()
	for _, name := range []string{"saved", "at", "line", "language"} {
		query.Del(name)
	}
	return strings.TrimSuffix(s.Address.EscapedPath()+"?"+query.Encode(), "?")
}

// AddParam is an address with one more parameter.
func AddParam(address, name, value string) string {
	if strings.Contains(address, "?") {
		return address + "&" + name + "=" + url.QueryEscape(value)
	}
	return AddressWith(address, name, value)
}

func (s Screen) otherLanguage() (tag, name string) {
	if s.Language == "hi" {
		return "en", "English"
	}
	return "hi", "हिन्दी"
}

func (s Screen) formatTime(t time.Time) string {
	t = t.In(s.Site.Camp.TimeZone.Location)
	return s.Site.Locale().Date(t) + ", " + s.Site.Locale().Time(t)
}

func (s Screen) formatAge(t time.Time) string {
	switch age := s.Now.Sub(t); {
	case age < 2*time.Hour:
		return s.Translate("%d min", max(0, int(age.Minutes())))
	case age < 48*time.Hour:
		return s.Translate("%d hours", int(age.Hours()))
	default:
		return s.Translate("%d days", int(age.Hours()/24))
	}
}

// changeText words one thing that a save has changed.
func (s Screen) changeText(l edit.ChangeSummary) string {
	name := s.labelOf(labelKeys(l.File, l.Keys)).name
	if l.Kind == edit.Changed && (l.Keys == "tents.price" || l.Keys == "rates.seasons.prices") {
		name = ""
	}
	titles := strings.Join(l.Titles, ", ")
	switch l.Kind {
	case edit.Changed:
		return fmt.Sprintf(
			"%s: %s → %s",
			wording.JoinNonEmpty(", ", titles, name),
			cmp.Or(l.Was, "–"),
			cmp.Or(l.Now, "–"),
		)
	case edit.Added:
		return s.Translate("Added %s", wording.JoinNonEmpty(": ", name, titles))
	case edit.Removed:
		return s.Translate("Removed %s", cmp.Or(wording.JoinNonEmpty(": ", name, titles), s.fileTitle(l.File)))
	case edit.Reordered:
		return s.Translate("New order of %s", wording.JoinNonEmpty(", ", titles, name))
	}
	return s.Translate("Edited by hand: %s", s.fileTitle(l.File))
}
