package content

import (
	"slices"
	"strings"

	"camp/internal/pricing/calendar"
	"camp/internal/text/validation"
)

// Article is one of the owner's own pages: a file in the folder pages.
type Article struct {
	FrontMatter
	Name Slug
	File string
	Body string // It is Markdown, with the facts filled in.

	typed PageFile
}

// FrontMatter is the keys between two lines of --- at the top of an article. An article that has dates is an offer,
// and is shown only between those dates.
type FrontMatter struct {
	Page
	Image Image
	Menu  MenuPlace
	Home  bool // It gives the article a card on the home page.
	calendar.Dates
}

// MenuPlace says which menus list an article.
type MenuPlace string

// An article in the header is in the footer too.
const (
	InHeader MenuPlace = "header"
	InFooter MenuPlace = "footer"
	InNoMenu MenuPlace = "none"
)

// UnmarshalText reads "header", "footer" or "none".
func (m *MenuPlace) UnmarshalText(text []byte) error {
	place := MenuPlace(strings.ToLower(string(text)))
	if place != InHeader && place != InFooter && place != InNoMenu {
		return validation.New(validation.NotAMenu, "value", text)
	}
	*m = place
	return nil
}

// Path returns the article's address in the main language.
func (a Article) Path() string { return "/" + string(a.Name) }

// Articles lists the owner's pages by name, whatever their dates.
func (s *Site) Articles() []Article { return s.articles }

// BuiltInPages are the names in the addresses of the pages that every site has.
var BuiltInPages = []string{"tent-facilities", "about", "gallery", "contact", "privacy-policy"}

// RatesPage is the name of the built-in page of prices. If the owner has a page of that name, it takes that page's
// place.
const RatesPage = "rates"

// pagesFolder is the folder of the owner's own pages.
const pagesFolder = "pages"

func isInPagesFolder(file string) bool {
	return strings.HasPrefix(strings.ToLower(file), pagesFolder+"/")
}

// articleAt returns the owner's page that has an address in the main language.
func (s *Site) articleAt(address string) (Article, bool) {
	for _, article := range s.articles {
		if article.Path() == address {
			return article, true
		}
	}
	return Article{}, false
}

// readArticles reads the owner's pages. It leaves out a page that has no usable name or title.
func (s *Site) readArticles(d *decoder) {
	for _, file := range s.source.Names() {
		if !isInPagesFolder(file) || isLegacyFile(file) {
			continue
		}
		if article, ok := s.readArticle(d, file); ok {
			s.articles = append(s.articles, article)
		}
	}
}

func (s *Site) readArticle(d *decoder, file string) (Article, bool) {
	article := Article{FrontMatter: FrontMatter{Menu: InFooter}, File: file}
	at := validation.Position{File: s.source.Path(file), Path: "name"}
	pageName, _ := splitPageFileName(file)
	if err := article.Name.UnmarshalText([]byte(pageName)); err != nil {
		d.problems.AddError(at, validation.BadPageFileName)
		return Article{}, false
	}
	if s.isArticleNameTaken(article.Name) {
		d.problems.AddError(at, validation.PageFileNameTaken, "address", article.Path())
		return Article{}, false
	}
	page, ok := SplitPage(at.File, s.source.Files[file], &d.problems)
	if !ok {
		return Article{}, false
	}
	article.typed = page

	d.filledBytes = 0 // The limit applies to each file.
	if page.Front.IsEmpty() {
		// decode does not look into an empty node, so it would not report the missing title.
		d.problems.AddError(page.Front.Field("title").Position, validation.Missing)
	}
	decode(d, page.Front, &article.FrontMatter)
	validateDates(article.Dates, page.Front, &d.problems)
	article.Body = d.readMarkdown(page.Body, article.Path())
	return article, article.Title != ""
}

func (s *Site) isArticleNameTaken(name Slug) bool {
	hasName := func(article Article) bool { return strings.EqualFold(string(article.Name), string(name)) }
	return s.IsReservedName(string(name)) || slices.ContainsFunc(s.articles, hasName)
}

// IsReservedName reports whether the site itself uses a name in an address, so that no page of the owner's can have
// it.
func (s *Site) IsReservedName(name string) bool {
	reserved := slices.Concat(BuiltInPages, FileRoutes)
	for _, language := range s.Languages {
		reserved = append(reserved, string(language))
	}
	return slices.ContainsFunc(reserved, func(other string) bool { return strings.EqualFold(other, name) })
}
