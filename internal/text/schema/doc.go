// Package schema describes Go types as the keys of the owner's files. The same description is used to read a file,
// to find the texts that can be translated, and to make the editor's forms.
//
// Start with Of in schema.go, which describes a type. Then read Decoder.Decode in decode.go, which fills a value.
//
// A field's key is its name in snake_case, so the field CheckIn has the key check_in. A field of the type string is a
// text that can be translated. The struct tag `site` takes these options, separated by commas:
//
//	required    The key must have a value.
//	own         The owner must replace the sample's value.
//	shared      The string is the same in every language, so it is not translated.
//	markdown    The string is a long text in Markdown.
//	start, end  The date is the first or the last day of a period.
//	-           The field is not a key in the file.
//
// There are three more tags:
//
//	fills    names the {placeholders} that a text may keep, because the program fills them in later.
//	         A field that has this tag is a text, even if its type is not string.
//	suggest  lists the words that a form offers for the field.
//	keys     says what the keys of a map name. See KeyKind.
package schema
