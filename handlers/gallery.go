package handlers

import (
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
		setCaching(w.Header(), pageCaching)
		return render(w, r, http.StatusOK, e.snapshot.GalleryRange(0, shown))
	})
	e.get(views.MorePhotosPath, e.morePhotos)
}

// morePhotos answers Load More with the cards that the visitor lacks.
func (e *edition) morePhotos(w http.ResponseWriter, r *http.Request) error {
	setCaching(w.Header(), pageCaching)
	w.Header().Set("X-Robots-Tag", "noindex")
	cards := e.snapshot.GalleryRange(queryCount(r, "from"), e.snapshot.GalleryStep(queryCount(r, "shown")))
	return render(w, r, http.StatusOK, cards, views.PhotosFragment)
}

// queryCount takes anything but a count for 0, and a count too large for an int for the largest.
func queryCount(r *http.Request, name string) int {
	n, _ := strconv.Atoi(r.URL.Query().Get(name))
	return max(n, 0)
}
