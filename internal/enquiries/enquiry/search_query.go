package enquiry

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/nyaruka/phonenumbers"

	"camp/content"
	"camp/internal/text/fold"
)

const (
	maxSearchLength = 200
	maxSearchTerms  = 8
	// minEndingDigits keeps the day of a date from being taken for the end of a phone number.
	minEndingDigits = 3
)

var (
	// spacedNumber matches what may be a phone number or a part of one, with its spaces and punctuation.
	spacedNumber = regexp.MustCompile(`\+?\(?\b\d(?:[ ()./-]*\d){4,}\b`)
	dayOfMonth   = regexp.MustCompile(`^(\d\d?)(?:st|nd|rd|th|er)?$`)
)

// searchQuery turns what the owner typed into a full-text query, or into "" if that has no word. An enquiry matches
// if it meets every term. Only words and keys get into the query, so SQLite reads none of the text as an operator.
func searchQuery(site *content.Site, typed string) string {
	text := fold.Text(typed[:min(len(typed), maxSearchLength)])
	var terms []string
	for _, number := range spacedNumber.FindAllString(text, -1) {
		terms = append(terms, numberTerm(site, number))
	}
	words := content.SplitWords(spacedNumber.ReplaceAllString(text, " "))
	terms = append(terms, wordTerms(site, words)...)
	return strings.Join(terms[:min(len(terms), maxSearchTerms)], " AND ")
}

// wordTerms returns a term for each date and for each other word. It leaves out the "to" between two dates.
func wordTerms(site *content.Site, words []string) []string {
	joiningWords := foldedWords(site.Words.Tents.Dates.Fill("from", "", "to", ""))
	hasDate := false
	var terms []string
	for len(words) > 0 {
		if term, isDate := dateTerm(site, words); isDate {
			hasDate = true
			terms = append(terms, term)
			words = words[2:]
			continue
		}
		if !hasDate || !slices.Contains(joiningWords, words[0]) {
			terms = append(terms, wordTerm(site, words[0]))
		}
		words = words[1:]
	}
	return terms
}

// numberTerm finds a phone number, with or without its country code. The digits may also be something else, such as
// the date 2027-02-14.
func numberTerm(site *content.Site, number string) string {
	digits := digitsOf(number)
	endings := []string{lastDigits(digits, nationalDigits)}
	// At home a number is dialled with a 0 in front, and from abroad with a country code in place of the 0.
	parsed, err := phonenumbers.Parse(number, string(site.Camp.PhoneCountry))
	if err == nil && phonenumbers.IsValidNumber(parsed) {
		endings = append(endings, phonenumbers.GetNationalSignificantNumber(parsed))
	}
	if national := strings.TrimPrefix(digits, "0"); len(national) > minPhoneDigits {
		endings = append(endings, national)
	}
	choices := []string{beginningWith(digits), allOf(content.SplitWords(number))}
	// The desk shows a number with the camp's country code, even if it was stored without.
	homeCode := "+" + strconv.Itoa(phonenumbers.GetCountryCodeForRegion(string(site.Camp.PhoneCountry)))
	if rest, hasHomeCode := strings.CutPrefix(number, homeCode); hasHomeCode {
		choices = append(choices, beginningWith(digitsOf(rest)))
	}
	for _, ending := range endings {
		choices = append(choices, phoneEndTerm(ending))
	}
	return anyOf(choices...)
}

// dateTerm reads the first two words as a day and a month, in either order.
func dateTerm(site *content.Site, words []string) (term string, isDate bool) {
	if len(words) < 2 {
		return "", false
	}
	dayWord := words[0]
	monthWord := words[1]
	if !dayOfMonth.MatchString(dayWord) {
		dayWord, monthWord = monthWord, dayWord
	}
	match := dayOfMonth.FindStringSubmatch(dayWord)
	month := site.MonthNamed(monthWord)
	if match == nil || month == 0 {
		return "", false
	}
	day, _ := strconv.Atoi(match[1])
	return anyOf(exactly(dayKey(month, day)), allOf(words[:2])), true
}

// wordTerm finds a word by its beginning. The word may also name a month or a tent, or end a phone number.
func wordTerm(site *content.Site, word string) string {
	choices := []string{beginningWith(word)}
	if month := site.MonthNamed(word); month != 0 {
		choices = append(choices, exactly(monthKey(month)))
	}
	if len(word) >= minEndingDigits && word == digitsOf(word) {
		choices = append(choices, phoneEndTerm(word))
	}
	// The list shows a tent under its present name and in the editor's language, which the index does not have.
	beginsWithWord := func(other string) bool { return strings.HasPrefix(other, word) }
	for _, tent := range site.Tents {
		if slices.ContainsFunc(foldedWords(tent.MainName()+" "+tent.Name), beginsWithWord) {
			choices = append(choices, exactly(tentIDKey(string(tent.ID))))
		}
	}
	return anyOf(choices...)
}

func phoneEndTerm(digits string) string { return beginningWith(phoneEndKey(digits)) }

func exactly(word string) string { return `"` + word + `"` }

func beginningWith(word string) string { return exactly(word) + "*" }

// allOf finds words that belong together. Only the last one may be unfinished, because a short beginning such as the
// 91 of a phone number is slow to look up.
func allOf(words []string) string {
	var terms []string
	for _, word := range words[:len(words)-1] {
		terms = append(terms, exactly(word))
	}
	terms = append(terms, beginningWith(words[len(words)-1]))
	return "(" + strings.Join(terms, " AND ") + ")"
}

func anyOf(terms ...string) string {
	slices.Sort(terms)
	return "(" + strings.Join(slices.Compact(terms), " OR ") + ")"
}
