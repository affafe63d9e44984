package handlers

import (
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"

	"camp/internal/media/library"
	"camp/internal/media/photo"
)

const (
	mediaCacheByID   = "public, max-age=31536000, immutable"
	mediaCacheByName = "public, max-age=300"
	// mediaStall is how long a reader may take over one piece of a file. The kernel and a proxy each
	// queue megabytes, so one write can block for minutes while a slow phone is still reading.
	downloadStallTimeout = 10 * time.Minute
)

// mountMedia serves pictures and clips, by ID for the pages and by file name for everyone else.
// Both are looked up in the catalog, so nothing in a URL ever becomes a path on disk.
func (e *languageSite) mountMedia() {
	m := mediaServer{e.Library, e}
	e.get("/"+library.DocumentsFolder+"/{file}", m.serveDocument)
	e.get("/media/{id}/{variant}", m.serveByID)
	for _, folder := range []string{library.GalleryFolder, library.ImagesFolder, library.VideosFolder} {
		e.get("/"+folder+"/{file}", m.serveByName)
	}
}

type mediaServer struct {
	library *library.Library
	site    *languageSite
}

// serveDocument is a download in a sandbox, so that no script in it runs on our origin.
func (m mediaServer) serveDocument(w http.ResponseWriter, r *http.Request) error {
	file, modified, err := m.library.OpenDocument(strings.TrimPrefix(r.URL.Path, "/"))
	if errors.Is(err, library.ErrNotFound) {
		return errNotFound
	} else if err != nil {
		return err
	}
	defer file.Close()
	header := w.Header()
	header.Set("Content-Type", "application/pdf")
	header.Set(
		"Content-Disposition",
		mime.FormatMediaType("attachment", map[string]string{"filename": path.Base(r.URL.Path)}),
	)
	header.Set("Content-Security-Policy", "sandbox; default-src 'none'; frame-ancestors 'none'")
	header.Set("Cache-Control", mediaCacheByName)
	http.ServeContent(WithDownloadDeadline(w), r, "", modified, file)
	return nil
}

func (m mediaServer) serveByID(w http.ResponseWriter, r *http.Request) error {
	return m.serve(w, r, chi.URLParam(r, "id"), chi.URLParam(r, "variant"), mediaCacheByID)
}

func (m mediaServer) serveByName(w http.ResponseWriter, r *http.Request) error {
	// Not chi's parameter, which is escaped or not depending on how the client spelled it.
	path := strings.TrimPrefix(r.URL.Path, "/")
	catalog := m.library.Catalog()
	if p, ok := catalog.Photo(path); ok {
		return m.serve(w, r, p.ID, p.Full().String(), mediaCacheByName)
	}
	if v, ok := catalog.Video(path); ok {
		return m.serve(w, r, v.ID, library.ClipFile, mediaCacheByName)
	}
	return errNotFound
}

func (m mediaServer) serve(w http.ResponseWriter, r *http.Request, id, name, cacheControl string) error {
	variant, isPhoto := photo.ParseVariant(name)
	mediaType, etag := "video/mp4", `"`+id+"-"+name+`"`
	if isPhoto {
		mediaType = variant.Format.MIME()
	}
	describe := func() {
		w.Header().Set("Content-Type", mediaType)
		w.Header().Set("Cache-Control", cacheControl)
		w.Header().Set("ETag", etag)
	}

	// An answer without a body is not worth a conversion.
	unchanged := strings.Contains(r.Header.Get("If-None-Match"), etag)
	if (unchanged || r.Method == http.MethodHead) && isPhoto && m.library.NeedsConversion(id, variant) {
		describe()
		if unchanged {
			w.WriteHeader(http.StatusNotModified)
		}
		return nil
	}

	body := deadlineWriter{w, http.NewResponseController(w), downloadStallTimeout}
	_ = body.control.SetWriteDeadline(time.Time{}) // waiting for the converter is not stalling
	file, err := m.open(r, id, name)
	body.extendDeadline()
	if dropped, ok := errors.AsType[library.VariantUnavailableError](err); ok { // a page from before it was dropped
		w.Header().Set("Cache-Control", "no-store")
		http.Redirect(w, r, "/media/"+id+"/"+dropped.Instead.String(), http.StatusTemporaryRedirect)
		return nil
	}
	if errors.Is(err, library.ErrNotFound) {
		if m.site.Refresh != nil && m.site.View().Media.HasID(id) && m.library.HasChanged(id) {
			m.site.Refresh(context.WithoutCancel(r.Context())) // so that no live page names what answers 404
		}
		if newID, newName, ok := m.library.Successor(id, name); ok {
			w.Header().Set("Cache-Control", "no-store")
			http.Redirect(w, r, "/media/"+newID+"/"+newName, http.StatusTemporaryRedirect)
			return nil
		}
		if file, err = m.library.OpenRetired(id, name); err != nil {
			return errNotFound
		}
	}
	if err != nil {
		return fmt.Errorf("%s is %w: %w", r.URL.Path, errUnavailable, err)
	}
	defer file.Close()
	describe()
	http.ServeContent(body, r, "", time.Time{}, file)
	return nil
}

func (m mediaServer) open(r *http.Request, id, name string) (io.ReadSeekCloser, error) {
	if v, ok := photo.ParseVariant(name); ok {
		return m.library.OpenPhoto(r.Context(), id, v)
	}
	return m.library.OpenVideo(id, name)
}

// deadlineWriter moves the write deadline on with every piece, so that a slow download is never
// cut and a stalled one is.
type deadlineWriter struct {
	http.ResponseWriter
	control *http.ResponseController
	stall   time.Duration
}

// WithDownloadDeadline returns a writer for a large download.
func WithDownloadDeadline(w http.ResponseWriter) http.ResponseWriter {
	return deadlineWriter{w, http.NewResponseController(w), downloadStallTimeout}
}

func (w deadlineWriter) extendDeadline() { _ = w.control.SetWriteDeadline(time.Now().Add(w.stall)) }

func (w deadlineWriter) Write(p []byte) (int, error) {
	w.extendDeadline()
	return w.ResponseWriter.Write(p)
}
