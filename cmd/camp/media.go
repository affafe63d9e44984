package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/signal"
	"path"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"camp/content"
	"camp/internal/media/library"
	"camp/views"
)

// convertCommand is the child process in which the server converts pictures.
type convertCommand struct{}

func (convertCommand) Run() error {
	signal.Reset() // it has nothing to finish, so let a signal end it
	return library.RunConverter(os.Stdin, os.Stdout)
}

type mediaCommand struct {
	JSON bool `help:"Print the gallery's manifest instead. Only clips are converted for it."`
	folderArg
}

func (c mediaCommand) Run(ctx context.Context, config *Config, console console) error {
	c.replace(&config.SiteConfig)
	snapshot, lib, err := config.load(ctx, "", newLogger(console.err))
	if err != nil {
		return err
	}
	defer lib.Close()

	// The manifest lists what can be shown, and a phone's clip cannot until it is converted.
	catalog := lib.Catalog()
	if !c.JSON || len(catalog.Converting) > 0 {
		if err := config.makeDataDir(); err != nil {
			return err
		}
		if catalog, err = lib.PrepareClips(ctx, progress(console.err, "Clips")); err != nil {
			return fmt.Errorf("prepare the clips: %w", err)
		}
	}
	if !c.JSON {
		lib.Prioritise(views.WantedVariants(views.NewView(*snapshot)))
		if catalog, err = lib.PreparePhotos(ctx, progress(console.err, "Pictures")); err != nil {
			return fmt.Errorf("prepare the pictures: %w", err)
		}
	}

	for _, file := range catalog.Skipped {
		fmt.Fprintf(console.err, "%s: left out: %s\n", file.Path, file.Reason)
	}
	if c.JSON {
		out := json.NewEncoder(console.out)
		out.SetIndent("", "  ")
		return out.Encode(newManifest(catalog, time.Now()))
	}
	_, err = fmt.Fprintf(console.out, "Ready: %s and %s in the gallery; %s left out.\n",
		count(len(catalog.Gallery), "photo"), count(len(catalog.Videos), "clip"), count(len(catalog.Skipped), "file"))
	return err
}

// catalogToReport is the media as a server shows it: with the photos that a caption lets in, and
// without the files that it has failed to convert.
func catalogToReport(lib *library.Library, source content.Source) (*library.Catalog, error) {
	if site, _ := content.Load(source); site != nil {
		if _, err := lib.ScanWith(site.IsCaptionedOrInAlbum); err != nil {
			return nil, err
		}
	}
	return lib.WithoutFailedFiles()
}

// progress draws a bar on a terminal, and writes plain lines to a log.
func progress(w io.Writer, label string) library.Progress {
	var bar *progressbar.ProgressBar
	return func(done, total int) {
		if !isTerminal(w) {
			fmt.Fprintf(w, "%s %d/%d\n", label, done, total)
			return
		}
		if bar == nil {
			bar = progressbar.NewOptions(total,
				progressbar.OptionSetWriter(w),
				progressbar.OptionSetDescription(label),
				progressbar.OptionShowCount(),
				progressbar.OptionSetRenderBlankState(true),
				progressbar.OptionOnCompletion(func() { fmt.Fprintln(w) }),
			)
		}
		_ = bar.Set(done)
	}
}

type manifest struct {
	Generated   time.Time                  `json:"generated"`
	TotalImages int                        `json:"totalImages"`
	TotalVideos int                        `json:"totalVideos"`
	Categories  map[string][]manifestEntry `json:"categories"`
}

type manifestEntry struct {
	Name      string `json:"name"`
	Path      string `json:"path"`
	URL       string `json:"url"`
	Type      string `json:"type"`
	Extension string `json:"extension"`
	Category  string `json:"category"`
}

func newManifest(c *library.Catalog, now time.Time) manifest {
	m := manifest{
		Generated:   now.UTC().Truncate(time.Second),
		TotalImages: len(c.Gallery),
		TotalVideos: len(c.Videos),
		// The format has two more categories, which are always empty.
		Categories: map[string][]manifestEntry{
			library.GalleryFolder: {},
			library.VideosFolder:  {},
			"compressed":          {},
			"optimized":           {},
		},
	}
	add := func(category, kind, name string) {
		m.Categories[category] = append(m.Categories[category], manifestEntry{
			Name:      name,
			Path:      category + "/" + name,
			URL:       "/" + category + "/" + url.PathEscape(name),
			Type:      kind,
			Extension: strings.TrimPrefix(path.Ext(name), "."),
			Category:  category,
		})
	}
	for _, p := range c.Gallery {
		add(library.GalleryFolder, "image", p.Name)
	}
	for _, v := range c.Videos {
		add(library.VideosFolder, "video", v.Name)
	}
	return m
}
