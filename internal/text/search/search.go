package search

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"camp/internal/text/fold"
	"camp/internal/text/translation"
)

// Index holds items, and finds them by their texts. The zero value is an empty index.
type Index[T any] struct{ entries []entry[T] }

type entry[T any] struct {
	item T
	// words is the text as plainWords returns it, without the names in braces.
	words string
	// blanks counts the names in braces, such as {n}, in whose place a page shows something else.
	blanks int
}

// Add adds an item that is to be found by a text.
func (x *Index[T]) Add(item T, text string) {
	blanks := 0
	if strings.Contains(text, "{") {
		blanks = len(translation.Placeholder.FindAllString(text, -1))
		text = translation.Placeholder.ReplaceAllString(text, " ")
	}
	x.entries = append(x.entries, entry[T]{item: item, words: plainWords(text), blanks: blanks})
}

// match says how well a text fits a query. The better matches come first.
type match int

const (
	sameWords match = iota
	hasPhrase
	hasAllWords
	hasWordsAroundBlanks // The query is "Rated 4 out of 5", and the text is "Rated {n} out of 5".
	partOfQuery          // The query is "₹4,500 per night", and the text is "per night".
	noMatch
)

// maxQueryWords keeps a search quick even if a whole page was pasted into it.
const maxQueryWords = 60

// Find returns the items that fit a query, the best first. Items that fit equally well keep their order.
//
// If no text has the query in one piece, the query may have been copied from several fields. Find then also returns
// the texts that make up a part of it.
func (x *Index[T]) Find(query string) []T {
	found := x.findByMatch(query)
	if len(found[sameWords])+len(found[hasPhrase]) > 0 {
		return slices.Concat(found[:hasWordsAroundBlanks]...)
	}
	return slices.Concat(found[:]...)
}

// FindAllWords is like Find, but returns only the items that have every word of the query.
func (x *Index[T]) FindAllWords(query string) []T {
	found := x.findByMatch(query)
	return slices.Concat(found[:hasWordsAroundBlanks]...)
}

func (x *Index[T]) findByMatch(query string) (found [noMatch][]T) {
	words := strings.Fields(plainWords(query))
	if len(words) == 0 {
		return found
	}
	words = words[:min(len(words), maxQueryWords)]
	phrase := " " + strings.Join(words, " ") + " "

	for _, entry := range x.entries {
		if match := entry.match(phrase, words); match != noMatch {
			found[match] = append(found[match], entry.item)
		}
	}
	return found
}

func (e entry[T]) match(phrase string, words []string) match {
	if e.words == phrase {
		return sameWords
	}
	if strings.Contains(e.words, phrase) {
		return hasPhrase
	}
	const wordsInBlank = 3 // A date, such as "20 December 2026", has three.
	allowedMissing := min(wordsInBlank*e.blanks, (len(words)-1)/2)
	missing := 0
	for _, word := range words {
		if !strings.Contains(e.words, word) {
			missing++
		}
		if missing > allowedMissing {
			break
		}
	}
	const minPartLength = len(" 100 ")
	switch {
	case missing == 0:
		return hasAllWords
	case missing <= allowedMissing:
		return hasWordsAroundBlanks
	case strings.Contains(phrase, e.words) && utf8.RuneCountInString(e.words) >= minPartLength:
		return partOfQuery
	}
	return noMatch
}

// groupedNumber matches digits that are grouped in any language's way, such as 1,25,000 or 4 500.
var groupedNumber = regexp.MustCompile(`\b\d{1,3}(?:,\d{2})*(?:[,. ]\d{3})+\b`)

var groupMarks = strings.NewReplacer(",", "", ".", "", " ", "")

// plainWords returns the folded words of a text, without punctuation, and with a space before and after each.
func plainWords(text string) string {
	text = strings.ReplaceAll(fold.Text(text), "'", "")
	if strings.ContainsAny(text, "0123456789") {
		text = groupedNumber.ReplaceAllStringFunc(text, groupMarks.Replace)
	}
	isSeparator := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number) }
	return " " + strings.Join(strings.FieldsFunc(text, isSeparator), " ") + " "
}

// Excerpt returns about limit characters of a text, from shortly before the place where the query's words are.
func Excerpt(text, query string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	const wordsBefore = 4
	words := strings.Fields(text)
	start := max(0, bestStart(words, strings.Fields(plainWords(query)))-wordsBefore)
	excerpt := []rune(strings.Join(words[start:], " "))
	if len(excerpt) > limit {
		excerpt = append(excerpt[:limit], '…')
	}
	if start > 0 {
		return "…" + string(excerpt)
	}
	return string(excerpt)
}

// bestStart returns the index of the first word from which most of the wanted words follow in their order.
func bestStart(words, wanted []string) int {
	plain := make([]string, len(words))
	for i, word := range words {
		plain[i] = plainWords(word)
	}
	var best, bestCount int
	for start := range plain {
		count := 0
		for i, word := range wanted[:min(len(wanted), len(plain)-start)] {
			if strings.Contains(plain[start+i], word) {
				count++
			}
		}
		if count > bestCount {
			best = start
			bestCount = count
		}
	}
	return best
}
