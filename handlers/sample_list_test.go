package handlers

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"camp/content"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// No owner may be left with these. They were picked by reading the sample's pages, in English and in Hindi.
var inventedTraces = []string{
	"sample", "नमूना", "Royal Sands", "रॉयल", "00000", "@example.com", "Mumbai", "London", "Bengaluru", "मुंबई", "लंदन",
	"camel ride. What", "My parents", "arranged nothing", "years of welcoming", "vegetarian kitchen",
	"bind nobody", "15 days or more", "Half of the advance", "आधी अग्रिम", "confirm it in writing",
}

// An owner who has confirmed nothing may not be left with these either.
var claimTraces = []string{
	"12,999",
	"8,999",
	"5,999",
	"2,000",
	"1,500",
	"3,500",
	"1,750",
	"gala dinner",
	"गाला",
	"34 tents",
	">34<",
	"45 km",
	"45 किमी",
	"2021",
	"2024",
	"500+",
	"1 hour",
	"2 hours",
	"1:00",
	"10:00",
	"350 sq",
	"250 sq",
	"24/7",
	"10+",
	"7 business",
	"Jaisalmer",
	"जैसलमेर",
	"Rajasthan",
	"राजस्थान",
	"Thar",
	"थार",
	"Swiss",
	"स्विस",
	"vegetarian",
	"शाकाहारी",
	"safari",
	"सफ़ारी",
	"folk",
	"लोक नृत्य",
	"bonfire",
	"अलाव",
	"pickup",
	"camel",
	"ऊँट",
	"dunes",
	"desert",
	"family",
	"Head Chef",
}

// ownValues has what the owner types for the keys that take no plain text and no plain number.
var ownValues = map[string]string{
	"camp.phones":          "+91 81234 56789",
	"camp.email":           "stay@example.org",
	"camp.map":             "https://example.org/map",
	"camp.social.url":      "https://example.org/social",
	"platforms.url":        "https://example.org/book",
	"camp.check_in":        "2:30 PM",
	"camp.check_out":       "9:30 AM",
	"privacy.updated":      "3 March 2030",
	"privacy.effective":    "3 March 2030",
	"rates.children.price": "333",
}

func ownValueFor(warning validation.Problem) string {
	if value, ok := ownValues[warning.Keys()]; ok {
		return value
	}
	if n, err := strconv.Atoi(strings.ReplaceAll(warning.Subject, ",", "")); err == nil {
		return strconv.Itoa(n + 4)
	}
	return fmt.Sprint("Our own words ", warning.Line)
}

// withTextAt returns a copy of a tree that has a text at a path of keys and list positions.
func withTextAt(node *yamltree.Node, path []string, text string) *yamltree.Node {
	changed := *node
	if len(path) == 0 {
		changed.Text = text
		return &changed
	}
	i, err := strconv.Atoi(path[0])
	if err != nil {
		return node.WithKey(path[0], withTextAt(node.Field(path[0]), path[1:], text))
	}
	changed.List = slices.Clone(node.List)
	changed.List[i] = withTextAt(node.List[i], path[1:], text)
	return &changed
}

// answerWarnings returns the files after the owner has answered each warning once, and has done nothing else.
func answerWarnings(site *content.Site, warnings validation.Problems, confirms bool) content.Source {
	source := site.Source()
	tree := site.Tree()
	confirmations := tree.Field(content.ConfirmationsKey).Items()
	for _, warning := range warnings {
		switch {
		case confirms && content.CanConfirmSample(warning):
			confirmations = append(confirmations, &yamltree.Node{Text: string(content.ConfirmationOf(warning))})
		case warning.File == source.Site && strings.HasPrefix(warning.Path, "captions."):
			file := strings.TrimPrefix(warning.Path, "captions.")
			tree = withTextAt(tree, []string{"captions", file}, "Our own picture")
		case warning.File == source.Site:
			tree = withTextAt(tree, strings.Split(warning.Path, "."), ownValueFor(warning))
		default:
			lines := strings.Split(string(source.Files[warning.File]), "\n")
			lines[warning.Line-1] = "Our own words."
			if warning.Path == "description" {
				lines[warning.Line-1] = "description: Our own words."
			}
			source = source.With(warning.File, []byte(strings.Join(lines, "\n")))
		}
	}
	tree = tree.WithKey(content.ConfirmationsKey, &yamltree.Node{List: confirmations})
	return source.With(source.Site, must(yamltree.Site.Write(source.Site, source.Files[source.Site], tree)))
}

// followSampleList answers the sample warnings until there is none. It treats each picture as replaced.
func followSampleList(t *testing.T, confirms bool) *content.Site {
	t.Helper()
	source := must(content.ReadSource(content.SampleFolder, "", "site.yaml"))
	var warnings validation.Problems
	for range 5 {
		site, problems := content.Load(source)
		if err := problems.Err(); err != nil {
			t.Fatal(err)
		}
		warnings = site.SampleWarnings(func(string) bool { return true })
		if len(warnings) == 0 {
			return site
		}
		source = answerWarnings(site, warnings, confirms)
	}
	t.Fatalf("the list does not end: %v", warnings)
	return nil
}

// addresses are not read by guests. Those of the tents keep the sample's ids, so that links to them stay valid.
var addresses = regexp.MustCompile(`[\w-]*-swiss-tent|(?s)<style.*?</style>|<svg.*?</svg>|(?:href|src|srcset)="[^"]*"`)

func TestNothingOfTheSampleIsLeftAtTheEndOfItsList(t *testing.T) {
	for name, c := range map[string]struct {
		confirms bool
		traces   []string
	}{
		"confirming what can be confirmed": {true, append([]string{content.ConfirmationsKey, "facts."}, inventedTraces...)},
		"confirming nothing":               {false, slices.Concat(inventedTraces, claimTraces)},
	} {
		t.Run(name, func(t *testing.T) {
			own := followSampleList(t, c.confirms)
			site := startSite(t, func(s *siteSetup) { s.snapshot.Site = own }, onDate("2030-10-01"))
			const stay = "/contact/estimate?checkin=2030-12-30&checkout=2031-01-02&adults=3&children=1&ages=8"
			for _, path := range append(site.paths(), stay, "/hi"+stay, "/nowhere", "/hi/nowhere") {
				page := site.visitor().get(path)
				if strings.HasSuffix(path, stay) && page.Find("[data-total]").Length() == 0 {
					t.Errorf("%s has no total", path)
				}
				text := addresses.ReplaceAllString(page.HTML, "")
				for _, trace := range c.traces {
					if strings.Contains(strings.ToLower(text), strings.ToLower(trace)) {
						t.Errorf("%s still has %q", path, trace)
					}
				}
			}
		})
	}
}
