package views

import (
	"fmt"
	"slices"

	"camp/content"
	"camp/views/wording"
)

func hasCoordinates(view *View) bool { return view.Site.Camp.Coordinates != content.Coordinates{} }

// directionsHeading returns the section's heading. Its text begins with the location note if there are no coordinates.
func directionsHeading(view *View) content.Heading {
	directions := view.Site.Contact.Directions
	heading := directions.Heading
	if !hasCoordinates(view) {
		heading.Text = wording.JoinNonEmpty(" ", directions.LocationNote, heading.Text)
	}
	return heading
}

// directionFacts returns the rows of the directions. If the coordinates are public, they replace the placeholder.
func directionFacts(view *View) []content.Fact {
	facts := slices.Clone(view.Site.Contact.Directions.Items)
	if !hasCoordinates(view) {
		return facts
	}
	position := view.Site.Camp.Coordinates
	for i, original := range view.Site.Main().Contact.Directions.Items {
		if original.Value == content.CoordinatesPlaceholder {
			facts[i].Value = fmt.Sprintf("%v, %v", position.Latitude, position.Longitude)
		}
	}
	return facts
}

// confirmedDirectionFacts is directionFacts for a guest whose stay is confirmed. It has no row with the placeholder.
func confirmedDirectionFacts(view *View) []content.Fact {
	var facts []content.Fact
	originals := view.Site.Main().Contact.Directions.Items
	for i, fact := range directionFacts(view) {
		if hasCoordinates(view) || originals[i].Value != content.CoordinatesPlaceholder {
			facts = append(facts, fact)
		}
	}
	return facts
}

// directionsURL returns a link to the route to the camp. Most phones open it in their maps app.
func directionsURL(view *View) string {
	const format = "https://www.google.com/maps/dir/?api=1&destination=%v%%2C%v"
	position := view.Site.Camp.Coordinates
	return fmt.Sprintf(format, position.Latitude, position.Longitude)
}
