package content

import "slices"

// GalleryPhoto is the path of a photo in Gallery.Order. Unlike an Image, it does not put the picture on a page, so it
// is no use of that picture, and it is ignored if the gallery does not have the photo.
type GalleryPhoto string

// InGalleryOrder returns the photos that an order names, in that order, and then the other photos as they were given.
func InGalleryOrder[T any](order []GalleryPhoto, photos []T, pathOf func(T) string) []T {
	if len(order) == 0 {
		return photos
	}
	places := map[string]int{}
	for i, photo := range slices.Backward(order) { // The first mention of a photo counts.
		places[fileKey(mediaPath(string(photo)))] = i
	}
	named := make([][]T, len(order))
	var others []T
	for _, photo := range photos {
		if i, isNamed := places[fileKey(pathOf(photo))]; isNamed {
			named[i] = append(named[i], photo)
		} else {
			others = append(others, photo)
		}
	}
	return append(slices.Concat(named...), others...)
}
