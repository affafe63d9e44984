// Package invisible deals with characters that cannot be seen.
//
// Clean in invisible.go removes those that come along with pasted text, such as the direction marks around a phone
// number. EscapeControls in escape.go makes control characters visible, so that a text is safe to print on a terminal.
package invisible
