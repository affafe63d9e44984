package main

import (
	"context"
	"fmt"
	"iter"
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
	Show   showCommand   `cmd:"" help:"Show one enquiry, and whether its mails were sent."`
	Export exportCommand `cmd:"" help:"Print all enquiries as CSV."`
	Retry  retryCommand  `cmd:"" help:"Make the server retry unsent mails now, and send any digest that is waiting."`
	Erase  eraseCommand  `cmd:"" help:"Erase all enquiries from one e-mail address, or erase spam by its time and text."`
}

// campTimeZone returns UTC if the site cannot be read, so that the operator can still see the enquiries.
func (c *Config) campTimeZone(ctx context.Context) *time.Location {
	if site, err := c.loadSite(ctx); err == nil {
		return site.Camp.TimeZone.Location
	}
	return time.UTC
}

// newDigests returns the Digests for a command. site may be nil, as long as no digest is written.
func (c *Config) newDigests(db *store.DB, site *content.Site) intake.Digests {
	write := func(held iter.Seq[enquiry.Enquiry], brief bool) (mail.Content, int, error) {
		baseURL, _ := c.parseBaseURL(c.Addr) // The server reports an invalid BASE_URL.
		writer := messages.Writer{Site: site, BaseURL: baseURL.String(), Today: site.Today(time.Now())}
		editors, _ := c.editors() // The server reports an invalid EDITORS too.
		writer.HasEditor = editors != nil
		return writer.Digest(held, brief)
	}
	return intake.Digests{DB: db, Write: write}
}

type listCommand struct {
	JSON bool `name:"json" help:"Print one JSON array with every field."`
}

func (l listCommand) Run(ctx context.Context, config *Config, console console) error {
	return config.withDatabase(ctx, func(db *store.DB) error {
		all := enquiry.All(ctx, db)
		if l.JSON {
			return writeEnquiriesJSON(console.out, all)
		}
		return writeEnquiryTable(console.out, all, config.campTimeZone(ctx))
	})
}

type exportCommand struct{}

func (exportCommand) Run(ctx context.Context, config *Config, console console) error {
	return config.withDatabase(ctx, func(db *store.DB) error {
		return enquiry.WriteCSV(console.out, enquiry.All(ctx, db), config.campTimeZone(ctx))
	})
}

type showCommand struct {
	Reference string `arg:"" help:"The enquiry's reference."`
}

func (s showCommand) Run(ctx context.Context, config *Config, console console) error {
	return config.withDatabase(ctx, func(db *store.DB) error {
		found, err := enquiry.Get(ctx, db, s.Reference)
		if err != nil {
			return fmt.Errorf("%q: %w", s.Reference, err)
		}
		return writeEnquiry(console.out, found, config.campTimeZone(ctx))
	})
}

type retryCommand struct {
	Reference string `arg:"" optional:"" help:"Retry the mails of this enquiry, even to an address that was refused. A held notice goes in a digest, so for that all mail is retried."`
}

func (r retryCommand) Run(ctx context.Context, config *Config, console console) error {
	return config.withDatabase(ctx, func(db *store.DB) error {
		due, err := r.makeDue(ctx, config, db)
		if err != nil {
			return err
		}
		if due == 0 {
			_, err = fmt.Fprintln(
				console.out,
				"0 mails to send. A mail that was sent, withheld or dropped cannot be retried.",
			)
			return err
		}
		mails := formatCount(due, "mail")
		const when = "The server starts sending within a second, or when it next runs."
		_, err = fmt.Fprintf(console.out, "%s to send. %s\n", mails, when)
		return err
	})
}

// makeDue marks unsent mails to be sent now, and returns their number. The server does the sending.
func (r retryCommand) makeDue(ctx context.Context, config *Config, db *store.DB) (int, error) {
	if r.Reference != "" {
		found, err := enquiry.Get(ctx, db, r.Reference)
		if err != nil {
			return 0, fmt.Errorf("%q: %w", r.Reference, err)
		}
		// A held notice is sent only as part of a digest, so for that the command goes on below.
		if found.Notice.State != outbox.Held {
			return outbox.Retry(ctx, db, found.Reference, time.Now())
		}
	}
	// If the site cannot be read here, the server writes the digest at its usual time.
	if site, err := config.loadSite(ctx); err == nil {
		if err := config.newDigests(db, site).Queue(ctx, site, time.Now(), 0); err != nil {
			return 0, err
		}
	}
	return outbox.RetryAll(ctx, db, time.Now())
}
