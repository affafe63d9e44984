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
	"camp/internal/delivery/mail"
	"camp/internal/live"
	"camp/internal/media/library"
	"camp/media"
)

func (c *Config) loadSite(ctx context.Context) (*content.Site, error) {
	origin, err := c.origin()
	if err != nil {
		return nil, err
	}
	site, err := origin.Load(ctx)
	return site, c.inSiteFileSetting(err)
}

// load is for a command that needs the media too. The caller closes the library.
func (c *Config) load(
	ctx context.Context,
	baseURL string,
	log *slog.Logger,
) (*live.Snapshot, *library.Library, error) {
	origin, err := c.origin()
	if err != nil {
		return nil, nil, err
	}
	site, siteErr := origin.Load(ctx)
	snapshot, lib, err := c.withMedia(origin, site, baseURL, library.Options{Log: log})
	return snapshot, lib, errors.Join(c.inSiteFileSetting(siteErr), err)
}

// loadForStart is load for a server, which no slip of the owner's stops once it has had good content.
func (c *Config) loadForStart(
	ctx context.Context,
	origin live.Origin,
	s settings,
	log *slog.Logger,
) (*live.Snapshot, *library.Library, error) {
	start, siteErr := origin.LoadForStart(ctx, s.mails.routing.CheckInbox)
	site := start.Site
	if siteErr = c.inSiteFileSetting(siteErr); siteErr == nil {
		siteErr = s.mails.routing.CheckInbox(site)
	}
	snapshot, lib, err := c.withMedia(
		origin,
		site,
		s.base.String(),
		library.Options{Log: log, AllowMissingDir: start.IsLastGood},
	)
	if snapshot != nil {
		snapshot.Setup = live.Setup{
			KeptDays: int(
				s.mails.retention.Hours() / 24,
			),
			Brevo:    mail.IsBrevo(s.mails.routing.Provider.Sender),
			Telegram: s.mails.bot != nil,
			Editor:   s.editors != nil,
		}
	}
	return snapshot, lib, errors.Join(siteErr, err)
}

// withMedia makes a snapshot. Given no site, it only reports the other mistakes, so that all are heard of at once.
func (c *Config) withMedia(
	origin live.Origin,
	site *content.Site,
	baseURL string,
	options library.Options,
) (*live.Snapshot, *library.Library, error) {
	bundle, bundleErr := loadAssets()
	if site == nil && origin.Git != nil {
		return nil, nil, bundleErr // there is no media folder yet
	}
	options.Dir, options.SampleIfMissing = origin.MediaDir, origin.MediaIsOptional
	lib, libErr := c.openLibrary(options)
	if err := errors.Join(libErr, bundleErr); err != nil || site == nil {
		return nil, nil, err
	}
	if _, err := lib.ScanWith(site.IsCaptionedOrInAlbum); err != nil && !options.AllowMissingDir {
		return nil, nil, err
	}
	return &live.Snapshot{
		Site:    site,
		Media:   lib.Catalog(),
		Assets:  bundle,
		BaseURL: baseURL,
		Today:   site.Today(time.Now()),
	}, lib, nil
}

// openLibrary completes the options. The caller closes the library.
func (c *Config) openLibrary(options library.Options) (*library.Library, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	options.Sample, options.CacheDir, options.Converter = media.Sample, filepath.Join(
		c.DataDir,
		"cache",
	), []string{
		self,
		"convert",
	}
	options.FFmpeg, _ = exec.LookPath("ffmpeg") // optional
	lib, err := library.Open(options)
	return lib, c.inSiteSetting("MEDIA_DIR", c.MediaDir, err)
}

// previewMedia lists a media folder that is not on show.
func (c *Config) previewMedia(dir string) (*library.Catalog, error) {
	lib, err := c.openLibrary(library.Options{Dir: dir})
	if err != nil {
		return nil, err
	}
	defer lib.Close()
	return lib.ScanWith(func(string) bool { return true }) // the captions are not known yet
}
