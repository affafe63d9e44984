// Package gittest serves a real git repository on loopback, behind a token.
package gittest

import (
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
)

// Token is the only one that a Host takes.
const Token = "sample-token-4f9c2e"

// Host makes a folder a repository, and serves it.
type Host struct {
	URL  string
	Sent atomic.Int64 // bytes

	t     testing.TB
	dir   string
	fault atomic.Pointer[http.HandlerFunc]
}

// New commits what is in dir to the branch "live". It skips the test without git.
func New(t testing.TB, dir string) *Host {
	git, err := exec.LookPath("git")
	if err != nil {
		t.Skip("git is not installed")
	}
	h := &Host{t: t, dir: dir}
	h.Break(nil)
	h.Git("init", "--initial-branch=live")
	h.Commit()
	backend := &cgi.Handler{
		Path: git,
		Args: []string{"http-backend"},
		Root: "/owner/site.git",
		Env:  []string{"GIT_PROJECT_ROOT=" + dir + "/.git", "GIT_HTTP_EXPORT_ALL=1"},
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if fault := *h.fault.Load(); fault != nil {
			fault(w, r)
		} else if _, password, _ := r.BasicAuth(); password != Token {
			Refuse(http.StatusUnauthorized)(w, r)
		} else {
			backend.ServeHTTP(counter{w, &h.Sent}, r)
		}
	}))
	t.Cleanup(server.Close)
	h.URL = server.URL + "/owner/site.git"
	return h
}

// Break answers every request with fault. nil mends the host.
func (h *Host) Break(fault http.HandlerFunc) { h.fault.Store(&fault) }

// Refuse is a fault. Like a careless proxy, it repeats the credentials.
func Refuse(status int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		_, password, _ := r.BasicAuth()
		http.Error(w, "refused: "+r.Header.Get("Authorization")+" "+password, status)
	}
}

// Commit commits the folder as it is, and returns the commit's id.
func (h *Host) Commit(flags ...string) string {
	h.Git("add", "--all")
	h.Git(append([]string{"commit", "--allow-empty", "--message=Edit"}, flags...)...)
	return h.Git("rev-parse", "HEAD")
}

// Git runs a command in the folder.
func (h *Host) Git(args ...string) string {
	h.t.Helper()
	settings := []string{
		"-C",
		h.dir,
		"-c",
		"user.name=Owner",
		"-c",
		"user.email=owner@example.org",
		"-c",
		"core.compression=0",
		"-c",
		"maintenance.auto=false",
	}
	cmd := exec.CommandContext(h.t.Context(), "git", append(settings, args...)...)
	cmd.Env = []string{"GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=" + os.DevNull}
	out, err := cmd.CombinedOutput()
	if err != nil {
		h.t.Fatalf("git %v: %v: %s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

type counter struct {
	http.ResponseWriter
	bytes *atomic.Int64
}

func (c counter) Write(data []byte) (int, error) {
	c.bytes.Add(int64(len(data)))
	return c.ResponseWriter.Write(data)
}
