package views

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"camp/content"
	"camp/internal/text/markdown"
)

// prose is a Markdown text that is parsed and ready to be rendered.
type prose struct {
	document markdown.Document
	headings []string
	ids      []string // It holds the anchor of each heading.
}

// parseProse parses text, which is mainText in the view's language. If both have the same number of headings, the
// anchors come from mainText, so that one link finds its place in every language.
func parseProse(text, mainText string) prose {
	document := markdown.Parse(text)
	headings := document.Headings()
	var ids []string
	if text != mainText && headings != nil {
		ids = headingIDs(mainText)
	}
	if len(ids) != len(headings) {
		ids = uniqueAnchors("", headings)
	}
	return prose{document: document, headings: headings, ids: ids}
}

// renderProse renders Markdown with the site's links and pictures. It marks the blocks that are not translated.
func renderProse(view *View, text prose) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		return text.document.Render(w, markdown.Page{
			TopHeading: 2,
			HeadingIDs: text.ids,
			Href: func(target string) string {
				// The error can be ignored, because a target that is not valid gives an empty link.
				link, _ := content.ParseLink(target)
				return view.links.Resolve(link)
			},
			Language: func(block string) (lang, dir string) {
				if !view.Site.IsUntranslated(block) {
					return "", ""
				}
				mainSite := view.Site.Main()
				return string(mainSite.Camp.Language), mainSite.Locale().Direction()
			},
			Picture: func(w io.Writer, file, description string) error {
				return prosePicture(view, file, description).Render(ctx, w)
			},
		})
	})
}

// prosePicture shows a picture that Markdown names, or nothing if its file is missing.
func prosePicture(view *View, file, description string) templ.Component {
	// The error can be ignored, because the media catalogue has no picture under a name that is not valid.
	name, _ := content.ParseImage(file)
	image, ok := view.Media.Photo(string(name))
	if !ok {
		return templ.NopComponent
	}
	if description == "" {
		description = view.Site.Caption(image.Path)
	}
	return picture(view, image, description, proseFrame)
}
