package edit

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/media/library"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
	"camp/media"
)

// NoPicture is the choice that leaves a place without a picture.
const NoPicture = "none"

// FillSamples is the Edit that puts the owner's photos into the places that have a sample picture.
type FillSamples struct {
	// Choices has the ID of each place that the owner has seen. Its value is a photo, NoPicture, or "" for no choice.
	Choices map[string]string
	// RemoveRest empties the places without a choice, and deletes all the sample's pictures, clips and posters.
	RemoveRest bool

	Media *library.Catalog `json:"-"`
}

func (f FillSamples) merge(saver *Saver, current *State) change {
	if current.Site == nil {
		return refuse(current.Source.Site, validation.FixFileFirst)
	}
	for _, choice := range f.Choices {
		isOwnPhoto := f.Media.IsChoosable(choice) && !f.Media.IsSample(choice)
		if choice != "" && choice != NoPicture && !isOwnPhoto {
			return refuse("", validation.UnknownPicture, "picture", choice, "suggestion", "")
		}
	}
	places := PlacesShowing(current.Site, f.Media.IsSample)
	hasUnseenPlace := f.RemoveRest && len(places) != len(f.Choices)
	if hasUnseenPlace || !hasPlaces(current.Site, slices.Collect(maps.Keys(f.Choices))) {
		return refuse("", validation.PictureChangedMeanwhile)
	}

	var deleted []string
	if f.RemoveRest {
		deleted = slices.DeleteFunc(slices.Clone(f.Media.Samples), saver.isOwnersFile)
	}
	walker := pictureWalker{
		choose: func(place PicturePlace) string { return f.pictureFor(place, current.Site) },
	}
	c := current.changePictures(walker, func(tree *yamltree.Node) *yamltree.Node {
		return withoutCaptionsOf(tree, deleted)
	})
	c.media = map[string]string{}
	for _, file := range deleted {
		c.media[file] = ""
	}
	return c
}

// pictureFor returns the picture that a place is to have, or "".
func (f FillSamples) pictureFor(place PicturePlace, site *content.Site) string {
	choice, hasSample := f.Choices[place.ID]
	if !hasSample {
		return place.Picture
	}
	if choice == "" {
		choice = f.mainPhotoFor(place, site)
	}
	switch {
	case choice == NoPicture, choice == "" && f.RemoveRest:
		return ""
	case choice == "":
		return place.Picture
	}
	return choice
}

// mainPhotoFor keeps the page of a tent that has only photos and no details: it returns the chosen main picture for
// the copy of that picture among the photos. It returns "" otherwise, because the page would show one photo twice.
func (f FillSamples) mainPhotoFor(place PicturePlace, site *content.Site) string {
	if place.Keys() != "tents.photos" {
		return ""
	}
	tent := strings.TrimSuffix(place.Path, ".photos")
	if !site.Tree().At(tent + ".details").IsEmpty() {
		return ""
	}
	for _, other := range PlacesOf(site, place.Picture) {
		if other.Path == tent+".image" {
			return f.Choices[other.ID]
		}
	}
	return ""
}

// isOwnersFile compares the contents of a file that is about to be deleted with the samples, because the catalog
// compares less, and may be some seconds old. A file that cannot be read is that of the built-in sample.
func (f Folder) isOwnersFile(file string) bool {
	sum, err := checksumOfFile(filepath.Join(f.MediaDir, f.mediaNameOnDisk(file)))
	return err == nil && !media.HasChecksum(sum)
}

// withoutCaptionsOf removes the captions, the focus and the places in the gallery of some files from a site's tree.
func withoutCaptionsOf(tree *yamltree.Node, files []string) *yamltree.Node {
	keepOthers := func(key string) string {
		if slices.ContainsFunc(files, func(file string) bool { return content.Image(file).Is(key) }) {
			return ""
		}
		return key
	}
	for _, key := range []string{"captions", "focus"} {
		tree = tree.With(key, mapKeys(tree.Field(key), keepOthers))
	}
	return mapTexts(tree, GalleryOrderKeys, keepOthers)
}
