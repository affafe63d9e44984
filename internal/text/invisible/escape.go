package invisible

import (
	"fmt"
	"regexp"
)

// controlCharacter matches what a terminal obeys or reorders text by, except the line break.
var controlCharacter = regexp.MustCompile(
	`[\x00-\x09\x0b-\x1f\x7f-\x9f\x{61c}\x{200e}\x{200f}\x{2028}-\x{202e}\x{2066}-\x{2069}]`,
)

// EscapeControls spells those characters out, in a form that is also valid inside a JSON string.
func EscapeControls(text string) string {
	return controlCharacter.ReplaceAllStringFunc(text, func(c string) string {
		if c == "\t" {
			return " "
		}
		return fmt.Sprintf(`\u%04x`, []rune(c)[0])
	})
}
