package main

// testdata/released holds what the first release read, stored and answered. Never edit it: every later version must still pass.

import (
	"archive/zip"
	"encoding/csv"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"camp/internal/browsertest"
	"camp/internal/storage/store"
)

func readLegacyFile(t *testing.T, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", "released", name))
	noError(t, err)
	return string(data)
}

// withLegacyData gives an install the released site file and database, and the sample's media.
func withLegacyData(t *testing.T, camp install) install {
	noError(t, os.WriteFile(filepath.Join(camp.dataDir, store.FileName), []byte(readLegacyFile(t, store.FileName)), 0o600))
	return camp.with("SITE_FILE=testdata/released/site.yaml", "MEDIA_DIR=", "BASE_URL=http://camp.localhost")
}

// containsJSON reports whether got has all that want has. An object may have gained keys.
func containsJSON(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for key, value := range want {
			if !containsJSON(object[key], value) {
				return false
			}
		}
		return object != nil
	case []any:
		list, isList := got.([]any)
		return isList && slices.EqualFunc(list, want, containsJSON)
	}
	return reflect.DeepEqual(got, want)
}

func decodeJSON[T any](t *testing.T, text string) (value T) {
	noError(t, json.Unmarshal([]byte(text), &value))
	return value
}

func TestABackupBeforeAnUpgradeKeepsTheOldSchema(t *testing.T) {
	t.Parallel()
	camp, backup := withLegacyData(t, newInstall(t)), filepath.Join(t.TempDir(), "backup.db")
	camp.run("backup", backup)
	for _, file := range []string{backup, filepath.Join(camp.dataDir, store.FileName)} {
		data, err := os.ReadFile(file)
		noError(t, err)
		if !strings.Contains(string(data), "CREATE TABLE mails") ||
			strings.Contains(string(data), "CREATE TABLE messages") {
			t.Errorf("%s is not of schema 1", file)
		}
	}
}

func TestTheReleasedCommandsGiveTheSameOutput(t *testing.T) {
	t.Parallel()
	camp := withLegacyData(t, newInstall(t))
	if got := camp.run("enquiries", "list"); got != readLegacyFile(t, "list.txt") {
		t.Errorf("list prints:\n%s", got)
	}
	if got := camp.run(
		"enquiries",
		"list",
		"--json",
	); !containsJSON(
		decodeJSON[any](t, got),
		decodeJSON[any](t, readLegacyFile(t, "list.json")),
	) {
		t.Errorf("list --json prints:\n%s", got)
	}
	manifest := decodeJSON[map[string]any](t, readLegacyFile(t, "media.json"))
	delete(manifest, "generated")
	if got := camp.run("media", "--json"); !containsJSON(decodeJSON[any](t, got), manifest) {
		t.Errorf("media --json prints:\n%s", got)
	}

	wantColumns(t, camp.run("enquiries", "export"), readLegacyFile(t, "export.csv"))
	if report := camp.run("check"); !strings.Contains(report, "No errors") {
		t.Errorf("check prints:\n%s", report)
	}
}

func TestTheReleasedRoutesGiveTheSameAnswers(t *testing.T) {
	t.Parallel()
	type route struct {
		Method, Target string
		Status         int
		Headers        map[string]string
		Texts          []string
	}
	server := withLegacyData(t, newInstall(t)).serve()
	for _, want := range decodeJSON[[]route](t, readLegacyFile(t, "routes.json")) {
		visitor := browsertest.New(t, server.url)
		visitor.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		got := visitor.Do(want.Method, want.Target, "")
		if got.Status != want.Status {
			t.Errorf("%s %s: status %d, want %d", want.Method, want.Target, got.Status, want.Status)
		}
		for name, value := range want.Headers {
			if header := strings.Join(got.Header.Values(name), ", "); header != value {
				t.Errorf("%s %s: %s is %q, want %q", want.Method, want.Target, name, header, value)
			}
		}
		shown := strings.Join(got.Texts("html"), "")
		for _, text := range want.Texts {
			// The fixture has coordinates, so this promise was wrong, and directions stand in its place.
			text = strings.Replace(text, "Sent on confirmation", "Get directions", 1)
			if !strings.Contains(shown, text) {
				t.Errorf("%s no longer says %q", want.Target, text)
			}
		}
	}
}

func TestTheReleasedDatabasesUnsentMailGoesOut(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	camp = withLegacyData(t, camp)
	db, err := store.Open(t.Context(), camp.dataDir)
	noError(t, err)
	defer db.Close()
	// The fixture ages, and a late acknowledgement is dropped.
	_, err = db.Exec(
		`UPDATE messages SET expires_at = ? WHERE expires_at IS NOT NULL`,
		time.Now().Add(time.Hour).UnixMilli(),
	)
	noError(t, err)

	camp.serve()
	camp.awaitEmptyOutbox()
	var recipients []string
	for _, m := range brevo.Accepted() {
		recipients = append(recipients, m.To[0].Email)
	}
	slices.Sort(recipients)
	if want := []string{
		"inbox@example.com",
		"inbox@example.com",
		"pending@xn--bcher-kva.example",
		"refused@example.org",
	}; !slices.Equal(
		recipients,
		want,
	) {
		t.Errorf("mail went to %q", recipients)
	}
}

// testdata/released-2 is the same for the second release: a folder with pages and Hindi, and what was shown of it.
func TestTheSecondReleasesFolderAndDatabaseOpenWhole(t *testing.T) {
	t.Parallel()
	second := func(name string) string { return readLegacyFile(t, "../released-2/"+name) }
	folder := t.TempDir()
	noError(t, os.CopyFS(folder, os.DirFS("testdata/released-2/folder")))
	camp := newInstall(t, "SITE_FILE="+filepath.Join(folder, "site.yaml"), "MEDIA_DIR=")
	noError(t, os.WriteFile(filepath.Join(camp.dataDir, store.FileName), []byte(second(store.FileName)), 0o600))
	if got := camp.run(
		"enquiries",
		"list",
		"--json",
	); !containsJSON(
		decodeJSON[any](t, got),
		decodeJSON[any](t, second("list.json")),
	) {
		t.Errorf("list --json prints:\n%s", got)
	}
	wantColumns(t, camp.run("enquiries", "export"), second("export.csv"))

	for _, step := range []string{"as released", "converted"} {
		server := camp.serve()
		for path, texts := range decodeJSON[map[string][]string](t, second("hindi.json")) {
			shown := strings.Join(browsertest.New(t, server.url).Get(path).Texts("html"), "")
			for _, text := range texts {
				if !strings.Contains(shown, text) {
					t.Errorf("%s: %s no longer says %q", step, path, text)
				}
			}
		}
		server.kill()
		camp.run("translate", "hi")
	}
	if left, _ := filepath.Glob(folder + "/*/*.hi.md"); left != nil {
		t.Errorf("camp translate left %q", left)
	}
}

// wantColumns lets an export have gained columns at its end.
func wantColumns(t *testing.T, got, want string) {
	rows := func(text string) [][]string {
		rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
		noError(t, err)
		return rows
	}
	startsWith := func(got, want []string) bool { return len(got) >= len(want) && slices.Equal(got[:len(want)], want) }
	if !slices.EqualFunc(rows(got), rows(want), startsWith) {
		t.Errorf("export prints:\n%s", got)
	}
}

// testdata/released-3 is an archive of the third release, and what that release listed from it.
func TestTheThirdReleasesArchiveRestoresAndItsEnquiriesFollowTheirTents(t *testing.T) {
	t.Parallel()
	third := func(name string) string { return readLegacyFile(t, "../released-3/"+name) }
	archive, err := zip.OpenReader("testdata/released-3/archive.zip")
	noError(t, err)
	defer archive.Close()
	camp := newInstall(t, "MEDIA_DIR=")
	noError(t, os.CopyFS(camp.dataDir, archive))
	if got := camp.run(
		"enquiries",
		"list",
		"--json",
	); !containsJSON(
		decodeJSON[any](t, got),
		decodeJSON[any](t, third("list.json")),
	) {
		t.Errorf("list --json prints:\n%s", got)
	}
	wantColumns(t, camp.run("enquiries", "export"), third("export.csv"))

	o := serveAndSignIn(t, camp)
	wantContains(t, o.publicText("/rates"), "Royal Tent", "₹15,500")
	o.save("/edit/site/tents", "tents.1.name", "Deluxe Tent", "tents.2.name", "Standard Tent")
	o.wantSaved(
		o.addItem(
			"/edit/site/sold-out",
			"rates.sold_out",
			"rates.sold_out.1.from",
			"2090-01-10",
			"rates.sold_out.1.to",
			"2090-01-10",
			"rates.sold_out.1.tents",
			"Standard Tent",
		),
	)
	wantContains(t, o.Get("/edit/enquiries/"+camp.enquiries()[0].Reference).Text(), "Standard Tent", "dates are sold out")
}
