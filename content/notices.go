package content

import (
	"cmp"
	"regexp"

	"camp/internal/calendar"
	"camp/internal/validation"
	"camp/internal/yamltree"
)

// Notice is a line at the top of every page, between its dates.
type Notice struct {
	Text string `site:"required,own"`
	Link Link
	calendar.Dates
}

// Rating is what guests have given the camp on another site.
type Rating struct {
	Name   string `site:"required,shared,own"`
	Rating Score  `site:"required"`
	OutOf  int    // by default 5
	Count  int
	URL    Link `site:"required,own"`
}

// Verify holds the codes by which search engines confirm who owns the site.
type Verify struct {
	Google, Bing Code `site:"own"`
}

// Code is the content of a verification tag.
type Code string

var codeInTag = regexp.MustCompile(`^(?:<meta .*content=["“']|[\w-]+=)?([\w-]{8,})(?:["”'].*)?$`)

// UnmarshalText reads the code, also from the whole tag that the search engine shows.
func (c *Code) UnmarshalText(text []byte) error {
	match := codeInTag.FindSubmatch(text)
	if match == nil {
		return validation.New(validation.NotAVerificationCode, "value", text)
	}
	*c = Code(match[1])
	return nil
}

func (s *Site) checkNoticesAndRatings(root *yamltree.Node, problems *validation.Problems) {
	for i, at := range root.Field("notices").Items() {
		checkDates(s.Notices[i].Dates, at, problems)
	}
	for i, at := range root.Field("ratings").Items() {
		rating := &s.Ratings[i]
		rating.OutOf = cmp.Or(rating.OutOf, 5)
		if int(rating.Rating) > 100*rating.OutOf {
			problems.Fail(at.Field("rating").Position, validation.RatingTooHigh, "most", rating.OutOf)
		}
	}
}
