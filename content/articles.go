package content

import (
	"path"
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
	Body string // Markdown, with the facts filled in

	typed PageFile
}

// FrontMatter stands between two lines of --- at the top of an article. With dates, it is an offer that comes and goes.
type FrontMatter struct {
	Page
	Image Image
	Menu  MenuPlace
	Home  bool // it has a card on Home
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

// UnmarshalText reads the place.
func (m *MenuPlace) UnmarshalText(text []byte) error {
	place := MenuPlace(strings.ToLower(string(text)))
	if place != InHeader && place != InFooter && place != InNoMenu {
		return validation.New(validation.NotAMenu, "value", text)
	}
	*m = place
	return nil
}

// Path is the article's address in the main language.
func (a Article) Path() string { return "/" + string(a.Name) }

// Articles lists the owner's pages by name, whatever their dates.
func (s *Site) Articles() []Article { return s.articles }

// BuiltInPages are the names in the addresses of the pages that every site has.
var BuiltInPages = []string{"tent-facilities", "about", "gallery", "contact", "privacy-policy"}

// RatesPage is the name of the page of prices. An own page of that name takes its place.
const RatesPage = "rates"

// articleFile parts "pages/terms.md" into its name and, for a released translation, its language.
func articleFile(file string) (name, language string, ok bool) {
	base, ok := strings.CutPrefix(strings.ToLower(file), "pages/")
	name, language, _ = strings.Cut(strings.TrimSuffix(base, path.Ext(base)), ".")
	return name, language, ok
}

// readArticles leaves out one that has no usable name or title.
func (s *Site) readArticles(d *decoder) {
	for _, file := range s.source.Names() {
		name, language, ok := articleFile(file)
		if !ok || language != "" {
			continue
		}
		article := Article{FrontMatter: FrontMatter{Menu: InFooter}, File: file}
		at := validation.Position{File: s.source.Path(file), Path: "name"}
		if err := article.Name.UnmarshalText([]byte(name)); err != nil {
			d.problems.AddError(at, validation.BadPageFileName)
			continue
		}
		if s.isArticleNameTaken(article) {
			d.problems.AddError(at, validation.PageFileNameTaken, "address", article.Path())
			continue
		}
		if article.typed, ok = SplitPage(at.File, s.source.Files[file], &d.problems); !ok {
			continue
		}
		d.filledBytes = 0
		if article.typed.Front.IsEmpty() {
			d.problems.AddError(article.typed.Front.Field("title").Position, validation.Missing)
		}
		decode(d, article.typed.Front, &article.FrontMatter)
		validateDates(article.Dates, article.typed.Front, &d.problems)
		article.Body = d.readMarkdown(article.typed.Body, article.Path())
		if article.Title != "" {
			s.articles = append(s.articles, article)
		}
	}
}

func (s *Site) isArticleNameTaken(article Article) bool {
	sameName := func(other Article) bool { return strings.EqualFold(string(other.Name), string(article.Name)) }
	return s.IsReservedName(string(article.Name)) || slices.ContainsFunc(s.articles, sameName)
}

// IsReservedName reports a name that none of the owner's pages can have, because the site uses its address.
func (s *Site) IsReservedName(name string) bool {
	reserved := slices.Concat(BuiltInPages, FileRoutes)
	for _, language := range s.Languages {
		reserved = append(reserved, string(language))
	}
	return slices.ContainsFunc(reserved, func(other string) bool { return strings.EqualFold(other, name) })
}
