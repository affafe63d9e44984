package content

import (
	"testing"

	"camp/internal/text/validation"
)

func TestTheKeysAboutPaymentAndReviewsAreValidated(t *testing.T) {
	const (
		upi    = "#upi: your-id@yourbank"
		review = "#review_url: https://example.com/your-camp/review"
	)
	for _, row := range []struct {
		example, typed string
		want           validation.Code
	}{
		{upi, "upi: 0000000001@samplebank", ""},
		{upi, "upi: Thar.Camp-1@samplebank", ""},
		{upi, "upi: camp@gmail.com", validation.NotAUPIID},
		{upi, "upi: 0000000001", validation.NotAUPIID},
		{upi, "upi: thar camp@samplebank", validation.NotAUPIID},
		{upi, "upi: camp&am=1@samplebank", validation.NotAUPIID},
		{review, "review_url: g.page/r/camp/review", ""},
		{review, "review_url: /contact", validation.NotAWebAddress},
		{review, "review_url: tel:123", validation.NotAWebAddress},
		{"\nrates:\n", "\nrates:\n  advance_percent: 100\n", ""},
		{"\nrates:\n", "\nrates:\n  advance_percent: 101\n", validation.NotAPercentage},
		{"\nrates:\n", "\nrates:\n  advance_percent: 0.3\n", validation.PercentageTooSmall},
	} {
		_, problems := Parse([]byte(editedSample(t, row.example, row.typed)))
		var got validation.Code
		if errs := problems.Errors(); len(errs) > 0 {
			got = errs[0].Reason.Code
		}
		wantEqual(t, row.typed, got, row.want)
	}
}

func TestOnlyTheSamplesOwnUPIIDGetsASampleWarning(t *testing.T) {
	countWarnings := func(typed string) int {
		site, _ := Parse([]byte(editedSample(t, "#upi: your-id@yourbank", typed)))
		return len(site.SampleWarnings(func(string) bool { return false }))
	}
	withoutID := countWarnings("")
	wantEqual(t, "warnings with the owner's ID", countWarnings("upi: camp@samplebank"), withoutID)
	wantEqual(t, "warnings with the sample's ID", countWarnings("upi: your-id@yourbank"), withoutID+1)
}
