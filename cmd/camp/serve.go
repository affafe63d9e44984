package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"sync"
	"time"

	"camp/content"
	"camp/handlers"
	"camp/internal/delivery/alert"
	"camp/internal/enquiries/enquiry"
	"camp/internal/health"
	"camp/internal/live"
	"camp/internal/media/library"
	"camp/internal/storage/disk"
	"camp/internal/storage/store"
	"camp/internal/text/validation"
	"camp/views"
	screens "camp/views/editor"
)

type serveCommand struct{ folderArg }

// bareCommand is `camp` alone. It takes no folder, so that a misspelt command is not taken for one.
type bareCommand struct{}

func (bareCommand) Run(ctx context.Context, config *Config, console console) error {
	return serveCommand{}.Run(ctx, config, console)
}

func (c serveCommand) Run(ctx context.Context, config *Config, console console) error {
	c.replace(&config.SiteConfig)
	surviveClosedLog()
	log := newLogger(console.err)
	parts, err := config.open(ctx, log)
	defer parts.close()
	if err != nil {
		return fmt.Errorf("cannot start:\n%w", err)
	}

	var server *handlers.Server
	var watcher *live.Watcher
	site := func() *content.Site { return server.Snapshot().Site }
	alerts := alert.Config{DataDir: config.DataDir, Site: site, BaseURL: parts.base.String(), Log: log, Now: time.Now}
	stamps := health.StampsIn(config.DataDir)
	if parts.editors != nil {
		alerts.NeedsArchive = func(now time.Time) bool {
			return parts.origin.Git == nil && stamps.NeedsArchive(parts.origin.Folder().LastSaved(), now)
		}
	}
	if parts.editors != nil && parts.origin.Git == nil {
		alerts.DescribeForEditor = func(p validation.Problem) string { return screens.ProblemInMail(server.View(), p) }
	}
	post := parts.mails.newDelivery(parts.db, func() *views.View { return server.View() }, alerts)
	box := post.box
	checks := []health.Check{
		{Failure: health.NotStoring, Run: post.intake.Health},
		{Failure: health.NotDelivering, Run: post.blocked.InboxHealth},
		{Failure: health.AddressBlocked, Run: post.blocked.OthersHealth},
		{Failure: health.NotDelivering, Run: box.Health},
		{Failure: health.NoCertificate, Run: parts.https.health},
		{Failure: health.LostEnquiries, Run: parts.db.CheckNotMissing},
		{
			Failure: health.NotDelivering,
			Run:     func(context.Context) error { return parts.mails.routing.CheckDomains(site()) },
		},
		{Failure: health.NotUpdating, Run: func(ctx context.Context) error { return watcher.Health(ctx) }},
		{
			Failure:    health.NotSaving,
			EditorOnly: true,
			Run:        func(context.Context) error { return parts.checkWritable(parts.origin) },
		},
		{
			Failure:    health.NearlyFull,
			EditorOnly: true,
			Run:        func(context.Context) error { return disk.CheckFreeSpace(config.DataDir, 0) },
		},
	}
	monitor := &health.Monitor{
		Checks:   checks,
		Stamps:   stamps,
		Routing:  parts.mails.routing,
		Site:     site,
		IsPublic: isPublic(parts.base),
		IsSecure: func(ctx context.Context) bool { return parts.base.Scheme == "https" && parts.https.isTrusted(ctx) },
		Log:      log,
	}
	server, err = handlers.New(parts.snapshot, handlers.Options{
		Library:        parts.library,
		Intake:         post.intake,
		Demo:           !parts.mails.routing.Provider.IsSet,
		Health:         monitor.Ready,
		Refresh:        func(ctx context.Context) { watcher.Refresh(ctx) },
		TrustedProxies: parts.proxies,
		ClientIPHeader: config.ClientIPHeader,
		Log:            log,
		Uncached:       inWatchLoop(),
	})
	if err != nil {
		return err
	}
	watcher = live.NewWatcher(ctx, live.Config{
		Origin: parts.origin, Library: parts.library, Server: server, Pages: views.PageTable{}, Log: log,
		CheckSettings: parts.mails.routing.CheckInbox, ScanMedia: config.previewMedia, Alerts: post.alerts,
	}, time.Now())
	if isPublic(parts.base) {
		for _, problem := range parts.origin.SampleWarnings(*server.Snapshot()) {
			log.Warn("sample content is on show", "problem", problem.String())
		}
	}
	parts.mails.logRoute(site(), log)
	if _, err := post.eraser.Finish(ctx, site()); err != nil {
		log.Error("an erasure that was cut short cannot be finished yet", "error", err)
	}
	if err := parts.db.CheckNotMissing(ctx); err != nil {
		log.Error(err.Error())
		post.alerts.MissingDatabase(ctx)
	}

	// On the way out: requests end, then the background work is told to, then the mail in flight gets its time.
	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	finishSending := startSending(ctx, box)
	defer finishSending()
	defer stop()

	background.Go(func() { parts.library.Run(ctx) })
	background.Go(func() { watcher.Run(ctx) })
	background.Go(func() { post.jobs.Run(ctx) })
	background.Go(func() { post.blocked.Run(ctx) })
	if parts.editors != nil {
		var sendMail func(context.Context)
		server.Editor, sendMail = config.newEditor(running{parts, post, server, watcher, monitor, log})
		background.Go(func() { sendMail(ctx) })
		log.Info("the editor is on", "url", parts.base.String()+"/edit")
		if err := parts.checkWritable(parts.origin); err != nil {
			log.Error(err.Error())
		}
	}
	background.Go(func() { post.eraser.Run(ctx, parts.mails.retention, site, log) })

	log.Info("listening", "addr", parts.listener.Addr().String(), "url", parts.base.String(), "version", version)
	return parts.https.serve(ctx, parts.listener, server, post.alerts, log)
}

// settings are the values of a Config once they are checked.
type settings struct {
	base        *url.URL
	certificate httpsSettings
	proxies     []netip.Prefix
	mails       mailSettings
	editors     []string
}

// settings opens nothing, so `camp check` can call it beside a running server. addr is where the server listens.
func (c *Config) settings(addr string) (s settings, err error) {
	var baseErr, httpsErr, proxiesErr, mailsErr, editorsErr error
	s.base, baseErr = c.baseURL(addr)
	s.certificate, httpsErr = c.httpsSettings(s.base)
	s.proxies, proxiesErr = c.trustedProxies()
	s.mails, mailsErr = c.mailSettings(nil, isPublic(s.base))
	s.editors, editorsErr = c.editors()
	return s, errors.Join(baseErr, httpsErr, proxiesErr, mailsErr, editorsErr)
}

// parts are what the settings name, opened.
type parts struct {
	settings
	origin   live.Origin
	listener net.Listener
	https    https
	snapshot *live.Snapshot
	library  *library.Library
	db       *store.DB
}

// open goes on after a mistake, so that the operator hears of them all at once. The caller closes the parts either way.
func (c *Config) open(ctx context.Context, log *slog.Logger) (p parts, err error) {
	var listenErr, settingsErr, httpsErr, storeErr, loadErr error
	addr := c.Addr
	if p.listener, listenErr = listen("ADDR", c.Addr); listenErr == nil {
		addr = p.listener.Addr().String()
	}
	p.settings, settingsErr = c.settings(addr)
	p.https, httpsErr = c.openHTTPS(p.certificate, log)
	p.db, storeErr = c.openStore(ctx)
	if p.origin, loadErr = c.origin(); loadErr == nil {
		if err := p.origin.Recover(ctx, time.Now()); err != nil {
			log.Error("a save of the editor was cut short, and cannot be finished", "error", err)
		}
		p.snapshot, p.library, loadErr = c.loadForStart(ctx, p.origin, p.settings, log)
	}
	if loadErr == nil && storeErr == nil {
		if err := enquiry.IdentifyLegacyTents(ctx, p.db, p.snapshot.Site); err != nil {
			log.Warn("older enquiries are still tied to their tents only by name", "error", err)
		}
	}
	if settingsErr == nil && storeErr == nil {
		_ = c.signInBook(p.editors).Prune(ctx) // until that succeeds, they are left out each time the file is read
	}
	return p, errors.Join(listenErr, settingsErr, httpsErr, storeErr, loadErr)
}

func (p parts) close() {
	if p.db != nil {
		p.db.Close()
	}
	if p.library != nil {
		p.library.Close()
	}
	if p.listener != nil {
		p.listener.Close()
	}
	if p.https.listener != nil {
		p.https.listener.Close()
	}
}
