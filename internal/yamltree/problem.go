package yamltree

import (
	"cmp"
	"errors"
	"fmt"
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

var listPlace = regexp.MustCompile(`\.\d+(\.|$)`)

// Keys is the path without list positions: "tents.price".
func (p Position) Keys() string {
	if !strings.ContainsAny(p.Path, "0123456789") {
		return p.Path
	}
	return listPlace.ReplaceAllString(p.Path, "$1")
}

// Problem is something wrong at a position, with its cure.
type Problem struct {
	Position
	Message string
	Warning bool
	Picture string // the media file whose absence is the problem, if any

	// What Message was made from, to say it in another language.
	Format string
	Args   []any `json:"-"`
}

// ID stays the same when an edit moves the problem, or changes the cure that it suggests.
func (p Problem) ID() string {
	return fmt.Sprint(p.File, " ", p.Keys(), " ", p.Subject, " ", p.Warning)
}

// String formats the problem as editors expect it: "site.yaml:12: error: …".
func (p Problem) String() string { return p.In(p.File) }

// In is String with another name for the file.
func (p Problem) In(file string) string {
	level := "error"
	if p.Warning {
		level = "warning"
	}
	if p.Line > 0 {
		file = fmt.Sprintf("%s:%d", file, p.Line)
	}
	return fmt.Sprintf("%s: %s: %s", file, level, p.Message)
}

// Same reports whether both say the same of the same line.
func (p Problem) Same(other Problem) bool {
	return p.File == other.File && p.Line == other.Line && p.Message == other.Message
}

// Problems collects them, so that all can be reported at once.
type Problems []Problem

// Where keeps those that meet a condition.
func (ps Problems) Where(keep func(Problem) bool) Problems {
	return slices.DeleteFunc(slices.Clone(ps), func(p Problem) bool { return !keep(p) })
}

// Errors leaves out the warnings.
func (ps Problems) Errors() Problems { return ps.Where(func(p Problem) bool { return !p.Warning }) }

// Warnings leaves out the errors.
func (ps Problems) Warnings() Problems { return ps.Where(func(p Problem) bool { return p.Warning }) }

// Without leaves out those that are known already.
func (ps Problems) Without(known Problems) Problems {
	ids := map[string]bool{}
	for _, p := range known {
		ids[p.ID()] = true
	}
	return ps.Where(func(p Problem) bool { return !ids[p.ID()] })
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
	return slices.CompactFunc(slices.SortedStableFunc(slices.Values(ps), func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line)
	}), Problem.Same)
}

// Fail adds an error.
func (ps *Problems) Fail(at Position, format string, args ...any) {
	*ps = append(*ps, Problem{Position: at, Message: fmt.Sprintf(format, args...), Format: format, Args: args})
}

// Warn adds a warning.
func (ps *Problems) Warn(at Position, format string, args ...any) {
	ps.Fail(at, format, args...)
	(*ps)[len(*ps)-1].Warning = true
}
