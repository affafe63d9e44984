package content

import (
	"flag"
	"maps"
	"strings"
	"testing"

	"camp/internal/pricing/calendar"
	"camp/internal/text/validation"
)

// A fixed seed makes the random tests run the same cases every time.
func init() { _ = flag.Set("rapid.seed", "1") }

// editedSample returns the sample site.yaml with the first occurrence of each old text replaced by the new text after
// it.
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

func mustParse(t *testing.T, text string) *Site {
	t.Helper()
	site, problems := Parse([]byte(text))
	if len(problems) > 0 {
		t.Fatalf("problems = %v, want none", problems)
	}
	return site
}

// lineOf returns the number of the line on which a part of a text first occurs.
func lineOf(text, part string) int {
	before, _, _ := strings.Cut(text, part)
	return 1 + strings.Count(before, "\n")
}

// wantProblem checks that the sentence of a problem on that line contains a text.
func wantProblem(t *testing.T, problems validation.Problems, line int, advice string) {
	t.Helper()
	for _, problem := range problems {
		if problem.Line == line && strings.Contains(problem.FileSentence("en"), advice) {
			return
		}
	}
	t.Errorf("no problem on line %d says %q; got %v", line, advice, problems)
}

// sampleSource returns the sample's files with some replaced or added. A file whose text is "" is removed.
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

// mustLoad loads sampleSource, and stops the test if there is any problem.
func mustLoad(t *testing.T, files map[string]string) *Site {
	t.Helper()
	return mustLoadSource(t, sampleSource(t, files))
}

func mustLoadSource(t *testing.T, source Source) *Site {
	t.Helper()
	site, problems := Load(source)
	if len(problems) > 0 {
		t.Fatalf("problems = %v, want none", problems)
	}
	return site
}

// wantReported checks that a problem contains a text when it is printed with its file and line.
func wantReported(t *testing.T, problems validation.Problems, want string) {
	t.Helper()
	for _, problem := range problems {
		if strings.Contains(problem.String(), want) {
			return
		}
	}
	t.Errorf("no problem says %q: %v", want, problems)
}

func wantProblemCount(t *testing.T, problems validation.Problems, want int) {
	t.Helper()
	if len(problems) != want {
		t.Errorf("number of problems = %d, want %d: %v", len(problems), want, problems)
	}
}

// onlyProblem stops the test unless there is exactly one problem.
func onlyProblem(t *testing.T, problems validation.Problems) validation.Problem {
	t.Helper()
	if len(problems) != 1 {
		t.Fatalf("number of problems = %d, want 1: %v", len(problems), problems)
	}
	return problems[0]
}

func mustParseDay(t *testing.T, text string) calendar.Day {
	t.Helper()
	var day calendar.Day
	if err := day.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return day
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %#v, want %#v", what, got, want)
	}
}

func wantContains(t *testing.T, what, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%s = %q, want it to contain %q", what, text, part)
	}
}

func wantNotContains(t *testing.T, what, text, part string) {
	t.Helper()
	if strings.Contains(text, part) {
		t.Errorf("%s = %q, want it not to contain %q", what, text, part)
	}
}
