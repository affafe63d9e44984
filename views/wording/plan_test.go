package wording

import (
	"testing"

	"camp/content"
	"camp/internal/enquiries/enquiry"
)

func TestPartsInTheSameKindOfTentAreAddedUp(t *testing.T) {
	site, _ := content.Parse(content.Sample)
	plan := enquiry.Plan{Parts: []enquiry.Part{
		{Tent: "Deluxe Swiss Tent", Guests: "4"},
		{Tent: "Premium Swiss Tent", Guests: "2"},
		{Tent: "Deluxe Swiss Tent", Guests: "1"},
	}}
	const want = "3 × Deluxe Swiss Tent, Premium Swiss Tent"
	if got := PlanTents(site, plan); got != want {
		t.Errorf("PlanTents = %q, want %q", got, want)
	}
}
