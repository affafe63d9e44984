package editor

import (
	"path"
	"slices"

	"camp/internal/editing/edit"
	"camp/internal/media/library"
	"camp/internal/text/validation"
)

// SamplesPath is the address of the screen on which the owner replaces the sample's pictures.
const SamplesPath = "/edit/samples"

// DoRemoveSamples is the value of the button "Remove the remaining samples".
const DoRemoveSamples = "remove-samples"

// These are the fields of the forms that change pictures.
const (
	PlaceField     = "place"
	PhotoField     = "photo"
	InGalleryField = "gallery"
)

// PhotoFieldOf returns the name of the field that holds the photo for one of several places.
func PhotoFieldOf(placeID string) string { return PhotoField + "." + placeID }

func replaceHref(file string) string { return AddressWith("/edit/replace", "file", file) }

// placeOfField returns the name and the address of the form that has a field.
func (s Screen) placeOfField(at validation.Position) place {
	if isPage(at.File) {
		return s.placeInPageForm(validation.Problem{Position: at})
	}
	return s.placeInSiteForm(at)
}

// placeTitle returns the title of what has a picture, or else the name of the picture's field.
func (s Screen) placeTitle(picturePlace edit.PicturePlace) string {
	if picturePlace.Title == "" || picturePlace.Keys() == "camp.logo" {
		return s.labelOf(picturePlace.Keys()).name
	}
	return picturePlace.Title
}

func isInGalleryFolder(file string) bool { return path.Dir(file) == library.GalleryFolder }

// samplePlaces holds the places that have a sample picture, in the groups of their screen.
type samplePlaces struct {
	ownersChoice []edit.PicturePlace // These show a tent, a person or a logo.
	decorative   []edit.PicturePlace
	further      []edit.PicturePlace // These are in lists and texts.
}

func (s Screen) samplePlaces() samplePlaces {
	var groups samplePlaces
	for _, place := range edit.PlacesShowing(s.Site.Main(), s.Media.IsSample) {
		switch {
		case place.Kind != edit.OnePicture:
			groups.further = append(groups.further, place)
		case place.IsDecorative():
			groups.decorative = append(groups.decorative, place)
		default:
			groups.ownersChoice = append(groups.ownersChoice, place)
		}
	}
	return groups
}

// maxOfferedPhotos keeps the screen of samples small when the library is large. Replace offers every photo.
const maxOfferedPhotos = 24

// offeredPhotos returns the owner's photos for one place, beginning with the chosen one.
func offeredPhotos(own []library.Photo, place edit.PicturePlace, chosen string) []library.Photo {
	photos := withChosenFirst(own, chosen)
	if place.Keys() == "tents.image" {
		return photos
	}
	return photos[:min(len(photos), maxOfferedPhotos)]
}

func withChosenFirst(photos []library.Photo, chosen string) []library.Photo {
	index := max(0, slices.IndexFunc(photos, func(photo library.Photo) bool { return photo.Path == chosen }))
	return slices.Concat(photos[index:], photos[:index])
}

// replacements lists the photos that can take the place of a picture: the chosen one, the owner's, and the samples.
func (s Screen) replacements(replacement edit.ReplacePicture) []library.Photo {
	photos := withChosenFirst(s.Media.OwnPhotos(), replacement.New)
	for _, file := range s.Media.Samples {
		if photo, _ := s.Media.Photo(file); s.Media.IsChoosable(file) {
			photos = append(photos, photo)
		}
	}
	return slices.DeleteFunc(photos, func(photo library.Photo) bool { return photo.Path == replacement.Old })
}
