package translation

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"camp/internal/text/validation"
)

// ignorePositions lets cmp.Diff compare entries by their texts alone.
var ignorePositions = cmpopts.IgnoreFields(Entry{}, "At")

// linesAndCodes describes each problem by its line and its code, such as "3 no-original".
func linesAndCodes(problems validation.Problems) []string {
	var described []string
	for _, problem := range problems {
		described = append(described, fmt.Sprint(problem.Line, " ", problem.Reason.Code))
	}
	return described
}

func TestReadingATable(t *testing.T) {
	for name, test := range map[string]struct {
		file         string
		want         []Entry
		wantErrors   []string
		wantWarnings []string
	}{
		"an empty file": {},
		"entries with and without a context": {
			file: "texts:\n- original: Tent\n  text: Zelt\n- original: Tent\n  context: faq\n  text: Das Zelt\n",
			want: []Entry{{Original: "Tent", Text: "Zelt"}, {Original: "Tent", Context: "faq", Text: "Das Zelt"}},
		},
		"an entry that is not filled in": {
			file: "texts:\n- original: Tent\n  text:\n",
			want: []Entry{{Original: "Tent"}},
		},
		"numbers stay as they were typed": {
			file: "texts:\n- original: 2.10\n  text: 007\n",
			want: []Entry{{Original: "2.10", Text: "007"}},
		},
		"words are not entries": {
			file: "Words:\n  book: Buchen\n",
		},
		"an entry without an original": {
			file:         "texts:\n- text: Zelt\n",
			want:         []Entry{{Text: "Zelt"}},
			wantWarnings: []string{"2 no-original"},
		},
		"an entry that has only a context is kept on purpose": {
			file: "texts:\n- context: page\n  text: Zelt\n",
			want: []Entry{{Context: "page", Text: "Zelt"}},
		},
		"a misspelt key": {
			file:       "texts:\n- original: Tent\n  txet: Zelt\n",
			want:       []Entry{{Original: "Tent"}},
			wantErrors: []string{"3 misspelt-key"},
		},
		"an entry that is only a text": {
			file:       "texts:\n- Zelt\n",
			want:       []Entry{{}},
			wantErrors: []string{"2 needs-keys"},
		},
		"a list in place of a translation": {
			file:       "texts:\n- original: Tent\n  text: [Zelt, Hütte]\n",
			want:       []Entry{{Original: "Tent"}},
			wantErrors: []string{"3 needs-one-value"},
		},
		"a file that is not YAML": {
			file:       "texts:\n\t- original: Tent\n",
			wantErrors: []string{"2 indented-with-tab"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			table, problems := Read("de.yaml", []byte(test.file))
			if diff := cmp.Diff(test.want, table.Texts, ignorePositions); diff != "" {
				t.Errorf("entries (-want +got):\n%s", diff)
			}
			if diff := cmp.Diff(test.wantErrors, linesAndCodes(problems.Errors())); diff != "" {
				t.Errorf("errors (-want +got):\n%s", diff)
			}
			if diff := cmp.Diff(test.wantWarnings, linesAndCodes(problems.Warnings())); diff != "" {
				t.Errorf("warnings (-want +got):\n%s", diff)
			}
		})
	}
}

func TestATableHasItsWords(t *testing.T) {
	table, _ := Read("de.yaml", []byte("words:\n  book: Buchen\n"))
	if got := table.Words.Field("book").Text; got != "Buchen" {
		t.Errorf("words.book = %q, want %q", got, "Buchen")
	}
}

func TestAnEntryHasThePositionOfItsTranslationInItsOwnFile(t *testing.T) {
	// The two files have the same contents, so the cache must keep them apart by their names.
	for _, name := range []string{"de.yaml", "de-AT.yaml"} {
		table, _ := Read(name, []byte("texts:\n- original: Tent\n  text: Zelt\n"))
		want := validation.Position{File: name, Line: 3, Path: "texts.0.text", Subject: "Tent"}
		if got := table.Texts[0].At; got != want {
			t.Errorf("position = %+v, want %+v", got, want)
		}
	}
}

func TestHasWords(t *testing.T) {
	for text, want := range map[string]bool{
		"Tent":               true,
		"टेंट":               true,
		"{distance} km":      true,
		"[Book](/contact)":   true,
		"":                   false,
		"24/7":               false,
		"{distance}":         false,
		"[{phone}](/call)":   false,
		"{phone} · {mobile}": false,
	} {
		if got := HasWords(text); got != want {
			t.Errorf("HasWords(%q) = %t, want %t", text, got, want)
		}
	}
}
