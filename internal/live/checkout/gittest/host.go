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

// Token is the only token that a Host accepts.
const Token = "sample-token-4f9c2e"

// Host makes a folder a repository, and serves it.
type Host struct {
	URL  string
	Sent atomic.Int64 // It counts the bytes of the repository that the host has sent.

	t       testing.TB
	dir     string
	backend http.Handler
	failure atomic.Pointer[http.HandlerFunc]
}

// New commits the files in dir to the branch "live", and serves them. It skips the test if git is not installed.
func New(t testing.TB, dir string) *Host {
	git, err := exec.LookPath("git")
	if err != nil {
		t.Skip("git is not installed")
	}
	h := &Host{t: t, dir: dir}
	h.Break(nil)
	h.Git("init", "--initial-branch=live")
	h.Commit()
	h.backend = &cgi.Handler{
		Path: git,
		Args: []string{"http-backend"},
		Root: "/owner/site.git",
		Env:  []string{"GIT_PROJECT_ROOT=" + dir + "/.git", "GIT_HTTP_EXPORT_ALL=1"},
	}
	server := httptest.NewServer(http.HandlerFunc(h.serve))
	t.Cleanup(server.Close)
	h.URL = server.URL + "/owner/site.git"
	return h
}

func (h *Host) serve(w http.ResponseWriter, r *http.Request) {
	if failure := *h.failure.Load(); failure != nil {
		failure(w, r)
		return
	}
	if _, password, _ := r.BasicAuth(); password != Token {
		Refuse(http.StatusUnauthorized)(w, r)
		return
	}
	h.backend.ServeHTTP(countingWriter{ResponseWriter: w, bytes: &h.Sent}, r)
}

// Break makes the host answer every request with failure. Break(nil) makes it work again.
func (h *Host) Break(failure http.HandlerFunc) { h.failure.Store(&failure) }

// Refuse returns a failure for Break. Like a careless proxy, it repeats the credentials in its answer.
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

// Git runs a git command in the folder, and returns its output.
func (h *Host) Git(args ...string) string {
	h.t.Helper()
	options := []string{
		"-C", h.dir,
		"-c", "user.name=Owner",
		"-c", "user.email=owner@example.org",
		"-c", "core.compression=0",
		"-c", "maintenance.auto=false",
	}
	cmd := exec.CommandContext(h.t.Context(), "git", append(options, args...)...)
	cmd.Env = []string{"GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=" + os.DevNull}
	output, err := cmd.CombinedOutput()
	if err != nil {
		h.t.Fatalf("git %v: %v: %s", args, err, output)
	}
	return strings.TrimSpace(string(output))
}

type countingWriter struct {
	http.ResponseWriter
	bytes *atomic.Int64
}

func (w countingWriter) Write(data []byte) (int, error) {
	w.bytes.Add(int64(len(data)))
	return w.ResponseWriter.Write(data)
}
