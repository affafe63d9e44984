package views

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/media/library"
)

// Gallery is all the photos, or one album's.
type Gallery struct {
	Album  content.Album // the zero one for all
	view   *View
	photos []library.Photo
}

// GalleryOf takes an unknown album for none. Then the albums come in their order, and the photos that are in none follow.
func GalleryOf(view *View, id string) Gallery {
	g, albums := Gallery{view: view}, albumsOf(view)
	if i := slices.IndexFunc(albums, func(a content.Album) bool { return strings.EqualFold(a.ID, id) }); i >= 0 {
		g.Album, albums = albums[i], albums[i:i+1]
	} else if albums == nil {
		return Gallery{view: view, photos: view.Media.Gallery}
	}
	seen := map[string]bool{}
	add := func(photos []library.Photo) {
		for _, p := range photos {
			if !seen[p.ID] {
				g.photos, seen[p.ID] = append(g.photos, p), true
			}
		}
	}
	for _, album := range albums {
		add(photosOf(view, album.Photos))
	}
	if g.Album.ID == "" {
		add(view.Media.Gallery)
	}
	return g
}

// albumsOf leaves out those that have nothing to show.
func albumsOf(view *View) (albums []content.Album) {
	for _, album := range view.Site.Gallery.Albums {
		if slices.ContainsFunc(album.Photos, func(image content.Image) bool { return hasPicture(view, image) }) {
			albums = append(albums, album)
		}
	}
	return albums
}

func photosOf(view *View, images []content.Image) (photos []library.Photo) {
	for _, image := range images {
		if p, ok := view.Media.Photo(string(image)); ok {
			photos = append(photos, p)
		}
	}
	return photos
}

// albumQuery names the album, ready for more parameters.
func (g Gallery) albumQuery() string {
	if g.Album.ID == "" {
		return ""
	}
	return "album=" + url.QueryEscape(g.Album.ID) + "&"
}

// stepQuery is that of a step of Load More, after the page's path.
func (g Gallery) stepQuery(shown int) string {
	query := g.albumQuery()
	if shown > g.Step(0) {
		query += fmt.Sprint("shown=", shown)
	}
	return strings.TrimRight("?"+query, "?&")
}

// photoKey names a photo in an address: by its file's name, and its folder too if that is not the gallery's.
func photoKey(p library.Photo) string { return strings.TrimPrefix(p.Path, library.GalleryFolder+"/") }

// FileURL is the address of a file of the media folder under its own name.
func FileURL(path string) string { return (&url.URL{Path: "/" + path}).EscapedPath() }

// displayName is "" for a name that a phone has made up.
func displayName(file, name string) string {
	if library.IsCameraName(file) {
		return ""
	}
	return name
}
