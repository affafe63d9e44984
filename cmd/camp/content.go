package main

import (
	"errors"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"camp/cmd/internal/live"
	"camp/content"
	"camp/internal/library"
	"camp/media"
	"camp/views"
)

func (c *Config) readSite() (content.Source, error) {
	source, err := live.Read(c.siteFile())
	return source, c.inSiteSetting("SITE_FILE", c.SiteFile, err)
}

func (c *Config) loadSite() (*content.Site, error) {
	source, err := c.readSite()
	if err != nil {
		return nil, err
	}
	return live.Load(source)
}

// openLibrary has scanned the media folder once. The caller closes the library.
func (c *Config) openLibrary(log *slog.Logger) (*library.Library, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	ffmpeg, _ := exec.LookPath("ffmpeg") // optional
	lib, err := library.Open(library.Options{
		Dir:       c.mediaDir(),
		Sample:    media.Sample,
		CacheDir:  filepath.Join(c.DataDir, "cache"),
		Converter: []string{self, "convert"},
		FFmpeg:    ffmpeg,
		Log:       log,
	})
	if err == nil {
		_, err = lib.Scan()
	}
	if err != nil {
		return nil, c.inSiteSetting("MEDIA_DIR", c.MediaDir, err)
	}
	return lib, nil
}

// load reads the content, the media and the bundles, and reports the mistakes in all three.
// The caller closes the library.
func (c *Config) load(baseURL string, log *slog.Logger) (*views.Snapshot, *library.Library, error) {
	site, siteErr := c.loadSite()
	bundle, bundleErr := loadAssets()
	lib, libErr := c.openLibrary(log)
	if err := errors.Join(siteErr, libErr, bundleErr); err != nil {
		return nil, nil, err
	}
	catalog, err := lib.ScanWith(site.HasCaption)
	if err != nil {
		return nil, nil, err
	}
	return &views.Snapshot{Site: site, Media: catalog, Assets: bundle, BaseURL: baseURL, Today: site.Today(time.Now())}, lib, nil
}
