package editor

import (
	"net/http"

	"camp/internal/enquiries/enquiry"
	"camp/internal/enquiries/occupancy"
	"camp/internal/pricing/calendar"
	screens "camp/views/editor"
)

// showArrivals shows who arrives, stays and leaves on one day.
func (h *Handler) showArrivals(r *request) error {
	day := r.Today
	if text := r.query("day"); text != "" {
		day = calendar.ParseISO(text)
	}
	// No other day is shown in its place, because the owner might share that day's guests by mistake.
	if !screens.HasCalendar(calendar.MonthOf(day), r.Today) {
		return r.render(http.StatusNotFound, screens.UnknownDayScreen(r.Screen))
	}
	roster, err := occupancy.LoadRoster(r.Context(), h.DB, r.Site, day, r.Today)
	if err != nil {
		return err
	}
	undatedCount, err := enquiry.CountHeldWithoutNights(r.Context(), h.DB, r.Today)
	if err != nil {
		return err
	}
	return r.render(http.StatusOK, screens.ArrivalsScreen(r.Screen, roster, undatedCount))
}
