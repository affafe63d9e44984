package translation

import (
	"slices"
	"strings"

	"camp/internal/text/validation"
)

// Text is an original together with its state in one language.
type Text struct {
	*Original
	// Entry is the translation that is shown, or nil if there is none.
	Entry *Entry
	// Suggestion is what a translator can start from, if the text has no Entry. It is the translation from before the text
	// changed, or the text's own translation if that is held back. It may be nil.
	Suggestion *Entry
	// Shown is what a guest reads, with the facts filled in.
	Shown string

	// BuiltIn means that the text has no entry, but the built-in words translate it.
	BuiltIn bool
	// IsOnlySimilar means that Suggestion is a guess. Its original is similar, but may never have been this text.
	IsOnlySimilar bool
}

// IsHeldBack reports whether the text has a translation that is not shown because it has a problem. That translation
// is the text's Suggestion.
func (t Text) IsHeldBack() bool {
	return t.Suggestion != nil && Key(t.Suggestion.Original) == Key(t.Text)
}

// IsMissing reports whether the text is shown in the main language.
func (t Text) IsMissing() bool { return t.Entry == nil && !t.BuiltIn }

// Fill replaces the {placeholders} in a text by their facts. The text is the entry's translation, or an original if
// the entry is nil. ok is false if a translation must not be shown, for example because it names an unknown fact.
type Fill func(text string, entry *Entry) (shown string, ok bool)

// Translator translates the texts of one site into one language. Call Translate for each text, and then Finish.
type Translator struct {
	Texts    []Text // The texts that were given to Translate, in order, except those with nothing to translate.
	Problems validation.Problems

	entries    []Entry
	byOriginal map[string][]*Entry // The entries that can be used, by the Key of their original.
	lookups    map[*Entry]int      // How often each original and context was found, by the first entry for them.
	used       map[*Entry]bool
}

// New returns a translator that uses a table's entries, and the imported entries for originals that the table
// lacks. If the table is still the sample's, the imported entries come first, because they are the owner's own.
func New(table, imported []Entry, isSample bool) *Translator {
	preferred := table
	fallback := imported
	if isSample {
		preferred, fallback = fallback, preferred
	}
	t := &Translator{
		entries:    slices.Concat(preferred, fallback),
		byOriginal: map[string][]*Entry{},
		lookups:    map[*Entry]int{},
		used:       map[*Entry]bool{},
	}
	hasPreferred := map[string]bool{}
	for i := range t.entries {
		entry := &t.entries[i]
		key := Key(entry.Original)
		if entry.Text == "" || key == "" {
			continue
		}
		switch {
		case i < len(preferred):
			t.byOriginal[key] = append(t.byOriginal[key], entry)
			hasPreferred[key] = true
		case !hasPreferred[key]:
			t.byOriginal[key] = append(t.byOriginal[key], entry)
		case !isSample && t.byOriginal[key][0].Text != entry.Text:
			t.Problems.AddWarning(entry.At, validation.AlsoInTable)
		}
	}
	return t
}

// Translate returns the text that a guest reads. If no entry translates the whole original, each of its blocks is
// translated separately. A block that has no usable translation stays in the main language.
func (t *Translator) Translate(original *Original, fill Fill) string {
	entry := t.find(original)
	if entry != nil {
		if shown, ok := fill(entry.Text, entry); ok && t.checkFigures(original.Text, shown, entry) {
			t.Texts = append(t.Texts, Text{Original: original, Entry: entry, Shown: shown})
			return original.block.Fit(shown)
		}
	}
	if original.parts != nil {
		return t.translateParts(original, fill)
	}
	shown, _ := fill(original.Text, nil)
	if HasWords(original.Text) {
		t.Texts = append(t.Texts, Text{Original: original, Suggestion: entry, Shown: shown})
	}
	return original.block.Fit(shown)
}

// translateParts translates each block of an original. It copies what stands between the blocks, such as blank lines,
// the dashes of a list and the bars of a table.
func (t *Translator) translateParts(original *Original, fill Fill) string {
	var out strings.Builder
	// The offsets of blocks count from the start of the whole text, of which the original may be only a part.
	copyMarkup := func(start, end int) {
		offset := original.block.Start
		markup, _ := fill(original.Text[start-offset:end-offset], nil)
		out.WriteString(markup)
	}
	next := original.block.Start
	for _, part := range original.parts {
		copyMarkup(next, part.block.Start)
		out.WriteString(t.Translate(part, fill))
		next = part.block.End
	}
	copyMarkup(next, original.block.End)
	return out.String()
}

// find returns the entry for an original, or nil. An entry with the original's context comes before one without a
// context. If several entries fit equally well, the first occurrence of the original gets the first entry, the second
// gets the second, and so on. Any further occurrences get the last entry.
func (t *Translator) find(original *Original) *Entry {
	candidates := t.entriesFor(original.key, original.Context)
	if candidates == nil {
		candidates = t.entriesFor(original.key, "")
	}
	if candidates == nil {
		return nil
	}
	occurrence := t.lookups[candidates[0]]
	t.lookups[candidates[0]]++
	entry := candidates[min(occurrence, len(candidates)-1)]
	t.used[entry] = true
	return entry
}

// entriesFor returns the entries for an original that have exactly the given context.
func (t *Translator) entriesFor(key, context string) []*Entry {
	var entries []*Entry
	for _, entry := range t.byOriginal[key] {
		if entry.Context == context {
			entries = append(entries, entry)
		}
	}
	return entries
}

// Finish must be called after the last text. It sets the Suggestion of each text that has changed since it was translated,
// and warns about the entries that are never used because another entry translates the same original.
func (t *Translator) Finish(rewordings Rewordings) {
	withoutHistory := t.suggestEarlier(rewordings)
	t.warnAboutDuplicates()
	suggestSimilar(withoutHistory, t.spareEntries())
}

// warnAboutDuplicates warns about each unused entry that disagrees with a used entry for the same original and context.
func (t *Translator) warnAboutDuplicates() {
	for _, entry := range t.unusedEntries() {
		rivals := t.entriesFor(Key(entry.Original), entry.Context)
		if i := slices.IndexFunc(rivals, t.isUsed); i >= 0 && rivals[i].Text != entry.Text {
			t.Problems.AddWarning(entry.At, validation.TranslatedTwice, "line", rivals[i].At.Line)
		}
	}
}

// spareEntries lists the entries that may be suggested for a similar text. No entry for their original is in use, and
// they are not the Suggestion of any text yet.
func (t *Translator) spareEntries() []*Entry {
	isSuggested := map[*Entry]bool{}
	for _, text := range t.Texts {
		isSuggested[text.Suggestion] = true
	}
	var spare []*Entry
	for _, entry := range t.unusedEntries() {
		originalIsInUse := slices.ContainsFunc(t.byOriginal[Key(entry.Original)], t.isUsed)
		if !isSuggested[entry] && !originalIsInUse {
			spare = append(spare, entry)
		}
	}
	return spare
}

// unusedEntries lists the entries that could be used, but that find has never returned.
func (t *Translator) unusedEntries() []*Entry {
	var unused []*Entry
	for i := range t.entries {
		entry := &t.entries[i]
		if !t.isUsed(entry) && slices.Contains(t.byOriginal[Key(entry.Original)], entry) {
			unused = append(unused, entry)
		}
	}
	return unused
}

func (t *Translator) isUsed(entry *Entry) bool { return t.used[entry] }
