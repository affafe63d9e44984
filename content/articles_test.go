package content

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"camp/internal/text/validation"
)

// sampleSource is the sample's, with some files replaced, or for "" removed.
func sampleSource(t *testing.T, files map[string]string) Source {
	t.Helper()
	source, err := ReadSource(SampleFolder, "", "site.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		source.Files[name] = []byte(text)
	}
	maps.DeleteFunc(source.Files, func(_ string, data []byte) bool { return len(data) == 0 })
	return source
}

func mustLoad(t *testing.T, files map[string]string) *Site {
	t.Helper()
	site, problems := Load(sampleSource(t, files))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return site
}

func wantReported(t *testing.T, problems validation.Problems, want string) {
	t.Helper()
	for _, problem := range problems {
		if strings.Contains(problem.String(), want) {
			return
		}
	}
	t.Errorf("no problem says %q: %v", want, problems)
}

func TestAPageIsTheSameHoweverItWasSaved(t *testing.T) {
	const clean = "---\ntitle: ऊँट safari\nhome: yes\n---\nFrom {city}.\n"
	notepad, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).
		NewEncoder().
		String(strings.ReplaceAll(clean, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	want := FrontMatter{Page: Page{Title: "ऊँट safari"}, Menu: InFooter, Home: true}
	for name, text := range map[string]string{
		"pages/a-safari.md": notepad,
		"pages/A-Safari.MD": "\ufeff\n" + strings.ReplaceAll(clean, "---\n", "--- \r"),
	} {
		if got := mustLoad(t, map[string]string{name: text}).Articles()[0]; got.FrontMatter != want ||
			got.Name != "a-safari" ||
			got.Body != "From Jaisalmer.\n" {
			t.Errorf("%s reads as %+v", name, got)
		}
	}
}

func TestAPagesMistakeIsNamedWithItsFileAndLine(t *testing.T) {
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

func TestWhatMarkdownWouldDropOrShowAsTypedIsNamedWithACureThatWorks(t *testing.T) {
	const page = "---\ntitle: Rides\n---\n| Ride | Price |\n|---|---|\n| Jeep |\n| Cart | 900 |\n| Camel | 1,200 | each |\n\n"
	_, problems := Load(
		sampleSource(
			t,
			map[string]string{
				"pages/rides.md": page + "![Jeep](images/My jeep 1.jpg)\n[Call](tel:+91 00000 00001) [a](b c)\n",
			},
		),
	)
	for _, want := range []string{"rides.md:8: warning: this row has more cells", "rides.md:10: warning", "(images/My%20jeep%201.jpg)", "(tel:+910000000001)"} {
		wantReported(t, problems, want)
	}
	if len(problems) != 3 {
		t.Errorf("problems: %v", problems)
	}
	site := mustLoad(
		t,
		map[string]string{
			"pages/rides.md": "---\ntitle: Rides\n---\n![Jeep](images/My%20jeep%201.jpg) [Call](tel:+910000000001)",
		},
	)
	if !slices.Contains(site.Pictures(), "images/My jeep 1.jpg") {
		t.Errorf("pictures: %v", site.Pictures())
	}
}

func TestAFileThatIsNotReadIsNamed(t *testing.T) {
	files := fstest.MapFS{}
	for _, name := range []string{
		"site.yaml", "site.hi.yaml", "site.fr.yml", "pages/a.md", "pages/a.md~", "pages/.DS_Store", "pages/b.md.txt", "pages/offers/c.md",
		"site (1).yaml", "holi.md", "IMG_1.JPG", "README.md", "compose.yaml", "translations/hi.yaml", "translations/fr.txt",
	} {
		files[name] = &fstest.MapFile{}
	}
	source, err := ReadSource(files, "own", "site.yaml")
	if err != nil {
		t.Fatal(err)
	}
	problems := source.Skipped
	for _, name := range []string{"own/site.fr.yml", "own/pages/b.md.txt", "own/pages/offers", "own/site (1).yaml", "own/holi.md", "own/IMG_1.JPG", "own/translations/fr.txt"} {
		wantReported(t, problems, name+": warning: this is not shown")
	}
	if len(problems) != 7 {
		t.Errorf("problems: %v", problems)
	}
	wantReported(t, problems, "holi.md: warning: this is not shown. A page belongs in the folder pages")
}
