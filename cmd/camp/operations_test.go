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

func TestAllMistakesInTheSettingsAreReportedTogether(t *testing.T) {
	t.Parallel()
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	noError(t, err)
	defer busy.Close()
	file := filepath.Join(t.TempDir(), "file")
	noError(t, os.WriteFile(file, nil, 0o600))

	mistakes := []string{
		"ADDR=" + busy.Addr().String(),
		"BASE_URL=camp.example.com/site",
		"DATA_DIR=" + filepath.Join(file, "data"), // even root cannot write below a file
		"SITE_FILE=" + file + ".yaml",
		"MEDIA_DIR=" + file + ".media",
		"TRUSTED_PROXIES=10.0.0.0/8,caddy",
		"HTTPS_ADDR=443",
		"CLIENT_IP_HEADER=X-Real-IP: 10.0.0.1",
		"SMTP_URL=mail.example.com",
		"ENQUIRIES_PER_HOUR=many",
	}
	_, stderr, ok := newInstall(t, mistakes...).tryRun("serve")
	if ok {
		t.Error("the exit status is 0")
	}
	for _, mistake := range mistakes {
		if name, _, _ := strings.Cut(mistake, "="); !strings.Contains(stderr, "\n"+name+":") {
			t.Errorf("no line is about %s:\n%s", name, stderr)
		}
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
		if noError(t, config.AfterApply()); config.Addr != want {
			t.Errorf("the address is %s, want %s", config.Addr, want)
		}
	}
}

func TestTheLogIsJSONWithRequestIDsAndNoVisitorData(t *testing.T) {
	t.Parallel()
	server := newInstall(t).serve()
	id := server.request(t, "GET", "/about?from=private", "X-Request-Id: forged").header.Get("X-Request-Id")
	server.wantOutcome(t, views.Sent, "name", "private", "email", "private@example.org")
	noError(t, server.cmd.Process.Signal(syscall.SIGTERM))
	<-server.exited

	paths := map[string]string{}
	for line := range strings.Lines(server.log()) {
		var entry struct {
			ID   string `json:"request_id"`
			Path string
		}
		if json.Unmarshal([]byte(line), &entry) != nil || strings.Contains(line, "private") ||
			strings.Contains(line, "forged") {
			t.Errorf("the log has %s", line)
		}
		paths[entry.ID] = entry.Path
	}
	if id == "" || paths[id] != "/about" {
		t.Errorf("request %q is not in the log:\n%s", id, server.log())
	}
}

func TestHealthHoldsThroughAMailOutageAndFailsWithoutAServer(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	brevo.Break(mailtest.Refuse(500, "", ""))
	server := camp.serve()
	server.wantOutcome(t, views.Saved)
	for _, path := range []string{"/healthz", "/readyz", "/"} {
		if got := server.request(t, "GET", path); got.status != http.StatusOK {
			t.Errorf("%s: %d", path, got.status)
		}
	}
	// As in the image, where the address has no host.
	probe := camp.with("ADDR=" + strings.TrimPrefix(server.addr(), "127.0.0.1"))
	probe.run("health")
	server.kill()
	if _, _, ok := probe.tryRun("health"); ok {
		t.Error("camp health succeeds with no server")
	}
}

func TestSIGTERMFinishesARequestAndTakesNoMore(t *testing.T) {
	server := newInstall(t).serve()
	conn := server.dial(t, "POST /contact HTTP/1.1\r\nHost: camp\r\nExpect: 100-continue\r\nContent-Length: 12\r\n\r\n")
	replies := bufio.NewReader(conn)
	if got, err := answerOf(
		http.ReadResponse(replies, nil),
	); got.status != http.StatusContinue { //nolint:bodyclose // answerOf does.
		t.Fatalf("the handler has not begun: %d, %v", got.status, err)
	}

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
	if got, err := answerOf(
		http.ReadResponse(replies, nil),
	); err != nil ||
		!strings.Contains(got.body, `value="Patient"`) { //nolint:bodyclose // answerOf does.
		t.Errorf("the form did not come back: %d, %v", got.status, err)
	}
	if <-server.exited; !server.cmd.ProcessState.Success() {
		t.Errorf("%v:\n%s", server.cmd.ProcessState, server.log())
	}
}

func TestARestoredBackupSendsWhatWasStillUnsent(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	server := camp.serve()
	server.wantOutcome(t, views.Sent)
	brevo.Break(mailtest.Refuse(500, "", ""))
	unsent := server.wantOutcome(t, views.Saved, "email", "waiting@example.org")
	backup := filepath.Join(t.TempDir(), "backup.db")
	camp.run("backup", backup)

	server.kill()
	noError(t, os.RemoveAll(camp.dataDir))
	brevo.Break(nil)
	noError(t, os.Mkdir(camp.dataDir, 0o700))
	noError(t, os.Rename(backup, filepath.Join(camp.dataDir, store.FileName)))

	camp.serve()
	all := camp.awaitEmptyOutbox()
	if len(all) != 2 || all[1].Reference != unsent || len(brevo.Accepted()) != 4 {
		t.Errorf("%d mails went out for %+v", len(brevo.Accepted()), all)
	}
}
