package editor

import (
	"net/http"

	"github.com/a-h/templ"

	"camp/internal/editing/edit"
	"camp/internal/enquiries/desk"
	"camp/internal/enquiries/enquiry"
	"camp/internal/text/validation"
	screens "camp/views/editor"
)

// enquiryHandler is a handler for the enquiry whose reference is in the request's path.
type enquiryHandler func(r *request, stored enquiry.Enquiry) error

// withEnquiry finds the enquiry for a handler.
func (h *Handler) withEnquiry(handler enquiryHandler) handlerFunc {
	return func(r *request) error {
		found, err := h.findEnquiry(r)
		if err != nil {
			return err
		}
		return handler(r, found)
	}
}

// enquiryButton is like withEnquiry, for a button that has no screen of its own. An owner who pressed the button while
// signed out arrives with a GET after signing in, and is led to the enquiry.
func (h *Handler) enquiryButton(handler enquiryHandler) handlerFunc {
	return h.withEnquiry(func(r *request, stored enquiry.Enquiry) error {
		if !r.isPost() {
			return r.redirect(screens.EnquiryHref(stored))
		}
		return handler(r, stored)
	})
}

// runEnquiryButton carries out the change of a button, and returns to the enquiry.
func (h *Handler) runEnquiryButton(r *request, stored enquiry.Enquiry, change enquiry.Change) error {
	result, err := h.updateEnquiry(r, stored, change)
	if err != nil {
		return err
	}
	if len(result.Conflicts) > 0 {
		return r.redirectToConflict(stored)
	}
	return r.redirectToSavedEnquiry(stored)
}

func (r *request) redirectToConflict(stored enquiry.Enquiry) error {
	return r.redirect(screens.AddressAfterConflict(screens.EnquiryHref(stored), stored, r.seenVersion(stored)))
}

func (r *request) redirectToSavedEnquiry(e enquiry.Enquiry) error {
	return r.redirect(screens.AddParam(screens.EnquiryHref(e), "at", screens.AtSaved))
}

// openEnquiryForm returns the state of a form that has just been opened.
func openEnquiryForm(e enquiry.Enquiry) screens.EnquiryForm {
	return screens.EnquiryForm{Enquiry: e, Version: len(e.History)}
}

// enquiryPost is a posted form that changes an enquiry.
type enquiryPost struct {
	typed any // It is the form of package desk.
	// change is nil if the form cannot be read.
	change   *enquiry.Change
	problems validation.Problems
	// screen shows the form again.
	screen func(screens.EnquiryForm) templ.Component
}

// submitEnquiryForm saves a form and returns to the enquiry, or shows the form again with all that was typed.
func (h *Handler) submitEnquiryForm(r *request, stored enquiry.Enquiry, post enquiryPost) error {
	// A repeat and a conflict come before the problems. The problems were found against the stored enquiry, and would
	// puzzle an editor who has not seen it.
	var result enquiry.UpdateResult
	if post.change != nil {
		post.change.By = r.Email
		result = stored.WithChange(*post.change, r.seenVersion(stored))
	}
	isStoredAlready := post.change != nil && !result.Changed && len(result.Conflicts) == 0
	form := screens.EnquiryForm{Enquiry: stored, Version: r.seenVersion(stored), Draft: r.unsavedDraft()}

	switch {
	case isStoredAlready && r.action() == screens.DoRestore:
		return r.redirect(r.Here()) // The island forgets a draft when it is redirected.
	case isStoredAlready && r.wantsSave():
		return r.redirectToSavedEnquiry(stored)
	case r.action() == screens.DoTry:
		form.Problems = post.problems.Errors()
		form.Refused = len(form.Problems) > 0
	case !r.wantsSave():
		// The form is shown again as it was posted.
	case len(result.Conflicts) > 0:
		return r.showConflicts(form, result, post)
	case r.isRefused(post.typed, post.problems):
		form.Problems = post.problems
		form.Draft = r.refusedDraft(post.typed, post.problems)
	default:
		saved, err := h.updateEnquiry(r, stored, *post.change)
		if err != nil {
			return err
		}
		if len(saved.Conflicts) > 0 {
			return r.showConflicts(form, saved, post)
		}
		return r.redirectToSavedEnquiry(stored)
	}
	return r.render(statusOf(form.Draft), post.screen(form))
}

// showConflicts shows the editor what they had not seen, so their next save may replace it.
func (r *request) showConflicts(form screens.EnquiryForm, result enquiry.UpdateResult, post enquiryPost) error {
	form.Enquiry = result.Enquiry
	form.Version = len(result.Enquiry.History)
	form.Conflicts = result.Conflicts
	return r.render(http.StatusConflict, post.screen(form))
}

// isRefused reports whether a form has an error, or a question that the owner has not answered.
func (r *request) isRefused(typed any, problems validation.Problems) bool {
	question := desk.Question(typed, problems)
	isAnswered := question != "" && question == r.posted(screens.AcceptedField)
	return len(problems) > 0 && !isAnswered
}

// unsavedDraft returns the state of a posted form that is shown again without any problem.
func (r *request) unsavedDraft() screens.Draft { return r.refusedDraft(nil, nil) }

func (r *request) refusedDraft(typed any, problems validation.Problems) screens.Draft {
	submission := r.newSubmission(nil)
	return r.draftAfter(edit.Outcome{
		Token:    submission.Token,
		Attempt:  submission.Attempt,
		Problems: problems,
		Question: desk.Question(typed, problems),
	})
}
