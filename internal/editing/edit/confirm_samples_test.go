package edit

import (
	"slices"
	"testing"

	"camp/content"
	"camp/internal/text/validation"
)

func newSampleCamp(t *testing.T) *testCamp {
	t.Helper()
	camp := newCamp(t, "")
	camp.write("site.yaml", string(content.Sample))
	return camp
}

func (c *testCamp) sampleWarnings() validation.Problems {
	return c.state().WithShortFileNames(c.site().SampleWarnings(func(string) bool { return false }))
}

func confirmationOfAll(warnings validation.Problems) ConfirmSamples {
	var confirm ConfirmSamples
	for _, warning := range warnings {
		confirm.IDs = append(confirm.IDs, warning.ID())
	}
	return confirm
}

func TestConfirmingSamplesIsOneSaveThatCanBeUndone(t *testing.T) {
	camp := newSampleCamp(t)
	before := camp.sampleWarnings()
	claims := before.Filter(content.CanConfirmSample)

	outcome := camp.press(confirmationOfAll(before))
	wantSaved(t, outcome)
	wantEqual(t, "warnings that are left", len(camp.sampleWarnings()), len(before)-len(claims))
	wantContains(t, camp.read("site.yaml"), "true_of_my_camp:\n", "  - facts.distance = 45 km\n")

	wantSaved(t, camp.press(Undo{ID: outcome.Entry.ID}))
	wantEqual(t, "warnings after the undo", len(camp.sampleWarnings()), len(before))
}

func TestOnlyTheValuesThatTheOwnerHasSeenAreConfirmed(t *testing.T) {
	camp := newSampleCamp(t)
	at := func(path string) validation.Problems {
		return camp.sampleWarnings().Filter(func(warning validation.Problem) bool { return warning.Path == path })
	}
	wantSaved(t, camp.press(confirmationOfAll(at("facts.city"))))
	seen := slices.Concat(at("tents.0.price"), at("facts.drive"))
	camp.editByHand("price: 5,999", "price: 6,100", "price: 12,999", "price: 5,999")

	wantSaved(t, camp.press(confirmationOfAll(seen)))
	want := []content.Confirmation{"facts.city = Jaisalmer", "facts.drive = 1 hour"}
	wantEqual(t, "confirmations", camp.site().TrueOfMyCamp, want)
}

func TestAConfirmationCanBeTakenBackInItsForm(t *testing.T) {
	camp := newSampleCamp(t)
	wantSaved(t, camp.press(confirmationOfAll(camp.sampleWarnings())))

	camp.open(content.ConfirmationsKey).set(content.ConfirmationsKey+".0", "").save()
	reopened := camp.sampleWarnings().Filter(content.CanConfirmSample)
	requireLen(t, "claims", reopened, 1)
	wantEqual(t, "path", reopened[0].Path, "camp.tagline")
}
