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
	albums := albumsOf(view)
	for _, album := range albums {
		if strings.EqualFold(album.ID, albumID) {
			return newGallery(view, album, []content.Album{album})
		}
	}
	if len(albums) == 0 {
		return Gallery{view: view, photos: view.Media.Gallery}
	}
	return newGallery(view, content.Album{}, albums)
}

// newGallery lists the photos of the albums in their order, each photo once. If no album is chosen, the photos that
// are in no album follow.
func newGallery(view *View, chosen content.Album, albums []content.Album) Gallery {
	var photos []library.Photo
	for _, album := range albums {
		photos = append(photos, photosOf(view, album.Photos)...)
	}
	if chosen.ID == "" {
		photos = append(photos, view.Media.Gallery...)
	}
	return Gallery{Album: chosen, view: view, photos: withoutDuplicates(photos)}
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
