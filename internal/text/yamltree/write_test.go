package yamltree

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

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

func mustParse(t interface{ Fatal(...any) }, text string) *Node {
	root, problems := Site.Parse("site.yaml", []byte(text))
	if root == nil || problems != nil {
		t.Fatal(problems, text)
	}
	return root
}

func TestWritingChangesOnlyWhatChanged(t *testing.T) {
	for _, change := range [][2]string{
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
		want := strings.Replace(typedFile, change[0], change[1], 1)
		for name, save := range map[string]func(string) string{
			"plain": func(text string) string { return text },
			"Notepad": func(text string) string {
				text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
				return text
			},
			"BOM": func(text string) string { return "\ufeff" + text },
			"tabs": func(text string) string {
				return regexp.MustCompile(`(?m)^ +`).ReplaceAllStringFunc(text, strings.NewReplacer("  ", "\t").Replace)
			},
		} {
			if got, err := Site.Write(
				"site.yaml",
				[]byte(save(typedFile)),
				mustParse(t, want),
			); err != nil ||
				string(got) != save(want) {
				t.Errorf("%s, %q: %v\n%s", name, change, err, got)
			}
		}
	}
}

func TestAnItemMovesWithItsComments(t *testing.T) {
	root := mustParse(t, typedFile)
	tents := root.Field("tents").List
	got, err := Site.Write("site.yaml", []byte(typedFile), root.With("tents", &Node{List: []*Node{tents[1], tents[0]}}))
	if want := "tents: # all of them\n  # The cheap one\n  - name: Deluxe\n    price: 5,999\n    features: Small\n  - name: Premium\n    price: 12,999 # a night\n"; !strings.Contains(
		string(got),
		want,
	) {
		t.Errorf("%v\n%s", err, got)
	}
}

func TestARenamedKeyKeepsItsLineAndARemovedOneLeavesOnlyItsComment(t *testing.T) {
	const text = "prices:\n  Royal: 9 # with dinner\n  Deluxe: 7\n  Small: 5 # cheap\n  Old:\n# The end\n"
	want := mustParse(t, text).With("prices", &Node{Fields: []*Node{
		{Key: "Deluxe", FormerKey: "Royal", Text: "9"},
		{Key: "Standard: 2", FormerKey: "Deluxe", Text: "7"},
	}})
	got, err := Site.Write("site.yaml", []byte(text), want)
	if string(got) != "prices:\n  Deluxe: 9 # with dinner\n  \"Standard: 2\": 7\n  # cheap\n# The end\n" {
		t.Errorf("%v\n%s", err, got)
	}
}

func TestAChangeDoesNotReachThroughAnAlias(t *testing.T) {
	const text = "a: &base\n  guests: &two 2\n  size: 9\nb:\n  <<: *base\n  size: 8\nc: *two # same\n"
	for _, path := range []string{"a.guests", "b.guests", "c", "a.size"} {
		want := mustParse(t, text).With(path, &Node{Text: "3"})
		got, err := Site.Write("site.yaml", []byte(text), want)
		if err != nil || !Equal(mustParse(t, string(got)), want) || !strings.Contains(string(got), "# same") {
			t.Errorf("%s: %v\n%s", path, err, got)
		}
	}
}

func TestHindiTurnsAnANSIFileIntoUTF8(t *testing.T) {
	got, err := Site.Write("site.yaml", []byte("a: caf\xe9\nb: x\n"), mustParse(t, "a: café\nb: ऊँट\n"))
	if err != nil || string(got) != "a: café\nb: ऊँट\n" {
		t.Errorf("%v: %q", err, got)
	}
}

var textFragments = []string{
	"a",
	"ऊँट",
	" ",
	"\n",
	"\n\n",
	": ",
	"#",
	" #",
	"- ",
	`"`,
	"'",
	"“",
	"”",
	`\`,
	"{name}",
	"[",
	"]",
	",",
	"*",
	"&",
	"!",
	"|",
	">",
	"\t",
	"\u00a0",
	"null",
	"~",
	"---",
	"```",
	"%",
	"@",
	"12",
	"gold: #fff",
	"• ",
	"\u200d",
	"?",
	"<<",
}

func anyText(t *rapid.T) *Node {
	return &Node{Text: NormaliseText(strings.Join(rapid.SliceOfN(rapid.SampledFrom(textFragments), 0, 6).Draw(t, "text"), ""))}
}

// mutate changes, adds, removes and moves things at random.
func mutate(t *rapid.T, n *Node) *Node {
	out := &Node{Key: n.Key, Text: n.Text, Origin: n.Origin}
	roll := func() int { return rapid.IntRange(0, 9).Draw(t, "roll") }
	if n.Text != "" && roll() == 9 {
		out.Text = anyText(t).Text
	}
	for _, item := range n.List {
		if roll() != 9 {
			out.List = slices.Insert(out.List, rapid.IntRange(0, len(out.List)).Draw(t, "place"), mutate(t, item))
		}
		if roll() == 9 {
			out.List = append(out.List, mutate(t, item).WithOrigin(0))
		}
	}
	for _, f := range n.Fields {
		out.Fields = append(out.Fields, mutate(t, f))
	}
	if n.Fields != nil && roll() == 9 {
		return out.WithKey("more", anyText(t))
	}
	return out
}

func TestAnyChangeIsReadBackAndCanBeTakenBack(t *testing.T) {
	before := mustParse(t, typedFile)
	rapid.Check(t, func(t *rapid.T) {
		want := mutate(t, before)
		data, err := Site.Write("site.yaml", []byte(typedFile), want)
		if err != nil {
			t.Fatal(err, emitInline(want))
		}
		after := mustParse(t, string(data))
		if !Equal(after, want) || !strings.Contains(string(data), "# The camp") ||
			!strings.Contains(string(data), "#  - name: Example") {
			t.Fatalf("%s", data)
		}
		if back, conflicts := Merge(
			after,
			MatchItems(before, after, MovesOf(before, want), idInTests),
			after,
			idInTests,
		); conflicts != nil ||
			!Equal(back, before) {
			t.Fatal(conflicts, emitInline(back))
		}
	})
}
