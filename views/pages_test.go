package views

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"camp/content"
	"camp/internal/live"
	"camp/internal/media/library"
	"camp/internal/pricing/calendar"
)

// loadSample loads the sample's site.yaml with each old text replaced by the new one that follows it. It adds the
// given pages and a winter offer.
func loadSample(t *testing.T, pages map[string]string, replacements []string) *content.Site {
	t.Helper()
	files := map[string][]byte{
		"site.yaml":       []byte(strings.NewReplacer(replacements...).Replace(string(content.Sample))),
		"pages/winter.md": []byte("---\ntitle: Winter\nfrom: 1 December 2040\nto: 31 January 2041\n---\nCome.\n"),
	}
	for name, text := range pages {
		files[name] = []byte(text)
	}
	site, problems := content.Load(content.Source{Site: "site.yaml", Files: files})
	if len(problems.Errors()) > 0 {
		t.Fatal(problems.Errors())
	}
	return site
}

// Package content cannot import the page table, so Site.PagePaths lists the pages a second time. Links and routes
// work only while the two lists agree.
func TestPagePathsListsThePagesThatAreWithinTheirDates(t *testing.T) {
	const duringOffer = "2040-12-15"
	tests := []struct {
		name         string
		today        string
		pages        map[string]string
		replacements []string
		outOfDates   []string
	}{
		{name: "before the offer", today: "2040-11-30", outOfDates: []string{"/winter"}},
		{name: "on the offer's first day", today: "2040-12-01"},
		{name: "on the offer's last day", today: "2041-01-31"},
		{name: "after the offer", today: "2041-02-01", outOfDates: []string{"/winter"}},
		{
			name:  "with the owner's own rates page",
			today: duringOffer,
			pages: map[string]string{"pages/rates.md": "---\ntitle: Our rates\n---\nAsk us.\n"},
		},
		{
			name:         "with a redirect from the rates page",
			today:        duringOffer,
			replacements: []string{"\nredirects:\n", "\nredirects:\n  - {from: /rates, to: /contact}\n"},
		},
		{
			name:         "with a tent that has no page",
			today:        duringOffer,
			replacements: []string{"\ntents:\n", "\ntents:\n  - {name: Dome, price: 4000}\n"},
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			today := calendar.ParseISO(test.today)
			for _, site := range loadSample(t, test.pages, test.replacements).Versions() {
				view := &View{Snapshot: live.Snapshot{Site: site, Media: &library.Catalog{}, Today: today}}
				var want []string
				for _, page := range AllPages(view) {
					if !slices.Contains(test.outOfDates, page.Path) {
						want = append(want, page.Path)
					}
				}
				got := site.PagePaths(today)
				slices.Sort(want)
				slices.Sort(got)
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("paths in %s (-AllPages +PagePaths):\n%s", site.Camp.Language, diff)
				}
			}
		})
	}
}
