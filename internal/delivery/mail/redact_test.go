package mail

import (
	"strings"
	"testing"
)

func TestRedactRemovesTheTokenOfAGuestsPage(t *testing.T) {
	const token = "0123456789abcdef0123456789abcdef"
	for _, quoted := range []string{
		"Bad Request: inline keyboard button URL 'https://wa.me/1?text=https%3A%2F%2Fcamp.example%2Fstay%2F" + token,
		"550 The link https://camp.example/stay/" + token + " is listed",
		`{"url":"https:\/\/camp.example\/stay\/` + token + `"}`,
	} {
		if redacted := Redact(quoted, ""); strings.Contains(redacted, token[:8]) {
			t.Errorf("Redact(%q) = %q, want no token in it", quoted, redacted)
		}
	}
}
