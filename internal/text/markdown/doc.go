// Package markdown reads and renders the Markdown that owners write.
//
// It differs from standard Markdown where the standard would surprise an owner, because nothing that was typed may
// vanish by accident. For example, "<your name>" is text and not HTML, and "> 12 years" is not a quotation.
//
// A long text, such as a page, goes through these steps:
//
//  1. Clean (clean.go) removes comments, and turns pasted frames into links.
//  2. Check (limits.go) refuses a text that would take too long to parse.
//  3. Parse (markdown.go) makes a Document, with the parser that parser.go sets up. Start reading here.
//  4. Document.Render (render.go) writes HTML, and Document.Blocks (blocks.go) divides the text for translation.
//
// A short text, such as a caption, may have only links, strong words and struck words. Spans (spans.go) reads it.
package markdown
