package editor

import (
	"camp/internal/enquiries/enquiry"
	"camp/views"
)

// Trial is the part of a form in which the owner tries a stay at prices that are not saved yet.
type Trial struct {
	Fields enquiry.Fields
	View   *views.View // It shows the site with the unsaved prices, and is nil until the owner asks for the cost.
	Prices []enquiry.TentPrice
}

// TrialPrefix begins the name of each field of a Trial.
const TrialPrefix = "trial."
