package yamltree

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	// YAML would read "#8f2f1f" as a comment, and "{name} is…" as a table.
	bareColour = regexp.MustCompile(
		`^( *(?:- )?(?:page|panel|text|action|dusk|night|gold|color): +)(#[0-9a-fA-F]{6}|#[0-9a-fA-F]{3})( +#.*| *)$`,
	)
	barePlaceholder = regexp.MustCompile(`^( *(?:- +\w+: +|- +|\w+: +))(\{[\pL\pM\pN_ -]+\}.*?)( +# .*| *)$`)
	// Text pasted from a web page or a chat comes with no-break spaces and code fences.
	lineStart      = regexp.MustCompile(`(?m)^[ \t\x{a0}]*(?:-\x{a0})?(?:\w+:\x{a0})?`)
	codeFence   = regexp.MustCompile("(?m)^```\\w*$")
	spaceIndent = regexp.MustCompile(`(?m)^ +[^ #]`)
	blankEnding = regexp.MustCompile(`(?m)[ \t]+$`)
)

// repair keeps the line numbers.
func repair(text string) []string {
	text = blankEnding.ReplaceAllString(norm.NFC.String(text), "")
	text = codeFence.ReplaceAllString(text, "")
	// Among lines indented with spaces, nobody can tell how deep a tab was meant to be.
	spaces := strings.NewReplacer("\u00a0", " ")
	if !spaceIndent.MatchString(text) {
		spaces = strings.NewReplacer("\u00a0", " ", "\t", "  ")
	}
	lines := strings.Split(lineStart.ReplaceAllStringFunc(text, spaces.Replace), "\n")
	for _, e := range entriesOf(lines) { // the later lines of a text are left as they were typed
		for _, bare := range []*regexp.Regexp{bareColour, barePlaceholder} {
			if m := bare.FindStringSubmatch(lines[e.first]); m != nil {
				lines[e.first] = entry{lead: m[1]}.withQuotedText(m[2]) + m[3]
			}
		}
	}
	return lines
}
