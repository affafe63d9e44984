package content

import (
	"fmt"
	"strings"
	"testing"
)

// wantOneWarning holds a site file to a single problem, a warning on the line of typed.
func wantOneWarning(t *testing.T, text, typed, cure string) *Site {
	t.Helper()
	site, problems := Parse([]byte(text))
	wantProblem(t, problems, lineOf(text, typed), cure)
	if len(problems) != 1 || !problems[0].Warning {
		t.Errorf("%q: %v", typed, problems)
	}
	return site
}

func TestAFilesNameIsNotTakenForAWebsite(t *testing.T) {
	for target, cure := range map[string]string{
		"brochure.doc": "serves no such files", "My%20Menu.v2.PDF": "like /documents/tariff.pdf", "map.jpg": "like /images/map.jpg",
		"about.html": "write /about.", "about.php#team": "write /about.", "terms.hi.md": "write /terms.", "index.html": "write /.",
	} {
		link := "[x](" + target + ")"
		_, problems := Load(sampleSource(t, map[string]string{"pages/x.md": "---\ntitle: X\n---\n" + link}))
		wantProblem(t, problems.Errors(), 4, cure)

		site := wantOneWarning(t, editedSample(t, "Vegetarian meals only", "See "+link), link, cure)
		if answer := site.Home.FAQ.Items[3].Answer; !strings.Contains(PlainText(answer), link) {
			t.Errorf("%s is not shown as typed", link)
		}
	}
	site := wantOneWarning(t, editedSample(t, "link: /tent-facilities", "link: offer.md"), "offer.md", "write /offer.")
	if link := site.Home.Slides[1].Link; link != "https://offer.md" {
		t.Errorf("the link is %s, not as the first release read it", link)
	}
}

func TestABareHostIsAWebsite(t *testing.T) {
	for _, host := range []string{"example.org", "example.org/x", "www.example.org", "example.org/menu.pdf", "www.example.md", "example.md/x"} {
		if link, err := ParseLink(host); err != nil || string(link) != "https://"+host {
			t.Errorf("%s reads as %q, %v", host, link, err)
		}
		mustParse(t, editedSample(t, "link: /tent-facilities", "link: "+host))
	}
}

func TestATimeThatLandsInTheNightForWantOfPM(t *testing.T) {
	wantOneWarning(
		t,
		editedSample(t, "check_in: 1:00 PM", "check_in: 1:00"),
		"check_in: 1:00",
		"is shown as 1:00 AM, in the night. Add PM",
	)
	wantOneWarning(t, editedSample(t, "check_out: 10:00 AM", "check_out: 05.30"), "check_out: 05.30", "is shown as 5:30 AM")
	for _, meant := range []string{"1:00 AM", "5 a.m.", "6:00", "12:00", "12 noon", "13:00", "22:00"} {
		mustParse(t, editedSample(t, "1:00 PM", meant))
	}
}

func TestYearlyDatesThatLookSwapped(t *testing.T) {
	with := func(key, item string) string { return editedSample(t, key+":\n", key+":\n    - {"+item+"}\n") }
	const prices = "prices: {Deluxe Swiss Tent: 500}, "
	for _, c := range []struct{ key, item, cure string }{
		{"  closed", "from: 31 July, to: 1 May", "swapped? For 1 May to 31 July"},
		{"  closed", "from: 31 August, to: 15 April", "more than 7 months"},
		{"  seasons", prices + "from: 5 January, to: 20 December", "swapped? For 20 December to 5 January"},
		{"  extras", "name: Gala, price: 900, from: 1 January, to: 31 December", "more than 10 months"},
		{"\nnotices", "text: Shut, from: 3 March, to: 1 March", "swapped? For 1 March to 3 March"},
	} {
		wantOneWarning(t, with(c.key, c.item), c.item, c.cure)
	}
	mustParse(t, with("  closed", "from: 1 April, to: 30 September"))
	mustParse(t, with("  closed", "from: 15 March, to: 15 October"))
	mustParse(t, with("  closed", "from: 1 January 2030, to: 31 December 2030"))
	mustParse(t, with("  seasons", prices+"from: 1 July, to: 30 April"))
}

func TestAMistakeInAFactIsNotReportedAgainWhereTheFactIsUsed(t *testing.T) {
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
		if len(problems.Errors()) != 1 || strings.Contains(fmt.Sprint(problems), "leaves a gap") {
			t.Errorf("%q: %v", c.typed, problems)
		}
	}
}

func TestABlankFactIsAGapAlsoWhereTheCampUsesFacts(t *testing.T) {
	text := editedSample(t, "check_in: 1:00 PM", "check_in:", "tagline: Desert Camp", "tagline: Call {phone}")
	site := wantOneWarning(t, text, "Check-in is at", "leaves a gap")
	if answer := site.Home.FAQ.Items[2].Answer; !strings.HasPrefix(answer, "Check-in is at  and") {
		t.Errorf("the answer is %q", answer)
	}
}

func TestTheCureAfterADeletionIsToRemoveWhatIsLeft(t *testing.T) {
	const season = "  seasons:\n    - {from: 1 May, to: 2 May, prices: {Deluxe Swiss Tent: 500%s}}\n"
	alone, withOthers := fmt.Sprintf(season, ""), fmt.Sprintf(season, ", Premium Swiss Tent: 900")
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

func TestAnExampleThatIsOnlyUncommentedIsStillTheSamples(t *testing.T) {
	text := string(sampleWithExamples())
	problems := mustParse(t, text).SampleWarnings(func(string) bool { return false })
	for _, typed := range []string{
		"Your firm's registered name", "GSTIN and your number", "We ask for payment", "26.8, 70.5",
		"The road is closed", "The site's name", "https://example.com/your-page", "paste-the-code-here",
	} {
		wantProblem(t, problems, lineOf(text, typed), "is still the sample's")
	}
	own := strings.NewReplacer("Your firm's registered name", "Dune Stays", "The site's name", "Google", "example.com/your-page", "example.org/dunes").
		Replace(text)
	report := fmt.Sprint(mustParse(t, own).SampleWarnings(func(string) bool { return false }))
	if strings.Contains(report, "camp.legal_name") || strings.Contains(report, "ratings.") ||
		strings.Contains(report, "rates.seasons") {
		t.Errorf("the owner's own values are listed: %s", report)
	}
}
