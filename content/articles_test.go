package content

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestAPageIsTheSameHoweverItWasSaved(t *testing.T) {
	const clean = "---\ntitle: ऊँट safari\nhome: yes\n---\nFrom {city}.\n"
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	notepad, err := utf16.NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	want := FrontMatter{Page: Page{Title: "ऊँट safari"}, Menu: InFooter, Home: true}
	for name, text := range map[string]string{
		"pages/a-safari.md": notepad,
		"pages/A-Safari.MD": "\ufeff\n" + strings.ReplaceAll(clean, "---\n", "--- \r"),
	} {
		article := mustLoad(t, map[string]string{name: text}).Articles()[0]
		wantEqual(t, "front matter of "+name, article.FrontMatter, want)
		wantEqual(t, "name of "+name, article.Name, "a-safari")
		wantEqual(t, "body of "+name, article.Body, "From Jaisalmer.\n")
	}
}

func TestAProblemInAPageIsNamedWithItsFileAndLine(t *testing.T) {
	const head = "---\ntitle: Safari\n---\n"
	for _, c := range []struct{ name, text, want string }{
		{"safari", "# Safari\n", `pages/safari.md:1: error: a page starts with three lines`},
		{"safari", "---\n---\nText", `pages/safari.md:1: error: title is missing`},
		{"safari", "\n---\ntitle: Safari\nmenu: top\n---\n", `pages/safari.md:4: error: menu: "top" is not a menu`},
		{"safari", "---\ntitle: Safari\ntitel: x\n---\n", `pages/safari.md:3: error: unknown key "titel"`},
		{"safari", "---\ntitle: Safari\nfrom: 2 May 2030\nto: 1 May 2030\n---\n", `pages/safari.md:4: error: 1 May 2030 is before`},
		{"safari", head + "\nFrom {town}.", `pages/safari.md:5: error: {town} is not a known fact`},
		{"safari", head + "One\ntwo [x](javascript:alert(1))", `pages/safari.md:5: error: "javascript:alert(1)" would run a script`},
		{"safari", head + "\n\n![x](https://example.com/a.jpg)", `pages/safari.md:6: error: "https://example.com/a.jpg" is on another site`},
		{"safari", head + "ऊँट\nCaf\xe9", `pages/safari.md:5: error: this line has a character that cannot be read`},
		{"safari", head + strings.Repeat("x", MaxArticleSize), `pages/safari.md: error: the page is larger than 200 kB`},
		{"safari", head + "One\n<!-- {x}\n-->\nFrom {town}.", `pages/safari.md:7: error: {town} is not a known fact`},
		{"safari", head + "One\n<!-- ask", `pages/safari.md:5: error: a comment starts here`},
		{"safari", head + "\n" + strings.Repeat("[a](", 48_000), `pages/safari.md:5: error: this paragraph, list or table has more than`},
		{"Camel safari", head, `pages/Camel safari.md: error: the file's name cannot stand in an address`},
		{"contact", head, `error: the site already uses the address /contact`},
		{"videos", head, `error: the site already uses the address /videos`},
		{"hi", head, `error: the site already uses the address /hi`},
		{"safari.hi", head, `warning: this translation is not shown, because there is no pages/safari.md`},
		{"terms.de", head, `warning: this translation is not shown. To show it, add de under "languages"`},
		{"terms.hi", "---\ntitle: शर्तें\nmenu: header\n---\n", `pages/terms.hi.md:3: error: menu is not a text to translate`},
	} {
		_, problems := Load(sampleSource(t, map[string]string{"pages/" + c.name + ".md": c.text}))
		wantReported(t, problems, c.want)
	}
}

func TestWhatMarkdownWouldDropOrShowAsTypedIsNamedWithAFixThatWorks(t *testing.T) {
	const table = "| Ride | Price |\n|---|---|\n| Jeep |\n| Cart | 900 |\n| Camel | 1,200 | each |\n\n"
	const head = "---\ntitle: Rides\n---\n"
	const withSpaces = "![Jeep](images/My jeep 1.jpg)\n[Call](tel:+91 00000 00001) [a](b c)\n"
	_, problems := Load(sampleSource(t, map[string]string{"pages/rides.md": head + table + withSpaces}))
	wantReported(t, problems, "rides.md:8: warning: this row has more cells")
	wantReported(t, problems, "rides.md:10: warning")
	wantReported(t, problems, "(images/My%20jeep%201.jpg)")
	wantReported(t, problems, "(tel:+910000000001)")
	wantProblemCount(t, problems, 3)

	const fixed = "![Jeep](images/My%20jeep%201.jpg) [Call](tel:+910000000001)"
	site := mustLoad(t, map[string]string{"pages/rides.md": head + fixed})
	if !slices.Contains(site.Pictures(), "images/My jeep 1.jpg") {
		t.Errorf("pictures = %v, want the jeep among them", site.Pictures())
	}
}
