package editor

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"

	"camp/internal/delivery/alert"
	"camp/internal/editing/edit"
	"camp/internal/editing/form"
	"camp/internal/text/validation"
	screens "camp/views/editor"
)

// wantsSave is false for the buttons that only show something.
func (v *request) wantsSave() bool {
	return slices.Contains([]string{"", screens.DoSave, screens.DoKeepBoth}, v.posted(form.Action))
}

// newSubmission is an edit with the hidden fields that every form has.
func (v *request) newSubmission(asked edit.Edit) edit.Submission {
	attempt, _ := strconv.Atoi(v.posted(screens.AttemptField)) // A form that has none is at its first.
	return edit.Submission{
		Who:      v.Email,
		Edit:     asked,
		Token:    v.posted(screens.OnceField),
		Attempt:  attempt,
		Accepted: v.posted(screens.AcceptedField),
		KeepBoth: v.posted(form.Action) == screens.DoKeepBoth,
	}
}

// submit is the one way from a request to a save, so that none passes without its security alert.
func (e *Handler) submit(v *request, submission edit.Submission) (edit.Outcome, error) {
	shown := e.View().Site.Main()
	outcome, err := e.Saver.Submit(v.Context(), submission)
	if outcome.Replaced != nil && outcome.Site != nil {
		e.Security.Saved(v.Context(), v.device, shown, outcome.Replaced, outcome.Site)
	}
	return outcome, err
}

// submitDraft does what the button of a form with typed work asks for. The outcome is Saved only if the owner is to be told so.
func (e *Handler) submitDraft(v *request, asked edit.Edit) edit.Outcome {
	submission := v.newSubmission(asked)
	submission.DryRun = !v.wantsSave()
	asItCame := edit.Outcome{Edit: asked, Token: submission.Token, Attempt: submission.Attempt}
	action := v.posted(form.Action)
	if submission.DryRun && !slices.Contains([]string{screens.DoPreview, screens.DoTry, screens.DoRestore}, action) {
		return asItCame
	}

	outcome, err := e.submit(v, submission)
	switch {
	case err != nil:
		e.Log.Error("a save failed", "error", err)
		asItCame.Problems.AddError(validation.Position{}, validation.SaveFailed)
		return asItCame
	case action == screens.DoRestore && !outcome.Saved:
		return asItCame
	case action == screens.DoPreview || action == screens.DoTry:
		outcome.Saved = false
	}
	return outcome
}

// wantsPreview reports that Preview was pressed, and that there is a site to show.
func (v *request) wantsPreview(outcome edit.Outcome) bool {
	return v.posted(form.Action) == screens.DoPreview && outcome.Site != nil
}

// draftAfter is how a form stands after a post, but for its problems.
func (v *request) draftAfter(outcome edit.Outcome) screens.Draft {
	d := screens.Draft{Once: outcome.Token, Attempt: outcome.Attempt, Earlier: outcome.Earlier}
	d.Restored = v.posted(form.Action) == screens.DoRestore
	switch {
	case len(outcome.Problems.Errors()) > 0:
		d.Refused = true
	case v.wantsSave() && (len(outcome.Problems) > 0 || outcome.Earlier != nil):
		d.Refused = true
		d.Question = outcome.Question
	}
	return d
}

func statusOf(d screens.Draft) int {
	if d.Refused {
		return http.StatusUnprocessableEntity
	}
	return http.StatusOK
}

// submitButton is for a button that has no form to show again. The owner has meant it, so warnings do not stop it.
func (e *Handler) submitButton(v *request, asked edit.Edit) (edit.Outcome, error) {
	submission := v.newSubmission(asked)
	submission.Accepted = edit.AllWarnings
	return e.submit(v, submission)
}

// runButton submits a button, and leads to an address or says what stands in the way.
func (e *Handler) runButton(v *request, asked edit.Edit, after string) error {
	outcome, err := e.submitButton(v, asked)
	if err != nil {
		return err
	}
	if !outcome.Saved {
		return v.showMessage(
			http.StatusConflict,
			v.Translate("Something stands in the way"),
			v.Translate("Nothing has changed."),
			outcome.Problems...)
	}
	return v.redirectAfterSave(after, outcome.Entry)
}

// redirectAfterSave leads to a screen that says what a save has changed.
func (v *request) redirectAfterSave(address string, entry edit.HistoryEntry) error {
	return v.redirect(screens.AddParam(address, "saved", cmp.Or(entry.ID, "nothing")))
}

func (e *Handler) loadSavedNote(v *request) {
	id := v.query("saved")
	if id == "" || e.Saver == nil || v.isPost() {
		return
	}
	entry, _ := e.Saver.FindEntry(id)
	v.Saved = &entry
	v.HasHeldChanges = slices.ContainsFunc(e.Problems(), func(p alert.Problem) bool { return p.Degraded != "" })
}
