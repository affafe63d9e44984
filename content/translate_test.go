package content

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"camp/internal/pricing/tariff"
	"camp/internal/text/translation"
	"camp/internal/text/validation"
)

func TestTheSampleIsWhollyInHindi(t *testing.T) {
	wantProblemCount(t, mustLoad(t, nil).MissingTranslationWarnings(), 0)
}

const (
	extrasInOrder = "  extras:\n    - {name: Children under 5, price: free}\n    - {name: Extra bed, price: 1500}\n"
	extrasSwapped = "  extras:\n    - {name: Extra bed, price: 1500}\n    - {name: Children under 5, price: free}\n"
	safari        = "---\ntitle: Safari\n---\n## When\n\nWe leave at sunset from {city}.\n\n" +
		"Safari ₹1,200, refundable\n\n- Water\n- A scarf\n"
	ownTable = `texts:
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

// loadHindi loads the sample with a Hindi table, a page called safari, and edits as for editedSample.
// It returns the Hindi version.
func loadHindi(t *testing.T, table, page string, edits ...string) (*Site, validation.Problems) {
	t.Helper()
	site, problems := Load(sampleSource(t, map[string]string{
		"site.yaml":            editedSample(t, edits...),
		"translations/hi.yaml": table,
		"pages/safari.md":      page,
	}))
	return site.Versions()[1], problems
}

func TestEachNameStaysWithItsOwnPrice(t *testing.T) {
	nameByPrice := map[tariff.Charge]string{0: "5 साल से छोटे बच्चे", 1500: "अतिरिक्त बिस्तर"}
	for _, extras := range []string{extrasInOrder, extrasSwapped} {
		hindi, problems := loadHindi(t, ownTable, safari, "  extras:\n", extras)
		wantProblemCount(t, problems, 0)
		for _, extra := range hindi.Rates.Extras[:2] {
			wantEqual(t, fmt.Sprint("name of the extra for ", extra.Price), extra.Name, nameByPrice[extra.Price])
		}

		untranslated := mustParse(t, editedSample(t, "  extras:\n", extras))
		if diff := cmp.Diff(untranslated.Rates, hindi.Main().Rates); diff != "" {
			t.Errorf("the translation has changed the main site's rates:\n%s", diff)
		}
		if diff := cmp.Diff(untranslated.Home, hindi.Main().Home); diff != "" {
			t.Errorf("the translation has changed the main site's home page:\n%s", diff)
		}
	}
}

func TestAChangedPassageIsInEnglishAndTheRestStaysHindi(t *testing.T) {
	const changed = "Safari ₹1,800, not refundable"
	edits := strings.NewReplacer("Safari ₹1,200, refundable", changed, "- Water\n- A scarf", "1. A scarf\n2. Water")
	hindi, _ := loadHindi(t, ownTable, edits.Replace(safari))

	wantBody := "## कब\n\nहम शाम को जैसलमेर से निकलते हैं।\n\n" + changed + "\n\n1. दुपट्टा\n2. पानी\n"
	wantEqual(t, "body", hindi.Articles()[1].Body, wantBody)
	wantEqual(t, "the changed passage is untranslated", hindi.IsUntranslated(changed), true)
	wantEqual(t, "a moved item is untranslated", hindi.IsUntranslated("पानी"), false)
	wantEqual(t, "untranslated sentence with a fact", hindi.About.Closing.Text, "We will meet you in Jaisalmer.")
	wantEqual(t, "text that is only a fact", hindi.Contact.Directions.From, "जैसलमेर")
	wantReported(t, hindi.Main().ChangedTextWarnings(), `pages/safari.md:8: warning: "`+changed+`" has changed`)

	files, err := hindi.Main().UpdateTable("hi", translation.Update{Blanks: true})
	if err != nil {
		t.Fatal(err)
	}
	table := string(files["translations/hi.yaml"])
	wantEntry := "  # Was: Safari ₹1,200, refundable\n" +
		"  # सफ़ारी ₹१,२००, वापसी योग्य\n" +
		"  - original: " + changed + "\n" +
		"    text: \"\"\n"
	wantContains(t, "table", table, wantEntry)
	for line := range strings.Lines(ownTable) {
		if !strings.Contains(table, line) {
			t.Errorf("the table has lost the line %q", line)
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
		t.Run(typed, func(t *testing.T) {
			hindi, problems := loadHindi(t, strings.Replace(ownTable, "₹१,२००", typed, 1), safari)
			if want == "" {
				wantProblemCount(t, problems, 0)
			} else {
				wantReported(t, problems, want)
			}
			isShown := strings.Contains(hindi.Articles()[1].Body, typed)
			wantEqual(t, "the translation is shown", isShown, !strings.Contains(want, "not shown"))
		})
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
	wantEqual(t, "text outside the context", hindi.Home.Features.Items[3].Title, "एक")
	wantEqual(t, "text in the context", hindi.Footer.Services[2], "दो")
	wantContains(t, "body", hindi.Articles()[1].Body, "- पानी")
	wantContains(t, "body", hindi.Articles()[1].Body, "## कब")
	wantReported(t, problems, "hi.yaml:7: warning: this is not shown, because line 2 translates the same original")
}

func TestAProblemInATableIsNamedWithItsLine(t *testing.T) {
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
	updateTable := func() string {
		files, err := mustLoad(t, own).UpdateTable("de", translation.Update{Blanks: true})
		if err != nil {
			t.Fatal(err)
		}
		return string(files["translations/de.yaml"])
	}
	table := updateTable()
	wantEqual(t, "entries for a repeated text", strings.Count(table, "original: Both safaris\n"), 1)
	wantNotContains(t, "table", table, "12,999")

	own["translations/de.yaml"] = table
	if diff := cmp.Diff(table, updateTable()); diff != "" {
		t.Errorf("a second update has changed the table:\n%s", diff)
	}
	german := mustLoad(t, own).Versions()[2]
	wantEqual(t, "title that was left blank", german.About.Story.Title, "Our Story")
	wantEqual(t, "HasAnyTranslation", german.HasAnyTranslation(), false)
}
