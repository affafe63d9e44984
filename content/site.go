package content

import (
	"cmp"

	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Site is the owner's whole site in one language. Its exported fields are the keys of site.yaml. A Site is never
// changed after Load has returned it.
type Site struct {
	Camp           Camp       `site:"required"`
	Languages      []Language // These are the languages besides Camp.Language.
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
	TrueOfMyCamp   []Confirmation

	source   Source
	problems validation.Problems // Load found these problems, and Reload returns them again.
	tree     *yamltree.Node
	values   []decodedValue    // Later checks go through these values to find links, pictures and dates.
	facts    map[string]string // These are all {facts} in the main language, by the names that factName returns.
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
	CopiesTo     []Email // These addresses also get the notice of each enquiry.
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
	Registration []string `site:"own"` // Each item is one line, such as a GSTIN.
	PaymentNote  string   `site:"own"` // It tells guests how to pay safely.

	// Only a guest's own page shows these two, and only while an advance is asked for. Neither can be translated,
	// so that no language can name another account.
	UPI         UPIID  `site:"own"`
	BankDetails string `site:"own,shared"`
	ReviewURL   Link   `site:"own"` // A guest writes a review there.
}

// Phone returns the number behind every Call button.
func (c Camp) Phone() Phone { return c.Phones[0] }

func defaultCamp() Camp {
	camp := Camp{PhoneCountry: "IN", Language: "en"}
	_ = camp.TimeZone.UnmarshalText([]byte("Asia/Kolkata")) // This cannot fail, because the zones are compiled in.
	return camp
}

// fillDefaults sets the optional fields whose default is the value of another field.
func (c *Camp) fillDefaults() {
	c.ShortName = cmp.Or(c.ShortName, c.Name)
	if len(c.Phones) == 0 {
		// The missing number has been reported as an error. An empty one keeps Camp.Phone from panicking.
		c.Phones = []Phone{{}}
	}
	c.Whatsapp = cmp.Or(c.Whatsapp, c.Phone())
}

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

// Tree returns the site file as it was typed.
func (s *Site) Tree() *yamltree.Node { return s.tree }
