package validation

import (
	"errors"
	"fmt"
	"maps"
)

// Code names one kind of problem. The folder sentences has the wording of each.
type Code string

// Reason is a code with its arguments. It is the error that a function returns when it cannot read a typed value.
type Reason struct {
	Code  Code
	Args  map[string]string `json:",omitempty"`
	Parts map[string]Code   `json:",omitempty"` // arguments that are sentences themselves, such as a piece of advice
}

// New takes the arguments as pairs of a name and a value: New(NotADate, "value", text).
//
// Two names have a meaning of their own. "suggestion" is what was probably meant, or "". "of" is the key whose value
// the sentence quotes; a file's sentence begins with it, and a form shows the field's label instead.
func New(code Code, args ...any) Reason {
	return Reason{Code: code}.With(args...)
}

// With returns the reason with more arguments, or other values for those that it has.
func (r Reason) With(args ...any) Reason {
	changed := Reason{Code: r.Code, Args: map[string]string{}, Parts: map[string]Code{}}
	maps.Copy(changed.Args, r.Args)
	maps.Copy(changed.Parts, r.Parts)
	for i := 0; i+1 < len(args); i += 2 {
		name := fmt.Sprint(args[i])
		switch value := args[i+1].(type) {
		case Code:
			changed.Parts[name] = value
		case []byte:
			changed.Args[name] = string(value)
		default:
			changed.Args[name] = fmt.Sprint(value)
		}
	}
	return changed
}

// Error is the English sentence for somebody who types files.
func (r Reason) Error() string { return r.sentence("en", fileAudience, Position{}) }

// Is lets errors.Is compare reasons by their codes.
func (r Reason) Is(target error) bool {
	other, ok := errors.AsType[Reason](target)
	return ok && other.Code == r.Code
}

// ReasonOf finds the Reason in an error. Any other error is Unexpected.
func ReasonOf(err error) Reason {
	if reason, ok := errors.AsType[Reason](err); ok {
		return reason
	}
	return New(Unexpected, "cause", err)
}
