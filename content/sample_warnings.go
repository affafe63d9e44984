package content

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"camp/internal/text/translation"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// SampleWarnings warns of each value and passage that guests can see, that is still the sample's, and that the owner
// has not confirmed. isReplaced reports whether a file with the name of a sample picture is the owner's own picture.
func (s *Site) SampleWarnings(isReplaced func(file string) bool) validation.Problems {
	site := s.Main()
	search := sampleSearch{
		site:       site,
		index:      indexOfSample(),
		confirmed:  site.confirmedSentences(),
		usedFacts:  site.usedFacts(),
		isReplaced: isReplaced,
	}
	for _, value := range site.values {
		search.checkValue(value)
	}
	for _, article := range site.articles {
		for _, passage := range passagesOf(article.typed.Body) {
			search.warn(passage.Position, pageText, search.findInPassage(passage))
		}
	}
	for _, version := range site.translations {
		for _, text := range version.texts {
			search.checkTranslation(text)
		}
	}
	return search.warnings.Sorted()
}

// sampleSearch collects the warnings of one site.
type sampleSearch struct {
	site       *Site
	index      sampleIndex
	confirmed  map[sentenceKey]bool
	usedFacts  map[string]bool
	isReplaced func(file string) bool
	warnings   validation.Problems
}

func (c *sampleSearch) checkValue(value decodedValue) {
	keys := c.site.keysOf(value.Position)
	if phone, isPhone := value.parsed.(Phone); isPhone {
		if !phone.inUse {
			c.warnings.AddWarning(value.Position, validation.SamplePhone, "of", keys, "value", phone.Display)
		}
		return
	}
	if isOnlyFacts(value.Subject) || c.isExempt(value.Position, keys) {
		return
	}
	text := value.Subject
	if !value.isText() {
		text = fmt.Sprint(value.parsed)
	}
	found := c.index.find(keys, text)
	if keys == "captions" && len(found) > 0 {
		c.warnOfCaption(value.Position, value.Path)
		return
	}
	if keys == "about.team.items.role" && c.isOfSamplePerson(value.Path) {
		// A real cook may be a "Head Chef" too, but nothing can be true of an invented one.
		for i := range found {
			found[i].code = validation.SampleValue
		}
	}
	c.warn(value.Position, keys, found)
}

// isOfSamplePerson reports whether the role at a path is that of a member of the team who has a name of the sample's.
func (c *sampleSearch) isOfSamplePerson(rolePath string) bool {
	name := c.site.tree.At(strings.TrimSuffix(rolePath, "role") + "name")
	return len(c.index.find(name.Keys(), name.Text)) > 0
}

// checkTranslation warns of a translation that is still the sample's although its original is the owner's own.
// While the original is the sample's too, the warning or the confirmation of the original stands for both.
func (c *sampleSearch) checkTranslation(text translation.Text) {
	if text.Entry == nil {
		return
	}
	keys := c.site.keysOf(text.Position)
	found := c.index.find(keys, text.Entry.Text)
	if keys == pageText {
		found = c.findInTranslatedPage(text.Entry.Text)
	}
	if len(found) == 0 || c.isExempt(text.Position, keys) {
		return
	}
	inOriginal := c.index.find(keys, text.Text)
	if text.Parts() != nil && keys == pageText {
		inOriginal = c.findInTranslatedPage(text.Text)
	}
	hasOnlyClaims := !slices.ContainsFunc(found, cannotBeConfirmed)
	if slices.ContainsFunc(inOriginal, cannotBeConfirmed) || len(inOriginal) > 0 && hasOnlyClaims {
		return
	}
	if keys == "captions" {
		c.warnOfCaption(text.Entry.At, text.Path)
		return
	}
	c.warn(text.Entry.At, keys, found)
}

// findInTranslatedPage searches a text of a table, which may be one cell of a page or the whole page. It leaves out
// very short texts, because "None" has the same translation in anybody's terms.
func (c *sampleSearch) findInTranslatedPage(text string) []sampleSentence {
	var found []sampleSentence
	for _, passage := range passagesOf(&yamltree.Node{Text: text}) {
		found = append(found, c.findInPassage(passage)...)
	}
	return slices.DeleteFunc(found, func(sentence sampleSentence) bool {
		return len(strings.Fields(sentence.typed)) < 3 && !termsMark.MatchString(sentence.typed)
	})
}

// findInPassage counts a row of a table only if all its cells are the sample's, or one of them says so.
func (c *sampleSearch) findInPassage(passage passage) []sampleSentence {
	var found []sampleSentence
	hasOwnCell := false
	for _, text := range passage.texts {
		inText := c.index.find(pageText, text)
		hasOwnCell = hasOwnCell || len(inText) == 0
		found = append(found, inText...)
	}
	if hasOwnCell {
		return slices.DeleteFunc(found, func(sentence sampleSentence) bool {
			return !termsMark.MatchString(sentence.typed)
		})
	}
	return found
}

func cannotBeConfirmed(sentence sampleSentence) bool { return sentence.code != validation.SampleClaim }

// maxSampleQuote is long enough for most sentences, because the owner is asked whether the quoted text is true.
const maxSampleQuote = 300

// linkMarkup matches a link or a picture in Markdown. Its group is the words.
var linkMarkup = regexp.MustCompile(`!?\[([^\]]*)\]\([^)]*\)`)

// warn adds one warning for the sample's sentences in one place, unless the owner has confirmed them all. It quotes
// first those that cannot be confirmed, and the others only when those are gone.
func (c *sampleSearch) warn(at validation.Position, keys string, found []sampleSentence) {
	code := validation.SampleClaim
	if i := slices.IndexFunc(found, cannotBeConfirmed); i >= 0 {
		code = found[i].code
	}
	var open []string
	for _, sentence := range found {
		isConfirmed := code == validation.SampleClaim && c.confirmed[keyOfSentence(keys, sentence.typed)]
		if sentence.code == code && !isConfirmed {
			open = append(open, sentence.typed)
		}
	}
	if len(open) == 0 {
		return
	}
	text := strings.Join(open, " ")
	quote := Truncate(linkMarkup.ReplaceAllString(c.fillForQuote(text), "$1"), maxSampleQuote)
	switch code {
	case validation.SampleTerms:
		c.warnings.AddWarning(at, validation.SampleTerms, "value", quote)
	case validation.SampleClaim:
		confirmation := keys + " = " + text
		c.warnings.AddWarning(at, validation.SampleClaim,
			"of", keys, "value", quote, "confirmation", confirmation, "item", strconv.Quote(confirmation))
	default:
		c.warnings.AddWarning(at, validation.SampleValue, "of", keys, "value", quote)
	}
}

func (c *sampleSearch) warnOfCaption(at validation.Position, captionPath string) {
	c.warnings.AddWarning(at, validation.SampleCaption, "picture", strings.TrimPrefix(captionPath, "captions."))
}

// fillForQuote fills in the owner's facts and the camp's name, so that the owner reads a text as guests do.
func (c *sampleSearch) fillForQuote(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	return translation.Placeholder.ReplaceAllStringFunc(text, func(placeholder string) string {
		if fact, ok := c.site.facts[factName(strings.Trim(placeholder, "{}"))]; ok {
			return fact
		}
		return placeholder
	})
}

// listSections are not shown, with their headings, while they have no items.
var listSections = []string{"home.features", "tent_facilities.services", "about.values", "about.team"}

// isExempt reports whether a value may stay whatever it says. It may if no guest can see it, and if it is the caption
// of a picture that is still the sample's too.
func (c *sampleSearch) isExempt(at validation.Position, keys string) bool {
	if file, isCaption := strings.CutPrefix(at.Path, "captions."); isCaption {
		return !c.isReplaced(file)
	}
	if name, isFact := strings.CutPrefix(at.Path, "facts."); isFact {
		return !c.usedFacts[factName(name)]
	}
	isInPlaceOfCoordinates := keys == "contact.directions.location_note" || at.Subject == CoordinatesPlaceholder
	if isInPlaceOfCoordinates {
		return c.site.Camp.Coordinates != Coordinates{}
	}
	for _, section := range listSections {
		if isUnder(keys, section) {
			return c.site.tree.At(section + ".items").IsBlank()
		}
	}
	return false
}

// CoordinatesPlaceholder is what the sample's row for the coordinates says while the owner keeps them private.
const CoordinatesPlaceholder = "Sent on confirmation"

// usedFacts returns the names of the facts that some text uses, in any language.
func (s *Site) usedFacts() map[string]bool {
	used := map[string]bool{}
	addFrom := func(text string) {
		if !strings.Contains(text, "{") {
			return
		}
		for _, placeholder := range translation.Placeholder.FindAllString(text, -1) {
			used[factName(strings.Trim(placeholder, "{}"))] = true
		}
	}
	for _, value := range s.values {
		addFrom(value.Subject)
	}
	for _, article := range s.articles {
		addFrom(article.typed.Body.Text)
	}
	for _, version := range s.translations {
		for _, text := range version.texts {
			if text.Entry != nil {
				addFrom(text.Entry.Text)
			}
		}
	}
	return used
}

// keysOf returns the keys of a position in the site file or in a page. Those of a page begin with "pages.".
func (s *Site) keysOf(at validation.Position) string {
	if at.File != s.source.Path(s.source.Site) {
		return pagesFolder + "." + at.Keys()
	}
	if isUnder(at.Path, "captions") {
		return "captions" // A caption is the sample's under the name of any file.
	}
	if name, isFact := strings.CutPrefix(at.Path, "facts."); isFact {
		return "facts." + factName(name)
	}
	return at.Keys()
}

// passage is a paragraph, an item of a list or a row of a table, in a page.
type passage struct {
	validation.Position
	texts []string // A row has one for each cell. Any other passage has only one.
}

// passagesOf leaves out the headings of a page, which are neutral labels.
func passagesOf(body *yamltree.Node) []passage {
	var passages []passage
	for _, block := range translation.Long(body, "").Parts() {
		for _, part := range block.Parts() {
			last := len(passages) - 1
			switch {
			case part.BlockKind() == "Heading":
			case last >= 0 && passages[last].Line == part.Line:
				passages[last].texts = append(passages[last].texts, part.Text)
			default:
				passages = append(passages, passage{Position: part.Position, texts: []string{part.Text}})
			}
		}
	}
	return passages
}
