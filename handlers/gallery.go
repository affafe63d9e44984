package handlers

import (
	"fmt"
	"net/http"
	"strconv"

	"github.com/a-h/templ"

	"camp/views"
)

// largePageCards is the most cards that an ordinary page of the gallery has. A page with more cards is larger
// than any other page of the site, and is served as a largePage.
const largePageCards = 64

// showGallery serves the first photos of an album, or as many as the parameter "shown" asks for. Only the page with
// the first photos is cached. Otherwise many different queries could push the other pages out of the cache.
func (ls *languageSite) showGallery(w http.ResponseWriter, r *http.Request) error {
	gallery := views.GalleryOf(ls.view, r.URL.Query().Get("album"))
	shown := gallery.RoundUpToBatch(queryCount(r, "shown"))
	if shown != gallery.RoundUpToBatch(0) {
		return ls.renderGallery(w, r, cardRange{gallery: gallery, to: shown})
	}
	firstPhotos := func(*views.View) templ.Component { return views.GalleryRange(gallery, 0, shown) }
	return ls.serveCachedPage(w, r, views.GalleryPath+"?"+gallery.Album.ID, firstPhotos, ls.view)
}

// showMorePhotos answers Load More with the cards that the visitor does not have yet. With the
// parameter "list", it answers with the lightbox's list of all photos instead.
func (ls *languageSite) showMorePhotos(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	gallery := views.GalleryOf(ls.view, query.Get("album"))
	w.Header().Set("X-Robots-Tag", "noindex")
	if query.Has("list") {
		setCacheControl(w.Header(), pageCacheControl)
		return ls.serveLargePage(
			w,
			r,
			largePage{key: "list " + gallery.Album.ID, component: views.PhotoList(gallery, 0)},
		)
	}
	from, to := gallery.Window(views.MorePhotos{
		From:   queryCount(r, "from"),
		Seen:   query.Get("seen"),
		Last:   query.Get("last"),
		Wanted: queryCount(r, "shown"),
		Photo:  query.Get("photo"),
	})
	return ls.renderGallery(w, r, cardRange{gallery: gallery, from: from, to: to}, views.PhotosFragment)
}

// cardRange is a part of a gallery's cards. from and to count as the bounds of a slice do.
type cardRange struct {
	gallery  views.Gallery
	from, to int
}

// renderGallery serves a range of cards without using the page cache.
func (ls *languageSite) renderGallery(w http.ResponseWriter, r *http.Request, cards cardRange, fragments ...any) error {
	setCacheControl(w.Header(), pageCacheControl)
	page := views.GalleryRange(cards.gallery, cards.from, cards.to)
	if cards.to-cards.from > largePageCards {
		key := fmt.Sprint(cards.gallery.Album.ID, "/", cards.from, cards.to, fragments)
		return ls.serveLargePage(w, r, largePage{key: key, component: page, fragments: fragments})
	}
	return Render(w, r, http.StatusOK, page, fragments...)
}

// queryCount reads a parameter of the query as a count. It returns 0 for a negative number and for other text,
// and the largest int for a number that is too large.
func queryCount(r *http.Request, name string) int {
	count, _ := strconv.Atoi(r.URL.Query().Get(name))
	return max(count, 0)
}
