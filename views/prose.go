package views

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"camp/content"
	"camp/internal/markdown"
)

// prose is Markdown that is ready to be shown.
type prose struct {
	document markdown.Document
	headings []string
	ids      []string
}

// readProse takes its ids from the main language's text while both have the same headings,
// so that one link finds its place in every language.
func readProse(text, mainText string) prose {
	p := prose{document: markdown.Parse(text), ids: headingIDs(mainText)}
	p.headings = p.document.Headings()
	if len(p.ids) != len(p.headings) {
		p.ids = headingIDs(text)
	}
	return p
}

func (s *Snapshot) renderProse(p prose) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		return p.document.Render(w, markdown.Page{
			TopHeading: 2,
			HeadingIDs: p.ids,
			Href: func(target string) string {
				link, _ := content.ParseLink(target) // a bad one is empty
				return s.linkHref(link)
			},
			Picture: func(w io.Writer, file, description string) error {
				return s.prosePicture(file, description).Render(ctx, w)
			},
		})
	})
}

func (s *Snapshot) prosePicture(file, description string) templ.Component {
	image, _ := content.ParseImage(file) // a bad one is in no catalogue
	p, ok := s.Media.Photo(string(image))
	if !ok {
		return templ.NopComponent
	}
	if description == "" {
		description = s.Site.Caption(p.Path)
	}
	return s.Picture(p, description, Frame{Narrow: Box{Width: 90}, Wide: Box{Width: 51}})
}
