package yamltree

import (
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/token"

	"camp/internal/text/validation"
)

// What follows is valid YAML that is seldom what was meant. It is read as YAML says, with a warning.

var (
	commentThatLooksLikeText    = regexp.MustCompile(`^(\S| *\d)|”$`)
	standardTag = regexp.MustCompile(`^!!(str|int|float|bool|null|timestamp|map|seq|omap|set|binary|merge)$`)
	dashedLine      = regexp.MustCompile(`^ *- +\S`)
	mixedQuotes    = regexp.MustCompile(`^[“”]([^“”"]*)"$`)
)

// warnAboutCutText catches text that YAML takes for its own signs: "Plot # 12", "#1 view", "&Beyond", "!!NEW!!".
func (b *treeBuilder) warnAboutCutText(tokens token.Tokens, lines []string) {
	aliases := map[string]bool{}
	for _, t := range tokens {
		if t.Type == token.AliasType && t.Next != nil {
			aliases[t.Next.Value] = true
		}
	}
	for _, t := range tokens {
		var cut validation.Code
		switch {
		case t.Type == token.CommentType && commentThatLooksLikeText.MatchString(t.Value) && t.Prev != nil && t.Prev.Position.Line == t.Position.Line &&
			slices.Contains(
				[]token.Type{token.StringType, token.MappingValueType, token.SequenceEntryType},
				t.Prev.Type,
			):
			cut = validation.CutAtHash
		case t.Type == token.TagType && !standardTag.MatchString(t.Value):
			cut = validation.CutAtTag
		case t.Type == token.AnchorType && t.Next != nil && !aliases[t.Next.Value]:
			cut = validation.CutAtAnchor
		default:
			continue
		}
		line := lines[min(t.Position.Line, len(lines))-1]
		m := entryLine.FindStringSubmatch(line)
		text := strings.TrimSpace(line[len(m[1]):])
		code := validation.TextCut
		if t.Type != token.CommentType {
			text = trailingComment.ReplaceAllString(text, "")
		}
		if curlyPair.MatchString(text) {
			text, _ = diagnoseQuoting(text)
			code = validation.TextCutInCurlyQuotes
		}
		b.warn(t.Position.Line, code, "cause", cut, "mended", strings.TrimSpace(entry{lead: m[1]}.withQuotedText(text)))
	}
}

// warnAboutJoinedItems catches list items that YAML joins into one text, and quotes that it would show.
func (b *treeBuilder) warnAboutJoinedItems(lines []string) {
	for _, e := range entriesOf(lines) {
		if m := mixedQuotes.FindStringSubmatch(e.value); m != nil {
			b.warn(
				e.first+1,
				validation.Typo,
				"cause",
				validation.MixedQuotes,
				"mended",
				strings.TrimSpace(e.withQuotedText(m[1])),
			)
		}
		if e.hasKey() || e.isBlock() || strings.IndexAny(e.value, `"'[{`) == 0 {
			continue
		}
		for i := e.first; i <= e.last; i++ {
			if m := falseBullet.FindStringSubmatch(lines[i]); m != nil {
				b.warn(
					i+1,
					validation.Typo,
					"cause",
					validation.FalseBulletInText,
					"mended",
					strings.TrimSpace("- "+m[2]),
				)
			} else if i > e.first && !e.isBare() && dashedLine.MatchString(lines[i]) {
				b.warn(i+1, validation.ItemJoined, "line", e.first+1)
			}
		}
	}
}
