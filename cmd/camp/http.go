package main

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// Orchestrators kill a process 10 s after SIGTERM. A posted form may wait 8 s for its mail.
const requestGrace = 8500 * time.Millisecond

// serveHTTP returns when the context has ended and the requests in flight have finished.
func serveHTTP(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       20 * time.Second,
		WriteTimeout:      30 * time.Second, // the media routes extend it while bytes flow
		IdleTimeout:       60 * time.Second,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		ConnState:         limitUnsent,
		// net/http would answer "OPTIONS *" itself, without a line in the log.
		DisableGeneralOptionsHandler: true,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}

	log.Info("stopping")
	grace, cancel := context.WithTimeout(context.Background(), requestGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close() // long downloads resume by themselves
	}
	return nil
}

// limitUnsent keeps the kernel from queueing megabytes for a slow reader. A write would then
// block until a third of them had gone, and a download that moves would pass for a stalled one.
func limitUnsent(conn net.Conn, state http.ConnState) {
	if tcp, ok := conn.(syscall.Conn); ok && state == http.StateNew {
		if raw, err := tcp.SyscallConn(); err == nil {
			_ = raw.Control(func(fd uintptr) { _ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_NOTSENT_LOWAT, 128<<10) })
		}
	}
}
