package content

import (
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
)

func TestEachFactIsStatedOnce(t *testing.T) {
	values := regexp.MustCompile(`(?m)(^| )#.*$`).ReplaceAllString(string(Sample), "")
	for _, fact := range []string{
		"00000 00001", "00000 00002", "support@example.com", "45 km", "2021", "2 hours", "1:00 PM", "12,999",
		"Thar Royal Sands Desert Camp",
	} {
		if n := strings.Count(values, fact); n != 1 {
			t.Errorf("%q is stated %d times, want once", fact, n)
		}
	}
	site := mustParse(t, editedSample(t, "+91 00000 00001", "+91 00000 00009", "distance: 45 km", "distance: 7 km"))
	wantEqual(t, "call button", site.Words.Buttons.CallNumber, "Call +91 00000 00009")
	wantEqual(t, "directions", site.Contact.Directions.Items[0].Value, "7 km, 1 hour drive")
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
	text := editedSample(t, `  gold: "#d2a24c"`, "", "name: Thar Royal Sands Desert Camp", "name: Other Camp")
	withoutWords, _, _ := strings.Cut(text, "\nwords:")
	site := mustParse(t, withoutWords+"\nwords:\n  buttons:\n    book_now: Reserve\n")
	wantEqual(t, "book_now", site.Words.Buttons.BookNow, "Reserve")
	wantEqual(t, "call_now", site.Words.Buttons.CallNow, "Call Now")
	wantEqual(t, "thanks_subject", site.Words.Mail.ThanksSubject, "Thank you for contacting Other Camp!")
	wantEqual(t, "gold", site.Colours.Gold, "#d2a24c")
}

// withoutTypedText clears the fields that record how the site file was typed, so that two sites can be compared.
func withoutTypedText(site *Site) *Site {
	site.values = nil
	site.source = Source{}
	site.translations = nil
	site.tree = nil
	return site
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := string(Sample)
	encode := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	indentation := regexp.MustCompile(`(?m)^ +`)
	indentWith := func(unit string) string {
		return indentation.ReplaceAllStringFunc(clean, func(spaces string) string {
			return strings.ReplaceAll(spaces, "  ", unit)
		})
	}
	want := withoutTypedText(mustParse(t, clean))
	for name, text := range map[string]string{
		"BOM and CRLF":          encode(unicode.UTF8BOM),
		"UTF-16 from Notepad":   encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16 big-endian":     encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"UTF-16 without a BOM":  encode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
		"ANSI":                  encode(charmap.Windows1252),
		"old Mac line ends":     strings.ReplaceAll(clean, "\n", "\r"),
		"trailing blanks":       strings.ReplaceAll(clean, "\n", " \t\n"),
		"tabs throughout":       indentWith("\t"),
		"no-break indents":      indentWith("\u00a0\u00a0"),
		"pasted from a chat":    "```yaml\n" + clean + "```\n",
		"document markers":      "---\n" + clean + "...\n",
		"keys in another case":  editedSample(t, "  check_in:", "  Check-In:", "\ntents:", "\nTents:"),
		"colour without quotes": editedSample(t, `"#8f2f1f"`, "#8F2F1F"),
		"fact without quotes": editedSample(t,
			`"{tents} tents under one desert sky"`, "{tents} tents under one desert sky",
			`"{tents}"`, "{tents}",
		),
		"Windows path":       editedSample(t, "image: images/hero-1.jpg", `image: media\images\hero-1.jpg`),
		"link without https": editedSample(t, "https://www.agoda.com/", "www.agoda.com/"),
		"curly quotes":       editedSample(t, "price: 8,999", "price: “8,999”"),
		"an alias": editedSample(t,
			"max_guests: 3", "max_guests: &three 3",
			"max_guests: 3", "max_guests: *three",
		),
	} {
		t.Run(name, func(t *testing.T) {
			got := withoutTypedText(mustParse(t, text))
			if !reflect.DeepEqual(got, want) {
				t.Errorf("the site differs from the clean file's:\n%+v", got)
			}
		})
	}
}

func TestEveryErrorIsReportedAtOnceWithItsLineAndAdvice(t *testing.T) {
	cases := []struct{ old, typed, advice string }{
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
	for _, c := range cases {
		pairs = append(pairs, c.old, c.typed)
	}
	text := editedSample(t, pairs...)
	_, problems := Parse([]byte(text))
	for _, c := range cases {
		wantProblem(t, problems.Errors(), lineOf(text, c.typed), c.advice)
	}
	wantProblemCount(t, problems, len(cases))
}

func TestErrorsThatStopTheReading(t *testing.T) {
	for _, c := range []struct{ old, typed, advice string }{
		{"  tagline:", "\ttagline:", "starts with a Tab"},
		{"    size: 350", "   size: 350", "Line it up"},
		{"  email: support@example.com", "  email: [", "cannot be read"},
	} {
		t.Run(c.advice, func(t *testing.T) {
			text := editedSample(t, c.old, c.typed)
			site, problems := Parse([]byte(text))
			if site != nil {
				t.Error("Parse returned a site, want nil")
			}
			problem := onlyProblem(t, problems)
			if line := lineOf(text, c.typed); problem.Line < line {
				t.Errorf("line = %d, want %d or later", problem.Line, line)
			}
			wantContains(t, "sentence", problem.FileSentence("en"), c.advice)
		})
	}
}

func TestWarnings(t *testing.T) {
	for _, c := range []struct{ old, typed, advice string }{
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
		wantProblem(t, problems, lineOf(text, strings.TrimPrefix(c.typed, "  slides:\n")), c.advice)
		if len(problems.Errors()) > 0 {
			t.Errorf("errors for %q = %v, want none", c.typed, problems.Errors())
		}
	}
}

func TestFactsInAnyScriptAndSpelling(t *testing.T) {
	site := mustParse(t, editedSample(t,
		"  desert: Thar", "  desert: Thar\n  शहर: जैसलमेर",
		"title: Our Story", "title: {शहर}, {Check-in}",
	))
	wantEqual(t, "title", site.About.Story.Title, "जैसलमेर, 1:00 PM")

	text := editedSample(t, "check_in: 1:00 PM", "check_in:")
	_, problems := Parse([]byte(text))
	wantProblem(t, problems, lineOf(text, "Check-in is at"), "leaves a gap")
}

func TestLimits(t *testing.T) {
	// Each line uses the line before it eight times, so the file would be huge with its aliases written out.
	nestedAliases := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 30; i++ {
		nestedAliases += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 8)+"x")
	}
	for advice, text := range map[string]string{
		"larger than 1 MB.":  string(Sample) + strings.Repeat("#", MaxSize),
		"aliases":            nestedAliases,
		"nested too deeply":  "camp: " + strings.Repeat("[", 1000),
		"too many values":    "tents:\n" + strings.Repeat("- x\n", 100_000),
		"are filled in":      editedSample(t, "  desert: Thar", "  desert: "+strings.Repeat("x", 300_000)),
		"not a plain text":   "PK\x03\x04\x00\x00a Word file",
		`no lines of the fo`: "",
	} {
		if _, problems := Parse([]byte(text)); !strings.Contains(fmt.Sprint(problems.Errors()), advice) {
			t.Errorf("no error says %q: %.300v", advice, problems)
		}
	}
}

func TestNoEditCrashesTheReader(t *testing.T) {
	lines := strings.Split(editedSample(t, seasonsExample...), "\n")[:150]
	scraps := []string{
		"", "-", "- ", "  ", ": ", "#", `"`, "{", "}", "[", "&a ", "*a", "<<: ", "? ", "|", "!x ", "---", "~", "\n",
	}
	rapid.Check(t, func(t *rapid.T) {
		typed := slices.Clone(lines)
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
