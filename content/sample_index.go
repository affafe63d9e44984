package content

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"camp/internal/text/fold"
	"camp/internal/text/translation"
	"camp/internal/text/validation"
)

// This file says which values of the sample matter, and recognises them in an owner's site. Texts are compared
// sentence by sentence, so that a change to one sentence does not hide the others.

// pageText stands for the keys of the body of any page, so that a page is recognised under another name too.
const pageText = "pages.text"

// claimKeys have the sample's prices, facts and descriptions, which may be true of another camp too. A key that is
// not here, is not in personKeys and has no tag "own" holds a neutral label or a setting.
var claimKeys = strings.Fields(`
	camp.tagline camp.address.town camp.address.region camp.check_in camp.check_out facts reply_promise
	tents.name tents.price tents.guests tents.max_guests tents.count tents.size
	tents.description tents.features tents.amenities tents.details
	rates.tax_note rates.extra_adult rates.children rates.extras.name rates.extras.price rates.extras.child_price
	home.title home.description home.slides.title home.slides.subtitle home.welcome.title home.welcome.text
	home.stats.number home.stats.label
	home.features.text home.features.items.title home.features.items.description
	home.rates.title home.rates.text home.booking.title home.booking.text home.faq.items.answer home.closing.title
	tent_facilities.description tent_facilities.subtitle tent_facilities.intro.text
	tent_facilities.services.text tent_facilities.services.items.name
	about.description about.subtitle about.story.text about.story.paragraphs about.figures.label
	about.values.text about.values.items about.team.text about.team.items.role about.closing.text
	gallery.title gallery.description gallery.subtitle gallery.photos_title gallery.videos_title gallery.end_note
	contact.subtitle contact.urgent.text
	contact.directions.text contact.directions.location_note contact.directions.items.value
	privacy.updated privacy.effective privacy.version privacy.commitment
	not_found.text footer pages.description
`)

// personKeys have the rest of what the sample says about its invented people. Their names have the tag "own".
var personKeys = []string{"home.testimonials.items.location", "about.team.items.experience"}

// neutralTexts stand under claimKeys or in a page, but say nothing about a camp.
var neutralTexts = []string{
	"Founded", "From {city}", "Advance, cancellation and refunds at {name}.", "When", "Time", "Check-in", "Check-out",
}

// privacyClaims matches the clauses of the privacy policy that are about the camp. The others say what this program
// does, which is true of every site.
var privacyClaims = regexp.MustCompile(`pickup|business days`)

// sentenceKey identifies a sentence under some keys, however it is typed.
type sentenceKey struct{ keys, letters string }

// anyKeys stands for the keys of a long sentence, which is recognised wherever the owner has moved it.
const anyKeys = ""

// sampleSentence is one sentence of the sample, or a whole value that is no sentence, such as a price.
type sampleSentence struct {
	typed string
	code  validation.Code // It is the code of the warning: SampleClaim, SampleValue, SampleTerms or SampleCaption.
}

// sampleIndex has the sentences of the sample in each of its languages.
type sampleIndex map[sentenceKey]sampleSentence

// indexOfSample is built only once, because the editor's first screen compares the site with it at every visit.
var indexOfSample = sync.OnceValue(func() sampleIndex {
	// Tests make sure that the sample can be read, and has no problems.
	source, _ := ReadSource(SampleFolder, "", "site.yaml")
	sample, _ := Load(source.WithAll(map[string][]byte{"site.yaml": sampleWithExamples()}))
	table, _ := translation.Read("sample", source.Files[translation.FileName("hi")])
	inHindi := map[string]string{}
	for _, entry := range table.Texts {
		inHindi[translation.Key(entry.Original)] = entry.Text
	}

	index := sampleIndex{}
	addText := func(keys, text string, code validation.Code) {
		index.addText(keys, text, code)
		for paragraph := range strings.SplitSeq(text, "\n\n") {
			index.addText(keys, inHindi[translation.Key(paragraph)], code)
		}
	}
	for _, value := range sample.values {
		keys := sample.keysOf(value.Position)
		code := codeOfSampleValue(keys, value)
		switch {
		case code == "" || isOnlyFacts(value.Subject) || slices.Contains(neutralTexts, value.Subject):
		case value.isText():
			addText(keys, value.Subject, code)
			index.addText(keys, fmt.Sprint(value.parsed), code) // The owner may have typed the facts out.
		default:
			index[keyOfSentence(keys, fmt.Sprint(value.parsed))] = sampleSentence{typed: value.Subject, code: code}
		}
	}
	for _, article := range sample.articles {
		code := validation.SampleClaim
		if article.File == sampleTerms {
			code = validation.SampleTerms
		}
		for _, passage := range passagesOf(article.typed.Body) {
			for _, text := range passage.texts {
				if !slices.Contains(neutralTexts, text) {
					addText(pageText, text, code)
				}
			}
		}
	}
	return index
})

// codeOfSampleValue returns the code of the warning for a value of the sample, or "" if an owner may keep the value.
func codeOfSampleValue(keys string, value decodedValue) validation.Code {
	switch {
	case value.mustBeReplaced || isUnder(keys, personKeys...):
		return validation.SampleValue
	case isUnder(keys, "captions"):
		return validation.SampleCaption
	case isUnder(keys, claimKeys...):
		return validation.SampleClaim
	case isUnder(keys, "privacy.sections") && privacyClaims.MatchString(value.Subject):
		return validation.SampleClaim
	}
	return ""
}

const (
	// A shorter sentence than minSentenceWords counts only if it is a whole text, because anybody may write it.
	minSentenceWords = 4
	// A sentence of minMovableWords is recognised under any keys.
	minMovableWords = 7
)

var wordSample = regexp.MustCompile(`(?i)\bsamples?\b|नमूना`)

func (index sampleIndex) addText(keys, text string, code validation.Code) {
	sentences := splitSentences(text)
	for _, typed := range sentences {
		words := len(strings.Fields(typed))
		if isOnlyFacts(typed) || len(sentences) > 1 && words < minSentenceWords {
			continue
		}
		sentence := sampleSentence{typed: typed, code: code}
		if code == validation.SampleClaim && wordSample.MatchString(typed) {
			sentence.code = validation.SampleValue // A text that calls itself a sample is true of no camp.
		}
		index[keyOfSentence(keys, typed)] = sentence
		if sentence.code == validation.SampleClaim && words >= minMovableWords {
			index[keyOfSentence(anyKeys, typed)] = sentence
		}
	}
}

// These match the ways in which the sample marks its gala and its terms, in this release and in earlier ones. A text
// with such a mark is the sample's, whatever else the owner has changed in it.
var (
	extraMark = regexp.MustCompile(`(?i)\((?:sample|नमूना)\)`)
	termsMark = regexp.MustCompile(`(?i)^(?:sample|नमूना):|(?:refunds?|वापसी) \((?:sample|नमूना)\)|` +
		`terms are a sample|शर्तें केवल नमूना`)
)

// find returns the sentences of a text that are the sample's.
func (index sampleIndex) find(keys, text string) []sampleSentence {
	var found []sampleSentence
	for _, typed := range splitSentences(text) {
		key := keyOfSentence(keys, typed)
		if sentence, ok := index[key]; ok {
			found = append(found, sentence)
		} else if sentence, ok := index[sentenceKey{keys: anyKeys, letters: key.letters}]; ok {
			found = append(found, sentence)
		} else if keys == "rates.extras.name" && extraMark.MatchString(typed) {
			found = append(found, sampleSentence{typed: typed, code: validation.SampleValue})
		} else if keys == pageText && termsMark.MatchString(typed) {
			found = append(found, sampleSentence{typed: typed, code: validation.SampleTerms})
		}
	}
	return found
}

// isText reports whether a value is compared as it was typed. Any other value is compared as it was parsed.
func (v decodedValue) isText() bool {
	switch v.parsed.(type) {
	case string, Phrase:
		return true
	}
	return false
}

// isOnlyFacts reports whether a text says nothing of its own, like "{distance}".
func isOnlyFacts(text string) bool {
	return strings.Contains(text, "{") && lettersOf(translation.Placeholder.ReplaceAllString(text, "")) == ""
}

// splitSentences also makes each run of spaces and line breaks one space.
func splitSentences(text string) []string {
	var sentences []string
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		words := strings.Fields(paragraph)
		start := 0
		for i, word := range words {
			hasFullStop := strings.TrimRight(word, ".!?।") != word
			if hasFullStop || i == len(words)-1 {
				sentences = append(sentences, strings.Join(words[start:i+1], " "))
				start = i + 1
			}
		}
	}
	return sentences
}

func keyOfSentence(keys, sentence string) sentenceKey {
	return sentenceKey{keys: keys, letters: lettersOf(sentence)}
}

var linkTarget = regexp.MustCompile(`\]\([^)]*\)`)

// lettersOf keeps only the letters and digits of a text, folded, and without the targets of its links. It also keeps
// any sign but a comma between two digits, so that 5,999 is 5999 but 4.5 is not 45.
func lettersOf(text string) string {
	if strings.Contains(text, linkSign) {
		text = linkTarget.ReplaceAllString(text, "")
	}
	runes := []rune(fold.Text(text))
	var letters strings.Builder
	for i, r := range runes {
		isInNumber := i > 0 && i+1 < len(runes) && unicode.IsDigit(runes[i-1]) && unicode.IsDigit(runes[i+1])
		if unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) || isInNumber && r != ',' {
			letters.WriteRune(r)
		}
	}
	return letters.String()
}
