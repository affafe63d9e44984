package main

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"time"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/enquiries/intake"
	"camp/internal/storage/store"
	"camp/views/messages"
)

type enquiriesCommand struct {
	List   listCommand   `cmd:"" help:"List all enquiries, oldest first."`
	Show   showCommand   `cmd:"" help:"Show one enquiry, and what became of its mails."`
	Export exportCommand `cmd:"" help:"Print all enquiries as CSV."`
	Retry  retryCommand  `cmd:"" help:"Have the server try unsent mail now, and send a waiting digest."`
	Erase  eraseCommand  `cmd:"" help:"Remove every enquiry from an e-mail address, or a flood by its time and text."`
}

func (c *Config) openStore(ctx context.Context) (*store.DB, error) {
	if err := c.makeDataDir(); err != nil {
		return nil, err
	}
	db, err := store.Open(ctx, c.DataDir)
	return db, inSetting("DATA_DIR", err)
}

// findStore keeps a command from creating a database: an empty list from the wrong DATA_DIR would mislead.
func (c *Config) findStore() error {
	if _, err := os.Stat(filepath.Join(c.DataDir, store.FileName)); err != nil {
		return fmt.Errorf("DATA_DIR: %w. Set it to the folder that the server uses", err)
	}
	return nil
}

func (c *Config) withStore(ctx context.Context, use func(*store.DB) error) error {
	if err := c.findStore(); err != nil {
		return err
	}
	db, err := store.Open(ctx, c.DataDir)
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}

// campZone falls back to UTC, so that a site that cannot be read hides no enquiry.
func (c *Config) campZone(ctx context.Context) *time.Location {
	if site, err := c.loadSite(ctx); err == nil {
		return site.Camp.TimeZone.Location
	}
	return time.UTC
}

// digests is for a command. The site may be nil.
func (c *Config) digests(db *store.DB, site *content.Site) intake.Digests {
	return intake.Digests{DB: db, Write: func(held iter.Seq[enquiry.Enquiry], brief bool) (mail.Content, int, error) {
		base, _ := c.baseURL(c.Addr) // the server reports a bad one
		writer := messages.Writer{Site: site, BaseURL: base.String(), Today: site.Today(time.Now())}
		return writer.Digest(held, brief)
	}}
}

type listCommand struct {
	JSON bool `name:"json" help:"Print one JSON array with every field."`
}

func (l listCommand) Run(ctx context.Context, config *Config, console console) error {
	return config.withStore(ctx, func(db *store.DB) error {
		all := enquiry.All(ctx, db)
		if l.JSON {
			return writeEnquiriesJSON(console.out, all)
		}
		return writeEnquiryTable(console.out, all, config.campZone(ctx))
	})
}

type exportCommand struct{}

func (exportCommand) Run(ctx context.Context, config *Config, console console) error {
	return config.withStore(ctx, func(db *store.DB) error {
		return enquiry.WriteCSV(console.out, enquiry.All(ctx, db), config.campZone(ctx))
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
		return writeEnquiry(console.out, e, config.campZone(ctx))
	})
}

type retryCommand struct {
	Reference string `arg:"" optional:"" help:"Only this enquiry's, even to an address that was refused."`
}

func (r retryCommand) Run(ctx context.Context, config *Config, console console) error {
	return config.withStore(ctx, func(db *store.DB) error {
		due, err := r.makeDue(ctx, config, db)
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(
			console.out,
			"%s to send. The server starts within a second, or when it next runs.\n",
			count(due, "mail"),
		)
		return err
	})
}

func (r retryCommand) makeDue(ctx context.Context, config *Config, db *store.DB) (int, error) {
	if r.Reference != "" {
		e, err := enquiry.Get(ctx, db, r.Reference)
		if err != nil {
			return 0, fmt.Errorf("%q: %w", r.Reference, err)
		}
		if e.Notice.State != outbox.Held { // a held one goes only in a digest
			return outbox.Retry(ctx, db, e.Reference, time.Now())
		}
	}
	// Without a site, the server writes the digest in its own time.
	if site, err := config.loadSite(ctx); err == nil {
		if err := config.digests(db, site).Queue(ctx, site, time.Now(), 0); err != nil {
			return 0, err
		}
	}
	return outbox.RetryAll(ctx, db, time.Now())
}
