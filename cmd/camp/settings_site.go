package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"camp/internal/live"
	"camp/internal/live/checkout"
)

// SiteConfig holds the settings that say where the owner's files are.
type SiteConfig struct {
	SiteDir  string `env:"SITE_DIR" placeholder:"DIR" help:"Your folder, with site.yaml and media in it. Default: DATA_DIR/content. The built-in sample is shown until the editor creates that folder."`
	SiteFile string `env:"SITE_FILE" placeholder:"FILE" help:"Your site.yaml, if it is elsewhere."`
	MediaDir string `env:"MEDIA_DIR" placeholder:"DIR" help:"Your pictures and clips, if they are elsewhere."`

	SiteGitURL       string `env:"SITE_GIT_URL" name:"site-git-url" placeholder:"URL" help:"Read your folder from this git repository instead, and follow its new commits."`
	SiteGitToken     string `env:"SITE_GIT_TOKEN" placeholder:"TOKEN" help:"A token that may read the repository."`
	SiteGitTokenFile string `env:"SITE_GIT_TOKEN_FILE" placeholder:"FILE" help:"Read the token from a file."`
	SiteGitBranch    string `env:"SITE_GIT_BRANCH" placeholder:"NAME" help:"The branch to follow. Default: the repository's default branch."`
	SiteGitPoll      string `env:"SITE_GIT_POLL" placeholder:"DURATION" help:"How often to look for a new commit. Default: 20s."`
}

// folderArg is the DIR of commands such as `camp serve DIR`.
type folderArg struct {
	Dir string `arg:"" optional:"" help:"Your folder. It replaces every other setting that names content."`
}

// applyTo replaces the settings that say where the owner's files are, if the command names a folder.
func (f folderArg) applyTo(config *SiteConfig) {
	if f.Dir == "" {
		return
	}
	if info, err := os.Stat(f.Dir); err == nil && !info.IsDir() {
		// The argument names the site file itself, and not its folder.
		*config = SiteConfig{SiteDir: filepath.Dir(f.Dir), SiteFile: f.Dir}
		return
	}
	*config = SiteConfig{SiteDir: f.Dir}
}

// origin returns where the owner's files are. It does not read or fetch them.
func (c *Config) origin() (live.Origin, error) {
	if c.SiteGitURL == "" {
		return live.FolderOrigin(c.DataDir, c.siteFile(), cmp.Or(c.MediaDir, c.inSiteDir("media")))
	}
	remote, remoteErr := c.gitRemote()
	poll, pollErr := c.gitPoll()
	if err := errors.Join(remoteErr, pollErr, c.checkNoFolderSettings(), checkGitIsInstalled()); err != nil {
		return live.Origin{}, err
	}
	return live.GitOrigin(c.DataDir, remote, poll), nil
}

func (c SiteConfig) gitRemote() (checkout.Remote, error) {
	address, addressErr := checkout.ParseURL(c.SiteGitURL)
	token, tokenErr := readSecret("SITE_GIT_TOKEN", c.SiteGitToken, c.SiteGitTokenFile)
	remote := checkout.Remote{URL: address, Token: token, Branch: strings.TrimSpace(c.SiteGitBranch)}
	return remote, errors.Join(inSetting("SITE_GIT_URL", addressErr), tokenErr)
}

func (c SiteConfig) gitPoll() (time.Duration, error) {
	poll, err := time.ParseDuration(cmp.Or(strings.TrimSpace(c.SiteGitPoll), "20s"))
	if err != nil || poll <= 0 {
		return 0, fmt.Errorf("SITE_GIT_POLL: %q is not a length of time like 20s or 5m", c.SiteGitPoll)
	}
	return poll, nil
}

func (c SiteConfig) checkNoFolderSettings() error {
	if c.SiteDir == "" && c.SiteFile == "" && c.MediaDir == "" {
		return nil
	}
	return errors.New("SITE_GIT_URL: all files come from the repository. Unset SITE_DIR, SITE_FILE and MEDIA_DIR")
}

func checkGitIsInstalled() error {
	if _, err := exec.LookPath("git"); err != nil {
		return errors.New("SITE_GIT_URL: the program git is missing. " +
			"Install it (apt-get install git), or use the default image, which has it")
	}
	return nil
}

// siteFile returns "" if no setting names a site file. In the watch loop it returns the sample in the source
// tree instead, so that an edit to the sample needs no new binary.
func (c SiteConfig) siteFile() string {
	file := cmp.Or(c.SiteFile, c.inSiteDir("site.yaml"))
	if file == "" && inWatchLoop() {
		return "content/site.yaml"
	}
	return file
}

// inSiteDir returns the path of a name in SITE_DIR, or "" if SITE_DIR is not set.
func (c SiteConfig) inSiteDir(name string) string {
	if c.SiteDir == "" {
		return ""
	}
	return filepath.Join(c.SiteDir, name)
}

// inSiteFileSetting adds the name of the responsible setting to an error from reading or fetching the site.
// A validation error in a folder is returned as it is, because it already names its file and line.
func (c SiteConfig) inSiteFileSetting(err error) error {
	if c.SiteGitURL != "" {
		return inSetting("SITE_GIT_URL", err)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w. `camp init DIR` writes one", err)
	}
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return inSettingOrSiteDir("SITE_FILE", c.SiteFile, err)
	}
	return err
}

// inSettingOrSiteDir is inSetting for a path that comes from SITE_DIR when its own setting has no value.
func inSettingOrSiteDir(name, value string, err error) error {
	if value == "" {
		name = "SITE_DIR"
	}
	return inSetting(name, err)
}
