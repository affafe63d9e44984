package handlers

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"

	"camp/internal/library"
	"camp/internal/photo"
)

const (
	mediaCacheByID   = "public, max-age=31536000, immutable"
	mediaCacheByName = "public, max-age=300"
	// mediaStall is how long a reader may take over one piece of a file. The kernel and a proxy each
	// queue megabytes, so one write can block for minutes while a slow phone is still reading.
	mediaStall = 10 * time.Minute
)

// mountMedia serves pictures and clips, by ID for the pages and by file name for everyone else.
// Both are looked up in the catalog, so nothing in a URL ever becomes a path on disk.
func (e *edition) mountMedia() {
	m := mediaServer{e.Library}
	e.get("/media/{id}/{variant}", m.byID)
	for _, folder := range []string{library.GalleryFolder, library.ImagesFolder, library.VideosFolder} {
		e.get("/"+folder+"/{file}", m.byName)
	}
}

type mediaServer struct{ library *library.Library }

func (m mediaServer) byID(w http.ResponseWriter, r *http.Request) error {
	return m.serve(w, r, chi.URLParam(r, "id"), chi.URLParam(r, "variant"), mediaCacheByID)
}

func (m mediaServer) byName(w http.ResponseWriter, r *http.Request) error {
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
	body := progressWriter{w, http.NewResponseController(w), mediaStall}
	_ = body.control.SetWriteDeadline(time.Time{}) // waiting for the converter is not stalling
	file, mediaType, err := m.open(r, id, name)
	body.extend()
	if errors.Is(err, library.ErrNotFound) {
		return errNotFound
	}
	if err != nil {
		return fmt.Errorf("%s is %w: %w", r.URL.Path, errUnavailable, err)
	}
	defer file.Close()
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Cache-Control", cacheControl)
	w.Header().Set("ETag", `"`+id+"-"+name+`"`)
	http.ServeContent(body, r, "", time.Time{}, file)
	return nil
}

func (m mediaServer) open(r *http.Request, id, name string) (file io.ReadSeekCloser, mediaType string, err error) {
	if v, ok := photo.ParseVariant(name); ok {
		file, err = m.library.OpenPhoto(r.Context(), id, v)
		return file, v.Format.MIME(), err
	}
	file, err = m.library.OpenVideo(id, name)
	return file, "video/mp4", err
}

// progressWriter moves the write deadline on with every piece, so that a slow download is never
// cut and a stalled one is.
type progressWriter struct {
	http.ResponseWriter
	control *http.ResponseController
	stall   time.Duration
}

func (w progressWriter) extend() { _ = w.control.SetWriteDeadline(time.Now().Add(w.stall)) }

func (w progressWriter) Write(p []byte) (int, error) {
	w.extend()
	return w.ResponseWriter.Write(p)
}
