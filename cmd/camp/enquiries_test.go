package main

import (
	"encoding/csv"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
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
	if len(camp.enquiries()) != 0 {
		t.Fatal("a new store is not empty")
	}
	reference := server.wantOutcome(
		t,
		views.Sent,
		"name",
		"शर्मा, राज",
		"phone",
		"+91 81234 56789",
		"checkin",
		"2027-01-15",
		"message",
		escapes,
	)
	server.wantOutcome(
		t,
		views.Sent,
		"name",
		"=1+1\x1b[2J",
		"phone",
		"08123456789",
		"tent",
		"\u200b@SUM(1)",
		"message",
		"-2+3",
	)

	if first := camp.enquiries()[0]; first.Reference != reference || first.Message != escapes ||
		first.Checkin != "2027-01-15" {
		t.Errorf("JSON gives %+v", first)
	}
	for _, args := range [][]string{{"list"}, {"list", "--json"}, {"show", strings.ToLower(reference)}, {"export"}} {
		out := camp.run(append([]string{"enquiries"}, args...)...)
		if !strings.Contains(out, "शर्मा, राज") || !strings.Contains(out, reference) ||
			strings.ContainsAny(out, "\x1b\x07\u009b\u202e") {
			t.Errorf("%v prints %q", args, out)
		}
	}

	text, marked := strings.CutPrefix(camp.run("enquiries", "export"), "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked || len(rows) != 3 || rows[1][4] != "'+91 81234 56789" {
		t.Fatalf("CSV %q, %v", text, err)
	}
	for _, column := range []int{2, 4, 9, 10} {
		if !strings.HasPrefix(rows[2][column], "'") {
			t.Errorf("a spreadsheet would compute %q", rows[2][column])
		}
	}
	if personal := regexp.MustCompile(`शर्मा|guest@|81234|second line`).FindString(server.log()); personal != "" {
		t.Errorf("the log holds %q", personal)
	}
}

func TestEraseRemovesOnePersonAndABackupRestoresThem(t *testing.T) {
	t.Parallel()
	camp := newInstall(t)
	server := camp.serve()
	erased := server.wantOutcome(t, views.Sent)
	kept := server.wantOutcome(t, views.Sent, "email", "other@example.org")
	restored := newInstall(t)
	camp.run("backup", filepath.Join(restored.dataDir, store.FileName))

	if out := camp.run("enquiries", "erase", "Guest@Example.org"); !strings.Contains(out, erased) {
		t.Errorf("erase prints %q", out)
	}
	files, err := os.ReadDir(filepath.Join(camp.dataDir, "mail"))
	noError(t, err)
	if left := camp.enquiries(); len(left) != 1 || len(files) != 2 || !strings.Contains(files[0].Name(), kept) {
		t.Errorf("left %d enquiries and %v", len(left), files)
	}
	if again := restored.serve().wantOutcome(t, views.Sent); again != erased || len(restored.enquiries()) != 2 {
		t.Errorf("the restored server takes %s for %s", erased, again)
	}
	for _, args := range [][]string{{"erase", "guest@example.org"}, {"show", erased}, {"retry", erased}} {
		if _, stderr, ok := camp.tryRun(
			append([]string{"enquiries"}, args...)...); ok ||
			!strings.Contains(stderr, args[1]) {
			t.Errorf("%v: %q", args, stderr)
		}
	}
	if _, stderr, ok := newInstall(t).tryRun("enquiries", "list"); ok || !strings.Contains(stderr, "DATA_DIR") {
		t.Errorf("with the wrong folder: %q", stderr)
	}
}

func TestRetryReachesARunningServer(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	brevo.Break(func(w http.ResponseWriter, _ *http.Request, _ mailtest.BrevoMail, _ func() http.HandlerFunc) {
		w.Header().Set("x-sib-ratelimit-reset", "3600")
		w.WriteHeader(http.StatusTooManyRequests)
	})
	reference := camp.serve().wantOutcome(t, views.Saved)
	mailtest.Eventually(t, "the mails are postponed", func() bool {
		e := camp.enquiries()[0]
		return e.Acknowledgement.Next.After(e.Received)
	})
	brevo.Break(nil)
	if out := camp.run("enquiries", "retry", reference); !strings.HasPrefix(out, "2 mails") {
		t.Errorf("retry prints %q", out)
	}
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
		mailIsSent, err := outbox.Lock(t.Context(), db, outbox.Mail)
		noError(t, err)
		done := make(chan error, 1)
		go func() {
			_, err := intake.Eraser{
				Digests: intake.Digests{DB: db},
				Folder:  mail.Folder(t.TempDir()),
			}.Erase(
				t.Context(),
				nil,
				[]string{reference},
			)
			done <- err
		}()

		synctest.Wait()
		if len(camp.enquiries()) != 1 {
			t.Error("the enquiry went while a mail was in flight")
		}
		mailIsSent()
		noError(t, <-done)
	})
	if left := camp.enquiries(); len(left) != 0 {
		t.Errorf("left %+v", left)
	}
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
	minute := camp.enquiries()[0].Received.In(time.FixedZone("IST", 19800))
	for _, c := range []struct {
		answer, says string
		args         []string
	}{
		{"y", "name an e-mail address", nil},
		{"y", "is not an e-mail address", []string{held}},
		{"y", "is not a time", []string{"--since", "15/01/2030"}},
		{"y", "no enquiry matches", []string{"--until", minute.Add(-time.Minute).Format("2006-01-02 15:04")}},
		{"y", "no enquiry matches", []string{"--since", minute.AddDate(0, 0, 2).Format(time.DateOnly)}},
		{"", "Matching: 3,", []string{"--since", minute.Format("2006-01-02 15:04")}},
		{"no\n", "nothing was erased", []string{"--contains", "pills"}},
		{"Yes\n", "Erased 2\n", []string{"--contains", "Pills", "--since", minute.Format(time.DateOnly)}},
	} {
		cmd := camp.command(t.Context(), append([]string{"enquiries", "erase"}, c.args...)...)
		cmd.Stdin = strings.NewReader(c.answer)
		if out, _ := cmd.CombinedOutput(); !strings.Contains(string(out), c.says) {
			t.Errorf("%q prints %s", c.args, out)
		}
	}
	files, err := os.ReadDir(filepath.Join(camp.dataDir, "mail"))
	noError(t, err)
	if left := camp.enquiries(); len(left) != 1 || left[0].Reference != kept || len(files) != 2 {
		t.Errorf("left %+v and %v", left, files)
	}
}

func TestTheLanguageAndTheEstimateAreKeptAndShown(t *testing.T) {
	t.Parallel()
	site := filepath.Join(t.TempDir(), "site.yaml")
	noError(
		t,
		os.WriteFile(
			site,
			[]byte(strings.Replace(readLegacyFile(t, "site.yaml"), "\nrates:\n", "\nrates:\n  estimate: yes\n", 1)),
			0o600,
		),
	)
	camp := newInstall(t, "SITE_FILE="+site)
	server := camp.serve()
	reference := server.wantOutcome(t, views.Sent, "checkin", "2040-02-15", "checkout", "2040-02-17")
	server.wantOutcome(t, views.Sent, "checkin", "2020-02-15", "checkout", "2020-02-17")
	if past := camp.enquiries()[1]; len(past.Estimate) > 0 {
		t.Errorf("a past stay has the estimate %+v", past.Estimate)
	}
	e := camp.enquiries()[0]
	if e.Language != "en-IN" || len(e.Estimate) < 2 || e.Estimate[0].Nights != 2 {
		t.Fatalf("stored %+v", e)
	}
	first := e.Estimate[0].Tent + ": " + tariff.Rupees(e.Estimate[0].Total).String()
	if shown := camp.run("enquiries", "show", reference); !strings.Contains(shown, first) {
		t.Errorf("show:\n%s", shown)
	}
}

func TestCommandsKeepTheCampsTimeWhileTheSiteFileHasAMistake(t *testing.T) {
	t.Parallel()
	own := initFolder(t)
	camp := newInstall(t, "SITE_DIR="+own.dir)
	server := camp.serve()
	server.wantOutcome(t, views.Sent)
	server.stop()
	list := camp.run("enquiries", "list")

	own.editSiteFile(`12,999`, "lots")
	if got := camp.run("enquiries", "list"); got != list {
		t.Errorf("list prints:\n%s\nand before:\n%s", got, list)
	}
	camp.run("mail-test")

	noError(t, os.RemoveAll(filepath.Join(camp.dataDir, "site")))
	if _, stderr, ok := camp.tryRun(
		"enquiries",
		"erase",
		"--since",
		"2000-01-01",
		"--yes",
	); ok ||
		len(camp.enquiries()) != 1 {
		t.Errorf("erase guesses the time zone: %s", stderr)
	}
}
