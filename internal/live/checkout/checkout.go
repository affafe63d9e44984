package checkout

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"camp/internal/storage/disk"
)

// These are the names in a Checkout's folder.
const (
	repositoryFolder = "repository" // It is a bare repository with one commit.
	filesFolder      = "files"      // It has the content of each file, named by its git id.
	commitsFolder    = "commits"    // It has a folder for each commit, made of hard links into filesFolder.
	latestLink       = "latest"     // It is a symbolic link to the newest commit.
	shownLink        = "shown"      // It is a symbolic link to the commit that the site shows.
)

// Checkout is the server's copy of a branch. All its state is on disk, so several processes may share it.
type Checkout struct {
	remote Remote
	dir    string
}

// New returns the Checkout that is kept in dir. It does not write to the disk or connect to the host.
func New(remote Remote, dir string) *Checkout { return &Checkout{remote: remote, dir: dir} }

func (c *Checkout) path(names ...string) string {
	return filepath.Join(c.dir, filepath.Join(names...))
}

// Commit is a commit whose files are all in Dir. Those files never change. The zero value means "no commit".
type Commit struct{ ID, Dir string }

// Latest returns the newest commit that has been fetched.
func (c *Checkout) Latest() Commit { return c.readLink(latestLink) }

// Shown returns the commit that was last given to Show.
func (c *Checkout) Shown() Commit { return c.readLink(shownLink) }

// ShownDir returns a fixed path that always leads to the files of the shown commit.
func (c *Checkout) ShownDir() string { return c.path(shownLink) }

// Show makes ShownDir lead to the files of a commit. All the files change at the same moment.
func (c *Checkout) Show(commit Commit) error { return c.writeLink(shownLink, commit.ID) }

// readLink returns the commit that a symbolic link leads to, or no commit if the link or its target is missing.
func (c *Checkout) readLink(name string) Commit {
	target, err := os.Readlink(c.path(name))
	if err != nil {
		return Commit{}
	}
	if _, err := os.Stat(c.path(name)); err != nil {
		return Commit{}
	}
	return Commit{ID: filepath.Base(target), Dir: c.path(target)}
}

// writeLink replaces a symbolic link by a rename, so that a reader never finds it missing.
func (c *Checkout) writeLink(name, commitID string) error {
	temporary := c.path(name + "-" + uuid.NewString())
	if err := os.Symlink(filepath.Join(commitsFolder, commitID), temporary); err != nil {
		return err
	}
	return os.Rename(temporary, c.path(name))
}

// errDownload marks a failure that came after the host had named a new commit.
var errDownload = errors.New("cannot download the newest commit")

// Fetch brings Latest up to date. After a failure, Latest and Shown are as they were.
func (c *Checkout) Fetch(ctx context.Context) error {
	if err := os.MkdirAll(c.dir, 0o700); err != nil {
		return err
	}
	unlock, err := disk.Lock(ctx, c.path("lock"))
	if err != nil {
		return err
	}
	defer unlock()
	// A replaced commit is removed only by the next Fetch, because somebody may still be reading it.
	if err := c.removeUnused(); err != nil {
		return err
	}
	newestID, err := c.remoteCommitID(ctx)
	if err != nil {
		return err
	}
	if newestID == c.Latest().ID {
		return nil
	}
	if err := c.download(ctx); err != nil {
		// Starting with a new repository fixes whatever a crash has left behind: git's lock files, or half an object.
		removeErr := os.RemoveAll(c.path(repositoryFolder))
		return errors.Join(fmt.Errorf("%w: %w", errDownload, err), removeErr)
	}
	return nil
}

// remoteCommitID asks the host which commit the branch is at.
func (c *Checkout) remoteCommitID(ctx context.Context) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	ref := c.remote.ref()
	args := slices.Concat([]string{"ls-remote"}, c.remote.addressArgs(), []string{ref})
	var output bytes.Buffer
	if err := c.git(ctx, &output, args...); err != nil {
		return "", err
	}
	for line := range strings.Lines(output.String()) {
		if id, found := strings.CutSuffix(line, "\t"+ref+"\n"); found {
			return id, nil
		}
	}
	const advice = "Push the owner's folder to it, or name its branch in SITE_GIT_BRANCH"
	return "", fmt.Errorf("%w: %s has no %s. %s", ErrRefused, c.remote.URL, ref, advice)
}

// download fetches the branch's newest commit without its history, writes its files, and makes it the Latest.
func (c *Checkout) download(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, time.Hour)
	defer cancel()
	const localRef = "refs/heads/followed"
	fetchArgs := []string{"fetch", "--quiet", "--depth=1", "--no-tags"}
	fetchArgs = append(fetchArgs, c.remote.addressArgs()...)
	fetchArgs = append(fetchArgs, "+"+c.remote.ref()+":"+localRef)

	if err := c.git(ctx, io.Discard, "init", "--quiet", "--bare", "--template="); err != nil {
		return err
	}
	if err := c.git(ctx, io.Discard, fetchArgs...); err != nil {
		return err
	}
	if err := c.git(ctx, io.Discard, "prune", "--expire=now"); err != nil {
		return err
	}
	var output bytes.Buffer
	if err := c.git(ctx, &output, "rev-parse", localRef); err != nil {
		return err
	}
	commitID := strings.TrimSpace(output.String())
	if err := c.export(ctx, commitID); err != nil {
		return err
	}
	return c.writeLink(latestLink, commitID)
}
