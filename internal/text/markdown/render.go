package markdown

import (
	"fmt"
	"html"
	"io"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	gfm "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer"
	htmlrenderer "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"
)

// Page holds what a document needs to know about the page that shows it.
type Page struct {
	// TopHeading is the level that the document's largest headings get, such as 2 for <h2>.
	TopHeading int
	// HeadingIDs has one id for each of the document's headings.
	HeadingIDs []string
	// Href returns the address for a link's target. It returns "" for a link that leads nowhere, and the link's words
	// are then shown as plain text.
	Href func(target string) string
	// Picture writes the HTML of a picture.
	Picture func(w io.Writer, file, description string) error
	// Language returns the attributes lang and dir for a block's words. lang is "" if they are in the page's language.
	Language func(words string) (lang, dir string)
}

// Render writes the document as HTML. Unlike standard Markdown, it keeps every typed line break.
func (d Document) Render(w io.Writer, page Page) error {
	d.renumberHeadings(page.TopHeading)
	for i, heading := range findNodes[*ast.Heading](d.root) {
		heading.SetAttributeString("id", []byte(page.HeadingIDs[i]))
	}
	d.markLanguages(page)

	// Aligned cells would need inline styles, which the site's Content-Security-Policy forbids.
	noAlignment := extension.WithTableCellAlignMethod(extension.TableCellAlignNone)
	// Where two renderers handle the same kind of node, the one with the lower number is used.
	return renderer.NewRenderer(renderer.WithNodeRenderers(
		util.Prioritized(pageRenderer{Document: d, page: page}, 1),
		util.Prioritized(extension.NewTableHTMLRenderer(noAlignment), 2),
		util.Prioritized(extension.NewStrikethroughHTMLRenderer(), 3),
		util.Prioritized(htmlrenderer.NewRenderer(htmlrenderer.WithHardWraps()), 4),
	)).Render(w, d.source, d.root)
}

// renumberHeadings makes the headings start at the level top and skip no level, whichever levels were typed.
func (d Document) renumberHeadings(top int) {
	const lowestLevel = 6
	var typedLevels []int // The typed levels of the current heading and of the headings that it stands under.
	for _, heading := range findNodes[*ast.Heading](d.root) {
		typedLevels = slices.DeleteFunc(typedLevels, func(level int) bool { return level >= heading.Level })
		typedLevels = append(typedLevels, heading.Level)
		heading.Level = min(top+len(typedLevels)-1, lowestLevel)
	}
}

// markLanguages sets lang and dir on each block that is not in the page's language.
func (d Document) markLanguages(page Page) {
	for _, node := range findNodes[ast.Node](d.root) {
		block, ok := d.wordsOf(node)
		if !ok {
			continue
		}
		if lang, dir := page.Language(block.Text); lang != "" {
			node.SetAttributeString("lang", []byte(lang))
			node.SetAttributeString("dir", []byte(dir))
		}
	}
}

// pageRenderer renders the kinds of node that need other HTML than goldmark writes. goldmark calls each of its
// methods twice for a node: once when it enters the node, and once when it leaves it.
type pageRenderer struct {
	Document
	page Page
}

// RegisterFuncs implements renderer.NodeRenderer.
func (r pageRenderer) RegisterFuncs(kinds renderer.NodeRendererFuncRegisterer) {
	kinds.Register(ast.KindLink, r.link)
	kinds.Register(ast.KindAutoLink, r.bareLink)
	kinds.Register(ast.KindImage, r.picture)
	kinds.Register(gfm.KindTable, r.table)
	kinds.Register(ast.KindTextBlock, r.itemText)
}

// itemText renders the text of a list item. The text gets an element of its own only if it needs one for its language.
func (pageRenderer) itemText(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if node.Attributes() == nil {
		return ast.WalkContinue, nil
	}
	if !entering {
		return writeHTML(w, "</span>")
	}
	_, _ = w.WriteString("<span") // If this write fails, the writer returns the error again from the next write.
	htmlrenderer.RenderAttributes(w, node, nil)
	return writeHTML(w, ">")
}

// link renders a link that was typed as [words](target).
func (r pageRenderer) link(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	href := r.page.Href(unescape(node.(*ast.Link).Destination))
	if href == "" {
		return ast.WalkContinue, nil
	}
	if !entering {
		return writeHTML(w, "</a>")
	}
	return writeHTML(w, fmt.Sprintf(`<a href="%s">`, html.EscapeString(href)))
}

// bareLink renders an address that was typed without words of its own.
func (r pageRenderer) bareLink(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	link := node.(*ast.AutoLink)
	label := html.EscapeString(labelOf(link, r.source))
	href := r.page.Href(targetOf(link, r.source))
	if href == "" {
		return writeHTML(w, label)
	}
	return writeHTML(w, fmt.Sprintf(`<a href="%s">%s</a>`, html.EscapeString(href), label))
}

func (r pageRenderer) picture(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkSkipChildren, nil
	}
	file := unescape(node.(*ast.Image).Destination)
	return ast.WalkSkipChildren, r.page.Picture(w, file, r.textOf(node))
}

// table puts a table into a frame that scrolls on a narrow screen, and that the keyboard can reach.
func (r pageRenderer) table(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return writeHTML(w, "</table></div>\n")
	}
	var columns []string
	header := node.FirstChild()
	for _, cell := range findNodes[*gfm.TableCell](header) {
		columns = append(columns, r.textOf(cell))
	}
	label := html.EscapeString(strings.Join(columns, ", "))
	return writeHTML(w, fmt.Sprintf(`<div class="table" role="group" aria-label="%s" tabindex="0"><table>`, label))
}

// writeHTML writes markup that is already escaped, and lets goldmark continue.
func writeHTML(w util.BufWriter, markup string) (ast.WalkStatus, error) {
	_, err := w.WriteString(markup)
	return ast.WalkContinue, err
}
