package translation

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"camp/internal/text/validation"
)

func TestATranslationMustKeepFiguresAndNames(t *testing.T) {
	missing := func(figure, original string) []validation.Reason {
		return []validation.Reason{validation.New(validation.MissingFigure, "figure", figure, "original", original)}
	}
	wrong := func(figure, original string) []validation.Reason {
		return []validation.Reason{validation.New(validation.WrongFigure, "figure", figure, "original", original)}
	}
	for name, test := range map[string]struct {
		original, translation string
		wantShown             string
		wantHeldBack          bool
		wantWarnings          []validation.Reason
	}{
		"digits are grouped in another way": {
			original: "From ₹1,25,000", translation: "Ab 125.000 ₹", wantShown: "Ab 125.000 ₹",
		},
		"the digits of another script": {
			original: "45 km", translation: "४५ किमी", wantShown: "४५ किमी",
		},
		"a decimal comma": {
			original: "Rated 4.50", translation: "Note 4,5", wantShown: "Note 4,5",
		},
		"a full hour without its minutes": {
			original: "At 9:00", translation: "Um 9 Uhr", wantShown: "Um 9 Uhr",
		},
		"24/7 is an idiom": {
			original: "Open 24/7", translation: "Immer offen", wantShown: "Immer offen",
		},
		"the address of a link is not a figure": {
			original: "[Map](/map-2030)", translation: "[Karte](/karte)", wantShown: "[Karte](/karte)",
		},
		"a small figure is spelt out": {
			original: "2 beds", translation: "Zwei Betten", wantShown: "Zwei Betten",
			wantWarnings: missing("2", "2 beds"),
		},
		"an hour on the 24-hour clock": {
			original: "At 11 PM", translation: "Um 23 Uhr", wantShown: "Um 23 Uhr",
			wantWarnings: missing("11", "At 11 PM"),
		},
		"a price is left out": {
			original: "From ₹7,500", translation: "Günstig", wantShown: "Günstig",
			wantWarnings: missing("7,500", "From ₹7,500"),
		},
		"a price has become another": {
			original: "From ₹7,500", translation: "Ab 750 ₹", wantShown: "From ₹7,500",
			wantHeldBack: true,
			wantWarnings: wrong("750", "7,500"),
		},
		"a name in braces is filled in": {
			original: "Welcome to {name}", translation: "Willkommen im {name}", wantShown: "Willkommen im Dunes",
		},
		"a fact supplies the figure": {
			original: "From ₹7,500", translation: "Ab {price} ₹", wantShown: "Ab 7,500 ₹",
		},
		"a name in braces has been translated": {
			original: "Welcome to {name}", translation: "Willkommen im {Lager}", wantShown: "Welcome to Dunes",
			wantHeldBack: true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			translator := New([]Entry{{Original: test.original, Text: test.translation}}, nil, false)
			if got := translator.Translate(shortText(test.original, ""), fillFacts); got != test.wantShown {
				t.Errorf("shown = %q, want %q", got, test.wantShown)
			}
			if got := translator.Texts[0].IsHeldBack(); got != test.wantHeldBack {
				t.Errorf("IsHeldBack() = %t, want %t", got, test.wantHeldBack)
			}
			var warnings []validation.Reason
			for _, warning := range translator.Problems.Warnings() {
				warnings = append(warnings, warning.Reason)
			}
			if diff := cmp.Diff(test.wantWarnings, warnings); diff != "" {
				t.Errorf("warnings (-want +got):\n%s", diff)
			}
		})
	}
}
