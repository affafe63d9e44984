package editor

import (
	"net/http"
	"slices"

	"camp/content"
	"camp/internal/editing/edit"
	screens "camp/views/editor"
)

func (h *Handler) currentPath() screens.Path {
	return screens.Path{Warnings: h.SampleWarnings(), IsBegun: !h.PathBegun.Time().IsZero()}
}

// openPath is currentPath for the screens of "Make it yours". It records that the owner of a new site has begun, so
// that the first screen still leads here when the site has their own name.
func (h *Handler) openPath() screens.Path {
	path := h.currentPath()
	if path.IsNewSite() && !path.IsBegun {
		h.PathBegun.Set()
	}
	return path
}

// showPath shows the screen "Make it yours", which lists the steps.
func (h *Handler) showPath(r *request) error {
	return r.render(http.StatusOK, screens.PathScreen(r.Screen, h.openPath()))
}

// serveStep shows one step of "Make it yours", and answers its buttons.
func (h *Handler) serveStep(r *request) error {
	step := content.SampleStep(r.pathParam("step"))
	if !slices.Contains(content.SampleSteps, step) {
		return errNotFound
	}
	path := h.openPath()
	if !r.isPost() {
		if r.Saved != nil {
			// A line for each answer would repeat the card in the file's keys, and push the next card off the screen.
			r.Saved.Changes = slices.DeleteFunc(slices.Clone(r.Saved.Changes), isConfirmation)
		}
		return r.render(http.StatusOK, screens.StepScreen(r.Screen, path, step))
	}
	change, ok := r.editOfStepButton(path)
	if !ok {
		return errNotFound
	}
	return h.runButton(r, change, screens.StepAddress(step))
}

func isConfirmation(change edit.ChangeSummary) bool { return change.Keys == content.ConfirmationsKey }

// editOfStepButton returns what the pressed button asks for. It returns false if no step has such a button.
func (r *request) editOfStepButton(path screens.Path) (edit.Edit, bool) {
	switch r.action() {
	case screens.DoConfirm:
		var confirm edit.ConfirmSamples
		for _, warning := range path.Warnings {
			if slices.Contains(r.PostForm[screens.ShownField], screens.ShownChecksum(warning)) {
				confirm.IDs = append(confirm.IDs, warning.ID())
			}
		}
		return confirm, true
	case screens.DoDelete:
		name := r.posted(screens.PageField)
		return edit.DeletePage{Name: name}, name != "" && isValidPageName(name)
	}
	lists, ok := screens.SampleRemovals[r.action()]
	return edit.RemoveSampleItems{Lists: lists, Warnings: path.Warnings}, ok
}

// stepAddressOr returns the address of the step that has opened this form. If no step has, it returns the other address.
func (r *request) stepAddressOr(other string) string {
	step := content.SampleStep(r.query(screens.StepParam))
	if slices.Contains(content.SampleSteps, step) {
		return screens.StepAddress(step)
	}
	return other
}
