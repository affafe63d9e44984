package content

import (
	"errors"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"camp/internal/calendar"
	"camp/internal/yamltree"
)

// MaxArticleSize is the largest file in the folder pages, in bytes.
const MaxArticleSize = 200_000

// Article is one of the owner's own pages: a file in the folder pages.
type Article struct {
	FrontMatter
	Name     Slug
	Body     string   // Markdown, with the facts filled in
	Language Language // of its text, which in a translation may still be the main one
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
		return errors.New("is not a menu. Write header, footer or none")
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

// articleFile parts "pages/terms.hi.md" into its name and its language.
func articleFile(file string) (name, language string, ok bool) {
	base, ok := strings.CutPrefix(strings.ToLower(file), "pages/")
	name, language, _ = strings.Cut(strings.TrimSuffix(base, path.Ext(base)), ".")
	return name, language, ok
}

// readArticles reads those in the main language. One that has no usable name or title is left out.
func (s *Site) readArticles(d *decoder) {
	for _, file := range s.source.Names() {
		name, language, ok := articleFile(file)
		if !ok || language != "" {
			continue
		}
		article := Article{FrontMatter: FrontMatter{Menu: InFooter}, Language: s.Camp.Language}
		at := yamltree.Position{File: s.source.Path(file)}
		if err := article.Name.UnmarshalText([]byte(name)); err != nil {
			d.problems.Fail(at, "the file's name %v.", err)
			continue
		}
		if s.isTaken(article) {
			d.problems.Fail(at, "the site already uses the address %s. Give the file another name.", article.Path())
			continue
		}
		front, body, ok := d.splitArticle(at.File, s.source.Files[file])
		if !ok {
			continue
		}
		d.decodeStruct(front, reflect.ValueOf(&article.FrontMatter).Elem(), place{})
		checkDates(article.Dates, front, &d.problems)
		article.Body = d.readMarkdown(body, article.Path())
		if article.Title != "" {
			s.articles = append(s.articles, article)
		}
	}
}

func (s *Site) isTaken(article Article) bool {
	sameName := func(other string) bool { return strings.EqualFold(other, string(article.Name)) }
	return slices.ContainsFunc(slices.Concat(BuiltInPages, FileRoutes), sameName) ||
		slices.ContainsFunc(s.Languages, func(l Language) bool { return sameName(string(l)) }) ||
		slices.ContainsFunc(s.articles, func(a Article) bool { return sameName(string(a.Name)) })
}

// readMarkdown takes a text that begins on the line after its node's.
func (d *decoder) readMarkdown(n *yamltree.Node, page string) string {
	text := d.fillMarkdown(n.Text, n.Position)
	d.noteMarkdown(text, n.Position, page)
	return text
}

var frontMatter = regexp.MustCompile(`(?s)^(\s*)---[ \t]*(\n.*?\n|\n)---[ \t]*(?:\n|$)`)

// splitArticle returns the front matter, and the body at the line before its first.
func (d *decoder) splitArticle(file string, data []byte) (front, body *yamltree.Node, ok bool) {
	if len(data) > MaxArticleSize {
		d.problems.Fail(yamltree.Position{File: file}, "the page is larger than 200 kB. Split it in two, and keep pictures in the media folder.")
		return nil, nil, false
	}
	text, ok := decodeText(file, data, &d.problems)
	if !ok {
		return nil, nil, false
	}
	match := frontMatter.FindStringSubmatch(text)
	if match == nil {
		d.problems.Fail(yamltree.Position{File: file, Line: 1}, `a page starts with three lines: "---", then "title: Your title", then "---" again. Add them.`)
		return nil, nil, false
	}
	front, problems := yamltree.Parse(file, []byte(match[1]+match[2]))
	d.problems = append(d.problems, problems...)
	if front == nil {
		return nil, nil, false
	}
	front.Line = max(front.Line, 1)
	end := yamltree.Position{File: file, Line: strings.Count(match[1]+match[2], "\n") + 1}
	return front, &yamltree.Node{Position: end, Text: text[len(match[0]):]}, true
}

// decodeText reads UTF-8, or UTF-16 that says so.
func decodeText(file string, data []byte, problems *Problems) (text string, ok bool) {
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data))
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	if at := strings.IndexAny(text, "\ufffd\x00"); err != nil || at >= 0 {
		line := 1 + strings.Count(text[:max(at, 0)], "\n")
		problems.Fail(yamltree.Position{File: file, Line: line}, "this line has a character that cannot be read. Save the file as plain text in UTF-8.")
		return "", false
	}
	return text, true
}
