package handlers

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"image"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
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
			"gzip, deflate, br, zstd": "br", "gzip": "gzip", "br;q=0, GZIP;q=0.5": "gzip", "br; q=0.0, gzip;q=0": "", "zstd": "",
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
			if got := page.Header.Get(
				"Content-Encoding",
			); got != coding || string(must(io.ReadAll(body))) != want ||
				!slices.Contains(page.Header["Vary"], "Accept-Encoding") {
				t.Errorf("%s for %q: coding %q, Vary %q", path, offer, got, page.Header["Vary"])
			}
		}
	}
}

func TestAPageIsSentAgainOnlyWhenItHasChanged(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	first := browser.get("/")
	if caching := first.Header.Get("Cache-Control"); !strings.HasPrefix(caching, "public, max-age=0, s-maxage=") {
		t.Errorf("Cache-Control: %s", caching)
	}
	browser.Header.Set("If-None-Match", first.Header.Get("ETag"))
	if page := browser.get("/?fbclid=abc&utm_source=chat"); page.Status != http.StatusNotModified {
		t.Errorf("an unchanged page got %d", page.Status)
	}

	next := *site.Snapshot()
	next.Today.Year++
	if err := site.Publish(&next); err != nil {
		t.Fatal(err)
	}
	if page := browser.get("/"); page.Status != http.StatusOK {
		t.Errorf("a changed page got %d", page.Status)
	}
}

func TestHashedFilesAreImmutable(t *testing.T) {
	browser := startSite(t).visitor()
	home := browser.get("/")
	scripts, fonts := home.Texts("script[src] @src"), home.Texts("link[rel=preload][as=font] @href")
	if len(scripts) == 0 || len(fonts) == 0 {
		t.Fatalf("Home names the scripts %q and the fonts %q", scripts, fonts)
	}
	for _, url := range slices.Concat(scripts, fonts) {
		if page := browser.get(url); page.Status != http.StatusOK || !strings.Contains(page.Header.Get("Cache-Control"), "immutable") {
			t.Errorf("%s: %d, %s", url, page.Status, page.Header.Get("Cache-Control"))
		}
	}
	for _, url := range []string{"/assets/loader-OLD.js", "/assets/manifest.json", "/assets/", "/assets/%2e"} {
		if page := browser.get(url); page.Status != http.StatusNotFound || page.Header.Get("Cache-Control") != "no-store" {
			t.Errorf("%s: %d, %s", url, page.Status, page.Header.Get("Cache-Control"))
		}
	}
}

func TestTrailingSlashesRedirectOnlyToOurPages(t *testing.T) {
	browser := startSite(t).visitor()
	browser.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	for _, c := range []struct {
		method, path, to string
		status           int
	}{
		{"GET", "/about/", "/about", 301},
		{"GET", "/gallery/?shown=24", "/gallery?shown=24", 301},
		{"POST", "/contact/", "/contact", 308},
		{"GET", "//example.com/", "", 404},
	} {
		if page := browser.request(c.method, c.path, ""); page.Status != c.status || page.Header.Get("Location") != c.to {
			t.Errorf("%s %s: %d to %q", c.method, c.path, page.Status, page.Header.Get("Location"))
		}
	}
}

func TestAFailureShowsTheFallbackPageAndNeverHalfAPage(t *testing.T) {
	site := startSite(t)
	e := site.mainEdition()
	halfway := func(then func() error) handler {
		return func(w http.ResponseWriter, r *http.Request) error {
			rest := templ.ComponentFunc(func(context.Context, io.Writer) error { return then() })
			return Render(w, r, http.StatusOK, templ.Join(views.NotFound(e.view), rest))
		}
	}
	e.get("/error", halfway(func() error { return errors.New("a secret") }))
	e.get("/panic", halfway(func() error { panic("a secret") }))
	e.routes.Get("/late-panic", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "<h1>Half")
		panic("a secret")
	})

	for _, path := range []string{"/error", "/panic"} {
		page := site.visitor().get(path)
		page.wantTexts(t, pageTexts{"h1": {"Unexpected Application Error!"}})
		if page.Status != http.StatusInternalServerError || strings.Contains(page.HTML, "secret") ||
			page.Header.Get("Content-Security-Policy") == "" {
			t.Errorf("%s: %d, %v", path, page.Status, page.Header)
		}
	}
	if response, err := http.Get(site.url + "/late-panic"); err == nil {
		response.Body.Close()
		t.Errorf("half a page passed for a whole one: %s", response.Status)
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
	places := map[string][]string{}
	for _, page := range site.View().Pages() {
		if page.Anchors != nil {
			places[page.Path] = page.Anchors()
		}
	}
	for _, path := range []string{views.HomePath, views.ContactPath, views.PrivacyPath} {
		ids := site.visitor().
			get(path).
			Find("[id]").
			Map(func(_ int, s *goquery.Selection) string { return s.AttrOr("id", "") })
		if len(places[path]) == 0 ||
			slices.ContainsFunc(places[path], func(place string) bool { return !slices.Contains(ids, place) }) {
			t.Errorf("%s offers %q and has %q", path, places[path], ids)
		}
	}
	if got := places[views.GalleryPath]; !slices.Contains(got, "photo-12") ||
		!slices.Contains(got, "photo-TRSDC-12.jpg") {
		t.Errorf("the gallery offers %q", got)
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
		title, description := page.Texts("title"), page.Texts("meta[name=description] @content")
		if seen[title[0]] || seen[description[0]] || description[0] == "" {
			t.Errorf("%s has no title and description of its own", path)
		}
		seen[title[0]], seen[description[0]] = true, true
		urls = append(urls, base+path)
		page.wantTexts(t, pageTexts{
			"link[rel=canonical] @href":            {base + path},
			"[property='og:url'] @content":         {base + path},
			"[property='og:title'] @content":       title,
			"[property='og:description'] @content": description,
		})
	}
	browser.get("/sitemap.xml").wantTexts(t, pageTexts{"urlset url loc": urls})
	if robots := browser.get("/robots.txt").HTML; !strings.Contains(robots, "Sitemap: "+base+"/sitemap.xml") {
		t.Errorf("robots.txt: %s", robots)
	}

	home := browser.get("/")
	share, _ := strings.CutPrefix(home.Texts("[property='og:image'] @content")[0], base)
	for url, want := range map[string]struct {
		format        string
		width, height int
	}{
		share: {"jpeg", 1200, 630}, "/favicon.ico": {"png", 48, 48}, home.Texts("[rel=apple-touch-icon] @href")[0]: {"png", 180, 180},
	} {
		file := browser.get(url).HTML
		got, format, err := image.DecodeConfig(strings.NewReader(file))
		if err != nil || format != want.format || got.Width != want.width || got.Height != want.height ||
			len(file) >= 300_000 {
			t.Errorf("%s: %s of %d×%d and %d bytes, %v", url, format, got.Width, got.Height, len(file), err)
		}
	}
}

func TestSearchEnginesGetTheCampButNoRatingAndNoPositionUnlessGiven(t *testing.T) {
	business := func(changes ...func(*siteSetup)) (described map[string]any) {
		data := startSite(t, changes...).visitor().get("/").Find("script[type='application/ld+json']").Text()
		if err := json.Unmarshal([]byte(data), &described); err != nil {
			t.Fatal(err)
		}
		return described
	}
	sample := business()
	for key, want := range map[string]any{
		"@type": "LodgingBusiness", "name": "Thar Royal Sands Desert Camp", "telephone": "+910000000001",
		"checkinTime": "13:00", "priceRange": "₹5,999 - ₹12,999", "geo": nil, "aggregateRating": nil, "review": nil,
	} {
		if sample[key] != want {
			t.Errorf("%s is %v, want %v", key, sample[key], want)
		}
	}
	placed := business(
		withSite(func(s *content.Site) { s.Camp.Coordinates = content.Coordinates{Latitude: 26.8, Longitude: 70.5} }),
	)
	if geo, _ := placed["geo"].(map[string]any); geo["latitude"] != 26.8 || geo["longitude"] != 70.5 {
		t.Errorf("geo is %v", placed["geo"])
	}
}

func TestThePageTableIsBuiltOnceForEachSnapshot(t *testing.T) {
	offer := ownerFiles{"pages/offer.md": "---\ntitle: Offer\nfrom: 2 March 2030\n---\n"}
	site := startSite(t, withFiles(offer), onDate("2030-03-01"))
	served := site.View()
	if first, second := served.Pages(), served.Pages(); &first[0] != &second[0] {
		t.Error("the table is built again")
	}
	site.visitor().get("/contact").wantTexts(t, pageTexts{"footer [href='/offer']": {}})
	next := *site.Snapshot()
	next.Today = next.Today.Add(1)
	if err := site.Publish(&next); err != nil {
		t.Fatal(err)
	}
	site.visitor().get("/contact").wantTexts(t, pageTexts{"footer [href='/offer']": {"Offer"}})
}
