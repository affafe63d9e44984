package checkout

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"camp/internal/live/checkout/gittest"
)

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// pair is an owner's repository and a checkout of it.
type pair struct {
	*Checkout
	t    *testing.T
	own  string
	host *gittest.Host
}

func newPair(t *testing.T) pair {
	t.Parallel()
	p := pair{t: t, own: t.TempDir()}
	p.write("site.yaml", "first")
	p.host = gittest.New(t, p.own)
	p.Checkout = p.checkout(p.host.URL, "")
	return p
}

func (p pair) checkout(address, branch string) *Checkout {
	u, err := ParseURL(address)
	noError(p.t, err)
	return New(Remote{URL: u, Token: gittest.Token, Branch: branch}, p.t.TempDir())
}

func (p pair) write(name, text string) {
	path := filepath.Join(p.own, name)
	noError(p.t, os.MkdirAll(filepath.Dir(path), 0o700))
	noError(p.t, os.WriteFile(path, []byte(text), 0o600))
}

func (p pair) push(flags ...string) {
	p.host.Commit(flags...)
	noError(p.t, p.Fetch(p.t.Context()))
	noError(p.t, p.Show(p.Latest()))
}

func (p pair) wantSite(c *Checkout, want string) {
	p.t.Helper()
	if got, err := os.ReadFile(filepath.Join(c.Latest().Dir, "site.yaml")); string(got) != want {
		p.t.Errorf("site.yaml is %q (%v), want %q", got, err, want)
	}
}

const megabyte = 1 << 20

func noise() string {
	data := make([]byte, megabyte)
	rand.Read(data)
	return string(data)
}

func diskUse(t *testing.T, dir string) (total int64) {
	seen := map[uint64]bool{}
	noError(t, filepath.Walk(dir, func(_ string, info fs.FileInfo, err error) error {
		if err != nil {
			return err
		}
		if inode := info.Sys().(*syscall.Stat_t).Ino; !info.IsDir() && !seen[inode] {
			seen[inode], total = true, total+info.Size()
		}
		return nil
	}))
	return total
}

func TestOnlyChangesAreDownloadedAndOldCommitsLeaveTheDisk(t *testing.T) {
	p := newPair(t)
	p.write("media/Videos/kept.mp4", noise())
	for range 4 {
		p.write("media/images/replaced.jpg", noise())
		p.push()
	}
	before := p.host.Sent.Load()
	p.write("site.yaml", "second")
	p.host.Commit()
	p.write("site.yaml", "third")
	p.push()
	if sent := p.host.Sent.Load() - before; sent > 10_000 {
		t.Errorf("a change of text cost %d bytes", sent)
	}
	// Two files, each as git keeps it and as it is served.
	if used := diskUse(t, p.dir); used > 4*megabyte+50_000 {
		t.Errorf("the checkout takes %d bytes", used)
	}
}

func TestAForcePushABranchAndALocalRepositoryAreFollowed(t *testing.T) {
	p := newPair(t)
	p.host.Git("branch", "old")
	p.push()
	p.write("site.yaml", "rewritten")
	p.push("--amend")
	p.wantSite(p.Checkout, "rewritten")

	local := p.checkout("file://"+p.own, "old")
	noError(t, local.Fetch(t.Context()))
	p.wantSite(local, "first")
}

func TestAFileHasTheSameTimeInEveryCheckoutUntilItChanges(t *testing.T) {
	p := newPair(t)
	p.push()
	modified := func(c *Checkout) int64 {
		noError(t, c.Fetch(t.Context()))
		info, err := os.Stat(filepath.Join(c.Latest().Dir, "site.yaml"))
		noError(t, err)
		return info.ModTime().UnixNano()
	}
	before := modified(p.Checkout)
	if modified(p.checkout("file://"+p.own, "")) != before {
		t.Error("the time differs in another checkout")
	}
	p.write("site.yaml", "again") // of the same size
	p.push()
	if modified(p.Checkout) == before {
		t.Error("the time stayed")
	}
}

func TestOnlyPlainFilesOfTheSiteAreLaidOutAsTheyWereCommitted(t *testing.T) {
	p := newPair(t)
	outside := t.TempDir()
	p.write("pages/शाम 1.md", "$Id$\n")
	p.write("run.sh", "#!/bin/sh\n")
	p.write(".gitattributes", "*.md ident eol=crlf\n")
	noError(t, os.Chmod(filepath.Join(p.own, "pages/शाम 1.md"), 0o700))
	noError(t, os.Symlink(outside, filepath.Join(p.own, "media")))
	noError(t, os.Symlink("../site.yaml", filepath.Join(p.own, "pages/link.md")))
	p.push()

	var found []string
	noError(t, fs.WalkDir(os.DirFS(p.ShownDir()), ".", func(name string, entry fs.DirEntry, _ error) error {
		if info, err := entry.Info(); err == nil && !entry.IsDir() {
			found = append(found, info.Mode().String()+" "+name)
		}
		return nil
	}))
	if got := strings.Join(
		found,
		", ",
	); got != "-rw------- left-out.json, -rw------- pages/शाम 1.md, -rw------- site.yaml" {
		t.Errorf("the checkout holds %s", got)
	}
	if text, _ := os.ReadFile(filepath.Join(p.ShownDir(), "pages/शाम 1.md")); string(text) != "$Id$\n" {
		t.Errorf("the repository's attributes were obeyed: %q", text)
	}
	if left := p.Latest().SkippedFiles(); len(left) != 2 || left[0].Path != "media" || left[1].Path != "pages/link.md" {
		t.Errorf("left out: %v", left)
	}
}

func TestAFailureKeepsTheCommitAndNeverRepeatsTheToken(t *testing.T) {
	p := newPair(t)
	p.push()
	p.write("site.yaml", "second")
	p.host.Commit()
	var redirected atomic.Bool
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { redirected.Store(true) }))
	defer other.Close()
	for _, c := range []struct {
		fault   http.HandlerFunc
		refused bool
	}{
		{gittest.Refuse(http.StatusInternalServerError), false},
		{gittest.Refuse(http.StatusUnauthorized), true},
		{gittest.Refuse(http.StatusNotFound), true},
		{http.RedirectHandler(other.URL+"/site.git/info/refs?service=git-upload-pack", http.StatusFound).ServeHTTP, true},
	} {
		p.host.Break(c.fault)
		err := p.Fetch(t.Context())
		if err == nil || errors.Is(err, ErrRefused) != c.refused || strings.Contains(err.Error(), gittest.Token) ||
			strings.Contains(err.Error(), p.remote.credentials()) {
			t.Errorf("the error is %v", err)
		}
		p.wantSite(p.Checkout, "first")
	}
	if redirected.Load() {
		t.Error("git followed a redirect")
	}

	// What a crash leaves behind costs one try.
	p.host.Break(nil)
	noError(t, os.WriteFile(p.path(repositoryFolder, "shallow.lock"), nil, 0o600))
	if p.Fetch(t.Context()) != nil {
		noError(t, p.Fetch(t.Context()))
	}
	p.wantSite(p.Checkout, "second")
}

func TestAFetchThatHangsShowsNoTokenInTheProcessListAndCanBeEnded(t *testing.T) {
	p := newPair(t)
	asked, hungUp := make(chan struct{}), make(chan struct{})
	p.host.Break(func(_ http.ResponseWriter, r *http.Request) {
		close(asked)
		<-r.Context().Done()
		close(hungUp)
	})
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- p.Fetch(ctx) }()
	<-asked

	commands, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	ours := 0
	for _, path := range commands {
		if command, _ := os.ReadFile(path); bytes.Contains(command, []byte(p.host.URL)) {
			ours++
			if bytes.Contains(command, []byte(gittest.Token)) ||
				bytes.Contains(command, []byte(p.remote.credentials())) {
				t.Errorf("the process list has %q", command)
			}
		}
	}
	if len(commands) > 0 && ours == 0 {
		t.Error("git is not in the process list")
	}
	stop()
	if <-ended == nil {
		t.Error("the fetch succeeded")
	}
	<-hungUp
}

func TestOnlyAddressesThatKeepATokenSecretAreTaken(t *testing.T) {
	for address, want := range map[string]bool{
		"https://git.example/you/site.git": true, "https://git.example/you/site/": true, "file:///srv/site.git": true,
		"http://127.0.0.1:3000/a/b": true, "http://localhost/a": true, "http://[::1]/a": true,
		"http://git.example/a": false, "http://localhost.example/a": false, "https://secret@git.example/a": false, "https://git.example/a?token=secret": false,
		"git@git.example:you/site.git": false, "ssh://git.example/a": false, "--help": false, "/srv/site.git": false, "https://git.example": false,
	} {
		if _, err := ParseURL(address); (err == nil) != want || err != nil && strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: %v", address, err)
		}
	}
}
