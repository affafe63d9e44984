package views

import "camp/content"

// Each struct here is what one island needs besides its markup. It goes into the root's data-settings,
// and islands/<name>/settings.ts declares the same fields.

type carouselSettings struct {
	Pause string `json:"pause"`
	Play  string `json:"play"`
}

func (s *Snapshot) carouselSettings() carouselSettings {
	w := s.Site.Words.Carousel
	return carouselSettings{Pause: w.Pause, Play: w.Play}
}

type gallerySettings struct {
	Title         string `json:"title"`
	Caption       string `json:"caption"`
	ImageNotFound string `json:"imageNotFound"`
	LoadFailed    string `json:"loadFailed"`
}

func (s *Snapshot) gallerySettings() gallerySettings {
	w := s.Site.Words.Gallery
	return gallerySettings{
		Title: s.Site.Gallery.PhotosTitle, Caption: string(w.Caption), ImageNotFound: w.ImageNotFound, LoadFailed: w.LoadFailed,
	}
}

type albumSettings struct {
	Title   string `json:"title"`
	Caption string `json:"caption"`
}

func (s *Snapshot) albumSettings(tent content.Tent) albumSettings {
	return albumSettings{Title: tent.Name, Caption: string(s.Site.Words.Lightbox.Position)}
}

type videoSettings struct {
	Close          string `json:"close"`
	Sound          string `json:"sound"`
	MutedNote      string `json:"mutedNote"`
	Error          string `json:"error"`
	NotFound       string `json:"notFound"`
	ConnectionLost string `json:"connectionLost"`
}

func (s *Snapshot) videoSettings() videoSettings {
	w := s.Site.Words.Gallery
	return videoSettings{
		Close: s.Site.Words.Lightbox.Close, Sound: w.Sound, MutedNote: w.MutedNote,
		Error: w.PlaybackError, NotFound: w.PlaybackErrorText, ConnectionLost: w.ConnectionLost,
	}
}

type contactSettings struct {
	EstimateURL  string       `json:"estimateURL"`
	DotlessEmail string       `json:"dotlessEmail"`
	Chat         chatSettings `json:"chat"`
	Sending      string       `json:"sending"`
	Sent         resultWords  `json:"sent"`
	Failed       resultWords  `json:"failed"`
	Dismiss      string       `json:"dismiss"`
}

type chatSettings struct {
	URL      string            `json:"url"`
	Greeting string            `json:"greeting"`
	Lines    []chatLine        `json:"lines"`
	Tents    map[string]string `json:"tents"`
	Dates    dateWords         `json:"dates"`
}

type dateWords struct {
	Pattern  string   `json:"pattern"`
	FirstDay string   `json:"firstDay"`
	Months   []string `json:"months"`
}

func (s *Snapshot) chatSettings() chatSettings {
	formats, tents := s.Site.Words.Formats, map[string]string{}
	for _, tent := range s.Site.Tents {
		tents[tent.MainName()] = tent.Name
	}
	return chatSettings{
		URL: s.Site.Camp.Whatsapp.Chat(""), Greeting: s.Site.Words.Buttons.WhatsappGreeting, Lines: s.chatLines(),
		Tents: tents, Dates: dateWords{Pattern: formats.Date, FirstDay: formats.FirstDay, Months: formats.Months()},
	}
}

type resultWords struct {
	Status string `json:"status"`
	Title  string `json:"title"`
	Text   string `json:"text"`
}

func (s *Snapshot) contactSettings() contactSettings {
	form := s.Site.Words.Form
	return contactSettings{
		EstimateURL:  s.Href(EstimatePath),
		DotlessEmail: s.Site.Words.FormHints.DotlessEmail,
		Chat:         s.chatSettings(),
		Sending:      form.Sending,
		Sent:         resultWords{Status: form.Sent, Title: form.SentTitle, Text: form.SentText},
		Failed:       resultWords{Status: form.Failed, Title: form.FailedTitle, Text: form.FailedText},
		Dismiss:      form.Dismiss,
	}
}
