package handlers

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/a-h/templ"
	"github.com/andybalholm/brotli"

	"camp/content"
	"camp/views"
)

func TestPagesAndBundlesComeInTheSmallestCodingOnOffer(t *testing.T) {
	site := startSite(t)
	for _, path := range []string{"/about", "/contact", "/assets/" + site.Snapshot().Assets.Loader} {
		browser := site.visitor()
		browser.Header.Set("Accept-Encoding", "identity")
		want := browser.get(path).HTML
		for offer, coding := range map[string]string{
			"gzip, deflate, br, zstd": "br",
			"gzip":                    "gzip",
			"br;q=0, GZIP;q=0.5":      "gzip",
			"br; q=0.0, gzip;q=0":     "",
			"zstd":                    "",
		} {
			browser.Header.Set("Accept-Encoding", offer)
			page := browser.get(path)
			var body io.Reader = strings.NewReader(page.HTML)
			switch coding {
			case "br":
				body = brotli.NewReader(body)
			case "gzip":
				body = must(gzip.NewReader(body))
			}
			where := fmt.Sprintf("%s for %q", path, offer)
			wantEqual(t, where+": Content-Encoding", page.Header.Get("Content-Encoding"), coding)
			if string(must(io.ReadAll(body))) != want {
				t.Errorf("%s: the decoded body differs from the plain one", where)
			}
			if vary := page.Header["Vary"]; !slices.Contains(vary, "Accept-Encoding") {
				t.Errorf("%s: Vary = %q, want Accept-Encoding in it", where, vary)
			}
		}
	}
}

func TestAPageIsSentAgainOnlyWhenItHasChanged(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	first := browser.get("/")
	if caching := first.Header.Get("Cache-Control"); !strings.HasPrefix(caching, "public, max-age=0, s-maxage=") {
		t.Errorf("Cache-Control = %q, want one that only shared caches may keep", caching)
	}
	browser.Header.Set("If-None-Match", first.Header.Get("ETag"))
	browser.get("/?fbclid=abc&utm_source=chat").wantStatus(t, http.StatusNotModified)

	next := *site.Snapshot()
	next.Today.Year++
	if err := site.Publish(&next); err != nil {
		t.Fatal(err)
	}
	browser.get("/").wantStatus(t, http.StatusOK)
}

func TestHashedFilesAreImmutable(t *testing.T) {
	browser := startSite(t).visitor()
	home := browser.get("/")
	home.wantElement(t, "script[src]")
	home.wantElement(t, "link[rel=preload][as=font]")
	scripts := home.Texts("script[src] @src")
	fonts := home.Texts("link[rel=preload][as=font] @href")
	for _, url := range slices.Concat(scripts, fonts) {
		file := browser.get(url)
		file.wantStatus(t, http.StatusOK)
		wantContains(t, url+": Cache-Control", file.Header.Get("Cache-Control"), "immutable")
	}
	for _, url := range []string{"/assets/loader-OLD.js", "/assets/manifest.json", "/assets/", "/assets/%2e"} {
		missing := browser.get(url)
		missing.wantStatus(t, http.StatusNotFound)
		missing.wantHeader(t, "Cache-Control", "no-store")
	}
}

func TestTrailingSlashesRedirectOnlyToOurPages(t *testing.T) {
	browser := startSite(t).visitor()
	browser.stopAtRedirects()
	for _, c := range []struct {
		method, path, to string
		status           int
	}{
		{"GET", "/about/", "/about", 301},
		{"GET", "/gallery/?shown=24", "/gallery?shown=24", 301},
		{"POST", "/contact/", "/contact", 308},
		{"GET", "//example.com/", "", 404},
	} {
		page := browser.request(c.method, c.path, "")
		page.wantStatus(t, c.status)
		page.wantHeader(t, "Location", c.to)
	}
}

func TestAFailureShowsTheFallbackPageAndNeverHalfAPage(t *testing.T) {
	site := startSite(t)
	mainSite := site.mainLanguageSite()
	failHalfway := func(fail func() error) handlerFunc {
		return func(w http.ResponseWriter, r *http.Request) error {
			rest := templ.ComponentFunc(func(context.Context, io.Writer) error { return fail() })
			return Render(w, r, http.StatusOK, templ.Join(views.NotFound(mainSite.view), rest))
		}
	}
	mainSite.get("/error", failHalfway(func() error { return errors.New("a secret") }))
	mainSite.get("/panic", failHalfway(func() error { panic("a secret") }))
	mainSite.routes.Get("/late-panic", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "<h1>Half")
		panic("a secret")
	})

	for _, path := range []string{"/error", "/panic"} {
		page := site.visitor().get(path)
		page.wantTexts(t, pageTexts{"h1": {"Unexpected Application Error!"}})
		page.wantStatus(t, http.StatusInternalServerError)
		wantLacks(t, path, page.HTML, "secret")
		if page.Header.Get("Content-Security-Policy") == "" {
			t.Errorf("%s has no Content-Security-Policy", path)
		}
	}
	if response, err := http.Get(site.url + "/late-panic"); err == nil {
		response.Body.Close()
		t.Errorf("half a page was sent as a complete response, with status %s", response.Status)
	}
}

func TestASnapshotThatCannotRenderLeavesTheOldPages(t *testing.T) {
	site := startSite(t)
	broken := *site.Snapshot()
	broken.Site = &content.Site{}
	if err := site.Publish(&broken); err == nil {
		t.Error("a site without a phone was published")
	}
	site.visitor().get("/about").wantTexts(t, pageTexts{"h1": {"About Us"}})
}

func TestTheAnchorsThatAnOwnerMayLinkToExist(t *testing.T) {
	site := startSite(t)
	anchors := map[string][]string{}
	for _, page := range site.View().Pages() {
		if page.Anchors != nil {
			anchors[page.Path] = page.Anchors()
		}
	}
	for _, path := range []string{views.HomePath, views.ContactPath, views.PrivacyPath} {
		if len(anchors[path]) == 0 {
			t.Errorf("%s offers no anchors", path)
		}
		ids := site.visitor().get(path).Texts("[id] @id")
		for _, anchor := range anchors[path] {
			if !slices.Contains(ids, anchor) {
				t.Errorf("%s offers the anchor %q, but no element has that id", path, anchor)
			}
		}
	}
	for _, anchor := range []string{"photo-12", "photo-TRSDC-12.jpg"} {
		if got := anchors[views.GalleryPath]; !slices.Contains(got, anchor) {
			t.Errorf("the gallery's anchors = %q, want %q among them", got, anchor)
		}
	}
}

func TestEveryPageCanBeFoundAndShared(t *testing.T) {
	const base = "https://camp.example.com"
	site := startSite(t, func(s *siteSetup) { s.snapshot.BaseURL = base })
	browser := site.visitor()
	seen := map[string]bool{}
	var urls []string
	for _, path := range site.paths() {
		page := browser.get(path + "?utm_campaign=x")
		title := page.Texts("title")
		description := page.Texts("meta[name=description] @content")
		if seen[title[0]] {
			t.Errorf("%s has the title of another page: %q", path, title[0])
		}
		if seen[description[0]] {
			t.Errorf("%s has the description of another page: %q", path, description[0])
		}
		if description[0] == "" {
			t.Errorf("%s has an empty description", path)
		}
		seen[title[0]] = true
		seen[description[0]] = true
		urls = append(urls, base+path)
		page.wantTexts(t, pageTexts{
			"link[rel=canonical] @href":            {base + path},
			"[property='og:url'] @content":         {base + path},
			"[property='og:title'] @content":       title,
			"[property='og:description'] @content": description,
		})
	}
	browser.get("/sitemap.xml").wantTexts(t, pageTexts{"urlset url loc": urls})
	wantContains(t, "robots.txt", browser.get("/robots.txt").HTML, "Sitemap: "+base+"/sitemap.xml")

	home := browser.get("/")
	previewURL := strings.TrimPrefix(home.Texts("[property='og:image'] @content")[0], base)
	touchIconURL := home.Texts("[rel=apple-touch-icon] @href")[0]
	for _, want := range []struct {
		url, format   string
		width, height int
	}{
		{previewURL, "jpeg", 1200, 630},
		{"/favicon.ico", "png", 48, 48},
		{touchIconURL, "png", 180, 180},
	} {
		file := browser.get(want.url).HTML
		got, format, err := image.DecodeConfig(strings.NewReader(file))
		if err != nil {
			t.Errorf("%s is not a picture: %v", want.url, err)
			continue
		}
		wantEqual(t, want.url+": format", format, want.format)
		wantEqual(t, want.url+": width", got.Width, want.width)
		wantEqual(t, want.url+": height", got.Height, want.height)
		if len(file) >= 300_000 {
			t.Errorf("%s: size = %d bytes, want under 300,000", want.url, len(file))
		}
	}
}

func TestSearchEnginesGetTheCampButNoRatingAndNoPositionUnlessGiven(t *testing.T) {
	structuredData := func(changes ...func(*siteSetup)) map[string]any {
		text := startSite(t, changes...).visitor().get("/").Find("script[type='application/ld+json']").Text()
		var data map[string]any
		if err := json.Unmarshal([]byte(text), &data); err != nil {
			t.Fatal(err)
		}
		return data
	}
	sample := structuredData()
	for key, want := range map[string]any{
		"@type": "LodgingBusiness", "name": "Thar Royal Sands Desert Camp", "telephone": "+910000000001",
		"checkinTime": "13:00", "priceRange": "₹5,999 - ₹12,999", "geo": nil, "aggregateRating": nil, "review": nil,
	} {
		wantEqual(t, key, sample[key], want)
	}

	withCoordinates := withSite(func(s *content.Site) {
		s.Camp.Coordinates = content.Coordinates{Latitude: 26.8, Longitude: 70.5}
	})
	geo, _ := structuredData(withCoordinates)["geo"].(map[string]any)
	wantEqual[any](t, "latitude", geo["latitude"], 26.8)
	wantEqual[any](t, "longitude", geo["longitude"], 70.5)
}

func TestThePageTableIsBuiltOnceForEachSnapshot(t *testing.T) {
	offer := ownerFiles{"pages/offer.md": "---\ntitle: Offer\nfrom: 2 March 2030\n---\n"}
	site := startSite(t, withFiles(offer), onDate("2030-03-01"))
	served := site.View()
	first := served.Pages()
	second := served.Pages()
	if &first[0] != &second[0] {
		t.Error("the page table was built again for the same snapshot")
	}
	site.visitor().get("/contact").wantTexts(t, pageTexts{"footer [href='/offer']": {}})
	next := *site.Snapshot()
	next.Today = next.Today.Add(1)
	if err := site.Publish(&next); err != nil {
		t.Fatal(err)
	}
	site.visitor().get("/contact").wantTexts(t, pageTexts{"footer [href='/offer']": {"Offer"}})
}
