package content

import "camp/internal/pricing/calendar"

// This file has the keys of the built-in pages. The owner's own pages are in articles.go.

// Page is the title and description that every page gives to search engines and link previews.
type Page struct {
	Title       string `site:"required"`
	Description string
}

// Banner is a page that opens with its title over a picture.
type Banner struct {
	Page
	Subtitle string
	Image    Image
}

// Heading opens a section. Any part may be empty.
type Heading struct {
	Label string
	Title string
	Text  string
}

// Section is a heading with a picture.
type Section struct {
	Heading
	Image Image
}

// List is a section that is hidden when it has no items.
type List[T any] struct {
	Heading
	Items []T
}

// Teaser is a heading with a button whose target is fixed.
type Teaser struct {
	Heading
	Button string
}

// Fact is one row of a list of labels and values, such as the directions. It is not a {fact} of facts.go.
type Fact struct {
	Label string `site:"required"`
	Value string `site:"required"`
}

// Home is the page at /.
type Home struct {
	Page
	Slides  []Slide
	Welcome struct {
		Section
		Button string
	}
	Stats    []Stat
	Features List[Feature]
	Rates    Teaser
	Pages    Heading // It stands above the cards of the owner's pages.
	Booking  struct {
		Section
		DirectTitle    string
		DirectText     string
		PlatformsTitle string
	}
	Testimonials struct {
		Section
		Items []Testimonial
	}
	FAQ     List[Question]
	Closing Section
}

// Slide is one picture of the carousel. Offset is 0 for the usual scroll offset.
type Slide struct {
	Title    string `site:"required"`
	Subtitle string
	Image    Image
	Bright   bool
	Button   string
	Link     Link
	Offset   int
}

// Stat is a number that counts up.
type Stat struct {
	Number int `site:"required"`
	Suffix string
	Label  string `site:"required"`
}

// Feature is a reason to choose the camp.
type Feature struct {
	Title       string `site:"required"`
	Description string
	Image       Image
	Icon        Icon
}

// Testimonial is a guest's review.
type Testimonial struct {
	Name     string `site:"required,own"`
	Location string
	Review   string `site:"required,own"`
	Rating   Stars
}

// Question is one item of the FAQ.
type Question struct {
	Question string `site:"required"`
	Answer   string `site:"required"`
}

// TentFacilities is the page of tents and rates.
type TentFacilities struct {
	Banner
	Intro      Heading
	Comparison Heading
	Seasons    Heading
	Services   List[Service]
	Closing    Section
}

// Service is something that every stay includes.
type Service struct {
	Name string `site:"required"`
	Icon Icon
}

// About is the page of the camp's story.
type About struct {
	Banner
	Story struct {
		Section
		Paragraphs []string
	}
	Figures  []Fact
	Values   List[Value]
	Panorama Image
	Team     List[Member]
	Closing  Section
}

// Value is one of the principles that the camp follows.
type Value struct {
	Title       string `site:"required"`
	Description string
}

// Member is one of the staff.
type Member struct {
	Name       string `site:"required,own"`
	Role       string
	Experience string
	Image      Image
}

// Gallery is the page of photos and clips.
type Gallery struct {
	Page
	Subtitle     string
	PhotosTitle  string `site:"required"`
	PhotosNote   string
	FirstPhotos  PageSize
	MorePhotos   PageSize
	EndNote      string
	Albums       []Album
	Order        []GalleryPhoto // These photos come first among all photos, whatever their albums are.
	VideosTitle  string         `site:"required"`
	VideosNote   string
	VideoCaption Phrase `site:"required,own" fills:"i title"`
}

// Album is a group of photos in the gallery.
type Album struct {
	Name   string `site:"required"`
	Photos []Image
	ID     string `site:"-"` // It names the album in an address, and is made from the name in the main language.
}

// Contact is the page of the enquiry form.
type Contact struct {
	Banner
	Form       Heading
	Urgent     Teaser
	Directions struct {
		List[Fact]
		LocationNote string // It is shown until the camp's coordinates are given.
		From         string
		Distance     string
		To           string
	}
}

// Privacy is the privacy policy.
type Privacy struct {
	Banner
	Updated    calendar.Day
	Effective  calendar.Day
	Version    string `site:"shared"`
	Commitment string
	Sections   []Clause
	Cookies    List[Cookie]
	Closing    Heading
}

// Clause is one section of the privacy policy.
type Clause struct {
	Title  string `site:"required"`
	Text   string
	Points []string
	Note   string
}

// Cookie is a kind of cookie, and whether the site uses it.
type Cookie struct {
	Name        string `site:"required"`
	Description string
	Status      string
}
