package editor

import (
	"net/http"

	"camp/internal/enquiries/enquiry"
	"camp/internal/health"
	screens "camp/views/editor"
)

// showHome shows the editor's first screen.
func (h *Handler) showHome(r *request) error {
	home := screens.Home{
		Status:   h.Status(r.Context()),
		Path:     h.currentPath(),
		DeviceID: r.device.ID,
	}
	// The errors are ignored, because the status already reports a failure of the database.
	home.Waiting, _ = enquiry.CountWaiting(r.Context(), h.DB, screens.MaxWaitingCount)
	home.AdvancesToCheck, _ = enquiry.CountAdvancesToCheck(r.Context(), h.DB, r.Today)
	home.ArrivalsToday, _ = enquiry.CountArrivals(r.Context(), h.DB, r.Today)
	home.SecurityEvents = h.Security.Recent(r.Email, r.device.ID)
	for _, problem := range h.Problems() {
		switch {
		case problem.Cause != nil:
			home.Failures = append(home.Failures, health.NotUpdating)
		case problem.Degraded != "":
			home.BlockingProblems = append(home.BlockingProblems, problem.Problem)
		default:
			home.OtherProblems = append(home.OtherProblems, problem.Problem)
		}
	}
	return r.render(http.StatusOK, screens.HomeScreen(r.Screen, home))
}

// showMore lists the screens that an owner seldom needs.
func (h *Handler) showMore(r *request) error {
	return r.render(http.StatusOK, screens.MoreScreen(r.Screen))
}
