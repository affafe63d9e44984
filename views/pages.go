package views

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"camp/content"
)

// These are the paths of the built-in pages, in the main language.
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

// Page is a row of the page table. The routes, the menus, the sitemap, prefetching, the link checks and the link
// previews are all made from that table.
type Page struct {
	// ID becomes the data-page attribute, which the CSS matches.
	ID string
	// Path is in the main language. It is empty for the error pages.
	Path string
	content.Page
	// Picture is the page's banner, and the picture that a chat shows with a link to the page.
	Picture content.Image
	// Body renders the whole page.
	Body func(*View) templ.Component

	// MenuLabel and FooterLabel name the page in the header and in the footer. An empty label leaves the page out.
	MenuLabel   string
	FooterLabel string

	// Anchors lists the names that a link to the page may have after a "#".
	Anchors func() []string
	// Data describes the page to search engines, in the terms of schema.org.
	Data func(*View) map[string]any
	// Prices is true if the page shows prices, and so needs the italic and rupee fonts.
	Prices bool
	// Personal is true if the page is rendered for each visitor. Such a page is never cached or prefetched.
	Personal bool

	// contentPart names the part of the content whose texts the page shows. See content.Site.HasTranslated.
	contentPart string
}

// AllPages returns the page table, in the order of the menus. Unlike View.Pages, it includes the offers that are
// outside their dates. content.Site.PagePaths must list the same pages.
func AllPages(view *View) []Page {
	pages := builtInPages(view)
	contactIndex := slices.IndexFunc(pages, func(page Page) bool { return page.Path == ContactPath })
	return slices.Insert(pages, contactIndex, optionalPages(view)...)
}

// optionalPages returns the pages that depend on the owner's content: the rates, the tents and the owner's own pages.
func optionalPages(view *View) []Page {
	var pages []Page
	if view.Site.HasRatesPage() {
		pages = append(pages, ratesPageRow(view))
	}
	for _, tent := range view.Site.Tents {
		if tent.HasPage() {
			pages = append(pages, tentPageRow(view, tent))
		}
	}
	for _, article := range view.Site.Articles() {
		pages = append(pages, articlePageRow(article))
	}
	return pages
}

// builtInPages returns the pages that every site has.
func builtInPages(view *View) []Page {
	site := view.Site
	menu := site.Words.Menu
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

func ratesPageRow(view *View) Page {
	words := view.Site.Words
	return Page{
		ID:          "rates",
		Path:        RatesPath,
		Page:        content.Page{Title: words.Menu.Rates, Description: words.Rates.Description},
		Picture:     view.Site.TentFacilities.Image,
		Body:        ratesPage,
		FooterLabel: words.Menu.Rates,
		Prices:      true,
	}
}

func tentPageRow(view *View, tent content.Tent) Page {
	index := slices.IndexFunc(view.Site.Tents, func(other content.Tent) bool { return other.ID == tent.ID })
	page := Page{
		ID:          "tent",
		Path:        tent.Path(),
		Page:        content.Page{Title: tent.Name, Description: tent.Description},
		Picture:     tent.Image,
		Body:        func(view *View) templ.Component { return tentPage(forTent(view, tent), tent) },
		contentPart: fmt.Sprint("tents.", index),
		Anchors:     func() []string { return tentAnchors(tent) },
		Data:        func(view *View) map[string]any { return hotelRoom(view, tent) },
		Prices:      true,
	}
	if page.Picture == "" && len(tent.Photos) > 0 {
		page.Picture = tent.Photos[0]
	}
	return page
}

func articlePageRow(article content.Article) Page {
	page := Page{
		ID:          "article",
		Path:        article.Path(),
		Page:        article.Page,
		Picture:     article.Image,
		contentPart: article.Path(),
		Body:        func(view *View) templ.Component { return articlePage(forArticle(view, article), article) },
		Anchors:     func() []string { return headingIDs(article.Body) },
	}
	if article.Menu != content.InNoMenu {
		page.FooterLabel = article.Title
	}
	if article.Menu == content.InHeader {
		page.MenuLabel = article.Title
	}
	return page
}

// pageAt returns the row of a page that is known to exist, such as a built-in page.
func pageAt(view *View, path string) Page {
	return view.pages[view.byPath[path]]
}

// firstPhoto returns the first photo of the gallery, or "" if the gallery is empty.
func firstPhoto(view *View) content.Image {
	photos := GalleryOf(view, "").photos
	if len(photos) == 0 {
		return ""
	}
	return content.Image(photos[0].Path)
}
