package content

import (
	"regexp"

	"camp/internal/text/validation"
)

// Verify holds the codes by which search engines confirm who owns the site.
type Verify struct {
	Google, Bing VerificationCode `site:"own"`
}

// VerificationCode is the content of a verification tag.
type VerificationCode string

// codeInTag matches a code alone, after "name=", or in a whole <meta> tag. Its group is the code.
var codeInTag = regexp.MustCompile(`^(?:<meta .*content=["“']|[\w-]+=)?([\w-]{8,})(?:["”'].*)?$`)

// UnmarshalText reads the code, also from the whole tag that the search engine shows.
func (c *VerificationCode) UnmarshalText(text []byte) error {
	match := codeInTag.FindSubmatch(text)
	if match == nil {
		return validation.New(validation.NotAVerificationCode, "value", text)
	}
	*c = VerificationCode(match[1])
	return nil
}
