package translation

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// siteTexts returns what a translator makes of a site's texts, given a table's file and the update's imported entries.
func siteTexts(file string, update Update, texts ...string) []Text {
	table, _ := Read("de.yaml", []byte(file))
	translator := New(table.Texts, update.Imported, update.IsSample)
	translateAll(translator, texts...)
	translator.Finish(nil)
	return translator.Texts
}

func mustApply(t *testing.T, update Update, file string) string {
	t.Helper()
	data, err := update.Apply("de.yaml", []byte(file))
	if err != nil {
		t.Fatalf("Apply: %v", err)
	}
	return string(data)
}

func TestApplyingAnUpdate(t *testing.T) {
	const (
		texts     = "texts:\n"
		tent      = "  - original: Tent # the large one\n    text: Zelt\n"
		deck      = "  - original: Deck\n    text: Terrasse\n"
		blankDeck = "  - original: Deck\n    text: \"\"\n"
		blankTea  = "  - original: Tea\n    text: \"\"\n"
		blankRice = "  - original: Rice\n    text: \"\"\n"
	)
	for name, test := range map[string]struct {
		file   string
		site   []string // The texts of the site, in their order.
		update Update
		want   string
	}{
		"a translation stays when its original has left the site": {
			file: texts + tent + deck,
			site: []string{"Deck"},
			want: texts + tent + deck,
		},
		"a blank entry stays only while its original is on the site": {
			file: texts + blankTea + tent + blankDeck,
			site: []string{"Deck"},
			want: texts + tent + blankDeck,
		},
		"Set replaces one translation, and keeps the comment": {
			file:   texts + tent + deck,
			site:   []string{"Tent", "Deck"},
			update: Update{Set: map[string]string{entryID("Tent", ""): "Hütte"}},
			want:   texts + "  - original: Tent # the large one\n    text: Hütte\n" + deck,
		},
		"Set adds an entry after that of the previous text": {
			file:   texts + tent + deck,
			site:   []string{"Tent", "Rice", "Tea", "Deck"},
			update: Update{Set: map[string]string{entryID("Tea", ""): "Tee"}},
			want:   texts + tent + "  - original: Tea\n    text: Tee\n" + deck,
		},
		"Set ignores a text that is not on the site": {
			file:   texts + tent,
			update: Update{Set: map[string]string{entryID("Tent", ""): "Hütte"}},
			want:   texts + tent,
		},
		"blanks follow the order of the site, one for each original": {
			file:   texts + tent,
			site:   []string{"Deck", "Tent", "Tea", "Rice", "Tea", "{price}"},
			update: Update{Blanks: true},
			want:   texts + blankDeck + tent + blankTea + blankRice,
		},
		"a blank is not added twice": {
			file:   texts + tent + blankDeck,
			site:   []string{"Tent", "Deck"},
			update: Update{Blanks: true},
			want:   texts + tent + blankDeck,
		},
		"the blank for a changed text shows the earlier translation, which stays": {
			file:   texts + tent,
			site:   []string{"Tent", "Deck chairs"},
			update: Update{Blanks: true, Imported: []Entry{{Original: "Deck", Text: "Terrasse"}}},
			want:   texts + tent + "  # Was: Deck\n  # Terrasse\n  - original: Deck chairs\n    text: \"\"\n" + deck,
		},
		"a new table starts with instructions": {
			site:   []string{"Tea"},
			update: Update{Blanks: true},
			want:   newTableHeader + texts + blankTea,
		},
		"an imported entry is added with its context": {
			file:   texts + tent,
			update: Update{Imported: []Entry{{Original: "Tea", Context: "faq", Text: "Tee"}}},
			want:   texts + tent + "  - original: Tea\n    context: faq\n    text: Tee\n",
		},
		"an imported entry takes the place of a blank": {
			file:   texts + blankDeck + tent,
			site:   []string{"Deck"},
			update: Update{Imported: []Entry{{Original: "Deck", Text: "Terrasse"}}},
			want:   texts + tent + deck,
		},
		"an imported entry that the table has already is not added": {
			file:   texts + tent,
			update: Update{Imported: []Entry{{Original: "Tent", Text: "Zelt"}}},
			want:   texts + tent,
		},
		"an imported entry that the table overrules is kept without its original": {
			file: texts + tent,
			update: Update{Imported: []Entry{
				{Original: "Tent", Text: "Hütte", Context: "faq"},
				{Original: "Tent", Text: "Jurte", At: validation.Position{Path: "tents.0.name"}},
				{Original: "Tent", Text: "Tipi"},
			}},
			want: texts + tent +
				"  - context: faq\n    text: Hütte\n" +
				"  - context: tents.name\n    text: Jurte\n" +
				"  - context: page\n    text: Tipi\n",
		},
		"an imported entry replaces the sample's": {
			file:   texts + tent + deck,
			update: Update{IsSample: true, Imported: []Entry{{Original: "Tent", Text: "Hütte"}}},
			want:   texts + "  - original: Tent # the large one\n    text: Hütte\n" + deck,
		},
		"imported words are added, and the table's own words stay": {
			file: "words:\n  book: Buchen\n" + texts + tent,
			update: Update{Words: &yamltree.Node{Fields: []*yamltree.Node{
				{Key: "book", Text: "Reservieren"},
				{Key: "call", Text: "Anrufen"},
			}}},
			want: "words:\n  book: Buchen\n  call: Anrufen\n" + texts + tent,
		},
	} {
		t.Run(name, func(t *testing.T) {
			test.update.Texts = siteTexts(test.file, test.update, test.site...)
			if diff := cmp.Diff(test.want, mustApply(t, test.update, test.file)); diff != "" {
				t.Errorf("file (-want +got):\n%s", diff)
			}
		})
	}
}

func TestSetChangesOnlyTheEntryThatATextUses(t *testing.T) {
	const file = "texts:\n- original: Tent\n  text: Zelt\n- original: Tent\n  context: faq\n  text: Das Zelt\n"
	table, _ := Read("de.yaml", []byte(file))
	translator := New(table.Texts, nil, false)
	translator.Translate(shortText("Tent", "faq"), fillFacts)

	update := Update{Texts: translator.Texts, Set: map[string]string{translator.Texts[0].ID(): "Ein Zelt"}}
	want := strings.Replace(file, "Das Zelt", "Ein Zelt", 1)
	if diff := cmp.Diff(want, mustApply(t, update, file)); diff != "" {
		t.Errorf("file (-want +got):\n%s", diff)
	}
}

func TestATableWithAnErrorIsNotUpdated(t *testing.T) {
	// The entry seems to be blank, so an update would drop it, together with its translation.
	const file = "texts:\n- original: Tent\n  txet: Zelt\n"
	data, err := Update{}.Apply("de.yaml", []byte(file))
	if err == nil {
		t.Fatalf("Apply returned %q, want an error", data)
	}
	if want := "de.yaml:3: error:"; !strings.Contains(err.Error(), want) {
		t.Errorf("error = %q, want one that contains %q", err, want)
	}
}
