package content

import (
	"embed"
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

// Words are the buttons, labels and messages. Whatever a file leaves out keeps the wording in the folder words.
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

	Carousel     CarouselWords
	Gallery      GalleryWords
	Lightbox     LightboxWords
	Form         FormWords
	FormErrors   FormErrorWords
	FormHints    FormHintWords
	FormOutcomes FormOutcomeWords
	Mail         MailWords
}

//go:embed words
var builtInWords embed.FS

// BuiltInWords is the YAML of the small words that the program has for a language, or nil.
func BuiltInWords(language string) []byte {
	var text []byte
	for _, part := range []string{"pages", "islands", "mail"} {
		data, err := builtInWords.ReadFile("words/" + language + "/" + part + ".yaml")
		if err != nil {
			return nil
		}
		text = append(text, data...)
	}
	return text
}
