package content

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnUnknownKeyListsTheValidOnesUnlessOneIsReallyClose(t *testing.T) {
	for key, cure := range map[string]string{
		"terms": "The keys here are: camp, ", "rules": "The keys here are", "tnets": `Did you mean "tents"?`,
		"colors": `Did you mean "colours"?`, "tent_facility": `Did you mean "tent_facilities"?`,
	} {
		text := string(Sample) + key + ": x\n"
		_, problems := Parse([]byte(text))
		wantProblem(t, problems, strings.Count(text, "\n"), cure)
	}
}

func TestClaimsLeftFromTheSampleAreListed(t *testing.T) {
	claims := []string{
		"10+ years of excellence",
		"5+ years in the",
		"updated: January",
		"effective: January",
		"founded: 2021",
		"number: 5\n",
	}
	never := func(string) bool { return false }
	problems := mustParse(t, string(Sample)).SampleWarnings(never)
	for _, claim := range claims {
		wantProblem(t, problems, lineOf(string(Sample), claim), "true of your camp")
	}
	own := editedSample(t, claims[0], "12+ years of excellence", claims[2], "updated: March")
	if report := fmt.Sprint(
		mustParse(t, own).SampleWarnings(never),
	); strings.Contains(report, "about.subtitle") ||
		strings.Contains(report, "privacy.updated") {
		t.Errorf("the owner's own claims are listed: %s", report)
	}
}

func TestWhatCannotBeSeenInAPastedValueDoesNoHarm(t *testing.T) {
	site := mustParse(
		t,
		editedSample(
			t,
			"support@example.com",
			"\u200bstay@example.org",
			"  images/logo.png:",
			"  images/café.jpg: Tea\n  images/logo.png:",
		),
	)
	if site.Camp.Email != "stay@example.org" {
		t.Errorf("email = %+q", site.Camp.Email)
	}
	if got := site.Caption("images/cafe\u0301.jpg"); got != "Tea" {
		t.Errorf("the caption of a decomposed name is %q", got)
	}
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
	for _, p := range problems.Errors() {
		places = append(places, fmt.Sprint(p.File, ":", p.Line))
	}
	if got := strings.Join(
		places,
		" ",
	); got != "pages/indented.md:2 pages/notepad.md:4 pages/safari.md:2 site.de.yaml:2 site.fr.yaml:2" {
		t.Errorf("errors: %v", problems.Errors())
	}
}
