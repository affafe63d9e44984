// Package content reads site.yaml: every fact and sentence that an owner may change.
//
// A field's key is its name in snake_case, so renaming a field renames a public key.
// The tag `site:"required"` refuses an empty value, and `site:"own"` warns while the
// value is still the sample's. A string is a text that can be translated, unless it is `site:"shared"`;
// `site:"markdown"` marks one that is Markdown. `fills:"a b"` names the placeholders that a Phrase may keep.
package content

import (
	"embed"

	"camp/internal/calendar"
)

// Sample is the site.yaml that ships with the program.
//
//go:embed site.yaml
var Sample []byte

// SampleFolder is the sample's text files, laid out as an owner's are.
//
//go:embed site.yaml site.hi.yaml pages
var SampleFolder embed.FS

// Site is a whole site.yaml. It is never changed after Parse.
type Site struct {
	Camp           Camp       `site:"required"`
	Languages      []Language // besides Camp.Language
	Notices        []Notice
	Ratings        []Rating
	Redirects      []Redirect
	Verify         Verify
	Facts          map[string]string
	Colours        Colours
	Tents          []Tent
	Rates          Rates
	Platforms      []Platform
	Home           Home           `site:"required"`
	TentFacilities TentFacilities `site:"required"`
	About          About          `site:"required"`
	Gallery        Gallery        `site:"required"`
	Contact        Contact        `site:"required"`
	Privacy        Privacy        `site:"required"`
	NotFound       Section        `site:"required"`
	Footer         Footer
	ReplyPromise   string
	Captions       map[string]string
	Focus          map[string]Focus
	Words          Words

	source   Source
	values   []value
	articles []Article
	versions
}

// Camp is who and where the camp is.
type Camp struct {
	Name         string `site:"required,own"`
	ShortName    string `site:"own"`
	Tagline      string
	Logo         Image
	Phones       []Phone `site:"required,own"`
	Whatsapp     Phone
	Email        Email `site:"required,own"`
	Address      Address
	Map          Link        `site:"own"`
	Coordinates  Coordinates `site:"own"`
	Social       []Social
	CheckIn      calendar.Clock
	CheckOut     calendar.Clock
	TimeZone     calendar.Zone
	PhoneCountry Country
	Language     Language
	LegalName    string   `site:"own"`
	Registration []string `site:"own"` // lines such as a GSTIN
	PaymentNote  string   `site:"own"` // how to pay safely
}

// Phone is the number behind every Call button.
func (c Camp) Phone() Phone { return c.Phones[0] }

// Address is a postal address.
type Address struct {
	Street   string `site:"own"`
	Town     string
	Region   string
	Postcode string
	Country  string
}

// Social is the camp's page on a social site.
type Social struct {
	Name string `site:"required,shared"`
	URL  Link   `site:"required,own"`
}

// Platform is the camp's page on a booking site.
type Platform struct {
	Name  string `site:"required,shared"`
	URL   Link   `site:"required,own"`
	Image Image
	Color Colour
}

// Footer holds the footer's own texts.
type Footer struct {
	Blurb    string
	Services []string
}
