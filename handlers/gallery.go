package handlers

import (
	"fmt"
	"net/http"
	"strconv"

	"github.com/a-h/templ"

	"camp/views"
)

// showGallery caches only the first step of each album, so that no query string can push other pages out.
func (e *languageSite) showGallery(w http.ResponseWriter, r *http.Request) error {
	g := views.GalleryOf(e.view, r.URL.Query().Get("album"))
	if shown := g.Step(queryCount(r, "shown")); shown != g.Step(0) {
		return e.renderGallery(w, r, g, 0, shown)
	}
	return e.serveCachedPage(
		w,
		r,
		views.GalleryPath+"?"+g.Album.ID,
		func(*views.View) templ.Component { return views.GalleryRange(g, 0, g.Step(0)) },
		e.view,
	)
}

// showMorePhotos answers Load More with the cards that the visitor lacks.
func (e *languageSite) showMorePhotos(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	g := views.GalleryOf(e.view, query.Get("album"))
	from, shown := g.Window(views.MorePhotos{
		From: queryCount(r, "from"), Seen: query.Get("seen"), Last: query.Get("last"),
		Shown: queryCount(r, "shown"), Photo: query.Get("photo"),
	})
	w.Header().Set("X-Robots-Tag", "noindex")
	return e.renderGallery(w, r, g, from, shown, views.PhotosFragment)
}

// largePageCards is where a page of cards becomes larger than any other page.
const largePageCards = 64

func (e *languageSite) renderGallery(
	w http.ResponseWriter,
	r *http.Request,
	g views.Gallery,
	from, shown int,
	fragments ...any,
) error {
	setCacheControl(w.Header(), pageCacheControl)
	page := views.GalleryRange(g, from, shown)
	if shown-from > largePageCards {
		return e.serveLargePage(w, r, fmt.Sprint(g.Album.ID, "/", from, shown, fragments), page, fragments...)
	}
	return Render(w, r, http.StatusOK, page, fragments...)
}

// queryCount takes anything but a count for 0, and a count too large for an int for the largest.
func queryCount(r *http.Request, name string) int {
	n, _ := strconv.Atoi(r.URL.Query().Get(name))
	return max(n, 0)
}
