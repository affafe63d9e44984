package main

import (
	"context"
	"log/slog"
	"net/http"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"camp/content"
	"camp/handlers"
	"camp/handlers/editor"
	"camp/internal/delivery/alert"
	"camp/internal/delivery/mail"
	"camp/internal/editing/archive"
	"camp/internal/editing/security"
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
	post    enquiryServices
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
	securityLog := alert.NewSecurityLog(alert.SecurityConfig{
		DataDir:   c.DataDir,
		Outbox:    r.post.box,
		WriteMail: func(events []alert.SecurityEvent) mail.Content { return screens.SecurityMail(r.server.View(), events) },
		Log:       r.log,
		Now:       time.Now,
	})
	inbox := func() []string { return r.mails.routing.Inbox(site()) }
	handler := editor.New(editor.Config{
		View:     r.server.View,
		SignIn:   book,
		Codes:    codes,
		Security: security.Alerts{SecurityLog: securityLog, Routing: r.mails.routing, Site: site},
		Demo:     !r.mails.routing.Provider.IsSet,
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
			if r.mails.routing.Provider.IsSet {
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
		alerts.Go(func() { securityLog.Run(ctx) })
		codes.Run(ctx, func(email, language, code string) error {
			text := screens.CodeMail(language, site().Camp.Name, code)
			return r.mails.routing.SendSignInCode(ctx, site(), email, text)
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
