package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"time"

	"camp/internal/delivery/mail"
	"camp/internal/enquiries/enquiry"
	"camp/internal/live"
	"camp/internal/media/library"
	"camp/internal/storage/store"
)

// resources are the validated settings, and the ports, database and files that they name.
type resources struct {
	settings
	listener      net.Listener // It listens on ADDR.
	https         httpsListener
	db            *store.DB
	origin        live.Origin
	library       *library.Library
	firstSnapshot *live.Snapshot // The server starts with it. Later snapshots come from the watcher.
}

// openResources goes on after an error, so that the operator learns of all errors at once.
// The caller closes the resources, also after an error.
func (c *Config) openResources(ctx context.Context, log *slog.Logger) (resources, error) {
	var r resources
	var listenErr, settingsErr, httpsErr, databaseErr error

	// The listener comes first. With port 0 in ADDR, only the listener knows the port for the default BASE_URL.
	addr := c.Addr
	r.listener, listenErr = listen("ADDR", c.Addr)
	if listenErr == nil {
		addr = r.listener.Addr().String()
	}
	r.settings, settingsErr = c.settings(addr)
	r.https, httpsErr = c.openHTTPS(r.certificate, log)
	r.db, databaseErr = c.openOrCreateDatabase(ctx)
	siteErr := r.openSite(ctx, c, log)

	if siteErr == nil && databaseErr == nil {
		if err := enquiry.IdentifyLegacyTents(ctx, r.db, r.firstSnapshot.Site); err != nil {
			log.Warn("cannot add tent ids to legacy enquiries, so they still refer to tents by name", "error", err)
		}
		if err := enquiry.CompleteSearchIndex(ctx, r.db); err != nil {
			log.Warn("cannot add legacy enquiries to the search index; the next search tries again", "error", err)
		}
	}
	if settingsErr == nil && databaseErr == nil {
		// Prune forgets expired sign-ins, and those of addresses that are not in EDITORS. A failure does no harm,
		// because the store also ignores those sign-ins each time that it reads its file.
		_ = c.signInStore(r.editors).Prune(ctx)
	}
	return r, errors.Join(listenErr, settingsErr, httpsErr, databaseErr, siteErr)
}

// openSite sets the origin, the library and the first snapshot. Once a server has had good content, an error in
// the owner's files does not keep it from starting, because it starts with the last good files.
func (r *resources) openSite(ctx context.Context, config *Config, log *slog.Logger) error {
	var err error
	r.origin, err = config.origin()
	if err != nil {
		return err
	}
	if err := r.origin.Recover(ctx, time.Now()); err != nil {
		log.Error("a save in the editor was interrupted, and cannot be finished", "error", err)
	}

	start, siteErr := r.origin.LoadForStart(ctx, r.mail.routing.CheckInbox)
	siteErr = config.inSiteFileSetting(siteErr)
	if siteErr == nil {
		siteErr = r.mail.routing.CheckInbox(start.Site)
	}

	options := library.Options{Log: log, AllowMissingDir: start.IsLastGood}
	r.firstSnapshot, r.library, err = config.newSnapshot(r.origin, start.Site, r.baseURL.String(), options)
	if r.firstSnapshot != nil {
		r.firstSnapshot.Setup = r.setupForPages()
	}
	return errors.Join(siteErr, err)
}

// setupForPages returns the part of the settings that pages mention, for example in the privacy policy.
func (s settings) setupForPages() live.Setup {
	return live.Setup{
		KeptDays: int(s.mail.retention.Hours() / 24),
		Brevo:    mail.IsBrevo(s.mail.routing.Provider.Sender),
		Telegram: s.mail.bot != nil,
		Editor:   s.hasEditor(),
	}
}

// listen opens the address that the named setting holds.
func listen(setting, addr string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		const advice = "Stop whatever uses that port, or set another, like 127.0.0.1:8081"
		return nil, fmt.Errorf("%s: cannot listen on %q (%w). %s", setting, addr, err, advice)
	}
	return listener, nil
}

func (r *resources) close() {
	if r.db != nil {
		r.db.Close()
	}
	if r.library != nil {
		r.library.Close()
	}
	if r.listener != nil {
		r.listener.Close()
	}
	if r.https.listener != nil {
		r.https.listener.Close()
	}
}
