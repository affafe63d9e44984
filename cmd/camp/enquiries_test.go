package main

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/intake"
	"camp/internal/pricing/tariff"
	"camp/internal/storage/store"
	"camp/views"
)

func TestTheOperatorReadsEnquiriesSafelyWhileTheServerRuns(t *testing.T) {
	t.Parallel()
	const escapes = "hi\x1b]0;title\x07\u009b2J\u202e\nsecond line"
	camp := newInstall(t, "TZ=America/Los_Angeles")
	server := camp.serve()
	requireLen(t, "enquiries in a new store", camp.enquiries(), 0)
	reference := server.wantOutcome(t, views.Sent,
		"name", "शर्मा, राज",
		"phone", "+91 81234 56789",
		"checkin", "2027-01-15",
		"message", escapes,
	)
	server.wantOutcome(t, views.Sent,
		"name", "=1+1\x1b[2J",
		"phone", "08123456789",
		"tent", "\u200b@SUM(1)",
		"message", "-2+3",
	)

	first := camp.enquiries()[0]
	wantEqual(t, "reference", first.Reference, reference)
	wantEqual(t, "message", first.Message, escapes)
	wantEqual(t, "check-in", first.Checkin, "2027-01-15")
	for _, args := range [][]string{{"list"}, {"list", "--json"}, {"show", strings.ToLower(reference)}, {"export"}} {
		output := camp.run(append([]string{"enquiries"}, args...)...)
		wantContains(t, output, "शर्मा, राज", reference)
		if strings.ContainsAny(output, "\x1b\x07\u009b\u202e") {
			t.Errorf("%v prints control characters: %q", args, output)
		}
	}

	export, hasByteOrderMark := strings.CutPrefix(camp.run("enquiries", "export"), "\ufeff")
	if !hasByteOrderMark {
		t.Fatalf("the export has no byte order mark: %q", export)
	}
	rows := parseCSV(t, export)
	requireLen(t, "CSV rows", rows, 3)
	requireEqual(t, "the phone in the CSV", rows[1][4], "'+91 81234 56789")
	// The apostrophe stops a spreadsheet from computing the cell as a formula.
	for _, column := range []int{2, 4, 9, 10} {
		wantPrefix(t, fmt.Sprint("column ", column), rows[2][column], "'")
	}
	wantNotContains(t, server.log(), "शर्मा", "guest@", "81234", "second line")
}

func TestEraseRemovesOnePersonAndABackupRestoresThem(t *testing.T) {
	t.Parallel()
	camp := newInstall(t)
	server := camp.serve()
	erased := server.wantOutcome(t, views.Sent)
	kept := server.wantOutcome(t, views.Sent, "email", "other@example.org")
	restored := newInstall(t)
	camp.run("backup", filepath.Join(restored.dataDir, store.FileName))

	wantContains(t, camp.run("enquiries", "erase", "Guest@Example.org"), erased)
	wantLen(t, "enquiries left", camp.enquiries(), 1)
	mailFiles := camp.mailFiles()
	requireLen(t, "mail files left", mailFiles, 2)
	wantContains(t, mailFiles[0].Name(), kept)

	// The restored server knows the erased enquiry, so it treats the same form as a repeat.
	wantEqual(t, "reference of the repeat", restored.serve().wantOutcome(t, views.Sent), erased)
	wantLen(t, "restored enquiries", restored.enquiries(), 2)

	wantContains(t, camp.runFailing("enquiries", "erase", "guest@example.org").stderr, "guest@example.org")
	wantContains(t, camp.runFailing("enquiries", "show", erased).stderr, erased)
	wantContains(t, camp.runFailing("enquiries", "retry", erased).stderr, erased)
	wantContains(t, newInstall(t).runFailing("enquiries", "list").stderr, "DATA_DIR")
}

func TestRetryReachesARunningServer(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	brevo.FailWith(func(w http.ResponseWriter, _ *http.Request, _ mailtest.BrevoMail, _ func() http.HandlerFunc) {
		w.Header().Set("x-sib-ratelimit-reset", "3600")
		w.WriteHeader(http.StatusTooManyRequests)
	})
	reference := camp.serve().wantOutcome(t, views.Saved)
	mailtest.Eventually(t, "the mails are postponed", func() bool {
		stored := camp.enquiries()[0]
		return stored.Acknowledgement.Next.After(stored.Received)
	})
	brevo.FailWith(nil)
	wantPrefix(t, "output of retry", camp.run("enquiries", "retry", reference), "2 mails")
	mailtest.Eventually(t, "both mails arrive", func() bool { return len(brevo.Accepted()) == 2 })
}

func TestEraseWaitsForAMailInFlight(t *testing.T) {
	t.Parallel()
	camp := newInstall(t)
	server := camp.serve()
	reference := server.wantOutcome(t, views.Sent)
	server.kill()

	synctest.Test(t, func(t *testing.T) {
		db, err := store.Open(t.Context(), camp.dataDir)
		noError(t, err)
		defer db.Close()
		// The outbox holds this lock while it sends a mail.
		unlock, err := outbox.Lock(t.Context(), db, outbox.Mail)
		noError(t, err)
		done := make(chan error, 1)
		eraser := intake.Eraser{Digests: intake.Digests{DB: db}, Folder: mail.Folder(t.TempDir())}
		go func() {
			_, err := eraser.Erase(t.Context(), nil, []string{reference})
			done <- err
		}()

		synctest.Wait()
		wantLen(t, "enquiries while the mail is in flight", camp.enquiries(), 1)
		unlock()
		noError(t, <-done)
	})
	wantLen(t, "enquiries left", camp.enquiries(), 0)
}

func TestEraseClearsAFloodByTimeAndTextAfterAsking(t *testing.T) {
	t.Parallel()
	camp := newInstall(t, "NOTICES_PER_DAY=1")
	server := camp.serve()
	kept := server.wantOutcome(t, views.Sent, "message", "Two nights")
	server.wantOutcome(t, views.Sent, "message", "Cheap PILLS")
	held := server.wantOutcome(t, views.Sent, "message", "more pills")
	mailtest.Eventually(t, "the digests have gone", func() bool {
		camp.run("enquiries", "retry", held)
		return !slices.ContainsFunc(camp.enquiries(), hasUnsentMail)
	})
	const istOffsetSeconds = 5*3600 + 30*60
	received := camp.enquiries()[0].Received.In(time.FixedZone("IST", istOffsetSeconds))
	for _, c := range []struct {
		answer, says string
		args         []string
	}{
		{"y", "name an e-mail address", nil},
		{"y", "is not an e-mail address", []string{held}},
		{"y", "is not a time", []string{"--since", "15/01/2030"}},
		{"y", "no enquiry matches", []string{"--until", received.Add(-time.Minute).Format("2006-01-02 15:04")}},
		{"y", "no enquiry matches", []string{"--since", received.AddDate(0, 0, 2).Format(time.DateOnly)}},
		{"", "Matching: 3,", []string{"--since", received.Format("2006-01-02 15:04")}},
		{"no\n", "nothing was erased", []string{"--contains", "pills"}},
		{"Yes\n", "Erased 2\n", []string{"--contains", "Pills", "--since", received.Format(time.DateOnly)}},
	} {
		cmd := camp.command(t.Context(), append([]string{"enquiries", "erase"}, c.args...)...)
		cmd.Stdin = strings.NewReader(c.answer)
		output, _ := cmd.CombinedOutput()
		if !strings.Contains(string(output), c.says) {
			t.Errorf("erase %q prints %q, want it to contain %q", c.args, output, c.says)
		}
	}
	wantLen(t, "mail files left", camp.mailFiles(), 2)
	left := camp.enquiries()
	requireLen(t, "enquiries left", left, 1)
	wantEqual(t, "the enquiry that is left", left[0].Reference, kept)
}

func TestTheLanguageAndTheEstimateAreKeptAndShown(t *testing.T) {
	t.Parallel()
	site := filepath.Join(t.TempDir(), "site.yaml")
	legacySite := readLegacyFile(t, firstRelease, "site.yaml")
	withEstimates := strings.Replace(legacySite, "\nrates:\n", "\nrates:\n  estimate: yes\n", 1)
	noError(t, os.WriteFile(site, []byte(withEstimates), 0o600))
	camp := newInstall(t, "SITE_FILE="+site)
	server := camp.serve()
	reference := server.wantOutcome(t, views.Sent, "checkin", "2040-02-15", "checkout", "2040-02-17")
	server.wantOutcome(t, views.Sent, "checkin", "2020-02-15", "checkout", "2020-02-17")
	wantLen(t, "estimates for a past stay", camp.enquiries()[1].Estimate, 0)
	future := camp.enquiries()[0]
	requireEqual(t, "language", future.Language, "en-IN")
	if len(future.Estimate) < 2 {
		t.Fatalf("estimates = %+v, want at least 2", future.Estimate)
	}
	first := future.Estimate[0]
	requireEqual(t, "nights", first.Nights, 2)
	wantContains(t, camp.run("enquiries", "show", reference), first.Tent+": "+tariff.Rupees(first.Total).String())
}

func TestCommandsKeepTheCampsTimeWhileTheSiteFileHasAnError(t *testing.T) {
	t.Parallel()
	folder := initFolder(t)
	camp := newInstall(t, "SITE_DIR="+folder.dir)
	server := camp.serve()
	server.wantOutcome(t, views.Sent)
	server.stop()
	list := camp.run("enquiries", "list")

	folder.editSiteFile(`12,999`, "lots")
	wantNoDiff(t, "the list while site.yaml has an error", camp.run("enquiries", "list"), list)
	camp.run("mail-test")

	// Without the last good site the time zone is unknown, and erase must not guess it.
	noError(t, os.RemoveAll(filepath.Join(camp.dataDir, "site")))
	camp.runFailing("enquiries", "erase", "--since", "2000-01-01", "--yes")
	wantLen(t, "enquiries left", camp.enquiries(), 1)
}
