package yamltree

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	// YAML would read "#8f2f1f" as a comment, and "{name} is…" as a table.
	bareColour      = regexp.MustCompile(`^( *(?:- )?(?:page|panel|text|action|dusk|night|gold|color): +)(#[0-9a-fA-F]{6}|#[0-9a-fA-F]{3})( +#.*| *)$`)
	barePlaceholder = regexp.MustCompile(`^( *(?:- +\w+: +|- +|\w+: +))(\{[\pL\pM\pN_ -]+\}.*?)( +# .*| *)$`)
	// Text pasted from a web page or a chat comes with no-break spaces and code fences.
	indent      = regexp.MustCompile(`(?m)^[ \t\x{a0}]*(?:-\x{a0})?(?:\w+:\x{a0})?`)
	codeFence   = regexp.MustCompile("(?m)^```\\w*$")
	spaceIndent = regexp.MustCompile(`(?m)^ +[^ #]`)
	blankEnding = regexp.MustCompile(`(?m)[ \t]+$`)
)

// ParseRepaired is Parse for site.yaml, which has always been read in any encoding and with a few slips
// repaired. The list is closed: a new slip is named, and a new kind of file goes to Parse.
func ParseRepaired(name string, data []byte) (*Node, Problems) {
	refuse := func(line int, message string) (*Node, Problems) {
		return nil, Problems{{File: name, Line: line, Message: message}}
	}
	if len(data) > MaxSize {
		return refuse(0, tooLarge)
	}
	text, _, err := transform.String(unicode.BOMOverride(encodingOf(data).NewDecoder()), string(data))
	if err != nil || strings.ContainsRune(text, 0) || strings.HasPrefix(text, `{\rtf`) {
		return refuse(0, "this is not a plain text file. Save it as plain text (UTF-8), for instance from Notepad.")
	}
	if line := damagedLine(data); line > 0 {
		return refuse(line, "this line has a character that cannot be read. Type the line again, and save the file in UTF-8.")
	}
	return parseLines(name, repair(text))
}

// repair keeps the line numbers.
func repair(text string) []string {
	text = blankEnding.ReplaceAllString(lineEnds.Replace(norm.NFC.String(text)), "")
	text = codeFence.ReplaceAllString(text, "")
	// Among lines indented with spaces, nobody can tell how deep a tab was meant to be.
	spaces := strings.NewReplacer("\u00a0", " ")
	if !spaceIndent.MatchString(text) {
		spaces = strings.NewReplacer("\u00a0", " ", "\t", "  ")
	}
	lines := strings.Split(indent.ReplaceAllStringFunc(text, spaces.Replace), "\n")
	for _, e := range entriesOf(lines) { // the later lines of a text are left as they were typed
		for _, bare := range []*regexp.Regexp{bareColour, barePlaceholder} {
			if m := bare.FindStringSubmatch(lines[e.first]); m != nil {
				lines[e.first] = entry{lead: m[1]}.with(m[2]) + m[3]
			}
		}
	}
	return lines
}

// damagedLine finds a stray byte in a file that is otherwise UTF-8. Read as "ANSI", all its Hindi would be garbled.
func damagedLine(data []byte) int {
	if utf8.Valid(data) || bytes.ContainsRune(data, 0) { // UTF-16 is full of zeros
		return 0
	}
	// Two bytes of "ANSI" may be valid UTF-8 by chance; three hardly are.
	var stray, pairs, longer int
	for _, r := range string(data) {
		switch {
		case r == utf8.RuneError:
			stray++
		case utf8.RuneLen(r) == 2:
			pairs++
		case utf8.RuneLen(r) > 2:
			longer++
		}
	}
	if longer == 0 && pairs < stray {
		return 0
	}
	return 1 + slices.IndexFunc(strings.Split(lineEnds.Replace(string(data)), "\n"), func(line string) bool { return !utf8.ValidString(line) })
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
