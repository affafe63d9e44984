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

func startMediaSite(t *testing.T, o library.Options) (http.Handler, *library.Catalog) {
	t.Helper()
	lib := librarytest.Open(t, o)
	site := startSite(t, func(s *siteSetup) { s.Library, s.snapshot.Media = lib, lib.Catalog() })
	return site.Server, lib.Catalog()
}

func requestMedia(h http.Handler, method, target string, headers ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, target, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	h.ServeHTTP(w, r)
	return w
}

func TestMediaIsCachedAndServedInRanges(t *testing.T) {
	h, c := startMediaSite(t, librarytest.Options(t, ""))
	clip := c.Videos[0]
	for _, want := range []struct{ path, mediaType, cache string }{
		{"/media/" + c.Gallery[0].ID + "/192.avif", "image/avif", mediaCacheByID},
		{"/media/" + clip.Poster.ID + "/400.jpg", "image/jpeg", mediaCacheByID},
		{"/media/" + clip.ID + "/clip.mp4", "video/mp4", mediaCacheByID},
		{"/Videos/TRSDC-01.MOV", "video/mp4", mediaCacheByName},
		{"/images/logo.png", "image/png", mediaCacheByName},
	} {
		got := requestMedia(h, "GET", want.path)
		if got.Code != 200 || got.Header().Get("Content-Type") != want.mediaType ||
			got.Header().Get("Cache-Control") != want.cache {
			t.Fatalf("%s: %d %v", want.path, got.Code, got.Header())
		}
		if part := requestMedia(
			h,
			"GET",
			want.path,
			"Range",
			"bytes=10-19",
		); part.Code != 206 ||
			!bytes.Equal(part.Body.Bytes(), got.Body.Bytes()[10:20]) {
			t.Errorf("%s: a range gives %d", want.path, part.Code)
		}
		if again := requestMedia(h, "GET", want.path, "If-None-Match", got.Header().Get("ETag")); again.Code != 304 {
			t.Errorf("%s: its ETag gives %d", want.path, again.Code)
		}
		if head := requestMedia(h, "HEAD", want.path); head.Code != 200 || head.Body.Len() > 0 {
			t.Errorf("%s: HEAD gives %d and %d bytes", want.path, head.Code, head.Body.Len())
		}
	}
}

func TestMediaUnderItsOwnNameIsACleanedCopy(t *testing.T) {
	names := []string{"camel ride #2.JPG", "100%.jpg", "50%25.jpg", "a+b?,(c).jpeg", "ऊँट.jpg"}
	files := map[string][]byte{}
	for i, name := range names {
		files["gallery-images/"+name] = librarytest.JPEG(t, 50+i, 40)
	}
	h, _ := startMediaSite(t, librarytest.Options(t, librarytest.Folder(t, files)))
	for i, name := range names {
		got := requestMedia(h, "GET", "/gallery-images/"+url.PathEscape(name))
		picture, _, err := image.DecodeConfig(bytes.NewReader(got.Body.Bytes()))
		if err != nil || picture.Width != 50+i || strings.Contains(got.Body.String(), librarytest.Secret) {
			t.Errorf("%s: status %d, width %d, %v", name, got.Code, picture.Width, err)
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
	h, c := startMediaSite(t, librarytest.Options(t, filepath.Join(dir, "media")))
	id := "/media/" + c.Gallery[0].ID
	for _, path := range []string{
		"/images/", "/images/notes.txt", "/images/link.jpg", "/images/..%2F..%2Fprivate.jpg", "/images/../../private.jpg",
		"/gallery-images/logo.jpg", "/Videos/located.mov",
		id + "/", id + "/299.jpg", id + "/0300.jpg", id + "/clip.mp4", id + "/damaged.txt", "/media/0000000000/300.jpg", "/media/../300.jpg",
	} {
		if got := requestMedia(h, "GET", path); got.Code != 404 || got.Header().Get("Cache-Control") != "no-store" {
			t.Errorf("%s: %d %v", path, got.Code, got.Header())
		}
	}
}

func TestMediaWithoutAConverterIsUnavailableForNow(t *testing.T) {
	o := librarytest.Options(t, "")
	o.Converter = []string{filepath.Join(t.TempDir(), "missing")}
	h, _ := startMediaSite(t, o)
	if got := requestMedia(
		h,
		"GET",
		"/images/logo.png",
	); got.Code != 503 ||
		got.Header().Get("Cache-Control") != "no-store" {
		t.Errorf("%d %v", got.Code, got.Header())
	}
}

func TestAnswersWithoutABodyNeedNoConverter(t *testing.T) {
	o := librarytest.Options(t, "")
	o.Converter = nil
	h, c := startMediaSite(t, o)
	id := c.Gallery[0].ID
	head := requestMedia(h, "HEAD", "/media/"+id+"/800.avif")
	if head.Code != 200 || head.Header().Get("Content-Type") != "image/avif" {
		t.Errorf("HEAD: %d %v", head.Code, head.Header())
	}
	if got := requestMedia(
		h,
		"GET",
		"/media/"+id+"/800.avif",
		"If-None-Match",
		head.Header().Get("ETag"),
	); got.Code != 304 {
		t.Errorf("its ETag gives %d", got.Code)
	}
	if got := requestMedia(h, "HEAD", "/media/"+id+"/801.avif"); got.Code != 404 {
		t.Errorf("HEAD for a width that does not exist gives %d", got.Code)
	}
}

func TestMediaOutlivesTheServersWriteTimeout(t *testing.T) {
	h, _ := startMediaSite(t, librarytest.Options(t, ""))
	server := httptest.NewUnstartedServer(h)
	server.Config.WriteTimeout = time.Nanosecond
	server.Start()
	defer server.Close()
	res, err := server.Client().Get(server.URL + "/Videos/TRSDC-01.MOV")
	if err != nil {
		t.Fatal(err)
	}
	defer res.Body.Close()
	if n, err := io.Copy(io.Discard, res.Body); err != nil || n != res.ContentLength {
		t.Errorf("got %d of %d bytes: %v", n, res.ContentLength, err)
	}
}

func TestMediaDisconnectsAStalledReader(t *testing.T) {
	cut := make(chan error, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		var err error
		for body := (progressWriter{w, http.NewResponseController(w), 50 * time.Millisecond}); err == nil; {
			_, err = body.Write(make([]byte, 32<<10))
		}
		cut <- err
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
	if err := <-cut; !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}
