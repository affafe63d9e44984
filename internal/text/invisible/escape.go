package invisible

import (
	"fmt"
	"regexp"
)

// controlCharacter matches the characters that a terminal obeys or that change the direction of text. It does not
// match the line break.
var controlCharacter = regexp.MustCompile(
	`[\x00-\x09\x0b-\x1f\x7f-\x9f\x{61c}\x{200e}\x{200f}\x{2028}-\x{202e}\x{2066}-\x{2069}]`,
)

// EscapeControls replaces each control character by an escape such as \u001b, which is also valid inside a JSON string.
// A tab becomes a space, and a line break stays.
func EscapeControls(text string) string {
	return controlCharacter.ReplaceAllStringFunc(text, func(character string) string {
		if character == "\t" {
			return " "
		}
		return fmt.Sprintf(`\u%04x`, []rune(character)[0])
	})
}
