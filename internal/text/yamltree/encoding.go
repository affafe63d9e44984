package yamltree

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"camp/internal/text/validation"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode turns a file's bytes into text with \n for line ends.
func (d Dialect) Decode(name string, data []byte) (string, validation.Problems) {
	var problems validation.Problems
	if len(data) > d.MaxSize {
		problems.AddError(validation.Position{File: name}, validation.FileTooLarge, "limit", d.MaxSize>>20)
		return "", problems
	}
	text, err := d.encodingOf(data).NewDecoder().String(string(data))
	text = lineEnds.Replace(text)
	damaged := damagedLine(data)
	if at := strings.IndexAny(text, "\ufffd\x00"); !d.Lenient && at >= 0 {
		damaged = 1 + strings.Count(text[:at], "\n")
	}
	switch {
	case d.Lenient && (err != nil || strings.ContainsRune(text, 0) || strings.HasPrefix(text, `{\rtf`)):
		problems.AddError(validation.Position{File: name}, validation.NotPlainText)
	case damaged > 0:
		problems.AddError(validation.Position{File: name, Line: damaged}, validation.DamagedCharacter)
	}
	return text, problems
}

// Encode is the reverse of Text: it saves a text as the file was saved before.
func (d Dialect) Encode(text string, before []byte) []byte {
	code := d.encodingOf(before)
	old, _ := code.NewDecoder().String(string(before)) // it has been read
	if end := strings.IndexAny(old, "\r\n"); end >= 0 && old[end] == '\r' {
		text = strings.ReplaceAll(
			text,
			"\n",
			"\r"+strings.Repeat("\n", strings.Count(old[end:min(end+2, len(old))], "\n")),
		)
	}
	if encoded, err := code.NewEncoder().String(text); err == nil {
		return []byte(encoded)
	}
	return []byte(text) // "ANSI" has no Hindi
}

// encodingOf returns one that writes a byte order mark if the file has one.
func (d Dialect) encodingOf(data []byte) encoding.Encoding {
	switch start := string(data[:min(len(data), 2)]); {
	case start == "\xff\xfe":
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case start == "\xfe\xff":
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\ufeff")):
		return unicode.UTF8BOM
	case !d.Lenient || len(start) < 2:
	case start[0] != 0 && start[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case start[0] == 0 && start[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252 // Notepad's "ANSI"
	}
	return unicode.UTF8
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
	return 1 + slices.IndexFunc(
		strings.Split(lineEnds.Replace(string(data)), "\n"),
		func(line string) bool { return !utf8.ValidString(line) },
	)
}
