package yamltree

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

// A fixed seed makes the random changes the same in every run.
func init() { _ = flag.Set("rapid.seed", "1") }

const typedFile = `# The camp
camp:
  name: Dunes # beside the logo
  Check-In: 1:00 PM
  gold: #d2a24c
  title: {name} at dusk
  phones:
  - "+91 00000 00001"

tents: # all of them
  - name: Premium
    price: 12,999 # a night
    details: |
      One.

      # Two
  # The cheap one
  - name: Deluxe
    price: 5,999
    features: Small
seasons:
#  - name: Example
extras:
  - {name: Gala, price: 3500, days: [Friday, 'Saturday']}   # sample
captions:
  "images/a: b.jpg": A
  images/a-b.jpg: >
    Folded
    text
`

// failer is the part of testing.T that rapid.T has too.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// mustParse reads a site file, which must have no problems.
func mustParse(t failer, text string) *Node {
	t.Helper()
	root, problems := Site.Parse("site.yaml", []byte(text))
	if problems != nil {
		t.Fatalf("problems = %v, want none in:\n%s", problems, text)
	}
	if root == nil {
		t.Fatalf("Parse returned no tree for:\n%s", text)
	}
	return root
}

// mustWrite changes a site file so that it reads as want, and returns its new contents.
func mustWrite(t failer, file string, want *Node) string {
	t.Helper()
	data, err := Site.Write("site.yaml", []byte(file), want)
	if err != nil {
		t.Fatalf("writing %s: %v", emitInline(want), err)
	}
	return string(data)
}

// waysToSave turn a text into the bytes that various text editors would save.
var waysToSave = map[string]func(text string) string{
	"plain": func(text string) string { return text },
	"BOM":   func(text string) string { return "\ufeff" + text },
	"Notepad": func(text string) string {
		utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
		encoded, _ := utf16.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		return encoded
	},
	"tabs": func(text string) string {
		indentation := regexp.MustCompile(`(?m)^ +`)
		return indentation.ReplaceAllStringFunc(text, strings.NewReplacer("  ", "\t").Replace)
	},
}

func TestWritingChangesOnlyWhatChanged(t *testing.T) {
	for _, change := range []struct{ from, to string }{
		{"12,999", "14,000"},
		{"name: Dunes", `name: "Dunes: Sam"`},
		{"1:00 PM", "2:00 PM"},
		{"name: Premium", "name: Royal"},
		{"price: 3500", "price: 4000"},
		{"Friday", "Sunday"},
		{"      One.\n", "      One more.\n"},
		{"    features: Small\n", "    features:\n      - Small\n      - Round\n"},
		{"    features: Small\n", ""},
		{"seasons:\n", "seasons:\n  - name: Winter\n    from: 1 October\n"},
		{`00001"` + "\n", `00001"` + "\n  - +91 00000 00002\n"},
		{`b.jpg": A`, `b.jpg": B`},
		{"  - name: Premium\n    price:", "  - price:"},
		{"    text\n", "    text\nverify:\n  google: code\n"},
	} {
		want := strings.Replace(typedFile, change.from, change.to, 1)
		for name, save := range waysToSave {
			t.Run(name+"/"+change.from, func(t *testing.T) {
				got := mustWrite(t, save(typedFile), mustParse(t, want))
				if diff := cmp.Diff(save(want), got); diff != "" {
					t.Errorf("file (-want +got):\n%s", diff)
				}
			})
		}
	}
}

func TestAnItemMovesWithItsComments(t *testing.T) {
	root := mustParse(t, typedFile)
	tents := root.Field("tents").List
	swapped := &Node{List: []*Node{tents[1], tents[0]}}
	got := mustWrite(t, typedFile, root.With("tents", swapped))
	const want = `tents: # all of them
  # The cheap one
  - name: Deluxe
    price: 5,999
    features: Small
  - name: Premium
    price: 12,999 # a night
`
	if !strings.Contains(got, want) {
		t.Errorf("the file is:\n%s\nwant it to contain:\n%s", got, want)
	}
}

func TestARenamedKeyKeepsItsLineAndARemovedOneLeavesOnlyItsComment(t *testing.T) {
	const text = "prices:\n  Royal: 9 # with dinner\n  Deluxe: 7\n  Small: 5 # cheap\n  Old:\n# The end\n"
	changed := mustParse(t, text).With("prices", &Node{Fields: []*Node{
		{Key: "Deluxe", FormerKey: "Royal", Text: "9"},
		{Key: "Standard: 2", FormerKey: "Deluxe", Text: "7"},
	}})
	const want = "prices:\n  Deluxe: 9 # with dinner\n  \"Standard: 2\": 7\n  # cheap\n# The end\n"
	if diff := cmp.Diff(want, mustWrite(t, text, changed)); diff != "" {
		t.Errorf("file (-want +got):\n%s", diff)
	}
}

func TestAChangeDoesNotReachThroughAnAlias(t *testing.T) {
	const text = "a: &base\n  guests: &two 2\n  size: 9\nb:\n  <<: *base\n  size: 8\nc: *two # same\n"
	for _, path := range []string{"a.guests", "b.guests", "c", "a.size"} {
		t.Run(path, func(t *testing.T) {
			want := mustParse(t, text).With(path, &Node{Text: "3"})
			file := mustWrite(t, text, want)
			if got := mustParse(t, file); !Equal(got, want) {
				t.Errorf("the file reads as %s, want %s", emitInline(got), emitInline(want))
			}
			if !strings.Contains(file, "# same") {
				t.Errorf("the comment is lost in:\n%s", file)
			}
		})
	}
}

func TestHindiTurnsAnANSIFileIntoUTF8(t *testing.T) {
	const want = "a: café\nb: ऊँट\n"
	if got := mustWrite(t, "a: caf\xe9\nb: x\n", mustParse(t, want)); got != want {
		t.Errorf("file = %q, want %q", got, want)
	}
}

// textFragments are the parts of random texts. Most of them mean something to YAML or to the repairs.
var textFragments = []string{
	"a", "ऊँट", " ", "\n", "\n\n", ": ", "#", " #", "- ", `"`, "'", "“", "”", `\`, "{name}", "[", "]", ",", "*", "&",
	"!", "|", ">", "\t", "\u00a0", "null", "~", "---", "```", "%", "@", "12", "gold: #fff", "• ", "\u200d", "?", "<<",
}

func randomText(t *rapid.T) string {
	fragments := rapid.SliceOfN(rapid.SampledFrom(textFragments), 0, 6).Draw(t, "text")
	return NormaliseText(strings.Join(fragments, ""))
}

// mutate returns a copy of a tree in which random values are changed, added, removed and moved.
func mutate(t *rapid.T, node *Node) *Node {
	oneInTen := func() bool { return rapid.IntRange(0, 9).Draw(t, "roll") == 9 }
	changed := &Node{Key: node.Key, Text: node.Text, Origin: node.Origin}
	if node.Text != "" && oneInTen() {
		changed.Text = randomText(t)
	}
	for _, item := range node.List {
		if isRemoved := oneInTen(); !isRemoved {
			place := rapid.IntRange(0, len(changed.List)).Draw(t, "place")
			changed.List = slices.Insert(changed.List, place, mutate(t, item))
		}
		if oneInTen() {
			changed.List = append(changed.List, mutate(t, item).WithOrigin(0))
		}
	}
	for _, field := range node.Fields {
		changed.Fields = append(changed.Fields, mutate(t, field))
	}
	if node.Fields != nil && oneInTen() {
		return changed.WithKey("more", &Node{Text: randomText(t)})
	}
	return changed
}

func TestAnyChangeIsReadBackAndCanBeUndone(t *testing.T) {
	before := mustParse(t, typedFile)
	rapid.Check(t, func(t *rapid.T) {
		want := mutate(t, before)
		file := mustWrite(t, typedFile, want)
		after := mustParse(t, file)
		if !Equal(after, want) {
			t.Fatalf("the file reads as %s, want %s:\n%s", emitInline(after), emitInline(want), file)
		}
		for _, comment := range []string{"# The camp", "#  - name: Example"} {
			if !strings.Contains(file, comment) {
				t.Fatalf("the comment %q is lost in:\n%s", comment, file)
			}
		}

		// To undo a change is to merge the change that leads from the new tree back to the old one.
		restored := MatchItems(before, after, MovesOf(before, want), idInTests)
		undone, conflicts := Merge(after, restored, after, idInTests)
		if conflicts != nil {
			t.Fatalf("the conflicts of the undo = %v, want none", conflicts)
		}
		if !Equal(undone, before) {
			t.Fatalf("the tree after the undo = %s, want %s", emitInline(undone), emitInline(before))
		}
	})
}
