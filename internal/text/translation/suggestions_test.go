package translation

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

// describeSuggestion returns "" for a text that has no suggestion, and otherwise says of which kind it is.
func describeSuggestion(text Text) string {
	switch {
	case text.Suggestion == nil:
		return ""
	case text.IsOnlySimilar:
		return "similar: " + text.Suggestion.Text
	}
	return "earlier: " + text.Suggestion.Text
}

func TestWhatIsSuggestedForAChangedText(t *testing.T) {
	const (
		translated = "Dinner under the stars"
		similar    = "Dinner under the bright stars"
		lessAlike  = "Dinner under the moon"
	)
	table := []Entry{{Original: translated, Text: "Abendessen"}}
	type change struct{ before, after string }
	for name, test := range map[string]struct {
		changes []change
		texts   []string
		want    []string // One suggestion for each text.
	}{
		"a text that replaced a translated one": {
			changes: []change{{translated, "Supper"}},
			texts:   []string{"Supper"},
			want:    []string{"earlier: Abendessen"},
		},
		"a text that has changed twice": {
			changes: []change{{translated, "Supper"}, {"Supper", "Feast"}},
			texts:   []string{"Feast"},
			want:    []string{"earlier: Abendessen"},
		},
		"a text that has changed back and forth without a translation": {
			changes: []change{{"Supper", "Feast"}, {"Feast", "Supper"}},
			texts:   []string{"Supper"},
			want:    []string{""},
		},
		"a text that has changed back to its translated form": {
			changes: []change{{translated, "Supper"}, {"Supper", translated}},
			texts:   []string{translated},
			want:    []string{""},
		},
		"a text that is known to be new gets no guess": {
			changes: []change{{"", similar}},
			texts:   []string{similar},
			want:    []string{""},
		},
		"a similar text without a history gets a guess, wherever it stands": {
			texts: []string{similar, similar},
			want:  []string{"similar: Abendessen", "similar: Abendessen"},
		},
		"capitals and punctuation do not matter for a guess": {
			texts: []string{"DINNER, Under The Stars!"},
			want:  []string{"similar: Abendessen"},
		},
		"half of the words are not enough": {
			texts: []string{"Breakfast under the sun"},
			want:  []string{""},
		},
		"only the most similar text gets the guess": {
			texts: []string{lessAlike, similar, lessAlike},
			want:  []string{"", "similar: Abendessen", ""},
		},
		"an entry that is in use is not guessed": {
			texts: []string{translated, similar},
			want:  []string{"", ""},
		},
		"an entry whose successor is known is not guessed": {
			changes: []change{{translated, "Supper"}},
			texts:   []string{"Supper", similar},
			want:    []string{"earlier: Abendessen", ""},
		},
	} {
		t.Run(name, func(t *testing.T) {
			rewordings := Rewordings{}
			for _, change := range test.changes {
				rewordings.Record(change.before, change.after)
			}
			translator := New(table, nil, false)
			translateAll(translator, test.texts...)
			translator.Finish(rewordings)

			var got []string
			for _, text := range translator.Texts {
				got = append(got, describeSuggestion(text))
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("suggestions (-want +got):\n%s", diff)
			}
		})
	}
}
