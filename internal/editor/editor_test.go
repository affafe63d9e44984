package editor

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"camp/content"
)

func sampleSettings(t *testing.T) Settings {
	t.Helper()
	site, problems := content.Parse(content.Sample)
	if site == nil {
		t.Fatal(problems)
	}
	return New(site, &Repository{}, "http://localhost")
}

// walk visits each field that an owner sees.
func walk(fields []Field, parent string, visit func(path string, f Field)) {
	for _, f := range fields {
		path := strings.TrimPrefix(parent+"."+f.Name, ".")
		if f.Widget != "hidden" {
			visit(path, f)
		}
		walk(f.Fields, path, visit)
	}
}

func TestEveryFieldHasALabelAndAHintAndEveryLabelAField(t *testing.T) {
	settings := sampleSettings(t)
	used := map[string]bool{"page": true}
	visit := func(path string, f Field) {
		used[labelOf(path).key] = true
		if f.Label == "" || f.Hint+f.Comment == "" || f.Hint == "Built in: " {
			t.Errorf("%s needs a label and a hint in labels.yaml", path)
		}
		if f.Widget == "list" && f.Singular == "" {
			t.Errorf("%s needs a name for one of its items in labels.yaml", path)
		}
	}
	walk(settings.Site, "", visit)
	walk(settings.Page, "page", visit)
	for key := range labels().Fields {
		if !used[key] {
			t.Errorf("no field takes the label %s", key)
		}
	}
}

func TestEveryKeyIsInAForm(t *testing.T) {
	settings := sampleSettings(t)
	shown := map[string]bool{}
	note := func(path string, _ Field) { shown[path] = true }
	for _, collection := range settings.collections(&content.Site{}) {
		if fields, isPages := collection["fields"].([]Field); isPages {
			walk(fields, "page", note)
			continue
		}
		for _, file := range collection["files"].([]object) {
			walk(file["fields"].([]Field), "", note)
		}
	}
	want := func(path string, _ Field) {
		if !shown[path] {
			t.Errorf("%s is in no section of labels.yaml", path)
		}
	}
	walk(settings.Site, "", want)
	walk(settings.Page, "page", want)
}

// The patterns are written in what Go's regular expressions share with JavaScript's.
func TestWhatPassesACheckIsReadByTheServer(t *testing.T) {
	settings := sampleSettings(t)
	for _, c := range []struct {
		path, yaml      string
		passes, refused []string
	}{
		{
			"tents.price", "tents: [{name: A, price: %q}]",
			[]string{"12999", "12,999", "₹ 1,25,000", "Rs. 8999/-"},
			[]string{"14,000 + GST", "0", "12.999", "5k", "-5", "1,2,3"},
		},
		{"rates.extras.price", "rates: {extras: [{name: A, price: %q}]}", []string{"3,500", "Free", "0"}, []string{"3500 each"}},
		{"rates.tax.percent", "rates: {tax: [{percent: %q}]}", []string{"18", "2.5", "5%", "0"}, []string{"0.18", "180", "GST"}},
		{
			"privacy.updated", "privacy: {updated: %q}",
			[]string{"20 December", "29 Feb", "31 december 2030", "January 1, 2024", "2030-12-20"},
			[]string{"01/02/2027", "31 April", "20 Dec 30", "Christmas"},
		},
		{
			"camp.whatsapp", "camp: {whatsapp: %q}",
			[]string{"+91 00000 00001", "+91-00000-00002", "+44 20 7946 0000", "+1 (202) 555-0100"},
			[]string{"+91 00000 0000", "+91 00000 000011", "12345", "+91 00000 00001 / +91 00000 00002"},
		},
		{"camp.email", "camp: {email: %q}", []string{"a.b@example.co.in"}, []string{"a@example", "a@example.com, b@example.com"}},
		{"camp.map", "camp: {map: %q}", []string{"https://example.com/a?b=c", "example.com", "/contact", "/#x"}, []string{"contact", "javascript:a.b()"}},
		{"camp.check_in", "camp: {check_in: %q}", []string{"1:00 PM", "1pm", "13:00"}, []string{"13:00 PM", "1"}},
		{"camp.coordinates", "camp: {coordinates: %q}", []string{"26.8, 70.5", "-1,179"}, []string{"26.8", "96, 70"}},
	} {
		var pattern *regexp.Regexp
		walk(settings.Site, "", func(path string, f Field) {
			if path == c.path {
				pattern = regexp.MustCompile("(?i)" + strings.TrimSuffix(f.Pattern[0][1:], "/i"))
			}
		})
		if i := slices.IndexFunc(c.refused, pattern.MatchString); i >= 0 {
			t.Errorf("%s: %q passes", c.path, c.refused[i])
		}
		for _, typed := range c.passes {
			_, problems := content.Parse(fmt.Appendf(nil, c.yaml, typed))
			if !pattern.MatchString(typed) {
				t.Errorf("%s: %q does not pass", c.path, typed)
			} else if strings.Contains(fmt.Sprint(problems), fmt.Sprintf("%s: %q", c.path, typed)) {
				t.Errorf("%s: %q passes, but the server refuses it", c.path, typed)
			}
		}
	}
}

func TestADayPassesItsCheckIfItIsInTheCalendar(t *testing.T) {
	pattern := regexp.MustCompile("(?i)^(" + checks[reflect.TypeFor[content.Day]()].pattern + ")$")
	for month := time.January; month <= time.December; month++ {
		for day := range 33 {
			for _, typed := range []string{fmt.Sprint(day, " ", month), fmt.Sprintf("%.3s %d, 2028", month, day), fmt.Sprintf("2028-%02d-%02d", month, day)} {
				if err := new(content.Day).UnmarshalText([]byte(typed)); pattern.MatchString(typed) != (err == nil) {
					t.Errorf("%q: the check and the server (%v) differ", typed, err)
				}
			}
		}
	}
}

func TestTheRepositoryFollowsFromTheCloneAddress(t *testing.T) {
	for settings, want := range map[string]string{
		"github https://github.com/owner/site.git":             "owner/site  [https://api.github.com https://avatars.githubusercontent.com]",
		"GitHub https://git.example.com/owner/site/":           "owner/site https://git.example.com/api/v3 [https://git.example.com]",
		"gitea https://me:secret@example.com:3000/git/o/s.git": "o/s https://example.com:3000/git/api/v1 [https://example.com:3000]",
		"gitea https://github.com/owner/site.git":              "SITE_GIT_URL is on GitHub",
		"gitlab https://example.com/owner/site.git":            "Write github or gitea",
		"gitea file:///srv/owner/site.git":                     "Set SITE_GIT_URL",
		"gitea https://example.com/site.git":                   "Set SITE_GIT_URL",
		"gitea ":                                               "Set SITE_GIT_URL",
	} {
		kind, address, _ := strings.Cut(settings, " ")
		r, err := NewRepository(kind, address, "")
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprintf("%s %s %s", r.Repo, r.APIRoot, r.Origins)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s", settings, got)
		}
	}
}
