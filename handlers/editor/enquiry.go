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
func (h *Handler) serveEnquiry(r *request) error {
	found, err := h.findEnquiry(r)
	if err != nil {
		return err
	}
	if r.isPost() {
		return h.submitNote(r, found)
	}
	return r.renderEnquiry(found, screens.Note{Text: found.Note, Version: len(found.History)})
}

// submitNote saves the posted note. It shows the form again if the note is too long, if somebody else has changed
// the note meanwhile, or if the island only restores a draft.
func (h *Handler) submitNote(r *request, stored enquiry.Enquiry) error {
	note := screens.Note{
		Text:    yamltree.NormaliseText(r.posted("note")),
		Version: r.seenVersion(stored),
	}
	if note.Text == stored.Note {
		return r.redirect(r.Here())
	}
	isTooLong := utf8.RuneCountInString(note.Text) > enquiry.MaxNoteLength
	switch {
	case !r.wantsSave():
		// The form is shown again as it was posted.
	case isTooLong:
		note.Problems.AddError(validation.Position{}, validation.NoteTooLong, "limit", enquiry.MaxNoteLength)
	default:
		result, err := h.updateEnquiry(r, stored, enquiry.Change{Kind: enquiry.ChangeNote, Note: note.Text})
		if err != nil {
			return err
		}
		if len(result.Conflicts) == 0 {
			return r.redirect(screens.AddParam(r.Here(), "at", "note"))
		}
		// The owner is shown the other note, so their next save may replace it.
		note.Version = len(result.Enquiry.History)
		note.Problems.AddError(validation.Position{}, validation.ChangedMeanwhile, "text", stored.Note)
	}
	note.Draft = r.draftAfter(edit.Outcome{Problems: note.Problems})
	return r.renderEnquiry(stored, note)
}

func (r *request) renderEnquiry(stored enquiry.Enquiry, note screens.Note) error {
	note.Saved = r.query("at") == "note"
	stored.SetFlags(r.Site)
	return r.render(statusOf(note.Draft), screens.EnquiryScreen(r.Screen, stored, note))
}
