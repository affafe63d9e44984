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

// Position is the place of a value. A person finds the value by File and Line, and a form finds its field by Path.
type Position struct {
	File    string
	Line    int    // It counts from 1. The line 0 stands for the file as a whole.
	Path    string // The keys and list positions that lead to the value, such as "tents.2.price".
	Subject string // What is typed there. The place is recognised by it after an edit has moved it to another line.
}

var listPosition = regexp.MustCompile(`\.\d+(\.|$)`)

// Keys returns the path without its list positions, such as "tents.price".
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
	Warning bool   // If it is false, the problem is an error.
	Picture string // If the problem is that a media file is missing, this is the file's name.
}

// ID identifies a problem across edits. It stays the same when an edit moves the problem to another line, or changes
// the advice that goes with it.
func (p Problem) ID() string {
	return fmt.Sprint(p.File, " ", p.Keys(), " ", p.Subject, " ", p.Warning)
}

// String formats the problem in English, as text editors expect it: "site.yaml:12: error: …".
func (p Problem) String() string { return p.Report("en") }

// Report is like String, with the sentence in another language.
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

// Equal reports whether two problems have the same code and arguments, and are at the same place.
func (p Problem) Equal(other Problem) bool {
	sameReason := p.Reason.Code == other.Reason.Code && maps.Equal(p.Reason.Args, other.Reason.Args)
	return sameReason && isSamePlace(p.Position, other.Position)
}

func isSamePlace(a, b Position) bool {
	if a.File != b.File || a.Line != b.Line {
		return false
	}
	if a.Line > 0 {
		// Through a YAML alias, several items of a list can share one line. Their list positions are then ignored.
		return a.Keys() == b.Keys()
	}
	return a.Path == b.Path
}

// Problems collects problems, so that all of them can be reported at once.
type Problems []Problem

// AddError adds an error. The arguments are pairs of a name and a value, as for New.
func (ps *Problems) AddError(at Position, code Code, args ...any) {
	ps.AddErrorFrom(at, New(code, args...))
}

// AddWarning adds a warning. The arguments are pairs of a name and a value, as for New.
func (ps *Problems) AddWarning(at Position, code Code, args ...any) {
	ps.AddWarningFrom(at, New(code, args...))
}

// AddErrorFrom adds an error for the Reason that a function has returned as err. See ReasonOf.
func (ps *Problems) AddErrorFrom(at Position, err error) {
	*ps = append(*ps, Problem{Position: at, Reason: ReasonOf(err)})
}

// AddWarningFrom is like AddErrorFrom, but adds a warning.
func (ps *Problems) AddWarningFrom(at Position, err error) {
	*ps = append(*ps, Problem{Position: at, Reason: ReasonOf(err), Warning: true})
}

// OneError returns a list that holds a single error.
func OneError(at Position, code Code, args ...any) Problems {
	return Problems{{Position: at, Reason: New(code, args...)}}
}

// Filter returns the problems for which keep is true.
func (ps Problems) Filter(keep func(Problem) bool) Problems {
	return slices.DeleteFunc(slices.Clone(ps), func(p Problem) bool { return !keep(p) })
}

// Errors returns the problems that are errors.
func (ps Problems) Errors() Problems { return ps.Filter(func(p Problem) bool { return !p.Warning }) }

// Warnings returns the problems that are warnings.
func (ps Problems) Warnings() Problems { return ps.Filter(func(p Problem) bool { return p.Warning }) }

// Without returns the problems whose ID is not among those of the known problems.
func (ps Problems) Without(known Problems) Problems {
	isKnown := map[string]bool{}
	for _, problem := range known {
		isKnown[problem.ID()] = true
	}
	return ps.Filter(func(p Problem) bool { return !isKnown[p.ID()] })
}

// Err returns a Go error that lists every error, one to a line. It returns nil if there are only warnings.
func (ps Problems) Err() error {
	var errs []error
	for _, problem := range ps.Errors() {
		errs = append(errs, errors.New(problem.String()))
	}
	return errors.Join(errs...)
}

// Sorted returns the problems in the order of their files and lines. It drops the repeats that YAML aliases cause.
func (ps Problems) Sorted() Problems {
	sorted := slices.SortedStableFunc(slices.Values(ps), func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return slices.CompactFunc(sorted, Problem.Equal)
}
