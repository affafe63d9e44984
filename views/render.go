package views

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"golang.org/x/net/html"

	"camp/content"
)

// Render writes a page, or only the named fragments of it, and marks what is not translated.
func (s *Snapshot) Render(ctx context.Context, w io.Writer, page templ.Component, fragments ...any) error {
	if len(s.Site.Untranslated()) == 0 {
		return renderPlain(ctx, w, page, fragments)
	}
	var plain bytes.Buffer
	if err := renderPlain(ctx, &plain, page, fragments); err != nil {
		return err
	}
	_, err := w.Write(s.markUntranslated(&plain))
	return err
}

func renderPlain(ctx context.Context, w io.Writer, page templ.Component, fragments []any) error {
	if len(fragments) > 0 {
		return templ.RenderFragments(ctx, w, page, fragments...)
	}
	return page.Render(ctx, w)
}

// inMainLanguage is the attributes of an element whose text has no translation, on a page or in a mail.
func inMainLanguage(site *content.Site, untranslated bool) templ.Attributes {
	if !untranslated {
		return nil
	}
	main := site.Main()
	return templ.Attributes{"lang": string(main.Camp.Language), "dir": main.Locale().Direction()}
}

// languageOf marks one of the owner's texts if it has no translation.
func languageOf(site *content.Site, text string) templ.Attributes {
	return inMainLanguage(site, slices.Contains(site.Untranslated(), text))
}

// markUntranslated works on the finished HTML, so that no template has to know which of its texts are translated.
func (s *Snapshot) markUntranslated(page io.Reader) []byte {
	lang := fmt.Sprintf(` lang="%s"`, s.Site.Main().Camp.Language)
	var out []byte
	var opened string // the element whose start tag was written last
	addLangToTag := func() {
		end := len(bytes.TrimRight(out, "/>"))
		out = slices.Insert(out, end, []byte(lang)...)
	}
	for tokens := html.NewTokenizer(page); tokens.Next() != html.ErrorToken; {
		raw := string(tokens.Raw())
		token := tokens.Token()
		switch {
		case token.Type != html.TextToken:
			out = append(out, raw...)
			opened = token.Data
			if token.Type == html.EndTagToken {
				opened = ""
			} else if s.hasUntranslatedLabel(token) {
				addLangToTag()
			}
		case opened == "script" || opened == "style" || opened == "textarea" || !s.isUntranslated(token.Data):
			out = append(out, raw...)
		case opened == "title" || opened == "option": // which hold no elements
			addLangToTag()
			out = append(out, raw...)
		default:
			out = fmt.Appendf(out, "<bdi%s>%s</bdi>", lang, raw)
		}
	}
	return out
}

// hasUntranslatedLabel passes over a section's or a list's label, as their lang would hold for all that is in them.
func (s *Snapshot) hasUntranslatedLabel(tag html.Token) bool {
	return slices.Contains([]string{"img", "a", "button", "summary"}, tag.Data) && slices.ContainsFunc(tag.Attr, func(a html.Attribute) bool {
		return (a.Key == "alt" || a.Key == "aria-label") && s.isUntranslated(a.Val)
	})
}

// isUntranslated also knows the texts that templates join.
func (s *Snapshot) isUntranslated(text string) bool {
	isTranslated := func(part string) bool { return !s.Site.IsUntranslated(part) }
	return !isTranslated(text) || !slices.ContainsFunc(strings.Split(text, " · "), isTranslated)
}
