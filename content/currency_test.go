package content

import (
	"fmt"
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
		const words = "words:\n  formats:\n    price: %q\n"
		site, problems := Load(sampleSource(t, map[string]string{
			"site.yaml":            string(Sample) + fmt.Sprintf(words, c.main),
			"translations/hi.yaml": fmt.Sprintf(words, c.hindi),
		}))
		if main, hindi := site.FormatPrice(
			22_000,
		), site.Versions()[1].FormatPrice(
			22_000,
		); main != c.wantMain ||
			hindi != c.wantHindi {
			t.Errorf("%q and %q show %s and %s", c.main, c.hindi, main, hindi)
		}
		warnings := problems.Filter(
			func(p validation.Problem) bool { return p.Reason.Code == validation.OtherCurrency },
		)
		if (len(warnings) > 0) != c.isWarned || problems.Err() != nil {
			t.Errorf("%q has the problems %v", c.main, problems)
		}
	}
}
