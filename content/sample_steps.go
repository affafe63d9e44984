package content

import (
	"slices"
	"strings"

	"camp/internal/text/validation"
)

// SampleStep is one step of the work that makes the sample site an owner's own. Its value can stand in an address.
type SampleStep string

// These are the steps.
const (
	StepContacts SampleStep = "contacts" // The camp's name, address and other contact details.
	StepFacts    SampleStep = "facts"
	StepPrices   SampleStep = "prices" // The tents and their prices.
	StepPhotos   SampleStep = "photos"
	StepPeople   SampleStep = "people" // The reviews and the team.
	StepTerms    SampleStep = "terms"  // The booking terms and the privacy policy.
	StepLastLook SampleStep = "last-look"
)

// SampleSteps lists the steps in their order.
var SampleSteps = []SampleStep{StepContacts, StepFacts, StepPrices, StepPhotos, StepPeople, StepTerms, StepLastLook}

// SampleStepOf returns the step in which the owner deals with a sample warning.
func SampleStepOf(warning validation.Problem) SampleStep {
	switch warning.Reason.Code {
	case validation.SamplePictures, validation.SampleCaption:
		return StepPhotos
	case validation.SampleTerms:
		return StepTerms
	}
	keys := warning.Reason.Args["of"]
	switch {
	case isUnder(keys, "facts", "reply_promise", "camp.check_in", "camp.check_out", "home.stats", "about.figures"):
		return StepFacts
	case isUnder(keys, "camp", "platforms"):
		return StepContacts
	case isUnder(keys, "tents", "rates"):
		return StepPrices
	case isUnder(keys, "captions", "gallery.video_caption"):
		return StepPhotos
	case isUnder(keys, "home.testimonials", "about.team", "ratings"):
		return StepPeople
	case isUnder(keys, "privacy"):
		return StepTerms
	}
	return StepLastLook
}

// CanConfirmSample reports whether "This is true of my camp" may answer a sample warning.
func CanConfirmSample(warning validation.Problem) bool {
	return warning.Reason.Code == validation.SampleClaim
}

// isUnder reports whether keys are one of the parents, or lie below one of them.
func isUnder(keys string, parents ...string) bool {
	return slices.ContainsFunc(parents, func(parent string) bool {
		rest, ok := strings.CutPrefix(keys, parent)
		return ok && (rest == "" || rest[0] == '.')
	})
}
