package batch

import (
	"crypto/sha256"
	"encoding/binary"
	"strconv"

	"camp/internal/text/translation"
)

const (
	numberLength = 10
	// Every number is a multiple of 11. So changing one digit, or swapping two neighbours, never gives another number.
	numberStep = 11
	// endNumber follows the last text of a batch, so that a greeting after the batch is not taken for part of that text.
	endNumber = "0000000000"
)

// Number returns the number of an original text. It must never change, because batches that were copied with an
// earlier release may still come back. There are about 800 million numbers.
func Number(original string) string {
	const (
		first = 1_000_000_000/numberStep + 1
		count = 10_000_000_000/numberStep - first
	)
	hash := sha256.Sum256([]byte(translation.Key(original)))
	return strconv.FormatUint((first+binary.BigEndian.Uint64(hash[:])%count)*numberStep, 10)
}

// isWellFormed reports whether some text could have these digits as its number.
func isWellFormed(digits string) bool {
	number, err := strconv.ParseUint(digits, 10, 64)
	return err == nil && len(digits) == numberLength && number%numberStep == 0
}

// Originals are the texts of a site, by their numbers.
type Originals struct {
	// byNumber leaves out a number that two different texts have, so that neither can get the other's translation.
	byNumber map[string]translation.Text
	// missing lists the numbers of the texts that have no translation, in the order of the site.
	missing []string
}

// NewOriginals numbers the texts of one language. If an original is in several places, one without a translation counts.
func NewOriginals(texts []translation.Text) Originals {
	o := Originals{byNumber: map[string]translation.Text{}}
	isShared := map[string]bool{}
	var missing []string
	for _, text := range texts {
		number := Number(text.Text)
		earlier, isKnown := o.byNumber[number]
		switch {
		case isKnown && translation.Key(earlier.Text) != translation.Key(text.Text):
			isShared[number] = true
		case text.IsMissing() && (!isKnown || !earlier.IsMissing()):
			o.byNumber[number] = text
			missing = append(missing, number)
		case !isKnown:
			o.byNumber[number] = text
		}
	}
	for number := range isShared {
		delete(o.byNumber, number)
	}
	for _, number := range missing {
		if !isShared[number] {
			o.missing = append(o.missing, number)
		}
	}
	return o
}

// original returns the text that has a number, or "".
func (o Originals) original(number string) string {
	if text, isKnown := o.byNumber[number]; isKnown {
		return text.Text
	}
	return ""
}
