package main

import (
	"bytes"
	"encoding/base64"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"camp/internal/live/checkout/gittest"
	"camp/views"
)

// withGit makes a deployment take its content from a test git host.
func (i install) withGit(host *gittest.Host) install {
	return i.with(
		"PATH="+os.Getenv("PATH"),
		"MEDIA_DIR=",
		"SITE_GIT_URL="+host.URL,
		"SITE_GIT_TOKEN="+gittest.Token,
		"SITE_GIT_POLL=300ms",
	)
}

func TestTheServerFollowsGitThroughABadCommitAnOutageAndARestart(t *testing.T) {
	t.Parallel()
	folder := initFolder(t)
	host := gittest.New(t, folder.dir)
	camp, brevo := withBrevo(t)
	camp = camp.withGit(host)
	server := camp.serve()
	server.awaitText(t, "/", "₹12,999")

	folder.editSiteFile(`12,999`, "1,300")
	host.Commit()
	server.awaitText(t, "/", "₹1,300")
	awaitMail(t, brevo, "was ₹12,999, now ₹1,300")

	folder.editSiteFile(`1,300`, "14,000 + GST")
	host.Commit()
	errorPrefix := folder.errorPrefixAt("14,000 + GST")
	degraded := folder.locationOf("14,000 + GST") + " has a mistake"
	awaitMail(t, brevo, errorPrefix)
	server.awaitText(t, "/readyz", degraded)
	report := camp.tryRun("check").stdout
	wantContains(t, report, "\n"+errorPrefix)
	camp.awaitEmptyOutbox()
	server.kill()
	earlierOutput := server.log() + report

	host.Break(gittest.Refuse(http.StatusBadGateway))
	server = camp.serve()
	wantContains(t, server.request(t, http.MethodGet, "/").body, "₹1,300", "/media/")
	wantContains(t, server.request(t, http.MethodGet, "/readyz").body, "degraded", degraded)
	server.wantOutcome(t, views.Sent)
	server.awaitText(t, "/readyz", "the git repository cannot be read")
	host.Break(gittest.Refuse(http.StatusUnauthorized))
	server.awaitText(t, "/readyz", "the git host refuses the server")
	report = camp.tryRun("check").stdout
	wantContains(t, report, "settings: error: SITE_GIT_URL", "has not expired")

	folder.editSiteFile(`14,000 \+ GST`, "14,000")
	host.Commit("--amend")
	host.Break(nil)
	awaitMail(t, brevo, "was ₹1,300, now ₹14,000")
	server.awaitText(t, "/", "₹14,000")
	wantNotContains(t, server.request(t, http.MethodGet, "/readyz").body, "degraded")
	wantLen(t, "mails about the error", mailsContaining(brevo, errorPrefix), 1)

	server.kill()
	wantNoToken(t, "the output", []byte(earlierOutput+server.log()+report))
	noError(t, filepath.WalkDir(camp.dataDir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			data, _ := os.ReadFile(path) // A child of the server may have removed the file meanwhile.
			wantNoToken(t, path, data)
		}
		return nil
	}))
}

func wantNoToken(t *testing.T, where string, data []byte) {
	t.Helper()
	asBasicAuth := base64.StdEncoding.EncodeToString([]byte("x-access-token:" + gittest.Token))
	for _, form := range []string{gittest.Token, asBasicAuth} {
		if bytes.Contains(data, []byte(form)) {
			t.Errorf("the token is in %s", where)
		}
	}
}

func TestWrongGitSettingsStopTheStartAndSayWhatToDo(t *testing.T) {
	t.Parallel()
	folder := initFolder(t)
	host := gittest.New(t, folder.dir)
	folder.editSiteFile(`12,999`, "lots")
	host.Commit()
	urlWithToken := strings.Replace(host.URL, "//", "//me:"+gittest.Token+"@", 1)
	for _, c := range []struct{ setting, says string }{
		{"PATH=", "apt-get install git"},
		{"SITE_GIT_POLL=20", `SITE_GIT_POLL: "20" is not a length of time`},
		{"SITE_DIR=" + folder.dir, "Unset SITE_DIR"},
		{"SITE_GIT_TOKEN=expired", "SITE_GIT_TOKEN may read it"},
		{"SITE_GIT_BRANCH=other", "has no refs/heads/other"},
		{"SITE_GIT_BRANCH=live", folder.errorPrefixAt("lots")},
		{"SITE_GIT_URL=" + urlWithToken, "The token belongs in SITE_GIT_TOKEN"},
	} {
		message := newInstall(t).withGit(host).with(c.setting).runFailing("serve").stderr
		wantContains(t, message, c.says)
		wantNoToken(t, message, []byte(message))
	}
}

func TestAStartWithABrokenFolderServesItsOwnLastGoodSiteOnly(t *testing.T) {
	t.Parallel()
	folder := initFolder(t)
	other := initFolder(t)
	folder.editSiteFile(`12,999`, "13,456")
	camp, _ := withBrevo(t)
	camp.serve(folder.dir).kill()

	folder.editSiteFile(`13,456`, "14,000 + GST")
	noError(t, os.Rename(folder.mediaDir, folder.mediaDir+" old"))
	server := camp.serve(folder.dir)
	wantContains(t, server.request(t, http.MethodGet, "/").body, "₹13,456")
	readiness := server.request(t, http.MethodGet, "/readyz").body
	wantContains(t, readiness, "degraded", folder.locationOf("14,000 + GST"), "media is missing")
	server.wantOutcome(t, views.Sent)
	noError(t, os.Rename(folder.mediaDir+" old", folder.mediaDir))
	server.awaitText(t, "/", "/media/")
	server.kill()

	other.editSiteFile(`12,999`, "lots")
	wantContains(t, camp.runFailing("serve", other.dir).stderr, other.errorPrefixAt("lots"))
}
