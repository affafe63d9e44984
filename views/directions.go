package views

import (
	"fmt"
	"slices"

	"camp/content"
)

func (s *Snapshot) hasCoordinates() bool { return s.Site.Camp.Coordinates != content.Coordinates{} }

func (s *Snapshot) directionsHeading() content.Heading {
	directions := s.Site.Contact.Directions
	if !s.hasCoordinates() {
		directions.Text = joined(" ", directions.LocationNote, directions.Text)
	}
	return directions.Heading
}

// directionFacts gives the coordinates, once they are public, in the row that promised to send them.
func (s *Snapshot) directionFacts() []content.Fact {
	facts, at := slices.Clone(s.Site.Contact.Directions.Items), s.Site.Camp.Coordinates
	for i, original := range s.Site.Main().Contact.Directions.Items {
		if s.hasCoordinates() && original.Value == "Sent on confirmation" {
			facts[i].Value = fmt.Sprintf("%v, %v", at.Latitude, at.Longitude)
		}
	}
	return facts
}

// directionsURL opens the maps app on most phones.
func (s *Snapshot) directionsURL() string {
	at := s.Site.Camp.Coordinates
	return fmt.Sprintf("https://www.google.com/maps/dir/?api=1&destination=%v%%2C%v", at.Latitude, at.Longitude)
}
