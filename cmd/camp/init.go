package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"camp/content"
	"camp/media"
)

type initCommand struct {
	Dir string `arg:"" help:"The folder to write to. It is made if need be."`
}

func (c initCommand) Run(console console) error {
	siteFile, mediaDir := filepath.Join(c.Dir, "site.yaml"), filepath.Join(c.Dir, "media")
	// Even adding the samples to an owner's media folder would put them in the gallery.
	for _, path := range []string{siteFile, mediaDir} {
		if _, err := os.Lstat(path); err == nil {
			return fmt.Errorf("%s already exists, so nothing was written. Name a new folder", path)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if err := os.CopyFS(mediaDir, media.Sample); err != nil {
		return err
	}
	if err := os.WriteFile(siteFile, content.Sample, 0o644); err != nil {
		return err
	}
	_, err := fmt.Fprintf(console.out, "Wrote %s and %s. Serve them with:\n\n  SITE_FILE=%[1]q MEDIA_DIR=%[2]q camp serve\n", siteFile, mediaDir)
	return err
}
