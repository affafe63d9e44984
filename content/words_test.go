package content

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"camp/internal/text/translation"
	"camp/internal/text/yamltree"
)

func TestEveryBuiltInLanguageHasEveryWordWithItsPlaceholders(t *testing.T) {
	placeholders := func(text string) []string {
		found := translation.Placeholder.FindAllString(text, -1)
		slices.Sort(found)
		return slices.Compact(found)
	}
	for _, language := range []Language{"hi", "fr"} {
		if _, problems := yamltree.Plain.Parse("words", BuiltInWords(string(language))); problems != nil {
			t.Errorf("problems in the words of %s = %v, want none", language, problems)
		}
		for _, group := range builtInTree("en").Fields {
			for _, english := range group.Fields {
				word := builtInTree(language).Field(group.Key).Field(english.Key)
				path := group.Key + "." + english.Key
				if word.Text == "" {
					t.Errorf("%s lacks %s", language, path)
				}
				if group.Key == "formats" {
					continue // Each language builds its dates and times from other parts.
				}
				got := placeholders(word.Text)
				want := placeholders(english.Text)
				if !slices.Equal(got, want) {
					t.Errorf("placeholders of %s in %s = %v, want %v", path, language, got, want)
				}
			}
		}
		asMainLanguage := editedSample(t, "language: en-IN", "language: "+string(language), "\n  - hi\n", "\n")
		mustLoad(t, map[string]string{"site.yaml": asMainLanguage, "translations/hi.yaml": ""})
	}
}

func TestADateMayBeWrittenInAnyOfTheSitesLanguages(t *testing.T) {
	for typed, want := range map[string]string{
		"२० दिसंबर २०३०":         "2030-12-20",
		"20 दिसम्बर 2030":        "2030-12-20",
		"शुक्रवार, 1 फरवरी 2030": "2030-02-01",
		"2 अक्तूबर 2030":         "2030-10-02",
		"1er mai 2030":           "2030-05-01",
		"jeudi 15 aout 2030":     "2030-08-15",
		"20 déc. 2030":           "2030-12-20",
		"3 März 2030":            "2030-03-03",
		"Tue 5 Mar 2030":         "2030-03-05",
	} {
		site := mustLoad(t, map[string]string{
			"site.yaml": editedSample(t,
				"\n  - hi\n", "\n  - hi\n  - de\n",
				"updated: January 1, 2024", "updated: "+typed,
			),
			"translations/de.yaml": "words: {formats: {march: März}}",
		})
		wantEqual(t, typed, site.Privacy.Updated.ISO(), want)
	}
}

func TestFormatsFollowTheLanguage(t *testing.T) {
	type formats struct{ Language, Date, Price, Time, Nights string }
	site := mustLoad(t, map[string]string{"site.yaml": editedSample(t, "\n  - hi\n", "\n  - hi\n  - fr\n")})
	for i, want := range []formats{
		{"English ltr en_IN", "1 May", "₹1,25,000", "1:00 PM", "0 nights, 1 night, 2 nights"},
		{"हिन्दी ltr hi_IN", "1 मई", "₹1,25,000", "दोपहर 1:00 बजे", "0 रात, 1 रात, 2 रातें"},
		{"Français ltr fr_FR", "1er mai", "125\u00a0000\u00a0₹", "13\u00a0h\u00a000", "0 nuit, 1 nuit, 2 nuits"},
	} {
		version := site.Versions()[i]
		loc := version.Locale()
		nights := func(n int) string { return version.Plural(version.Words.Estimate.Nights, n) }
		got := formats{
			Language: loc.Name() + " " + loc.Direction() + " " + loc.WithRegion(),
			Date:     version.FormatDate(mustParseDay(t, "1 May")),
			Price:    version.FormatPrice(125000),
			Time:     version.FormatTime(version.Camp.CheckIn),
			Nights:   nights(0) + ", " + nights(1) + ", " + nights(2),
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("formats of %s (-want +got):\n%s", version.Camp.Language, diff)
		}
	}
}
