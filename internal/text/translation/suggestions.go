package translation

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"camp/internal/text/markdown"
)

// A text that has changed has no translation. It helps the translator to see the one that it had before.

// Rewordings says which text took the place of which. Both sides are digests, and a text that took nobody's place has "".
type Rewordings map[string]string

// Note records that a typed text has replaced another, or with was "" that it is new.
func (r Rewordings) Note(was, now string) { r[digestOf(now)] = digestOf(was) }

func digestOf(text string) string {
	key := Key(markdown.Clean(text).Text)
	if key == "" {
		return ""
	}
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(key)))
}

// suggestEarlier gives each untranslated text the entry of the text whose place it took.
// It returns the texts of which nothing is known, such as a paragraph, or a list item that was changed in a file.
func (t *Translator) suggestEarlier(rewordings Rewordings) (unknown []*Text) {
	var byDigest map[string]*Entry
	for i := range t.Texts {
		text := &t.Texts[i]
		if text.Entry != nil || text.Start != nil {
			continue
		}
		was, isKnown := rewordings[digestOf(text.Text)]
		if !isKnown {
			unknown = append(unknown, text)
			continue
		}
		if byDigest == nil {
			byDigest = t.entriesByDigest()
		}
		// The text may have changed several times since it was translated, and may have changed back.
		seen := map[string]bool{}
		for was != "" && byDigest[was] == nil && !seen[was] {
			seen[was] = true
			was = rewordings[was]
		}
		text.Start = byDigest[was]
	}
	return unknown
}

func (t *Translator) entriesByDigest() map[string]*Entry {
	entries := map[string]*Entry{}
	for original, rivals := range t.byOriginal {
		entries[digestOf(original)] = rivals[0]
	}
	return entries
}

// suggestSimilar gives each unused entry to the one text that shares the most words with its original, if that is
// more than half of them. Such an entry is only similar, and the text says so.
func suggestSimilar(texts []*Text, unused []*Entry) {
	nearest := nearestOf(unused)
	bestShare := map[*Entry]float64{}
	bestText := map[*Entry]*Text{}
	for _, text := range texts {
		entry, share := nearest(text.Text)
		if entry != nil && share > bestShare[entry] {
			bestShare[entry] = share
			bestText[entry] = text
		}
	}
	for entry, best := range bestText {
		for _, text := range texts {
			if text.key == best.key {
				text.Start = entry
				text.IsOnlySimilar = true
			}
		}
	}
}

func nearestOf(entries []*Entry) func(text string) (*Entry, float64) {
	holding := map[string][]int{}
	lengths := make([]int, len(entries))
	for i, entry := range entries {
		for _, word := range distinctWords(entry.Original) {
			holding[word] = append(holding[word], i)
			lengths[i]++
		}
	}
	return func(text string) (best *Entry, most float64) {
		words := distinctWords(text)
		shared := make([]int, len(entries))
		for _, word := range words {
			for _, i := range holding[word] {
				shared[i]++
			}
		}
		for i, n := range shared {
			if share := float64(2*n) / float64(len(words)+lengths[i]); share > max(most, 0.5) {
				best = entries[i]
				most = share
			}
		}
		return best, most
	}
}

func distinctWords(text string) []string {
	words := strings.FieldsFunc(
		strings.ToLower(text),
		func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) },
	)
	return slices.Compact(slices.Sorted(slices.Values(words)))
}
