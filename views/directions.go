package views

import (
	"fmt"
	"slices"

	"camp/content"
	"camp/views/wording"
)

func hasCoordinates(v *View) bool { return v.Site.Camp.Coordinates != content.Coordinates{} }

func directionsHeading(v *View) content.Heading {
	directions := v.Site.Contact.Directions
	if !hasCoordinates(v) {
		directions.Text = wording.JoinNonEmpty(" ", directions.LocationNote, directions.Text)
	}
	return directions.Heading
}

// directionFacts gives the coordinates, once they are public, in the row that promised to send them.
func directionFacts(v *View) []content.Fact {
	facts, at := slices.Clone(v.Site.Contact.Directions.Items), v.Site.Camp.Coordinates
	for i, original := range v.Site.Main().Contact.Directions.Items {
		if hasCoordinates(v) && original.Value == "Sent on confirmation" {
			facts[i].Value = fmt.Sprintf("%v, %v", at.Latitude, at.Longitude)
		}
	}
	return facts
}

// directionsURL opens the maps app on most phones.
func directionsURL(v *View) string {
	at := v.Site.Camp.Coordinates
	return fmt.Sprintf("https://www.google.com/maps/dir/?api=1&destination=%v%%2C%v", at.Latitude, at.Longitude)
}
