package views

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/media/library"
)

// Gallery is the list of photos on the gallery page: either all photos, or those of one album.
type Gallery struct {
	Album  content.Album // It is the zero Album if the gallery shows all photos.
	view   *View
	photos []library.Photo
}

// GalleryOf returns the gallery of one album. If no album has that id, it returns the gallery of all photos.
func GalleryOf(view *View, albumID string) Gallery {
	for _, album := range albumsOf(view) {
		if strings.EqualFold(album.ID, albumID) {
			return Gallery{Album: album, view: view, photos: withoutDuplicates(photosOf(view, album.Photos))}
		}
	}
	return Gallery{view: view, photos: GalleryPhotos(view)}
}

// GalleryPhotos lists all photos of the gallery, in the order in which guests see them.
func GalleryPhotos(view *View) []library.Photo {
	return content.InGalleryOrder(view.Site.Gallery.Order, photosByAlbum(view), pathOfPhoto)
}

func pathOfPhoto(photo library.Photo) string { return photo.Path }

// photosByAlbum lists the photos of the albums in their order, each photo once, and then the photos in no album.
func photosByAlbum(view *View) []library.Photo {
	var photos []library.Photo
	for _, album := range view.Site.Gallery.Albums {
		photos = append(photos, photosOf(view, album.Photos)...)
	}
	if len(photos) == 0 {
		return view.Media.Gallery
	}
	return withoutDuplicates(append(photos, view.Media.Gallery...))
}

// OrderWithPhotoAt returns the value for content.Gallery.Order that puts a photo at a place, counted from 1, and keeps
// the other photos in their order. It leaves out the last photos if it can, so that albums still order those.
// ok is false if the gallery does not have that photo or that place.
func OrderWithPhotoAt(view *View, file string, place int) (order []content.GalleryPhoto, ok bool) {
	wanted := galleryPaths(GalleryPhotos(view))
	from := slices.Index(wanted, content.GalleryPhoto(file))
	if from < 0 || place < 1 || place > len(wanted) {
		return nil, false
	}
	wanted = slices.Insert(slices.Delete(wanted, from, from+1), place-1, content.GalleryPhoto(file))

	// The last photos need not be named, as far as they are in the order that they would have anyway. A photo that
	// the owner has placed stays named, so that no new photo comes before it.
	mustName := max(place, len(view.Site.Gallery.Order))
	named := len(wanted)
	for _, photo := range slices.Backward(galleryPaths(photosByAlbum(view))) {
		if named > mustName && wanted[named-1] == photo {
			named--
		}
	}
	return wanted[:named], true
}

func galleryPaths(photos []library.Photo) []content.GalleryPhoto {
	var paths []content.GalleryPhoto
	for _, photo := range photos {
		paths = append(paths, content.GalleryPhoto(photo.Path))
	}
	return paths
}

func withoutDuplicates(photos []library.Photo) []library.Photo {
	var unique []library.Photo
	seen := map[string]bool{}
	for _, photo := range photos {
		if !seen[photo.ID] {
			unique = append(unique, photo)
			seen[photo.ID] = true
		}
	}
	return unique
}

// albumsOf returns the albums that have at least one photo whose file exists.
func albumsOf(view *View) []content.Album {
	var albums []content.Album
	for _, album := range view.Site.Gallery.Albums {
		if slices.ContainsFunc(album.Photos, func(name content.Image) bool { return hasPicture(view, name) }) {
			albums = append(albums, album)
		}
	}
	return albums
}

// photosOf looks up pictures in the media catalogue. It leaves out those that are missing.
func photosOf(view *View, names []content.Image) []library.Photo {
	var photos []library.Photo
	for _, name := range names {
		if photo, ok := view.Media.Photo(string(name)); ok {
			photos = append(photos, photo)
		}
	}
	return photos
}

// albumHref returns the link to an album's photos. An album without an id stands for all photos.
func albumHref(view *View, album content.Album) string {
	query := ""
	if album.ID != "" {
		query = "?album=" + url.QueryEscape(album.ID)
	}
	return view.Href(GalleryPath) + query + "#photos"
}

// albumQuery returns "album=ID&", so that more parameters can follow. It returns "" if no album is chosen.
func (g Gallery) albumQuery() string {
	if g.Album.ID == "" {
		return ""
	}
	return "album=" + url.QueryEscape(g.Album.ID) + "&"
}

// stepQuery returns the query, with its "?", of the gallery page that shows this many photos.
// It returns "" for the first step of the gallery of all photos.
func (g Gallery) stepQuery(shown int) string {
	query := g.albumQuery()
	if shown > g.RoundUpToBatch(0) {
		query += fmt.Sprint("shown=", shown)
	}
	return strings.TrimRight("?"+query, "?&")
}

// photoKey names a photo in an address. It is the file's name, with its folder if that is not the gallery's folder.
func photoKey(photo library.Photo) string {
	return strings.TrimPrefix(photo.Path, library.GalleryFolder+"/")
}

// FileURL returns the address that serves a file of the media folder under its own name.
func FileURL(path string) string {
	address := url.URL{Path: "/" + path}
	return address.EscapedPath()
}

// displayName returns name, or "" if the file still has the name that a phone or a camera gave it.
func displayName(file, name string) string {
	if library.IsCameraName(file) {
		return ""
	}
	return name
}
