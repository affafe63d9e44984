package markdown

import (
	"fmt"
	"html"
	"io"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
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
	// Language returns the lang and dir of a block's words, or "" if they are the page's.
	Language func(words string) (lang, dir string)
}

// Render writes the document as HTML. A typed line break is kept.
func (d Document) Render(w io.Writer, page Page) error {
	d.renumberHeadings(page.TopHeading)
	for i, heading := range findNodes[*ast.Heading](d.root) {
		heading.SetAttributeString("id", []byte(page.HeadingIDs[i]))
	}
	for _, n := range findNodes[ast.Node](d.root) {
		if block, ok := d.wordsOf(n); ok {
			if lang, dir := page.Language(block.Text); lang != "" {
				n.SetAttributeString("lang", []byte(lang))
				n.SetAttributeString("dir", []byte(dir))
			}
		}
	}
	return renderer.NewRenderer(renderer.WithNodeRenderers(
		util.Prioritized(pageRenderer{d, page}, 1),
		// Alignment would need inline styles, which the pages' policy forbids.
		util.Prioritized(
			extension.NewTableHTMLRenderer(extension.WithTableCellAlignMethod(extension.TableCellAlignNone)),
			2,
		),
		util.Prioritized(extension.NewStrikethroughHTMLRenderer(), 3),
		util.Prioritized(htmlrenderer.NewRenderer(htmlrenderer.WithHardWraps()), 4),
	)).Render(w, d.source, d.root)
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
	kinds.Register(ast.KindTextBlock, r.itemText)
}

// itemText has no element of its own, unless it needs one for its language.
func (pageRenderer) itemText(w util.BufWriter, _ []byte, n ast.Node, entering bool) (_ ast.WalkStatus, err error) {
	switch {
	case n.Attributes() == nil:
	case entering:
		_, _ = w.WriteString("<span") // the writer keeps an error for the next call
		htmlrenderer.RenderAttributes(w, n, nil)
		err = w.WriteByte('>')
	default:
		_, err = w.WriteString("</span>")
	}
	return ast.WalkContinue, err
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

// bareLink is an address that stands in the text as it is.
func (r pageRenderer) bareLink(w util.BufWriter, _ []byte, n ast.Node, entering bool) (_ ast.WalkStatus, err error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	link := n.(*ast.AutoLink)
	label := html.EscapeString(labelOf(link, r.source))
	if href := r.page.Href(targetOf(link, r.source)); href != "" {
		_, err = fmt.Fprintf(w, `<a href="%s">%s</a>`, html.EscapeString(href), label)
	} else {
		_, err = w.WriteString(label)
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
	for _, cell := range findNodes[*tables.TableCell](n.FirstChild()) {
		columns = append(columns, r.textOf(cell))
	}
	_, err = fmt.Fprintf(
		w,
		`<div class="table" role="group" aria-label="%s" tabindex="0"><table>`,
		html.EscapeString(strings.Join(columns, ", ")),
	)
	return ast.WalkContinue, err
}
