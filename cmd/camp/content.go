package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"camp/content"
	"camp/internal/library"
	"camp/media"
	"camp/views"
)

func (c *Config) siteName() string { return cmp.Or(c.siteFile(), "site.yaml") }

func (c *Config) readSite() ([]byte, error) {
	if c.siteFile() == "" {
		return content.Sample, nil
	}
	file, err := os.Open(c.siteFile())
	if err != nil {
		return nil, fmt.Errorf("SITE_FILE: %w. `camp init DIR` writes one", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, content.MaxSize+1)) // one more, for Parse to refuse
	if err != nil {
		return nil, fmt.Errorf("SITE_FILE: %w", err)
	}
	return data, nil
}

// loadSite refuses a file with errors, and names them all.
func (c *Config) loadSite() (*content.Site, error) {
	data, err := c.readSite()
	if err != nil {
		return nil, err
	}
	site, problems := content.Parse(data)
	if err := c.asError(problems); err != nil {
		return nil, err
	}
	return site, nil
}

func (c *Config) asError(problems content.Problems) error {
	var all []error
	for _, problem := range problems.Errors() {
		all = append(all, errors.New(problem.In(c.siteName())))
	}
	return errors.Join(all...)
}

// openLibrary has scanned the media folder once. The caller closes the library.
func (c *Config) openLibrary(log *slog.Logger) (*library.Library, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	ffmpeg, _ := exec.LookPath("ffmpeg") // optional
	lib, err := library.Open(library.Options{
		Dir:       c.MediaDir,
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
		return nil, fmt.Errorf("MEDIA_DIR: %w", err)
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
	return &views.Snapshot{Site: site, Media: lib.Catalog(), Assets: bundle, BaseURL: baseURL, Today: site.Today(time.Now())}, lib, nil
}
