package editor

import (
	"net/url"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/views"
	screens "camp/views/editor"
)

// buildTrial fills the part of a form in which the owner tries a stay at prices that are not saved yet.
// It prices the stay only if that part's button was pressed. unsavedSite may be nil.
func (r *request) buildTrial(unsavedSite *content.Site) *screens.Trial {
	stay := url.Values{}
	for _, name := range enquiry.StayFields {
		stay.Set(name, r.posted(screens.TrialPrefix+name))
	}
	if !r.isPost() {
		// A form that has just been opened suggests two nights for two guests, a week from today.
		stay.Set("checkin", r.Today.Add(7).ISO())
		stay.Set("checkout", r.Today.Add(9).ISO())
		stay.Set("guests", "2")
	}
	trial := &screens.Trial{Fields: enquiry.FromForm(stay)}
	if unsavedSite != nil && r.action() == screens.DoTry {
		snapshot := r.Snapshot
		snapshot.Site = unsavedSite
		trial.View = views.NewView(snapshot).InLanguage(r.Language)
		trial.Prices = trial.Fields.PriceTents(trial.View.Site, r.Today)
	}
	return trial
}
