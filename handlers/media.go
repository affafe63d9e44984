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

// A changed file gets a new ID but keeps its name. So only an address with an ID can be cached for a long time.
const (
	mediaCacheByID   = "public, max-age=31536000, immutable"
	mediaCacheByName = "public, max-age=300"
)

// mountMedia adds the routes of documents, pictures and clips. The site's pages ask for a picture or a clip by its
// ID, and everyone else by its file name. Both are looked up in the catalog, so no part of a URL ever becomes
// a path on disk.
func (ls *languageSite) mountMedia() {
	media := mediaServer{library: ls.Library, site: ls}
	ls.get("/"+library.DocumentsFolder+"/{file}", media.serveDocument)
	ls.get("/media/{id}/{variant}", media.serveByID)
	for _, folder := range []string{library.GalleryFolder, library.ImagesFolder, library.VideosFolder} {
		ls.get("/"+folder+"/{file}", media.serveByName)
	}
}

type mediaServer struct {
	library *library.Library
	site    *languageSite
}

// serveDocument sends a PDF as a download and in a sandbox, so that no script in it can run on the site's origin.
func (m mediaServer) serveDocument(w http.ResponseWriter, r *http.Request) error {
	file, modified, err := m.library.OpenDocument(strings.TrimPrefix(r.URL.Path, "/"))
	if errors.Is(err, library.ErrNotFound) {
		return errNotFound
	}
	if err != nil {
		return err
	}
	defer file.Close()
	disposition := mime.FormatMediaType("attachment", map[string]string{"filename": path.Base(r.URL.Path)})
	header := w.Header()
	header.Set("Content-Type", "application/pdf")
	header.Set("Content-Disposition", disposition)
	header.Set("Content-Security-Policy", "sandbox; default-src 'none'; frame-ancestors 'none'")
	header.Set("Cache-Control", mediaCacheByName)
	http.ServeContent(WithDownloadDeadline(w), r, "", modified, file)
	return nil
}

func (m mediaServer) serveByID(w http.ResponseWriter, r *http.Request) error {
	return m.serve(w, r, newMediaFile(chi.URLParam(r, "id"), chi.URLParam(r, "variant"), mediaCacheByID))
}

func (m mediaServer) serveByName(w http.ResponseWriter, r *http.Request) error {
	// chi's parameter is not used, because it is escaped or not, depending on how the client spelled the address.
	filePath := strings.TrimPrefix(r.URL.Path, "/")
	catalog := m.library.Catalog()
	if picture, ok := catalog.Photo(filePath); ok {
		return m.serve(w, r, newMediaFile(picture.ID, picture.Full().String(), mediaCacheByName))
	}
	if clip, ok := catalog.Video(filePath); ok {
		return m.serve(w, r, newMediaFile(clip.ID, library.ClipFile, mediaCacheByName))
	}
	return errNotFound
}

// mediaFile is what a request asks for: a clip, or one variant (a size and a format) of a picture.
type mediaFile struct {
	id           string // This is the ID of the picture or the clip.
	name         string // This is the last part of the address /media/{id}/{variant}.
	isPhoto      bool
	variant      photo.Variant // It is set only if isPhoto is true.
	cacheControl string
}

func newMediaFile(id, name, cacheControl string) mediaFile {
	variant, isPhoto := photo.ParseVariant(name)
	return mediaFile{id: id, name: name, isPhoto: isPhoto, variant: variant, cacheControl: cacheControl}
}

func (f mediaFile) etag() string { return `"` + f.id + "-" + f.name + `"` }

func (f mediaFile) setHeaders(header http.Header) {
	contentType := "video/mp4"
	if f.isPhoto {
		contentType = f.variant.Format.MIME()
	}
	header.Set("Content-Type", contentType)
	header.Set("Cache-Control", f.cacheControl)
	header.Set("ETag", f.etag())
}

// serve sends a picture or a clip. The library converts a picture first, if that variant does not exist yet.
func (m mediaServer) serve(w http.ResponseWriter, r *http.Request, file mediaFile) error {
	// An answer that has no body is not worth a conversion.
	clientHasFile := strings.Contains(r.Header.Get("If-None-Match"), file.etag())
	needsNoBody := clientHasFile || r.Method == http.MethodHead
	if needsNoBody && file.isPhoto && m.library.NeedsConversion(file.id, file.variant) {
		file.setHeaders(w.Header())
		if clientHasFile {
			w.WriteHeader(http.StatusNotModified)
		}
		return nil
	}

	writer := newDeadlineWriter(w)
	writer.removeDeadline() // A request that waits for the converter has not stalled, and must not time out.
	data, err := m.open(r.Context(), file)
	writer.extendDeadline()
	if unavailable, ok := errors.AsType[library.VariantUnavailableError](err); ok {
		// The visitor's page was rendered before the library found that it cannot make this variant.
		redirectToMedia(w, r, file.id, unavailable.Instead.String())
		return nil
	}
	if errors.Is(err, library.ErrNotFound) {
		m.refreshPagesThatShow(r.Context(), file.id)
		if newID, newName, ok := m.library.Successor(file.id, file.name); ok {
			redirectToMedia(w, r, newID, newName)
			return nil
		}
		data, err = m.library.OpenRetired(file.id, file.name)
		if err != nil {
			return errNotFound
		}
	}
	if err != nil {
		return fmt.Errorf("%s is %w: %w", r.URL.Path, errUnavailable, err)
	}
	defer data.Close()
	file.setHeaders(w.Header())
	http.ServeContent(writer, r, "", time.Time{}, data)
	return nil
}

func (m mediaServer) open(ctx context.Context, file mediaFile) (io.ReadSeekCloser, error) {
	if file.isPhoto {
		return m.library.OpenPhoto(ctx, file.id, file.variant)
	}
	return m.library.OpenVideo(file.id, file.name)
}

// refreshPagesThatShow publishes the pages again if they still show a file that has changed on disk.
// It does not wait for the next scan, so that no live page links to an address that answers 404.
func (m mediaServer) refreshPagesThatShow(ctx context.Context, id string) {
	if m.site.Refresh != nil && m.site.View().Media.HasID(id) && m.library.HasChanged(id) {
		m.site.Refresh(context.WithoutCancel(ctx))
	}
}

func redirectToMedia(w http.ResponseWriter, r *http.Request, id, name string) {
	w.Header().Set("Cache-Control", "no-store")
	http.Redirect(w, r, "/media/"+id+"/"+name, http.StatusTemporaryRedirect)
}
