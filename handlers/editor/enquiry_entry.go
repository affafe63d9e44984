package editor

import (
	"net/http"

	"github.com/a-h/templ"

	"camp/internal/editing/edit"
	"camp/internal/enquiries/desk"
	"camp/internal/enquiries/enquiry"
	screens "camp/views/editor"
	"camp/views/wording"
)

// replaceQuestion is what the form for a new enquiry posts as accepted, once the owner has been asked whether it
// replaces its earlier save. The owner has by then answered the form's other questions.
const replaceQuestion = "replace "

// serveNewEnquiry shows and saves the form in which the owner enters an enquiry for a caller.
func (h *Handler) serveNewEnquiry(r *request) error {
	if !r.isPost() {
		typed := desk.OpenEntryForm(r.Site)
		return r.render(http.StatusOK, screens.NewEnquiryScreen(r.Screen, screens.EnquiryForm{}, typed))
	}
	typed := desk.PostedEntryForm(r.PostForm)
	entered, problems := typed.Read(r.Site, r.Email, h.Now())
	form := screens.EnquiryForm{Draft: r.unsavedDraft()}
	entry := desk.Entry{Enquiry: entered, FormToken: form.Once}
	question := replaceQuestion + desk.Question(typed, problems)
	wasAsked := r.posted(screens.AcceptedField) == question && len(problems.Errors()) == 0

	switch {
	case !r.wantsSave():
		isStored, err := entry.IsStored(r.Context(), h.DB)
		if err != nil {
			return err
		}
		if isStored {
			return r.redirect(r.Here()) // The island forgets a draft when it is redirected.
		}
		// A restored draft may be days old, so it does not replace an earlier save without a question.
		form.Attempt = 0
	case !wasAsked && r.isRefused(typed, problems):
		form.Problems = problems
		form.Draft = r.refusedDraft(typed, problems)
	default:
		entry.Intent = r.entryIntent(wasAsked, form.Attempt)
		result, err := entry.Store(r.Context(), h.DB)
		if err != nil {
			return err
		}
		if !result.MustAsk {
			return r.redirect(screens.EnquiryHref(result.Enquiry) + screens.ReplyAnchor)
		}
		form.Refused = true
		form.Question = question
		form.Earlier = savedEntry(result.Enquiry)
	}
	return r.render(statusOf(form.Draft), screens.NewEnquiryScreen(r.Screen, form, typed))
}

func (r *request) entryIntent(wasAsked bool, attempt int) desk.Intent {
	switch {
	case r.action() == screens.DoKeepBoth:
		return desk.AddIntent
	case wasAsked:
		return desk.ReplaceIntent
	case attempt > 0:
		return desk.RetryIntent
	}
	return desk.UnknownIntent
}

// savedEntry describes an enquiry as the earlier save of a form.
func savedEntry(e enquiry.Enquiry) *edit.HistoryEntry {
	titles := wording.NonEmpty(e.Name, e.Phone, e.Email, e.Reference)
	return &edit.HistoryEntry{Changes: []edit.ChangeSummary{{Kind: edit.Added, Titles: titles}}}
}

// serveContact shows and saves the form that corrects an entered guest. What a guest has sent never changes.
func (h *Handler) serveContact(r *request, stored enquiry.Enquiry) error {
	if stored.EnteredBy == "" {
		return errNotFound
	}
	if !r.isPost() {
		typed := desk.OpenContactForm(stored)
		return r.render(http.StatusOK, screens.ContactScreen(r.Screen, openEnquiryForm(stored), typed))
	}
	typed := desk.PostedContactForm(r.PostForm)
	contact, problems := typed.Read(r.Site, stored.Phone)
	post := enquiryPost{typed: typed, problems: problems}
	if len(problems.Errors()) == 0 {
		post.change = &enquiry.Change{Kind: enquiry.ChangeContact, Contact: contact}
	}
	post.screen = func(form screens.EnquiryForm) templ.Component { return screens.ContactScreen(r.Screen, form, typed) }
	return h.submitEnquiryForm(r, stored, post)
}
