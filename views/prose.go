package views

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"camp/content"
	"camp/internal/text/markdown"
)

// prose is Markdown that is ready to be shown.
type prose struct {
	document markdown.Document
	headings []string
	ids      []string
}

// parseProse takes its ids from the main language's text while both have the same headings,
// so that one link finds its place in every language.
func parseProse(text, mainText string) prose {
	p := prose{document: markdown.Parse(text)}
	if p.headings = p.document.Headings(); text != mainText && p.headings != nil {
		p.ids = headingIDs(mainText)
	}
	if len(p.ids) != len(p.headings) {
		p.ids = uniqueAnchors("", p.headings, func(heading string) string { return heading })
	}
	return p
}

func renderProse(view *View, p prose) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		return p.document.Render(w, markdown.Page{
			TopHeading: 2,
			HeadingIDs: p.ids,
			Href: func(target string) string {
				link, _ := content.ParseLink(target) // a bad one is empty
				return view.links.Resolve(link)
			},
			Language: func(words string) (lang, dir string) {
				if !view.Site.IsUntranslated(words) {
					return "", ""
				}
				return string(view.Site.Main().Camp.Language), view.Site.Main().Locale().Direction()
			},
			Picture: func(w io.Writer, file, description string) error {
				return prosePicture(view, file, description).Render(ctx, w)
			},
		})
	})
}

func prosePicture(view *View, file, description string) templ.Component {
	image, _ := content.ParseImage(file) // a bad one is in no catalogue
	p, ok := view.Media.Photo(string(image))
	if !ok {
		return templ.NopComponent
	}
	if description == "" {
		description = view.Site.Caption(p.Path)
	}
	return picture(view, p, description, Frame{Narrow: Box{Width: 90}, Wide: Box{Width: 51}})
}
