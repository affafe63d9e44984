package alert

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/text/validation"
)

// Problem is something that is wrong with the owner's files, or a failure to read them. It lasts until somebody
// fixes it.
type Problem struct {
	// Problem is what validation has found, with the file named as the owner knows it. It is empty if Cause is set.
	validation.Problem
	// TypedLine is the text of the line that has the problem.
	TypedLine string
	// Cause is the failure that keeps the files from being read. Its text is meant for the operator.
	Cause error
	// Degraded is set if the problem keeps the owner's changes off the site. Its text may be shown in public.
	Degraded string
	// Delay is how long the problem must last before the owner is notified.
	Delay time.Duration
}

// Key identifies the problem. It stays the same when an edit moves the problem to another line.
func (p Problem) Key() string {
	if p.Cause != nil {
		return p.Degraded
	}
	return p.ID()
}

// severity orders the problems in a message. The lowest value comes first.
type severity int

const (
	severityBlocksChanges severity = iota
	severityError
	severityWarning
)

func (p Problem) severity() severity {
	switch {
	case p.Degraded != "":
		return severityBlocksChanges
	case p.Warning:
		return severityWarning
	default:
		return severityError
	}
}

// ContentProblems notifies the owner of new problems in the content. The list holds all current problems. The caller
// sets isComplete once it has looked for every kind of problem. Until then, a problem that is missing from the list
// does not count as fixed.
func (n *Notifier) ContentProblems(ctx context.Context, problems []Problem, isComplete bool) {
	sorted := slices.Clone(problems)
	slices.SortStableFunc(sorted, func(a, b Problem) int { return cmp.Compare(a.severity(), b.severity()) })
	var alerts []alert
	for _, problem := range sorted {
		alerts = append(alerts, n.problemAlert(problem))
	}

	// Warnings may use only a part of the limit, so that many small edits cannot keep an error from being sent.
	problemsTopic := topic{name: "problems", perDay: limits.ContentWarningAlerts}
	hasError := slices.ContainsFunc(problems, func(p Problem) bool { return !p.Warning })
	if hasError {
		problemsTopic.perDay = limits.ContentAlerts
	}

	missing := rememberMissing
	if isComplete {
		missing = forgetMissing
	}
	n.notifyNew(ctx, problemsTopic, alerts, missing)
}

func (n *Notifier) problemAlert(problem Problem) alert {
	words := n.Site().Words.Alerts
	a := alert{
		id:      problem.Key(),
		subject: words.LookSubject,
		opening: words.LookText,
		text:    n.problemText(problem),
		delay:   problem.Delay,
	}
	if problem.severity() == severityBlocksChanges {
		a.subject = words.HeldSubject
		a.opening = words.HeldText
	}
	return a
}

// problemText describes a problem for the owner.
func (n *Notifier) problemText(problem Problem) string {
	site := n.Site()
	words := site.Words.Alerts
	if problem.Cause != nil {
		return words.CannotUpdate.Fill("cause", n.causeForOwner(problem.Cause))
	}
	if n.DescribeForEditor != nil {
		return n.DescribeForEditor(problem.Problem)
	}
	report := problem.Report(string(site.Camp.Language))
	if problem.TypedLine == "" {
		return report
	}
	startOfLine := fmt.Sprintf("%.200s", problem.TypedLine)
	return report + "\n" + words.LineReads.Fill("text", startOfLine)
}
