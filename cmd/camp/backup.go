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
	return config.withStore(ctx, func(db *store.DB) error {
		if err := db.Backup(ctx, b.File); err != nil {
			return err
		}
		_, err := fmt.Fprintf(console.out, "Wrote %s. To restore it, stop the server and copy it into an empty DATA_DIR as %s.\n", b.File, store.File)
		return err
	})
}
