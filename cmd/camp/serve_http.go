package main

import (
	"context"
	"crypto/tls"
	stdlog "log"
	"log/slog"
	"net"
	"net/http"
	"regexp"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sys/unix"
)

// Orchestrators kill a process 10 s after SIGTERM. A posted form may wait 8 s for its mail.
const requestGrace = 8500 * time.Millisecond

// A port is one address and what answers there.
type port struct {
	listener net.Listener
	handler  http.Handler
	tls      *tls.Config // nil for plain HTTP
}

// serveHTTP returns when the context has ended, or a port has failed, and the requests in flight have finished.
func serveHTTP(ctx context.Context, log *slog.Logger, ports ...port) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, p := range ports {
		group.Go(func() error { return p.serve(ctx, log) })
	}
	<-ctx.Done()
	log.Info("stopping")
	return group.Wait()
}

func (p port) serve(ctx context.Context, log *slog.Logger) error {
	server := &http.Server{
		Handler:           p.handler,
		TLSConfig:         p.tls,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       20 * time.Second,
		WriteTimeout:      30 * time.Second, // the media routes extend it while bytes flow
		IdleTimeout:       60 * time.Second,
		MaxHeaderBytes:    32 << 10,
		// In HTTP/2 the timeouts above end a request, but not a connection that nobody reads.
		HTTP2:     &http.HTTP2Config{WriteByteTimeout: 10 * time.Minute},
		ErrorLog:  stdlog.New(errorLog{log}, "", 0),
		ConnState: limitUnsent,
		// net/http would answer "OPTIONS *" itself, without a line in the log.
		DisableGeneralOptionsHandler: true,
	}
	failed := make(chan error, 1)
	go func() {
		if p.tls == nil {
			failed <- server.Serve(p.listener)
		} else {
			failed <- server.ServeTLS(p.listener, "", "")
		}
	}()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}

	grace, cancel := context.WithTimeout(context.Background(), requestGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close() // long downloads resume by themselves
	}
	return nil
}

// errorLog takes net/http's complaints, which name the visitor's address, against the privacy policy.
type errorLog struct{ log *slog.Logger }

var hostAndPort = regexp.MustCompile(`(\d+\.\d+\.\d+\.\d+|\[[^\]\s]+\]):\d+`)

func (e errorLog) Write(line []byte) (int, error) {
	// Scanners fail handshakes all day, and a missing certificate has a line of its own.
	if text := strings.TrimSpace(string(line)); !strings.Contains(text, "TLS handshake error") {
		e.log.Warn(hostAndPort.ReplaceAllString(text, "(address)"))
	}
	return len(line), nil
}

// limitUnsent keeps the kernel from queueing megabytes for a slow reader. A write would then
// block until a third of them had gone, and a download that moves would pass for a stalled one.
func limitUnsent(conn net.Conn, state http.ConnState) {
	if encrypted, ok := conn.(*tls.Conn); ok {
		conn = encrypted.NetConn()
	}
	if tcp, ok := conn.(syscall.Conn); ok && state == http.StateNew {
		if raw, err := tcp.SyscallConn(); err == nil {
			_ = raw.Control(
				func(fd uintptr) { _ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_NOTSENT_LOWAT, 128<<10) },
			)
		}
	}
}
