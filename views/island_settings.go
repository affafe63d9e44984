package views

import (
	"fmt"

	"github.com/nyaruka/phonenumbers"

	"camp/content"
)

// The structs in this file hold what each island needs besides its markup. A template writes one as JSON into the
// data-settings attribute of the island's root element. islands/<name>/settings.ts declares the same fields.

type carouselSettings struct {
	Pause string `json:"pause"`
	Play  string `json:"play"`
}

func carouselSettingsOf(view *View) carouselSettings {
	words := view.Site.Words.Carousel
	return carouselSettings{Pause: words.Pause, Play: words.Play}
}

type gallerySettings struct {
	Title         string `json:"title"`
	Caption       string `json:"caption"`
	Position      string `json:"position"`
	ImageNotFound string `json:"imageNotFound"`
	LoadFailed    string `json:"loadFailed"`
	Offline       string `json:"offline"`
}

func gallerySettingsOf(view *View) gallerySettings {
	words := view.Site.Words.Gallery
	return gallerySettings{
		Title:         view.Site.Gallery.PhotosTitle,
		Caption:       string(words.Caption),
		Position:      string(view.Site.Words.Lightbox.Position),
		ImageNotFound: words.ImageNotFound,
		LoadFailed:    words.LoadFailed,
		Offline:       view.Site.Words.Lightbox.Offline,
	}
}

type albumSettings struct {
	Title   string `json:"title"`
	Caption string `json:"caption"`
}

func albumSettingsOf(view *View, tent content.Tent) albumSettings {
	return albumSettings{Title: tent.Name, Caption: string(view.Site.Words.Lightbox.Position)}
}

type videoSettings struct {
	Close          string `json:"close"`
	Sound          string `json:"sound"`
	MutedNote      string `json:"mutedNote"`
	Error          string `json:"error"`
	NotFound       string `json:"notFound"`
	ConnectionLost string `json:"connectionLost"`
}

func videoSettingsOf(view *View) videoSettings {
	words := view.Site.Words.Gallery
	return videoSettings{
		Close:          view.Site.Words.Lightbox.Close,
		Sound:          words.Sound,
		MutedNote:      words.MutedNote,
		Error:          words.PlaybackError,
		NotFound:       words.PlaybackErrorText,
		ConnectionLost: words.ConnectionLost,
	}
}

type contactSettings struct {
	EstimateURL  string        `json:"estimateURL"`
	DotlessEmail string        `json:"dotlessEmail"`
	Phone        phoneSettings `json:"phone"`
	Chat         chatSettings  `json:"chat"`
	Sending      string        `json:"sending"`
	Sent         resultWords   `json:"sent"`
	Failed       resultWords   `json:"failed"`
	Dismiss      string        `json:"dismiss"`
}

// phoneSettings let the island check a phone number by counting its digits. The island cannot ask the server, because
// the number must not leave the browser before the guest sends the form.
type phoneSettings struct {
	Hint    string `json:"hint"`
	Country string `json:"country"` // It is the calling code of the camp's country.
	Digits  int    `json:"digits"`  // It is the length of a mobile number in that country.
}

func phoneSettingsOf(site *content.Site) phoneSettings {
	example := phonenumbers.GetExampleNumberForType(string(site.Camp.PhoneCountry), phonenumbers.MOBILE)
	return phoneSettings{
		Hint:    site.Words.FormHints.BadPhone,
		Country: fmt.Sprint(example.GetCountryCode()),
		Digits:  len(phonenumbers.GetNationalSignificantNumber(example)),
	}
}

type chatSettings struct {
	Cut      string            `json:"cut"`
	URL      string            `json:"url"`
	Greeting string            `json:"greeting"`
	Lines    []chatLine        `json:"lines"`
	Tents    map[string]string `json:"tents"` // It maps the name that the form posts to the translated name.
	Dates    dateWords         `json:"dates"`
}

type dateWords struct {
	Pattern  string   `json:"pattern"`
	FirstDay string   `json:"firstDay"`
	Months   []string `json:"months"`
}

func chatSettingsOf(view *View) chatSettings {
	formats := view.Site.Words.Formats
	tents := map[string]string{}
	for _, tent := range view.Site.Tents {
		tents[tent.MainName()] = tent.Name
	}
	return chatSettings{
		URL:      view.Site.Camp.Whatsapp.WhatsAppLink(""),
		Greeting: view.Site.Words.Buttons.WhatsappGreeting,
		Lines:    chatLines(view),
		Cut:      view.Site.Words.Form.ChatCut,
		Tents:    tents,
		Dates:    dateWords{Pattern: formats.Date, FirstDay: formats.FirstDay, Months: formats.Months()},
	}
}

type resultWords struct {
	Status string `json:"status"`
	Title  string `json:"title"`
	Text   string `json:"text"`
}

func contactSettingsOf(view *View) contactSettings {
	words := view.Site.Words.Form
	return contactSettings{
		EstimateURL:  view.Href(EstimatePath),
		DotlessEmail: view.Site.Words.FormHints.DotlessEmail,
		Phone:        phoneSettingsOf(view.Site),
		Chat:         chatSettingsOf(view),
		Sending:      words.Sending,
		Sent:         resultWords{Status: words.Sent, Title: words.SentTitle, Text: words.SentText},
		Failed:       resultWords{Status: words.Failed, Title: words.FailedTitle, Text: words.FailedText},
		Dismiss:      words.Dismiss,
	}
}
