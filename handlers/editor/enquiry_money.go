package editor

import (
	"net/http"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"camp/internal/enquiries/desk"
	"camp/internal/enquiries/enquiry"
	screens "camp/views/editor"
)

// serveAdvance shows and saves the request for an advance.
func (h *Handler) serveAdvance(r *request, stored enquiry.Enquiry) error {
	if !r.isPost() {
		typed := desk.OpenAdvanceForm(stored, r.Site, r.Today)
		return r.render(http.StatusOK, screens.AdvanceScreen(r.Screen, openEnquiryForm(stored), typed))
	}
	typed := desk.PostedAdvanceForm(r.PostForm)
	advance, problems := typed.Read(stored.State(r.Site, r.Today), r.Today)
	post := enquiryPost{typed: typed, problems: problems}
	if advance != nil {
		post.change = &enquiry.Change{Kind: enquiry.ChangeAdvance, Advance: advance}
	}
	post.screen = func(form screens.EnquiryForm) templ.Component { return screens.AdvanceScreen(r.Screen, form, typed) }
	return h.submitEnquiryForm(r, stored, post)
}

func (h *Handler) withdrawAdvance(r *request, stored enquiry.Enquiry) error {
	return h.runEnquiryButton(r, stored, enquiry.Change{Kind: enquiry.ChangeAdvance})
}

// servePayments shows and saves the form for money that was received or refunded.
func (h *Handler) servePayments(r *request, stored enquiry.Enquiry) error {
	if !r.isPost() {
		typed := desk.PaymentForm{Kind: desk.Received, Day: r.Today.ISO()}
		return r.render(http.StatusOK, screens.PaymentsScreen(r.Screen, openEnquiryForm(stored), typed))
	}
	typed := desk.PostedPaymentForm(r.PostForm)
	payment, problems := typed.Read(stored.State(r.Site, r.Today), r.Today)
	post := enquiryPost{typed: typed, problems: problems}
	if payment != nil {
		post.change = &enquiry.Change{Kind: enquiry.ChangeAddPayment, Payment: payment}
	}
	post.screen = func(form screens.EnquiryForm) templ.Component {
		return screens.PaymentsScreen(r.Screen, form, typed)
	}
	return h.submitEnquiryForm(r, stored, post)
}

func (h *Handler) removePayment(r *request, stored enquiry.Enquiry) error {
	amount, _ := strconv.Atoi(r.posted("amount")) // No payment has the amount 0.
	payment := enquiry.Payment{Amount: amount, Day: r.posted("day"), Note: r.posted("note")}
	if slices.Contains(stored.Payments, payment) && !desk.CanRemovePayment(stored, payment) {
		return r.redirectToConflict(stored) // The screen had this button, so a refund has been recorded since.
	}
	return h.runEnquiryButton(r, stored, enquiry.Change{Kind: enquiry.ChangeRemovePayment, Payment: &payment})
}
