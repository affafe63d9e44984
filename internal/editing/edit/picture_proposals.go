package edit

import (
	"slices"
	"strings"

	"camp/content"
	"camp/internal/media/library"
)

// IsDecorative reports whether any photo of the camp suits a place. Every other place says that its picture is a
// particular tent, person, logo or subject, so only the owner can choose for it.
func (p PicturePlace) IsDecorative() bool {
	return p.Kind == OnePicture && !p.isOfPersonOrLogo() && !strings.HasPrefix(p.Path, "tents.")
}

func (p PicturePlace) isOfPersonOrLogo() bool {
	return slices.Contains([]string{"camp.logo", "platforms.image", "about.team.items.image"}, p.Keys())
}

// page returns what the places of one public page have in common.
func (p PicturePlace) page() string {
	firstKey, _, _ := strings.Cut(p.Path, ".")
	return p.File + " " + firstKey
}

// ProposePhotos spreads the owner's photos over the decorative places that have a sample, and returns them by the
// places' IDs. A place gets no photo if it would repeat a neighbour's.
func ProposePhotos(site *content.Site, catalog *library.Catalog) map[string]string {
	places := PicturePlaces(site)
	photos := decorativePhotos(places, catalog)
	places = slices.DeleteFunc(places, func(place PicturePlace) bool { return !place.IsDecorative() })

	proposals := map[string]string{}
	for i, place := range places {
		if !catalog.IsSample(place.Picture) {
			continue
		}
		// A row of cards looks broken if only some of them have a picture.
		if place.Keys() == "home.features.items.image" && len(photos) < len(site.Home.Features.Items) {
			continue
		}
		next := slices.IndexFunc(photos, func(photo string) bool { return !isShownNear(photo, places, i) })
		if next < 0 {
			continue
		}
		photo := photos[next]
		proposals[place.ID] = photo
		places[i].Picture = photo
		photos = append(slices.Delete(photos, next, next+1), photo) // The photo waits longest for its next turn.
	}
	return proposals
}

// isShownNear reports whether a photo is in the same list as the place at an index, or next to it on its page.
func isShownNear(photo string, places []PicturePlace, index int) bool {
	place := places[index]
	for i, other := range places {
		isAdjacent := i == index-1 || i == index+1
		isNear := other.page() == place.page() && (isAdjacent || other.Keys() == place.Keys())
		if isNear && content.Image(other.Picture).Is(photo) {
			return true
		}
	}
	return false
}

// decorativePhotos lists the owner's photos without logos and portraits of the team. The wide photos come first,
// because the first places are the slides.
func decorativePhotos(places []PicturePlace, catalog *library.Catalog) []string {
	var wide, tall []string
	for _, photo := range catalog.OwnPhotos() {
		isPersonOrLogo := slices.ContainsFunc(places, func(place PicturePlace) bool {
			return place.isOfPersonOrLogo() && content.Image(place.Picture).Is(photo.Path)
		})
		switch {
		case isPersonOrLogo, photo.LooksLikeLogo():
		case photo.Width > photo.Height:
			wide = append(wide, photo.Path)
		default:
			tall = append(tall, photo.Path)
		}
	}
	return slices.Concat(wide, tall)
}
