package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"sync"

	"camp/content"
	"camp/handlers"
)

type serveCommand struct{}

func (serveCommand) Run(ctx context.Context, config *Config, console console) error {
	log, flushLog := newLogger(console.err)
	defer flushLog()
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50) // the heap is so small that collecting twice as often costs next to nothing
	}

	listener, listenErr := config.listen()
	addr := config.Addr
	if listenErr == nil {
		defer listener.Close()
		addr = listener.Addr().String()
	}
	base, baseErr := config.baseURL(addr)
	proxies, proxiesErr := config.trustedProxies()
	source, _ := config.readSite() // load reports the error; read first, so that no edit can slip between
	snapshot, lib, loadErr := config.load(base.String(), log)
	var loaded *content.Site
	if loadErr == nil {
		defer lib.Close()
		loaded = snapshot.Site
	}
	mails, mailsErr := config.mailSettings(loaded, isPublic(base))
	store, storeErr := config.openStore(ctx)
	if storeErr == nil {
		defer store.Close()
	}
	if err := errors.Join(listenErr, baseErr, proxiesErr, storeErr, mailsErr, loadErr); err != nil {
		return fmt.Errorf("cannot start:\n%w", err)
	}

	box := mails.newOutbox(store, log)
	site, err := handlers.New(snapshot, handlers.Options{
		Library: lib, Outbox: box, EnquiriesPerHour: mails.perHour, TrustedProxies: proxies, Log: log, Uncached: inWatchLoop(),
	})
	if err != nil {
		return err
	}
	reload := &reloader{config: config, server: site, mails: mails, log: log, parsed: source}
	reload.announce(snapshot, nil)
	if isPublic(base) {
		reload.logProblems("sample content is on show", config.stillSample(snapshot))
	}

	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	finishMail := mails.startSending(ctx, box, func() *content.Site { return site.Snapshot().Site }, log)
	defer finishMail()
	defer stop()
	background.Go(func() { lib.Run(ctx) })
	background.Go(func() { reload.run(ctx) })

	log.Info("listening", "addr", addr, "url", base.String(), "version", version)
	return serveHTTP(ctx, site.Listener(listener), site, log)
}
