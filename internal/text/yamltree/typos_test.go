package yamltree

import (
	"slices"
	"strings"
	"testing"
)

// amongValidLines puts lines into a file, starting at firstLine. The other lines of that file look like typos but are
// valid, so no problem may be reported for them.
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

// textsOf lists the texts of a node's items, and of the keys of those items.
func textsOf(node *Node) []string {
	var all []string
	for _, item := range node.Items() {
		all = append(all, item.Text)
		for _, field := range item.Fields {
			all = append(all, field.Text)
		}
	}
	return slices.DeleteFunc(all, func(text string) bool { return text == "" })
}

// assertReadsAs checks that a file has no problems, and that its key camp.it has the wanted texts.
func assertReadsAs(t *testing.T, text string, want ...string) {
	t.Helper()
	root, problems := Plain.Parse("file", []byte(text))
	if len(problems) > 0 {
		t.Fatalf("problems = %v, want none in:\n%s", problems, text)
	}
	if got := textsOf(root.Field("camp").Field("it")); !slices.Equal(got, want) {
		t.Errorf("camp.it = %q, want %q", got, want)
	}
}

func TestATypoIsReportedWithACorrectedLineThatWorks(t *testing.T) {
	const item = "\n    "
	// typed follows the key "it:". cause is a part of the sentence. In want, a "|" separates several texts.
	for _, test := range []struct{ typed, cause, want string }{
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
		t.Run(test.typed, func(t *testing.T) {
			text := amongValidLines("  it:" + test.typed)
			_, problems := Plain.Parse("file", []byte(text))
			if len(problems) == 0 {
				t.Fatal("no problem is reported")
			}
			lines := strings.Split(text, "\n")
			for _, problem := range problems {
				explanation, corrected, hasCorrection := strings.Cut(problem.FileSentence("en"), " Write it as: ")
				if !hasCorrection {
					t.Fatalf("%v has no corrected line", problem)
				}
				if !strings.Contains(explanation, test.cause) {
					t.Fatalf("explanation = %q, want one that contains %q", explanation, test.cause)
				}
				i := problem.Line - 1
				lines[i] = spaces(indentOf(lines[i])) + corrected
			}
			assertReadsAs(t, strings.Join(lines, "\n"), strings.Split(test.want, "|")...)
		})
	}
}

func TestATypoOverSeveralLinesIsReportedWithAdviceThatWorks(t *testing.T) {
	for _, test := range []struct {
		typed      string   // What follows the key "it:".
		lineOffset int      // How many lines below the key the problem is.
		advice     string   // A part of the problem's sentence.
		fixed      string   // What follows the key once the advice is taken.
		want       []string // The texts that the key then has.
	}{
		{
			typed:      "\n    - Ridge\n     - Veranda",
			lineOffset: 2,
			advice:     "Put its dash right under",
			fixed:      "\n    - Ridge\n    - Veranda",
			want:       []string{"Ridge", "Veranda"},
		},
		{
			typed:      " One night\nin the dunes",
			lineOffset: 1,
			advice:     "move it to the end",
			fixed:      " One night in the dunes",
			want:       []string{"One night in the dunes"},
		},
		{
			typed:      "\nOne night",
			lineOffset: 1,
			advice:     "move it to the end",
			fixed:      " One night",
			want:       []string{"One night"},
		},
		{
			typed:      " One night\n  in the dunes",
			lineOffset: 1,
			advice:     "move it to the end",
			fixed:      " One night in the dunes",
			want:       []string{"One night in the dunes"},
		},
		{
			typed:      " \"One night\"\nin the dunes",
			lineOffset: 1,
			advice:     "inside any quotes",
			fixed:      ` "One night in the dunes"`,
			want:       []string{"One night in the dunes"},
		},
		{
			typed:      " |\n    One night\nin the dunes",
			lineOffset: 2,
			advice:     "move it to the end",
			fixed:      " |\n    One night in the dunes",
			want:       []string{"One night in the dunes"},
		},
		{
			typed:      "\n    - Ridge\n    Veranda",
			lineOffset: 2,
			advice:     "start it like its neighbours",
			fixed:      "\n    - Ridge\n    - Veranda",
			want:       []string{"Ridge", "Veranda"},
		},
		{
			typed:      " Ours: a\n    story",
			lineOffset: 0,
			advice:     `other lines. Write it as: it: "Ours: a story"`,
			fixed:      ` "Ours: a story"`,
			want:       []string{"Ours: a story"},
		},
		{
			typed:      "\n    - a: 1\n       b: 2",
			lineOffset: 1,
			advice:     "Line it up",
			fixed:      "\n    - a: 1\n      b: 2",
			want:       []string{"1", "2"},
		},
		{
			typed:      " Ours\n```",
			lineOffset: 1,
			advice:     "Delete it",
			fixed:      " Ours",
			want:       []string{"Ours"},
		},
		{
			typed:      "\n  \u00a0\u00a0- Ridge",
			lineOffset: 1,
			advice:     "no-break space",
			fixed:      "\n    - Ridge",
			want:       []string{"Ridge"},
		},
	} {
		t.Run(test.typed, func(t *testing.T) {
			assertReadsAs(t, amongValidLines("  it:"+test.fixed), test.want...)

			_, problems := Plain.Parse("file", []byte(amongValidLines("  it:"+test.typed)))
			if len(problems) != 1 {
				t.Fatalf("problems = %v, want exactly one", problems)
			}
			if want := firstLine + test.lineOffset; problems[0].Line != want {
				t.Errorf("line = %d, want %d", problems[0].Line, want)
			}
			if sentence := problems[0].FileSentence("en"); !strings.Contains(sentence, test.advice) {
				t.Errorf("sentence = %q, want one that contains %q", sentence, test.advice)
			}
		})
	}
}

func TestTheLaterLinesOfATextStayAsTyped(t *testing.T) {
	const block = "Phone: {phone}\n- {name} isn't far\ncolor: #fff\n\ntext: {name}\n\t- indented\n• “Rated: #1\""
	for _, header := range []string{"  it: |", "  it: |- # a note", "  it:\n  - |"} {
		indented := "    " + strings.ReplaceAll(block, "\n", "\n    ")
		root := mustParse(t, amongValidLines(header+"\n"+indented))
		if got := textsOf(root.At("camp.it"))[0]; got != block {
			t.Errorf("the text below %q = %q, want %q", header, got, block)
		}
	}

	root := mustParse(t, "a: \"Call\n  Phone: {phone}\"\nb: Dunes\n  - and stars\nc: {name} isn't far")
	want := []string{"Call Phone: {phone}", "Dunes - and stars", "{name} isn't far"}
	if got := textsOf(root); !slices.Equal(got, want) {
		t.Errorf("texts = %q, want %q", got, want)
	}
}

func TestAStrayByteAmongUTF8IsAnErrorWithItsLine(t *testing.T) {
	for _, firstKey := range []string{"a: रेगिस्तान", "\ufeffa: plain", "a: café", "a: ₹"} {
		t.Run(firstKey, func(t *testing.T) {
			root, problems := Site.Parse("file", []byte(firstKey+"\r\nb: plain\r\nc: it\x92s\r\n"))
			if root != nil {
				t.Errorf("tree = %s, want none", emitInline(root))
			}
			if len(problems) != 1 {
				t.Fatalf("problems = %v, want exactly one", problems)
			}
			if problems[0].Line != 3 {
				t.Errorf("line = %d, want 3", problems[0].Line)
			}
		})
	}
}

func TestAFileWithoutUTF8IsReadAsANSI(t *testing.T) {
	root, _ := Site.Parse("file", []byte("a: \x93CAF\xc9\x94 it\x92s"))
	if got, want := root.Field("a").Text, "“CAFÉ” it’s"; got != want {
		t.Errorf("a = %q, want %q", got, want)
	}
}
