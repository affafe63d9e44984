package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"

	"github.com/schollz/progressbar/v3"

	"camp/internal/live"
	"camp/internal/media/library"
	"camp/views"
)

// convertCommand is the child process in which the server converts pictures.
type convertCommand struct{}

func (convertCommand) Run() error {
	signal.Reset() // The converter has nothing to finish, so a signal may end it at once.
	return library.RunConverter(os.Stdin, os.Stdout)
}

type mediaCommand struct {
	JSON bool `help:"Print the list of the gallery's files as JSON. This converts only the clips."`
	folderArg
}

func (c mediaCommand) Run(ctx context.Context, config *Config, console console) error {
	c.applyTo(&config.SiteConfig)
	snapshot, lib, err := config.loadSnapshot(ctx, "", newLogger(console.err))
	if err != nil {
		return err
	}
	defer lib.Close()

	catalog, err := c.convert(ctx, config, *snapshot, lib, console.err)
	if err != nil {
		return err
	}
	for _, file := range catalog.Skipped {
		fmt.Fprintf(console.err, "%s: left out: %s\n", file.Path, file.Reason)
	}
	if c.JSON {
		return writeManifest(console.out, catalog)
	}
	photos := formatCount(len(catalog.Gallery), "photo")
	clips := formatCount(len(catalog.Videos), "clip")
	skipped := formatCount(len(catalog.Skipped), "file")
	_, err = fmt.Fprintf(console.out, "Ready: %s and %s in the gallery; %s left out.\n", photos, clips, skipped)
	return err
}

// convert converts the clips and then the photos, and returns the resulting catalog. For --json it converts only
// the clips: the manifest lists what can be shown, and a clip from a phone cannot be shown until it is converted.
func (c mediaCommand) convert(
	ctx context.Context,
	config *Config,
	snapshot live.Snapshot,
	lib *library.Library,
	progress io.Writer,
) (*library.Catalog, error) {
	if catalog := lib.Catalog(); c.JSON && len(catalog.Converting) == 0 {
		return catalog, nil
	}
	if err := config.makeDataDir(); err != nil {
		return nil, err
	}
	catalog, err := lib.PrepareClips(ctx, newProgress(progress, "Clips"))
	if err != nil {
		return nil, fmt.Errorf("prepare the clips: %w", err)
	}
	if c.JSON {
		return catalog, nil
	}
	lib.Prioritise(views.WantedVariants(views.NewView(snapshot)))
	catalog, err = lib.PreparePhotos(ctx, newProgress(progress, "Pictures"))
	if err != nil {
		return nil, fmt.Errorf("prepare the pictures: %w", err)
	}
	return catalog, nil
}

// newProgress returns a function that draws a progress bar on a terminal, and writes plain lines anywhere else.
func newProgress(w io.Writer, label string) library.Progress {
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
