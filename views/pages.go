package views

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"camp/content"
)

// The paths of the built-in pages.
const (
	HomePath    = "/"
	TentsPath   = "/tent-facilities"
	AboutPath   = "/about"
	GalleryPath = "/gallery"
	ContactPath = "/contact"
	PrivacyPath = "/privacy-policy"
	RatesPath   = "/" + content.RatesPage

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
	Body    func(*View) templ.Component

	MenuLabel, FooterLabel string // its name in each menu; empty to stay out of it

	Anchors  func() []string            // the places that a link may name after a #
	Data     func(*View) map[string]any // what it tells search engines, in schema.org's terms
	Prices   bool                       // it needs the italic and rupee fonts
	Personal bool                       // it is rendered for each visitor, and never cached or prefetched

	contentPart string // of the site, whose texts it shows
}

// AllPages also has the offers that are out of their dates.
func AllPages(view *View) []Page {
	var owners []Page
	if view.Site.HasRatesPage() {
		words := view.Site.Words
		owners = append(owners, Page{
			ID:          "rates",
			Path:        RatesPath,
			Page:        content.Page{Title: words.Menu.Rates, Description: words.Rates.Description},
			Picture:     view.Site.TentFacilities.Image,
			Body:        ratesPage,
			FooterLabel: words.Menu.Rates,
			Prices:      true,
		})
	}
	for _, tent := range view.Site.Tents {
		if tent.HasPage() {
			owners = append(owners, tentPageRow(view, tent))
		}
	}
	for _, article := range view.Site.Articles() {
		owners = append(owners, articlePageRow(article))
	}
	pages := builtInPages(view)
	return slices.Insert(pages, slices.IndexFunc(pages, func(p Page) bool { return p.Path == ContactPath }), owners...)
}

func builtInPages(view *View) []Page {
	site, menu := view.Site, view.Site.Words.Menu
	return []Page{
		{
			ID:          "home",
			Path:        HomePath,
			Page:        site.Home.Page,
			Body:        homePage,
			contentPart: "home",
			MenuLabel:   menu.Home,
			FooterLabel: menu.Home,
			Anchors:     func() []string { return homeAnchors(view) },
			Data:        lodgingBusiness,
			Prices:      true,
		},
		{
			ID:          "tents",
			Path:        TentsPath,
			Page:        site.TentFacilities.Page,
			Picture:     site.TentFacilities.Image,
			Body:        tentsPage,
			contentPart: "tent_facilities",
			MenuLabel:   menu.Tents,
			FooterLabel: menu.Tents,
			Prices:      true,
		},
		{
			ID:          "about",
			Path:        AboutPath,
			Page:        site.About.Page,
			Picture:     site.About.Image,
			Body:        aboutPage,
			contentPart: "about",
			MenuLabel:   menu.About,
			FooterLabel: menu.AboutInFooter,
		},
		{
			ID:          "gallery",
			Path:        GalleryPath,
			Page:        site.Gallery.Page,
			Picture:     firstPhoto(view),
			Body:        galleryPage,
			contentPart: "gallery",
			MenuLabel:   menu.Gallery,
			FooterLabel: menu.Gallery,
			Anchors:     func() []string { return galleryAnchors(view) },
		},
		{
			ID:          "contact",
			Path:        ContactPath,
			Page:        site.Contact.Page,
			Picture:     site.Contact.Image,
			Body:        func(view *View) templ.Component { return Contact(view, Form{}) },
			contentPart: "contact",
			MenuLabel:   menu.Contact,
			FooterLabel: menu.Contact,
			Anchors:     contactAnchors,
			Personal:    true,
		},
		{
			ID:          "privacy",
			Path:        PrivacyPath,
			Page:        site.Privacy.Page,
			Picture:     site.Privacy.Image,
			Body:        privacyPage,
			contentPart: "privacy",
			FooterLabel: menu.Privacy,
			Anchors:     func() []string { return privacyAnchors(view) },
		},
	}
}

func tentPageRow(view *View, tent content.Tent) Page {
	page := Page{
		ID:      "tent",
		Path:    tent.Path(),
		Page:    content.Page{Title: tent.Name, Description: tent.Description},
		Picture: tent.Image,
		Body:    func(view *View) templ.Component { return tentPage(forTent(view, tent), tent) },
		Prices:  true,
		contentPart: fmt.Sprint(
			"tents.",
			slices.IndexFunc(view.Site.Tents, func(t content.Tent) bool { return t.ID == tent.ID }),
		),
		Anchors: func() []string { return append(headingIDs(tent.Details), "photos", "rates", "dates") },
		Data:    func(view *View) map[string]any { return hotelRoom(view, tent) },
	}
	if page.Picture == "" && len(tent.Photos) > 0 {
		page.Picture = tent.Photos[0]
	}
	return page
}

func articlePageRow(article content.Article) Page {
	page := Page{
		ID: "article", Path: article.Path(), Page: article.Page, Picture: article.Image, contentPart: article.Path(),
		Body:    func(view *View) templ.Component { return articlePage(forArticle(view, article), article) },
		Anchors: func() []string { return headingIDs(article.Body) },
	}
	if article.Menu != content.InNoMenu {
		page.FooterLabel = article.Title
	}
	if article.Menu == content.InHeader {
		page.MenuLabel = article.Title
	}
	return page
}

// pageAt is the row of a built-in page.
func pageAt(view *View, path string) Page {
	return view.pages[view.byPath[path]]
}

func firstPhoto(view *View) content.Image {
	photos := GalleryOf(view, "").photos
	if len(photos) == 0 {
		return ""
	}
	return content.Image(photos[0].Path)
}
