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

// trialInput describes one field of a Trial.
type trialInput struct{ name, label, inputType string }

func (s Screen) trialInputs() []trialInput {
	words := s.Site.Words.Form
	return []trialInput{
		{name: "checkin", label: words.Checkin, inputType: "date"},
		{name: "checkout", label: words.Checkout, inputType: "date"},
		{name: "guests", label: words.Guests, inputType: "number"},
		{name: "children", label: words.Children, inputType: "text"},
	}
}
