package views

import (
	"slices"

	"github.com/a-h/templ"

	"camp/content"
	"camp/internal/calendar"
)

// The paths of the built-in pages.
const (
	HomePath    = "/"
	TentsPath   = "/tent-facilities"
	AboutPath   = "/about"
	GalleryPath = "/gallery"
	ContactPath = "/contact"
	PrivacyPath = "/privacy-policy"

	bookingLink = "/#booking-sites"
	enquiryLink = ContactPath + "#enquiry"
)

// Page is a row of the page table. Routes, menus, the sitemap, prefetching, link checks and
// link previews all follow from it.
type Page struct {
	ID   string // what CSS matches, as data-page
	Path string // in the main language; empty for the error pages
	content.Page
	Picture content.Image // its banner, and its preview in a chat
	Body    templ.Component

	MenuLabel, FooterLabel string // its name in each menu; empty to stay out of it

	Anchors  func() []string       // the places that a link may name after a #
	Data     func() map[string]any // what it tells search engines, in schema.org's terms
	Prices   bool                  // it needs the italic and rupee fonts
	Personal bool                  // it is rendered for each visitor, and never cached or prefetched

	dates calendar.Dates // of an offer
}

// WithPageTable returns a copy that has its page table ready, for rendering many pages. Its fields must stay as they are.
func (s *Snapshot) WithPageTable() *Snapshot {
	ready := *s
	ready.pages = new(ready.Pages())
	return &ready
}

// Pages is today's page table, in the order of the menus. The caller must not change it.
func (s *Snapshot) Pages() []Page {
	if s.pages != nil {
		return *s.pages
	}
	return slices.DeleteFunc(s.pagesOfAnyDay(), func(p Page) bool { return !p.dates.Contains(s.Today) })
}

func (s *Snapshot) pagesOfAnyDay() []Page {
	var owners []Page
	for _, tent := range s.Site.Tents {
		if tent.HasPage() {
			owners = append(owners, s.tentRow(tent))
		}
	}
	for _, article := range s.Site.Articles() {
		owners = append(owners, s.articleRow(article))
	}
	pages := s.builtInPages()
	return slices.Insert(pages, slices.IndexFunc(pages, func(p Page) bool { return p.Path == ContactPath }), owners...)
}

func (s *Snapshot) builtInPages() []Page {
	site, menu := s.Site, s.Site.Words.Menu
	return []Page{{
		ID: "home", Path: HomePath, Page: site.Home.Page, Body: s.Home(),
		MenuLabel: menu.Home, FooterLabel: menu.Home, Anchors: s.homeAnchors, Data: s.lodgingBusiness, Prices: true,
	}, {
		ID: "tents", Path: TentsPath, Page: site.TentFacilities.Page, Picture: site.TentFacilities.Image, Body: s.Tents(),
		MenuLabel: menu.Tents, FooterLabel: menu.Tents, Prices: true,
	}, {
		ID: "about", Path: AboutPath, Page: site.About.Page, Picture: site.About.Image, Body: s.About(),
		MenuLabel: menu.About, FooterLabel: menu.AboutInFooter,
	}, {
		ID: "gallery", Path: GalleryPath, Page: site.Gallery.Page, Picture: s.firstPhoto(), Body: s.Gallery(),
		MenuLabel: menu.Gallery, FooterLabel: menu.Gallery, Anchors: s.galleryAnchors,
	}, {
		ID: "contact", Path: ContactPath, Page: site.Contact.Page, Picture: site.Contact.Image, Body: s.Contact(Form{}),
		MenuLabel: menu.Contact, FooterLabel: menu.Contact, Anchors: contactAnchors, Personal: true,
	}, {
		ID: "privacy", Path: PrivacyPath, Page: site.Privacy.Page, Picture: site.Privacy.Image, Body: s.Privacy(),
		FooterLabel: menu.Privacy, Anchors: s.privacyAnchors,
	}}
}

func tentPath(tent content.Tent) string { return TentsPath + "/" + string(tent.ID) }

func (s *Snapshot) tentRow(tent content.Tent) Page {
	page := Page{
		ID: "tent", Path: tentPath(tent), Page: content.Page{Title: tent.Name, Description: tent.Description},
		Picture: tent.Image, Body: s.tentPage(tent), Prices: true,
		Anchors: func() []string { return append(headingIDs(tent.Details), "photos", "rates", "dates") },
		Data:    func() map[string]any { return s.hotelRoom(tent) },
	}
	if page.Picture == "" && len(tent.Photos) > 0 {
		page.Picture = tent.Photos[0]
	}
	return page
}

func (s *Snapshot) articleRow(article content.Article) Page {
	page := Page{
		ID: "article", Path: article.Path(), Page: article.Page, Picture: article.Image, Body: s.articlePage(article),
		Anchors: func() []string { return headingIDs(article.Body) }, dates: article.Dates,
	}
	if article.Menu != content.InNoMenu {
		page.FooterLabel = article.Title
	}
	if article.Menu == content.InHeader {
		page.MenuLabel = article.Title
	}
	return page
}

// page is the row of a built-in page.
func (s *Snapshot) page(path string) Page {
	pages := s.Pages()
	return pages[slices.IndexFunc(pages, func(p Page) bool { return p.Path == path })]
}

func (s *Snapshot) firstPhoto() content.Image {
	if len(s.Media.Gallery) == 0 {
		return ""
	}
	return content.Image(s.Media.Gallery[0].Path)
}
