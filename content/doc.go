// Package content reads and validates the owner's files: site.yaml, the pages and the translations. Its types hold
// every fact and sentence that the owner may change. The package also contains the sample site and the built-in words.
//
// The name of an exported field is the owner's key, so TaxNote is tax_note in site.yaml. Renaming such a field breaks
// the files of existing sites. The order of the fields is their order in the editor's forms.
// Package schema explains the struct tags.
//
// Start reading at Site in site.go, and then at Load in parse.go, which takes these steps:
//
//  1. It takes a Source, which holds the bytes of the owner's files (source.go).
//  2. It reads the facts, such as {phone}, which other texts may use (facts.go).
//  3. It decodes each value. A type such as Phone or Link reads itself in its UnmarshalText method (decode.go).
//  4. It validates the values that depend on each other, such as seasons and tents (Site.validate).
//  5. It reads the owner's own pages (articles.go).
//  6. It makes a copy of the site for each other language, with the texts replaced (translate.go).
//
// Load sees only the text files. Checks that need more, such as the media folder or today's date, are separate methods:
// Site.BrokenReferences and those whose names end in Warnings.
//
// Only the files legacy_*.go know about the translation files of earlier releases.
package content
