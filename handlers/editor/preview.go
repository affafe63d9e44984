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

const (
	previewPath     = "/edit/preview"
	previewLifetime = time.Hour
)

// previewSite is a site with unsaved changes, which one device may look at for previewLifetime.
// It is kept only in memory.
type previewSite struct {
	site        *content.Site
	formAddress string                       // The preview links back to the form at this address.
	day         atomic.Pointer[calendar.Day] // The pages are shown as they would be on this day.
}

// startPreview keeps the site as the device's preview, and redirects to one of its pages.
func (h *Handler) startPreview(r *request, site *content.Site, pagePath string) error {
	deviceID := r.device.ID
	day := previewDay(site, pagePath, r.Today)
	preview := &previewSite{site: site, formAddress: r.Here()}
	preview.day.Store(&day)
	h.previews.Store(deviceID, preview)
	// The timer holds only a weak pointer, so the memory is freed as soon as a later preview replaces this one.
	weakPreview := weak.Make(preview)
	deleteUnlessReplaced := func() { h.previews.CompareAndDelete(deviceID, weakPreview.Value()) }
	time.AfterFunc(previewLifetime, deleteUnlessReplaced)
	return r.redirect(strings.TrimSuffix(previewPath+pagePath, "/"))
}

// previewDay returns the day on which a preview starts. That is today, unless the page is shown only between
// other dates. Then it is the page's first day, or its last day if it has no first.
func previewDay(site *content.Site, pagePath string, today calendar.Day) calendar.Day {
	day := today
	for _, article := range site.Articles() {
		if article.Path() == pagePath && !article.Contains(day) {
			day = cmp.Or(article.From, article.To)
			day.Year = cmp.Or(day.Year, today.Year) // A date that repeats each year is stored without a year.
		}
	}
	return day
}

// showPreview renders the public pages from the device's preview. Their links lead to other pages of the preview.
func (h *Handler) showPreview(r *request) error {
	stored, ok := h.previews.Load(r.device.ID)
	if !ok {
		return errNotFound
	}
	preview := stored.(*previewSite)
	if day := calendar.ParseISO(r.query("day")); !day.IsZero() {
		preview.day.Store(&day)
	}
	path := "/" + strings.Trim(r.pathParam("*"), "/")
	view := r.previewView(preview, path)
	r.w.Header().Set("Content-Security-Policy", handlers.ContentSecurityPolicy(view))
	return r.renderPreviewPage(view, preview.site.WithoutPathPrefix(path))
}

// previewView returns the view of the preview in the language to which the path belongs.
func (r *request) previewView(preview *previewSite, path string) *views.View {
	snapshot := r.Snapshot
	snapshot.Site = preview.site
	snapshot.Today = *preview.day.Load()
	bar := screens.PreviewBar(r.Screen, preview.formAddress, snapshot.Today.ISO())
	view := views.NewPreview(snapshot, &views.Preview{Root: previewPath, Bar: bar})
	// The main language comes first and matches every path, so a later match replaces it.
	for _, version := range view.Versions() {
		if strings.HasPrefix(path+"/", version.Site.PathPrefix()+"/") {
			view = version
		}
	}
	return view
}

// renderPreviewPage renders the page at a path that has no language prefix.
func (r *request) renderPreviewPage(view *views.View, path string) error {
	switch path {
	case views.EstimatePath:
		return r.render(http.StatusOK, views.Estimate(view, enquiry.FromForm(r.URL.Query())))
	case views.ContactPath:
		return r.render(http.StatusOK, views.Contact(view, views.Form{Fields: enquiry.FromForm(r.URL.Query())}))
	case views.GalleryPath:
		// A preview has no route for Load More, so it shows all photos at once.
		gallery := views.GalleryOf(view, r.query("album"))
		allPhotos := gallery.RoundUpToBatch(math.MaxInt)
		return r.render(http.StatusOK, views.GalleryRange(gallery, 0, allPhotos))
	}
	if page, ok := view.Page(path); ok {
		return r.render(http.StatusOK, page.Body(view))
	}
	return r.render(http.StatusNotFound, views.NotFound(view))
}
