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
	"slices"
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

// fixture is an owner's repository and a checkout of it.
type fixture struct {
	*Checkout
	t        *testing.T
	ownerDir string
	host     *gittest.Host
}

func newFixture(t *testing.T) fixture {
	t.Parallel()
	f := fixture{t: t, ownerDir: t.TempDir()}
	f.write("site.yaml", "first")
	f.host = gittest.New(t, f.ownerDir)
	f.Checkout = f.newCheckout(f.host.URL, "")
	return f
}

func (f fixture) newCheckout(address, branch string) *Checkout {
	remoteURL, err := ParseURL(address)
	noError(f.t, err)
	return New(Remote{URL: remoteURL, Token: gittest.Token, Branch: branch}, f.t.TempDir())
}

func (f fixture) write(name, text string) {
	path := filepath.Join(f.ownerDir, name)
	noError(f.t, os.MkdirAll(filepath.Dir(path), 0o700))
	noError(f.t, os.WriteFile(path, []byte(text), 0o600))
}

// push commits the owner's folder, fetches the commit and shows it.
func (f fixture) push(flags ...string) {
	f.host.Commit(flags...)
	noError(f.t, f.Fetch(f.t.Context()))
	noError(f.t, f.Show(f.Latest()))
}

func (f fixture) wantSite(c *Checkout, want string) {
	f.t.Helper()
	if got, err := os.ReadFile(filepath.Join(c.Latest().Dir, "site.yaml")); string(got) != want {
		f.t.Errorf("site.yaml is %q (%v), want %q", got, err, want)
	}
}

func (f fixture) wantNoToken(what, text string) {
	f.t.Helper()
	if strings.Contains(text, gittest.Token) {
		f.t.Errorf("%s has the token: %q", what, text)
	}
	if strings.Contains(text, f.remote.credentials()) {
		f.t.Errorf("%s has the encoded token: %q", what, text)
	}
}

const megabyte = 1 << 20

func randomMegabyte() string {
	data := make([]byte, megabyte)
	rand.Read(data)
	return string(data)
}

// diskUse adds up the sizes of the files in dir. It counts a file with several hard links once.
func diskUse(t *testing.T, dir string) (total int64) {
	seen := map[uint64]bool{}
	noError(t, filepath.Walk(dir, func(_ string, info fs.FileInfo, err error) error {
		if err != nil {
			return err
		}
		if inode := info.Sys().(*syscall.Stat_t).Ino; !info.IsDir() && !seen[inode] {
			seen[inode] = true
			total += info.Size()
		}
		return nil
	}))
	return total
}

func TestOnlyChangesAreDownloadedAndOldCommitsLeaveTheDisk(t *testing.T) {
	f := newFixture(t)
	f.write("media/Videos/kept.mp4", randomMegabyte())
	for range 4 {
		f.write("media/images/replaced.jpg", randomMegabyte())
		f.push()
	}
	before := f.host.Sent.Load()
	f.write("site.yaml", "second")
	f.host.Commit()
	f.write("site.yaml", "third")
	f.push()
	if sent := f.host.Sent.Load() - before; sent > 10_000 {
		t.Errorf("bytes sent for a change of text = %d, want at most 10,000", sent)
	}
	// There are two large files. Each is on disk twice: as git keeps it, and as it is served.
	if used := diskUse(t, f.dir); used > 4*megabyte+50_000 {
		t.Errorf("size of the checkout = %d bytes, want about 4 MB", used)
	}
}

func TestAForcePushABranchAndALocalRepositoryAreFollowed(t *testing.T) {
	f := newFixture(t)
	f.host.Git("branch", "old")
	f.push()
	f.write("site.yaml", "rewritten")
	f.push("--amend")
	f.wantSite(f.Checkout, "rewritten")

	local := f.newCheckout("file://"+f.ownerDir, "old")
	noError(t, local.Fetch(t.Context()))
	f.wantSite(local, "first")
}

func TestAFileHasTheSameTimeInEveryCheckoutUntilItChanges(t *testing.T) {
	f := newFixture(t)
	f.push()
	modified := func(c *Checkout) int64 {
		noError(t, c.Fetch(t.Context()))
		info, err := os.Stat(filepath.Join(c.Latest().Dir, "site.yaml"))
		noError(t, err)
		return info.ModTime().UnixNano()
	}
	before := modified(f.Checkout)
	if modified(f.newCheckout("file://"+f.ownerDir, "")) != before {
		t.Error("site.yaml has a different time in another checkout")
	}
	f.write("site.yaml", "again") // The new text has the same size as the old.
	f.push()
	if modified(f.Checkout) == before {
		t.Error("site.yaml has changed, but its time has not")
	}
}

func TestOnlyPlainFilesOfTheSiteAreLaidOutAsTheyWereCommitted(t *testing.T) {
	f := newFixture(t)
	outside := t.TempDir()
	f.write("pages/शाम 1.md", "$Id$\n")
	f.write("run.sh", "#!/bin/sh\n")
	f.write(".gitattributes", "*.md ident eol=crlf\n")
	noError(t, os.Chmod(filepath.Join(f.ownerDir, "pages/शाम 1.md"), 0o700))
	noError(t, os.Symlink(outside, filepath.Join(f.ownerDir, "media")))
	noError(t, os.Symlink("../site.yaml", filepath.Join(f.ownerDir, "pages/link.md")))
	f.push()

	var found []string
	noError(t, fs.WalkDir(os.DirFS(f.ShownDir()), ".", func(name string, entry fs.DirEntry, _ error) error {
		if info, err := entry.Info(); err == nil && !entry.IsDir() {
			found = append(found, info.Mode().String()+" "+name)
		}
		return nil
	}))
	want := []string{"-rw------- left-out.json", "-rw------- pages/शाम 1.md", "-rw------- site.yaml"}
	if !slices.Equal(found, want) {
		t.Errorf("files in the checkout = %q, want %q", found, want)
	}
	if text, _ := os.ReadFile(filepath.Join(f.ShownDir(), "pages/शाम 1.md")); string(text) != "$Id$\n" {
		t.Errorf("the repository's attributes were obeyed: %q", text)
	}
	var skipped []string
	for _, file := range f.Latest().SkippedFiles() {
		skipped = append(skipped, file.Path)
	}
	if want := []string{"media", "pages/link.md"}; !slices.Equal(skipped, want) {
		t.Errorf("skipped files = %q, want %q", skipped, want)
	}
}

func TestAFailureKeepsTheCommitAndNeverRepeatsTheToken(t *testing.T) {
	f := newFixture(t)
	f.push()
	f.write("site.yaml", "second")
	f.host.Commit()
	var redirected atomic.Bool
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { redirected.Store(true) }))
	defer other.Close()
	redirect := http.RedirectHandler(other.URL+"/site.git/info/refs?service=git-upload-pack", http.StatusFound)
	for _, test := range []struct {
		name        string
		failure     http.HandlerFunc
		wantRefused bool
	}{
		{"server error", gittest.Refuse(http.StatusInternalServerError), false},
		{"unauthorized", gittest.Refuse(http.StatusUnauthorized), true},
		{"not found", gittest.Refuse(http.StatusNotFound), true},
		{"redirect", redirect.ServeHTTP, true},
	} {
		f.host.Break(test.failure)
		err := f.Fetch(t.Context())
		if err == nil {
			t.Fatalf("%s: Fetch returned no error", test.name)
		}
		if got := errors.Is(err, ErrRefused); got != test.wantRefused {
			t.Errorf("%s: error is ErrRefused = %v, want %v: %v", test.name, got, test.wantRefused, err)
		}
		f.wantNoToken(test.name+": the error", err.Error())
		f.wantSite(f.Checkout, "first")
	}
	if redirected.Load() {
		t.Error("git followed a redirect")
	}

	// The lock file that a crash leaves behind may fail one fetch, but not the next.
	f.host.Break(nil)
	noError(t, os.WriteFile(f.path(repositoryFolder, "shallow.lock"), nil, 0o600))
	if f.Fetch(t.Context()) != nil {
		noError(t, f.Fetch(t.Context()))
	}
	f.wantSite(f.Checkout, "second")
}

func TestAFetchThatHangsShowsNoTokenInTheProcessListAndCanBeEnded(t *testing.T) {
	f := newFixture(t)
	asked := make(chan struct{})
	hungUp := make(chan struct{})
	f.host.Break(func(_ http.ResponseWriter, r *http.Request) {
		close(asked)
		<-r.Context().Done()
		close(hungUp)
	})
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- f.Fetch(ctx) }()
	<-asked

	commandFiles, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	gitProcesses := 0
	for _, path := range commandFiles {
		if command, _ := os.ReadFile(path); bytes.Contains(command, []byte(f.host.URL)) {
			gitProcesses++
			f.wantNoToken("the process list", string(command))
		}
	}
	if len(commandFiles) > 0 && gitProcesses == 0 {
		t.Error("git is not in the process list")
	}
	stop()
	if <-ended == nil {
		t.Error("the cancelled fetch returned no error")
	}
	<-hungUp
}

func TestOnlyAddressesThatKeepATokenSecretAreTaken(t *testing.T) {
	for address, wantAccepted := range map[string]bool{
		"https://git.example/you/site.git":   true,
		"https://git.example/you/site/":      true,
		"file:///srv/site.git":               true,
		"http://127.0.0.1:3000/a/b":          true,
		"http://localhost/a":                 true,
		"http://[::1]/a":                     true,
		"http://git.example/a":               false,
		"http://localhost.example/a":         false,
		"https://secret@git.example/a":       false,
		"https://git.example/a?token=secret": false,
		"git@git.example:you/site.git":       false,
		"ssh://git.example/a":                false,
		"--help":                             false,
		"/srv/site.git":                      false,
		"https://git.example":                false,
	} {
		_, err := ParseURL(address)
		if accepted := err == nil; accepted != wantAccepted {
			t.Errorf("%q: accepted = %v, want %v (error: %v)", address, accepted, wantAccepted, err)
		}
		if err != nil && strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: the error repeats the secret: %v", address, err)
		}
	}
}
