package main

import (
	"context"
	"log/slog"
	"net/http"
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
	"camp/internal/health"
	"camp/internal/live"
	screens "camp/views/editor"
)

// running is what a server has made by the time that it needs an editor.
type running struct {
	parts
	post    enquiryServices
	server  *handlers.Server
	watcher *live.Watcher
	monitor *health.Monitor
	log     *slog.Logger
}

// newEditor also returns the work of mailing codes and security alerts, for the background.
func (c *Config) newEditor(r running) (http.Handler, func(context.Context)) {
	book := c.signInBook(r.editors)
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
		View:           r.server.View,
		SignIn:         book,
		Codes:          codes,
		Security:       security.Alerts{SecurityLog: securityLog, Routing: r.mails.routing, Site: site},
		Demo:           !r.mails.routing.Provider.IsSet,
		Saver:          r.watcher.NewSaver(enquiry.TentReferences{DB: r.db, Log: r.log}),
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
		OnArchived: r.monitor.Stamps.Archive.Set,
		Inbox:      inbox,
		Status:     r.monitor.Status,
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
