package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-chi/chi/v5"

	"camp/handlers/editor"
	"camp/internal/browsertest"
	"camp/internal/editing/edit"
	"camp/internal/enquiries/enquiry"
	"camp/internal/live/checkout/gittest"
	"camp/internal/media/library/librarytest"
	"camp/views"
)

func TestTheRemovedSiteEditorVariableIsIgnored(t *testing.T) {
	t.Parallel()
	server := newInstall(t).withGit(gittest.New(t, initFolder(t).dir)).with("SITE_EDITOR=gitea").serve()
	wantNotContains(t, server.log(), "SITE_EDITOR")
	status := server.request(t, http.MethodGet, "/edit").status
	wantEqual(t, "status of /edit without EDITORS", status, http.StatusNotFound)
}

func TestTheRemovedSiteEditorFlagIsRefused(t *testing.T) {
	t.Parallel()
	result := newInstall(t).runFailing("check", "--site-editor=gitea")
	wantContains(t, result.stderr, "unknown flag --site-editor")
}

type editorRoute struct{ method, path string }

func (r editorRoute) String() string { return r.method + " " + r.path }

// editorRoutes returns an example of each route of the editor's real router.
func editorRoutes(t *testing.T, reference string) []editorRoute {
	examples := strings.NewReplacer(
		"{reference}", reference,
		"{form}", "prices",
		"{name}", "terms",
		"{language}", "hi",
		"{id}", "1",
		"{step}", "contacts",
		"*", "about",
	)
	var routes []editorRoute
	collect := func(method, pattern string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
		path := examples.Replace(pattern)
		if strings.Contains(path, "{") {
			return fmt.Errorf("add an example of %s", path)
		}
		routes = append(routes, editorRoute{method, path})
		return nil
	}
	view := newPublicRouter(t, t.TempDir()).View
	noError(t, chi.Walk(editor.New(editor.Config{View: view, Saver: &edit.Saver{}}), collect))
	if len(routes) < 30 {
		t.Fatalf("found %d routes, want at least 30: %v", len(routes), routes)
	}
	return routes
}

// wantPrivateHeaders checks that an answer of the editor may not be cached, indexed or framed.
func wantPrivateHeaders(t *testing.T, route editorRoute, page browsertest.Page) {
	t.Helper()
	what := fmt.Sprintf(" of %s (status %d)", route, page.Status)
	wantEqual(t, "Cache-Control"+what, page.Header.Get("Cache-Control"), "no-store")
	wantEqual(t, "X-Robots-Tag"+what, page.Header.Get("X-Robots-Tag"), "noindex")
	wantEqual(t, "X-Frame-Options"+what, page.Header.Get("X-Frame-Options"), "DENY")
}

func TestEveryRouteOfTheEditorIsGuarded(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	reference := o.server.wantOutcome(t, views.Sent)
	routes := editorRoutes(t, reference)
	before := readFiles(t, o.folder.dir)
	withoutEditor := newInstall(t).serve()
	stranger := browsertest.New(t, o.URL)
	token := o.Get("/edit/site/prices").FormValues(draftForm).Get("csrf")
	othersToken := o.signInNewDevice().Get("/edit/site/prices").FormValues(draftForm).Get("csrf")
	crossSite := *o.Browser
	crossSite.Header = http.Header{"Sec-Fetch-Site": {"cross-site"}}

	for _, route := range routes {
		status := withoutEditor.request(t, route.method, route.path).status
		wantEqual(t, "status without EDITORS of "+route.String(), status, http.StatusNotFound)

		// A browser fetches these two without its cookies. They hold only the camp's name and logo.
		isHomeScreenFile := route.path == "/edit/manifest.webmanifest" || route.path == "/edit/icon.png"
		if isHomeScreenFile && route.method == http.MethodGet {
			continue
		}

		signInPage := stranger.Do(route.method, route.path, "do=delete&status=junk&csrf="+token)
		if signInPage.Find("#code").Length() == 0 {
			t.Errorf("%s shows a stranger %q, want the sign-in form", route, signInPage.Texts("main"))
		}
		wantPrivateHeaders(t, route, signInPage)

		if route.method == http.MethodGet {
			wantPrivateHeaders(t, route, o.Get(route.path))
			continue
		}
		if route.path == "/edit/sign-in" {
			continue
		}
		forged := map[string]browsertest.Page{
			"without a token":             o.Do(route.method, route.path, "do=delete"),
			"with another device's token": o.Do(route.method, route.path, "do=delete&csrf="+othersToken),
			"from another site":           crossSite.Do(route.method, route.path, "do=delete&csrf="+token),
		}
		for how, page := range forged {
			wantEqual(t, fmt.Sprintf("status of %s %s", route, how), page.Status, http.StatusForbidden)
			wantPrivateHeaders(t, route, page)
		}
	}
	wantFiles(t, o.folder.dir, before)
	left := o.camp.enquiries()
	requireLen(t, "enquiries", left, 1)
	wantEqual(t, "the enquiry's status", left[0].Status, enquiry.Waiting)
	wantSignInReadsNothing(t, o, routes, reference)
}

// wantSignInReadsNothing sends a stranger to every route with every parameter that the editor reads.
// The answers must equal those of an editor that has no files, database or problems to read.
func wantSignInReadsNothing(t *testing.T, o *owner, routes []editorRoute, reference string) {
	saveID := o.wantSaved(o.trySave("/edit/site/prices", "tents.0.price", "14,321")).URL.Query().Get("saved")
	var names []string
	walkSources(t, []string{"handlers/editor", "views/editor"}, regexp.MustCompile(`\.go$`), func(_, text string) {
		for _, match := range regexp.MustCompile(`\bquery\("(\w+)"\)`).FindAllStringSubmatch(text, -1) {
			names = append(names, match[1])
		}
	})
	if !slices.Contains(names, "saved") {
		t.Fatalf("only the parameters %v were found", names)
	}
	emptyConfig := editor.Config{
		View:  newPublicRouter(t, t.TempDir()).View,
		Saver: &edit.Saver{},
		Demo:  true,
		Now:   time.Now,
	}
	empty := httptest.NewServer(editor.New(emptyConfig))
	defer empty.Close()

	for _, value := range []string{saveID, reference, "site.yaml", "nothing"} {
		query := url.Values{}
		for _, name := range names {
			query.Set(name, value)
		}
		for _, route := range routes {
			address := route.path + "?" + query.Encode()
			got := browsertest.New(t, o.URL).Do(route.method, address, "")
			want := browsertest.New(t, empty.URL).Do(route.method, address, "")
			wantNoDiff(t, "what a stranger sees at "+route.method+" "+address, got.Texts("main"), want.Texts("main"))
			if isSaved(got) {
				t.Errorf("%s %s shows a stranger the confirmation of a save", route.method, address)
			}
		}
	}
}

func TestVisitorsPagesAreTheSameWithTheEditor(t *testing.T) {
	t.Parallel()
	withoutEditor := newInstall(t, "BASE_URL=http://localhost:8080").serve()
	o := serveAndSignIn(t, newInstall(t, "BASE_URL=http://localhost:8080"))
	// The one difference is that the privacy policy says what the desk keeps.
	deskPolicy := regexp.MustCompile(`<p>We also keep:</p>.*?if we erase your enquiry\.</p>`)
	for _, path := range []string{"/", "/hi", "/rates", "/privacy-policy", "/robots.txt", "/sitemap.xml", "/nowhere"} {
		page := o.Get(path)
		html := deskPolicy.ReplaceAllString(page.HTML, "")
		wantNoDiff(t, "HTML of "+path, html, withoutEditor.request(t, http.MethodGet, path).body)
		wantEqual(t, "Set-Cookie of "+path, page.Header.Get("Set-Cookie"), "")
	}
}

func TestAMailedCodeSignsInOnceAndIsKeptNowhere(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	camp, fakeTelegram := withTelegram(t, camp.with("EDITORS=Owner@Example.org, manager@example.org"))
	o := &owner{t: t, camp: camp, server: camp.serve()}
	o.Browser = browsertest.New(t, o.server.url)

	form := o.Get("/edit/history")
	// The answer must not reveal which addresses are editors.
	unknown := o.SubmitForm(form, "main form", "email", "other@example.org")
	known := o.SubmitForm(form, "main form", "email", editorEmail)
	wantEqual(t, "status for an unknown address", unknown.Status, known.Status)
	wantNoDiff(t, "page for an unknown address", strings.ReplaceAll(unknown.HTML, "other@", "owner@"), known.HTML)

	awaitMail(t, brevo, "Type this code")
	sent := brevo.Accepted()[0]
	code := regexp.MustCompile(`\w{4}-\w{4}-\w{4}-\w{4}`).FindString(sent.TextContent)
	requireLen(t, "recipients", sent.To, 1)
	wantEqual(t, "recipient", sent.To[0].Email, editorEmail)
	wantNotContains(t, sent.TextContent, "http")
	wantNotContains(t, sent.Subject, code)

	withWrongCode := o.SubmitForm(known, "main form", "code", "BBBB-BBBB-BBBB")
	wantStatus(t, withWrongCode, http.StatusUnauthorized)
	looselyTyped := strings.ToLower(strings.ReplaceAll(code, "-", " "))
	withRightCode := o.SubmitForm(known, "main form", "code", looselyTyped)
	requireEqual(t, "path after signing in", withRightCode.URL.Path, "/edit/history")
	withUsedCode := browsertest.New(t, o.URL).SubmitForm(known, "main form", "code", code)
	wantStatus(t, withUsedCode, http.StatusUnauthorized)

	address, _ := url.Parse(o.URL + "/edit")
	secrets := []string{code, strings.ReplaceAll(code, "-", ""), o.Client.Jar.Cookies(address)[0].Value}
	wantNotContains(t, o.server.log(), secrets...)
	wantNoTrace(t, camp.dataDir, secrets...)
	wantLen(t, "mails", brevo.Accepted(), 1)
	wantLen(t, "Telegram messages", fakeTelegram.Accepted(), 0)
}

func TestADeviceStaysSignedInUntilItIsSignedOutOrItsAddressIsRemoved(t *testing.T) {
	t.Parallel()
	o := serveAndSignIn(t, newInstall(t))
	isSignedIn := func(device *owner) bool { return device.Get("/edit").URL.Path == "/edit" }
	second := o.signInNewDevice()
	devices := o.Get("/edit/devices")
	o.SubmitForm(devices, ".records li:last-child form", "device", devices.Texts("[name=device] @value")[1])
	if isSignedIn(second) {
		t.Error("a device that was signed out is still signed in")
	}

	// This command runs with other settings than the server's.
	o.camp.with("EDITORS=other@example.org").run("sign-in", "other@example.org")
	o.restart()
	if !isSignedIn(o) {
		t.Error("a command or a restart has signed the owner out")
	}

	for _, editors := range []string{"other@example.org", editorEmail} {
		o.restart("EDITORS=" + editors)
		if isSignedIn(o) {
			t.Errorf("with EDITORS=%s, the old device is still signed in", editors)
		}
	}
	wantContains(t, o.camp.runFailing("sign-in", "other@example.org").stderr, "EDITORS does not name")
}

func TestNoNameThatIsSentLeadsOutOfTheOwnersFolder(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	outside := t.TempDir()
	librarytest.Write(t, outside, "secret.md", []byte("---\ntitle: private words\n---\n"))
	up, _ := filepath.Rel(o.folder.dir, filepath.Join(outside, "secret"))
	before := readFiles(t, outside)
	prefixes := []string{"/edit/file?name=", "/edit/media?file=", "/edit/page/", "/edit/translate/", "/edit/preview/"}
	for _, name := range []string{up, "../" + up, filepath.Join(outside, "secret"), "pages/../" + up} {
		for _, prefix := range prefixes {
			for _, ending := range []string{"", ".md"} {
				wantStatus(t, o.Get(prefix+url.QueryEscape(name+ending)), http.StatusNotFound)
			}
		}
		if isSaved(o.trySave("/edit/page", "title", "New", "text", "Words.", "name", name)) {
			t.Errorf("a page was saved under the name %s", name)
		}
		o.upload(name+".jpg", librarytest.JPEG(t, 40, 30))
	}
	o.SubmitForm(o.Get("/edit/media?file=images/story.jpg"), "form:has(#name)", "name", "../../"+up, "do", "rename")

	noError(t, os.Symlink(outside, filepath.Join(o.folder.mediaDir, "documents")))
	if page := o.upload("tariff.pdf", []byte("%PDF-1.4\n%%EOF\n")); page.Status == http.StatusOK {
		t.Error("an upload has followed a link")
	}
	wantFiles(t, outside, before)
	for _, next := range []string{"//example.org", "https://example.org/edit", "/edit/../about", `/edit\example.org`} {
		page := o.Get("/edit/sign-in?next=" + url.QueryEscape(next))
		wantEqual(t, "address after next="+next, page.URL.String(), o.URL+"/edit")
	}
}

func TestWithARepositoryTheEditorHasNoFormsForTheContent(t *testing.T) {
	t.Parallel()
	o := serveAndSignIn(t, newInstall(t).withGit(gittest.New(t, tinyFolder(t).dir)))
	wantContains(t, o.Get("/edit").Text(), "come from a git repository")
	wantStatus(t, o.Get("/edit/enquiries"), http.StatusOK)
	for _, path := range []string{"/edit/site/prices", "/edit/photos", "/edit/history"} {
		wantStatus(t, o.Get(path), http.StatusNotFound)
	}
}
