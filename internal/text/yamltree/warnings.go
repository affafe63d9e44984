package yamltree

import (
	"regexp"
	"strings"

	"github.com/goccy/go-yaml/token"

	"camp/internal/text/validation"
)

// This file finds valid YAML that is probably not what the owner meant. Such a line is read by the rules of YAML,
// and gets a warning. The argument "mended" of a warning is the corrected line.

var (
	// commentThatLooksLikeText is matched against what follows a "#". A real comment starts with a space and a word.
	// "#1 view", "# 12" and a comment that ends in a closing curly quote are more likely the rest of a text.
	commentThatLooksLikeText = regexp.MustCompile(`^(\S| *\d)|”$`)
	// standardTag matches the tags that YAML defines, such as "!!str".
	standardTag = regexp.MustCompile(`^!!(str|int|float|bool|null|timestamp|map|seq|omap|set|binary|merge)$`)
	// dashedLine matches a line that looks like a list item.
	dashedLine = regexp.MustCompile(`^ *- +\S`)
	// mixedQuotes matches a text that opens with a curly quote and closes with a straight one: “Our story".
	mixedQuotes = regexp.MustCompile(`^[“”]([^“”"]*)"$`)
)

// warnAboutCutText warns where a part of a text is lost, because YAML takes it for a comment ("Plot # 12",
// "#1 view"), for an anchor ("&Beyond") or for a tag ("!!NEW!!").
func (b *treeBuilder) warnAboutCutText(tokens token.Tokens, lines []string) {
	usedAnchors := namesOfAliases(tokens)
	for _, tok := range tokens {
		cause := causeOfCut(tok, usedAnchors)
		if cause == "" {
			continue
		}
		line := lines[min(tok.Position.Line, len(lines))-1]
		lead := entryLine.FindStringSubmatch(line)[1]
		text := strings.TrimSpace(line[len(lead):])
		if cause != validation.CutAtHash {
			// A comment on this line is a real comment, and not a part of the text.
			text = trailingComment.ReplaceAllString(text, "")
		}
		code := validation.TextCut
		if curlyPair.MatchString(text) {
			text, _ = diagnoseQuoting(text)
			code = validation.TextCutInCurlyQuotes
		}
		fixedLine := strings.TrimSpace(lead + quoteText(text))
		b.warn(tok.Position.Line, code, "cause", cause, "mended", fixedLine)
	}
}

// namesOfAliases returns the set of the names that follow a "*".
func namesOfAliases(tokens token.Tokens) map[string]bool {
	names := map[string]bool{}
	for _, tok := range tokens {
		if tok.Type == token.AliasType && tok.Next != nil {
			names[tok.Next.Value] = true
		}
	}
	return names
}

// causeOfCut says why a token is probably a part of a text. It returns "" for a token that was meant as YAML.
func causeOfCut(tok *token.Token, usedAnchors map[string]bool) validation.Code {
	switch tok.Type {
	case token.CommentType:
		if commentThatLooksLikeText.MatchString(tok.Value) && mayContinueText(tok) {
			return validation.CutAtHash
		}
	case token.TagType:
		if !standardTag.MatchString(tok.Value) {
			return validation.CutAtTag
		}
	case token.AnchorType:
		if tok.Next != nil && !usedAnchors[tok.Next.Value] {
			return validation.CutAtAnchor
		}
	}
	return ""
}

// mayContinueText reports whether a comment follows an unquoted text, a colon or a dash on the same line.
func mayContinueText(comment *token.Token) bool {
	previous := comment.Prev
	if previous == nil || previous.Position.Line != comment.Position.Line {
		return false
	}
	switch previous.Type {
	case token.StringType, token.MappingValueType, token.SequenceEntryType:
		return true
	}
	return false
}

// warnAboutMixedQuotes warns about a text such as “Our story", whose quotes would be shown on the site.
func (b *treeBuilder) warnAboutMixedQuotes(entry entry) {
	if match := mixedQuotes.FindStringSubmatch(entry.value); match != nil {
		fixedLine := strings.TrimSpace(entry.lead + quoteText(match[1]))
		b.warn(entry.lineNumber(), validation.Typo, "cause", validation.MixedQuotes, "mended", fixedLine)
	}
}

// warnAboutJoinedItems warns about list items that YAML joins into one text. That happens to items that start with
// a bullet in place of a dash, and to an item whose dash is indented too far:
//
//	features:
//	  - Ridge
//	   - Veranda
//
// YAML reads this example as the one item "Ridge - Veranda".
func (b *treeBuilder) warnAboutJoinedItems(entry entry, lines []string) {
	if entry.hasKey() || entry.isBlock() || startsWithAny(entry.value, `"'[{`) {
		return
	}
	for i := entry.first; i <= entry.last; i++ {
		if match := falseBullet.FindStringSubmatch(lines[i]); match != nil {
			fixedLine := strings.TrimSpace("- " + match[2])
			b.warn(i+1, validation.Typo, "cause", validation.FalseBulletInText, "mended", fixedLine)
			continue
		}
		continuesItem := i > entry.first && !entry.isBare()
		if continuesItem && dashedLine.MatchString(lines[i]) {
			b.warn(i+1, validation.ItemJoined, "line", entry.lineNumber())
		}
	}
}
