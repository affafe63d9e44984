package alert

import (
	"context"
	"fmt"
	"slices"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/text/phrases"
	"camp/internal/text/validation"
)

// Problem is something wrong with the owner's files, or with reading them, that stands until somebody mends it.
type Problem struct {
	validation.Problem        // with the owner's name for its file; or empty, with a Cause
	TypedLine          string // its line
	Cause              error  // for the operator
	Degraded           string // for the public, if it keeps the owner's changes off the site
	Delay              time.Duration
}

// Key stays the same while edits move its line.
func (p Problem) Key() string {
	if p.Cause != nil {
		return p.Degraded
	}
	return p.ID()
}

// problemText words a problem for the owner.
func (t *Notifier) problemText(p Problem) string {
	w, _ := t.words()
	switch {
	case p.Cause != nil:
		return w.CannotUpdate.Fill("cause", t.diskCause(p.Cause))
	case t.DescribeForEditor != nil:
		return t.DescribeForEditor(p.Problem)
	}
	report := p.Report(string(t.Site().Camp.Language))
	if p.TypedLine == "" {
		return report
	}
	return report + "\n" + w.LineReads.Fill("text", fmt.Sprintf("%.200s", p.TypedLine))
}

// diskCause words an error that may name paths on the server. They mean nothing to an owner who edits in forms.
func (t *Notifier) diskCause(err error) string {
	if t.DescribeForEditor != nil {
		return phrases.For(string(t.Site().Camp.Language)).Translate("the cause is in the server's log")
	}
	return fmt.Sprint(err)
}

// ContentProblems takes all that stand. They are complete once every kind has been looked for.
func (t *Notifier) ContentProblems(ctx context.Context, problems []Problem, complete bool) {
	w, _ := t.words()
	rank := func(p Problem) int { return slices.Index([]bool{p.Degraded != "", !p.Warning, true}, true) }
	var alerts []alert
	for _, p := range slices.SortedStableFunc(slices.Values(problems), func(a, b Problem) int { return rank(a) - rank(b) }) {
		a := alert{
			id:      p.Key(),
			subject: w.LookSubject,
			opening: w.LookText,
			text:    t.problemText(p),
			delay:   p.Delay,
		}
		if p.Degraded != "" {
			a.subject, a.opening = w.HeldSubject, w.HeldText
		}
		alerts = append(alerts, a)
	}
	// Warnings are news too: many small edits must not keep a fault from being told.
	topic := topic{name: "problems", perDay: limits.ContentWarningAlerts}
	if slices.ContainsFunc(problems, func(p Problem) bool { return !p.Warning }) {
		topic.perDay = limits.ContentAlerts
	}
	t.notifyNew(ctx, topic, alerts, complete)
}
