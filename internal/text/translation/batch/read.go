package batch

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"camp/internal/text/fold"
	"camp/internal/text/translation"
)

// Answer is what was read from a translator's answer.
type Answer struct {
	Pairs   []Pair
	Skipped []Skipped
}

// Pair is an original with the translation that came back for it.
type Pair struct {
	Original    translation.Text
	Translation string
	Doubt       Doubt
}

// Doubt says why the owner should look at a Pair closely.
type Doubt int

// These are the doubts, from the least to the greatest. A pair has the greatest that applies.
const (
	NoDoubt        Doubt = iota
	UncertainEnd         // The number that should follow the text is not there.
	LostLineBreaks       // The translation has fewer paragraphs than its original, or its lines were joined.
	LostMarks            // The translation lacks a name in braces, a link, or the forms of a plural.
	Untranslated         // The text came back as it was.
	MayHoldAnother       // The text seems to go on with something else, whose number was lost.
	HasTranslation       // The original has another translation by now.
)

// IsUsable reports whether the translation may be put into its box without the owner's asking for that.
func (p Pair) IsUsable() bool { return p.Doubt < Untranslated }

// Skipped is a part of an answer that is the translation of no original.
type Skipped struct {
	Text     string // It begins with its number, if it has one.
	Original string // It is "" if the original is not known.
	Reason   Reason
}

// Reason says why a part of an answer was skipped.
type Reason int

// These are the reasons.
const (
	NoNumber Reason = iota
	DamagedNumber
	ChangedOriginal
	GivenTwice // The number is there more than once, with different texts.
	NoText
)

// Read pairs the texts of an answer with their originals. The answer may hold several batches, or a part of one.
// A text that only repeats the translation that its original has is left out.
func (o Originals) Read(answer string) Answer {
	pieces := o.split(answer)
	today := o.successors(o.missing)
	// Saving an earlier batch moves the ends of today's batches, but not those of a batch that was copied before.
	whenCopied := o.successors(o.missingFrom(pieces))
	var result Answer
	var numbers []string
	pairs := map[string][]Pair{}
	for _, piece := range pieces {
		original, isKnown := o.byNumber[piece.digits]
		if !isKnown {
			result.skipUnknown(piece)
			continue
		}
		if piece.text == "" {
			result.Skipped = append(result.Skipped, Skipped{Text: piece.label, Original: original.Text, Reason: NoText})
			continue
		}
		if piece.next != "" && (piece.next == today[piece.digits] || piece.next == whenCopied[piece.digits]) {
			piece.hasCertainEnd = true
		}
		pair, rest := newPair(original, piece)
		if rest != "" {
			result.Skipped = append(result.Skipped, Skipped{Text: rest, Reason: NoNumber})
		}
		if pairs[piece.digits] == nil {
			numbers = append(numbers, piece.digits)
		}
		pairs[piece.digits] = append(pairs[piece.digits], pair)
	}
	for _, number := range numbers {
		result.addPairs(number, pairs[number])
	}
	return result
}

// missingFrom returns the numbers of the missing texts, beginning with the first of them that an answer has.
func (o Originals) missingFrom(pieces []piece) []string {
	for _, piece := range pieces {
		if i := slices.Index(o.missing, piece.digits); i >= 0 {
			return o.missing[i:]
		}
	}
	return nil
}

// successors maps each of some numbers to the one that follows it when they are written as batches.
func (o Originals) successors(all []string) map[string]string {
	successors := map[string]string{}
	for _, numbers := range o.divide(all) {
		for i, next := range append(slices.Clone(numbers[1:]), endNumber) {
			successors[numbers[i]] = next
		}
	}
	return successors
}

func (a *Answer) skipUnknown(p piece) {
	skipped := Skipped{Text: strings.TrimSpace(p.label + " " + p.text), Reason: DamagedNumber}
	isEnd := p.digits != "" && strings.Trim(p.digits, "0") == ""
	switch {
	case p.label == "" || isEnd:
		skipped = Skipped{Text: p.text, Reason: NoNumber}
	case isWellFormed(p.digits):
		skipped.Reason = ChangedOriginal
	}
	if skipped.Text != "" {
		a.Skipped = append(a.Skipped, skipped)
	}
}

// addPairs takes all that came back under one number. A chat may hold the question as well as the answer, so a text
// that is untranslated gives way to one that is translated.
func (a *Answer) addPairs(number string, pairs []Pair) {
	translated := slices.DeleteFunc(slices.Clone(pairs), Pair.isUntranslated)
	if len(translated) > 0 {
		pairs = translated
	}
	pair := pairs[0]
	if slices.ContainsFunc(pairs, func(other Pair) bool { return !isSameText(other.Translation, pair.Translation) }) {
		for _, rival := range pairs {
			text := "[" + number + "] " + rival.Translation
			a.Skipped = append(a.Skipped, Skipped{Text: text, Original: pair.Original.Text, Reason: GivenTwice})
		}
		return
	}
	if saved := pair.Original.Entry; saved == nil || !isSameText(saved.Text, pair.Translation) {
		a.Pairs = append(a.Pairs, pair)
	}
}

func isSameText(a, b string) bool { return translation.Key(a) == translation.Key(b) }

func (p Pair) isUntranslated() bool { return fold.Text(p.Translation) == fold.Text(p.Original.Text) }

var blankLine = regexp.MustCompile(`\n\s*\n`)

// newPair also returns the paragraphs that follow the translation, such as a greeting, or a text without its number.
func newPair(original translation.Text, p piece) (pair Pair, rest string) {
	paragraphCount := countParagraphs(original.Text)
	if breaks := blankLine.FindAllStringIndex(p.text, paragraphCount); len(breaks) == paragraphCount {
		end := breaks[paragraphCount-1][0]
		rest = strings.TrimSpace(p.text[end:])
		p.text = p.text[:end]
		p.hasCertainEnd = false
	}
	pair = Pair{Original: original, Translation: repair(p.text, original.Text)}
	switch {
	case original.Entry != nil || original.IsHeldBack():
		pair.Doubt = HasTranslation
	case p.mayHoldAnother(original.Text):
		pair.Doubt = MayHoldAnother
	case pair.isUntranslated():
		pair.Doubt = Untranslated
	case hasLostMarks(pair.Translation, original.Text):
		pair.Doubt = LostMarks
	case hasLostLineBreaks(pair.Translation, original.Text):
		pair.Doubt = LostLineBreaks
	case !p.hasCertainEnd:
		pair.Doubt = UncertainEnd
	}
	return pair, rest
}

func (p piece) mayHoldAnother(original string) bool {
	if p.hasStrayNumber {
		return true
	}
	const allowance = 15 // The translation of a single word may well be three words.
	hasMoreLines := strings.Count(p.text, "\n") > strings.Count(original, "\n")
	isMuchLonger := utf8.RuneCountInString(p.text) > utf8.RuneCountInString(original)*3/2+allowance
	return !p.hasCertainEnd && (hasMoreLines || isMuchLonger)
}

func hasLostMarks(text, original string) bool {
	lostLink := strings.Count(text, "](") < strings.Count(original, "](")
	lostPlural := strings.Contains(original, pluralSeparator) && !strings.Contains(text, pluralSeparator)
	return lostLink || lostPlural || len(namesOnlyIn(original, text)) > 0
}

func hasLostLineBreaks(text, original string) bool {
	isJoined := strings.Contains(original, "\n") && !strings.Contains(text, "\n")
	return isJoined || countParagraphs(text) < countParagraphs(original)
}

func countParagraphs(text string) int { return len(blankLine.Split(strings.TrimSpace(text), -1)) }
