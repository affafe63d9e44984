package markdown

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestNothingTypedVanishesOrBecomesMarkup(t *testing.T) {
	page := Page{
		TopHeading: 2,
		HeadingIDs: []string{"a", "b", "c"},
		Href: func(target string) string {
			if strings.HasPrefix(target, "/gone") || strings.HasPrefix(target, "Note") {
				return ""
			}
			return target
		},
		Picture: func(w io.Writer, file, description string) error {
			_, err := fmt.Fprintf(w, "(%s: %s)", file, description)
			return err
		},
	}
	for typed, want := range map[string]string{
		"one\ntwo":                          "<p>one<br>two</p>",
		"Dear <name>, <script>x()</script>": "<p>Dear &lt;name&gt;, &lt;script&gt;x()&lt;/script&gt;</p>",
		"<div>\n<!-- note -->":              "<p>&lt;div&gt;<br>&lt;!-- note --&gt;</p>",
		"<Note:water>":                      "<p>&lt;Note:water&gt;</p>",
		"One\n\n      indented":             "<p>One</p><p>indented</p>",
		"##\u00a0A\n-\u00a0b\u00a0c":        "<h2 id=\"a\">A</h2><ul><li>b\u00a0c</li></ul>",
		"[Note]: water":                     "<p>[Note]: water</p>",
		"# A\n#### B\n# C":                  `<h2 id="a">A</h2><h3 id="b">B</h3><h2 id="c">C</h2>`,
		"[*offer*](/gone) [x](/a?b=1&c)":    `<p><em>offer</em> <a href="/a?b=1&amp;c">x</a></p>`,
		"a_b@example.com, www.example.com.": `<p><a href="mailto:a_b@example.com">a_b@example.com</a>, <a href="http://www.example.com">www.example.com</a>.</p>`,
		"![A *dune*](<images/a dune.jpg>)":  "<p>(images/a dune.jpg: A dune)</p>",
		"| A | \"B\" |\n|:-|-:|\n| 1 | 2 |": `<div class="table" role="group" aria-label="A, &#34;B&#34;" tabindex="0"><table><thead><tr><th>A</th><th>&quot;B&quot;</th></tr></thead><tbody><tr><td>1</td><td>2</td></tr></tbody></table></div>`,
	} {
		var html strings.Builder
		if err := Parse(typed).Render(&html, page); err != nil {
			t.Fatal(err)
		}
		if got := strings.ReplaceAll(html.String(), "\n", ""); got != want {
			t.Errorf("%q gives\n%s, want\n%s", typed, got, want)
		}
	}
}
