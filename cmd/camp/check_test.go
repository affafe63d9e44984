package main

import (
	"io/fs"
	"os"
	"path/filepath"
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
	folder := initFolder(t)
	folder.editSiteFile(`12,999`, "13,456")
	camp := newInstall(t, "SITE_DIR=nowhere", "SITE_FILE=nowhere.yaml", "MEDIA_DIR=nowhere")
	wantNotContains(t, camp.run("check", folder.dir), "built-in sample")
	camp.run("check", filepath.Join(folder.dir, "site.yaml"))
	camp.run("media", "--json", folder.dir)
	wantContains(t, camp.run("help", "check"), "Usage: camp check")
	camp.serve(folder.dir).awaitText(t, "/", "₹13,456")

	report := camp.tryRun("check", folder.mediaDir).stdout
	wantContains(t, report, "SITE_DIR: read "+filepath.Join(folder.mediaDir, "site.yaml"), "camp init")
	wantContains(t, camp.tryRun("chekc").stderr, `did you mean "check"?`)
}

func TestABareCheckSaysThatItChecksTheSample(t *testing.T) {
	t.Parallel()
	wantContains(t, newInstall(t, "MEDIA_DIR=").run("check"), "This checks the built-in sample")
}

func TestCheckReportsTheSettingsThatWouldStopServe(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "file")
	noError(t, os.WriteFile(file, nil, 0o600))
	camp := newInstall(t,
		"MEDIA_DIR=",
		"ADDR=8080",
		"BASE_URL=camp.example.com/site",
		"DATA_DIR="+filepath.Join(file, "data"),
		"TRUSTED_PROXIES=caddy",
		"SMTP_URL=smtp://127.0.0.1:1",
		"ENQUIRIES_PER_HOUR=many",
	)
	result := camp.runFailing("check")
	for _, name := range []string{"ADDR", "BASE_URL", "DATA_DIR", "TRUSTED_PROXIES", "MAIL_TO", "ENQUIRIES_PER_HOUR"} {
		wantContains(t, result.stdout, "settings: error: "+name+":")
	}
	wantContains(t, result.stderr, "6 errors")
}

func TestCheckDisturbsNoServerAndMakesNoFolder(t *testing.T) {
	t.Parallel()
	camp := newInstall(t)
	data := filepath.Join(t.TempDir(), "new", "data")
	camp.with("MEDIA_DIR=", "ADDR="+camp.serve().addr(), "DATA_DIR="+data).run("check")
	if fileExists(filepath.Dir(data)) {
		t.Error("check made DATA_DIR")
	}
}
