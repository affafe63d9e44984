package yamltree

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// MaxSize is the largest file that Parse accepts, in bytes.
const MaxSize = 1 << 20

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	// YAML would read "#8f2f1f" as a comment, and "{name} is…" as a table.
	bareColour      = regexp.MustCompile(`(?m)^( *(?:- )?(?:page|panel|text|action|dusk|night|gold|color): +)(#[0-9a-fA-F]{6}|#[0-9a-fA-F]{3})( +#.*| *)$`)
	barePlaceholder = regexp.MustCompile(`(?m)^( *(?:- +\w+: +|- +|\w+: +))(\{[\pL\pM\pN_ -]+\}.*?)( +# .*| *)$`)
	// Text pasted from a web page or a chat comes with no-break spaces and code fences.
	indent      = regexp.MustCompile(`(?m)^[ \t\x{a0}]*(?:-\x{a0})?(?:\w+:\x{a0})?`)
	codeFence   = regexp.MustCompile("(?m)^```\\w*$")
	spaceIndent = regexp.MustCompile(`(?m)^ +[^ #]`)
	blankEnding = regexp.MustCompile(`(?m)[ \t]+$`)
)

// cleanSource turns a file as an editor saved it into plain UTF-8 YAML with the same line numbers.
func cleanSource(data []byte) (string, error) {
	if len(data) > MaxSize {
		return "", errors.New("the file is larger than 1 MB. Pictures belong in the media folder, not in this file")
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(encodingOf(data).NewDecoder()), data)
	if err != nil || bytes.ContainsRune(data, 0) || bytes.HasPrefix(data, []byte(`{\rtf`)) {
		return "", errors.New("this is not a plain text file. Save it as plain text (UTF-8), for instance from Notepad")
	}
	text := blankEnding.ReplaceAllString(lineEnds.Replace(norm.NFC.String(string(data))), "")
	text = codeFence.ReplaceAllString(text, "")
	// Among lines indented with spaces, nobody can tell how deep a tab was meant to be.
	spaces := strings.NewReplacer("\u00a0", " ")
	if !spaceIndent.MatchString(text) {
		spaces = strings.NewReplacer("\u00a0", " ", "\t", "  ")
	}
	text = indent.ReplaceAllStringFunc(text, spaces.Replace)
	for _, bare := range []*regexp.Regexp{bareColour, barePlaceholder} {
		text = bare.ReplaceAllStringFunc(text, func(line string) string {
			m := bare.FindStringSubmatch(line)
			return m[1] + "'" + strings.ReplaceAll(m[2], "'", "''") + "'" + m[3]
		})
	}
	return text, nil
}

// encodingOf guesses the encoding of a file that has no byte order mark.
func encodingOf(data []byte) encoding.Encoding {
	switch {
	case len(data) > 1 && data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case len(data) > 1 && data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252 // Notepad's "ANSI"
	}
	return unicode.UTF8
}
