package editor

import (
	"net/http"
	"strconv"

	"github.com/a-h/templ"

	"camp/internal/enquiries/desk"
	"camp/internal/enquiries/enquiry"
	screens "camp/views/editor"
)

// serveStay shows and saves the form for the owner's version of a stay.
func (h *Handler) serveStay(r *request, stored enquiry.Enquiry) error {
	if !r.isPost() {
		typed := desk.OpenStayForm(stored, r.Site)
		return r.render(http.StatusOK, r.stayScreen(openEnquiryForm(stored), typed))
	}
	typed := desk.PostedStayForm(r.PostForm)
	focus := typed.Press(r.action(), r.Site)
	if r.action() == screens.DoTry {
		focus = screens.TariffPriceFocus
	}
	plan, problems := typed.Read(stored, r.Site, r.Today)
	post := enquiryPost{typed: typed, problems: problems}
	if len(problems.Errors()) == 0 {
		post.change = &enquiry.Change{Kind: enquiry.ChangePlan, Plan: &plan}
	}
	post.screen = func(form screens.EnquiryForm) templ.Component {
		form.Focus = focus
		return r.stayScreen(form, typed)
	}
	return h.submitEnquiryForm(r, stored, post)
}

func (r *request) stayScreen(form screens.EnquiryForm, typed desk.StayForm) templ.Component {
	return screens.StayScreen(r.Screen, form, typed, typed.AtTariff(form.Enquiry, r.Site, r.Today))
}

// storePrice handles the buttons that choose a tent, confirm a stay, or price it at today's rates.
func (h *Handler) storePrice(r *request, stored enquiry.Enquiry) error {
	plan := desk.Confirmed(stored, r.Site, r.posted("tent"))
	total, hasTotal := plan.Total()
	if r.action() == screens.DoReprice {
		repricing, differs := desk.Reprice(stored, r.Site, r.Today)
		if !differs {
			return r.redirect(screens.EnquiryHref(stored)) // The button was pressed twice.
		}
		plan = repricing.Plan
		total = repricing.New
		hasTotal = true
	}

	isAsShown := hasTotal && strconv.Itoa(total) == r.posted(screens.ShownTotalField)
	switch {
	case isAsShown:
		return h.runEnquiryButton(r, stored, enquiry.Change{Kind: enquiry.ChangePlan, Plan: &plan})
	case r.seenVersion(stored) < len(stored.History):
		return r.redirectToConflict(stored)
	}
	return r.redirect(screens.AddParam(screens.EnquiryHref(stored), "at", screens.AtRatesChanged))
}
