package content

import (
	"fmt"
	"slices"
	"testing"

	"camp/internal/text/validation"
)

func TestNoTwoLanguagesDifferInCurrency(t *testing.T) {
	for _, c := range []struct {
		main, hindi, wantMain, wantHindi string
		isWarned                         bool
	}{
		{"€{n}", "", "€22,000", "€22,000", true},
		{"{n} USD", "₹{n}", "22,000 USD", "22,000 USD", true},
		{"{n} euros", "", "22,000 euros", "22,000 euros", false},
		{"₹{n}", "${n}", "₹22,000", "₹22,000", false},
		{"Rs. {n}/-", "{n} रुपये", "Rs. 22,000/-", "22,000 रुपये", false},
		{"INR {n}", "", "INR 22,000", "₹22,000", false},
	} {
		t.Run(c.main+" and "+c.hindi, func(t *testing.T) {
			const words = "words:\n  formats:\n    price: %q\n"
			site, problems := Load(sampleSource(t, map[string]string{
				"site.yaml":            string(Sample) + fmt.Sprintf(words, c.main),
				"translations/hi.yaml": fmt.Sprintf(words, c.hindi),
			}))
			wantProblemCount(t, problems.Errors(), 0)
			wantEqual(t, "price in the main language", site.FormatPrice(22_000), c.wantMain)
			wantEqual(t, "price in Hindi", site.Versions()[1].FormatPrice(22_000), c.wantHindi)
			isWarned := slices.ContainsFunc(problems, func(problem validation.Problem) bool {
				return problem.Reason.Code == validation.OtherCurrency
			})
			wantEqual(t, "warned of another currency", isWarned, c.isWarned)
		})
	}
}
