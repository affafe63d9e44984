package handlers

import (
	"net/http"
	"regexp"
)

// Whoever has the token in /stay/TOKEN can read a guest's page. The functions in this file keep it out of logs, caches,
// search engines and Referer headers. They also cover the addresses that open no page, such as a mistyped one.

var (
	afterStayFolder = regexp.MustCompile(`(?is)(/stay/).+`)
	tokenShape      = regexp.MustCompile(`(?i)[0-9a-f]{32,}`)
	stayWithToken   = regexp.MustCompile(`(?is)stay.*[0-9a-f]{32}`)
)

// withoutToken returns a path for the log. It hides all that follows /stay/, where even a part of a token may stand,
// and a whole token anywhere else.
func withoutToken(path string) string {
	path = afterStayFolder.ReplaceAllString(path, "${1}(token)")
	return tokenShape.ReplaceAllString(path, "(token)")
}

// mayHoldToken reports whether a path is the address of a guest's own page, in any spelling.
func mayHoldToken(path string) bool { return stayWithToken.MatchString(path) }

// setPrivateHeaders asks that nobody stores a response, lists its address or passes that address on.
func setPrivateHeaders(header http.Header) {
	header.Set("Cache-Control", "no-store")
	header.Set("X-Robots-Tag", "noindex, nofollow")
	header.Set("Referrer-Policy", "no-referrer")
}
