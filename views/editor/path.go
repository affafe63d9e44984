package editor

import (
	"slices"

	"camp/content"
	"camp/internal/editing/edit"
	"camp/internal/text/validation"
)

// PathAddress is the address of "Make it yours", the steps in which an owner replaces the sample.
const PathAddress = "/edit/yours"

// StepParam is the parameter in which a form is told the step to return to.
const StepParam = "step"

// StepAddress returns the address of one step of "Make it yours".
func StepAddress(step content.SampleStep) string { return PathAddress + "/" + string(step) }

// Path is the state of "Make it yours". A step is done when it has no warning, so the owner can stop at any time,
// and work that is done on other screens counts too.
type Path struct {
	Warnings validation.Problems // There is one for each part of the site that is still the sample's.
	// IsBegun is true if the owner has opened the steps while the site had the sample's name or contacts.
	IsBegun bool
}

// IsDone reports whether nothing of the sample is left.
func (p Path) IsDone() bool { return len(p.Warnings) == 0 }

// IsNewSite reports whether the site still has the sample's name, email or phone.
func (p Path) IsNewSite() bool {
	return slices.ContainsFunc(p.Warnings, func(warning validation.Problem) bool {
		return slices.Contains([]string{"camp.name", "camp.email", "camp.phones"}, warning.Keys())
	})
}

// LeadsFirstScreen reports whether the first screen begins with an invitation to the steps.
func (p Path) LeadsFirstScreen() bool { return !p.IsDone() && (p.IsBegun || p.IsNewSite()) }

func (p Path) warningsOf(step content.SampleStep) validation.Problems {
	return p.Warnings.Filter(func(warning validation.Problem) bool { return content.SampleStepOf(warning) == step })
}

func (p Path) isStepDone(step content.SampleStep) bool { return len(p.warningsOf(step)) == 0 }

func (p Path) openSteps() []content.SampleStep {
	return slices.DeleteFunc(slices.Clone(content.SampleSteps), p.isStepDone)
}

// stepAfter returns the next step that is not done. After the last step it begins again with those that were skipped.
func (p Path) stepAfter(step content.SampleStep) (next content.SampleStep, found bool) {
	index := slices.Index(content.SampleSteps, step)
	for _, other := range slices.Concat(content.SampleSteps[index+1:], content.SampleSteps[:index]) {
		if !p.isStepDone(other) {
			return other, true
		}
	}
	return "", false
}

func (s Screen) stepsDoneText(p Path) string {
	total := len(content.SampleSteps)
	return s.Translate("%d of %d steps done", total-len(p.openSteps()), total)
}

// stepTexts holds what the editor says about a step.
type stepTexts struct{ title, advice string }

func (s Screen) textsOfStep(step content.SampleStep) stepTexts {
	switch step {
	case content.StepContacts:
		return stepTexts{
			title:  s.Translate("Name and contacts"),
			advice: s.Translate("Say who you are and how guests reach you. Every page follows."),
		}
	case content.StepFacts:
		return stepTexts{
			title:  s.Translate("The facts"),
			advice: s.Translate("Change a fact once, and it changes in every sentence that uses it."),
		}
	case content.StepPrices:
		return stepTexts{
			title:  s.Translate("Tents and prices"),
			advice: s.Translate("Guests get their estimates from these, so read each price."),
		}
	case content.StepPhotos:
		return stepTexts{
			title:  s.Translate("Photos"),
			advice: s.Translate("Six photos of your own are enough to begin with, and twelve are plenty."),
		}
	case content.StepPeople:
		return stepTexts{
			title: s.Translate("Reviews and team"),
			advice: s.Translate(
				"The sample's guests and staff are invented. Remove them now, and add real ones any time.",
			),
		}
	case content.StepTerms:
		return stepTexts{
			title:  s.Translate("Terms"),
			advice: s.Translate("Guests will hold you to your terms, so write your own or remove the page."),
		}
	}
	return stepTexts{
		title:  s.Translate("A last look"),
		advice: s.Translate("Read what each page says about your camp. Change what is not so, and keep the rest."),
	}
}

// SampleRemovals maps the value of each button that removes the sample's items to the lists that it removes them from.
var SampleRemovals = map[string][]edit.SampleList{
	"remove-links":   {edit.SampleSocial, edit.SamplePlatforms},
	"remove-gala":    {edit.SampleGala},
	"remove-reviews": {edit.SampleReviews},
	"remove-team":    {edit.SampleTeam},
}

func (s Screen) removalText(action string) string {
	switch action {
	case "remove-links":
		return s.Translate("Remove the sample's links")
	case "remove-gala":
		return s.Translate("Remove the sample's gala")
	case "remove-reviews":
		return s.Translate("Remove the sample's reviews")
	}
	return s.Translate("Remove the sample's team")
}
