package main

import (
	"testing"

	"camp/views"
)

func TestTheListAndTheEnquirySayWhyThereIsNoFigure(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	reference := o.server.wantOutcome(t, views.Sent,
		"checkin", "2090-01-15",
		"checkout", "2090-01-17",
		"child_count", "2",
		"children", "4",
	)
	for _, path := range []string{"/edit/enquiries", "/edit/enquiries/" + reference} {
		text := o.Get(path).Text()
		wantContains(t, text, "2 adults, 2 children aged 4 and ?", "No estimate.", "A child’s age is missing.")
	}
}

func TestTheOwnerTriesAStayForAFamily(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	try := func(age string) string {
		return o.trySave("/edit/site/prices",
			"do", "try",
			"trial.checkin", "2090-01-15",
			"trial.checkout", "2090-01-17",
			"trial.child_count", "1",
			"trial.children", age,
		).Find(".estimate").Text()
	}
	wantContains(t, try("9"), "2 adults, 1 child aged 9", "₹14,998")
	wantContains(t, try(""), "Choose each child's age")
}
