package main

import (
	"context"
	"log/slog"
	"net/http"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"camp/content"
	"camp/handlers"
	"camp/handlers/editor"
	"camp/internal/delivery/mail"
	"camp/internal/editing/archive"
	"camp/internal/editing/signin"
	"camp/internal/enquiries/enquiry"
	"camp/internal/live"
	"camp/internal/storage/disk"
	"camp/internal/storage/store"
	screens "camp/views/editor"
)

// stamps note when things were last done that the owner's first screen asks about.
type stamps struct{ mail, backup, archive disk.Stamp }

func (c *Config) stamps() stamps {
	in := func(name string) disk.Stamp { return disk.Stamp(filepath.Join(c.DataDir, name)) }
	return stamps{in("last-mail"), in("last-backup"), in("last-archive")}
}

// running is what a server has made by the time that it needs an editor.
type running struct {
	parts
	post    delivery
	server  *handlers.Server
	watcher *live.Watcher
	checks  []readyCheck
	log     *slog.Logger
}

// storedEnquiries implements edit.Enquiries. A fault of the database must not stop the owner from changing a tent.
type storedEnquiries struct {
	db  *store.DB
	log *slog.Logger
}

func (s storedEnquiries) TentsNamed() []string {
	tents, err := enquiry.TentsNamed(context.Background(), s.db)
	if err != nil {
		s.log.Warn("the tents of stored enquiries cannot be read", "error", err)
	}
	return tents
}

func (s storedEnquiries) ChangeTentID(former []string, id string) {
	if err := enquiry.ChangeTentID(context.Background(), s.db, former, id); err != nil {
		s.log.Warn("stored enquiries have not followed a tent to its new id; the next save tries again", "error", err)
	}
}

// newEditor also returns the work of mailing codes and security alerts, for the background.
func (c *Config) newEditor(r running) (http.Handler, func(context.Context)) {
	book, stamps := c.signInBook(r.editors), c.stamps()
	codes, site := signin.NewCodeMailer(book), func() *content.Site { return r.server.Snapshot().Site }
	security := c.newSecurityAlerts(r)
	inbox := func() []string {
		_, addresses := r.mails.addresses(site())
		return addresses
	}
	handler := editor.New(editor.Config{
		View:     r.server.View,
		SignIn:   book,
		Codes:    codes,
		Security: security,
		Demo:     !r.mails.provided,
		Saver: r.watcher.NewSaver(
			storedEnquiries{r.db, r.log},
		),
		Library:        r.library,
		Problems:       r.watcher.Problems,
		SampleWarnings: r.watcher.CurrentSampleWarnings,
		DB:             r.db,
		Eraser:         r.post.eraser,
		Log:            r.log,
		Now:            time.Now,
		Archive: func(ctx context.Context) (*archive.Archive, error) {
			return c.openArchive(ctx, r.origin, *r.server.Snapshot(), r.library, c.DataDir)
		},
		OnArchived: stamps.archive.Set,
		Inbox:      inbox,
		Status: func(ctx context.Context) screens.Status {
			status := screens.Status{
				Public: isPublic(r.base),
				Secure: r.base.Scheme == "https" && r.https.isTrusted(ctx),
			}
			status.Inbox = inbox()
			status.BackedUp = slices.MaxFunc(
				[]time.Time{stamps.backup.Time(), stamps.archive.Time()},
				time.Time.Compare,
			)
			if r.mails.provided {
				status.MailSent = stamps.mail.Time()
			}
			editorChecks := []readyCheck{
				{screens.NotSaving, func(context.Context) error { return r.checkWritable(r.origin) }},
				{screens.NearlyFull, func(context.Context) error { return disk.CheckFreeSpace(c.DataDir, 0) }},
			}
			for _, check := range slices.Concat(r.checks, editorChecks) {
				if err := check.run(
					ctx,
				); err != nil &&
					check.kind != screens.NotUpdating { // those are shown with their places
					r.log.Warn("the editor tells the owner of a fault", "error", err)
					status.Faults = append(status.Faults, check.kind)
				}
			}
			status.Faults = slices.Compact(slices.Sorted(slices.Values(status.Faults)))
			return status
		},
	})
	return handler, func(ctx context.Context) {
		var alerts sync.WaitGroup
		defer alerts.Wait()
		alerts.Go(func() { security.Run(ctx) })
		codes.Run(ctx, func(email, language, code string) error {
			from, _ := r.mails.addresses(site())
			ctx, cancel := mail.WithSendTimeout(ctx, nil)
			defer cancel()
			return r.mails.Send(ctx, mail.Message{
				Content: screens.CodeMail(
					language,
					site().Camp.Name,
					code,
				),
				ID:    uuid.NewString(),
				Label: "sign-in-" + uuid.NewString(),
				Date:  time.Now(),
				From:  from,
				To:    []string{mail.ToASCII(email)},
			})
		}, r.log)
	}
}

// unarchived reports a save that is in no archive, when there has been none for a month.
func (c *Config) unarchived(origin live.Origin) func(now time.Time) bool {
	return func(now time.Time) bool {
		archived := c.stamps().archive.Time()
		return origin.Git == nil && now.Sub(archived) > 30*24*time.Hour && origin.Folder().LastSaved().After(archived)
	}
}
