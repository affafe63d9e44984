package live

import (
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
)

// saveLockFile is in DATA_DIR. A process locks it while it saves the owner's files or opens an archive of them.
const saveLockFile = "save.lock"

// Origin says where the owner's files are: in a folder, or in a git repository.
type Origin struct {
	SiteFile string
	MediaDir string
	StateDir StateDir

	// These are true if no setting names the site file or the media folder. The built-in sample is then used
	// until the editor's first save creates the file or the folder.
	SiteIsOptional  bool
	MediaIsOptional bool

	Git     *checkout.Checkout // It is nil for a folder.
	GitPoll time.Duration      // This is the time between two fetches.

	remote   checkout.Remote
	saveLock string
}

// FolderOrigin returns the Origin of files on disk. An empty siteFile or mediaDir means the default place in dataDir.
func FolderOrigin(dataDir, siteFile, mediaDir string) (Origin, error) {
	origin := Origin{SiteFile: siteFile, MediaDir: mediaDir, saveLock: filepath.Join(dataDir, saveLockFile)}
	if siteFile == "" {
		origin.SiteFile = filepath.Join(dataDir, archive.ContentFolder, "site.yaml")
		origin.SiteIsOptional = true
	}
	if mediaDir == "" {
		origin.MediaDir = filepath.Join(dataDir, archive.ContentFolder, "media")
		origin.MediaIsOptional = true
	}
	absoluteSiteFile, err := filepath.Abs(origin.SiteFile)
	origin.StateDir = stateDirOf(dataDir, absoluteSiteFile)
	return origin, err
}

// GitOrigin returns the Origin of a repository. Its SiteFile and MediaDir always lead to the commit that is shown.
func GitOrigin(dataDir string, remote checkout.Remote, poll time.Duration) Origin {
	stateDir := stateDirOf(dataDir, remote.URL.String()+" "+remote.Branch)
	origin := Origin{
		StateDir: stateDir,
		Git:      checkout.New(remote, stateDir.path(checkoutFolder)),
		GitPoll:  poll,
		remote:   remote,
		saveLock: filepath.Join(dataDir, saveLockFile),
	}
	return origin.withDir(origin.Git.ShownDir())
}

// WithCheckoutIn returns a copy of the Origin that fetches into dir, and leaves the server's checkout alone.
func (o Origin) WithCheckoutIn(dir string) Origin {
	o.Git = checkout.New(o.remote, dir)
	return o
}

// withDir returns a copy of the Origin that reads its files from dir.
func (o Origin) withDir(dir string) Origin {
	o.SiteFile = filepath.Join(dir, "site.yaml")
	o.MediaDir = filepath.Join(dir, "media")
	return o
}

// FetchNewest fetches the repository, and returns a copy of the Origin that reads the newest commit.
// The Origin of a folder is returned as it is.
func (o Origin) FetchNewest(ctx context.Context) (Origin, error) {
	if o.Git == nil {
		return o, nil
	}
	err := o.Git.Fetch(ctx)
	return o.withDir(o.Git.Latest().Dir), err
}

// IsSample reports whether the built-in sample is used, because the owner has no files yet. Once the owner
// has had files, the sample never comes back, even if those files are deleted.
func (o Origin) IsSample() bool {
	return o.SiteIsOptional && isMissing(o.SiteFile) && isMissing(o.StateDir.path(lastGoodFile))
}

func isMissing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// Read returns the current site file, and the pages and translations beside it. It does not parse them.
func (o Origin) Read() (content.Source, error) {
	if o.IsSample() {
		return content.ReadSource(content.SampleFolder, "", "site.yaml")
	}
	folder := os.DirFS(filepath.Dir(o.SiteFile))
	source, err := content.ReadSource(folder, o.folderName(), filepath.Base(o.SiteFile))
	source.Rewordings = o.Folder().Rewordings()
	return source, err
}

// folderName is the name of the folder in problems. It is empty for a repository, because the path of the server's
// checkout would mean nothing to the owner.
func (o Origin) folderName() string {
	if o.Git != nil {
		return ""
	}
	return filepath.Dir(o.SiteFile)
}

// fingerprint returns a text that changes when one of the files that Read reads changes. It does not open the files.
//
// It returns "" if a file was written a moment ago. File times are coarse, so a second write in the same moment
// would leave the fingerprint as it was.
func (o Origin) fingerprint() string {
	const recentWrite = 3 * time.Second
	dir := filepath.Dir(o.SiteFile)
	fingerprint := []byte("files")
	for _, name := range content.ListFolder(os.DirFS(dir), filepath.Base(o.SiteFile)) {
		info, err := os.Stat(filepath.Join(dir, name))
		if err != nil {
			continue
		}
		if time.Since(info.ModTime()).Abs() < recentWrite {
			return ""
		}
		inode := info.Sys().(*syscall.Stat_t).Ino
		fingerprint = fmt.Append(fingerprint, name, info.Size(), info.ModTime().UnixNano(), uint32(info.Mode()), inode)
	}
	return string(fingerprint)
}
