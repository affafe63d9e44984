// Package live turns the owner's files into snapshots: it reads, checks and watches them, and keeps the last good ones.
package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"camp/content"
	"camp/internal/editing/archive"
	"camp/internal/live/checkout"
	"camp/internal/storage/disk"
	"camp/internal/text/validation"
)

// Origin is where the owner's files are.
type Origin struct {
	SiteFile string
	MediaDir string
	StateDir StateDir

	// No setting names these, so the built-in sample stands in until the editor's first save has made them.
	SiteIsOptional, MediaIsOptional bool

	Git      *checkout.Checkout // nil for a folder
	GitPoll  time.Duration
	remote   checkout.Remote
	saveLock string
}

// FolderOrigin is the Origin of files on disk.
func FolderOrigin(dataDir, siteFile, mediaDir string) (Origin, error) {
	o := Origin{
		SiteFile: cmp.Or(
			siteFile,
			filepath.Join(dataDir, archive.ContentFolder, "site.yaml"),
		),
		SiteIsOptional: siteFile == "",
		MediaDir: cmp.Or(
			mediaDir,
			filepath.Join(dataDir, archive.ContentFolder, "media"),
		),
		MediaIsOptional: mediaDir == "",
	}
	absolute, err := filepath.Abs(o.SiteFile)
	o.StateDir = stateDirOf(dataDir, absolute)
	o.saveLock = filepath.Join(dataDir, "save.lock")
	return o, err
}

// IsSample reports that the owner has no files yet. Once they have had some, the sample never comes back.
func (o Origin) IsSample() bool {
	lacks := func(path string) bool {
		_, err := os.Stat(path)
		return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
	}
	return o.SiteIsOptional && lacks(o.SiteFile) && lacks(o.StateDir.path(lastGoodFile))
}

// GitOrigin is the Origin of a repository. Its SiteFile and MediaDir are those of the commit on show.
func GitOrigin(dataDir string, remote checkout.Remote, poll time.Duration) Origin {
	home := stateDirOf(dataDir, remote.URL.String()+" "+remote.Branch)
	git := checkout.New(remote, home.path(checkoutFolder))
	return Origin{
		StateDir: home,
		Git:      git,
		GitPoll:  poll,
		remote:   remote,
		saveLock: filepath.Join(dataDir, "save.lock"),
	}.WithDir(
		git.ShownDir(),
	)
}

// WithCheckoutIn returns the Origin with a checkout of its own in a folder.
func (o Origin) WithCheckoutIn(dir string) Origin {
	o.Git = checkout.New(o.remote, dir)
	return o
}

// WithDir returns the Origin with its files in another folder.
func (o Origin) WithDir(dir string) Origin {
	o.SiteFile, o.MediaDir = filepath.Join(dir, "site.yaml"), filepath.Join(dir, "media")
	return o
}

// Read returns the site file and what lies beside it.
func (o Origin) Read() (content.Source, error) {
	if o.IsSample() {
		return content.ReadSource(content.SampleFolder, "", "site.yaml")
	}
	source, err := content.ReadSource(os.DirFS(filepath.Dir(o.SiteFile)), o.folderName(), filepath.Base(o.SiteFile))
	source.Rewordings = o.Folder().Rewordings()
	return source, err
}

// fingerprint changes when a file that Read would read does, and costs no reading. It is "" while one has only just been written,
// since a second write within the clock's step would not show.
func (o Origin) fingerprint() string {
	dir, stamp := filepath.Dir(o.SiteFile), []byte("files")
	for _, name := range content.ListFolder(os.DirFS(dir), filepath.Base(o.SiteFile)) {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil {
			if time.Since(info.ModTime()).Abs() < 3*time.Second {
				return ""
			}
			stamp = fmt.Append(
				stamp,
				name,
				info.Size(),
				info.ModTime().UnixNano(),
				uint32(info.Mode()),
				info.Sys().(*syscall.Stat_t).Ino,
			)
		}
	}
	return string(stamp)
}

// folderName is what problems call the folder. A checkout's path would tell the owner nothing.
func (o Origin) folderName() string {
	if o.Git != nil {
		return ""
	}
	return filepath.Dir(o.SiteFile)
}

// FetchNewest returns the Origin at the repository's newest commit, which it fetches. A folder is its own newest.
func (o Origin) FetchNewest(ctx context.Context) (Origin, error) {
	if o.Git == nil {
		return o, nil
	}
	err := o.Git.Fetch(ctx)
	return o.WithDir(o.Git.Latest().Dir), err
}

// Load returns the site for a command, which is what a server shows: the last good one while the site file has a mistake.
func (o Origin) Load(ctx context.Context) (*content.Site, error) {
	if o.Git == nil {
		if site, err := o.loadCurrent(); err == nil {
			return site, nil
		}
	}
	site, _, err := o.LoadForStart(ctx, func(*content.Site) error { return nil })
	return site, err
}

// loadCurrent refuses a site file with errors, and names them all. A page or a translation with errors is left out.
func (o Origin) loadCurrent() (*content.Site, error) {
	source, err := o.Read()
	if err != nil {
		return nil, err
	}
	chosen := chooseFiles(source.Following(o.readLastGood()), content.Source{}, nil, nil)
	if chosen.site == nil {
		return nil, chosen.held.Err()
	}
	return chosen.site, nil
}

// ShownAndCurrent returns the texts that a server shows, and those that the folder has now. They differ in the files that
// are held back. The snapshot says which pictures there are.
func (o Origin) ShownAndCurrent(snapshot Snapshot, pages Pages) (shown, current content.Source, err error) {
	lastGood := o.readLastGood()
	current, err = o.Read()
	if err != nil && lastGood.Files == nil {
		return shown, current, err
	}
	if err != nil {
		return lastGood, content.Source{}, nil //nolint:nilerr // A server goes on showing what it had.
	}
	if site, _ := snapshot.Site.Reload(lastGood); site != nil {
		snapshot.Site = site
	}
	chosen := chooseFiles(
		current,
		lastGood,
		snapshot.Site,
		func(site *content.Site) validation.Problems { return newlyBrokenReferences(snapshot, site, pages) },
	)
	if chosen.site == nil {
		return shown, current, chosen.held.Err()
	}
	return chosen.site.Source(), current, nil
}

// LockSaves waits until no save of the editor is under way, in any process, and keeps others from starting.
// If the disk is too full for the lock's file, none can be under way, and the caller goes on without it.
func (o Origin) LockSaves(ctx context.Context) (unlock func()) {
	unlock, err := disk.Lock(ctx, o.saveLock)
	if err != nil {
		return func() {}
	}
	return unlock
}

// LoadForStart returns the site that a server begins with: the last good one, if accept takes it. NewWatcher then
// treats the files as an edit to that, so a restart never changes what a mistake does to the site.
func (o Origin) LoadForStart(
	ctx context.Context,
	accept func(*content.Site) error,
) (site *content.Site, lastGood bool, err error) {
	if site := o.lastGoodSite(); site != nil && accept(site) == nil {
		return site, true, nil
	}
	if o.Git == nil {
		site, err = o.loadCurrent()
		return site, false, err
	}
	fetchErr := o.Git.Fetch(ctx)
	commit := o.Git.Latest()
	if commit.ID == "" {
		return nil, false, fetchErr
	}
	if site, err = o.WithDir(commit.Dir).loadCurrent(); err != nil {
		return nil, false, errors.Join(fetchErr, fmt.Errorf("commit %.7s cannot be shown:\n%w", commit.ID, err))
	}
	return site, false, o.Git.Show(commit)
}
