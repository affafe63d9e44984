package editor

import (
	"context"
	"io"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"camp/internal/editing/edit"
	"camp/internal/enquiries/enquiry"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
	screens "camp/views/editor"
)

func (h *Handler) listEnquiries(r *request) error {
	search := r.query("q")
	// One enquiry more than a page holds is asked for, to learn whether there is a next page.
	enquiries, err := enquiry.ListPage(r.Context(), h.DB, search, r.query("after"), pageSize+1)
	if err != nil {
		return err
	}
	nextPage := ""
	if len(enquiries) > pageSize {
		enquiries = enquiries[:pageSize]
		last := enquiries[pageSize-1]
		nextPage = screens.AddressWith("/edit/enquiries", "q", search, "after", last.Reference)
	}
	status := h.Status(r.Context())
	return r.render(http.StatusOK, screens.EnquiriesScreen(r.Screen, status, search, enquiries, nextPage))
}

func (h *Handler) downloadEnquiries(r *request) error {
	name := "enquiries-" + r.Today.ISO() + ".csv"
	return h.sendDownload(r, "text/csv; charset=utf-8", name, func(w io.Writer) error {
		return enquiry.WriteCSV(w, enquiry.All(r.Context(), h.DB), r.Site.Camp.TimeZone.Location)
	})
}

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

// setEnquiryStatus answers the buttons that mark an enquiry as answered, booked and so on.
func (h *Handler) setEnquiryStatus(r *request) error {
	found, err := h.findEnquiry(r)
	if err != nil {
		return err
	}
	// An owner who pressed the button while signed out arrives here with a GET after signing in.
	if !r.isPost() {
		return r.redirect("/edit/enquiries/" + found.Reference)
	}
	status := enquiry.Status(r.posted("status"))
	if !slices.Contains(enquiry.Statuses, status) {
		return r.showForbidden()
	}
	if _, err := h.updateEnquiry(r, found, enquiry.Change{Kind: enquiry.ChangeStatus, Status: status}); err != nil {
		return err
	}
	return r.redirect(safeNextAddress(r.posted("next")))
}

// eraseGuest answers a GET by asking the owner to confirm. A post erases all the guest's enquiries, and those with
// the same phone number that the owner has ticked.
func (h *Handler) eraseGuest(r *request) error {
	found, err := h.findEnquiry(r)
	if err != nil {
		return err
	}
	sameGuest, err := enquiry.ListOfSameGuest(r.Context(), h.DB, found)
	if err != nil {
		return err
	}
	samePhone, err := enquiry.ListWithSamePhone(r.Context(), h.DB, sameGuest, string(r.Site.Camp.PhoneCountry))
	if err != nil {
		return err
	}
	if !r.isPost() {
		return r.render(http.StatusOK, screens.EraseScreen(r.Screen, found, sameGuest, samePhone))
	}

	references := enquiry.References(sameGuest)
	for _, other := range samePhone {
		if slices.Contains(r.PostForm["also"], other.Reference) {
			references = append(references, other.Reference)
		}
	}
	// The erasure must finish even if the owner closes the tab.
	erased, err := h.Eraser.Erase(context.WithoutCancel(r.Context()), r.Site.Main(), references)
	if err != nil {
		return err
	}
	h.Log.Info("a guest has been erased", "enquiries", len(erased))
	return r.showMessage(http.StatusOK, r.Translate("Erased"), strings.Join(erased, ", "))
}
