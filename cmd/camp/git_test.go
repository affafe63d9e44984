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
	own := initFolder(t)
	host := gittest.New(t, own.dir)
	camp, brevo := withBrevo(t)
	camp = camp.withGit(host)
	server := camp.serve()
	server.awaitText(t, "/", "₹12,999")

	own.editSiteFile(`12,999`, "1,300")
	host.Commit()
	server.awaitText(t, "/", "₹1,300")
	awaitMail(t, brevo, "was ₹12,999, now ₹1,300")

	own.editSiteFile(`1,300`, "14,000 + GST")
	host.Commit()
	mistake := own.errorPrefixAt("14,000 + GST")
	degraded := strings.TrimSuffix(mistake, ": error: ") + " has a mistake"
	awaitMail(t, brevo, mistake)
	server.awaitText(t, "/readyz", degraded)
	report, _, _ := camp.tryRun("check")
	wantContains(t, report, "\n"+mistake)
	camp.awaitEmptyOutbox()
	server.kill()
	said := server.log() + report

	host.Break(gittest.Refuse(http.StatusBadGateway))
	server = camp.serve()
	wantContains(t, server.request(t, http.MethodGet, "/").body, "₹1,300", "/media/")
	wantContains(t, server.request(t, http.MethodGet, "/readyz").body, "degraded", degraded)
	server.wantOutcome(t, views.Sent)
	server.awaitText(t, "/readyz", "the git repository cannot be read")
	host.Break(gittest.Refuse(http.StatusUnauthorized))
	server.awaitText(t, "/readyz", "the git host refuses the server")
	report, _, _ = camp.tryRun("check")
	wantContains(t, report, "settings: error: SITE_GIT_URL", "has not expired")

	own.editSiteFile(`14,000 \+ GST`, "14,000")
	host.Commit("--amend")
	host.Break(nil)
	awaitMail(t, brevo, "was ₹1,300, now ₹14,000")
	server.awaitText(t, "/", "₹14,000")
	if ready := server.request(t, http.MethodGet, "/readyz").body; strings.Contains(ready, "degraded") {
		t.Errorf("/readyz says %s", ready)
	}
	if n := len(mailsContaining(brevo, mistake)); n != 1 {
		t.Errorf("the mistake was mailed %d times", n)
	}

	server.kill()
	wantNoToken(t, "the output", []byte(said+server.log()+report))
	noError(t, filepath.WalkDir(camp.dataDir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			data, _ := os.ReadFile(path) // a child of the server may still be tidying up
			wantNoToken(t, path, data)
		}
		return nil
	}))
}

func wantNoToken(t *testing.T, where string, data []byte) {
	t.Helper()
	for _, form := range []string{gittest.Token, base64.StdEncoding.EncodeToString([]byte("x-access-token:" + gittest.Token))} {
		if bytes.Contains(data, []byte(form)) {
			t.Errorf("the token is in %s", where)
		}
	}
}

func TestWrongGitSettingsStopTheStartWithTheirCure(t *testing.T) {
	t.Parallel()
	own := initFolder(t)
	host := gittest.New(t, own.dir)
	own.editSiteFile(`12,999`, "lots")
	host.Commit()
	for setting, want := range map[string]string{
		"PATH=":                  "apt-get install git",
		"SITE_GIT_POLL=20":       `SITE_GIT_POLL: "20" is not a length of time`,
		"SITE_DIR=" + own.dir:    "Unset SITE_DIR",
		"SITE_GIT_TOKEN=expired": "SITE_GIT_TOKEN may read it",
		"SITE_GIT_BRANCH=other":  "has no refs/heads/other",
		"SITE_GIT_BRANCH=live":   own.errorPrefixAt("lots"),
		"SITE_GIT_URL=" + strings.Replace(host.URL, "//", "//me:"+gittest.Token+"@", 1): "The token belongs in SITE_GIT_TOKEN",
	} {
		_, message, ok := newInstall(t).withGit(host).with(setting).tryRun("serve")
		if ok || !strings.Contains(message, want) {
			t.Errorf("with %s the start says %q", setting, message)
		}
		wantNoToken(t, message, []byte(message))
	}
}

func TestAStartWithABrokenFolderServesItsOwnLastGoodSiteOnly(t *testing.T) {
	t.Parallel()
	own, other := initFolder(t), initFolder(t)
	own.editSiteFile(`12,999`, "13,456")
	camp, _ := withBrevo(t)
	camp.serve(own.dir).kill()

	own.editSiteFile(`13,456`, "14,000 + GST")
	noError(t, os.Rename(own.mediaDir, own.mediaDir+" old"))
	server := camp.serve(own.dir)
	wantContains(t, server.request(t, http.MethodGet, "/").body, "₹13,456")
	wantContains(
		t,
		server.request(t, http.MethodGet, "/readyz").body,
		"degraded",
		strings.TrimSuffix(own.errorPrefixAt("14,000 + GST"), ": error: "),
		"media is missing",
	)
	server.wantOutcome(t, views.Sent)
	noError(t, os.Rename(own.mediaDir+" old", own.mediaDir))
	server.awaitText(t, "/", "/media/")
	server.kill()

	other.editSiteFile(`12,999`, "lots")
	if _, message, ok := camp.tryRun("serve", other.dir); ok || !strings.Contains(message, other.errorPrefixAt("lots")) {
		t.Errorf("a start with another broken folder says %q", message)
	}
}
