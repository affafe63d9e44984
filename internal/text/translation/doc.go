// Package translation translates the owner's texts with a table that lists originals and their translations.
//
// A translation is looked up by its original text, and not by its place in the site. So when the owner changes a text,
// the old translation is not found, and the site never shows a translation of something that has since changed.
//
// Start with Translator.Translate in translator.go. The other files have one job each:
//
//   - table.go reads a language's file.
//   - original.go divides the owner's texts into the blocks that are translated.
//   - figures.go checks that a translation has the same numbers as its original.
//   - suggestions.go finds the earlier translation of a text that has changed.
//   - update.go writes changes to a language's file.
//
// Package batch, below this one, writes the missing texts for a translator and reads the answers.
package translation
