package views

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
	Today   string         `json:"today"`
	Closed  []closedPeriod `json:"closed"`
	Hints   hintWords      `json:"hints"`
	Chat    chatSettings   `json:"chat"`
	Sending string         `json:"sending"`
	Sent    resultWords    `json:"sent"`
	Failed  resultWords    `json:"failed"`
	Dismiss string         `json:"dismiss"`
}

type closedPeriod struct {
	From string `json:"from"`
	To   string `json:"to"`
	Hint string `json:"hint"`
}

type hintWords struct {
	ReversedDates string `json:"reversedDates"`
	PastDate      string `json:"pastDate"`
	DotlessEmail  string `json:"dotlessEmail"`
}

type chatSettings struct {
	URL      string     `json:"url"`
	Greeting string     `json:"greeting"`
	Lines    []chatLine `json:"lines"`
}

type resultWords struct {
	Status string `json:"status"`
	Title  string `json:"title"`
	Text   string `json:"text"`
}

func (s *Snapshot) contactSettings() contactSettings {
	form, hints := s.Site.Words.Form, s.Site.Words.FormHints
	closed := []closedPeriod{}
	for _, period := range s.Site.Rates.From(s.Today).Closed {
		hint := hints.ClosedDates.With("from", period.From, "to", period.To)
		closed = append(closed, closedPeriod{From: period.From.ISO(), To: period.To.ISO(), Hint: hint})
	}
	return contactSettings{
		Today:   s.Today.ISO(),
		Closed:  closed,
		Hints:   hintWords{ReversedDates: hints.ReversedDates, PastDate: hints.PastDate, DotlessEmail: hints.DotlessEmail},
		Chat:    chatSettings{URL: s.Site.Camp.Whatsapp.Chat(""), Greeting: s.Site.Words.Buttons.WhatsappGreeting, Lines: s.chatLines()},
		Sending: form.Sending,
		Sent:    resultWords{Status: form.Sent, Title: form.SentTitle, Text: form.SentText},
		Failed:  resultWords{Status: form.Failed, Title: form.FailedTitle, Text: form.FailedText},
		Dismiss: form.Dismiss,
	}
}
