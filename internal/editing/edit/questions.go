package edit

import (
	"camp/internal/text/validation"
)

// newPriceQuestions returns the questions about open prices that a change brings. The owner is not asked again
// about a case that the site already had.
func (s *Saver) newPriceQuestions(result mergeResult) validation.Problems {
	today := result.after.Site.Today(s.Now())
	questions := result.after.WithShortFileNames(result.after.Site.PriceQuestions(today))
	var known validation.Problems
	if len(questions) > 0 && result.before.Site != nil {
		known = result.before.WithShortFileNames(result.before.Site.PriceQuestions(today))
	}

	// A question's path has its tent's id, so a known question looks new when that id changes. But a case that is
	// really new also adds to the number of questions about its subject.
	added := map[string]int{}
	for _, question := range questions {
		added[question.Subject]++
	}
	for _, question := range known {
		added[question.Subject]--
	}
	questions = questions.Without(known).Filter(func(p validation.Problem) bool { return added[p.Subject] > 0 })

	isOnScreen := result.change.showsErrorAt
	for i, question := range questions {
		if isOnScreen != nil && !isOnScreen(question.Position) {
			questions[i].Reason = question.Reason.With("advice", validation.GivePriceAfterSaving)
		}
	}
	return questions
}
