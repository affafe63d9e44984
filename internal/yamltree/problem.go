package yamltree

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Position is a line of a file. Line is 0 for the file as a whole.
type Position struct {
	File string
	Line int
}

// Problem is a mistake at a position, with its cure.
type Problem struct {
	Line    int
	Message string
	Warning bool
	File    string
	Picture string // the media file whose absence is the problem, if any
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

// Problems collects mistakes, so that all can be reported at once.
type Problems []Problem

// Errors leaves out the warnings.
func (ps Problems) Errors() Problems {
	return slices.DeleteFunc(slices.Clone(ps), func(p Problem) bool { return p.Warning })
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
	return slices.Compact(slices.SortedStableFunc(slices.Values(ps), func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line)
	}))
}

// Fail adds an error.
func (ps *Problems) Fail(at Position, format string, args ...any) {
	*ps = append(*ps, Problem{File: at.File, Line: at.Line, Message: fmt.Sprintf(format, args...)})
}

// Warn adds a warning.
func (ps *Problems) Warn(at Position, format string, args ...any) {
	*ps = append(*ps, Problem{File: at.File, Line: at.Line, Message: fmt.Sprintf(format, args...), Warning: true})
}
