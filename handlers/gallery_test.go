package handlers

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"image"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"camp/content"
	"camp/internal/browsertest"
	"camp/internal/media/library"
	"camp/internal/media/library/librarytest"
	"camp/views"
)

// withPhotos replaces the gallery with tiny pictures of these names. The clips stay.
func withPhotos(t *testing.T, names ...string) func(*siteSetup) {
	dir := filepath.Join(t.TempDir(), library.GalleryFolder)
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	for i, name := range names {
		var file bytes.Buffer
		if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 24, 36-i%3*10))); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(dir, name), file.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return func(s *siteSetup) {
		s.Library = librarytest.Open(t, librarytest.Options(t, filepath.Dir(dir)))
		catalog := *s.snapshot.Media
		catalog.Gallery = s.Library.Catalog().Gallery
		s.snapshot.Media = &catalog
	}
}

func numberedPhotos(count int) (names []string) {
	for i := range count {
		names = append(names, fmt.Sprintf("p%04d.png", i+1))
	}
	return names
}

func (page testPage) cards() []string {
	return page.Find(".photos > li").
		Map(func(_ int, card *goquery.Selection) string { return must(goquery.OuterHtml(card)) })
}

func TestGalleryClampsShownToAStep(t *testing.T) {
	browser := startSite(t, withPhotos(t, numberedPhotos(35)...)).visitor()
	first := browser.get("/gallery").Header.Get("Etag")
	for query, want := range map[string]int{
		"": 16, "0": 16, "-9": 16, "many": 16, "16": 16, "17": 24, "24": 24, "30": 32, "33": 35, "36": 35,
		"99999999999999999999": 35, "-99999999999999999999": 16,
	} {
		page := browser.get("/gallery?shown=" + query)
		if got := len(page.cards()); page.Status != http.StatusOK || got != want {
			t.Errorf("shown=%s: status %d with %d photos, want %d", query, page.Status, got, want)
		}
		if kept := page.Header.Get("Etag") == first; kept != (want == 16) {
			t.Errorf("shown=%s: served from the page cache: %t", query, kept)
		}
	}
}

func TestGalleryCounts(t *testing.T) {
	for _, c := range []struct {
		total, first, more int
		query, want        string
	}{
		{12, 16, 8, "", "Showing 12 of 12 images"},
		{16, 16, 8, "?shown=24", "Showing 16 of 16 images"},
		{19, 16, 8, "", "Load More Images (3 of 3 remaining)Showing 16 of 19 images"},
		{19, 16, 8, "?shown=24", "All 19 images loaded!You've reached the end of our desert gallery.Showing 19 of 19 images"},
		{19, 5, 3, "?shown=6", "Load More Images (3 of 11 remaining)Showing 8 of 19 images"},
	} {
		site := startSite(t, withPhotos(t, numberedPhotos(c.total)...), func(s *siteSetup) {
			s.snapshot.Site.Gallery.FirstPhotos, s.snapshot.Site.Gallery.MorePhotos = content.PageSize(
				c.first,
			), content.PageSize(
				c.more,
			)
		})
		if got := site.visitor().get("/gallery" + c.query).Find(".progress").Find("a, h3, p").Text(); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestMorePhotosAreTheCardsOfTheWholePage(t *testing.T) {
	browser := startSite(t, withPhotos(t, numberedPhotos(40)...)).visitor()
	first, whole := browser.get("/gallery"), browser.get("/gallery?shown=32")
	more := browser.get(first.Find(".progress").AttrOr("data-fragment", "") + "&shown=30")
	if got := append(first.cards(), more.cards()...); len(got) != 32 || !slices.Equal(got, whole.cards()) {
		t.Errorf("the first page and the fragment hold %d cards, which differ from the whole page's", len(got))
	}
	if strings.Contains(more.HTML, "<html") {
		t.Error("the fragment is a whole page")
	}
	if eager := whole.Find(
		".photos img:not([loading=lazy])",
	); !eager.IsSelection(whole.Find(".photos img").Slice(5, 6)) ||
		eager.Length() != 6 {
		t.Errorf("%d photos are eager, want the first 6", eager.Length())
	}
	if urgent := whole.Find("[fetchpriority=high]"); urgent.Length() != 1 || !urgent.Is("#card-1 img") {
		t.Errorf("%d pictures are urgent, want the first photo alone", urgent.Length())
	}
	for query, want := range map[string]int{"": 16, "from=-4&shown=x": 16, "from=19&shown=20": 5, "from=90&shown=24": 0} {
		if page := browser.get("/gallery/photos?" + query); page.Status != http.StatusOK || len(page.cards()) != want {
			t.Errorf("%q: status %d with %d photos, want %d", query, page.Status, len(page.cards()), want)
		}
	}
}

func TestGalleryLinksToAnyFileName(t *testing.T) {
	const name = `Dune #1 & "tent" 100% <b>?.png`
	browser := startSite(t, withPhotos(t, name)).visitor()
	link := browser.get("/gallery").Find(".photo")
	if alt := link.Find("img").AttrOr("alt", ""); alt != "Gallery Image 1 of 1 - "+name {
		t.Errorf("a photo without a caption is called %q", alt)
	}
	if page := browser.get(link.AttrOr("href", "")); page.Status != http.StatusOK {
		t.Errorf("%s answers %d", page.URL, page.Status)
	}
}

func TestGalleryWeighsTheSameWithAThousandPhotos(t *testing.T) {
	weigh := func(count int) int {
		browser := startSite(t, withPhotos(t, numberedPhotos(count)...)).visitor()
		browser.Header.Set("Accept-Encoding", "br")
		return len(browser.get("/gallery").HTML)
	}
	// The counts are longer, and the pictures' ids compress a little differently.
	if few, many := weigh(40), weigh(1000); many > few+100 || many > 16_000 {
		t.Errorf("%d bytes with 40 photos and %d with 1,000", few, many)
	}
}

func TestALongGalleryIsTheSameInEveryCoding(t *testing.T) {
	browser := startSite(t, withPhotos(t, numberedPhotos(2*manyCards)...)).visitor()
	short, plain := browser.get("/gallery?shown="+strconv.Itoa(manyCards)), browser.get("/gallery?shown=5000")
	if cards := plain.cards(); len(cards) != 2*manyCards || !slices.Equal(cards[:manyCards], short.cards()) {
		t.Errorf("the long page has %d cards, or they differ from a short page's", len(cards))
	}
	browser.Header.Set("Accept-Encoding", "br, gzip")
	packed := browser.get("/gallery?shown=5000")
	if html := must(io.ReadAll(must(gzip.NewReader(strings.NewReader(packed.HTML))))); string(html) != plain.HTML {
		t.Error("the gzipped page differs")
	}
	if coding := packed.Header.Get("Content-Encoding"); coding != "gzip" {
		t.Errorf("it is labelled %q", coding)
	}
}

func TestTheCacheKeepsLongGalleriesApart(t *testing.T) {
	browser := startSite(t, withPhotos(t, numberedPhotos(128)...)).visitor()
	for _, c := range []struct {
		path  string
		cards int
	}{
		{"/gallery?shown=128", 128},
		{"/gallery?shown=5000", 128},
		{"/gallery/photos?shown=128", 128},
		{"/gallery/photos?from=16&shown=128", 112},
		{"/gallery/photos?from=16&shown=120", 104},
	} {
		page := browser.get(c.path)
		if whole := strings.Contains(
			page.HTML,
			"<html",
		); len(page.cards()) != c.cards ||
			whole == strings.Contains(c.path, "photos") {
			t.Errorf("%s has %d cards, and is a whole page: %t", c.path, len(page.cards()), whole)
		}
	}
}

func TestALongGalleryOutlivesTheServersWriteTimeout(t *testing.T) {
	server := httptest.NewUnstartedServer(startSite(t, withPhotos(t, numberedPhotos(2*manyCards)...)).Server)
	server.Config.WriteTimeout = time.Nanosecond
	server.Start()
	defer server.Close()
	if got := (testPage{browsertest.New(t, server.URL).Get("/gallery?shown=5000")}).cards(); len(got) != 2*manyCards {
		t.Errorf("got %d photos", len(got))
	}
}

// withAllSlotsTaken runs a check with every slot taken, as by work that never ends.
func withAllSlotsTaken(slots chan struct{}, check func()) {
	for range cap(slots) {
		slots <- struct{}{}
		defer func() { <-slots }()
	}
	check()
}

func TestLongGalleriesAndTheFormNeverWaitForEachOther(t *testing.T) {
	browser := startSite(t, withPhotos(t, numberedPhotos(2*manyCards)...)).visitor()
	browser.Client.Timeout = time.Minute
	browser.Client.Transport = &http.Transport{DisableKeepAlives: true} // which asks for gzip and unpacks it

	withAllSlotsTaken(largeRenders, func() {
		if got := browser.enquire().Outcome(); got != string(views.Sent) {
			t.Errorf("the enquiry is %q", got)
		}
		if got := len(browser.get("/gallery/photos?from=104&shown=112").cards()); got != 8 {
			t.Errorf("Load More brings %d photos", got)
		}
	})
	withAllSlotsTaken(compressors, func() {
		for _, path := range []string{"/gallery?shown=5000", "/gallery/photos?shown=5000"} {
			if got := len(browser.get(path).cards()); got != 2*manyCards {
				t.Errorf("%s has %d photos", path, got)
			}
		}
	})
}

func TestAlbumsComeInTheOwnersOrderAndNoPhonesFileNameIsShown(t *testing.T) {
	photo, names := librarytest.JPEG(
		t,
		60,
		40,
	), []string{
		"gallery-images/a.jpg",
		"gallery-images/booking desk.jpg",
		"gallery-images/yatra.jpg",
		"images/b.jpg",
		"gallery-images/WhatsApp Image 2026-12-29 at 21.10.jpg",
	}
	ownFiles := map[string][]byte{
		"documents/Tariff 2027.pdf": []byte("%PDF-1.4\n%%EOF\n"),
		"documents/page.pdf":        []byte("<script>alert(1)</script>"),
	}
	for _, name := range names {
		ownFiles[name] = photo
	}
	browser := startSite(t, func(s *siteSetup) {
		s.snapshot.Site, _ = content.Parse(
			[]byte(
				sampleWith(
					"  albums:\n",
					"  albums:\n    - {name: Front desk, photos: [images/b.jpg, gallery-images/booking desk.jpg]}\n",
				),
			),
		)
		s.Library = librarytest.Open(t, librarytest.Options(t, librarytest.Folder(t, ownFiles)))
		s.snapshot.Media = must(s.Library.ScanWith(s.snapshot.Site.IsCaptionedOrInAlbum))
	}).visitor()
	all := browser.get("/gallery")
	for want, page := range map[string]testPage{"[b.jpg booking desk.jpg a.jpg WhatsApp Image 2026-12-29 at 21.10.jpg]": all, "[b.jpg booking desk.jpg]": browser.get(all.Texts(".choices a @href")[1])} {
		var got []string
		for _, href := range page.Texts("[data-part=photo] @href") {
			got = append(got, path.Base(must(url.PathUnescape(href))))
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%s has %v", page.URL, got)
		}
	}
	if shown := fmt.Sprint(all.Texts("main img @alt"), all.Texts("main")); strings.Contains(shown, "WhatsApp Image") {
		t.Errorf("a phone's name for a file is shown: %s", shown)
	}

	document := browser.get("/documents/Tariff%202027.pdf")
	if h := document.Header; document.Status != http.StatusOK || h.Get("Content-Type") != "application/pdf" ||
		!strings.Contains(h.Get("Content-Security-Policy"), "sandbox") {
		t.Errorf("a document answers %d with %v", document.Status, h)
	}
	if status := browser.get("/documents/page.pdf").Status; status != http.StatusNotFound {
		t.Errorf("a page that is called a PDF answers %d", status)
	}
}
