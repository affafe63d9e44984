package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"camp/internal/storage/store"
)

// openOrCreateDatabase is for the server, which is the only command that may create the database.
func (c *Config) openOrCreateDatabase(ctx context.Context) (*store.DB, error) {
	if err := c.makeDataDir(); err != nil {
		return nil, err
	}
	db, err := store.Open(ctx, c.DataDir)
	return db, inSetting("DATA_DIR", err)
}

// checkDatabaseExists keeps the other commands from creating a database. With the wrong DATA_DIR they would
// otherwise print an empty list, which would mislead the operator.
func (c *Config) checkDatabaseExists() error {
	if _, err := os.Stat(filepath.Join(c.DataDir, store.FileName)); err != nil {
		return fmt.Errorf("DATA_DIR: %w. Set it to the folder that the server uses", err)
	}
	return nil
}

// withDatabase opens the existing database, calls use, and closes the database.
func (c *Config) withDatabase(ctx context.Context, use func(*store.DB) error) error {
	if err := c.checkDatabaseExists(); err != nil {
		return err
	}
	db, err := store.Open(ctx, c.DataDir)
	if err != nil {
		return err
	}
	useErr := use(db)
	return errors.Join(useErr, db.Close())
}
