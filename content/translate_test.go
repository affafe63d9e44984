package content

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"camp/internal/yamltree"
)

func TestTheSampleIsWhollyInHindi(t *testing.T) {
	site := mustLoad(t, nil)
	if missing := site.MissingTranslations(); missing != nil || site.Versions()[1].Untranslated() != nil {
		t.Errorf("%v: %q", missing, site.Versions()[1].Untranslated())
	}
}

func TestEveryBuiltInLanguageHasEveryWordWithItsPlaceholders(t *testing.T) {
	names := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
	}
	for _, language := range []Language{"hi", "fr"} {
		if _, problems := yamltree.Parse("words", BuiltInWords(string(language))); problems != nil {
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
		mustLoad(t, map[string]string{"site.yaml": edited(t, "language: en-IN", "language: "+string(language), "\n  - hi\n", "\n"), "site.hi.yaml": "", "pages/terms.hi.md": "", "pages/plan-your-stay.hi.md": ""})
	}
}

func hindi(t *testing.T, translation string) (*Site, Problems) {
	site, problems := Load(folder(t, map[string]string{"site.hi.yaml": translation}))
	return site.Versions()[1], problems
}

func TestATranslationChangesTextsOnlyAndLeavesTheMainSiteAlone(t *testing.T) {
	site, problems := hindi(t, `
facts: {city: जैसलमेर}
tents:
  - {id: deluxe-swiss-tent, name: डीलक्स, features: ["", खुला]}
home:
  closing:
    text: "{city} में {check_in} मिलें"
`)
	deluxe, main := site.Tents[2], site.Main()
	if problems != nil || deluxe.Name != "डीलक्स" || deluxe.Price != 5999 || !slices.Equal(deluxe.Features, []string{"Eight-sided tent", "खुला"}) {
		t.Errorf("%v: %+v", problems, deluxe)
	}
	if found, _ := site.Tent("Deluxe Swiss Tent"); found.Name != "डीलक्स" {
		t.Error("the tent is not found by its main name")
	}
	for got, want := range map[string]string{
		site.Home.Closing.Text:       "जैसलमेर में दोपहर 1:00 बजे मिलें",
		site.Contact.Directions.From: "जैसलमेर",
		site.About.Closing.Text:      "We will meet you in Jaisalmer.",
		site.Words.Menu.Home:         "होम",
	} {
		if got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
	if untranslated := site.Untranslated(); !slices.Contains(untranslated, "Eight-sided tent") || slices.Contains(untranslated, "Opens onto the dunes") {
		t.Errorf("untranslated: %q", untranslated)
	}
	if plain := mustParse(t, string(Sample)); !reflect.DeepEqual(main.Tents, plain.Tents) || !reflect.DeepEqual(main.Home, plain.Home) {
		t.Error("the translation has changed the main site")
	}
	wantReported(t, main.MissingTranslations(), "site.hi.yaml: warning: not yet translated into hi: ")
}

func TestATranslationNeverLandsOnTheWrongItem(t *testing.T) {
	site, problems := hindi(t, "home:\n  faq:\n    items:\n      - question: पहला\ntents:\n  - {id: royal, name: शाही}\n")
	wantReported(t, problems, "site.hi.yaml:3: warning: home.faq.items has 1 items here and 5 in site.yaml")
	wantReported(t, problems, `site.hi.yaml:6: warning: no tent has the id "royal"`)
	if site.Home.FAQ.Items[0].Question != "What does a night include?" || site.Tents[0].Name != "Premium Swiss Tent" {
		t.Errorf("%q, %q", site.Home.FAQ.Items[0].Question, site.Tents[0].Name)
	}
}

func TestATranslationThatSetsMoreThanTextIsToldSo(t *testing.T) {
	for path, text := range map[string]string{
		"tents.price":     "tents: [{id: deluxe-swiss-tent, price: 1}]",
		"tents.photos":    "tents: [{id: deluxe-swiss-tent, photos: [a.jpg]}]",
		"camp.phones":     "camp: {phones: [+91 00000 00009]}",
		"camp.map":        "camp: {map: example.com}",
		"privacy.updated": "privacy: {updated: 1 May 2030}",
		"facts.tents":     "facts: {tents: 9}",
		"colours":         `colours: {page: "#fff"}`,
	} {
		site, problems := hindi(t, text)
		wantReported(t, problems, "site.hi.yaml:1: error: "+path+" is not a text to translate. It is stated once, in site.yaml")
		if site.Tents[2].Price != 5999 || site.Home.Stats[2].Number != 34 {
			t.Errorf("%s took effect", path)
		}
	}
}

func TestHindiThatIsStillTheSamplesIsNamedOnceTheEnglishChanges(t *testing.T) {
	_, problems := Load(folder(t, map[string]string{
		"site.yaml":      edited(t, "city: Jaisalmer", "city: Bhuj", "price: 5,999", "price: 1"),
		"pages/terms.md": "---\ntitle: Our terms\n---\n",
	}))
	wantReported(t, problems, `facts.city is still the sample's translation, but site.yaml now says "Bhuj"`)
	wantReported(t, problems, "pages/terms.hi.md: warning: this is still the sample's translation")
	if len(problems) != 2 {
		t.Errorf("problems: %v", problems)
	}
}

func TestABlankTranslationHoldsEveryTextOnce(t *testing.T) {
	files := map[string]string{"site.yaml": edited(t, "\n  - hi\n", "\n  - hi\n  - de\n")}
	blank := string(mustLoad(t, files).BlankTranslation("de"))
	if !strings.Contains(blank, "\n    title: \"\" # Our Story\n") || strings.Contains(blank, "12,999") {
		t.Errorf("the file is:\n%s", blank)
	}
	files["site.de.yaml"] = blank
	if german := mustLoad(t, files).Versions()[2]; german.About.Story.Title != "Our Story" {
		t.Errorf("left blank, a title is %q", german.About.Story.Title)
	}
	files["site.de.yaml"] = regexp.MustCompile(`(?m)"" #.*$|""$`).ReplaceAllString(blank, "Wort")
	wantReported(t, mustLoad(t, files).MissingTranslations(), "into de: 0 texts and 2 pages (pages/plan-your-stay.de.md, pages/terms.de.md)")
}

func TestADateMayBeWrittenInAnyOfTheSitesLanguages(t *testing.T) {
	for typed, want := range map[string]string{
		"२० दिसंबर २०३०": "2030-12-20", "20 दिसम्बर 2030": "2030-12-20", "शुक्रवार, 1 फरवरी 2030": "2030-02-01", "2 अक्तूबर 2030": "2030-10-02",
		"1er mai 2030": "2030-05-01", "jeudi 15 aout 2030": "2030-08-15", "20 déc. 2030": "2030-12-20", "3 März 2030": "2030-03-03",
		"Tue 5 Mar 2030": "2030-03-05",
	} {
		site := mustLoad(t, map[string]string{
			"site.yaml":    edited(t, "\n  - hi\n", "\n  - hi\n  - de\n", "updated: January 1, 2024", "updated: "+typed),
			"site.de.yaml": "words: {formats: {march: März}}",
		})
		if got := site.Privacy.Updated.ISO(); got != want {
			t.Errorf("%s is %s", typed, got)
		}
	}
}

func TestFormatsFollowTheLanguage(t *testing.T) {
	site := mustLoad(t, map[string]string{"site.yaml": edited(t, "\n  - hi\n", "\n  - hi\n  - fr\n")})
	for i, want := range []string{
		"English ltr en_IN | 1 May | ₹1,25,000 | 1:00 PM | 0 nights, 1 night, 2 nights",
		"हिन्दी ltr hi_IN | 1 मई | ₹1,25,000 | दोपहर 1:00 बजे | 0 रात, 1 रात, 2 रातें",
		"Français ltr fr_FR | 1er mai | 125\u00a0000\u00a0₹ | 13\u00a0h\u00a000 | 0 nuit, 1 nuit, 2 nuits",
	} {
		v := site.Versions()[i]
		nights := func(n int) string { return v.Count(v.Words.Estimate.Nights, n) }
		got := strings.Join([]string{
			v.Locale().Name() + " " + v.Locale().Direction() + " " + v.Locale().WithRegion(), v.Date(day(t, "1 May")), v.Price(125000), v.Time(v.Camp.CheckIn),
			nights(0) + ", " + nights(1) + ", " + nights(2),
		}, " | ")
		if got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestAnItemWithNoTextKeepsItsPlaceInABlankTranslation(t *testing.T) {
	files := map[string]string{"site.yaml": edited(t, "  closed:\n", "  closed:\n    - {from: 1 May, to: 2 May}\n    - {name: Rains, from: 1 July, to: 2 July}\n")}
	files["site.hi.yaml"] = strings.Replace(string(mustLoad(t, files).BlankTranslation("hi")), `"" # Rains`, "बारिश", 1)
	if closed := mustLoad(t, files).Versions()[1].Rates.Closed; closed[0].Name != "" || closed[1].Name != "बारिश" {
		t.Errorf("%+v", closed)
	}
}
