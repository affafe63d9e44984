package main

import (
	"bytes"
	"fmt"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"camp/internal/browsertest"
)

const (
	editorEmail = "owner@example.org"
	draftForm   = "form[data-draft]"
)

// owner is signed in to a server of their own, with a browser that runs no scripts.
type owner struct {
	*browsertest.Browser
	t      testing.TB
	camp   install
	server *process
	folder siteFolder
}

func newOwner(t *testing.T, env ...string) *owner {
	own := tinyFolder(t)
	camp := newInstall(t, own.env()...).with(env...)
	noError(t, os.CopyFS(filepath.Join(camp.dataDir, "cache"), tinyFolderCache(t)))
	o := serveAndSignIn(t, camp)
	o.folder = own
	return o
}

func serveAndSignIn(t testing.TB, camp install) *owner {
	camp = camp.with("EDITORS=" + editorEmail)
	o := &owner{t: t, camp: camp, server: camp.serve()}
	return o.signInNewDevice()
}

func (o owner) signInNewDevice() *owner {
	o.Browser = browsertest.New(o.t, o.server.url)
	if page := o.signIn(strings.TrimSpace(o.camp.run("sign-in", editorEmail))); page.URL.Path != "/edit" {
		o.t.Fatalf("signing in ends at %s: %s", page.URL, page.Texts("main"))
	}
	return &o
}

func (o *owner) signIn(code string) browsertest.Page {
	return o.Press(o.Get("/edit/sign-in"), "main form", "email", editorEmail, "code", code)
}

func (o *owner) restart(env ...string) {
	o.server.kill()
	o.camp = o.camp.with(env...)
	o.server = o.camp.serve()
	o.URL = o.server.url // cookies know no ports
}

// trySave opens a form, types and presses Save.
func (o *owner) trySave(path string, typed ...string) browsertest.Page {
	o.t.Helper()
	return o.Press(o.Get(path), draftForm, typed...)
}

func (o *owner) save(path string, typed ...string) {
	o.t.Helper()
	o.wantSaved(o.trySave(path, typed...))
}

func isSaved(page browsertest.Page) bool { return page.Find("[data-saved]").Length() > 0 }

// wantSaved presses Save again if there are only warnings.
func (o *owner) wantSaved(page browsertest.Page) browsertest.Page {
	o.t.Helper()
	if page.Values(draftForm).Get("accepted") != "" {
		page = o.Press(page, draftForm)
	}
	if !isSaved(page) {
		o.t.Fatalf("%s answers %d: %s", page.URL, page.Status, problemsOn(page))
	}
	return page
}

func problemsOn(page browsertest.Page) string {
	return strings.Join(page.Texts("[data-problem], .problems li"), "\n")
}

// undo undoes a save, counted from the newest.
func (o *owner) undo(n int) browsertest.Page {
	o.t.Helper()
	return o.Press(o.Get("/edit/history"), fmt.Sprintf(".records li:nth-child(%d) form", n+1))
}

// upload sends one file as the island does, after pairs of name and value.
func (o *owner) upload(name string, data []byte, typed ...string) browsertest.Page {
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for field, values := range o.Get("/edit/photos").Values("form[data-upload]", typed...) {
		noError(o.t, parts.WriteField(field, values[0]))
	}
	file, _ := parts.CreateFormFile("file", name)
	_, _ = file.Write(data)
	noError(o.t, parts.Close())
	phone := *o.Browser
	phone.Header = http.Header{"Content-Type": {parts.FormDataContentType()}, "Hx-Request": {"true"}}
	return phone.Do(http.MethodPost, "/edit/photos", body.String())
}

// publicText is the text of a public page.
func (o *owner) publicText(path string) string {
	return strings.Join(browsertest.New(o.t, o.server.url).Get(path).Texts("body"), "")
}

func (o *owner) addItem(path, list string, typed ...string) browsertest.Page {
	o.t.Helper()
	return o.Press(o.trySave(path, "do", "add "+list), draftForm, typed...)
}
