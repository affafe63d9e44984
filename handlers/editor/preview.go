package editor

import (
	"cmp"
	"math"
	"net/http"
	"strings"
	"sync/atomic"
	"time"
	"weak"

	"camp/content"
	"camp/handlers"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/views"
	screens "camp/views/editor"
)

const previewPath = "/edit/preview"

// previewSite is a site that one device may look at for a while. It is only ever in memory.
type previewSite struct {
	site *content.Site
	back string
	day  atomic.Pointer[calendar.Day]
}

func (e *Handler) startPreview(v *request, site *content.Site, page string) error {
	preview, id, day := &previewSite{site: site, back: v.Here()}, v.device.ID, v.Today
	for _, article := range site.Articles() {
		if article.Path() == page && !article.Contains(day) {
			day = cmp.Or(article.From, article.To)
			day.Year = cmp.Or(day.Year, v.Today.Year)
		}
	}
	preview.day.Store(&day)
	e.previews.Store(id, preview)
	mark := weak.Make(preview) // a later preview frees this one at once
	time.AfterFunc(time.Hour, func() { e.previews.CompareAndDelete(id, mark.Value()) })
	return v.redirect(strings.TrimSuffix(previewPath+page, "/"))
}

// showPreview serves the real pages, with links that stay among them.
func (e *Handler) showPreview(v *request) error {
	found, ok := e.previews.Load(v.device.ID)
	if !ok {
		return errNotFound
	}
	preview, snapshot := found.(*previewSite), v.Snapshot
	if day := calendar.ParseISO(v.query("day")); !day.IsZero() {
		preview.day.Store(&day)
	}
	snapshot.Site, snapshot.Today = preview.site, *preview.day.Load()
	view := views.NewPreview(
		snapshot,
		&views.Preview{Root: previewPath, Bar: screens.PreviewBar(v.Screen, preview.back, snapshot.Today.ISO())},
	)
	address := "/" + strings.Trim(v.pathParam("*"), "/")
	for _, version := range view.Versions() {
		if strings.HasPrefix(address+"/", version.Site.PathPrefix()+"/") {
			view = version
		}
	}
	v.w.Header().Set("Content-Security-Policy", handlers.ContentSecurityPolicy(view))
	address, gallery := preview.site.WithoutPathPrefix(address), views.GalleryOf(view, v.query("album"))
	switch page, isPage := view.Page(address); {
	case address == views.EstimatePath:
		return v.render(http.StatusOK, views.Estimate(view, enquiry.FromForm(v.URL.Query())))
	case address == views.ContactPath:
		return v.render(http.StatusOK, views.Contact(view, views.Form{Fields: enquiry.FromForm(v.URL.Query())}))
	case address == views.GalleryPath:
		return v.render(http.StatusOK, views.GalleryRange(gallery, 0, gallery.Step(math.MaxInt)))
	case isPage:
		return v.render(http.StatusOK, page.Body(view))
	}
	return v.render(http.StatusNotFound, views.NotFound(view))
}
