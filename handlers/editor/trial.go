package editor

import (
	"net/url"
	"strings"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/views"
	screens "camp/views/editor"
)

// buildTrial fills the part of a form in which the owner tries a stay at prices that are not saved yet.
// It prices the stay only if that part's button was pressed. unsavedSite may be nil.
func (r *request) buildTrial(unsavedSite *content.Site) *screens.Trial {
	stay := url.Values{}
	for postedName, values := range r.PostForm {
		if name, isOfTrial := strings.CutPrefix(postedName, screens.TrialPrefix); isOfTrial {
			stay[name] = values
		}
	}
	if !r.isPost() {
		// A form that has just been opened suggests two nights, a week from today.
		stay.Set("checkin", r.Today.Add(7).ISO())
		stay.Set("checkout", r.Today.Add(9).ISO())
	}
	trial := &screens.Trial{Fields: enquiry.FromForm(stay).WithUsualAdults()}
	if unsavedSite != nil && r.action() == screens.DoTry {
		snapshot := r.Snapshot
		snapshot.Site = unsavedSite
		trial.View = views.NewView(snapshot).InLanguage(r.Language)
		trial.Prices = trial.Fields.PriceTents(trial.View.Site, r.Today)
	}
	return trial
}
