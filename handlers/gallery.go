package handlers

import (
	"fmt"
	"net/http"
	"strconv"

	"camp/views"
)

// mountGallery keeps only the first step compressed, so that no query string can make the cache grow.
func (e *edition) mountGallery(path string, firstStep handler) {
	e.get(path, func(w http.ResponseWriter, r *http.Request) error {
		shown := e.snapshot.GalleryStep(queryCount(r, "shown"))
		if shown == e.snapshot.GalleryStep(0) {
			return firstStep(w, r)
		}
		return e.renderGallery(w, r, 0, shown)
	})
	e.get(e.snapshot.Href(views.MorePhotosPath), e.morePhotos)
}

// morePhotos answers Load More with the cards that the visitor lacks.
func (e *edition) morePhotos(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	from, shown := e.snapshot.GalleryWindow(views.MorePhotos{
		From: queryCount(r, "from"), Seen: query.Get("seen"), Last: query.Get("last"),
		Shown: queryCount(r, "shown"), Photo: query.Get("photo"),
	})
	w.Header().Set("X-Robots-Tag", "noindex")
	return e.renderGallery(w, r, from, shown, views.PhotosFragment)
}

// manyCards is where a page of cards becomes larger than any other page.
const manyCards = 64

func (e *edition) renderGallery(w http.ResponseWriter, r *http.Request, from, shown int, fragments ...any) error {
	setCaching(w.Header(), pageCaching)
	page := e.snapshot.GalleryRange(from, shown)
	if shown-from > manyCards {
		return e.renderLarge(w, r, fmt.Sprint(from, shown, fragments), page, fragments...)
	}
	return e.render(w, r, http.StatusOK, page, fragments...)
}

// queryCount takes anything but a count for 0, and a count too large for an int for the largest.
func queryCount(r *http.Request, name string) int {
	n, _ := strconv.Atoi(r.URL.Query().Get(name))
	return max(n, 0)
}
