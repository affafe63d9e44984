package content

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"camp/internal/pricing/tariff"
	"camp/internal/text/translation"
	"camp/internal/text/validation"
)

func TestTheSampleIsWhollyInHindi(t *testing.T) {
	site := mustLoad(t, nil)
	if missing := site.MissingTranslationWarnings(); missing != nil {
		t.Errorf("%v", missing)
	}
}

const (
	extrasInOrder = "  extras:\n    - {name: Children under 5, price: free}\n    - {name: Extra bed, price: 1500}\n"
	extrasSwapped = "  extras:\n    - {name: Extra bed, price: 1500}\n    - {name: Children under 5, price: free}\n"
	safari        = "---\ntitle: Safari\n---\n## When\n\nWe leave at sunset from {city}.\n\nSafari ₹1,200, refundable\n\n- Water\n- A scarf\n"
	ownTable      = `texts:
  - {original: Children under 5, text: 5 साल से छोटे बच्चे}
  - {original: Extra bed, text: अतिरिक्त बिस्तर}
  - {original: Jaisalmer, text: जैसलमेर}
  - {original: When, text: कब}
  - {original: "We leave at   sunset from {city}.", text: "हम शाम को {city} से निकलते हैं।"}
  - {original: "Safari ₹1,200, refundable", text: "सफ़ारी ₹१,२००, वापसी योग्य"}
  - {original: Water, text: पानी}
  - {original: A scarf, text: दुपट्टा}
`
)

func loadHindi(t *testing.T, table, page string, edits ...string) (*Site, validation.Problems) {
	site, problems := Load(
		sampleSource(
			t,
			map[string]string{"site.yaml": editedSample(t, edits...), "translations/hi.yaml": table, "pages/safari.md": page},
		),
	)
	return site.Versions()[1], problems
}

func TestEachNameStaysWithItsOwnPrice(t *testing.T) {
	for _, extras := range []string{extrasInOrder, extrasSwapped} {
		hindi, problems := loadHindi(t, ownTable, safari, "  extras:\n", extras)
		for _, extra := range hindi.Rates.Extras[:2] {
			if want := map[tariff.Charge]string{0: "5 साल से छोटे बच्चे", 1500: "अतिरिक्त बिस्तर"}[extra.Price]; extra.Name != want ||
				problems != nil {
				t.Errorf("%+v, %v", extra, problems)
			}
		}
		if plain := mustParse(
			t,
			editedSample(t, "  extras:\n", extras),
		); !reflect.DeepEqual(hindi.Main().Rates, plain.Rates) ||
			!reflect.DeepEqual(hindi.Main().Home, plain.Home) {
			t.Error("the translation has changed the main site")
		}
	}
}

func TestAChangedPassageIsInEnglishAndTheRestStaysHindi(t *testing.T) {
	const changed = "Safari ₹1,800, not refundable"
	hindi, _ := loadHindi(
		t,
		ownTable,
		strings.NewReplacer("Safari ₹1,200, refundable", changed, "- Water\n- A scarf", "1. A scarf\n2. Water").
			Replace(safari),
	)
	if got, want := hindi.Articles()[1].Body, "## कब\n\nहम शाम को जैसलमेर से निकलते हैं।\n\n"+changed+"\n\n1. दुपट्टा\n2. पानी\n"; got != want {
		t.Errorf("%q", got)
	}
	if !hindi.IsUntranslated(changed) || hindi.IsUntranslated("पानी") ||
		hindi.About.Closing.Text != "We will meet you in Jaisalmer." ||
		hindi.Contact.Directions.From != "जैसलमेर" {
		t.Errorf("%q, %q", hindi.About.Closing.Text, hindi.Contact.Directions.From)
	}
	wantReported(t, hindi.Main().ChangedTextWarnings(), `pages/safari.md:8: warning: "`+changed+`" has changed`)

	files, err := hindi.Main().UpdateTable("hi", translation.Update{Blanks: true})
	table := string(files["translations/hi.yaml"])
	if want := "  # Was: Safari ₹1,200, refundable\n  # सफ़ारी ₹१,२००, वापसी योग्य\n  - original: " + changed + "\n    text: \"\"\n"; err != nil ||
		!strings.Contains(table, want) {
		t.Errorf("%v:\n%s", err, table)
	}
	for line := range strings.Lines(ownTable) {
		if !strings.Contains(table, line) {
			t.Errorf("%q is lost", line)
		}
	}
}

func TestAFigureThatIsDroppedOrChangedIsReported(t *testing.T) {
	for typed, want := range map[string]string{
		"₹1200": "", "1 200 ₹": "", "₹१,२००": "", "₹1,200.00": "",
		"₹१,८००": "hi.yaml:7: warning: this translation is not shown, because it says 1,800 where its original says 1,200",
		"₹12":    "hi.yaml:7: warning: this translation lacks the figure 1,200",
		"सस्ती":  "lacks the figure 1,200",
	} {
		hindi, problems := loadHindi(t, strings.Replace(ownTable, "₹१,२००", typed, 1), safari)
		if shown := strings.Contains(
			hindi.Articles()[1].Body,
			typed,
		); !strings.Contains(fmt.Sprint(problems), want) || want == "" && problems != nil ||
			shown == strings.Contains(want, "not shown") {
			t.Errorf("%s: shown %v, %v", typed, shown, problems)
		}
	}
}

func TestAContextChoosesBetweenTwoTranslations(t *testing.T) {
	hindi, problems := loadHindi(t, `texts:
  - {original: Desert Safari, text: एक}
  - {original: Desert Safari, context: footer.services, text: दो}
  - {original: Water, context: safari, text: पानी}
  - {original: "- A scarf", text: "- unused"}
  - {original: "## When", text: "## कब"}
  - {original: Desert Safari, text: तीन}
`, safari)
	if body := hindi.Articles()[1].Body; hindi.Home.Features.Items[3].Title != "एक" ||
		hindi.Footer.Services[2] != "दो" ||
		!strings.Contains(body, "- पानी") ||
		!strings.Contains(body, "## कब") {
		t.Errorf("%q, %q, %q", hindi.Home.Features.Items[3].Title, hindi.Footer.Services, body)
	}
	wantReported(t, problems, "hi.yaml:7: warning: this is not shown, because line 2 translates the same original")
}

func TestASlipInATableIsNamedWithItsLine(t *testing.T) {
	for table, want := range map[string]string{
		"texts:\n  - original: Water\n    text:पानी\n":             "hi.yaml:3: error: put an ordinary space after the colon",
		"texts:\n  - original: Water\n    txt: पानी\n":             `hi.yaml:3: error: unknown key "txt"`,
		"texts:\n  - text: पानी\n":                                 `hi.yaml:2: warning: this translation is not shown, because it has no "original"`,
		"texts:\n  - original: Water\n    text: पानी {x}\n":        "hi.yaml:3: error: {x} is not a known fact",
		"texts:\n  - original: Water\n    text: \"[x](a.html)\"\n": "hi.yaml:3: error",
		"words:\n  buttons:\n    book_nw: बुक\n":                   `hi.yaml:3: error: unknown key "book_nw"`,
	} {
		_, problems := loadHindi(t, table, safari)
		wantReported(t, problems, want)
	}
	for _, name := range []string{"pages/safari.md", "pages/terms.hi.md"} {
		_, problems := Load(sampleSource(t, map[string]string{name: "---\ntitle:Camel safari\n---\nText"}))
		wantReported(t, problems, name+":2: error")
	}
}

func TestANewLanguagesTableHoldsEveryTextOnce(t *testing.T) {
	own := map[string]string{"site.yaml": editedSample(t, "\n  - hi\n", "\n  - hi\n  - de\n")}
	update := func() string {
		files, err := mustLoad(t, own).UpdateTable("de", translation.Update{Blanks: true})
		if err != nil {
			t.Fatal(err)
		}
		return string(files["translations/de.yaml"])
	}
	own["translations/de.yaml"] = update()
	if blank := own["translations/de.yaml"]; strings.Count(blank, "original: Both safaris\n") != 1 ||
		strings.Contains(blank, "12,999") ||
		update() != blank {
		t.Errorf("the file is:\n%s", blank)
	}
	if german := mustLoad(t, own).Versions()[2]; german.About.Story.Title != "Our Story" || german.HasAnyTranslation() {
		t.Errorf("left blank, a title is %q", german.About.Story.Title)
	}
}
