package editor

import (
	"context"
	"errors"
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

func (e *Handler) listEnquiries(v *request) error {
	const size = 30
	found, err := enquiry.ListPage(v.Context(), e.DB, v.query("q"), v.query("after"), size+1)
	if err != nil {
		return err
	}
	more := ""
	if len(found) > size {
		found, more = found[:size], screens.AddressWith(
			"/edit/enquiries",
			"q",
			v.query("q"),
			"after",
			found[size-1].Reference,
		)
	}
	return v.render(http.StatusOK, screens.EnquiriesScreen(v.Screen, e.Status(v.Context()), v.query("q"), found, more))
}

func (e *Handler) downloadEnquiries(v *request) error {
	return e.sendDownload(v, "text/csv; charset=utf-8", "enquiries-"+v.Today.ISO()+".csv", func(w io.Writer) error {
		return enquiry.WriteCSV(w, enquiry.All(v.Context(), e.DB), v.Site.Camp.TimeZone.Location)
	})
}

func (e *Handler) findEnquiry(v *request) (enquiry.Enquiry, error) {
	found, err := enquiry.Get(v.Context(), e.DB, v.pathParam("reference"))
	if errors.Is(err, enquiry.ErrNotFound) {
		err = errNotFound
	}
	return found, err
}

func (e *Handler) serveEnquiry(v *request) error {
	found, err := e.findEnquiry(v)
	if err != nil {
		return err
	}
	note := screens.Note{Text: found.Note, Was: found.Note}
	if v.isPost() {
		note.Text, note.Was = yamltree.NormaliseText(v.posted("note")), yamltree.NormaliseText(v.posted("was"))
		switch {
		case note.Text == found.Note:
			return v.redirect(v.Here())
		case !v.wantsSave():
		case utf8.RuneCountInString(note.Text) > enquiry.MaxNoteLength:
			note.Problems.AddError(validation.Position{}, validation.NoteTooLong, "limit", enquiry.MaxNoteLength)
		default:
			if done, err := enquiry.SetNote(v.Context(), e.DB, found.Reference, note.Was, note.Text); err != nil {
				return err
			} else if done {
				return v.redirect(screens.AddParam(v.Here(), "at", "note"))
			}
			note.Was = found.Note
			note.Problems.AddError(validation.Position{}, validation.ChangedMeanwhile, "text", found.Note)
		}
		note.Draft = v.draftAfter(edit.Outcome{Problems: note.Problems})
	}
	note.Saved = v.query("at") == "note"
	found.SetFlags(v.Site)
	return v.render(statusOf(note.Draft), screens.EnquiryScreen(v.Screen, found, note))
}

func (e *Handler) setEnquiryStatus(v *request) error {
	found, err := e.findEnquiry(v)
	if err != nil {
		return err
	}
	// Signing in again leads to the address of the button that was pressed.
	if !v.isPost() {
		return v.redirect("/edit/enquiries/" + found.Reference)
	}
	status := enquiry.Status(v.posted("status"))
	if !slices.Contains(enquiry.Statuses, status) {
		return v.showForbidden()
	}
	if err := enquiry.SetStatus(v.Context(), e.DB, found.Reference, status); err != nil {
		return err
	}
	return v.redirect(safeNextAddress(v.posted("next")))
}

func (e *Handler) eraseGuest(v *request) error {
	found, err := e.findEnquiry(v)
	if err != nil {
		return err
	}
	own, err := enquiry.ListOfSameGuest(v.Context(), e.DB, found)
	if err != nil {
		return err
	}
	samePhone, err := enquiry.ListWithSamePhone(v.Context(), e.DB, own, string(v.Site.Camp.PhoneCountry))
	if err != nil {
		return err
	}
	if !v.isPost() {
		return v.render(http.StatusOK, screens.EraseScreen(v.Screen, found, own, samePhone))
	}
	references := enquiry.References(own)
	for _, other := range samePhone {
		if slices.Contains(v.PostForm["also"], other.Reference) {
			references = append(references, other.Reference)
		}
	}
	erased, err := e.Eraser.Erase(context.WithoutCancel(v.Context()), v.Site.Main(), references)
	if err != nil {
		return err
	}
	e.Log.Info("a guest has been erased", "enquiries", len(erased))
	return v.showMessage(http.StatusOK, v.Translate("Erased"), strings.Join(erased, ", "))
}
