package views

import (
	"fmt"
	"slices"

	"camp/content"
	"camp/views/wording"
)

func hasCoordinates(view *View) bool { return view.Site.Camp.Coordinates != content.Coordinates{} }

func directionsHeading(view *View) content.Heading {
	directions := view.Site.Contact.Directions
	if !hasCoordinates(view) {
		directions.Text = wording.JoinNonEmpty(" ", directions.LocationNote, directions.Text)
	}
	return directions.Heading
}

// directionFacts gives the coordinates, once they are public, in the row that promised to send them.
func directionFacts(view *View) []content.Fact {
	facts, at := slices.Clone(view.Site.Contact.Directions.Items), view.Site.Camp.Coordinates
	for i, original := range view.Site.Main().Contact.Directions.Items {
		if hasCoordinates(view) && original.Value == "Sent on confirmation" {
			facts[i].Value = fmt.Sprintf("%v, %v", at.Latitude, at.Longitude)
		}
	}
	return facts
}

// directionsURL opens the maps app on most phones.
func directionsURL(view *View) string {
	at := view.Site.Camp.Coordinates
	return fmt.Sprintf("https://www.google.com/maps/dir/?api=1&destination=%v%%2C%v", at.Latitude, at.Longitude)
}
