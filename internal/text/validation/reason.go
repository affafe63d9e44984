package validation

import (
	"errors"
	"fmt"
	"maps"
)

// Code names one kind of problem. The codes are declared in codes.go, and worded in the folder "sentences".
type Code string

// Reason is a code with its arguments. It is also a Go error, which a function returns when it cannot read
// a typed value.
type Reason struct {
	Code  Code
	Args  map[string]string `json:",omitempty"`
	Parts map[string]Code   `json:",omitempty"` // The arguments that are codes, such as a piece of advice.
}

// New returns a reason. The arguments are pairs of a name and a value, as in New(NotADate, "value", text). A value
// that is a Code is worded as a sentence within the sentence.
//
// Two names have a special meaning:
//
//   - "suggestion" is what was probably meant, or "" if nothing is close enough.
//   - "of" is the key whose value the sentence quotes. The sentence for a file starts with that key, while a form
//     shows the field's label instead.
func New(code Code, args ...any) Reason {
	return Reason{Code: code}.With(args...)
}

// With returns a copy of the reason that has more arguments, or other values for the arguments that it has.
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

// Error returns the English sentence for somebody who types files.
func (r Reason) Error() string { return r.sentence("en", fileAudience, Position{}) }

// Is lets errors.Is compare reasons by their codes.
func (r Reason) Is(target error) bool {
	other, ok := errors.AsType[Reason](target)
	return ok && other.Code == r.Code
}

// ReasonOf returns the Reason that an error is or wraps. Any other error gets the code Unexpected.
func ReasonOf(err error) Reason {
	if reason, ok := errors.AsType[Reason](err); ok {
		return reason
	}
	return New(Unexpected, "cause", err)
}
