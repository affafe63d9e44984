package main

import (
	"context"
	"fmt"
	"io"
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
	Archive bool   `help:"Write a zip file that has the site's texts and media as well as the database."`
	File    string `arg:"" help:"The new file."`
}

func (b backupCommand) Run(ctx context.Context, config *Config, console console) error {
	if err := config.checkDatabaseExists(); err != nil {
		return err
	}
	var err error
	var howToRestore string
	if b.Archive {
		err = b.writeArchive(ctx, config, console)
		howToRestore = "unzip it into an empty DATA_DIR"
	} else {
		err = store.Backup(ctx, config.DataDir, b.File)
		howToRestore = "copy it into an empty DATA_DIR as " + store.FileName
	}
	if err != nil {
		return err
	}
	// The editor shows the time of the last complete backup. The database alone does not have the editor's saves.
	if b.Archive || !config.hasEditorSaves() {
		health.StampsIn(config.DataDir).Backup.Set()
	}
	_, err = fmt.Fprintf(console.out, "Wrote %s. To restore it, stop the server and %s.\n", b.File, howToRestore)
	return err
}

// hasEditorSaves reports whether the owner is known to have saved a change in the editor.
func (c *Config) hasEditorSaves() bool {
	origin, err := c.origin()
	return err == nil && !origin.Folder().LastSaved().IsZero()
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
	snapshot, lib, err := config.newSnapshot(origin, site, "", library.Options{AllowMissingDir: true})
	if err != nil {
		return err
	}
	defer lib.Close()

	// Temporary files go beside the new file. Its disk may have room when the disk of DATA_DIR is full.
	dir := filepath.Dir(b.File)
	opened, err := config.openArchive(ctx, origin, *snapshot, lib, dir)
	if err != nil {
		return err
	}
	defer opened.Close()
	return saveArchive(console.out, opened, b.File)
}

// saveArchive writes the archive to a new file, which appears only when it is complete.
func saveArchive(out io.Writer, opened *archive.Archive, path string) error {
	dir := filepath.Dir(path)
	if err := disk.CheckFreeSpace(dir, opened.Size()); err != nil {
		return fmt.Errorf("cannot write in %s: %w", dir, err)
	}
	scratch, err := disk.NewScratch(dir)
	if err != nil {
		return err
	}
	defer scratch.Remove()
	draft, err := renameio.NewPendingFile(path, renameio.WithTempDir(scratch.Dir))
	if err != nil {
		return err
	}
	defer func() { _ = draft.Cleanup() }()
	if err := opened.Write(draft); err != nil {
		return err
	}
	for _, name := range opened.HeldBackFiles() {
		fmt.Fprintf(out, "The archive has the version that the site shows. "+
			"A newer version, which is held back, is in the archive as %s.\n", name)
	}
	return draft.CloseAtomicallyReplace()
}

// openArchive opens an archive of the site and the database. The copy of the database takes room in
// scratchParent. The caller closes the archive.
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
