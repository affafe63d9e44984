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

// owner is a browser that is signed in to the editor of its own server. The browser runs no scripts.
// In its methods, the typed arguments are pairs of a field's name and its value.
type owner struct {
	*browsertest.Browser
	t      testing.TB
	camp   install
	server *process
	folder siteFolder
}

// newOwner starts a server on a tinyFolder and signs in.
func newOwner(t *testing.T, env ...string) *owner {
	folder := tinyFolder(t)
	camp := newInstall(t, folder.env()...).with(env...)
	noError(t, os.CopyFS(filepath.Join(camp.dataDir, "cache"), tinyFolderCache(t)))
	o := serveAndSignIn(t, camp)
	o.folder = folder
	return o
}

func serveAndSignIn(t testing.TB, camp install) *owner {
	camp = camp.with("EDITORS=" + editorEmail)
	o := &owner{t: t, camp: camp, server: camp.serve()}
	return o.signInNewDevice()
}

// signInNewDevice returns the same owner in a new browser, which has its own cookies.
func (o owner) signInNewDevice() *owner {
	o.Browser = browsertest.New(o.t, o.server.url)
	page := o.signIn(o.camp.signInCode())
	if page.URL.Path != "/edit" {
		o.t.Fatalf("signing in ends at %s, want /edit: %s", page.URL, page.Texts("main"))
	}
	return &o
}

// signInCode gets a new code for editorEmail from `camp sign-in`.
func (i install) signInCode() string {
	return strings.TrimSpace(i.run("sign-in", editorEmail))
}

func (o *owner) signIn(code string) browsertest.Page {
	return o.SubmitForm(o.Get("/edit/sign-in"), "main form", "email", editorEmail, "code", code)
}

func (o *owner) restart(env ...string) {
	o.server.kill()
	o.camp = o.camp.with(env...)
	o.server = o.camp.serve()
	// The browser stays signed in at the new port, because cookies do not depend on the port.
	o.URL = o.server.url
}

// trySave opens a form, types and presses Save.
func (o *owner) trySave(path string, typed ...string) browsertest.Page {
	o.t.Helper()
	return o.SubmitForm(o.Get(path), draftForm, typed...)
}

// save is trySave for a change that must be accepted.
func (o *owner) save(path string, typed ...string) {
	o.t.Helper()
	o.wantSaved(o.trySave(path, typed...))
}

func isSaved(page browsertest.Page) bool { return page.Find("[data-saved]").Length() > 0 }

// wantSaved requires that the page confirms a save. If the page shows only warnings, it first presses Save again.
func (o *owner) wantSaved(page browsertest.Page) browsertest.Page {
	o.t.Helper()
	if page.FormValues(draftForm).Get("accepted") != "" {
		page = o.SubmitForm(page, draftForm)
	}
	if !isSaved(page) {
		o.t.Fatalf("the save at %s was not confirmed (status %d): %s", page.URL, page.Status, problemsOn(page))
	}
	return page
}

func problemsOn(page browsertest.Page) string {
	return strings.Join(page.Texts("[data-problem], .problems li"), "\n")
}

// undo reverts a save from the history. The newest save is number 0.
func (o *owner) undo(n int) browsertest.Page {
	o.t.Helper()
	return o.SubmitForm(o.Get("/edit/history"), fmt.Sprintf(".records li:nth-child(%d) form", n+1))
}

// upload sends one file as the upload island does, after the form's other fields.
func (o *owner) upload(name string, data []byte, typed ...string) browsertest.Page {
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for field, values := range o.Get("/edit/photos").FormValues("form[data-upload]", typed...) {
		noError(o.t, parts.WriteField(field, values[0]))
	}
	file, _ := parts.CreateFormFile("file", name)
	_, _ = file.Write(data)
	noError(o.t, parts.Close())
	island := *o.Browser
	island.Header = http.Header{"Content-Type": {parts.FormDataContentType()}, "Hx-Request": {"true"}}
	return island.Do(http.MethodPost, "/edit/photos", body.String())
}

// publicText returns the text of a public page, as a guest sees it.
func (o *owner) publicText(path string) string {
	return strings.Join(browsertest.New(o.t, o.server.url).Get(path).Texts("body"), "")
}

// addItem opens a form, adds an item to one of its lists, types and presses Save.
func (o *owner) addItem(path, list string, typed ...string) browsertest.Page {
	o.t.Helper()
	return o.SubmitForm(o.trySave(path, "do", "add "+list), draftForm, typed...)
}
