package batch

import (
	"regexp"
	"strings"
	"unicode"

	"camp/internal/text/locale"
	"camp/internal/text/yamltree"
)

// piece is a part of an answer, from one number up to the next.
type piece struct {
	// label is the number as it came back, with its brackets. It is "" for what stands before a message's first number.
	label  string
	digits string
	text   string
	// next is the digits of the number that follows in the same message, or "".
	next string
	// hasCertainEnd is true if the expected number follows the piece, or a damaged number in square brackets.
	hasCertainEnd bool
	// hasStrayNumber is true if the text has a long figure that its original lacks, which may be a damaged number.
	hasStrayNumber bool
}

const (
	squareBrackets = "[]［］【】〔〕〖〗⟦⟧"
	opening        = `\[［【〔〖⟦(（{｛<＜«「『`
	closing        = `\]］】〕〗⟧)）}｝>＞»」』`

	chatDate = `\p{Nd}{1,4}[/.-] ?\p{Nd}{1,2}(?:[/.-] ?\p{Nd}{1,4})?`
	chatTime = `\p{Nd}{1,2}[:.]\p{Nd}{2}(?:[:.]\p{Nd}{2})?(?:\p{Zs}?[\pL\pM. ]{2,10})?`
	chatName = `[^:\n\[]{1,50}:`
)

var (
	// possibleNumber matches a few characters in brackets, or a long figure that has lost one bracket or both.
	possibleNumber = regexp.MustCompile(
		`[` + opening + `][^` + opening + closing + `]{0,30}[` + closing + `]` +
			`|(?:[` + opening + `]\p{Zs}*)?` +
			`(?:\p{Nd}{10,}|\p{Nd}(?:[\p{Zs},.'-]?\p{Nd}){4,})` +
			`(?:\p{Zs}*[` + closing + `])?`)
	// chatStamp matches what WhatsApp puts before each message when several are copied, or when a chat is exported.
	chatStamp = regexp.MustCompile(
		`\[(?:` + chatDate + `[,،]? ` + chatTime + `|` + chatTime + `[,،]? ` + chatDate + `)\](?: ` + chatName + `)?` +
			`|(?m:^)` + chatDate + `[,،]? ` + chatTime + ` - ` + chatName)
	boldNumber = regexp.MustCompile(`\*+(\[\p{Nd}{10}\]):?\*+`)
	// directionMarks are invisible, and chat apps put them around figures.
	directionMarks = regexp.MustCompile(`[\x{200b}\x{200e}\x{200f}\x{61c}\x{202a}-\x{202e}\x{2066}-\x{2069}]`)
)

// split divides an answer into pieces. Nothing of the answer is left out, except the time stamps of a chat.
func (o Originals) split(answer string) []piece {
	answer = directionMarks.ReplaceAllString(yamltree.NormaliseText(answer), "")
	answer = boldNumber.ReplaceAllString(answer, "$1")
	var pieces []piece
	for _, message := range chatStamp.Split(answer, -1) {
		pieces = append(pieces, o.splitMessage(message)...)
	}
	return pieces
}

func (o Originals) splitMessage(message string) []piece {
	var pieces []piece
	var current piece
	start := 0
	for _, span := range possibleNumber.FindAllStringIndex(message, -1) {
		found := candidate{before: message[:span[0]], text: message[span[0]:span[1]], after: message[span[1]:]}
		digits := digitsOf(found.text)
		isKnown := o.original(digits) != "" || digits == endNumber
		original := o.original(current.digits)
		if !isKnown && !found.isDamagedNumber(original) {
			if len(digits) >= minStrayDigits && !strings.Contains(digitsOf(original), digits) {
				current.hasStrayNumber = true
			}
			continue
		}
		current.text = strings.TrimSpace(message[start:span[0]])
		current.next = digits
		current.hasCertainEnd = !isKnown && found.hasSquareBracket()
		pieces = append(pieces, current)

		current = piece{label: found.text, digits: digits}
		if isKnown && strings.ContainsFunc(found.text, unicode.IsLetter) {
			// The letters may be damage, or words of a text, so the number cannot be trusted.
			current.digits = ""
		}
		start = span[1]
	}
	current.text = strings.TrimSpace(message[start:])
	return append(pieces, current)
}

// minStrayDigits is more digits than a price has.
const minStrayDigits = 7

// candidate is a match of possibleNumber, with what stands around it.
type candidate struct{ before, text, after string }

// isDamagedNumber tells a number that no text has from a figure, a link or an aside in the translation of an original.
func (c candidate) isDamagedNumber(original string) bool {
	digits := digitsOf(c.text)
	isLong := len(digits) >= numberLength-1
	if isLong && strings.Contains(digitsOf(original), digits) {
		return false // It is a phone number, or the like.
	}
	if !c.hasSquareBracket() {
		return isLong && c.startsLine()
	}
	if isLong {
		return true
	}
	const minDigitsWithinLine = 4
	looksLikeNumber := c.startsLine() || len(digits) >= minDigitsWithinLine
	if !strings.Contains(original, "[") {
		return looksLikeNumber
	}
	isLink := strings.HasPrefix(strings.TrimLeft(c.after, " \n"), "(")
	return looksLikeNumber && !isLink && !strings.Contains(digitsOf(original), digits)
}

func (c candidate) hasSquareBracket() bool { return strings.ContainsAny(c.text, squareBrackets) }

func (c candidate) startsLine() bool {
	before := strings.TrimRight(c.before, " \t")
	return before == "" || strings.HasSuffix(before, "\n")
}

// digitsOf returns only the digits of a text, as 0 to 9.
func digitsOf(text string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, locale.PlainDigits(text))
}
