package main

import (
	"cmp"
	"path/filepath"
)

// SiteConfig holds the settings that say where the owner's files are.
type SiteConfig struct {
	SiteDir  string `env:"SITE_DIR" placeholder:"DIR" help:"Your folder, with site.yaml and media in it. Default: the built-in sample."`
	SiteFile string `env:"SITE_FILE" placeholder:"FILE" help:"Your site.yaml, if it is elsewhere."`
	MediaDir string `env:"MEDIA_DIR" placeholder:"DIR" help:"Your pictures and clips, if they are elsewhere."`
}

// folderArg is the DIR of `camp serve DIR` and `camp check DIR`.
type folderArg struct {
	Dir string `arg:"" optional:"" help:"Your folder. It replaces every other setting that names content."`
}

func (f folderArg) replace(config *SiteConfig) {
	if f.Dir != "" {
		*config = SiteConfig{SiteDir: f.Dir}
	}
}

// siteFile is "" for the embedded sample, which the watch loop reads from the checkout.
func (c SiteConfig) siteFile() string {
	file := cmp.Or(c.SiteFile, c.inSiteDir("site.yaml"))
	if file == "" && inWatchLoop() {
		return "content/site.yaml"
	}
	return file
}

// mediaDir is "" for the embedded sample.
func (c SiteConfig) mediaDir() string { return cmp.Or(c.MediaDir, c.inSiteDir("media")) }

func (c SiteConfig) inSiteDir(name string) string {
	if c.SiteDir == "" {
		return ""
	}
	return filepath.Join(c.SiteDir, name)
}

// inSiteSetting puts an error down to the setting of that name if it has a value, and otherwise to the folder's.
func (c SiteConfig) inSiteSetting(name, value string, err error) error {
	if value == "" {
		name = "SITE_DIR"
	}
	return inSetting(name, err)
}
