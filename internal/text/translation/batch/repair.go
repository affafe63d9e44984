package batch

import (
	"regexp"
	"slices"
	"strings"

	"camp/internal/text/translation"
)

var (
	spacedLinkTarget = regexp.MustCompile(`\]\s*[(（]([^)）]*)[)）]`)
	linkTarget       = regexp.MustCompile(`\]\([^)]*\)`)
	spacedName       = regexp.MustCompile(`[{｛]\s*([^{}｛｝]*?)\s*[}｝]`)
	pluralBar        = regexp.MustCompile(`\s*[|｜]\s*`)
	lineBreak        = regexp.MustCompile(`[ \t]*\n\s*`)
)

// pluralSeparator stands between the forms that a text takes for different numbers.
const pluralSeparator = " | "

// repair undoes what translators and chat apps do to the parts of a text that are not words. It changes only what the
// original leaves no doubt about.
func repair(text, original string) string {
	if !strings.HasPrefix(original, ":") {
		text = strings.TrimLeft(text, ":： ")
	}
	if !strings.Contains(original, "\n") {
		text = lineBreak.ReplaceAllString(text, " ")
		if strings.Contains(original, pluralSeparator) {
			text = pluralBar.ReplaceAllString(text, pluralSeparator)
		}
	}
	return strings.TrimSpace(repairNames(repairLinks(text, original), original))
}

// repairLinks removes the spaces from the addresses of links. The only link of a text gets its original's address.
func repairLinks(text, original string) string {
	targets := linkTarget.FindAllString(original, -1)
	if len(spacedLinkTarget.FindAllString(text, -1)) != len(targets) {
		return text
	}
	return spacedLinkTarget.ReplaceAllStringFunc(text, func(link string) string {
		if len(targets) == 1 {
			return targets[0]
		}
		if slices.Contains(targets, link) {
			return link
		}
		address := spacedLinkTarget.FindStringSubmatch(link)[1]
		return "](" + strings.Join(strings.Fields(address), "") + ")"
	})
}

// repairNames removes the spaces inside braces. If exactly one name in braces was translated, it gets its name back.
// With two, nothing says which is which, because a translation may change their order.
func repairNames(text, original string) string {
	text = spacedName.ReplaceAllString(text, "{$1}")
	lost := namesOnlyIn(original, text)
	added := namesOnlyIn(text, original)
	if len(lost) == 1 && len(added) == 1 {
		return strings.ReplaceAll(text, added[0], lost[0])
	}
	return text
}

// namesOnlyIn lists the names in braces that a text has and another lacks, each once.
func namesOnlyIn(text, other string) []string {
	names := translation.Placeholder.FindAllString(text, -1)
	other = strings.ToLower(other)
	names = slices.DeleteFunc(names, func(name string) bool { return strings.Contains(other, strings.ToLower(name)) })
	slices.Sort(names)
	return slices.Compact(names)
}
