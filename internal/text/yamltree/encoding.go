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

// lineEnds turns every kind of line end into "\n".
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode turns a file's bytes into text whose lines end in "\n".
func (d Dialect) Decode(name string, data []byte) (string, validation.Problems) {
	wholeFile := validation.Position{File: name}
	if len(data) > d.MaxSize {
		megabytes := d.MaxSize >> 20
		return "", validation.OneError(wholeFile, validation.FileTooLarge, "limit", megabytes)
	}

	text, err := d.encodingOf(data).NewDecoder().String(string(data))
	text = lineEnds.Replace(text)
	if d.Lenient && (err != nil || !isPlainText(text)) {
		return text, validation.OneError(wholeFile, validation.NotPlainText)
	}
	if line := d.damagedLine(data, text); line > 0 {
		return text, validation.OneError(validation.Position{File: name, Line: line}, validation.DamagedCharacter)
	}
	return text, nil
}

// isPlainText is false for a binary file, and for a file that a word processor has saved as rich text.
func isPlainText(text string) bool {
	return !strings.ContainsRune(text, 0) && !strings.HasPrefix(text, `{\rtf`)
}

// Encode is the reverse of Decode. It gives a text the encoding and the line ends that the file had before.
func (d Dialect) Encode(text string, before []byte) []byte {
	fileEncoding := d.encodingOf(before)
	textBefore, _ := fileEncoding.NewDecoder().String(string(before)) // Decode has already read these bytes.
	text = withLineEndsOf(textBefore, text)

	encoded, err := fileEncoding.NewEncoder().String(text)
	if err != nil {
		// Notepad's "ANSI" cannot hold Hindi, for example. The file then becomes UTF-8.
		return []byte(text)
	}
	return []byte(encoded)
}

// encodingOf finds the encoding of a file. If the file has a byte order mark, the encoding also writes one.
func (d Dialect) encodingOf(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\ufeff")):
		return unicode.UTF8BOM
	case d.Lenient:
		return guessEncoding(data)
	}
	return unicode.UTF8
}

// guessEncoding guesses the encoding of a file that has no byte order mark. In UTF-16, one of the two bytes of an
// ASCII character is zero.
func guessEncoding(data []byte) encoding.Encoding {
	switch {
	case len(data) < 2:
		return unicode.UTF8
	case data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252 // Notepad calls this encoding "ANSI".
	}
	return unicode.UTF8
}

// damagedLine returns the number of the first line that has a damaged character, or 0. The text is the decoded data.
func (d Dialect) damagedLine(data []byte, text string) int {
	if !d.Lenient {
		// The decoder puts U+FFFD in the place of bytes that it cannot read.
		if offset := strings.IndexAny(text, "\ufffd\x00"); offset >= 0 {
			return 1 + strings.Count(text[:offset], "\n")
		}
	}
	if !isDamagedUTF8(data) {
		return 0
	}
	lines := strings.Split(lineEnds.Replace(string(data)), "\n")
	return 1 + slices.IndexFunc(lines, func(line string) bool { return !utf8.ValidString(line) })
}

// isDamagedUTF8 reports whether a file is UTF-8 except for some stray bytes. Such a file must be refused. If it were
// read as "ANSI", all its Hindi would be garbled.
func isDamagedUTF8(data []byte) bool {
	mayBeUTF16 := bytes.ContainsRune(data, 0)
	if mayBeUTF16 || utf8.Valid(data) {
		return false
	}
	var strayBytes, twoByteRunes, longerRunes int
	for _, r := range string(data) {
		switch {
		case r == utf8.RuneError:
			strayBytes++
		case utf8.RuneLen(r) == 2:
			twoByteRunes++
		case utf8.RuneLen(r) > 2:
			longerRunes++
		}
	}
	// Two bytes of "ANSI" can be a valid UTF-8 character by chance, but three bytes almost never are.
	return longerRunes > 0 || twoByteRunes >= strayBytes
}
