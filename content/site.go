// Package content is the owner's types: every fact and sentence that they may change, read from their files and checked.
// A field's name is a public key. Package schema explains the tags.
package content

import (
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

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
	Rates          tariff.Rates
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
	Captions       map[string]string `keys:"picture"`
	Focus          map[string]Focus  `keys:"picture"`
	Words          Words

	source   Source
	problems validation.Problems // found in reading
	tree     *yamltree.Node
	values   []decodedValue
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
	Email        Email   `site:"required,own"`
	CopiesTo     []Email // also get each notice
	Address      Address
	Map          Link        `site:"own"`
	Coordinates  Coordinates `site:"own"`
	Social       []Social
	CheckIn      calendar.TimeOfDay
	CheckOut     calendar.TimeOfDay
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

// Tree is the site file as it was typed.
func (s *Site) Tree() *yamltree.Node { return s.tree }
