package content

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// wantOneWarning checks that a site file has a single problem, which is a warning on the line of typed.
func wantOneWarning(t *testing.T, text, typed, advice string) *Site {
	t.Helper()
	site, problems := Parse([]byte(text))
	wantProblem(t, problems, lineOf(text, typed), advice)
	if problem := onlyProblem(t, problems); !problem.Warning {
		t.Errorf("problem for %q = %v, want a warning", typed, problem)
	}
	return site
}

func TestAFilesNameIsNotTakenForAWebsite(t *testing.T) {
	for target, advice := range map[string]string{
		"brochure.doc":     "serves no such files",
		"My%20Menu.v2.PDF": "like /documents/tariff.pdf",
		"map.jpg":          "like /images/map.jpg",
		"about.html":       "write /about.",
		"about.php#team":   "write /about.",
		"terms.hi.md":      "write /terms.",
		"index.html":       "write /.",
	} {
		link := "[x](" + target + ")"
		_, problems := Load(sampleSource(t, map[string]string{"pages/x.md": "---\ntitle: X\n---\n" + link}))
		wantProblem(t, problems.Errors(), 4, advice)

		site := wantOneWarning(t, editedSample(t, "Vegetarian meals only", "See "+link), link, advice)
		wantContains(t, "answer", PlainText(site.Home.FAQ.Items[3].Answer), link)
	}
	site := wantOneWarning(t, editedSample(t, "link: /tent-facilities", "link: offer.md"), "offer.md", "write /offer.")
	// The link keeps the meaning that it has in the first release, so that existing sites do not change.
	wantEqual(t, "slide's link", site.Home.Slides[1].Link, "https://offer.md")
}

func TestABareHostIsAWebsite(t *testing.T) {
	for _, host := range []string{
		"example.org", "example.org/x", "www.example.org", "example.org/menu.pdf", "www.example.md", "example.md/x",
	} {
		link, err := ParseLink(host)
		if err != nil {
			t.Errorf("%s is refused: %v", host, err)
		}
		wantEqual(t, "link", string(link), "https://"+host)
		mustParse(t, editedSample(t, "link: /tent-facilities", "link: "+host))
	}
}

func TestANightTimeWithoutAMOrPMGetsAWarning(t *testing.T) {
	text := editedSample(t, "check_in: 1:00 PM", "check_in: 1:00")
	wantOneWarning(t, text, "check_in: 1:00", "is shown as 1:00 AM, in the night. Add PM")
	text = editedSample(t, "check_out: 10:00 AM", "check_out: 05.30")
	wantOneWarning(t, text, "check_out: 05.30", "is shown as 5:30 AM")
	for _, meant := range []string{"1:00 AM", "5 a.m.", "6:00", "12:00", "12 noon", "13:00", "22:00"} {
		mustParse(t, editedSample(t, "1:00 PM", meant))
	}
}

func TestYearlyDatesThatLookSwapped(t *testing.T) {
	withItem := func(key, item string) string { return editedSample(t, key+":\n", key+":\n    - {"+item+"}\n") }
	const prices = "prices: {Deluxe Swiss Tent: 500}, "
	for _, c := range []struct{ key, item, advice string }{
		{"  closed", "from: 31 July, to: 1 May", "swapped? For 1 May to 31 July"},
		{"  closed", "from: 31 August, to: 15 April", "more than 7 months"},
		{"  seasons", prices + "from: 5 January, to: 20 December", "swapped? For 20 December to 5 January"},
		{"  extras", "name: Gala, price: 900, from: 1 January, to: 31 December", "more than 10 months"},
		{"\nnotices", "text: Shut, from: 3 March, to: 1 March", "swapped? For 1 March to 3 March"},
	} {
		wantOneWarning(t, withItem(c.key, c.item), c.item, c.advice)
	}
	mustParse(t, withItem("  closed", "from: 1 April, to: 30 September"))
	mustParse(t, withItem("  closed", "from: 15 March, to: 15 October"))
	mustParse(t, withItem("  closed", "from: 1 January 2030, to: 31 December 2030"))
	mustParse(t, withItem("  seasons", prices+"from: 1 July, to: 30 April"))
}

func TestAnErrorInAFactIsNotReportedAgainWhereTheFactIsUsed(t *testing.T) {
	for _, c := range []struct{ old, typed string }{
		{"check_in: 1:00 PM", "check_in: lunch"},
		{"check_in: 1:00 PM", "check_in: [1, 2]"},
		{"check_out:", "chek_out:"},
		{"+91 00000 00001", "12345"},
		{"email: support@example.com", "email:"},
		{"name: Thar Royal Sands Desert Camp", "name:"},
		{"city: Jaisalmer", "city: [Sam, Khuri]"},
		{"reply_promise: We reply within 2 hours during business hours.", "reply_promise: [a, b]"},
	} {
		_, problems := Load(sampleSource(t, map[string]string{"site.yaml": editedSample(t, c.old, c.typed)}))
		if errs := problems.Errors(); len(errs) != 1 {
			t.Errorf("errors for %q = %v, want one", c.typed, errs)
		}
		wantNotContains(t, "problems for "+c.typed, fmt.Sprint(problems), "leaves a gap")
	}
}

func TestABlankFactIsAGapAlsoWhereTheCampUsesFacts(t *testing.T) {
	text := editedSample(t, "check_in: 1:00 PM", "check_in:", "tagline: Desert Camp", "tagline: Call {phone}")
	site := wantOneWarning(t, text, "Check-in is at", "leaves a gap")
	if answer := site.Home.FAQ.Items[2].Answer; !strings.HasPrefix(answer, "Check-in is at  and") {
		t.Errorf("answer = %q, want a gap in place of the time", answer)
	}
}

func TestTheAdviceAfterADeletionIsToRemoveWhatIsLeft(t *testing.T) {
	const season = "  seasons:\n    - {from: 1 May, to: 2 May, prices: {Deluxe Swiss Tent: 500%s}}\n"
	alone := fmt.Sprintf(season, "")
	withOthers := fmt.Sprintf(season, ", Premium Swiss Tent: 900")
	for _, c := range []struct{ seasons, from, upTo, want string }{
		{alone, "  - name: Deluxe Swiss Tent", "\nrates:", "If it is gone, remove this season."},
		{withOthers, "  - name: Deluxe Swiss Tent", "\nrates:", "write its new name here too. If it is gone, remove this price."},
		{withOthers, "  - name: Premium Swiss Tent", "\nrates:", "If it is gone, remove this season."},
	} {
		before, rest, _ := strings.Cut(editedSample(t, "  seasons:\n", c.seasons), c.from)
		_, after, _ := strings.Cut(rest, c.upTo)
		_, problems := Load(sampleSource(t, map[string]string{"site.yaml": before + c.upTo + after}))
		wantReported(t, problems, c.want)
	}
}

func TestAnUnknownKeyListsTheValidOnesUnlessOneIsReallyClose(t *testing.T) {
	for key, advice := range map[string]string{
		"terms": "The keys here are: camp, ", "rules": "The keys here are", "tnets": `Did you mean "tents"?`,
		"colors": `Did you mean "colours"?`, "tent_facility": `Did you mean "tent_facilities"?`,
	} {
		text := string(Sample) + key + ": x\n"
		_, problems := Parse([]byte(text))
		wantProblem(t, problems, strings.Count(text, "\n"), advice)
	}
}

func TestWhatCannotBeSeenInAPastedValueDoesNoHarm(t *testing.T) {
	site := mustParse(t, editedSample(t,
		"support@example.com", "\u200bstay@example.org",
		"  images/logo.png:", "  images/café.jpg: Tea\n  images/logo.png:",
	))
	wantEqual(t, "email", site.Camp.Email, "stay@example.org")
	wantEqual(t, "caption of a name with a separate accent", site.Caption("images/cafe\u0301.jpg"), "Tea")
}

func TestOnlyTheSiteFileIsRepaired(t *testing.T) {
	const bare = "title: {name} at dusk"
	_, problems := Load(Source{Site: "site.yaml", Files: map[string][]byte{
		"site.yaml":         []byte(editedSample(t, "title: Our Story", bare)),
		"site.fr.yaml":      []byte("about:\n  " + bare),
		"site.de.yaml":      []byte("about:\n  title: \xdcber uns"),
		"pages/safari.md":   []byte("---\n" + bare + "\n---\n"),
		"pages/windows.md":  []byte("\ufeff---\r\ntitle: Fine\r\n---\r\nText\r\n"),
		"pages/notepad.md":  []byte("---\ntitle: Fine\n---\nIt\x92s"),
		"pages/indented.md": []byte("---\n\ttitle: Fine\n---\n"),
	}})
	var places []string
	for _, problem := range problems.Errors() {
		places = append(places, fmt.Sprint(problem.File, ":", problem.Line))
	}
	want := []string{
		"pages/indented.md:2", "pages/notepad.md:4", "pages/safari.md:2", "site.de.yaml:2", "site.fr.yaml:2",
	}
	if !slices.Equal(places, want) {
		t.Errorf("errors = %v, want them at %v", problems.Errors(), want)
	}
}
