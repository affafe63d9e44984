package yamltree

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// This file fixes a few typos in site.yaml without any message. Do not add to them: a repair that guesses wrongly
// changes the site, and the owner never finds out. Report any other typo in typos.go or warnings.go.

// These patterns match a value that needs quotes. Their groups are the entry's lead, the value and any comment.
var (
	// bareColour matches "gold: #d2a24c", whose value YAML would read as a comment.
	bareColour = regexp.MustCompile(
		`^( *(?:- )?(?:page|panel|text|action|dusk|night|gold|color): +)(#[0-9a-fA-F]{6}|#[0-9a-fA-F]{3})( +#.*| *)$`,
	)
	// barePlaceholder matches "title: {name} at dusk", whose value YAML would read as a map.
	barePlaceholder = regexp.MustCompile(`^( *(?:- +\w+: +|- +|\w+: +))(\{[\pL\pM\pN_ -]+\}.*?)( +# .*| *)$`)
)

var (
	// lineStart matches the part of a line in which YAML needs ordinary spaces: the indentation, and the space after
	// a dash or a key. Text that is pasted from a web page has no-break spaces there.
	lineStart = regexp.MustCompile(`(?m)^[ \t\x{a0}]*(?:-\x{a0})?(?:\w+:\x{a0})?`)
	// codeFence matches the line of backticks that a chat puts before and after code.
	codeFence = regexp.MustCompile("(?m)^```\\w*$")
	// spaceIndent matches a line that is indented with spaces, unless the line is a comment.
	spaceIndent = regexp.MustCompile(`(?m)^ +[^ #]`)
	// blankEnding matches the spaces and tabs at the end of a line.
	blankEnding = regexp.MustCompile(`(?m)[ \t]+$`)
)

// repair returns the repaired lines of a text. It never adds or removes a line, so line numbers stay correct.
func repair(text string) []string {
	text = norm.NFC.String(text)
	text = blankEnding.ReplaceAllString(text, "")
	text = codeFence.ReplaceAllString(text, "")
	text = repairIndentation(text)

	lines := strings.Split(text, "\n")
	for _, entry := range entriesOf(lines) {
		// The later lines of a long text stay as they were typed, even if they look like keys.
		lines[entry.first] = quoteBareValue(lines[entry.first], bareColour)
		lines[entry.first] = quoteBareValue(lines[entry.first], barePlaceholder)
	}
	return lines
}

// repairIndentation turns no-break spaces at the start of each line into ordinary spaces. It turns each tab there
// into two spaces, but only if no line is indented with spaces. In a file that has both, nobody can know how deep a
// tab was meant to be.
func repairIndentation(text string) string {
	replacements := []string{"\u00a0", " "}
	if !spaceIndent.MatchString(text) {
		replacements = append(replacements, "\t", "  ")
	}
	return lineStart.ReplaceAllStringFunc(text, strings.NewReplacer(replacements...).Replace)
}

// quoteBareValue puts quotes around the value of a line, if the line matches bareColour or barePlaceholder.
func quoteBareValue(line string, pattern *regexp.Regexp) string {
	match := pattern.FindStringSubmatch(line)
	if match == nil {
		return line
	}
	lead := match[1]
	value := match[2]
	comment := match[3]
	return lead + quoteText(value) + comment
}
