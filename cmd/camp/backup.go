package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"

	"camp/internal/editing/archive"
	"camp/internal/health"
	"camp/internal/live"
	"camp/internal/media/library"
	"camp/internal/storage/disk"
	"camp/internal/storage/store"
	"camp/views"
)

type backupCommand struct {
	Archive bool   `help:"Write a zip that also has the files that the site reads."`
	File    string `arg:"" help:"The new file."`
}

func (b backupCommand) Run(ctx context.Context, config *Config, console console) error {
	if err := config.findStore(); err != nil {
		return err
	}
	var err error
	var restore string
	if b.Archive {
		err = b.writeArchive(ctx, config, console)
		restore = "unzip it into an empty DATA_DIR"
	} else {
		err = store.Backup(ctx, config.DataDir, b.File)
		restore = "copy it into an empty DATA_DIR as " + store.FileName
	}
	if err != nil {
		return err
	}
	// The database alone is no backup of what the owner has saved in the editor.
	if origin, err := config.origin(); b.Archive || err != nil || origin.Folder().LastSaved().IsZero() {
		health.StampsIn(config.DataDir).Backup.Set()
	}
	_, err = fmt.Fprintf(console.out, "Wrote %s. To restore it, stop the server and %s.\n", b.File, restore)
	return err
}

func (b backupCommand) writeArchive(ctx context.Context, config *Config, console console) error {
	if _, err := os.Lstat(b.File); err == nil {
		return fmt.Errorf("%s exists already: name a new file", b.File)
	}
	origin, err := config.origin()
	if err != nil {
		return err
	}
	site, err := origin.Load(ctx)
	if err != nil {
		return config.inSiteFileSetting(err)
	}
	snapshot, lib, err := config.withMedia(origin, site, "", library.Options{AllowMissingDir: true})
	if err != nil {
		return err
	}
	defer lib.Close()

	// All the work is done beside the new file, which may be on a disk that has room when that of DATA_DIR has none.
	dir := filepath.Dir(b.File)
	opened, err := config.openArchive(ctx, origin, *snapshot, lib, dir)
	if err != nil {
		return err
	}
	defer opened.Close()
	if err := disk.CheckFreeSpace(dir, opened.Size()); err != nil {
		return fmt.Errorf("cannot write in %s: %w", dir, err)
	}
	scratch, err := disk.NewScratch(dir)
	if err != nil {
		return err
	}
	defer scratch.Remove()
	draft, err := renameio.NewPendingFile(b.File, renameio.WithTempDir(scratch.Dir))
	if err != nil {
		return err
	}
	defer func() { _ = draft.Cleanup() }()
	if err := opened.Write(draft); err != nil {
		return err
	}
	for _, name := range opened.HeldBackFiles() {
		fmt.Fprintf(
			console.out,
			"The archive has the version that is on show. A newer one, which is held back, is in it as %s.\n",
			name,
		)
	}
	return draft.CloseAtomicallyReplace()
}

// openArchive takes the site as it is on show, and the database. The caller closes the archive.
func (c *Config) openArchive(
	ctx context.Context,
	origin live.Origin,
	snapshot live.Snapshot,
	lib *library.Library,
	scratchParent string,
) (*archive.Archive, error) {
	opened, err := origin.OpenArchive(ctx, snapshot, views.PageTable{}, lib)
	if err != nil {
		return nil, c.inSiteFileSetting(err)
	}
	if err := opened.AddDatabase(ctx, c.DataDir, scratchParent); err != nil {
		opened.Close()
		return nil, err
	}
	return opened, nil
}
