package editor

import (
	"context"
	"io"
	"net/http"
	"slices"
	"strings"

	"camp/internal/enquiries/enquiry"
	screens "camp/views/editor"
)

// listEnquiries shows one page of the list.
func (h *Handler) listEnquiries(r *request) error {
	query := r.listQuery()
	rows, err := enquiry.ListPage(r.Context(), h.DB, query)
	if err != nil {
		return err
	}
	list := screens.EnquiryList{
		Query:    query,
		Rows:     rows[:min(len(rows), pageSize)],
		HasMore:  len(rows) > pageSize,
		Failures: h.Status(r.Context()).Failures,
	}
	for _, row := range list.Rows {
		if r.WasJustMarked(row.Enquiry) {
			list.Advice, err = h.nightAdvice(r, row.Enquiry)
		}
	}
	if err != nil {
		return err
	}
	return r.render(http.StatusOK, screens.EnquiriesScreen(r.Screen, list))
}

// listQuery reads the address of the list. It ignores a filter or a place that does not exist.
func (r *request) listQuery() enquiry.ListQuery {
	query := enquiry.ListQuery{
		Site:   r.Site,
		Today:  r.Today,
		Search: r.query("q"),
		After:  enquiry.ParsePlace(r.query("after")),
		Limit:  pageSize + 1, // The extra row shows whether there is a next page.
	}
	if filter := enquiry.ListFilter(r.query("status")); slices.Contains(screens.ListFilters, filter) {
		query.Filter = filter
	}
	for _, text := range r.URL.Query()[screens.KeepParam] {
		if place := enquiry.ParsePlace(text); place != (enquiry.Place{}) {
			query.Kept = append(query.Kept, place)
		}
	}
	return query
}

func (h *Handler) downloadEnquiries(r *request) error {
	name := "enquiries-" + r.Today.ISO() + ".csv"
	return h.sendDownload(r, "text/csv; charset=utf-8", name, func(w io.Writer) error {
		return enquiry.WriteCSV(w, enquiry.All(r.Context(), h.DB), r.Site.Camp.TimeZone.Location)
	})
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
	result, err := h.updateEnquiry(r, found, enquiry.Change{Kind: enquiry.ChangeStatus, Status: status})
	if err != nil {
		return err
	}
	next := safeNextAddress(r.posted(screens.NextField))
	if len(result.Conflicts) > 0 {
		return r.redirect(screens.AddressAfterConflict(next, found, r.seenVersion(found)))
	}
	return r.redirect(screens.AddressAfterMarking(next, result.Enquiry))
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
