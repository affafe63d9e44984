package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"

	"camp/cmd/internal/live"
	"camp/internal/archive"
	"camp/internal/library"
	"camp/internal/store"
)

type backupCommand struct {
	Archive bool   `help:"Write a zip that also has the files that the site reads."`
	File    string `arg:"" help:"The new file."`
}

func (b backupCommand) Run(ctx context.Context, config *Config, console console) error {
	if err := config.findStore(); err != nil {
		return err
	}
	write, restore := func() error { return store.Backup(ctx, config.DataDir, b.File) }, "copy it into an empty DATA_DIR as "+store.File
	if b.Archive {
		write, restore = func() error { return b.writeArchive(ctx, config) }, "unzip it into an empty DATA_DIR"
	}
	if err := write(); err != nil {
		return err
	}
	// The database alone is no backup of what the owner has saved in the editor.
	if origin, err := config.origin(); b.Archive || err != nil || origin.Folder().LastSaved().IsZero() {
		config.stamps().backup.Set()
	}
	_, err := fmt.Fprintf(console.out, "Wrote %s. To restore it, stop the server and %s.\n", b.File, restore)
	return err
}

func (b backupCommand) writeArchive(ctx context.Context, config *Config) error {
	if _, err := os.Lstat(b.File); err == nil {
		return fmt.Errorf("%s exists already: name a new file", b.File)
	}
	origin, err := config.origin()
	if err != nil {
		return err
	}
	lib, err := config.openLibrary(library.Options{Dir: origin.MediaDir, SampleUntil: origin.MediaMayLack})
	if err != nil {
		return err
	}
	defer lib.Close()
	draft, err := renameio.NewPendingFile(b.File, renameio.WithTempDir(filepath.Dir(b.File)))
	if err != nil {
		return fmt.Errorf("cannot write in %s: %w", filepath.Dir(b.File), errors.Unwrap(err))
	}
	defer func() { _ = draft.Cleanup() }()
	if err := config.writeArchive(ctx, draft, origin, lib); err != nil {
		return err
	}
	return draft.CloseAtomicallyReplace()
}

func (c *Config) writeArchive(ctx context.Context, w io.Writer, origin live.Origin, lib *library.Library) error {
	source, err := origin.Read()
	if err = errors.Join(c.inSiteFileSetting(err), source.Skipped.Err()); err != nil {
		return err
	}
	source.Paired = origin.Paired()
	return archive.Contents{DataDir: c.DataDir, Source: source, Library: lib}.Write(ctx, w)
}
