package editor

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"

	"camp/internal/delivery/alert"
	"camp/internal/editing/edit"
	"camp/internal/text/validation"
	screens "camp/views/editor"
)

// submitDraft handles a post of a form that holds typed work. What it does depends on the button:
//
//   - Save and "Keep both" validate the change and write it.
//   - Preview, the button that tries a stay, and the island's restoring of a draft validate it and write nothing.
//   - The buttons of a list, such as Add, have already changed the form, which is returned as it is.
//
// The outcome has Saved set only if the owner is to be told that the form is saved.
func (h *Handler) submitDraft(r *request, change edit.Edit) edit.Outcome {
	submission := r.newSubmission(change)
	unchangedForm := edit.Outcome{Edit: change, Token: submission.Token, Attempt: submission.Attempt}
	if !r.wantsSave() && !r.wantsDryRun() {
		return unchangedForm
	}

	submission.DryRun = r.wantsDryRun()
	outcome, err := h.submit(r, submission)
	if err != nil {
		h.Log.Error("a save failed", "error", err)
		unchangedForm.Problems.AddError(validation.Position{}, validation.SaveFailed)
		return unchangedForm
	}
	// A dry run also reports Saved, if the files are already as the form asks.
	switch r.action() {
	case screens.DoRestore:
		if !outcome.Saved {
			return unchangedForm
		}
	case screens.DoPreview, screens.DoTry:
		outcome.Saved = false
	}
	return outcome
}

// runButton handles a button that has no form to show again, such as Delete. After the save it redirects to
// nextAddress. If the save is refused, it shows the problems.
func (h *Handler) runButton(r *request, change edit.Edit, nextAddress string) error {
	outcome, err := h.submitButton(r, change)
	if err != nil {
		return err
	}
	if !outcome.Saved {
		title := r.Translate("Something stands in the way")
		return r.showMessage(http.StatusConflict, title, r.Translate("Nothing has changed."), outcome.Problems...)
	}
	return r.redirectAfterSave(nextAddress, outcome.Entry)
}

// submitButton saves the change that a button asks for. Only errors stop that save. The owner is not asked about
// warnings, because they have pressed the button on purpose.
func (h *Handler) submitButton(r *request, change edit.Edit) (edit.Outcome, error) {
	submission := r.newSubmission(change)
	submission.Accepted = edit.AllWarnings
	return h.submit(r, submission)
}

// submit gives a submission to the Saver. Every save must pass through here, because this is where a change of
// the camp's contact details gets its security alert.
func (h *Handler) submit(r *request, submission edit.Submission) (edit.Outcome, error) {
	servedSite := h.View().Site.Main()
	outcome, err := h.Saver.Submit(r.Context(), submission)
	wroteFiles := outcome.SiteBefore != nil && outcome.Site != nil
	if wroteFiles {
		h.Security.Saved(r.Context(), r.device, servedSite, outcome.SiteBefore, outcome.Site)
	}
	return outcome, err
}

// newSubmission combines a change with the hidden fields that every form posts.
func (r *request) newSubmission(change edit.Edit) edit.Submission {
	attempt, _ := strconv.Atoi(r.posted(screens.AttemptField)) // A form without this field is at its first attempt.
	return edit.Submission{
		Who:      r.Email,
		Edit:     change,
		Token:    r.posted(screens.OnceField),
		Attempt:  attempt,
		Accepted: r.posted(screens.AcceptedField),
		KeepBoth: r.action() == screens.DoKeepBoth,
	}
}

// wantsSave reports whether the pressed button asks for a save. A post that names no button does too.
func (r *request) wantsSave() bool {
	action := r.action()
	return action == "" || action == screens.DoSave || action == screens.DoKeepBoth
}

// wantsDryRun reports whether the pressed button needs the change to be validated, but not written.
func (r *request) wantsDryRun() bool {
	action := r.action()
	return action == screens.DoPreview || action == screens.DoTry || action == screens.DoRestore
}

// wantsPreview reports whether Preview was pressed and there is a site to show. A change with errors gives no site.
func (r *request) wantsPreview(outcome edit.Outcome) bool {
	return r.action() == screens.DoPreview && outcome.Site != nil
}

// draftAfter returns the state in which a form is shown again after a post. The caller adds the problems.
func (r *request) draftAfter(outcome edit.Outcome) screens.Draft {
	draft := screens.Draft{
		Once:     outcome.Token,
		Attempt:  outcome.Attempt,
		Earlier:  outcome.Earlier,
		Restored: r.action() == screens.DoRestore,
	}
	hasErrors := len(outcome.Problems.Errors()) > 0
	// The owner is asked about warnings, and about an earlier save of the same form.
	hasQuestion := len(outcome.Problems) > 0 || outcome.Earlier != nil
	switch {
	case hasErrors:
		draft.Refused = true
	case hasQuestion && r.wantsSave():
		draft.Refused = true
		draft.Question = outcome.Question
		if outcome.Question != "" {
			draft.WarningCount = len(outcome.Problems)
		}
	}
	return draft
}

func statusOf(draft screens.Draft) int {
	if draft.Refused {
		return http.StatusUnprocessableEntity
	}
	return http.StatusOK
}

// redirectAfterSave redirects to a screen, and names the save in the parameter "saved" for loadSavedNote.
func (r *request) redirectAfterSave(address string, entry edit.HistoryEntry) error {
	id := cmp.Or(entry.ID, "nothing") // A save that changed nothing has no entry in the history.
	return r.redirect(screens.AddParam(address, "saved", id))
}

// loadSavedNote finds the save that the parameter "saved" names, so that the screen can list what it changed.
func (h *Handler) loadSavedNote(r *request) {
	id := r.query("saved")
	if id == "" || h.Saver == nil || r.isPost() {
		return
	}
	entry, _ := h.Saver.FindEntry(id)
	r.Saved = &entry
	r.HasHeldChanges = slices.ContainsFunc(h.Problems(), func(p alert.Problem) bool { return p.Degraded != "" })
}
