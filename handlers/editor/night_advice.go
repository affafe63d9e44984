package editor

import (
	"sync"
	"time"

	"camp/content"
	"camp/internal/editing/edit"
	"camp/internal/enquiries/enquiry"
	"camp/internal/enquiries/occupancy"
	"camp/internal/pricing/calendar"
	screens "camp/views/editor"
)

// nightAdvice works out what the owner should know about the nights of one stay.
func (h *Handler) nightAdvice(r *request, e enquiry.Enquiry) (screens.NightAdvice, error) {
	advisor := occupancy.Advisor{Site: r.Site, Today: r.Today}
	if h.Saver != nil {
		sellOuts := sync.OnceValue(h.Saver.SellOuts) // Few stays need the history, so it is read only on demand.
		advisor.WasSoldOutAfter = func(tent content.Tent, night calendar.Day, after time.Time) bool {
			return sellOuts().HasAfter(tent, night, after)
		}
	}
	advice, err := advisor.Advise(r.Context(), h.DB, e)
	return screens.NightAdvice{Advice: advice, Enquiry: e}, err
}

// followNightAdvice answers the buttons that sell out the nights which a stay fills, or open those that it has freed.
func (h *Handler) followNightAdvice(r *request) error {
	found, err := h.findEnquiry(r)
	if err != nil {
		return err
	}
	// An owner who pressed the button while signed out arrives here with a GET after signing in.
	if !r.isPost() {
		return r.redirect(screens.EnquiryHref(found))
	}
	advice, err := h.nightAdvice(r, found)
	if err != nil {
		return err
	}
	var groups []occupancy.TentNights
	switch r.action() {
	case screens.DoSellOut:
		groups = advice.ToSellOut
	case screens.DoOpen:
		groups = advice.ToOpen
	default:
		return r.showForbidden()
	}

	var markings edit.MarkTents
	for _, group := range groups {
		marking := edit.MarkNights{Nights: group.Nights, Tent: edit.TentKey(group.Tent)}
		marking.SoldOut = r.action() == screens.DoSellOut
		markings = append(markings, marking)
	}
	next := screens.EnquiryHref(found)
	if address := r.posted(screens.NextField); address != "" {
		next = safeNextAddress(address)
	}
	return h.runButton(r, markings, next)
}
