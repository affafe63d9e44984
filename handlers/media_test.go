package handlers

import (
	"bytes"
	"errors"
	"image"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"camp/internal/media/library"
	"camp/internal/media/library/librarytest"
)

func TestMain(m *testing.M) { librarytest.Main(m) }

func startMediaSite(t *testing.T, options library.Options) (http.Handler, *library.Catalog) {
	t.Helper()
	lib := librarytest.Open(t, options)
	site := startSite(t, func(s *siteSetup) {
		s.Library = lib
		s.snapshot.Media = lib.Catalog()
	})
	return site.Server, lib.Catalog()
}

// requestMedia sends a request straight to the router. headers holds pairs of name and value.
func requestMedia(router http.Handler, method, target string, headers ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, target, nil)
	w := httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	router.ServeHTTP(w, r)
	return w
}

func TestMediaIsCachedAndServedInRanges(t *testing.T) {
	router, catalog := startMediaSite(t, librarytest.Options(t, ""))
	clip := catalog.Videos[0]
	for _, want := range []struct{ path, mediaType, cache string }{
		{"/media/" + catalog.Gallery[0].ID + "/192.avif", "image/avif", mediaCacheByID},
		{"/media/" + clip.Poster.ID + "/400.jpg", "image/jpeg", mediaCacheByID},
		{"/media/" + clip.ID + "/clip.mp4", "video/mp4", mediaCacheByID},
		{"/Videos/TRSDC-01.MOV", "video/mp4", mediaCacheByName},
		{"/images/logo.png", "image/png", mediaCacheByName},
	} {
		whole := requestMedia(router, "GET", want.path)
		if whole.Code != 200 {
			t.Fatalf("%s: status = %d, want 200", want.path, whole.Code)
		}
		wantEqual(t, want.path+": Content-Type", whole.Header().Get("Content-Type"), want.mediaType)
		wantEqual(t, want.path+": Cache-Control", whole.Header().Get("Cache-Control"), want.cache)

		part := requestMedia(router, "GET", want.path, "Range", "bytes=10-19")
		wantEqual(t, want.path+": status of a range", part.Code, 206)
		wantEqual(t, want.path+": bytes of a range", part.Body.String(), whole.Body.String()[10:20])

		again := requestMedia(router, "GET", want.path, "If-None-Match", whole.Header().Get("ETag"))
		wantEqual(t, want.path+": status with its ETag", again.Code, 304)

		head := requestMedia(router, "HEAD", want.path)
		wantEqual(t, want.path+": status of HEAD", head.Code, 200)
		wantEqual(t, want.path+": length of HEAD's body", head.Body.Len(), 0)
	}
}

func TestMediaUnderItsOwnNameIsACleanedCopy(t *testing.T) {
	names := []string{"camel ride #2.JPG", "100%.jpg", "50%25.jpg", "a+b?,(c).jpeg", "ऊँट.jpg"}
	files := map[string][]byte{}
	for i, name := range names {
		files["gallery-images/"+name] = librarytest.JPEG(t, 50+i, 40)
	}
	router, _ := startMediaSite(t, librarytest.Options(t, librarytest.Folder(t, files)))
	for i, name := range names {
		got := requestMedia(router, "GET", "/gallery-images/"+url.PathEscape(name))
		picture, _, err := image.DecodeConfig(bytes.NewReader(got.Body.Bytes()))
		if err != nil {
			t.Errorf("%s (status %d) is not a picture: %v", name, got.Code, err)
			continue
		}
		wantEqual(t, name+": width", picture.Width, 50+i)
		if strings.Contains(got.Body.String(), librarytest.Secret) {
			t.Errorf("%s still has its private metadata", name)
		}
	}
}

func TestMediaOutsideTheCatalogIsNotFound(t *testing.T) {
	picture := librarytest.JPEG(t, 300, 200)
	located, err := os.ReadFile("../internal/media/video/testdata/location.mov")
	if err != nil {
		t.Fatal(err)
	}
	dir := librarytest.Folder(t, map[string][]byte{
		"private.jpg": picture, "media/gallery-images/a.jpg": picture, "media/gallery-images/logo.jpg": picture,
		"media/images/notes.txt": []byte("private"), "media/Videos/located.mov": located,
	})
	if err := os.Symlink("../../private.jpg", filepath.Join(dir, "media/images/link.jpg")); err != nil {
		t.Fatal(err)
	}
	router, catalog := startMediaSite(t, librarytest.Options(t, filepath.Join(dir, "media")))
	id := "/media/" + catalog.Gallery[0].ID
	for _, path := range []string{
		"/images/", "/images/notes.txt", "/images/link.jpg",
		"/images/..%2F..%2Fprivate.jpg", "/images/../../private.jpg",
		"/gallery-images/logo.jpg", "/Videos/located.mov",
		id + "/", id + "/299.jpg", id + "/0300.jpg", id + "/clip.mp4", id + "/damaged.txt",
		"/media/0000000000/300.jpg", "/media/../300.jpg",
	} {
		got := requestMedia(router, "GET", path)
		wantEqual(t, path+": status", got.Code, 404)
		wantEqual(t, path+": Cache-Control", got.Header().Get("Cache-Control"), "no-store")
	}
}

func TestMediaWithoutAConverterIsUnavailableForNow(t *testing.T) {
	options := librarytest.Options(t, "")
	options.Converter = []string{filepath.Join(t.TempDir(), "missing")}
	router, _ := startMediaSite(t, options)
	got := requestMedia(router, "GET", "/images/logo.png")
	wantEqual(t, "status", got.Code, 503)
	wantEqual(t, "Cache-Control", got.Header().Get("Cache-Control"), "no-store")
}

func TestAnswersWithoutABodyNeedNoConverter(t *testing.T) {
	options := librarytest.Options(t, "")
	options.Converter = nil
	router, catalog := startMediaSite(t, options)
	id := catalog.Gallery[0].ID
	head := requestMedia(router, "HEAD", "/media/"+id+"/800.avif")
	wantEqual(t, "status of HEAD", head.Code, 200)
	wantEqual(t, "Content-Type of HEAD", head.Header().Get("Content-Type"), "image/avif")
	again := requestMedia(router, "GET", "/media/"+id+"/800.avif", "If-None-Match", head.Header().Get("ETag"))
	wantEqual(t, "status with its ETag", again.Code, 304)
	missing := requestMedia(router, "HEAD", "/media/"+id+"/801.avif")
	wantEqual(t, "status of HEAD for a width that does not exist", missing.Code, 404)
}

func TestMediaOutlivesTheServersWriteTimeout(t *testing.T) {
	router, _ := startMediaSite(t, librarytest.Options(t, ""))
	server := httptest.NewUnstartedServer(router)
	server.Config.WriteTimeout = time.Nanosecond
	server.Start()
	defer server.Close()
	response, err := server.Client().Get(server.URL + "/Videos/TRSDC-01.MOV")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	received, err := io.Copy(io.Discard, response.Body)
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, "bytes received", received, response.ContentLength)
}

func TestMediaDisconnectsAStalledReader(t *testing.T) {
	writeErrors := make(chan error, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		body := deadlineWriter{w, http.NewResponseController(w), 50 * time.Millisecond}
		var err error
		for err == nil {
			_, err = body.Write(make([]byte, 32<<10))
		}
		writeErrors <- err
	}))
	defer server.Close()
	conn, err := net.Dial("tcp", server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	if _, err := io.WriteString(conn, "GET / HTTP/1.1\r\nHost: camp\r\n\r\n"); err != nil {
		t.Fatal(err)
	}
	if err := <-writeErrors; !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("write error = %v, want %v", err, os.ErrDeadlineExceeded)
	}
}
