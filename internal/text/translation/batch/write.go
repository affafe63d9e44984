package batch

import (
	"strings"
	"unicode/utf16"
)

// MaxLength is the most characters that a batch has, unless one text alone is longer. Web translators take 5,000.
const MaxLength = 4500

// Batch is some texts, each after its number, that are to be copied together.
type Batch struct {
	Text  string
	Count int // So many texts are in it.
}

// Write returns the texts that have no translation, in the order of the site.
func (o Originals) Write() []Batch {
	var batches []Batch
	for _, numbers := range o.divide(o.missing) {
		var text strings.Builder
		for _, number := range numbers {
			text.WriteString(o.paragraph(number))
		}
		batches = append(batches, Batch{Text: text.String() + ending, Count: len(numbers)})
	}
	return batches
}

const ending = "[" + endNumber + "]"

func (o Originals) paragraph(number string) string {
	return "[" + number + "] " + strings.TrimSpace(o.original(number)) + "\n\n"
}

// divide shares out numbers among batches.
func (o Originals) divide(numbers []string) [][]string {
	var batches [][]string
	room := 0
	for _, number := range numbers {
		length := lengthInBrowser(o.paragraph(number))
		if length > room {
			batches = append(batches, nil)
			room = MaxLength - len(ending)
		}
		last := len(batches) - 1
		batches[last] = append(batches[last], number)
		room -= length
	}
	return batches
}

// lengthInBrowser counts characters as a browser does, to which an emoji is two.
func lengthInBrowser(text string) int { return len(utf16.Encode([]rune(text))) }
