package content

import (
	"slices"
	"strings"
	"testing"

	"camp/internal/text/translation"
	"camp/internal/text/yamltree"
)

func TestEveryBuiltInLanguageHasEveryWordWithItsPlaceholders(t *testing.T) {
	names := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(translation.Placeholder.FindAllString(text, -1))))
	}
	for _, language := range []Language{"hi", "fr"} {
		if _, problems := yamltree.Plain.Parse("words", BuiltInWords(string(language))); problems != nil {
			t.Errorf("%s: %v", language, problems)
		}
		for _, group := range builtInTree("en").Fields {
			for _, english := range group.Fields {
				word := builtInTree(language).Field(group.Key).Field(english.Key)
				if word.Text == "" || group.Key != "formats" && !slices.Equal(names(word.Text), names(english.Text)) {
					t.Errorf("%s: %s.%s is %q for %q", language, group.Key, english.Key, word.Text, english.Text)
				}
			}
		}
		mustLoad(
			t,
			map[string]string{
				"site.yaml":            editedSample(t, "language: en-IN", "language: "+string(language), "\n  - hi\n", "\n"),
				"translations/hi.yaml": "",
			},
		)
	}
}

func TestADateMayBeWrittenInAnyOfTheSitesLanguages(t *testing.T) {
	for typed, want := range map[string]string{
		"२० दिसंबर २०३०": "2030-12-20", "20 दिसम्बर 2030": "2030-12-20", "शुक्रवार, 1 फरवरी 2030": "2030-02-01", "2 अक्तूबर 2030": "2030-10-02",
		"1er mai 2030": "2030-05-01", "jeudi 15 aout 2030": "2030-08-15", "20 déc. 2030": "2030-12-20", "3 März 2030": "2030-03-03",
		"Tue 5 Mar 2030": "2030-03-05",
	} {
		site := mustLoad(t, map[string]string{
			"site.yaml": editedSample(
				t,
				"\n  - hi\n",
				"\n  - hi\n  - de\n",
				"updated: January 1, 2024",
				"updated: "+typed,
			),
			"translations/de.yaml": "words: {formats: {march: März}}",
		})
		if got := site.Privacy.Updated.ISO(); got != want {
			t.Errorf("%s is %s", typed, got)
		}
	}
}

func TestFormatsFollowTheLanguage(t *testing.T) {
	site := mustLoad(t, map[string]string{"site.yaml": editedSample(t, "\n  - hi\n", "\n  - hi\n  - fr\n")})
	for i, want := range []string{
		"English ltr en_IN | 1 May | ₹1,25,000 | 1:00 PM | 0 nights, 1 night, 2 nights",
		"हिन्दी ltr hi_IN | 1 मई | ₹1,25,000 | दोपहर 1:00 बजे | 0 रात, 1 रात, 2 रातें",
		"Français ltr fr_FR | 1er mai | 125\u00a0000\u00a0₹ | 13\u00a0h\u00a000 | 0 nuit, 1 nuit, 2 nuits",
	} {
		v := site.Versions()[i]
		nights := func(n int) string { return v.Plural(v.Words.Estimate.Nights, n) }
		got := strings.Join([]string{
			v.Locale().
				Name() +
				" " + v.Locale().
				Direction() +
				" " + v.Locale().
				WithRegion(),
			v.FormatDate(mustParseDay(t, "1 May")),
			v.FormatPrice(125000),
			v.FormatTime(v.Camp.CheckIn),
			nights(0) + ", " + nights(1) + ", " + nights(2),
		}, " | ")
		if got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}
