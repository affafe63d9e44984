package content

import (
	"fmt"
	"strings"
	"testing"
)

func noPictureIsReplaced(string) bool { return false }

func TestClaimsLeftFromTheSampleAreListed(t *testing.T) {
	claims := []string{
		"10+ years of excellence",
		"distance: 45 km",
		"updated: January",
		"effective: January",
		"founded: 2021",
		"number: 5\n",
	}
	problems := mustParse(t, string(Sample)).SampleWarnings(noPictureIsReplaced)
	for _, claim := range claims {
		wantProblem(t, problems, lineOf(string(Sample), claim), "true of your camp")
	}
	own := editedSample(t, claims[0], "12+ years of excellence", claims[2], "updated: March")
	report := fmt.Sprint(mustParse(t, own).SampleWarnings(noPictureIsReplaced))
	wantNotContains(t, "warnings", report, "about.subtitle")
	wantNotContains(t, "warnings", report, "privacy.updated")
}

func TestTheSamplesOwnExamplesWorkOnceTheirHashIsRemoved(t *testing.T) {
	site := mustParse(t, string(sampleWithExamples()))
	if site.Camp.Whatsapp == site.Camp.Phone() {
		t.Error("the WhatsApp number is the first phone number, want the example's own")
	}
	if site.Camp.Coordinates.Latitude == 0 {
		t.Error("latitude = 0, want the example's")
	}
	wantEqual(t, "number of seasons", len(site.Rates.Seasons), 1)
	wantEqual(t, "number of closures", len(site.Rates.Closed), 1)
}

func TestASampleReviewIsReportedWhenOnlyItsFactsHaveChanged(t *testing.T) {
	text := editedSample(t, "city: Jaisalmer", "city: Bikaner")
	problems := mustParse(t, text).SampleWarnings(noPictureIsReplaced)
	wantProblem(t, problems, lineOf(text, "Collected in {city}"), "is still the sample's")
}

func TestAnExampleThatIsOnlyUncommentedIsStillTheSamples(t *testing.T) {
	text := string(sampleWithExamples())
	problems := mustParse(t, text).SampleWarnings(noPictureIsReplaced)
	for _, typed := range []string{
		"Your firm's registered name", "GSTIN and your number", "We ask for payment", "26.8, 70.5",
		"The road is closed", "The site's name", "https://example.com/your-page", "paste-the-code-here",
	} {
		wantProblem(t, problems, lineOf(text, typed), "is still the sample's")
	}
	ownValues := strings.NewReplacer(
		"Your firm's registered name", "Dune Stays",
		"The site's name", "Google",
		"example.com/your-page", "example.org/dunes",
	)
	own := ownValues.Replace(text)
	report := fmt.Sprint(mustParse(t, own).SampleWarnings(noPictureIsReplaced))
	wantNotContains(t, "warnings", report, "camp.legal_name")
	wantNotContains(t, "warnings", report, "ratings.")
	wantNotContains(t, "warnings", report, "rates.seasons")
}
