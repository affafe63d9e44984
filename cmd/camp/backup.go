package main

import (
	"context"
	"fmt"

	"camp/internal/store"
)

type backupCommand struct {
	File string `arg:"" help:"The new file."`
}

func (b backupCommand) Run(ctx context.Context, config *Config, console console) error {
	if err := config.findStore(); err != nil {
		return err
	}
	if err := store.Backup(ctx, config.DataDir, b.File); err != nil {
		return err
	}
	_, err := fmt.Fprintf(console.out, "Wrote %s. To restore it, stop the server and copy it into an empty DATA_DIR as %s.\n", b.File, store.File)
	return err
}
