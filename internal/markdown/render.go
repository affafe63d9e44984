package markdown

import (
	"fmt"
	"html"
	"io"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer"
	htmlrenderer "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"
)

// Page is what a document needs from the page that shows it.
type Page struct {
	TopHeading int      // the level of its largest headings
	HeadingIDs []string // one for each heading
	// Href returns "" for a link that leads nowhere, which is then shown as its words.
	Href    func(target string) string
	Picture func(w io.Writer, file, description string) error
}

// Render writes the document as HTML. A typed line break is kept.
func (d Document) Render(w io.Writer, page Page) error {
	d.renumberHeadings(page.TopHeading)
	for i, heading := range nodes[*ast.Heading](d.root) {
		heading.SetAttributeString("id", []byte(page.HeadingIDs[i]))
	}
	ours := renderer.WithNodeRenderers(util.Prioritized(pageRenderer{d, page}, 1))
	return newMarkdown(goldmark.WithRendererOptions(htmlrenderer.WithHardWraps(), ours)).Renderer().Render(w, d.source, d.root)
}

type pageRenderer struct {
	Document
	page Page
}

func (r pageRenderer) RegisterFuncs(kinds renderer.NodeRendererFuncRegisterer) {
	kinds.Register(ast.KindLink, r.link)
	kinds.Register(ast.KindAutoLink, r.bareLink)
	kinds.Register(ast.KindImage, r.picture)
	kinds.Register(tables.KindTable, r.table)
}

func (r pageRenderer) link(w util.BufWriter, _ []byte, n ast.Node, entering bool) (_ ast.WalkStatus, err error) {
	switch href := r.page.Href(unescape(n.(*ast.Link).Destination)); {
	case href == "":
	case entering:
		_, err = fmt.Fprintf(w, `<a href="%s">`, html.EscapeString(href))
	default:
		_, err = w.WriteString("</a>")
	}
	return ast.WalkContinue, err
}

// bareLink is an address that stands in the text as it is. <Note:bring-water> looks like one to Markdown.
func (r pageRenderer) bareLink(w util.BufWriter, _ []byte, n ast.Node, entering bool) (_ ast.WalkStatus, err error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	link := n.(*ast.AutoLink)
	target, label := string(link.URL(r.source)), html.EscapeString(string(link.Label(r.source)))
	if link.AutoLinkType == ast.AutoLinkEmail && !strings.HasPrefix(target, "mailto:") {
		target = "mailto:" + target
	}
	if href := r.page.Href(target); href != "" {
		_, err = fmt.Fprintf(w, `<a href="%s">%s</a>`, html.EscapeString(href), label)
	} else {
		_, err = fmt.Fprintf(w, "&lt;%s&gt;", label)
	}
	return ast.WalkContinue, err
}

func (r pageRenderer) picture(w util.BufWriter, _ []byte, n ast.Node, entering bool) (_ ast.WalkStatus, err error) {
	if entering {
		err = r.page.Picture(w, unescape(n.(*ast.Image).Destination), r.textOf(n))
	}
	return ast.WalkSkipChildren, err
}

// table stands in a frame that scrolls on a narrow screen, and that the keyboard can reach.
func (r pageRenderer) table(w util.BufWriter, _ []byte, n ast.Node, entering bool) (_ ast.WalkStatus, err error) {
	if !entering {
		_, err = w.WriteString("</table></div>\n")
		return ast.WalkContinue, err
	}
	var columns []string
	for _, cell := range nodes[*tables.TableCell](n.FirstChild()) {
		columns = append(columns, r.textOf(cell))
	}
	_, err = fmt.Fprintf(w, `<div class="table" role="group" aria-label="%s" tabindex="0"><table>`, html.EscapeString(strings.Join(columns, ", ")))
	return ast.WalkContinue, err
}
