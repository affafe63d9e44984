package main

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"camp/content"
	"camp/handlers"
	"camp/internal/health"
	"camp/internal/live"
	"camp/internal/text/validation"
	"camp/views"
)

type serveCommand struct{ folderArg }

// defaultCommand is `camp` without a command. It takes no folder, so that a misspelt command is not taken for a folder.
type defaultCommand struct{}

func (defaultCommand) Run(ctx context.Context, config *Config, console console) error {
	return serveCommand{}.Run(ctx, config, console)
}

// Run opens what the settings name, builds the parts of the server, and serves until ctx ends.
func (c serveCommand) Run(ctx context.Context, config *Config, console console) error {
	c.applyTo(&config.SiteConfig)
	surviveClosedLog()
	log := newLogger(console.err)

	opened, err := config.openResources(ctx, log)
	defer opened.close()
	if err != nil {
		return fmt.Errorf("cannot start:\n%w", err)
	}

	app := &application{config: config, log: log, resources: opened}
	app.enquiries = app.newEnquiryServices()
	app.monitor = app.newHealthMonitor()
	app.server, err = app.newServer()
	if err != nil {
		return err
	}
	app.watcher = app.newWatcher(ctx)

	app.logSampleContent()
	app.logDeliverySettings()
	app.finishInterruptedErasure(ctx)
	app.reportMissingDatabase(ctx)
	return app.serve(ctx)
}

// application holds the parts of a running server. serveCommand.Run builds them in the order of the fields.
//
// The parts need each other: the server takes enquiries, and the mails about enquiries need the server's current
// site. An earlier part therefore gets a function such as currentSite, and calls it only after all parts exist.
type application struct {
	config *Config
	log    *slog.Logger
	resources

	enquiries enquiryServices
	monitor   *health.Monitor
	server    *handlers.Server
	watcher   *live.Watcher
}

// currentSite returns the site that is being served. An edit replaces that site, so callers must not keep it.
func (a *application) currentSite() *content.Site { return a.server.Snapshot().Site }

func (a *application) newServer() (*handlers.Server, error) {
	return handlers.New(a.firstSnapshot, handlers.Options{
		Library:        a.library,
		Intake:         a.enquiries.intake,
		DB:             a.db,
		Demo:           !a.mail.routing.Provider.IsSet,
		Health:         a.monitor.Ready,
		Refresh:        func(ctx context.Context) { a.watcher.Refresh(ctx) },
		TrustedProxies: a.proxies,
		ClientIPHeader: a.config.ClientIPHeader,
		Log:            a.log,
		Uncached:       inWatchLoop(),
	})
}

func (a *application) newWatcher(ctx context.Context) *live.Watcher {
	config := live.Config{
		Origin:        a.origin,
		Library:       a.library,
		Server:        a.server,
		Pages:         views.PageTable{},
		Alerts:        a.enquiries.alerts,
		Log:           a.log,
		CheckSettings: a.mail.routing.CheckInbox,
		ScanMedia:     a.config.scanMedia,
	}
	return live.NewWatcher(ctx, config, time.Now())
}

// logSampleContent warns the operator if real guests can see texts or pictures of the built-in sample.
func (a *application) logSampleContent() {
	if !isPublic(a.baseURL) {
		return
	}
	warnings := a.server.Snapshot().SampleWarnings()
	mustChange := warnings.Filter(func(warning validation.Problem) bool { return !content.CanConfirmSample(warning) })
	for _, problem := range mustChange {
		a.log.Warn("the public site still shows content of the built-in sample", "problem", problem.String())
	}
	// These may well be true of the camp, so they are no reason to warn.
	if count := len(warnings) - len(mustChange); count > 0 {
		a.log.Info(
			"some prices, facts or descriptions are the sample's and not confirmed; see camp check",
			"count",
			count,
		)
	}
}

// serve starts the background work, and answers requests until ctx ends. It then stops in this order:
//
//  1. The requests in flight finish.
//  2. The background work is cancelled, if the end of ctx has not cancelled it already.
//  3. The mail in flight gets the rest of mailGrace.
//  4. serve waits for the background work to end.
func (a *application) serve(ctx context.Context) error {
	var background sync.WaitGroup
	defer background.Wait()
	ctx, cancel := context.WithCancel(ctx)
	finishSending := startSending(ctx, a.enquiries.outbox)
	defer finishSending()
	defer cancel()

	background.Go(func() { a.library.Run(ctx) })
	background.Go(func() { a.watcher.Run(ctx) })
	background.Go(func() { a.enquiries.jobs.Run(ctx) })
	background.Go(func() { a.enquiries.blockedAddresses.Run(ctx) })
	if a.hasEditor() {
		a.startEditor(ctx, &background)
	}
	background.Go(func() { a.enquiries.eraser.Run(ctx, a.mail.retention, a.currentSite, a.log) })

	// Scripts and tests wait for this line, and read the address from it.
	a.log.Info("listening", "addr", a.listener.Addr().String(), "url", a.baseURL.String(), "version", version)
	if a.https.isOn() {
		return a.serveWithHTTPS(ctx)
	}
	return serveHTTP(ctx, a.log, endpoint{listener: a.listener, handler: a.server})
}
