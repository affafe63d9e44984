package content

import (
	"flag"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"camp/internal/text/validation"
)

// editedSample returns the sample with the first occurrence of each old text replaced.
func editedSample(t *testing.T, oldNew ...string) string {
	t.Helper()
	text := string(Sample)
	for i := 0; i < len(oldNew); i += 2 {
		if !strings.Contains(text, oldNew[i]) {
			t.Fatalf("the sample has no %q", oldNew[i])
		}
		text = strings.Replace(text, oldNew[i], oldNew[i+1], 1)
	}
	return text
}

func init() { _ = flag.Set("rapid.seed", "1") }

func mustParse(t *testing.T, text string) *Site {
	t.Helper()
	site, problems := Parse([]byte(text))
	if len(problems) > 0 {
		t.Fatalf("problems: %v", problems)
	}
	return site
}

func lineOf(text, part string) int {
	before, _, _ := strings.Cut(text, part)
	return 1 + strings.Count(before, "\n")
}

func wantProblem(t *testing.T, problems validation.Problems, line int, cure string) {
	t.Helper()
	for _, p := range problems {
		if p.Line == line && strings.Contains(p.FileSentence("en"), cure) {
			return
		}
	}
	t.Errorf("no problem on line %d says %q; got %v", line, cure, problems)
}

func TestEachFactIsStatedOnce(t *testing.T) {
	values := regexp.MustCompile(`(?m)(^| )#.*$`).ReplaceAllString(string(Sample), "")
	for _, fact := range []string{"00000 00001", "00000 00002", "support@example.com", "45 km", "2021", "2 hours", "1:00 PM", "12,999", "Thar Royal Sands Desert Camp"} {
		if n := strings.Count(values, fact); n != 1 {
			t.Errorf("%q is stated %d times", fact, n)
		}
	}
	site := mustParse(t, editedSample(t, "+91 00000 00001", "+91 00000 00009", "distance: 45 km", "distance: 7 km"))
	if got := site.Words.Buttons.CallNumber; got != "Call +91 00000 00009" {
		t.Errorf("call button = %q", got)
	}
	if got := site.Contact.Directions.Items[0].Value; got != "7 km, 1 hour drive" {
		t.Errorf("directions = %q", got)
	}
}

func TestTheSampleHasEveryWord(t *testing.T) {
	groups := reflect.ValueOf(mustParse(t, string(Sample)).Words)
	for group, words := range groups.Fields() {
		for word, text := range words.Fields() {
			if text.IsZero() {
				t.Errorf("words has no %s.%s", group.Name, word.Name)
			}
		}
	}
}

func TestLeftOutWordsAndColoursKeepTheirDefaults(t *testing.T) {
	before, _, _ := strings.Cut(
		editedSample(t, `  gold: "#d2a24c"`, "", "name: Thar Royal Sands Desert Camp", "name: Other Camp"),
		"\nwords:",
	)
	site := mustParse(t, before+"\nwords:\n  buttons:\n    book_now: Reserve\n")
	got := []any{
		site.Words.Buttons.BookNow,
		site.Words.Buttons.CallNow,
		site.Words.Mail.ThanksSubject,
		site.Colours.Gold,
	}
	if want := []any{
		"Reserve",
		"Call Now",
		"Thank you for contacting Other Camp!",
		Colour("#d2a24c"),
	}; !reflect.DeepEqual(
		got,
		want,
	) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := string(Sample)
	encoded := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	indented := func(with string) string {
		return regexp.MustCompile(`(?m)^ +`).
			ReplaceAllStringFunc(clean, func(s string) string { return strings.ReplaceAll(s, "  ", with) })
	}
	want := mustParse(t, clean)
	want.values, want.source, want.translations, want.tree = nil, Source{}, nil, nil
	for name, text := range map[string]string{
		"BOM and CRLF":          encoded(unicode.UTF8BOM),
		"UTF-16 from Notepad":   encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16 big-endian":     encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"UTF-16 without a BOM":  encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
		"ANSI":                  encoded(charmap.Windows1252),
		"old Mac line ends":     strings.ReplaceAll(clean, "\n", "\r"),
		"trailing blanks":       strings.ReplaceAll(clean, "\n", " \t\n"),
		"tabs throughout":       indented("\t"),
		"no-break indents":      indented("\u00a0\u00a0"),
		"pasted from a chat":    "```yaml\n" + clean + "```\n",
		"document markers":      "---\n" + clean + "...\n",
		"keys in another case":  editedSample(t, "  check_in:", "  Check-In:", "\ntents:", "\nTents:"),
		"colour without quotes": editedSample(t, `"#8f2f1f"`, "#8F2F1F"),
		"fact without quotes":   editedSample(t, `"{tents} tents under one desert sky"`, "{tents} tents under one desert sky", `"{tents}"`, "{tents}"),
		"Windows path":          editedSample(t, "image: images/hero-1.jpg", `image: media\images\hero-1.jpg`),
		"link without https":    editedSample(t, "https://www.agoda.com/", "www.agoda.com/"),
		"curly quotes":          editedSample(t, "price: 8,999", "price: “8,999”"),
		"an alias":              editedSample(t, "max_guests: 3", "max_guests: &three 3", "max_guests: 3", "max_guests: *three"),
	} {
		t.Run(name, func(t *testing.T) {
			got := mustParse(t, text)
			got.values, got.source, got.translations, got.tree = nil, Source{}, nil, nil
			if !reflect.DeepEqual(got, want) {
				t.Errorf("the site differs from the clean file's:\n%+v", got)
			}
		})
	}
}

func TestEveryMistakeIsReportedAtOnceWithItsLineAndCure(t *testing.T) {
	mistakes := []struct{ old, typed, cure string }{
		{"  tagline:", "  taglin:", `Did you mean "tagline"?`},
		{"+91 00000 00002", "98765", "not a phone number"},
		{"support@example.com", "support@camp", "not an email address"},
		{"https://www.agoda.com/", "JavaScript:alert(1)", "would run a script"},
		{"https://www.expedia.com/", "htps://expedia", "not a link"},
		{"price: 8,999", "price: 8.999", "ambiguous"},
		{"    price: 5,999", "    prize: 5,999", `Did you mean "price"?`},
		{`"#151b33"`, "blue;}body{", "not a colour code"},
		{"Asia/Kolkata", "Delhi", "not a time zone"},
		{"updated: January 1, 2024", "updated: 01/02/2024", "1 February 2024 or 2 January 2024"},
		{"Since {founded}", "Since {fonded}", `Did you mean "founded"?`},
		{"title: Our Values", "title: Values: ours", `"double quotes"`},
		{"title: Our Story", `title: "Our Story`, "no closing one"},
		{"title: Experience Desert Royalty", "title: 'Experience Desert Royalty", "no closing one"},
		{"  language: en-IN", "  check-out: 11:00 AM", "already given on line"},
		{"title: Meet Our Team", "title:Meet Our Team", "space after the colon"},
		{"first_photos: 16", "first_photos: 0", "from 1 to 200"},
		{"name: Deluxe Swiss Tent", "name: premium swiss tent", "two tents are called"},
		{"  more_photos: 8", "  photos_note: again", "already given on line"},
	}
	var pairs []string
	for _, m := range mistakes {
		pairs = append(pairs, m.old, m.typed)
	}
	text := editedSample(t, pairs...)
	_, problems := Parse([]byte(text))
	for _, m := range mistakes {
		wantProblem(t, problems.Errors(), lineOf(text, m.typed), m.cure)
	}
	if len(problems) != len(mistakes) {
		t.Errorf("%d mistakes gave %d problems: %v", len(mistakes), len(problems), problems)
	}
}

func TestMistakesThatStopTheReading(t *testing.T) {
	for _, c := range []struct{ old, typed, cure string }{
		{"  tagline:", "\ttagline:", "starts with a Tab"},
		{"    size: 350", "   size: 350", "Line it up"},
		{"  email: support@example.com", "  email: [", "cannot be read"},
	} {
		text := editedSample(t, c.old, c.typed)
		site, problems := Parse([]byte(text))
		if line := lineOf(
			text,
			c.typed,
		); site != nil || len(problems) != 1 || problems[0].Line < line ||
			!strings.Contains(problems[0].FileSentence("en"), c.cure) {
			t.Errorf("%q on line %d: %v", c.typed, line, problems)
		}
	}
}

func TestWarnings(t *testing.T) {
	for _, c := range []struct{ old, typed, cure string }{
		{"title: Our Story", "title: The #1 camp", "from the # on is ignored"},
		{"street: 00 Sample Road, Sam", "street: Plot # 12, Sam", "from the # on is ignored"},
		{"street: 00 Sample Road, Sam", "street: #12, Sam", "from the # on is ignored"},
		{"- Ridge tent", "- #1 view", "from the # on is ignored"},
		{"title: Our Story", "title: &Beyond award", "starts with & is ignored"},
		{"title: Our Story", "title: !Hola Desert", "starts with ! is ignored"},
		{`"#8f2f1f"`, `"#ffcc00"`, "hard to read"},
		{"updated: January 1, 2024", "updated: 1 January", "has no year"},
		{"  slides:\n", "  slides:\n    - {title: Linkless, button: Go}\n", "needs both"},
	} {
		text := editedSample(t, c.old, c.typed)
		_, problems := Parse([]byte(text))
		wantProblem(t, problems, lineOf(text, strings.TrimPrefix(c.typed, "  slides:\n")), c.cure)
		if len(problems.Errors()) > 0 {
			t.Errorf("%q: errors: %v", c.typed, problems.Errors())
		}
	}
}

func TestFactsInAnyScriptAndSpelling(t *testing.T) {
	site := mustParse(
		t,
		editedSample(t, "  desert: Thar", "  desert: Thar\n  शहर: जैसलमेर", "title: Our Story", "title: {शहर}, {Check-in}"),
	)
	if got := site.About.Story.Title; got != "जैसलमेर, 1:00 PM" {
		t.Errorf("title = %q", got)
	}
	text := editedSample(t, "check_in: 1:00 PM", "check_in:")
	_, problems := Parse([]byte(text))
	wantProblem(t, problems, lineOf(text, "Check-in is at"), "leaves a gap")
}

func TestTheSamplesOwnExamplesWorkOnceTheirHashIsRemoved(t *testing.T) {
	site := mustParse(t, string(sampleWithExamples()))
	if site.Camp.Whatsapp == site.Camp.Phone() || site.Camp.Coordinates.Latitude == 0 || len(site.Rates.Seasons) != 1 ||
		len(site.Rates.Closed) != 1 {
		t.Errorf("got %+v and %+v", site.Camp, site.Rates)
	}
}

func TestLimits(t *testing.T) {
	laughs := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 30; i++ {
		laughs += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 8)+"x")
	}
	for cure, text := range map[string]string{
		"larger than 1 MB.":  string(Sample) + strings.Repeat("#", MaxSize),
		"aliases":            laughs,
		"nested too deeply":  "camp: " + strings.Repeat("[", 1000),
		"too many values":    "tents:\n" + strings.Repeat("- x\n", 100_000),
		"are filled in":      editedSample(t, "  desert: Thar", "  desert: "+strings.Repeat("x", 300_000)),
		"not a plain text":   "PK\x03\x04\x00\x00a Word file",
		`no lines of the fo`: "",
	} {
		if _, problems := Parse([]byte(text)); !strings.Contains(fmt.Sprint(problems.Errors()), cure) {
			t.Errorf("no error says %q: %.300v", cure, problems)
		}
	}
}

func TestNoEditCrashesTheReader(t *testing.T) {
	lines := strings.Split(editedSample(t, seasonsExample...), "\n")[:150]
	scraps := []string{
		"",
		"-",
		"- ",
		"  ",
		": ",
		"#",
		`"`,
		"{",
		"}",
		"[",
		"&a ",
		"*a",
		"<<: ",
		"? ",
		"|",
		"!x ",
		"---",
		"~",
		"\n",
	}
	rapid.Check(t, func(t *rapid.T) {
		typed := append([]string(nil), lines...)
		for range 3 {
			i := rapid.IntRange(0, len(typed)-1).Draw(t, "line")
			from := rapid.IntRange(0, len(typed[i])).Draw(t, "from")
			to := rapid.IntRange(from, len(typed[i])).Draw(t, "to")
			typed[i] = typed[i][:from] + rapid.SampledFrom(scraps).Draw(t, "scrap") + typed[i][to:]
		}
		if _, problems := Parse([]byte(strings.Join(typed, "\n"))); len(problems.Errors()) == 0 {
			t.Fatal("a file without its pages was accepted")
		}
	})
}

func TestMissingNamesWhatDoesNotExist(t *testing.T) {
	text := editedSample(
		t,
		"image: images/hero-2.jpg",
		"image: images/hero2.jpg",
		"image: images/story.jpg",
		"image: story.jpg",
		"icon: drum",
		"icon: durm",
		"  gallery-images/TRSDC-03.jpg:",
		"  TRSDC-03.jpg:",
		"link: /tent-facilities",
		"link: /tent-facility",
		"link: /#booking-sites",
		"link: /#booking-site",
	)
	sample := mustParse(t, string(Sample))
	known := Targets{
		Pages:   []string{"/", "/tent-facilities"},
		Anchors: map[string]func() []string{"/": func() []string { return []string{"booking-sites"} }},
	}
	for _, image := range sample.Pictures() {
		known.Pictures = append(known.Pictures, string(image))
	}
	known.HasPicture = func(file string) bool { return slices.Contains(known.Pictures, file) }
	known.HasFile = func(file string) bool { return strings.Contains(file, "/TRSDC") || known.HasPicture(file) }
	for _, service := range sample.TentFacilities.Services.Items {
		known.Icons = append(known.Icons, string(service.Icon))
	}

	problems := mustParse(t, text).BrokenReferences(known)
	wantProblem(t, problems, lineOf(text, "hero2.jpg"), `Did you mean "images/hero-2.jpg"?`)
	wantProblem(t, problems, lineOf(text, ": story.jpg"), `Did you mean "images/story.jpg"?`)
	wantProblem(t, problems, lineOf(text, "durm"), `Did you mean "drum"?`)
	wantProblem(t, problems, lineOf(text, "/tent-facility"), `Did you mean "/tent-facilities"?`)
	wantProblem(t, problems, lineOf(text, " TRSDC-03.jpg:"), `Did you mean "gallery-images/TRSDC-03.jpg"?`)
	wantProblem(t, problems, lineOf(text, "link: /#booking-site"), `Did you mean "booking-sites"?`)
	if len(problems) != 6 {
		t.Errorf("problems: %v", problems)
	}
}

func TestASampleReviewIsReportedWhenOnlyItsFactsHaveChanged(t *testing.T) {
	text := editedSample(t, "city: Jaisalmer", "city: Bikaner")
	problems := mustParse(t, text).SampleWarnings(func(string) bool { return false })
	wantProblem(t, problems, lineOf(text, "Collected in {city}"), "is still the sample's")
}
