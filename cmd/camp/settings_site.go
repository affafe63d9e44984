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
	SiteDir  string `env:"SITE_DIR" placeholder:"DIR" help:"Your folder, with site.yaml and media in it. Default: DATA_DIR/content, or until the editor makes that, the built-in sample."`
	SiteFile string `env:"SITE_FILE" placeholder:"FILE" help:"Your site.yaml, if it is elsewhere."`
	MediaDir string `env:"MEDIA_DIR" placeholder:"DIR" help:"Your pictures and clips, if they are elsewhere."`

	SiteGitURL       string `env:"SITE_GIT_URL" name:"site-git-url" placeholder:"URL" help:"Follow your folder in this git repository instead."`
	SiteGitToken     string `env:"SITE_GIT_TOKEN" placeholder:"TOKEN" help:"A token that may read it."`
	SiteGitTokenFile string `env:"SITE_GIT_TOKEN_FILE" placeholder:"FILE" help:"Read the token from a file."`
	SiteGitBranch    string `env:"SITE_GIT_BRANCH" placeholder:"NAME" help:"Default: the repository's own."`
	SiteGitPoll      string `env:"SITE_GIT_POLL" placeholder:"DURATION" help:"How often to look for a new commit. Default: 20s."`
}

// folderArg is the DIR of commands such as `camp serve DIR`.
type folderArg struct {
	Dir string `arg:"" optional:"" help:"Your folder. It replaces every other setting that names content."`
}

func (f folderArg) replace(config *SiteConfig) {
	if info, err := os.Stat(f.Dir); err == nil && !info.IsDir() { // the site file was named, not its folder
		*config = SiteConfig{SiteDir: filepath.Dir(f.Dir), SiteFile: f.Dir}
	} else if f.Dir != "" {
		*config = SiteConfig{SiteDir: f.Dir}
	}
}

// origin opens nothing.
func (c *Config) origin() (live.Origin, error) {
	if c.SiteGitURL == "" {
		return live.FolderOrigin(c.DataDir, c.siteFile(), cmp.Or(c.MediaDir, c.inSiteDir("media")))
	}
	remote, remoteErr := c.gitRemote()
	var pollErr, folderErr, gitErr error
	poll, _ := time.ParseDuration(cmp.Or(strings.TrimSpace(c.SiteGitPoll), "20s"))
	if poll <= 0 {
		pollErr = fmt.Errorf("SITE_GIT_POLL: %q is not a length of time like 20s or 5m", c.SiteGitPoll)
	}
	if c.SiteDir+c.SiteFile+c.MediaDir != "" {
		folderErr = errors.New(
			"SITE_GIT_URL: the repository is the whole folder. Unset SITE_DIR, SITE_FILE and MEDIA_DIR",
		)
	}
	if _, err := exec.LookPath("git"); err != nil {
		gitErr = errors.New(
			"SITE_GIT_URL: the program git is missing. Install it (apt-get install git), or use the default image, which has it",
		)
	}
	if err := errors.Join(remoteErr, pollErr, folderErr, gitErr); err != nil {
		return live.Origin{}, err
	}
	return live.GitOrigin(c.DataDir, remote, poll), nil
}

func (c SiteConfig) gitRemote() (checkout.Remote, error) {
	address, addressErr := checkout.ParseURL(c.SiteGitURL)
	token, tokenErr := secret("SITE_GIT_TOKEN", c.SiteGitToken, c.SiteGitTokenFile)
	remote := checkout.Remote{URL: address, Token: token, Branch: strings.TrimSpace(c.SiteGitBranch)}
	return remote, errors.Join(inSetting("SITE_GIT_URL", addressErr), tokenErr)
}

// siteFile is "" where no setting names one. The watch loop then reads the sample from the checkout.
func (c SiteConfig) siteFile() string {
	file := cmp.Or(c.SiteFile, c.inSiteDir("site.yaml"))
	if file == "" && inWatchLoop() {
		return "content/site.yaml"
	}
	return file
}

func (c SiteConfig) inSiteDir(name string) string {
	if c.SiteDir == "" {
		return ""
	}
	return filepath.Join(c.SiteDir, name)
}

// inSiteFileSetting names the setting when the site cannot be had at all. A mistake in a file names its line.
func (c SiteConfig) inSiteFileSetting(err error) error {
	if c.SiteGitURL != "" {
		return inSetting("SITE_GIT_URL", err)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w. `camp init DIR` writes one", err)
	}
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return c.inSiteSetting("SITE_FILE", c.SiteFile, err)
	}
	return err
}

// inSiteSetting puts an error down to the setting of that name if it has a value, and otherwise to the folder's.
func (c SiteConfig) inSiteSetting(name, value string, err error) error {
	if value == "" {
		name = "SITE_DIR"
	}
	return inSetting(name, err)
}
