package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"camp/content"
)

func TestInitWritesTheWholeSampleAndPrintsTheShortCommand(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "Asha's camp")
	wantContains(t, newInstall(t).run("init", dir), "  camp serve '"+filepath.Dir(dir)+`/Asha'\''s camp'`+"\n")
	noError(t, fs.WalkDir(content.SampleFolder, ".", func(name string, _ fs.DirEntry, _ error) error {
		_, err := os.Stat(filepath.Join(dir, name))
		return err
	}))
}

func TestAFolderOnTheCommandLineReplacesTheOtherSettings(t *testing.T) {
	t.Parallel()
	own := initFolder(t)
	own.editSiteFile(`12,999`, "13,456")
	camp := newInstall(t, "SITE_DIR=nowhere", "SITE_FILE=nowhere.yaml", "MEDIA_DIR=nowhere")
	if report := camp.run("check", own.dir); strings.Contains(report, "built-in sample") {
		t.Errorf("check prints:\n%s", report)
	}
	camp.run("check", filepath.Join(own.dir, "site.yaml"))
	camp.run("media", "--json", own.dir)
	wantContains(t, camp.run("help", "check"), "Usage: camp check")
	camp.serve(own.dir).awaitText(t, "/", "₹13,456")

	report, _, _ := camp.tryRun("check", own.mediaDir)
	wantContains(t, report, "SITE_DIR: read "+filepath.Join(own.mediaDir, "site.yaml"), "camp init")
	_, message, _ := camp.tryRun("chekc")
	wantContains(t, message, `did you mean "check"?`)
}

func TestABareCheckSaysThatItChecksTheSample(t *testing.T) {
	t.Parallel()
	wantContains(t, newInstall(t, "MEDIA_DIR=").run("check"), "This checks the built-in sample")
}

func TestCheckReportsTheSettingsThatWouldStopServe(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "file")
	noError(t, os.WriteFile(file, nil, 0o600))
	report, summary, ok := newInstall(
		t,
		"MEDIA_DIR=",
		"ADDR=8080",
		"BASE_URL=camp.example.com/site",
		"DATA_DIR="+filepath.Join(file, "data"),
		"TRUSTED_PROXIES=caddy",
		"SMTP_URL=smtp://127.0.0.1:1",
		"ENQUIRIES_PER_HOUR=many",
	).tryRun("check")
	for _, name := range []string{"ADDR", "BASE_URL", "DATA_DIR", "TRUSTED_PROXIES", "MAIL_TO", "ENQUIRIES_PER_HOUR"} {
		wantContains(t, report, "settings: error: "+name+":")
	}
	if ok || !strings.Contains(summary, "6 errors") {
		t.Errorf("check ends with %q", summary)
	}
}

func TestCheckDisturbsNoServerAndMakesNoFolder(t *testing.T) {
	t.Parallel()
	camp := newInstall(t)
	data := filepath.Join(t.TempDir(), "new", "data")
	camp.with("MEDIA_DIR=", "ADDR="+camp.serve().addr(), "DATA_DIR="+data).run("check")
	if _, err := os.Stat(filepath.Dir(data)); err == nil {
		t.Error("check made DATA_DIR")
	}
}
