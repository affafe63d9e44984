package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"camp/internal/enquiry"
	"camp/internal/outbox"
	"camp/internal/store"
)

type enquiriesCommand struct {
	List   listCommand   `cmd:"" help:"List all enquiries, oldest first."`
	Show   showCommand   `cmd:"" help:"Show one enquiry, and what became of its mails."`
	Export exportCommand `cmd:"" help:"Print all enquiries as CSV."`
	Retry  retryCommand  `cmd:"" help:"Have the server try unsent mail now."`
	Erase  eraseCommand  `cmd:"" help:"Remove every enquiry from an e-mail address."`
}

func (c *Config) openStore(ctx context.Context) (*store.DB, error) {
	if err := c.makeDataDir(); err != nil {
		return nil, err
	}
	db, err := store.Open(ctx, c.DataDir)
	return db, inSetting("DATA_DIR", err)
}

// withStore creates no database: an empty list from the wrong DATA_DIR would mislead.
func (c *Config) withStore(ctx context.Context, use func(*store.DB) error) error {
	if _, err := os.Stat(filepath.Join(c.DataDir, store.File)); err != nil {
		return fmt.Errorf("DATA_DIR: %w. Set it to the folder that the server uses", err)
	}
	db, err := store.Open(ctx, c.DataDir)
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}

// campZone falls back to UTC, so that a mistake in site.yaml hides no enquiry.
func (c *Config) campZone() *time.Location {
	if site, err := c.loadSite(); err == nil {
		return site.Camp.TimeZone.Location
	}
	return time.UTC
}

type listCommand struct {
	JSON bool `name:"json" help:"Print one JSON array with every field."`
}

func (l listCommand) Run(ctx context.Context, config *Config, console console) error {
	return config.withStore(ctx, func(db *store.DB) error {
		all, err := enquiry.List(ctx, db)
		if err != nil {
			return err
		}
		if l.JSON {
			return writeEnquiriesJSON(console.out, all)
		}
		return writeEnquiryTable(console.out, all, config.campZone())
	})
}

type exportCommand struct{}

func (exportCommand) Run(ctx context.Context, config *Config, console console) error {
	return config.withStore(ctx, func(db *store.DB) error {
		all, err := enquiry.List(ctx, db)
		if err != nil {
			return err
		}
		return writeEnquiriesCSV(console.out, all, config.campZone())
	})
}

type showCommand struct {
	Reference string `arg:"" help:"The enquiry's reference."`
}

func (s showCommand) Run(ctx context.Context, config *Config, console console) error {
	return config.withStore(ctx, func(db *store.DB) error {
		e, err := enquiry.Get(ctx, db, s.Reference)
		if err != nil {
			return fmt.Errorf("%q: %w", s.Reference, err)
		}
		return writeEnquiry(console.out, e, config.campZone())
	})
}

type retryCommand struct {
	Reference string `arg:"" optional:"" help:"Only this enquiry's, even to an address that was refused."`
}

func (r retryCommand) Run(ctx context.Context, config *Config, console console) error {
	return config.withStore(ctx, func(db *store.DB) error {
		due, err := r.makeDue(ctx, db)
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(console.out, "%s to send. The server starts within a second, or when it next runs.\n", count(int(due), "mail"))
		return err
	})
}

func (r retryCommand) makeDue(ctx context.Context, db *store.DB) (int64, error) {
	if r.Reference == "" {
		return outbox.RetryAll(ctx, db, time.Now())
	}
	e, err := enquiry.Get(ctx, db, r.Reference)
	if err != nil {
		return 0, fmt.Errorf("%q: %w", r.Reference, err)
	}
	return outbox.Retry(ctx, db, e.Reference, time.Now())
}

type eraseCommand struct {
	Email string `arg:"" help:"The guest's address."`
}

func (e eraseCommand) Run(ctx context.Context, config *Config, console console) error {
	return config.withStore(ctx, func(db *store.DB) error {
		// A mail in flight would write its file after we had removed the others.
		unlock, err := outbox.Lock(ctx, db, outbox.Mail)
		if err != nil {
			return err
		}
		defer unlock()
		references, err := enquiry.Erase(ctx, db, e.Email)
		if err == nil && len(references) == 0 {
			return fmt.Errorf("no enquiry is from %q", e.Email)
		}
		for _, reference := range references {
			fmt.Fprintln(console.out, "Erased", reference)
		}
		if err := errors.Join(err, config.mailFolder().Remove(references)); err != nil {
			return err
		}
		_, err = fmt.Fprintln(console.out, "Copies in your inbox, at your mail provider and in backups are not touched.")
		return err
	})
}
