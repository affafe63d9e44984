// Package fold gives one spelling to texts that a person would take for the same, so that a search finds them however
// they were typed. Start with Text in fold.go.
package fold
