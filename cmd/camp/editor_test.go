package main

import (
	"net/http"
	"testing"

	"camp/cmd/internal/checkout/gittest"
)

func TestAServerWithSiteEditorStartsAndLogsTheUpgradeStep(t *testing.T) {
	t.Parallel()
	server := newInstall(t).following(gittest.New(t, initFolder(t).dir)).with("SITE_EDITOR=gitea").serve()
	wantAll(t, server.log(), "SITE_EDITOR is no longer used", "set SITE_DIR to it and EDITORS")
	if got := server.ask(t, http.MethodGet, "/edit").status; got != http.StatusNotFound {
		t.Errorf("without EDITORS, /edit answers %d", got)
	}
}
