// Package checkout follows a branch of a git repository, and keeps its newest commit as a folder of plain files.
package checkout

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"camp/internal/storage/disk"
)

// What a Checkout's folder holds.
const (
	repositoryFolder = "repository" // bare, with one commit
	filesFolder      = "files"      // the content of each file, named by its git id
	commitsFolder    = "commits"    // a folder for each commit, of hard links into files
	latestLink       = "latest"     // a symbolic link to the newest commit
	shownLink        = "shown"      // and one to the commit on the site
)

// Checkout keeps all its state on disk, where several processes may share it.
type Checkout struct {
	remote Remote
	dir    string
}

// New neither writes nor connects.
func New(remote Remote, dir string) *Checkout { return &Checkout{remote, dir} }

func (c *Checkout) path(names ...string) string {
	return filepath.Join(c.dir, filepath.Join(names...))
}

// Commit is a whole commit on disk. It never changes. The zero value is none.
type Commit struct{ ID, Dir string }

// Latest is the newest commit that has been fetched.
func (c *Checkout) Latest() Commit { return c.readLink(latestLink) }

// Shown is the commit last given to Show.
func (c *Checkout) Shown() Commit { return c.readLink(shownLink) }

// ShownDir always leads to the files of Shown.
func (c *Checkout) ShownDir() string { return c.path(shownLink) }

// Show changes every file in ShownDir at once.
func (c *Checkout) Show(commit Commit) error { return c.writeLink(shownLink, commit.ID) }

func (c *Checkout) readLink(name string) Commit {
	target, err := os.Readlink(c.path(name))
	if _, gone := os.Stat(c.path(name)); err != nil || gone != nil {
		return Commit{}
	}
	return Commit{ID: filepath.Base(target), Dir: c.path(target)}
}

func (c *Checkout) writeLink(name, id string) error {
	temporary := c.path(name + "-" + uuid.NewString())
	if err := os.Symlink(filepath.Join(commitsFolder, id), temporary); err != nil {
		return err
	}
	return os.Rename(temporary, c.path(name))
}

// errDownload is a failure after the host has named a new commit.
var errDownload = errors.New("cannot download the newest commit")

// Fetch brings Latest up to date. After a failure Latest and Shown are as they were.
func (c *Checkout) Fetch(ctx context.Context) error {
	if err := os.MkdirAll(c.dir, 0o700); err != nil {
		return err
	}
	unlock, err := disk.Lock(ctx, c.path("lock"))
	if err != nil {
		return err
	}
	defer unlock()
	// A commit outlives its replacement by one Fetch, in case it is being read.
	if err := c.removeUnused(); err != nil {
		return err
	}
	tip, err := c.remoteCommitID(ctx)
	if err != nil || tip == c.Latest().ID {
		return err
	}
	if err := c.download(ctx); err != nil {
		// Starting afresh cures whatever a crash has left behind: git's lock files, or half an object.
		return errors.Join(fmt.Errorf("%w: %w", errDownload, err), os.RemoveAll(c.path(repositoryFolder)))
	}
	return nil
}

// remoteCommitID asks the host which commit the branch is at.
func (c *Checkout) remoteCommitID(ctx context.Context) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	var out bytes.Buffer
	if err := c.git(
		ctx,
		&out,
		slices.Concat([]string{"ls-remote"}, c.remote.addressArgs(), []string{c.remote.ref()})...); err != nil {
		return "", err
	}
	for line := range strings.Lines(out.String()) {
		if id, found := strings.CutSuffix(line, "\t"+c.remote.ref()+"\n"); found {
			return id, nil
		}
	}
	return "", fmt.Errorf(
		"%w: %s has no %s. Push the owner's folder to it, or name its branch in SITE_GIT_BRANCH",
		ErrRefused,
		c.remote.URL,
		c.remote.ref(),
	)
}

func (c *Checkout) download(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, time.Hour)
	defer cancel()
	const ref = "refs/heads/followed"
	var out bytes.Buffer
	for _, args := range [][]string{
		{"init", "--quiet", "--bare", "--template="},
		slices.Concat([]string{"fetch", "--quiet", "--depth=1", "--no-tags"}, c.remote.addressArgs(), []string{"+" + c.remote.ref() + ":" + ref}),
		{"prune", "--expire=now"},
		{"rev-parse", ref},
	} {
		out.Reset()
		if err := c.git(ctx, &out, args...); err != nil {
			return err
		}
	}
	id := strings.TrimSpace(out.String())
	if err := c.export(ctx, id); err != nil {
		return err
	}
	return c.writeLink(latestLink, id)
}
