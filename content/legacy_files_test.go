package content

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"camp/internal/text/translation"
)

// legacyFolder returns a folder that an earlier release served, with a Hindi legacy file beside each original.
func legacyFolder(t *testing.T) Source {
	t.Helper()
	source, err := ReadSource(os.DirFS("../cmd/camp/testdata/released-2/folder"), "", "site.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func replaceInFile(source Source, name string, oldNew ...string) Source {
	text := strings.NewReplacer(oldNew...).Replace(string(source.Files[name]))
	return source.With(name, []byte(text))
}

// hindiTexts lists what the Hindi version shows for each of the owner's texts, and for one of the words.
func hindiTexts(site *Site) []string {
	hindi := site.Versions()[1]
	var texts []string
	for _, text := range hindi.Texts() {
		texts = append(texts, text.Shown)
	}
	return append(texts, hindi.Words.Buttons.BookNow)
}

// convertToTable returns the site's files after its Hindi has moved to a table. It drops the pairings,
// so that the table alone must hold the translations.
func convertToTable(t *testing.T, site *Site) Source {
	t.Helper()
	files, err := site.UpdateTable("hi", translation.Update{Blanks: true})
	if err != nil {
		t.Fatal(err)
	}
	source := site.Source().WithAll(files)
	source.pairings = nil
	return source
}

func TestLegacyFilesOpenWholeAndConvertWithoutAChange(t *testing.T) {
	site := mustLoadSource(t, legacyFolder(t))
	wantProblemCount(t, site.MissingTranslationWarnings(), 0)
	hindi := site.Versions()[1]

	// These two amenities have the same original.
	wantEqual(t, "first tent's amenity", hindi.Tents[0].Amenities[1], "दोनों ही सफ़ारी")
	wantEqual(t, "second tent's amenity", hindi.Tents[1].Amenities[1], "दोनों सफ़ारी")

	// The blocks of this page do not line up with those of its original.
	page := hindi.Articles()[1]
	wantEqual(t, "page title", page.Title, "ऊँट पर सैर")
	wantContains(t, "page body", page.Body, "दुपट्टा साथ लाएँ")
	wantNotContains(t, "page body", page.Body, "Water")

	source := convertToTable(t, site)
	if diff := cmp.Diff(hindiTexts(site), hindiTexts(mustLoadSource(t, source))); diff != "" {
		t.Errorf("Hindi texts (-before +after the conversion):\n%s", diff)
	}
	wantNotContains(t, "files after the conversion", strings.Join(source.Names(), " "), ".hi.")
}

func TestAKeptPairingMakesALaterChangeSafe(t *testing.T) {
	const child = "    - name: Children under 5\n      price: free\n"
	const bed = "    - name: Extra bed\n      price: 1,500\n      per: night\n"
	first, _ := Load(legacyFolder(t))
	source := replaceInFile(first.Source(), "site.yaml",
		child+bed, bed+child,
		"The road is closed.", "The road is open again.",
	)
	source = replaceInFile(source, "pages/safari.md", "1,200, refundable", "1,800, not refundable")
	originalsChanged, _ := Load(source)
	legacyFileChanged, _ := Load(replaceInFile(originalsChanged.Source(), "site.hi.yaml", "सर्दी", "जाड़ा"))
	converted, _ := Load(convertToTable(t, legacyFileChanged))

	for name, site := range map[string]*Site{
		"after the originals have changed":  originalsChanged,
		"after the legacy file has changed": legacyFileChanged,
		"after the conversion to a table":   converted,
	} {
		t.Run(name, func(t *testing.T) {
			hindi := site.Versions()[1]
			wantEqual(t, "moved extra", hindi.Rates.Extras[0].Name, "अतिरिक्त बिस्तर")
			wantEqual(t, "changed notice", hindi.Notices[0].Text, "The road is open again.")
			wantNotContains(t, "changed page", hindi.Articles()[1].Body, "वापसी")
		})
	}

	// No text is lost, not even an outdated one.
	table := string(converted.Source().Files["translations/hi.yaml"])
	wantContains(t, "table", table, "text: सड़क बंद है।")
	wantContains(t, "table", table, "वापसी योग्य")
	wantContains(t, "table", table, "जाड़ा")
}

func TestAPackedLegacyFileKeepsItsPairingAfterItsOriginalHasChanged(t *testing.T) {
	const changedNotice = "The road is open again."
	const outdatedTranslation = "सड़क बंद है।"
	hindiNotice := func(source Source) string {
		site, _ := Load(source)
		return site.Versions()[1].Notices[0].Text
	}
	changeNotice := func(source Source) Source {
		return replaceInFile(source, "site.yaml", "The road is closed.", changedNotice)
	}
	paired := mustLoadSource(t, legacyFolder(t)).Source()

	// Without a kept pairing, the changed notice would get the translation of the earlier one.
	wantEqual(t, "notice without a pairing", hindiNotice(changeNotice(legacyFolder(t))), outdatedTranslation)

	changedBeforePacking := packAndUnpack(t, changeNotice(paired))
	wantEqual(t, "notice changed before packing", hindiNotice(changedBeforePacking), changedNotice)

	changedAfterPacking := changeNotice(legacyFolder(t)).Following(packAndUnpack(t, paired))
	wantEqual(t, "notice changed after packing", hindiNotice(changedAfterPacking), changedNotice)

	// A source that was packed without pairings is paired when it is unpacked.
	pairedByUnpack := changeNotice(legacyFolder(t)).Following(packAndUnpack(t, legacyFolder(t)))
	wantEqual(t, "notice of a source packed without pairings", hindiNotice(pairedByUnpack), changedNotice)
}

func TestALegacyTextThatFitsNoPlaceIsNotShownAndNotLost(t *testing.T) {
	const legacyFile = "home:\n  faq:\n    items:\n      - question: पहला\ntents:\n  - {id: royal, name: शाही}\n"
	site, problems := Load(legacyFolder(t).With("site.hi.yaml", []byte(legacyFile)))
	wantReported(t, problems, "site.hi.yaml:3: warning: home.faq.items has 1 items here and 5 in site.yaml")
	wantReported(t, problems, `site.hi.yaml:6: warning: no tent has the id "royal"`)

	source := convertToTable(t, site)
	converted := mustLoadSource(t, source)
	shown := strings.Join(slices.Concat(hindiTexts(site), hindiTexts(converted)), "") + "\n"
	table := string(source.Files["translations/hi.yaml"])
	for _, text := range []string{"पहला\n", "शाही\n"} {
		wantNotContains(t, "shown texts", shown, text)
		wantContains(t, "table", table, text)
	}
}

func TestATranslationThatSetsMoreThanTextIsRefused(t *testing.T) {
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
		const advice = " is not a text to translate. It is stated once, in site.yaml"
		wantReported(t, problems, "site.hi.yaml:1: error: "+path+advice)
		hindi := main.Versions()[1]
		wantEqual(t, "price after translating "+path, hindi.Tents[2].Price, 5999)
		wantEqual(t, "number of tents after translating "+path, hindi.Home.Stats[2].Number, 34)
	}
}
