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
	"github.com/google/go-cmp/cmp"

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
	if strings.Contains(server.log(), "SITE_EDITOR") {
		t.Errorf("the log names SITE_EDITOR:\n%s", server.log())
	}
	if got := server.request(t, http.MethodGet, "/edit").status; got != http.StatusNotFound {
		t.Errorf("without EDITORS, /edit answers %d", got)
	}
}

func TestTheRemovedSiteEditorFlagIsRefused(t *testing.T) {
	t.Parallel()
	_, stderr, succeeded := newInstall(t).tryRun("check", "--site-editor=gitea")
	if succeeded {
		t.Error("the command succeeded")
	}
	wantContains(t, stderr, "unknown flag --site-editor")
}

// editorRoutes has an address for each method and route of the real router.
func editorRoutes(t *testing.T, reference string) (routes [][2]string) {
	examples := strings.NewReplacer(
		"{reference}",
		reference,
		"{form}",
		"prices",
		"{name}",
		"terms",
		"{language}",
		"hi",
		"{id}",
		"1",
		"*",
		"about",
	)
	view := newPublicRouter(t, t.TempDir()).View
	noError(
		t,
		chi.Walk(
			editor.New(editor.Config{View: view, Saver: &edit.Saver{}}),
			func(method, route string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
				if route = examples.Replace(route); strings.Contains(route, "{") {
					return fmt.Errorf("add an example of %s", route)
				}
				routes = append(routes, [2]string{method, route})
				return nil
			},
		),
	)
	if len(routes) < 30 {
		t.Fatalf("only %v were found", routes)
	}
	return routes
}

func TestEveryRouteOfTheEditorIsGuarded(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	reference := o.server.wantOutcome(t, views.Sent)
	routes := editorRoutes(t, reference)
	before, off := readFiles(t, o.folder.dir), newInstall(t).serve()
	stranger, token := browsertest.New(t, o.URL), o.Get("/edit/site/prices").Values(draftForm).Get("csrf")
	othersToken := o.signInNewDevice().Get("/edit/site/prices").Values(draftForm).Get("csrf")
	crossSite := *o.Browser
	crossSite.Header = http.Header{"Sec-Fetch-Site": {"cross-site"}}

	for _, route := range routes {
		method, path := route[0], route[1]
		if got := off.request(t, method, path).status; got != http.StatusNotFound {
			t.Errorf("without EDITORS, %s answers %d", route, got)
		}
		page := stranger.Do(method, path, "do=delete&status=junk&csrf="+token)
		if page.Find("#code").Length() == 0 {
			t.Errorf("%s answers a stranger with %d: %s", route, page.Status, page.Texts("main"))
		}
		answers := []browsertest.Page{page}
		if method == http.MethodGet {
			answers = append(answers, o.Get(path))
		} else if path != "/edit/sign-in" {
			for _, page := range []browsertest.Page{
				o.Do(method, path, "do=delete"), o.Do(method, path, "do=delete&csrf="+othersToken), crossSite.Do(method, path, "do=delete&csrf="+token),
			} {
				if answers = append(answers, page); page.Status != http.StatusForbidden {
					t.Errorf("%s takes a change that is not from its form: %d", route, page.Status)
				}
			}
		}
		for _, page := range answers {
			h := page.Header
			if h.Get("Cache-Control") != "no-store" || h.Get("X-Robots-Tag") != "noindex" ||
				h.Get("X-Frame-Options") != "DENY" {
				t.Errorf("%s answers %d with %v", route, page.Status, h)
			}
		}
	}
	wantFiles(t, o.folder.dir, before)
	if left := o.camp.enquiries(); len(left) != 1 || left[0].Status != enquiry.Waiting {
		t.Errorf("the enquiries are now %+v", left)
	}
	wantSignInReadsNothing(t, o, routes, reference)
}

// wantSignInReadsNothing sends a stranger to every route with every parameter that the editor reads.
// The answers must equal those of an editor that has no files, database or problems to read.
func wantSignInReadsNothing(t *testing.T, o *owner, routes [][2]string, reference string) {
	save := o.wantSaved(o.trySave("/edit/site/prices", "tents.0.price", "14,321")).URL.Query().Get("saved")
	var names []string
	walkSources(t, []string{"handlers/editor", "views/editor"}, regexp.MustCompile(`\.go$`), func(_, text string) {
		for _, match := range regexp.MustCompile(`\bquery\("(\w+)"\)`).FindAllStringSubmatch(text, -1) {
			names = append(names, match[1])
		}
	})
	if !slices.Contains(names, "saved") {
		t.Fatalf("only the parameters %v were found", names)
	}
	empty := httptest.NewServer(
		editor.New(editor.Config{View: newPublicRouter(t, t.TempDir()).View, Saver: &edit.Saver{}, Demo: true, Now: time.Now}),
	)
	defer empty.Close()

	for _, value := range []string{save, reference, "site.yaml", "nothing"} {
		query := url.Values{}
		for _, name := range names {
			query.Set(name, value)
		}
		for _, route := range routes {
			method, address := route[0], route[1]+"?"+query.Encode()
			got := browsertest.New(t, o.URL).Do(method, address, "")
			want := browsertest.New(t, empty.URL).Do(method, address, "")
			if diff := cmp.Diff(want.Texts("main"), got.Texts("main")); diff != "" || isSaved(got) {
				t.Errorf("%s %s shows a stranger more than the form: %s", method, address, got.Texts("main"))
			}
		}
	}
}

func TestVisitorsPagesAreTheSameWithTheEditor(t *testing.T) {
	t.Parallel()
	camp := newInstall(t, "BASE_URL=http://localhost:8080")
	without, with := camp.serve(), serveAndSignIn(t, newInstall(t, "BASE_URL=http://localhost:8080"))
	for _, path := range []string{"/", "/hi", "/rates", "/privacy-policy", "/robots.txt", "/sitemap.xml", "/nowhere"} {
		page := with.Get(path)
		if diff := cmp.Diff(
			without.request(t, http.MethodGet, path).body,
			page.HTML,
		); diff != "" ||
			page.Header.Get("Set-Cookie") != "" {
			t.Errorf("%s: %s %s", path, page.Header.Get("Set-Cookie"), diff)
		}
	}
}

func TestAMailedCodeSignsInOnceAndIsKeptNowhere(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	camp, fakeTelegram := withTelegram(t, camp.with("EDITORS=Owner@Example.org, manager@example.org"))
	o := &owner{t: t, camp: camp, server: camp.serve()}
	o.Browser = browsertest.New(t, o.server.url)

	form := o.Get("/edit/history")
	unknown, known := o.Press(
		form,
		"main form",
		"email",
		"other@example.org",
	), o.Press(
		form,
		"main form",
		"email",
		editorEmail,
	)
	if unknown.Status != known.Status || strings.ReplaceAll(unknown.HTML, "other@", "owner@") != known.HTML {
		t.Error("the answer tells which addresses exist")
	}
	awaitMail(t, brevo, "Type this code")
	sent := brevo.Accepted()[0]
	code := regexp.MustCompile(`\w{4}-\w{4}-\w{4}-\w{4}`).FindString(sent.TextContent)
	if len(sent.To) != 1 || sent.To[0].Email != editorEmail || strings.Contains(sent.TextContent, "http") ||
		strings.Contains(sent.Subject, code) {
		t.Errorf("the mail is %+v", sent)
	}
	if page := o.Press(known, "main form", "code", "BBBB-BBBB-BBBB"); page.Status != http.StatusUnauthorized {
		t.Errorf("a wrong code is answered with %d", page.Status)
	}
	if page := o.Press(
		known,
		"main form",
		"code",
		strings.ToLower(strings.ReplaceAll(code, "-", " ")),
	); page.URL.Path != "/edit/history" {
		t.Fatalf("the code leads to %s", page.URL)
	}
	if page := browsertest.New(t, o.URL).
		Press(known, "main form", "code", code); page.Status != http.StatusUnauthorized {
		t.Errorf("a used code is answered with %d", page.Status)
	}

	address, _ := url.Parse(o.URL + "/edit")
	secrets := []string{code, strings.ReplaceAll(code, "-", ""), o.Client.Jar.Cookies(address)[0].Value}
	wantNotContains(t, o.server.log(), secrets...)
	for _, data := range readFiles(t, camp.dataDir) {
		wantNotContains(t, data, secrets...)
	}
	if len(brevo.Accepted()) != 1 || len(fakeTelegram.Accepted()) != 0 {
		t.Errorf("%d mails and %d pushes went", len(brevo.Accepted()), len(fakeTelegram.Accepted()))
	}
}

func TestADeviceStaysSignedInUntilItIsSignedOutOrItsAddressIsRemoved(t *testing.T) {
	t.Parallel()
	o := serveAndSignIn(t, newInstall(t))
	isIn := func(o *owner) bool { return o.Get("/edit").URL.Path == "/edit" }
	lost := o.signInNewDevice()
	o.Press(
		o.Get("/edit/devices"),
		".records li:last-child form",
		"device",
		o.Get("/edit/devices").Texts("[name=device] @value")[1],
	)
	if isIn(lost) {
		t.Error("a device that was signed out is still in")
	}
	o.camp.with("EDITORS=other@example.org").
		run("sign-in", "other@example.org")
		// with other settings than the server's
	if o.restart(); !isIn(o) {
		t.Error("a command or a restart has signed the owner out")
	}
	for _, editors := range []string{"other@example.org", editorEmail} {
		if o.restart("EDITORS=" + editors); isIn(o) {
			t.Errorf("with EDITORS=%s the old device is in", editors)
		}
	}
	if _, message, ok := o.camp.tryRun(
		"sign-in",
		"other@example.org",
	); ok ||
		!strings.Contains(message, "EDITORS does not name") {
		t.Errorf("camp sign-in says %q", message)
	}
}

func TestNoNameThatIsSentLeadsOutOfTheOwnersFolder(t *testing.T) {
	t.Parallel()
	o, outside := newOwner(t), t.TempDir()
	librarytest.Write(t, outside, "secret.md", []byte("---\ntitle: private words\n---\n"))
	up, _ := filepath.Rel(o.folder.dir, filepath.Join(outside, "secret"))
	before := readFiles(t, outside)
	for _, name := range []string{up, "../" + up, filepath.Join(outside, "secret"), "pages/../" + up} {
		for _, path := range []string{"/edit/file?name=", "/edit/media?file=", "/edit/page/", "/edit/translate/", "/edit/preview/"} {
			for _, ending := range []string{"", ".md"} {
				if page := o.Get(path + url.QueryEscape(name+ending)); page.Status != http.StatusNotFound {
					t.Errorf("%s answers %d", page.URL, page.Status)
				}
			}
		}
		if isSaved(o.trySave("/edit/page", "title", "New", "text", "Words.", "name", name)) {
			t.Errorf("a page is called %s", name)
		}
		o.upload(name+".jpg", librarytest.JPEG(t, 40, 30))
	}
	o.Press(o.Get("/edit/media?file=images/story.jpg"), "form:has(#name)", "name", "../../"+up, "do", "rename")

	noError(t, os.Symlink(outside, filepath.Join(o.folder.mediaDir, "documents")))
	if page := o.upload("tariff.pdf", []byte("%PDF-1.4\n%%EOF\n")); page.Status == http.StatusOK {
		t.Error("an upload has followed a link")
	}
	wantFiles(t, outside, before)
	for _, next := range []string{"//example.org", "https://example.org/edit", "/edit/../about", `/edit\example.org`} {
		if page := o.Get("/edit/sign-in?next=" + url.QueryEscape(next)); page.URL.String() != o.URL+"/edit" {
			t.Errorf("%s leads to %s", next, page.URL)
		}
	}
}

func TestWithARepositoryTheEditorHasOnlyTheEnquiries(t *testing.T) {
	t.Parallel()
	o := serveAndSignIn(t, newInstall(t).withGit(gittest.New(t, tinyFolder(t).dir)))
	wantContains(t, o.Get("/edit").Text(), "come from a git repository")
	for path, want := range map[string]int{"/edit/enquiries": 200, "/edit/site/prices": 404, "/edit/photos": 404, "/edit/history": 404} {
		if got := o.Get(path).Status; got != want {
			t.Errorf("%s answers %d", path, got)
		}
	}
}
