package translation

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// fillFacts is a Fill that knows two facts. Like the Fill of package content, it refuses a text that has any other.
func fillFacts(text string, _ *Entry) (shown string, ok bool) {
	shown = strings.NewReplacer("{name}", "Dunes", "{price}", "7,500").Replace(text)
	return shown, !Placeholder.MatchString(shown)
}

func shortText(text, context string) *Original { return Short(&yamltree.Node{Text: text}, context) }

// translateAll translates short texts that have no context, and returns what a guest reads.
func translateAll(translator *Translator, texts ...string) []string {
	var shown []string
	for _, text := range texts {
		shown = append(shown, translator.Translate(shortText(text, ""), fillFacts))
	}
	return shown
}

func onLine(line int) validation.Position { return validation.Position{Line: line} }

func TestLookingUpByOriginalAndContext(t *testing.T) {
	table := []Entry{
		{Original: "Tent", Text: "Zelt"},
		{Original: "Tent", Context: "faq", Text: "Das Zelt"},
		{Original: "Deck", Context: "faq", Text: "Terrasse"},
		{Original: "Our café\nis open", Text: "Unser Café ist offen"},
		{Original: "Dinner"},
	}
	for name, test := range map[string]struct{ text, context, want string }{
		"an entry without a context is used anywhere": {"Tent", "tents.name", "Zelt"},
		"an entry with the context comes first":       {"Tent", "faq", "Das Zelt"},
		"an entry is not used outside its context":    {"Deck", "tents.name", "Deck"},
		"spaces and line breaks do not matter":        {"Our  café is\nopen", "", "Unser Café ist offen"},
		"the encoding of an accent does not matter":   {"Our cafe\u0301 is open", "", "Unser Café ist offen"},
		"a comment does not matter":                   {"Tent<!-- ask Sam -->", "", "Zelt"},
		"capitals matter":                             {"tent", "", "tent"},
		"a changed text is not translated":            {"Our café is closed", "", "Our café is closed"},
		"an entry that is not filled in is not used":  {"Dinner", "", "Dinner"},
	} {
		t.Run(name, func(t *testing.T) {
			got := New(table, nil, false).Translate(shortText(test.text, test.context), fillFacts)
			if got != test.want {
				t.Errorf("Translate(%q) = %q, want %q", test.text, got, test.want)
			}
		})
	}
}

func TestSeveralEntriesForOneOriginal(t *testing.T) {
	first := Entry{Original: "Tent", Text: "Zelt", At: onLine(1)}
	second := Entry{Original: "Tent", Text: "Hütte", At: onLine(2)}
	copyOfFirst := Entry{Original: "Tent", Text: "Zelt", At: onLine(3)}
	inOtherContext := Entry{Original: "Tent", Context: "faq", Text: "Das Zelt", At: onLine(4)}
	for name, test := range map[string]struct {
		table, imported []Entry
		isSample        bool
		want            []string // "Tent" is translated once for each element.
		wantProblems    []string
	}{
		"they are used in turn, and the last one for the rest": {
			table: []Entry{first, second},
			want:  []string{"Zelt", "Hütte", "Hütte"},
		},
		"one that is never used gets a warning": {
			table:        []Entry{first, second},
			want:         []string{"Zelt"},
			wantProblems: []string{"2 translated-twice"},
		},
		"a copy gets no warning": {
			table: []Entry{first, copyOfFirst},
			want:  []string{"Zelt"},
		},
		"one for another context gets no warning": {
			table: []Entry{first, inOtherContext},
			want:  []string{"Zelt"},
		},
		"an imported entry fills a gap in the table": {
			table:    []Entry{{Original: "Tent"}},
			imported: []Entry{second},
			want:     []string{"Hütte"},
		},
		"the table overrules an imported entry": {
			table:        []Entry{first},
			imported:     []Entry{second},
			want:         []string{"Zelt", "Zelt"},
			wantProblems: []string{"2 also-in-table"},
		},
		"an imported entry that agrees with the table gets no warning": {
			table:    []Entry{first},
			imported: []Entry{copyOfFirst},
			want:     []string{"Zelt"},
		},
		"an imported entry overrules the sample's table": {
			table:    []Entry{first},
			imported: []Entry{second},
			isSample: true,
			want:     []string{"Hütte", "Hütte"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			translator := New(test.table, test.imported, test.isSample)
			var got []string
			for range test.want {
				got = append(got, translateAll(translator, "Tent")...)
			}
			translator.Finish(nil)
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("translations (-want +got):\n%s", diff)
			}
			if diff := cmp.Diff(test.wantProblems, linesAndCodes(translator.Problems)); diff != "" {
				t.Errorf("problems (-want +got):\n%s", diff)
			}
		})
	}
}

func TestMarkdownIsTranslatedBlockByBlock(t *testing.T) {
	table := []Entry{
		{Original: "Meals", Text: "Essen"},
		{Original: "Tea", Text: "Tee"},
		{Original: "We cook at night.", Text: "Wir kochen nachts."},
		{Original: "Tea or coffee", Text: "Tee |\nKaffee"},
		{Original: "- Tea\n- Milk", Text: "- Tee mit Milch"},
		{Original: "## Meals\n\nTea", Text: "Es gibt Tee."},
	}
	for name, test := range map[string]struct{ text, want string }{
		"a heading keeps its signs": {
			text: "### Meals\n\nWe cook\nat night.",
			want: "### Essen\n\nWir kochen nachts.",
		},
		"a block without an entry stays": {
			text: "Tea\n\nAt {name}\n\n---\n\nMeals",
			want: "Tee\n\nAt Dunes\n\n---\n\nEssen",
		},
		"the items of a list": {
			text: "Meals\n\n1. Tea\n   - Meals\n2. Rice",
			want: "Essen\n\n1. Tee\n   - Essen\n2. Rice",
		},
		"the cells of a table": {
			text: "| Meals | Rice |\n|-|-|\n| Tea | 9 |",
			want: "| Essen | Rice |\n|-|-|\n| Tee | 9 |",
		},
		"a quotation": {
			text: "> Tea",
			want: "> Tee",
		},
		"code is not translated": {
			text: "```\nTea\n```\n\nTea",
			want: "```\nTea\n```\n\nTee",
		},
		"an entry for a whole list": {
			text: "Meals\n\n- Tea\n- Milk",
			want: "Essen\n\n- Tee mit Milch",
		},
		"an entry for the whole text": {
			text: "## Meals\n\nTea",
			want: "Es gibt Tee.",
		},
		"a paragraph keeps a line break": {
			text: "Tea or coffee\n\nTea",
			want: "Tee |\nKaffee\n\nTee",
		},
		"a line break stays in a heading": {
			text: "## Tea or coffee",
			want: "## Tee |<br>Kaffee",
		},
		"a bar stays in its cell": {
			text: "| Tea or coffee |\n|-|",
			want: "| Tee \\|<br>Kaffee |\n|-|",
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := New(table, nil, false).Translate(Long(&yamltree.Node{Text: test.text}, "page"), fillFacts)
			if got != test.want {
				t.Errorf("Translate(%q) = %q, want %q", test.text, got, test.want)
			}
		})
	}
}

func TestEachBlockWithWordsIsListedWithItsLine(t *testing.T) {
	node := &yamltree.Node{Position: onLine(10), Text: "## Meals\n<!-- one\ntwo -->\n\n- {price}\n- Tea at {name}"}
	translator := New([]Entry{{Original: "Meals", Text: "Essen"}}, nil, false)
	translator.Translate(Long(node, "page"), fillFacts)

	var got []string
	for _, text := range translator.Texts {
		got = append(got, fmt.Sprintf("%d %q shown=%q missing=%t", text.Line, text.Text, text.Shown, text.IsMissing()))
	}
	want := []string{
		`11 "Meals" shown="Essen" missing=false`,
		`16 "Tea at {name}" shown="Tea at Dunes" missing=true`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("texts (-want +got):\n%s", diff)
	}
}
