package main

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"camp/internal/delivery/mail/mailtest"
)

var technicalWords = regexp.MustCompile(
	`\.yaml|\.md\b|\b[Ll]ine \d|media/|/tmp|\w_\w|\b(camp|rates|tents|home)\.[a-z]|camp (init|translate)`,
)

func wantPlainWords(t *testing.T, text string) {
	t.Helper()
	if found := technicalWords.FindString(text); found != "" {
		t.Errorf("the owner reads %q in: %s", found, text)
	}
}

func TestProblemsInTheFilesAreWordedForFormsAndLinkToWhereTheyCanBeFixed(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	write := func(name, text string) {
		noError(t, os.WriteFile(filepath.Join(o.folder.dir, name), []byte(text), 0o600))
	}
	write("pages/safari.md", "No title here.")
	write("pages/holi.md", "---\ntitle: Holi\nimage: images/gone.jpg\n---\n")
	write("translations/de.yaml", "texts:\n")
	write("tariff.pdf", "%PDF")
	o.folder.editSiteFile(`8,999`, "8,999 + GST", `\n    guests: 2`, "\n    max_guests: 9\n    gusts: 2")

	mailtest.Eventually(t, "the problems are shown", func() bool {
		home := o.Get("/edit")
		return strings.Contains(problemsOn(home), "GST") && home.Find(".problems li").Length() >= 7
	})
	wantPlainWords(t, o.Get("/edit").Find("main").Text())
	wantPlainWords(t, o.Get("/edit/yours/contacts").Find("main").Text())
	for _, item := range o.Get("/edit").Find("[role=alert] .problems li").EachIter() {
		page := o.Get(item.Find("a").AttrOr("href", "/nowhere"))
		wantStatus(t, page, http.StatusOK)
		if page.Find("[data-problem]").Length() == 0 {
			t.Errorf("%q links to %s, which shows no problem", item.Text(), page.URL)
		}
	}
	wantContains(t, problemsOn(o.Get("/edit/file?name=site.yaml")), `Unknown key "gusts". Did you mean "guests"?`)
}
