package main

// These tests use the data of earlier releases. Never edit that data: every later version must still pass with it.
//
//   - testdata/released holds what the first release read, stored and answered.
//   - testdata/released-2 holds a folder of the second release, with pages and Hindi, and what was shown of it.
//   - testdata/released-3 holds an archive of the third release, and what that release listed from it.

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"camp/internal/browsertest"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/storage/store"
)

const (
	firstRelease  = "testdata/released"
	secondRelease = "testdata/released-2"
	thirdRelease  = "testdata/released-3"
)

func readLegacyFile(t *testing.T, release, name string) string {
	return string(readFile(t, filepath.Join(release, name)))
}

func copyLegacyDatabase(t *testing.T, release string, camp install) {
	database := readFile(t, filepath.Join(release, store.FileName))
	noError(t, os.WriteFile(filepath.Join(camp.dataDir, store.FileName), database, 0o600))
}

// withLegacyData gives a deployment the first release's site file and database, and the sample's media.
func withLegacyData(t *testing.T, camp install) install {
	copyLegacyDatabase(t, firstRelease, camp)
	return camp.with("SITE_FILE="+firstRelease+"/site.yaml", "MEDIA_DIR=", "BASE_URL=http://camp.localhost")
}

// containsJSON reports whether the decoded JSON got has everything that want has. Its objects may have more keys.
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

// wantLegacyEnquiries checks that the list and the export still have all that a release printed.
// The list's objects may have gained keys, and the export may have gained columns at its end.
func wantLegacyEnquiries(t *testing.T, camp install, release string) {
	t.Helper()
	list := camp.run("enquiries", "list", "--json")
	if !containsJSON(decodeJSON[any](t, list), decodeJSON[any](t, readLegacyFile(t, release, "list.json"))) {
		t.Errorf("list --json lacks something of %s/list.json:\n%s", release, list)
	}

	rows := parseCSV(t, camp.run("enquiries", "export"))
	legacyRows := parseCSV(t, readLegacyFile(t, release, "export.csv"))
	requireLen(t, "exported rows", rows, len(legacyRows))
	for i, want := range legacyRows {
		columns := min(len(want), len(rows[i]))
		wantNoDiff(t, fmt.Sprint("exported row ", i), rows[i][:columns], want)
	}
}

func TestABackupBeforeAnUpgradeKeepsTheOldSchema(t *testing.T) {
	t.Parallel()
	camp := withLegacyData(t, newInstall(t))
	backup := filepath.Join(t.TempDir(), "backup.db")
	camp.run("backup", backup)
	for _, file := range []string{backup, filepath.Join(camp.dataDir, store.FileName)} {
		database := string(readFile(t, file))
		if !strings.Contains(database, "CREATE TABLE mails") {
			t.Errorf("%s lacks the table mails of schema 1", file)
		}
		if strings.Contains(database, "CREATE TABLE messages") {
			t.Errorf("%s has the table messages of a later schema", file)
		}
	}
}

func TestCommandsGiveTheSameOutputForLegacyData(t *testing.T) {
	t.Parallel()
	camp := withLegacyData(t, newInstall(t))
	wantNoDiff(t, "the list", camp.run("enquiries", "list"), readLegacyFile(t, firstRelease, "list.txt"))
	wantLegacyEnquiries(t, camp, firstRelease)

	manifest := decodeJSON[map[string]any](t, readLegacyFile(t, firstRelease, "media.json"))
	delete(manifest, "generated")
	if got := camp.run("media", "--json"); !containsJSON(decodeJSON[any](t, got), manifest) {
		t.Errorf("media --json lacks something of media.json:\n%s", got)
	}
	wantContains(t, camp.run("check"), "No errors")
}

func TestRoutesGiveTheSameAnswersForLegacyData(t *testing.T) {
	t.Parallel()
	type route struct {
		Method, Target string
		Status         int
		Headers        map[string]string
		Texts          []string
	}
	server := withLegacyData(t, newInstall(t)).serve()
	for _, want := range decodeJSON[[]route](t, readLegacyFile(t, firstRelease, "routes.json")) {
		visitor := browsertest.New(t, server.url)
		visitor.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		got := visitor.Do(want.Method, want.Target, "")
		request := want.Method + " " + want.Target
		wantEqual(t, "status of "+request, got.Status, want.Status)
		for name, value := range want.Headers {
			wantEqual(t, name+" of "+request, strings.Join(got.Header.Values(name), ", "), value)
		}
		shown := strings.Join(got.Texts("html"), "")
		for _, text := range want.Texts {
			// The first release promised to send directions. The fixture has coordinates, so the page links to them.
			text = strings.Replace(text, "Sent on confirmation", "Get directions", 1)
			if !strings.Contains(shown, text) {
				t.Errorf("%s lacks %q", want.Target, text)
			}
		}
	}
}

func TestTheUnsentMailOfALegacyDatabaseIsSent(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	camp = withLegacyData(t, camp)
	db, err := store.Open(t.Context(), camp.dataDir)
	noError(t, err)
	defer db.Close()
	// The outbox drops an acknowledgement that has expired, so the fixture's old ones get a new expiry.
	inOneHour := time.Now().Add(time.Hour).UnixMilli()
	_, err = db.Exec(`UPDATE messages SET expires_at = ? WHERE expires_at IS NOT NULL`, inOneHour)
	noError(t, err)

	camp.serve()
	camp.awaitEmptyOutbox()
	var recipients []string
	for _, m := range brevo.Accepted() {
		recipients = append(recipients, m.To[0].Email)
	}
	slices.Sort(recipients)
	wantNoDiff(t, "recipients", recipients, []string{
		"inbox@example.com",
		"inbox@example.com",
		"pending@xn--bcher-kva.example",
		"refused@example.org",
	})
}

func TestTheSecondReleasesFolderAndDatabaseOpenWhole(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	noError(t, os.CopyFS(folder, os.DirFS(secondRelease+"/folder")))
	camp := newInstall(t, "SITE_FILE="+filepath.Join(folder, "site.yaml"), "MEDIA_DIR=")
	copyLegacyDatabase(t, secondRelease, camp)
	wantLegacyEnquiries(t, camp, secondRelease)

	hindiTexts := decodeJSON[map[string][]string](t, readLegacyFile(t, secondRelease, "hindi.json"))
	for _, step := range []string{"legacy files", "converted files"} {
		server := camp.serve()
		for path, texts := range hindiTexts {
			shown := strings.Join(browsertest.New(t, server.url).Get(path).Texts("html"), "")
			for _, text := range texts {
				if !strings.Contains(shown, text) {
					t.Errorf("%s: %s lacks %q", step, path, text)
				}
			}
		}
		server.kill()
		camp.run("translate", "hi")
	}
	left, _ := filepath.Glob(folder + "/*/*.hi.md")
	wantLen(t, "legacy files that camp translate left", left, 0)
}

func TestTheThirdReleasesArchiveRestoresAndItsEnquiriesFollowTheirTents(t *testing.T) {
	t.Parallel()
	camp := withThirdRelease(t)
	wantLegacyEnquiries(t, camp, thirdRelease)

	o := serveAndSignIn(t, camp)
	wantContains(t, o.publicText("/rates"), "Royal Tent", "₹15,500")
	o.save("/edit/site/tents", "tents.1.name", "Deluxe Tent", "tents.2.name", "Standard Tent")
	o.wantSaved(o.addItem("/edit/site/sold-out", "rates.sold_out",
		"rates.sold_out.1.from", "2090-01-10",
		"rates.sold_out.1.to", "2090-01-10",
		"rates.sold_out.1.tents", "Standard Tent",
	))
	page := o.Get("/edit/enquiries/" + camp.enquiries()[0].Reference)
	wantContains(t, page.Text(), "Standard Tent", "dates are sold out")
}

// withThirdRelease returns a deployment that is restored from the third release's archive.
func withThirdRelease(t *testing.T) install {
	archive, err := zip.OpenReader(thirdRelease + "/archive.zip")
	noError(t, err)
	defer archive.Close()
	camp := newInstall(t, "MEDIA_DIR=")
	noError(t, os.CopyFS(camp.dataDir, archive))
	return camp
}

func TestEveryEnquiryOfEveryReleaseOpensAtTheDesk(t *testing.T) {
	t.Parallel()
	second := newInstall(t, "MEDIA_DIR=", "SITE_FILE="+secondRelease+"/folder/site.yaml")
	copyLegacyDatabase(t, secondRelease, second)
	first := withLegacyData(t, newInstall(t)).with("BASE_URL=")
	for _, release := range []struct {
		camp install
		// stays has the reference, the arrival, the departure and the total of each enquiry that has any of them.
		stays []string
	}{
		{first, []string{"MNF8-BQ6S 2090-01-15 2090-01-17 none"}},
		{second, []string{"SWJJ-J4XG 2040-01-30 2040-02-02 22049", "N8H9-HDPW 2040-03-01 2040-03-02 none"}},
		{withThirdRelease(t), []string{"Z27Q-72CR 2090-01-10 2090-01-12 14000", "TGWB-WRXX 2090-01-10 2090-01-12 none"}},
	} {
		o := serveAndSignIn(t, release.camp)
		db, err := store.Open(t.Context(), o.camp.dataDir)
		noError(t, err)
		const query = `SELECT concat_ws(' ', reference, arrival, departure, coalesce(total, 'none')) FROM enquiries
			WHERE arrival != '' OR departure != '' OR total IS NOT NULL ORDER BY id`
		stays, err := store.QueryStrings(t.Context(), db, query)
		noError(t, errors.Join(err, db.Close()))
		wantNoDiff(t, "the stays", stays, release.stays)

		isTaken := map[string]bool{}
		for _, e := range o.camp.storedEnquiries() {
			wantEqual(t, "the length of the token of "+e.Reference, len(e.Token), 32)
			wantEqual(t, "another enquiry has the token of "+e.Reference, isTaken[e.Token], false)
			isTaken[e.Token] = true
			page := o.Get("/edit/enquiries/" + e.Reference)
			wantEqual(t, "the status of "+e.Reference, page.Status, http.StatusOK)
			wantContains(t, page.Text(), e.Name)
		}
	}
}

func TestABookingOfTheThirdReleaseHoldsItsTentAndHasNoBalance(t *testing.T) {
	t.Parallel()
	const reference = "TGWB-WRXX"
	o := serveAndSignIn(t, withThirdRelease(t))
	o.wantSaved(o.addItem("/edit/site/sold-out", "rates.sold_out",
		"rates.sold_out.1.from", "2090-01-10",
		"rates.sold_out.1.to", "2090-01-10",
	))
	message := o.Get("/edit/enquiries/" + reference).Find("#message-confirmation").Text()
	wantContains(t, message, "Your stay is confirmed", "10 January 2090")
	wantNotContains(t, message, "₹", "Sold out", "not a booking")

	db, err := store.Open(t.Context(), o.camp.dataDir)
	noError(t, err)
	defer db.Close()
	night := calendar.ParseISO("2090-01-10")
	held, err := enquiry.ListHeld(t.Context(), db, calendar.Period{From: night, To: night}, night)
	noError(t, err)
	wantNoDiff(t, "the stays that hold their tents", enquiry.References(held), []string{reference})
}
