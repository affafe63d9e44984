package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"camp/content"
	"camp/internal/live"
	"camp/internal/media/library"
	"camp/media"
)

// loadSite returns the site for a command that needs no media.
func (c *Config) loadSite(ctx context.Context) (*content.Site, error) {
	origin, err := c.origin()
	if err != nil {
		return nil, err
	}
	site, err := origin.Load(ctx)
	return site, c.inSiteFileSetting(err)
}

// loadSnapshot returns a snapshot for a command that needs the media too. The caller closes the library.
func (c *Config) loadSnapshot(
	ctx context.Context,
	baseURL string,
	log *slog.Logger,
) (*live.Snapshot, *library.Library, error) {
	origin, err := c.origin()
	if err != nil {
		return nil, nil, err
	}
	site, siteErr := origin.Load(ctx)
	snapshot, lib, err := c.newSnapshot(origin, site, baseURL, library.Options{Log: log})
	return snapshot, lib, errors.Join(c.inSiteFileSetting(siteErr), err)
}

// newSnapshot opens the media library, and makes a snapshot of the site. The caller closes the library.
// If site is nil, it only returns the errors of the media and the assets, so that the operator learns of
// all errors at once.
func (c *Config) newSnapshot(
	origin live.Origin,
	site *content.Site,
	baseURL string,
	options library.Options,
) (*live.Snapshot, *library.Library, error) {
	bundle, bundleErr := loadAssets()
	if site == nil && origin.Git != nil {
		return nil, nil, bundleErr // A repository has no media folder until one of its commits is shown.
	}
	options.Dir = origin.MediaDir
	options.SampleIfMissing = origin.MediaIsOptional
	lib, libErr := c.openLibrary(options)
	if err := errors.Join(libErr, bundleErr); err != nil || site == nil {
		return nil, nil, err
	}
	if _, err := lib.ScanWith(site.IsCaptionedOrInAlbum); err != nil && !options.AllowMissingDir {
		return nil, nil, err
	}
	snapshot := &live.Snapshot{
		Site:    site,
		Media:   lib.Catalog(),
		Assets:  bundle,
		BaseURL: baseURL,
		Today:   site.Today(time.Now()),
	}
	return snapshot, lib, nil
}

// openLibrary adds the options that are the same for every command, and opens the media library.
// The caller closes the library.
func (c *Config) openLibrary(options library.Options) (*library.Library, error) {
	thisProgram, err := os.Executable()
	if err != nil {
		return nil, err
	}
	options.Sample = media.Sample
	options.CacheDir = filepath.Join(c.DataDir, "cache")
	options.Converter = []string{thisProgram, "convert"}
	options.FFmpeg, _ = exec.LookPath("ffmpeg") // ffmpeg is optional.
	lib, err := library.Open(options)
	return lib, inSettingOrSiteDir("MEDIA_DIR", c.MediaDir, err)
}

// scanMedia lists a media folder that the site does not show yet, such as that of a new commit.
func (c *Config) scanMedia(dir string) (*library.Catalog, error) {
	lib, err := c.openLibrary(library.Options{Dir: dir})
	if err != nil {
		return nil, err
	}
	defer lib.Close()
	// The captions are not known yet, so every photo is treated as if it had one.
	isCaptioned := func(string) bool { return true }
	return lib.ScanWith(isCaptioned)
}
