package editor

import (
	"net/http"

	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	screens "camp/views/editor"
)

// showResults sums up the twelve months that end with the parameter "until", or else with the present month.
func (h *Handler) showResults(r *request) error {
	last, ok := calendar.ParseMonth(r.query("until"))
	if !ok || r.Today.Before(last.First()) || !screens.HasCalendar(last, r.Today) {
		last = calendar.MonthOf(r.Today)
	}
	results, err := enquiry.ReadResults(r.Context(), h.DB, last, r.Site.Camp.TimeZone.Location)
	if err != nil {
		return err
	}
	return r.render(http.StatusOK, screens.ResultsScreen(r.Screen, results))
}
