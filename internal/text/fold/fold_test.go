package fold

import "testing"

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"Søren Łukasz Renée İpek":  "soren lukasz renee ipek",
		"Straße":                   "strasse",
		"\u0959ान ख\u093cान":       "खान खान",
		"गाँव":                     "गांव",
		"कुमार":                    "कुमार",
		"९८७ ９":                    "987 9",
		" The camp’s\u00a0\n day ": "the camp's day",
		"Ra\u200dj":                "raj",
	} {
		if got := Text(text); got != want {
			t.Errorf("Text(%q) = %q, want %q", text, got, want)
		}
	}
}
