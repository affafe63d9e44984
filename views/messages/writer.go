package messages

import (
	"camp/content"
	"camp/internal/live"
	"camp/internal/pricing/calendar"
	"camp/views/links"
)

// Writer writes the messages about enquiries. A message to a guest is in the guest's language.
// Every other message is in the owner's.
type Writer struct {
	Site      *content.Site
	BaseURL   string // It has no trailing slash.
	Today     calendar.Day
	HasEditor bool // The owner's messages then link to the enquiry in the editor.
}

// NewWriter returns the writer for a snapshot that is being served.
func NewWriter(snapshot live.Snapshot) Writer {
	return Writer{Site: snapshot.Site, BaseURL: snapshot.BaseURL, Today: snapshot.Today, HasEditor: snapshot.Editor}
}

// inLanguage returns the writer for one of the site's languages, or for the main one if the site lacks that language.
func (w Writer) inLanguage(language string) Writer {
	w.Site = w.Site.InLanguage(language)
	return w
}

func (w Writer) resolver() links.Resolver { return links.NewResolver(w.Site, w.Today, "") }
