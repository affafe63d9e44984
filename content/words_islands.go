package content

// CarouselWords name the carousel's controls.
type CarouselWords struct {
	Name, Role, SlideRole, Previous, Next, Pause, Play string

	Slide, GoTo Phrase `fills:"i n"`
}

// GalleryWords are the labels and messages around the photos and clips.
type GalleryWords struct {
	Loading, LoadFailed, Empty, ImageNotFound                         string
	HoverHint, ClickHint, MutedNote, PlaybackError, PlaybackErrorText string
	Sound, ConnectionLost, Albums, All, TapHint, PhotoGone            string

	LoadMore           Phrase `fills:"n remaining"`
	Showing, AllLoaded Phrase `fills:"shown total"`
	Caption            Phrase `fills:"i n file"`
}

// LightboxWords name the lightbox's controls and failures.
type LightboxWords struct {
	Close, Previous, Next, Zoom, Slideshow, Fullscreen, Thumbnails string
	ImageError, Error, ElementNotFound, AjaxError, Offline         string

	GoTo     Phrase `fills:"i"`
	Position Phrase `fills:"i n"`
}

// FormWords are the enquiry form's labels, statuses and toasts.
type FormWords struct {
	Name, Email, Phone, Checkin, Checkout, Guests, Tent, AnyTent, Message        string
	Required, Trap, Send, Whatsapp, Privacy, Demo, PhoneNote, Reference          string
	Sending, Sent, Failed, SentTitle, SentText, FailedTitle, FailedText, Dismiss string
	More, Children, ChildrenNote, Tents, TentsNote, About, ChatCut               string
	Adults, ChildCount, ChooseAge                                                string

	Child Phrase `fills:"n"`
}

// FormErrorWords say why a field was refused.
type FormErrorWords struct {
	Required, BadEmail, RefusedEmail, BadDate, BadGuests, BadChildren string

	TooLong Phrase `fills:"limit"`
}

// FormHintWords point out a likely typo, which does not stop the form.
type FormHintWords struct {
	ReversedDates, PastDate, DotlessEmail, BadPhone, MissingAge string

	ClosedDates Phrase `fills:"from to"`
	ClosedDay   Phrase `fills:"date"`
}

// FormOutcomeWords tell the guest what happened to the enquiry that they sent.
type FormOutcomeWords struct {
	NotStored, Invalid, Expired, NoCookies, CrossSite, TooLarge, TooMany, Trapped string
	Unreachable, EditedSince                                                      string

	Sent, Saved, BadAddress Phrase `fills:"reference"`
	ClosedDates             Phrase `fills:"from to"` // The acknowledgement uses it too.
	ClosedDay               Phrase `fills:"date"`
}
