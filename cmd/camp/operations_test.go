package main

import (
	"bufio"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"camp/internal/delivery/mail/mailtest"
	"camp/internal/storage/store"
	"camp/views"
)

func TestAllErrorsInTheSettingsAreReportedTogether(t *testing.T) {
	t.Parallel()
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	noError(t, err)
	defer busy.Close()
	file := filepath.Join(t.TempDir(), "file")
	noError(t, os.WriteFile(file, nil, 0o600))

	wrongSettings := []string{
		"ADDR=" + busy.Addr().String(),
		"BASE_URL=camp.example.com/site",
		"DATA_DIR=" + filepath.Join(file, "data"), // Even root cannot write below a file.
		"SITE_FILE=" + file + ".yaml",
		"MEDIA_DIR=" + file + ".media",
		"TRUSTED_PROXIES=10.0.0.0/8,caddy",
		"HTTPS_ADDR=443",
		"CLIENT_IP_HEADER=X-Real-IP: 10.0.0.1",
		"SMTP_URL=mail.example.com",
		"ENQUIRIES_PER_HOUR=many",
	}
	stderr := newInstall(t, wrongSettings...).runFailing("serve").stderr
	for _, setting := range wrongSettings {
		name, _, _ := strings.Cut(setting, "=")
		wantContains(t, stderr, "\n"+name+":")
	}
}

func TestADDRWinsOverPORTAndPORTOverTheImagesDefault(t *testing.T) {
	t.Parallel()
	for want, config := range map[string]Config{
		"127.0.0.1:8080": {},
		":8080":          {DefaultAddr: ":8080"},
		":5000":          {DefaultAddr: ":8080", Port: "5000"},
		"[::1]:9000":     {DefaultAddr: ":8080", Port: "5000", Addr: "[::1]:9000"},
	} {
		noError(t, config.AfterApply())
		wantEqual(t, "address", config.Addr, want)
	}
}

func TestTheLogIsJSONWithRequestIDsAndNoVisitorData(t *testing.T) {
	t.Parallel()
	server := newInstall(t).serve()
	id := server.request(t, "GET", "/about?from=private", "X-Request-Id: forged").header.Get("X-Request-Id")
	server.wantOutcome(t, views.Sent, "name", "private", "email", "private@example.org")
	noError(t, server.cmd.Process.Signal(syscall.SIGTERM))
	<-server.exited

	wantNotContains(t, server.log(), "private", "forged")
	pathByID := map[string]string{}
	for line := range strings.Lines(server.log()) {
		var entry struct {
			ID   string `json:"request_id"`
			Path string
		}
		if err := json.Unmarshal([]byte(line), &entry); err != nil {
			t.Errorf("a line of the log is not JSON: %v: %s", err, line)
		}
		pathByID[entry.ID] = entry.Path
	}
	if id == "" {
		t.Fatal("the response has no X-Request-Id")
	}
	wantEqual(t, "logged path of request "+id, pathByID[id], "/about")
}

func TestHealthHoldsThroughAMailOutageAndFailsWithoutAServer(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	brevo.FailWith(mailtest.Refuse(500, "", ""))
	server := camp.serve()
	server.wantOutcome(t, views.Saved)
	for _, path := range []string{"/healthz", "/readyz", "/"} {
		wantEqual(t, "status of "+path, server.request(t, "GET", path).status, http.StatusOK)
	}
	// The address has no host, as in the container image.
	probe := camp.with("ADDR=" + strings.TrimPrefix(server.addr(), "127.0.0.1"))
	probe.run("health")
	server.kill()
	probe.runFailing("health")
}

func TestSIGTERMFinishesARequestAndTakesNoMore(t *testing.T) {
	server := newInstall(t).serve()
	conn := server.dial(t, "POST /contact HTTP/1.1\r\nHost: camp\r\nExpect: 100-continue\r\nContent-Length: 12\r\n\r\n")
	replies := bufio.NewReader(conn)
	// The server sends "100 Continue" when the handler has begun to read the body.
	requireEqual(t, "first status", readResponse(t, replies, http.MethodPost).status, http.StatusContinue)

	noError(t, server.cmd.Process.Signal(syscall.SIGTERM))
	mailtest.Eventually(t, "new connections are refused", func() bool {
		late, err := net.Dial("tcp", server.addr())
		if err == nil {
			late.Close()
		}
		return err != nil
	})
	_, err := io.WriteString(conn, "name=Patient")
	noError(t, err)
	wantContains(t, readResponse(t, replies, http.MethodPost).body, `value="Patient"`)
	server.awaitCleanExit(t)
}

func TestARestoredBackupSendsWhatWasStillUnsent(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	server := camp.serve()
	server.wantOutcome(t, views.Sent)
	brevo.FailWith(mailtest.Refuse(500, "", ""))
	unsent := server.wantOutcome(t, views.Saved, "email", "waiting@example.org")
	backup := filepath.Join(t.TempDir(), "backup.db")
	camp.run("backup", backup)

	server.kill()
	noError(t, os.RemoveAll(camp.dataDir))
	brevo.FailWith(nil)
	noError(t, os.Mkdir(camp.dataDir, 0o700))
	noError(t, os.Rename(backup, filepath.Join(camp.dataDir, store.FileName)))

	camp.serve()
	all := camp.awaitEmptyOutbox()
	requireLen(t, "enquiries", all, 2)
	wantEqual(t, "the second enquiry", all[1].Reference, unsent)
	wantLen(t, "mails", brevo.Accepted(), 4)
}
