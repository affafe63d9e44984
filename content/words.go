package content

import (
	"fmt"
	"strings"
)

// Phrase is a sentence with placeholders that only a page or a mail can fill.
type Phrase string

// With fills the placeholders from pairs of name and value: With("i", 3, "n", 12).
func (p Phrase) With(pairs ...any) string {
	var swaps []string
	for i := 0; i+1 < len(pairs); i += 2 {
		swaps = append(swaps, fmt.Sprintf("{%s}", pairs[i]), fmt.Sprint(pairs[i+1]))
	}
	return strings.NewReplacer(swaps...).Replace(string(p))
}

// Words are the buttons, labels and messages. Whatever a file leaves out keeps the sample's wording.
type Words struct {
	Menu struct {
		Home, Tents, About, AboutInFooter, Gallery, Contact, Privacy string
		Toggle, Main, Skip, QuickContact                             string
	}
	Buttons struct {
		BookNow, ContactUs, PlanVisit, Enquire, UseForm           string
		Whatsapp, WhatsappUs, WhatsappChat, WhatsappGreeting      string
		Call, CallNumber, CallNow, SendEmail, ViewMap, ReturnHome string
	}
	Headings struct {
		QuickLinks, Services, ContactInfo, Location, CallUs, EmailUs string
		Updated, Effective, Version, OnThisPage, Error, ErrorText    string

		Copyright Phrase `fills:"year"`
		Rating    Phrase `fills:"n"`
	}
	Tents struct {
		Tent, Sleeps, OneGuest, Size, SizeUnknown, PerNight, Features, Amenities string
		CheckIn, CheckOut, Season, AllYear, OtherDates, Closed                   string

		Guests, SquareFeet, SquareMetres Phrase `fills:"n"`
		Dates                            Phrase `fills:"from to"`
	}
	Carousel struct {
		Name, Previous, Next, Pause, Play string

		Slide, GoTo Phrase `fills:"i n"`
	}
	Gallery struct {
		Loading, LoadFailed, Empty, ImageNotFound                         string
		HoverHint, ClickHint, MutedNote, PlaybackError, PlaybackErrorText string

		LoadMore           Phrase `fills:"n remaining"`
		Showing, AllLoaded Phrase `fills:"shown total"`
		Caption            Phrase `fills:"i n file"`
	}
	Lightbox struct {
		Close, Previous, Next, Zoom, Slideshow, Fullscreen, Thumbnails string
		ImageError, Error, ElementNotFound, AjaxError                  string

		GoTo Phrase `fills:"i"`
	}
	Form struct {
		Name, Email, Phone, Checkin, Checkout, Guests, Tent, AnyTent, Message        string
		Required, Trap, Send, Whatsapp, Privacy, Demo                                string
		Sending, Sent, Failed, SentTitle, SentText, FailedTitle, FailedText, Dismiss string
	}
	FormErrors struct {
		Required, BadEmail, BadDate, BadGuests string

		TooLong Phrase `fills:"limit"`
	}
	FormHints struct {
		ReversedDates, PastDate, DotlessEmail string

		ClosedDates Phrase `fills:"from to"`
	}
	FormOutcomes struct {
		NotStored, Invalid, Expired, NoCookies, CrossSite, TooLarge, TooMany, Trapped string

		Sent, Saved, BadAddress Phrase `fills:"reference"`
	}
	Mail struct {
		NoticeSubject, NoticeTitle, Summary, Reference, Received, Nights, NotGiven, ReplyHint, Reply string
		Flags, FlagReversedDates, FlagPastDate, FlagClosedDates, FlagDotlessEmail, FlagBadPhone      string
		FlagNoAcknowledgement, TestSubject, TestText                                                 string
		ThanksSubject, ThanksTitle, ThanksText, YourEnquiry, Urgent, Visit, NotYou                   string

		Greeting Phrase `fills:"guest"`
	}
}
