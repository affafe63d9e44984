// Package phrases translates the editor's own texts, such as its buttons and headings.
//
// A phrase is written in English at the place where it is used, as in Translate("Save"). Each other language has a
// folder, such as hi, whose files map the English phrase to its translation.
// Start with Catalog.Translate in phrases.go.
//
// When you add or change a phrase, change its Hindi too. A test lists the phrases that are missing. That test
// reads the source code, so pass the phrase to Translate as one string literal.
//
// The sentences for problems are not here, but in package validation.
package phrases
