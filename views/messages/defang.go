package messages

import (
	"regexp"
	"strings"

	"camp/content"
	"camp/views/wording"
)

// Mail programs turn schemes, host names and IP addresses into links. These patterns find them.
var (
	linkScheme = regexp.MustCompile(`(?i)[a-z]*:/{2,}|\b(?:mailto|tel|sms):`)
	hostDot    = regexp.MustCompile(`([.。．｡])(\p{Cf}*\pL[\pL\pM\p{Cf}])`)
	// ipAddress needs at least four numbers, so that it does not match a date such as 15.01.2027.
	ipAddress = regexp.MustCompile(`\d+(?:[.。．｡]\d+){3,}`)
	anyDot    = regexp.MustCompile(`[.。．｡]`)
)

// defangLinks changes a guest's text so that no mail program finds a link in it, and cuts it to a limit.
// For example, "https://spam.example" becomes "spam. example".
func defangLinks(typed string, limit int) string {
	text := wording.StripControls(typed)
	text = linkScheme.ReplaceAllString(text, " ")
	text = hostDot.ReplaceAllString(text, "$1 $2")
	text = ipAddress.ReplaceAllStringFunc(text, addSpaceAfterDots)
	return content.Truncate(strings.TrimSpace(text), limit)
}

func addSpaceAfterDots(text string) string { return anyDot.ReplaceAllString(text, "$0 ") }
