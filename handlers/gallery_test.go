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

// cards returns the HTML of each photo's card.
func (page testPage) cards() []string {
	var cards []string
	for _, card := range page.Find(".photos > li").EachIter() {
		cards = append(cards, must(goquery.OuterHtml(card)))
	}
	return cards
}

func TestGalleryClampsShownToAStep(t *testing.T) {
	browser := startSite(t, withPhotos(t, numberedPhotos(35)...)).visitor()
	firstPageETag := browser.get("/gallery").Header.Get("Etag")
	for query, want := range map[string]int{
		"": 16, "0": 16, "-9": 16, "many": 16, "16": 16, "17": 24, "24": 24, "30": 32, "33": 35, "36": 35,
		"99999999999999999999": 35, "-99999999999999999999": 16,
	} {
		page := browser.get("/gallery?shown=" + query)
		page.wantStatus(t, http.StatusOK)
		wantEqual(t, "shown="+query+": photos", len(page.cards()), want)
		isFromPageCache := page.Header.Get("Etag") == firstPageETag
		wantEqual(t, "shown="+query+": served from the page cache", isFromPageCache, want == 16)
	}
}

func TestGalleryCounts(t *testing.T) {
	const allLoaded = "All 19 images loaded!You've reached the end of our desert gallery."
	for _, c := range []struct {
		total, first, more int
		query, want        string
	}{
		{12, 16, 8, "", "Showing 12 of 12 images"},
		{16, 16, 8, "?shown=24", "Showing 16 of 16 images"},
		{19, 16, 8, "", "Load More Images (3 of 3 remaining)Showing 16 of 19 images"},
		{19, 16, 8, "?shown=24", allLoaded + "Showing 19 of 19 images"},
		{19, 5, 3, "?shown=6", "Load More Images (3 of 11 remaining)Showing 8 of 19 images"},
	} {
		site := startSite(t, withPhotos(t, numberedPhotos(c.total)...), func(s *siteSetup) {
			s.snapshot.Site.Gallery.FirstPhotos = content.PageSize(c.first)
			s.snapshot.Site.Gallery.MorePhotos = content.PageSize(c.more)
		})
		progress := site.visitor().get("/gallery" + c.query).Find(".progress")
		wantEqual(t, fmt.Sprintf("%d photos, query %q", c.total, c.query), progress.Find("a, h3, p").Text(), c.want)
	}
}

func TestMorePhotosAreTheCardsOfTheWholePage(t *testing.T) {
	browser := startSite(t, withPhotos(t, numberedPhotos(40)...)).visitor()
	first := browser.get("/gallery")
	whole := browser.get("/gallery?shown=32")
	more := browser.get(first.Find(".progress").AttrOr("data-fragment", "") + "&shown=30")
	cards := slices.Concat(first.cards(), more.cards())
	wantEqual(t, "cards of the first page and the fragment", len(cards), 32)
	if !slices.Equal(cards, whole.cards()) {
		t.Error("the cards of the first page and the fragment differ from those of the whole page")
	}
	wantLacks(t, "the fragment", more.HTML, "<html")

	eager := whole.Find(".photos img:not([loading=lazy])")
	sixth := whole.Find(".photos img").Slice(5, 6)
	wantEqual(t, "photos that load eagerly", eager.Length(), 6)
	wantEqual(t, "the sixth photo loads eagerly", eager.IsSelection(sixth), true)
	highPriority := whole.Find("[fetchpriority=high]")
	wantEqual(t, "pictures with high priority", highPriority.Length(), 1)
	wantEqual(t, "the first photo has high priority", highPriority.Is("#card-1 img"), true)

	for query, want := range map[string]int{
		"":                 16,
		"from=-4&shown=x":  16,
		"from=19&shown=20": 5,
		"from=90&shown=24": 0,
	} {
		fragment := browser.get("/gallery/photos?" + query)
		fragment.wantStatus(t, http.StatusOK)
		wantEqual(t, "photos for ?"+query, len(fragment.cards()), want)
	}
}

func TestGalleryLinksToAnyFileName(t *testing.T) {
	const name = `Dune #1 & "tent" 100% <b>?.png`
	browser := startSite(t, withPhotos(t, name)).visitor()
	link := browser.get("/gallery").Find(".photo")
	wantEqual(t, "alt text without a caption", link.Find("img").AttrOr("alt", ""),
		"Gallery Image 1 of 1 - "+strings.TrimSuffix(name, ".png"))
	browser.get(link.AttrOr("href", "")).wantStatus(t, http.StatusOK)
}

func TestGalleryWeighsTheSameWithAThousandPhotos(t *testing.T) {
	compressedSize := func(count int) int {
		browser := startSite(t, withPhotos(t, numberedPhotos(count)...)).visitor()
		browser.Header.Set("Accept-Encoding", "br")
		return len(browser.get("/gallery").HTML)
	}
	few := compressedSize(40)
	many := compressedSize(1000)
	// The 100 bytes allow for longer counts, and for pictures' ids that compress a little differently.
	if many > few+100 {
		t.Errorf("size with 1,000 photos = %d bytes, want at most 100 more than the %d with 40", many, few)
	}
	if many > 16_000 {
		t.Errorf("size with 1,000 photos = %d bytes, want at most 16,000", many)
	}
}

func TestALongGalleryIsTheSameInEveryCoding(t *testing.T) {
	browser := startSite(t, withPhotos(t, numberedPhotos(2*largePageCards)...)).visitor()
	short := browser.get("/gallery?shown=" + strconv.Itoa(largePageCards))
	plain := browser.get("/gallery?shown=5000")
	cards := plain.cards()
	if len(cards) != 2*largePageCards {
		t.Fatalf("cards of the long page = %d, want %d", len(cards), 2*largePageCards)
	}
	if !slices.Equal(cards[:largePageCards], short.cards()) {
		t.Error("the first cards of the long page differ from those of a short page")
	}
	browser.Header.Set("Accept-Encoding", "br, gzip")
	packed := browser.get("/gallery?shown=5000")
	unpacked := must(io.ReadAll(must(gzip.NewReader(strings.NewReader(packed.HTML)))))
	if string(unpacked) != plain.HTML {
		t.Error("the gzipped page differs from the plain one")
	}
	packed.wantHeader(t, "Content-Encoding", "gzip")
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
		isFragment := strings.Contains(c.path, "photos")
		wantEqual(t, c.path+": cards", len(page.cards()), c.cards)
		wantEqual(t, c.path+" is a whole page", strings.Contains(page.HTML, "<html"), !isFragment)
	}
}

func TestALongGalleryOutlivesTheServersWriteTimeout(t *testing.T) {
	server := httptest.NewUnstartedServer(startSite(t, withPhotos(t, numberedPhotos(2*largePageCards)...)).Server)
	server.Config.WriteTimeout = time.Nanosecond
	server.Start()
	defer server.Close()
	page := testPage{browsertest.New(t, server.URL).Get("/gallery?shown=5000")}
	wantEqual(t, "photos", len(page.cards()), 2*largePageCards)
}

// withAllSlotsTaken runs a check while every slot of a semaphore is taken, as if by work that never ends.
func withAllSlotsTaken(slots chan struct{}, check func()) {
	for range cap(slots) {
		slots <- struct{}{}
		defer func() { <-slots }()
	}
	check()
}

func TestLongGalleriesAndTheFormNeverWaitForEachOther(t *testing.T) {
	browser := startSite(t, withPhotos(t, numberedPhotos(2*largePageCards)...)).visitor()
	browser.Client.Timeout = time.Minute
	// This transport asks for gzip and unpacks it.
	browser.Client.Transport = &http.Transport{DisableKeepAlives: true}

	withAllSlotsTaken(largeRenderSlot, func() {
		wantEqual(t, "the enquiry's outcome", browser.enquire().Outcome(), string(views.Sent))
		wantEqual(t, "photos from Load More", len(browser.get("/gallery/photos?from=104&shown=112").cards()), 8)
	})
	withAllSlotsTaken(compressionSlots, func() {
		for _, path := range []string{"/gallery?shown=5000", "/gallery/photos?shown=5000"} {
			wantEqual(t, path+": photos", len(browser.get(path).cards()), 2*largePageCards)
		}
	})
}

func TestAlbumsComeInTheOwnersOrderAndNoPhonesFileNameIsShown(t *testing.T) {
	const fromPhone = "WhatsApp Image 2026-12-29 at 21.10.jpg"
	photo := librarytest.JPEG(t, 60, 40)
	mediaFiles := map[string][]byte{
		"gallery-images/a.jpg":            photo,
		"gallery-images/booking desk.jpg": photo,
		"gallery-images/yatra.jpg":        photo,
		"gallery-images/" + fromPhone:     photo,
		"images/b.jpg":                    photo,
		"documents/Tariff 2027.pdf":       []byte("%PDF-1.4\n%%EOF\n"),
		"documents/page.pdf":              []byte("<script>alert(1)</script>"),
	}
	const albums = "  albums:\n    - {name: Front desk, photos: [images/b.jpg, gallery-images/booking desk.jpg]}\n"
	browser := startSite(t, func(s *siteSetup) {
		s.snapshot.Site, _ = content.Parse([]byte(sampleWith("  albums:\n", albums)))
		s.Library = librarytest.Open(t, librarytest.Options(t, librarytest.Folder(t, mediaFiles)))
		s.snapshot.Media = must(s.Library.ScanWith(s.snapshot.Site.IsCaptionedOrInAlbum))
	}).visitor()
	wantPhotos := func(page testPage, want ...string) {
		t.Helper()
		var got []string
		for _, href := range page.Texts("[data-part=photo] @href") {
			got = append(got, path.Base(must(url.PathUnescape(href))))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: photos = %q, want %q", page.URL, got, want)
		}
	}

	gallery := browser.get("/gallery")
	wantPhotos(gallery, "b.jpg", "booking desk.jpg", "a.jpg", fromPhone)
	album := browser.get(gallery.Texts(".choices a @href")[1])
	wantPhotos(album, "b.jpg", "booking desk.jpg")
	wantLacks(t, "the alt texts", fmt.Sprint(gallery.Texts("main img @alt")), "WhatsApp Image")
	wantLacks(t, "the gallery's text", gallery.Texts("main")[0], "WhatsApp Image")

	document := browser.get("/documents/Tariff%202027.pdf")
	document.wantStatus(t, http.StatusOK)
	document.wantHeader(t, "Content-Type", "application/pdf")
	wantContains(t, "the document's security policy", document.Header.Get("Content-Security-Policy"), "sandbox")
	// This file is HTML that is only named like a PDF.
	browser.get("/documents/page.pdf").wantStatus(t, http.StatusNotFound)
}
