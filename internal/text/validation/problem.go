// Package validation describes what is wrong with the owner's content as data: a code, its arguments and a position.
// Code compares codes and never sentences. The command line, the editor and the mails each ask for their own sentence.
package validation

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Position is a value's place in a file, for a person and for a form. Line is 0 for the file as a whole.
type Position struct {
	File    string
	Line    int
	Path    string // "tents.2.price"
	Subject string // what is typed there, by which the place is known again after it has moved
}

var listPosition = regexp.MustCompile(`\.\d+(\.|$)`)

// Keys is the path without list positions: "tents.price".
func (p Position) Keys() string {
	if !strings.ContainsAny(p.Path, "0123456789") {
		return p.Path
	}
	return listPosition.ReplaceAllString(p.Path, "$1")
}

// Problem is an error or a warning at a position.
type Problem struct {
	Position
	Reason  Reason
	Warning bool
	Picture string // the media file whose absence is the problem, if any
}

// ID stays the same when an edit moves the problem, or changes the advice that goes with it.
func (p Problem) ID() string {
	return fmt.Sprint(p.File, " ", p.Keys(), " ", p.Subject, " ", p.Warning)
}

// String formats the problem as text editors expect it: "site.yaml:12: error: …".
func (p Problem) String() string { return p.Report("en") }

// Report is String in a language.
func (p Problem) Report(language string) string {
	level := "error"
	if p.Warning {
		level = "warning"
	}
	place := p.File
	if p.Line > 0 {
		place = fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s: %s: %s", place, level, p.FileSentence(language))
}

// Equal reports whether both say the same of the same place.
func (p Problem) Equal(other Problem) bool {
	// A problem that has a line may be reached by several paths, through a YAML alias.
	samePlace := p.File == other.File && p.Line == other.Line &&
		(p.Keys() == other.Keys() && p.Line > 0 || p.Path == other.Path)
	return samePlace && p.Reason.Code == other.Reason.Code && maps.Equal(p.Reason.Args, other.Reason.Args)
}

// Problems collects them, so that all can be reported at once.
type Problems []Problem

// AddError adds an error. The arguments are pairs of a name and a value, as for New.
func (ps *Problems) AddError(at Position, code Code, args ...any) {
	ps.AddErrorFrom(at, New(code, args...))
}

// AddWarning adds a warning.
func (ps *Problems) AddWarning(at Position, code Code, args ...any) {
	ps.AddWarningFrom(at, New(code, args...))
}

// AddErrorFrom adds an error for the Reason that a function has returned.
func (ps *Problems) AddErrorFrom(at Position, err error) {
	*ps = append(*ps, Problem{Position: at, Reason: ReasonOf(err)})
}

// AddWarningFrom is FailWith for a warning.
func (ps *Problems) AddWarningFrom(at Position, err error) {
	*ps = append(*ps, Problem{Position: at, Reason: ReasonOf(err), Warning: true})
}

// OneError is a list of one error.
func OneError(at Position, code Code, args ...any) Problems {
	return Problems{{Position: at, Reason: New(code, args...)}}
}

// Filter keeps those that meet a condition.
func (ps Problems) Filter(keep func(Problem) bool) Problems {
	return slices.DeleteFunc(slices.Clone(ps), func(p Problem) bool { return !keep(p) })
}

// Errors leaves out the warnings.
func (ps Problems) Errors() Problems { return ps.Filter(func(p Problem) bool { return !p.Warning }) }

// Warnings leaves out the errors.
func (ps Problems) Warnings() Problems { return ps.Filter(func(p Problem) bool { return p.Warning }) }

// Without leaves out those that are known already.
func (ps Problems) Without(known Problems) Problems {
	ids := map[string]bool{}
	for _, p := range known {
		ids[p.ID()] = true
	}
	return ps.Filter(func(p Problem) bool { return !ids[p.ID()] })
}

// Err names every error, one to a line. It is nil when there are only warnings.
func (ps Problems) Err() error {
	var all []error
	for _, problem := range ps.Errors() {
		all = append(all, errors.New(problem.String()))
	}
	return errors.Join(all...)
}

// Sorted orders the problems by file and line, and drops repeats, which aliases cause.
func (ps Problems) Sorted() Problems {
	sorted := slices.SortedStableFunc(slices.Values(ps), func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line)
	})
	return slices.CompactFunc(sorted, Problem.Equal)
}
