package content

import (
	"cmp"

	"camp/internal/text/validation"
)

// Rating is the score that guests have given the camp on another site.
type Rating struct {
	Name   string `site:"required,shared,own"`
	Rating Score  `site:"required"`
	OutOf  int    // It is the best possible score, by default 5.
	Count  int
	URL    Link `site:"required,own"`
}

// validateRatings refuses a score that is above its scale. It also sets the default scale.
func (s *Site) validateRatings(problems *validation.Problems) {
	for i, node := range s.tree.Field("ratings").Items() {
		rating := &s.Ratings[i]
		rating.OutOf = cmp.Or(rating.OutOf, 5)
		bestScore := Score(100 * rating.OutOf)
		if rating.Rating > bestScore {
			problems.AddError(node.Field("rating").Position, validation.RatingTooHigh, "most", rating.OutOf)
		}
	}
}
