package content

import (
	"os"
	"slices"
	"strings"
	"testing"

	"camp/internal/text/translation"
)

// legacyFolder is one that an earlier release served, with Hindi beside each file.
func legacyFolder(t *testing.T) Source {
	source, err := ReadSource(os.DirFS("../cmd/camp/testdata/released-2/folder"), "", "site.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func replaceInFile(source Source, name string, oldNew ...string) Source {
	return source.With(name, []byte(strings.NewReplacer(oldNew...).Replace(string(source.Files[name]))))
}

func shownTexts(site *Site) (texts []string) {
	for _, text := range site.Versions()[1].Texts() {
		texts = append(texts, text.Shown)
	}
	return append(texts, site.Versions()[1].Words.Buttons.BookNow)
}

func convertToTable(t *testing.T, site *Site) Source {
	files, err := site.UpdateTable("hi", translation.Update{Blanks: true})
	if err != nil {
		t.Fatal(err)
	}
	source := site.Source()
	for name, data := range files {
		source = source.With(name, data)
	}
	source.pairings = nil
	return source
}

func TestReleasedFilesOpenWholeAndConvertWithoutAChange(t *testing.T) {
	site, problems := Load(legacyFolder(t))
	hindi := site.Versions()[1]
	if problems != nil || site.MissingTranslationWarnings() != nil {
		t.Fatal(problems, site.MissingTranslationWarnings())
	}
	if first, second := hindi.Tents[0].Amenities[1], hindi.Tents[1].Amenities[1]; first != "दोनों ही सफ़ारी" ||
		second != "दोनों सफ़ारी" {
		t.Errorf("one original's two translations are %q and %q", first, second)
	}
	if page := hindi.Articles()[1]; page.Title != "ऊँट पर सैर" || !strings.Contains(page.Body, "दुपट्टा साथ लाएँ") ||
		strings.Contains(page.Body, "Water") {
		t.Errorf("the page whose blocks do not line up is %+v", page.Body)
	}
	source := convertToTable(t, site)
	after, problems := Load(source)
	if problems != nil || !slices.Equal(shownTexts(after), shownTexts(site)) ||
		slices.ContainsFunc(source.Names(), func(name string) bool { return strings.Contains(name, ".hi.") }) {
		t.Errorf("%v, with the files %q", problems, source.Names())
	}
}

func TestAKeptPairingMakesALaterChangeSafe(t *testing.T) {
	first, _ := Load(legacyFolder(t))
	const child, bed = "    - name: Children under 5\n      price: free\n", "    - name: Extra bed\n      price: 1,500\n      per: night\n"
	source := replaceInFile(
		first.Source(),
		"site.yaml",
		child+bed,
		bed+child,
		"The road is closed.",
		"The road is open again.",
	)
	source = replaceInFile(source, "pages/safari.md", "1,200, refundable", "1,800, not refundable")
	changed, _ := Load(source)
	mended, _ := Load(replaceInFile(changed.Source(), "site.hi.yaml", "सर्दी", "जाड़ा"))
	final, _ := Load(convertToTable(t, mended))
	for _, site := range []*Site{changed, mended, final} {
		hindi := site.Versions()[1]
		if hindi.Rates.Extras[0].Name != "अतिरिक्त बिस्तर" || hindi.Notices[0].Text != "The road is open again." ||
			strings.Contains(hindi.Articles()[1].Body, "वापसी") {
			t.Errorf("%+v, %+v, %q", hindi.Rates.Extras, hindi.Notices, hindi.Articles()[1].Body)
		}
	}
	if table := string(
		final.Source().Files["translations/hi.yaml"],
	); !strings.Contains(table, "text: सड़क बंद है।") || !strings.Contains(table, "वापसी योग्य") ||
		!strings.Contains(table, "जाड़ा") {
		t.Error("a text is lost")
	}
}

func TestAReleasedTextThatFitsNoPlaceIsNotShownAndNotLost(t *testing.T) {
	site, problems := Load(
		legacyFolder(
			t,
		).With("site.hi.yaml", []byte("home:\n  faq:\n    items:\n      - question: पहला\ntents:\n  - {id: royal, name: शाही}\n")),
	)
	wantReported(t, problems, "site.hi.yaml:3: warning: home.faq.items has 1 items here and 5 in site.yaml")
	wantReported(t, problems, `site.hi.yaml:6: warning: no tent has the id "royal"`)
	source := convertToTable(t, site)
	after, problems := Load(source)
	shown, table := strings.Join(
		append(shownTexts(site), shownTexts(after)...),
		"",
	), string(
		source.Files["translations/hi.yaml"],
	)
	for _, text := range []string{"पहला\n", "शाही\n"} {
		if strings.Contains(shown+"\n", text) || !strings.Contains(table, text) || problems != nil {
			t.Errorf("%s: %v", text, problems)
		}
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
		main, problems := Load(sampleSource(t, map[string]string{"site.hi.yaml": text}))
		site := main.Versions()[1]
		wantReported(
			t,
			problems,
			"site.hi.yaml:1: error: "+path+" is not a text to translate. It is stated once, in site.yaml",
		)
		if site.Tents[2].Price != 5999 || site.Home.Stats[2].Number != 34 {
			t.Errorf("%s took effect", path)
		}
	}
}
