package editor

import (
	"unicode/utf8"

	"camp/internal/editing/edit"
	"camp/internal/enquiries/enquiry"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
	screens "camp/views/editor"
)

// serveEnquiry shows one enquiry. A post saves the owner's note on it.
func (h *Handler) serveEnquiry(r *request, stored enquiry.Enquiry) error {
	if r.isPost() {
		return h.submitNote(r, stored)
	}
	return h.renderEnquiry(r, openEnquiryForm(stored), stored.Note)
}

// submitNote saves the posted note. It shows the form again if the note is too long, if somebody else has changed
// the note meanwhile, or if the island only restores a draft.
func (h *Handler) submitNote(r *request, stored enquiry.Enquiry) error {
	text := yamltree.NormaliseText(r.posted("note"))
	if text == stored.Note {
		return r.redirect(r.Here())
	}
	form := screens.EnquiryForm{Enquiry: stored, Version: r.seenVersion(stored)}
	isTooLong := utf8.RuneCountInString(text) > enquiry.MaxNoteLength
	switch {
	case !r.wantsSave():
		// The form is shown again as it was posted.
	case isTooLong:
		form.Problems.AddError(validation.Position{}, validation.NoteTooLong, "limit", enquiry.MaxNoteLength)
	default:
		result, err := h.updateEnquiry(r, stored, enquiry.Change{Kind: enquiry.ChangeNote, Note: text})
		if err != nil {
			return err
		}
		if len(result.Conflicts) == 0 {
			return r.redirect(screens.AddParam(r.Here(), "at", screens.AtNote))
		}
		// The owner is shown the other note, so their next save may replace it.
		form.Version = len(result.Enquiry.History)
		form.Problems.AddError(validation.Position{}, validation.ChangedMeanwhile, "text", result.Enquiry.Note)
	}
	form.Draft = r.draftAfter(edit.Outcome{Problems: form.Problems})
	return h.renderEnquiry(r, form, text)
}

func (h *Handler) renderEnquiry(r *request, note screens.EnquiryForm, typedNote string) error {
	e := note.Enquiry
	advice, err := h.nightAdvice(r, e)
	if err != nil {
		return err
	}
	details := screens.EnquiryDetails{Advice: advice}
	if e.EnteredBy != "" {
		region := string(r.Site.Camp.PhoneCountry)
		details.AlsoOpen, err = enquiry.ListAlsoOpen(r.Context(), h.DB, e, region, r.Today)
		if err != nil {
			return err
		}
	}
	return r.render(statusOf(note.Draft), screens.EnquiryScreen(r.Screen, note, typedNote, details))
}
