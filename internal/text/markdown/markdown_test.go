package markdown

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestNothingTypedVanishesOrBecomesMarkup(t *testing.T) {
	page := Page{
		TopHeading: 2,
		HeadingIDs: []string{"a", "b", "c"},
		Href: func(target string) string {
			if strings.HasPrefix(target, "/gone") {
				return ""
			}
			return target
		},
		Picture: func(w io.Writer, file, description string) error {
			_, err := fmt.Fprintf(w, "(%s: %s)", file, description)
			return err
		},
		Language: func(words string) (lang, dir string) {
			if words == "English" {
				return "en", "ltr"
			}
			return "", "ltr"
		},
	}
	for _, test := range []struct{ typed, want string }{
		{"one\ntwo", "<p>one<br>two</p>"},
		{"Dear <name>, <script>x()</script>", "<p>Dear &lt;name&gt;, &lt;script&gt;x()&lt;/script&gt;</p>"},
		{"<div>\n<!-- note -->", "<p>&lt;div&gt;</p>"},
		{"<Note:water>", "<p>&lt;Note:water&gt;</p>"},
		{"One\n\n      indented", "<p>One</p><p>indented</p>"},
		{"##\u00a0A\n-\u00a0b\u00a0c", "<h2 id=\"a\">A</h2><ul><li>b\u00a0c</li></ul>"},
		{"[Note]: water", "<p>[Note]: water</p>"},
		{"# A\n#### B\n# C", `<h2 id="a">A</h2><h3 id="b">B</h3><h2 id="c">C</h2>`},
		{"[*offer*](/gone) [x](/a?b=1&c)", `<p><em>offer</em> <a href="/a?b=1&amp;c">x</a></p>`},
		{
			"a_b@example.com, www.example.com.",
			`<p><a href="mailto:a_b@example.com">a_b@example.com</a>, <a href="https://www.example.com">www.example.com</a>.</p>`,
		},
		{"![A *dune*](<images/a dune.jpg>)", "<p>(images/a dune.jpg: A dune)</p>"},
		{
			"| A | \"B\" |\n|:-|-:|\n| 1 | 2 |",
			`<div class="table" role="group" aria-label="A, &#34;B&#34;" tabindex="0"><table><thead><tr><th>A</th><th>&quot;B&quot;</th></tr></thead><tbody><tr><td>1</td><td>2</td></tr></tbody></table></div>`,
		},

		{"> 12 years: full rate", "<p>&gt; 12 years: full rate</p>"},
		{"- Under 5: free\n- > 12 years: full", "<ul><li>Under 5: free</li><li>&gt; 12 years: full</li></ul>"},
		{"> A quoted sentence", "<blockquote><p>A quoted sentence</p></blockquote>"},
		{"₹900\n+ 18% GST\n+ 91 00000 00001", "<p>₹900<br>+ 18% GST<br>+ 91 00000 00001</p>"},
		{"₹900\n+ GST", "<p>₹900<br>+ GST</p>"},
		{"+ one\n+ two", "<ul><li>one</li><li>two</li></ul>"},
		{"2*2 beds and 3*3 m decks", "<p>2*2 beds and 3*3 m decks</p>"},
		{"a <!-- ask --> b\n<!-- x\ny -->\nc", "<p>a  b<br>c</p>"},
		{"a<br>b<BR />\nc", "<p>a<br>b<br>c</p>"},
		{"<your name>", "<p>&lt;your name&gt;</p>"},
		{
			`<iframe width="5" src="https://www.youtube.com/embed/a-1?si=x"></iframe>`,
			`<p><a href="https://www.youtube.com/watch?v=a-1">youtube.com</a></p>`,
		},
		{
			"See https://example.org/wiki/जैसलमेर.",
			`<p>See <a href="https://example.org/wiki/जैसलमेर">https://example.org/wiki/जैसलमेर</a>.</p>`,
		},
		{"(https://example.org/camp_)", `<p>(<a href="https://example.org/camp_">https://example.org/camp_</a>)</p>`},
		{
			"**https://example.org/a_(b)**",
			`<p><strong><a href="https://example.org/a_(b)">https://example.org/a_(b)</a></strong></p>`,
		},
		{"~₹9,000~ ₹7,500, ~~₹9,000~~", "<p><del>₹9,000</del> ₹7,500, <del>₹9,000</del></p>"},
		{"~45 km or ~50 km, 5~6 or 7~8", "<p>~45 km or ~50 km, 5~6 or 7~8</p>"},
		{"**Check-in: **1 PM **नोट:**कृपया", "<p><strong>Check-in: </strong>1 PM <strong>नोट:</strong>कृपया</p>"},
		{
			"Bring** warm clothes** tonight, and **a hat** too ** if you like",
			"<p>Bring<strong> warm clothes</strong> tonight, and <strong>a hat</strong> too ** if you like</p>",
		},
		{"A sentence\n----------", "<p>A sentence</p><hr>"},
		{
			"- English\n- हिन्दी\n\nEnglish",
			`<ul><li><span lang="en" dir="ltr">English</span></li><li>हिन्दी</li></ul><p lang="en" dir="ltr">English</p>`,
		},
	} {
		var html strings.Builder
		if err := Parse(Clean(test.typed).Text).Render(&html, page); err != nil {
			t.Fatal(err)
		}
		if got := strings.ReplaceAll(html.String(), "\n", ""); got != test.want {
			t.Errorf("the HTML of %q:\ngot  %s\nwant %s", test.typed, got, test.want)
		}
	}
}

// describeSpans writes spans as one text, in which a span that has a style looks like "{words|/target strong}".
func describeSpans(spans []Span) string {
	var out strings.Builder
	for _, span := range spans {
		style := span.Target
		if span.Strong {
			style += " strong"
		}
		if span.Struck {
			style += " struck"
		}
		if style == "" {
			out.WriteString(span.Text)
		} else {
			fmt.Fprintf(&out, "{%s|%s}", span.Text, style)
		}
	}
	return out.String()
}

func TestAShortTextHasOnlyLinksAndTheMarksOfAChat(t *testing.T) {
	for _, test := range []struct{ typed, want string }{
		{"*Taxes* a_b_ &amp; \\* `x` ~45 km\n# 1\n\n- b", "*Taxes* a_b_ &amp; \\* `x` ~45 km\n# 1\n\n- b"},
		{
			"[our **terms**](/terms), https://a.example/x_.",
			"{our |/terms}{terms|/terms strong}, {https://a.example/x_|https://a.example/x_}.",
		},
		{"~₹900~ a<br>b <your name> <Note:x>", "{₹900| struck} a\nb <your name> <Note:x>"},
	} {
		if got := describeSpans(Spans(test.typed)); got != test.want {
			t.Errorf("Spans(%q) = %q, want %q", test.typed, got, test.want)
		}
	}
}

func TestCleaningKeepsTrackOfLines(t *testing.T) {
	cleaned := Clean("one\n<!-- a\nb -->\ntwo <!— c —>\nthree\n<!-- open\nfour")
	if want := "one\ntwo \nthree\n"; cleaned.Text != want {
		t.Errorf("Text = %q, want %q", cleaned.Text, want)
	}
	for line, want := range map[int]int{1: 1, 2: 4, 3: 5} {
		if got := cleaned.TypedLine(line); got != want {
			t.Errorf("Line(%d) = %d, want %d", line, got, want)
		}
	}
	if cleaned.UnclosedCommentLine != 6 {
		t.Errorf("Unclosed = %d, want 6", cleaned.UnclosedCommentLine)
	}
}

func TestBlocks(t *testing.T) {
	const text = "## A\n\nb\nc\n| d | e |\n|-|-|\n| f |\n\n---\n\n> g\n> h\n\n1. i\n   - > 12\n"
	var got []string
	for _, top := range Parse(text).Blocks().Parts {
		got = append(got, fmt.Sprint(top.Line, ":", text[top.Start:top.End]))
		for _, part := range top.Parts {
			got = append(got, part.Text)
		}
	}
	// Each row has a top-level block with its line, and then the words in that block.
	want := []string{
		"1:## A", "A",
		"3:b\nc", "b\nc",
		"5:| d | e |\n|-|-|\n| f |", "d", "e", "f",
		"11:> g\n> h", "g\nh",
		"14:1. i\n   - > 12", "i", "> 12",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("blocks (-want +got):\n%s", diff)
	}
}

// textsPastALimit maps a part of each limit's sentence to a text that passes the limit.
var textsPastALimit = map[string]string{
	"cells":    strings.Repeat("|a", 900) + "\n" + strings.Repeat("|-", 900) + "\n" + strings.Repeat("x\n", 2000),
	"20,000":   strings.Repeat("[a](", 48_000),
	"signs":    strings.Repeat("[a](", 4000),
	"nested":   strings.Repeat(">", 5000),
	"10 deep":  strings.Repeat("- ", 5000) + "x",
	"5,000 li": strings.Repeat("a\n\n", 60_000),
}

func TestATextPastALimitIsRefusedAndNotParsed(t *testing.T) {
	for wantInError, text := range textsPastALimit {
		t.Run(wantInError, func(t *testing.T) {
			if Parse(text).root.HasChildren() {
				t.Error("Parse read the text, want an empty document")
			}
			_, err := Check(text)
			if err == nil {
				t.Fatal("Check accepted the text, want an error")
			}
			if !strings.Contains(err.Error(), wantInError) {
				t.Errorf("error = %q, want one that contains %q", err, wantInError)
			}
		})
	}
}

// FuzzReading repeats its input to the size of the largest page, and bounds the memory that reading it takes.
// The fuzzer itself reports an input that takes ten seconds.
func FuzzReading(f *testing.F) {
	seeds := []string{
		"[a](", "![[a", "*a_ ", "**a ~b ", "`a``", "<a", "<!--", "> - 1. a\n", "|a|b|\n|-|-|\nc\n", "www.a) ",
		"  - a\n", "a@b",
	}
	for _, seed := range seeds {
		f.Add(seed, uint8(200))
	}
	f.Fuzz(func(t *testing.T, fragment string, times uint8) {
		block := strings.Repeat(strings.ToValidUTF8(fragment, ""), int(times)+1) + "\n\n"
		text := Clean(strings.Repeat(block, max(1, 200_000/len(block)))).Text
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		Spans(text)
		document := Parse(text)
		document.Links()
		document.OverfullRows()
		document.Blocks()
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; used > 300<<20 {
			t.Errorf("reading allocated %d MB, want at most 300 MB", used>>20)
		}
	})
}
