package yamltree

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// amongValidLines puts lines among innocent ones, which no message may blame. They start on line 9.
func amongValidLines(lines string) string {
	return `camp:
  notes: |
    Open: daily: "always
    • a bullet
  wrapped: "one text
    on two lines"
  "a, b.jpg": it's a caption
  tax: [{up_to: 7500, percent: 5}]
` + lines + `
  last: "the end" # a note: with a colon
`
}

const firstLine = 9

func textsOf(n *Node) (all []string) {
	for _, item := range n.Items() {
		all = append(all, item.Text)
		for _, field := range item.Fields {
			all = append(all, field.Text)
		}
	}
	return slices.DeleteFunc(all, func(text string) bool { return text == "" })
}

func wantClean(t *testing.T, text string, want ...string) {
	t.Helper()
	root, problems := Plain.Parse("file", []byte(text))
	if len(problems) > 0 {
		t.Fatalf("%v in:\n%s", problems, text)
	}
	if got := textsOf(root.Field("camp").Field("it")); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASlipIsNamedWithALineThatWorks(t *testing.T) {
	const item = "\n    "
	for _, c := range []struct{ typed, cause, want string }{
		{` “A title: in curly quotes”`, "curly quotes", "A title: in curly quotes"},
		{item + `- “A title: in curly quotes”`, "curly quotes", "A title: in curly quotes"},
		{` ‘Tea: it’s free’`, "curly quotes", "Tea: it’s free"},
		{` “Rated #1”`, "curly quotes", "Rated #1"},
		{` “Plot # A”`, "curly quotes", "Plot # A"},
		{` “Our story"`, "curly quote", "Our story"},
		{` "Our story”`, "curly quotes", "Our story"},
		{` “Ours: a story"`, "curly quotes", "Ours: a story"},
		{` "Magical" is the word`, "starts with a quote", `"Magical" is the word`},
		{item + `- "Magical", it's "true"`, "starts with a quote", `"Magical", it's "true"`},
		{` "They said "wow" and stayed"`, "inside its quotes", `They said "wow" and stayed`},
		{` 'It's ours'`, "inside its quotes", "It's ours"},
		{` "images\hero.jpg"`, "inside its quotes", `images\hero.jpg`},
		{` "Our story`, "no closing one", "Our story"},
		{` Values: ours # a note`, "colon", "Values: ours"},
		{` They said: "wow"`, "colon", `They said: "wow"`},
		{` @thecamp on Instagram`, "symbol", "@thecamp on Instagram"},
		{` [Book](/contact) today`, "symbol", "[Book](/contact) today"},
		{` *Terms* apply`, "symbol", "*Terms* apply"},
		{` {name} में स्वागत`, "symbol", "{name} में स्वागत"},
		{` {name}`, "symbol", "{name}"},
		{item + `- !!NEW!! Jain meals`, "starts with !", "!!NEW!! Jain meals"},
		{" &Beyond the\tprize # a note", "starts with &", "&Beyond the\tprize"},
		{` !!! Sale`, "!", "!!! Sale"},
		{` The #1 camp`, "# on is ignored", "The #1 camp"},
		{"\u00a0Our story", "ordinary space", "Our story"},
		{`Our story`, "space after the colon", "Our story"},
		{item + "-Ridge tent" + item + "- Veranda", "plain dash", "Ridge tent|Veranda"},
		{item + "- Ridge tent" + item + "-Veranda", "plain dash", "Ridge tent|Veranda"},
		{item + "- Ridge tent" + item + "– Veranda" + item + "- Deck", "plain dash", "Ridge tent|Veranda|Deck"},
		{item + "• Ridge tent" + item + "• Veranda", "plain dash", "Ridge tent|Veranda"},
		{item + "* Ridge tent" + item + "* Veranda", "plain dash", "Ridge tent|Veranda"},
		{item + "– name: Ridge" + item + "  price: 9", "plain dash", "Ridge|9"},
		{item + "-name: Ridge" + item + "  price: 9", "plain dash", "Ridge|9"},
	} {
		t.Run(c.typed, func(t *testing.T) {
			lines := strings.Split(amongValidLines("  it:"+c.typed), "\n")
			_, problems := Plain.Parse("file", []byte(strings.Join(lines, "\n")))
			if len(problems) == 0 {
				t.Fatal("no problem is reported")
			}
			for _, p := range problems {
				cause, cure, found := strings.Cut(p.FileSentence("en"), " Write it as: ")
				if !found || !strings.Contains(cause, c.cause) {
					t.Fatalf("%v does not say %q, or has no cure", p, c.cause)
				}
				lines[p.Line-1] = strings.Repeat(" ", indentOf(lines[p.Line-1])) + cure
			}
			wantClean(t, strings.Join(lines, "\n"), strings.Split(c.want, "|")...)
		})
	}
}

func TestASlipOverSeveralLinesIsNamedWithACureThatWorks(t *testing.T) {
	for _, c := range []struct {
		typed          string
		line           int
		cure, followed string
		want           []string
	}{
		{"\n    - Ridge\n     - Veranda", 2, "Put its dash right under", "\n    - Ridge\n    - Veranda", []string{"Ridge", "Veranda"}},
		{" One night\nin the dunes", 1, "move it to the end", " One night in the dunes", []string{"One night in the dunes"}},
		{"\nOne night", 1, "move it to the end", " One night", []string{"One night"}},
		{" One night\n  in the dunes", 1, "move it to the end", " One night in the dunes", []string{"One night in the dunes"}},
		{" \"One night\"\nin the dunes", 1, "inside any quotes", ` "One night in the dunes"`, []string{"One night in the dunes"}},
		{" |\n    One night\nin the dunes", 2, "move it to the end", " |\n    One night in the dunes", []string{"One night in the dunes"}},
		{"\n    - Ridge\n    Veranda", 2, "start it like its neighbours", "\n    - Ridge\n    - Veranda", []string{"Ridge", "Veranda"}},
		{" Ours: a\n    story", 0, `other lines. Write it as: it: "Ours: a story"`, ` "Ours: a story"`, []string{"Ours: a story"}},
		{"\n    - a: 1\n       b: 2", 1, "Line it up", "\n    - a: 1\n      b: 2", []string{"1", "2"}},
		{" Ours\n```", 1, "Delete it", " Ours", []string{"Ours"}},
		{"\n  \u00a0\u00a0- Ridge", 1, "no-break space", "\n    - Ridge", []string{"Ridge"}},
	} {
		t.Run(c.typed, func(t *testing.T) {
			_, problems := Plain.Parse("file", []byte(amongValidLines("  it:"+c.typed)))
			if len(problems) != 1 || problems[0].Line != firstLine+c.line ||
				!strings.Contains(problems[0].FileSentence("en"), c.cure) {
				t.Errorf("got %v, want %q on line %d", problems, c.cure, firstLine+c.line)
			}
			wantClean(t, amongValidLines("  it:"+c.followed), c.want...)
		})
	}
}

func TestTheLaterLinesOfATextStayAsTyped(t *testing.T) {
	const block = "Phone: {phone}\n- {name} isn't far\ncolor: #fff\n\ntext: {name}\n\t- indented\n• “Rated: #1\""
	for _, header := range []string{"  it: |", "  it: |- # a note", "  it:\n  - |"} {
		root, problems := Site.Parse("file", []byte(amongValidLines(header+"\n    "+strings.ReplaceAll(block, "\n", "\n    "))))
		if len(problems) > 0 || textsOf(root.Field("camp").Field("it"))[0] != block {
			t.Fatalf("%q: %v", header, problems)
		}
	}
	root, problems := Site.Parse(
		"file",
		[]byte("a: \"Call\n  Phone: {phone}\"\nb: Dunes\n  - and stars\nc: {name} isn't far"),
	)
	if got := fmt.Sprint(textsOf(root), problems); got != "[Call Phone: {phone} Dunes - and stars {name} isn't far] []" {
		t.Error(got)
	}
}

func TestAStrayByteAmongUTF8IsAnErrorWithItsLine(t *testing.T) {
	for _, first := range []string{"a: रेगिस्तान", "\ufeffa: plain", "a: café", "a: ₹"} {
		root, problems := Site.Parse("file", []byte(first+"\r\nb: plain\r\nc: it\x92s\r\n"))
		if root != nil || len(problems) != 1 || problems[0].Line != 3 {
			t.Errorf("%q: %v", first, problems)
		}
	}
	root, _ := Site.Parse("file", []byte("a: \x93CAF\xc9\x94 it\x92s"))
	if got := root.Field("a").Text; got != "“CAFÉ” it’s" {
		t.Errorf("ANSI is read as %q", got)
	}
}
