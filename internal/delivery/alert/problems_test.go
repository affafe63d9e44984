package alert

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"camp/internal/delivery/limits"
	"camp/internal/text/validation"
)

// missingKey returns the error that a key in site.yaml is missing.
func missingKey(path string) Problem {
	position := validation.Position{File: "site.yaml", Line: 12, Path: path}
	return Problem{Problem: validation.OneError(position, validation.Missing)[0]}
}

func TestAMailNamesFilesAndPathsOnlyToAnOwnerWhoTypesFiles(t *testing.T) {
	missingPrice := missingKey("tents.0.price")
	missingPrice.TypedLine = "price:"
	problems := []Problem{
		missingPrice,
		{Cause: errors.New("open /srv/camp/site.yaml: permission denied"), Degraded: "the site cannot be updated"},
	}
	for _, hasEditor := range []bool{false, true} {
		f := newFixture(t)
		if hasEditor {
			f.notifier.DescribeForEditor = func(p validation.Problem) string { return p.FormSentence("en") }
		}
		f.notifier.ContentProblems(t.Context(), problems, true)

		text := f.onlyMail().Text
		for _, part := range []string{"site.yaml:12", "tents.price", "The line reads", "/srv/camp"} {
			want := !hasEditor
			if got := strings.Contains(text, part); got != want {
				t.Errorf("with hasEditor %v, the text contains %q = %v, want %v:\n%s", hasEditor, part, got, want, text)
			}
		}
	}
}

func TestTheMostSevereProblemComesFirstAndGivesTheSubject(t *testing.T) {
	f := newFixture(t)
	f.notifier.DescribeForEditor = func(p validation.Problem) string { return p.Path }
	warning := missingKey("warning")
	warning.Warning = true
	blocking := missingKey("blocking")
	blocking.Degraded = "the site cannot be updated"
	f.notifier.ContentProblems(t.Context(), []Problem{warning, missingKey("error"), blocking}, true)

	words := f.site.Words.Alerts
	wantMessage(t, f.onlyMail(), words.HeldSubject, words.HeldText, "blocking", "error", "warning")
}

func TestWarningsLeaveRoomInTheDailyLimitForAnError(t *testing.T) {
	f := newFixture(t)
	for i := range limits.ContentAlerts {
		warning := missingKey(fmt.Sprint("key", i))
		warning.Warning = true
		f.notifier.ContentProblems(t.Context(), []Problem{warning}, true)
	}
	f.wantMailCount("after many warnings", limits.ContentWarningAlerts)

	f.notifier.ContentProblems(t.Context(), []Problem{missingKey("error")}, true)
	f.wantMailCount("after an error", limits.ContentWarningAlerts+1)
}

func TestAProblemCountsAsFixedOnlyIfACompleteListLacksIt(t *testing.T) {
	f := newFixture(t)
	problems := []Problem{missingKey("camp.name")}
	f.notifier.ContentProblems(t.Context(), problems, true)

	f.notifier.ContentProblems(t.Context(), nil, false)
	f.notifier.ContentProblems(t.Context(), problems, true)
	f.wantMailCount("after an incomplete list lacked the problem", 1)

	f.notifier.ContentProblems(t.Context(), nil, true)
	f.notifier.ContentProblems(t.Context(), problems, true)
	f.wantMailCount("after a complete list lacked the problem", 2)
}
