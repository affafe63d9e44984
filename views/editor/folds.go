package editor

import (
	"slices"
	"strings"

	"camp/internal/editing/edit"
	"camp/internal/editing/form"
)

// fold holds some fields of a group that few owners need. It is folded away until one of them is used.
type fold struct {
	name     string // The name that forms.yaml gives it.
	controls []*form.Control
}

// unfolded returns the children of a group that are shown and are in no fold.
func (f Form) unfolded(group *form.Control) []*form.Control {
	return slices.DeleteFunc(slices.Clone(group.Children), func(child *form.Control) bool {
		return f.isHidden(child) || f.foldName(child) != ""
	})
}

// folds returns the folds of a group, in the order of their first fields.
func (f Form) folds(group *form.Control) []fold {
	var folds []fold
	for _, child := range group.Children {
		name := f.foldName(child)
		if name == "" || f.isHidden(child) {
			continue
		}
		i := slices.IndexFunc(folds, func(other fold) bool { return other.name == name })
		if i < 0 {
			i = len(folds)
			folds = append(folds, fold{name: name})
		}
		folds[i].controls = append(folds[i].controls, child)
	}
	return folds
}

func (f Form) foldName(c *form.Control) string { return loadFormsConfig().Folds[f.keysInForm(c)] }

// keysInForm returns a control's keys. In the form of the offers, they begin with "offers" in place of "rates.seasons".
func (f Form) keysInForm(c *form.Control) string {
	if f.Offers {
		return strings.Replace(c.Keys, "rates.seasons", "offers", 1)
	}
	return c.Keys
}

// isFoldOpen reports whether a fold starts unfolded. It does if one of its fields has a value, a problem or the focus.
func (f Form) isFoldOpen(folded fold) bool {
	return slices.ContainsFunc(folded.controls, func(c *form.Control) bool {
		return !c.IsBlank() || f.needsAttention(c)
	})
}

// isHidden reports whether a control is left out of the page. Its value then stays as it is.
func (f Form) isHidden(c *form.Control) bool {
	// The order of the gallery is changed on each photo's own screen, and would be a long list of paths here.
	isLeftOut := c.Hidden || c.Keys == edit.GalleryOrderKeys
	return isLeftOut && !f.needsAttention(c)
}

// needsAttention reports whether a control, or any control below it, has a problem or the focus.
func (f Form) needsAttention(c *form.Control) bool {
	for inner := range c.All {
		if f.Problems[inner] != nil || f.hasFocus(inner) {
			return true
		}
	}
	return false
}

// countShown returns how many children of a control are not hidden.
func (f Form) countShown(c *form.Control) int {
	return len(slices.DeleteFunc(slices.Clone(c.Children), f.isHidden))
}
