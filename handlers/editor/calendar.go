package editor

import (
	"errors"
	"net/http"
	"slices"

	"camp/internal/editing/edit"
	"camp/internal/enquiries/enquiry"
	"camp/internal/enquiries/occupancy"
	"camp/internal/pricing/calendar"
	"camp/internal/text/validation"
	screens "camp/views/editor"
)

// showCalendar shows the nights of one month.
func (h *Handler) showCalendar(r *request) error {
	screen, status := r.readCalendar()
	return h.renderCalendar(r, status, screen)
}

// renderCalendar adds the bookings to a calendar. If the database fails, the owner still gets the nights and prices.
func (h *Handler) renderCalendar(r *request, status int, screen screens.Calendar) error {
	nights := calendar.Period{From: screen.Month.First(), To: screen.Month.Add(1).First().Add(-1)}
	held, heldErr := occupancy.Load(r.Context(), h.DB, r.Site, nights, r.Today)
	undated, undatedErr := enquiry.CountHeldWithoutNights(r.Context(), h.DB, r.Today)
	if err := errors.Join(heldErr, undatedErr); err != nil {
		h.Log.Error("the calendar is shown without bookings, because they cannot be read", "error", err)
	} else {
		screen.Held = &held
		screen.UndatedCount = undated
	}
	return r.render(status, screens.CalendarScreen(r.Screen, screen))
}

// readCalendar returns the calendar that the address asks for. If there is no such month or tent, it returns this
// month or all tents, with a sentence that says so and the status of an error.
func (r *request) readCalendar() (screens.Calendar, int) {
	screen := screens.Calendar{Month: calendar.MonthOf(r.Today)}
	status := http.StatusOK
	if text := r.query("month"); text != "" {
		if month, ok := calendar.ParseMonth(text); ok && screens.HasCalendar(month, r.Today) {
			screen.Month = month
		} else {
			screen.Alert = r.Translate("The calendar has no such month, so it shows this one.")
			status = http.StatusNotFound
		}
	}
	if key := r.query("tent"); key != "" {
		if tent, found := r.Site.Tent(key); found {
			screen.Tent = &tent
		} else {
			screen.Alert = r.Translate("That tent has been removed or renamed, so the calendar shows all tents.")
			status = http.StatusNotFound
		}
	}
	return screen, status
}

// markNights answers the calendar's two buttons.
func (h *Handler) markNights(r *request) error {
	marking := edit.MarkNights{Tent: r.query("tent"), SoldOut: r.action() == screens.DoSellOut}
	for _, text := range r.PostForm[screens.NightField] {
		marking.Nights = append(marking.Nights, calendar.ParseISO(text))
	}
	isButton := r.action() == screens.DoSellOut || r.action() == screens.DoOpen
	isOffCalendar := func(night calendar.Day) bool { return !screens.HasCalendar(calendar.MonthOf(night), r.Today) }
	if !isButton || len(marking.Nights) > maxMarkedNights || slices.ContainsFunc(marking.Nights, isOffCalendar) {
		return r.showForbidden()
	}

	screen, _ := r.readCalendar()
	screen.Alert = ""
	if len(marking.Nights) == 0 {
		screen.Alert = r.Translate("Tap one or more nights first.")
		return h.renderCalendar(r, http.StatusUnprocessableEntity, screen)
	}
	outcome, err := h.submitButton(r, marking)
	if err != nil {
		return err
	}
	if outcome.Saved {
		return r.redirectAfterSave(screens.CalendarAddress(screen.Month, h.presentKey(outcome, marking)), outcome.Entry)
	}
	return h.showRefusedMarking(r, screen, outcome)
}

// maxMarkedNights is the most nights that one month's form can send.
const maxMarkedNights = 31

// presentKey returns the key that the marked tent has after a save, or "" for all tents.
func (h *Handler) presentKey(outcome edit.Outcome, marking edit.MarkNights) string {
	if marking.Tent == "" || outcome.Site == nil {
		return ""
	}
	if tent, found := h.Saver.FindTent(outcome.Site, marking.Tent); found {
		return edit.TentKey(tent)
	}
	return ""
}

// showRefusedMarking shows the calendar again, with the reason and with the same nights chosen.
func (h *Handler) showRefusedMarking(r *request, screen screens.Calendar, outcome edit.Outcome) error {
	marking := outcome.Edit.(edit.MarkNights)
	isTentGone := slices.ContainsFunc(outcome.Problems, func(p validation.Problem) bool {
		return p.Reason.Code == validation.TentGoneMeanwhile
	})
	switch {
	case isTentGone:
		screen.Alert = r.Translate("Not saved. That tent has been removed or renamed. Choose the tent again.")
	case marking.Refusal != nil:
		screen.Refusal = marking.Refusal
	default:
		screen.Alert = r.Translate("Nothing has changed.")
		screen.Problems = outcome.Problems
	}
	// Nights that were chosen for one tent must not stay chosen on the calendar of all tents.
	if marking.Tent == "" || screen.Tent != nil {
		screen.Chosen = marking.Nights
	}
	return h.renderCalendar(r, http.StatusUnprocessableEntity, screen)
}
