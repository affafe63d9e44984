package content

import (
	"regexp"

	"camp/internal/text/invisible"
	"camp/internal/text/validation"
)

// UPIID is the address to which India's payment apps send money, such as name@bank.
type UPIID string

// upiIDShape allows no dot after the @, which tells a UPI ID from an email address.
var upiIDShape = regexp.MustCompile(`^[a-zA-Z0-9][a-zA-Z0-9._-]{1,254}@[a-zA-Z][a-zA-Z0-9]{1,63}$`)

// UnmarshalText reads a UPI ID. It corrects nothing, because a guess could send money to somebody else.
func (u *UPIID) UnmarshalText(text []byte) error {
	id := invisible.Clean(string(text))
	if !upiIDShape.MatchString(id) {
		return validation.New(validation.NotAUPIID, "value", text)
	}
	*u = UPIID(id)
	return nil
}

// validateReviewURL refuses a link that would lead nowhere from a message, such as a path or a phone number.
func (s *Site) validateReviewURL(problems *validation.Problems) {
	if link := s.Camp.ReviewURL; link != "" && link.URL().Host == "" {
		at := s.tree.Field("camp").Field("review_url").Position
		problems.AddError(at, validation.NotAWebAddress, "value", link)
	}
}
