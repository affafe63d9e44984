package handlers

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"camp/views"
)

const (
	sitemapPath = "/sitemap.xml"
	robotsPath  = "/robots.txt"

	htmlType = "text/html; charset=utf-8"
	// Browsers ask again each time, so an owner sees an edit at once; a CDN may hold a page for a minute.
	pageCaching = "public, max-age=0, s-maxage=60, stale-if-error=86400"
)

// edition is a snapshot with everything that is rendered from it once.
type edition struct {
	snapshot          *views.Snapshot
	security          *security
	bodies            map[string]*body
	notFound, failure *body
}

// Publish replaces all pages at once. On an error the old ones stay.
func (s *Server) Publish(snapshot *views.Snapshot) error {
	e, err := newEdition(snapshot)
	if err != nil {
		return err
	}
	s.edition.Store(e)
	return nil
}

func newEdition(snapshot *views.Snapshot) (e *edition, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("render the pages: %v", cause)
		}
	}()
	page := func(component templ.Component, caching string) *body {
		var html bytes.Buffer
		if err == nil {
			err = component.Render(context.Background(), &html)
		}
		return newBody(bytes.Clone(html.Bytes()), htmlType, caching)
	}
	sitemap, err := snapshot.Sitemap()
	e = &edition{
		snapshot: snapshot,
		security: newSecurity(snapshot),
		bodies: map[string]*body{
			views.HomePath:    page(snapshot.Home(), pageCaching),
			views.TentsPath:   page(snapshot.Tents(), pageCaching),
			views.AboutPath:   page(snapshot.About(), pageCaching),
			views.GalleryPath: page(snapshot.Gallery(), pageCaching),
			views.PrivacyPath: page(snapshot.Privacy(), pageCaching),
			sitemapPath:       newBody(sitemap, "application/xml", pageCaching),
			robotsPath:        newBody(snapshot.Robots(), "text/plain; charset=utf-8", pageCaching),
		},
		notFound: page(snapshot.NotFound(), "no-store"),
		failure:  page(snapshot.Failure(), "no-store"),
	}
	return e, err
}

// current returns the edition for a page, and sets its headers again in case it
// changed since the request began: the policy must match the page's stylesheet.
func (s *Server) current(w http.ResponseWriter, r *http.Request) *edition {
	e := s.edition.Load()
	if s.Uncached {
		if fresh, err := newEdition(e.snapshot); err == nil {
			e = fresh
		} else {
			s.logFor(w).Error("render failed", "error", err)
		}
	}
	e.security.protect(w, r)
	return e
}

// cached serves a page that is the same for every visitor and every query string.
func (s *Server) cached(path string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if s.Uncached {
			r.Header.Del("Accept-Encoding") // compressing for one reader would be the slowest step of a reload
		}
		s.current(w, r).bodies[path].serve(w, r, http.StatusOK)
	}
}

// render serves a page made for this request, or only the named fragments of it. The caller
// sets Cache-Control. Nothing is sent until all of it has rendered.
func (s *Server) render(w http.ResponseWriter, r *http.Request, status int, page func(*views.Snapshot) templ.Component, fragments ...any) {
	e := s.edition.Load()
	e.security.protect(w, r)
	var html bytes.Buffer
	var err error
	if len(fragments) > 0 {
		err = templ.RenderFragments(r.Context(), &html, page(e.snapshot), fragments...)
	} else {
		err = page(e.snapshot).Render(r.Context(), &html)
	}
	if err != nil {
		s.fail(w, r, err)
		return
	}
	serveOnce(w, r, status, html.Bytes())
}

func (s *Server) notFound(w http.ResponseWriter, r *http.Request) {
	// Only known pages are redirected, so that "//elsewhere.example/" leads nowhere.
	if path := strings.TrimRight(r.URL.Path, "/"); path != r.URL.Path && slices.Contains(views.Paths(), path) {
		status := http.StatusMovedPermanently
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			status = http.StatusPermanentRedirect // keeps a posted form
		}
		if r.URL.RawQuery != "" {
			path += "?" + r.URL.RawQuery
		}
		http.Redirect(w, r, path, status)
		return
	}
	s.current(w, r).notFound.serve(w, r, http.StatusNotFound)
}

// fail is the one exit for a fault of our own: it is logged, and the visitor sees the fallback page.
func (s *Server) fail(w http.ResponseWriter, r *http.Request, err error) {
	s.logFor(w).Error("request failed", "error", err)
	for _, stale := range []string{"Content-Encoding", "Content-Range", "Etag", "Last-Modified"} {
		w.Header().Del(stale)
	}
	s.current(w, r).failure.serve(w, r, http.StatusInternalServerError)
}
