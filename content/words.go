package content

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"sync"

	"camp/internal/text/locale"
	"camp/internal/text/yamltree"
)

// Phrase is a sentence with placeholders that only a page or a mail can fill.
type Phrase string

// Fill fills the placeholders from pairs of name and value: Fill("i", 3, "n", 12).
func (p Phrase) Fill(pairs ...any) string {
	var replacements []string
	for i := 0; i+1 < len(pairs); i += 2 {
		replacements = append(replacements, fmt.Sprintf("{%s}", pairs[i]), fmt.Sprint(pairs[i+1]))
	}
	return strings.NewReplacer(replacements...).Replace(string(p))
}

// Words are the buttons, labels and messages. The owner can reword any of them. A word that the owner's files leave
// out keeps its built-in wording, which is in the folder words.
type Words struct {
	Menu struct {
		Home, Tents, About, AboutInFooter, Gallery, Contact, Privacy string
		Toggle, Main, Skip, QuickContact, Rates, More                string
	}
	Buttons struct {
		BookNow, ContactUs, PlanVisit, Enquire, UseForm            string
		Whatsapp, WhatsappUs, WhatsappChat, WhatsappGreeting       string
		Call, CallNumber, CallNow, SendEmail, ViewMap, ReturnHome  string
		Directions, ReadMore, SeeTent, SeeCost, Continue, SeeRates string
	}
	Headings struct {
		QuickLinks, Services, ContactInfo, Location, CallUs, EmailUs string
		Updated, Effective, Version, OnThisPage, Error, ErrorText    string

		Notices, Languages, Pages string

		Copyright              Phrase `fills:"year"`
		Rating, OutOf, Reviews Phrase `fills:"n"`
	}
	Tents struct {
		Tent, Sleeps, OneGuest, Size, SizeUnknown, PerNight, Features, Amenities string
		CheckIn, CheckOut, Season, AllYear, OtherDates, Closed, Package          string

		Guests, SquareFeet, SquareMetres Phrase `fills:"n"`
		Dates                            Phrase `fills:"from to"`

		Photos, OtherTents, YourDates, Extras, Free, ClosedNow string

		Usually                                   Phrase `fills:"price"`
		PlusTax                                   Phrase `fills:"percent"`
		Per                                       Phrase `fills:"unit"`
		OtherDatesUntil, Reopens, FromDate, Until Phrase `fills:"date"`
	}
	Estimate EstimateWords
	Rates    struct {
		Description, Sharing, Offers, OffersNote, Party, Single, ExtraAdult string
		Compulsory, SoldOut, AllTents, Tax, TaxOnAll, TaxAbove, TaxNote     string

		ForGuests, AtMost, MinNights, ForNights, ChildUpTo, Older Phrase `fills:"n"`
		OfTwo                                                     Phrase `fills:"percent"`
		ForChild, TaxUpTo                                         Phrase `fills:"price"`
		AsOf                                                      Phrase `fills:"date"`

		Packages, PackagesNote, Unavailable, PercentOffNote string

		ForPackage      Phrase `fills:"n"`
		PriceUntil      Phrase `fills:"date"`
		PlusExtra       Phrase `fills:"name"`
		InsteadOf       Phrase `fills:"price"`
		PercentOff      Phrase `fills:"percent"`
		PercentOffPrice Phrase `fills:"percent price"`

		// These words make up the site notice of an announced offer.
		Offer, NotPackages           string
		Announcement                 Phrase `fills:"name saving"`
		OffANight, OffAPackage, UpTo Phrase `fills:"price"`
		OnlyTents, NotFor            Phrase `fills:"tents"`
		NotOn                        Phrase `fills:"nights"`
		NotOnFor                     Phrase `fills:"nights tents"`
	}
	Units   struct{ Guest, Person, Adult, Child, Couple, Tent, Night, Day, Stay, Hour, Ride, Trip, Vehicle string }
	Privacy struct {
		Title, Kept, UntilErased, Services, Host, Mail, Brevo, Telegram string

		Days Phrase `fills:"n"`

		// The policy has these only while the editor is on.
		Records, ByPhone, AgreedStay, Payments, KeptAfterStay string
		OwnPage                                               Phrase `fills:"after_stay after_change"`
	}
	Formats locale.Words

	Carousel     CarouselWords
	Gallery      GalleryWords
	Lightbox     LightboxWords
	Form         FormWords
	FormErrors   FormErrorWords
	FormHints    FormHintWords
	FormOutcomes FormOutcomeWords
	StayPage     StayPageWords
	Mail         MailWords
	Reply        ReplyWords
	Alerts       AlertWords
}

//go:embed words
var builtInWords embed.FS

// BuiltInWords returns the YAML of the words that the program has for a language, or nil if it has none.
func BuiltInWords(language string) []byte {
	var text []byte
	pattern := "words/" + locale.Base(language) + "/*.yaml"
	files, _ := fs.Glob(builtInWords, pattern) // Glob fails only on a bad pattern.
	for _, file := range slices.Backward(files) {
		data, _ := builtInWords.ReadFile(file) // The file is compiled in.
		text = append(text, data...)
	}
	return text
}

// builtInTrees returns the built-in words by language code. They are parsed once.
var builtInTrees = sync.OnceValue(func() map[string]*yamltree.Node {
	trees := map[string]*yamltree.Node{}
	folders, _ := builtInWords.ReadDir("words") // The folder is compiled in, and a test reads every file in it.
	for _, folder := range folders {
		trees[folder.Name()], _ = yamltree.Plain.Parse("built-in words", BuiltInWords(folder.Name()))
	}
	return trees
})

// builtInTree returns the built-in words of a language. The node is empty if the language has none.
func builtInTree(language Language) *yamltree.Node {
	if tree, ok := builtInTrees()[locale.Base(string(language))]; ok {
		return tree
	}
	return &yamltree.Node{}
}

// defaultWords returns the words that a site in that main language starts with. English fills in for any that are not
// built in.
func defaultWords(language Language) *yamltree.Node {
	return builtInTree(language).MergedOver(builtInTree("en"))
}

// Unit returns the language's word for what an extra is charged per, such as "guest" or "per night".
// It returns "" for a unit that is not among Words.Units.
func (s *Site) Unit(per string) string {
	name := strings.TrimPrefix(strings.ToLower(per), "per ")
	units := reflect.ValueOf(s.Words.Units)
	word := units.FieldByNameFunc(func(field string) bool { return strings.ToLower(field) == name })
	if !word.IsValid() {
		return ""
	}
	return word.String()
}

// BuiltInWord returns the default text in a language for a key under "words", such as "buttons.book_now".
func BuiltInWord(language Language, path string) string {
	return cmp.Or(builtInTree(language).At(path).Text, builtInTree("en").At(path).Text)
}
