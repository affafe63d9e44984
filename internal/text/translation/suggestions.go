package translation

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"camp/internal/text/markdown"
)

// A text that has changed has no translation. This file finds the translation that it had before, so that the person
// who translates it again has something to start from. A suggestion is never shown to guests.

// minSimilarity is the share of words that two texts must exceed to count as similar.
const minSimilarity = 0.5

// Rewordings maps the hash of a text to the hash of the text that it replaced. A text that is known to be new is
// mapped to "".
type Rewordings map[string]string

// Record records that one text has replaced another. For a new text, before is "".
func (r Rewordings) Record(before, after string) { r[hashOf(after)] = hashOf(before) }

// hashOf returns a short hash of a text without its comments, or "" for an empty text.
func hashOf(text string) string {
	key := Key(markdown.Clean(text).Text)
	if key == "" {
		return ""
	}
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(key)))
}

// suggestEarlier sets the Suggestion of each untranslated text to the entry of the text that it replaced. It returns the
// untranslated texts of which the rewordings know nothing, such as a paragraph, or a list item that was changed in a
// file by hand.
func (t *Translator) suggestEarlier(rewordings Rewordings) (withoutHistory []*Text) {
	var byHash map[string]*Entry // It is made only when it is needed, because hashing a whole table takes time.
	for i := range t.Texts {
		text := &t.Texts[i]
		if text.Entry != nil || text.Suggestion != nil {
			continue
		}
		earlier, isKnown := rewordings[hashOf(text.Text)]
		if !isKnown {
			withoutHistory = append(withoutHistory, text)
			continue
		}
		if byHash == nil {
			byHash = t.entriesByHash()
		}
		text.Suggestion = rewordings.lastTranslated(earlier, byHash)
	}
	return withoutHistory
}

// lastTranslated goes back through the versions of a text, starting at a hash, and returns the entry of the first
// version that has one, or nil. The versions can form a loop, because a text may have been changed back.
func (r Rewordings) lastTranslated(hash string, byHash map[string]*Entry) *Entry {
	seen := map[string]bool{}
	for hash != "" && byHash[hash] == nil && !seen[hash] {
		seen[hash] = true
		hash = r[hash]
	}
	return byHash[hash]
}

// entriesByHash maps the hash of each original to its first entry.
func (t *Translator) entriesByHash() map[string]*Entry {
	byHash := map[string]*Entry{}
	for original, entries := range t.byOriginal {
		byHash[hashOf(original)] = entries[0]
	}
	return byHash
}

// suggestSimilar finds the most similar spare entry for each text. An entry that several different texts would get
// goes only to the text that is most similar to it. Such a suggestion is a guess, so it is marked IsOnlySimilar.
func suggestSimilar(texts []*Text, spare []*Entry) {
	index := newWordIndex(spare)
	bestSimilarity := map[*Entry]float64{}
	bestText := map[*Entry]*Text{}
	for _, text := range texts {
		entry, similarity := index.mostSimilar(text.Text)
		if entry != nil && similarity > bestSimilarity[entry] {
			bestSimilarity[entry] = similarity
			bestText[entry] = text
		}
	}
	for entry, best := range bestText {
		// The same text may stand in several places.
		for _, text := range texts {
			if text.key == best.key {
				text.Suggestion = entry
				text.IsOnlySimilar = true
			}
		}
	}
}

// wordIndex finds entries by the words of their originals.
type wordIndex struct {
	entries    []*Entry
	wordCounts []int            // For each entry, the number of different words in its original.
	byWord     map[string][]int // For each word, the indexes of the entries that have it.
}

func newWordIndex(entries []*Entry) wordIndex {
	index := wordIndex{entries: entries, byWord: map[string][]int{}}
	for i, entry := range entries {
		words := distinctWords(entry.Original)
		index.wordCounts = append(index.wordCounts, len(words))
		for _, word := range words {
			index.byWord[word] = append(index.byWord[word], i)
		}
	}
	return index
}

// mostSimilar returns the entry whose original is most similar to a text, or nil if none is similar enough.
// The similarity is the share of the words of both texts that they have in common, from 0 to 1.
func (w wordIndex) mostSimilar(text string) (best *Entry, bestSimilarity float64) {
	words := distinctWords(text)
	sharedWords := make([]int, len(w.entries))
	for _, word := range words {
		for _, i := range w.byWord[word] {
			sharedWords[i]++
		}
	}
	for i, shared := range sharedWords {
		similarity := float64(2*shared) / float64(len(words)+w.wordCounts[i])
		if similarity > minSimilarity && similarity > bestSimilarity {
			best = w.entries[i]
			bestSimilarity = similarity
		}
	}
	return best, bestSimilarity
}

// distinctWords lists the words of a text in lower case, each once.
func distinctWords(text string) []string {
	isSeparator := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number) }
	words := strings.FieldsFunc(strings.ToLower(text), isSeparator)
	slices.Sort(words)
	return slices.Compact(words)
}
