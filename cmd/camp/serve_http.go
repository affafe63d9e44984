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

// requestGrace is how long the requests in flight may take after SIGTERM. A posted form may wait 8 s for its mail,
// and orchestrators kill a process 10 s after SIGTERM.
const requestGrace = 8500 * time.Millisecond

// endpoint is one listener, and the handler that answers its requests.
type endpoint struct {
	listener  net.Listener
	handler   http.Handler
	tlsConfig *tls.Config // It is nil for plain HTTP.
}

// serveHTTP answers requests until ctx ends or one of the listeners fails. It then waits for the requests in flight.
func serveHTTP(ctx context.Context, log *slog.Logger, ports ...endpoint) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, p := range ports {
		group.Go(func() error { return p.serve(ctx, log) })
	}
	<-ctx.Done()
	log.Info("stopping")
	return group.Wait()
}

func (p endpoint) serve(ctx context.Context, log *slog.Logger) error {
	server := &http.Server{
		Handler:           p.handler,
		TLSConfig:         p.tlsConfig,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       20 * time.Second,
		WriteTimeout:      30 * time.Second, // The media routes extend it while a download makes progress.
		IdleTimeout:       60 * time.Second,
		MaxHeaderBytes:    32 << 10,
		// In HTTP/2 the timeouts above end a request, but not a connection that nobody reads.
		HTTP2:     &http.HTTP2Config{WriteByteTimeout: 10 * time.Minute},
		ErrorLog:  stdlog.New(httpErrorLog{log}, "", 0),
		ConnState: limitUnsentBytes,
		// net/http would answer "OPTIONS *" itself, without a line in the log.
		DisableGeneralOptionsHandler: true,
	}
	failed := make(chan error, 1)
	go func() {
		if p.tlsConfig == nil {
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
	if err := server.Shutdown(grace); err != nil {
		return server.Close() // This cuts off long downloads, which browsers resume by themselves.
	}
	return nil
}

// httpErrorLog copies the errors of net/http to our log. It removes visitors' IP addresses from them, because
// the privacy policy does not allow those in the log.
type httpErrorLog struct{ log *slog.Logger }

var ipAndPort = regexp.MustCompile(`(\d+\.\d+\.\d+\.\d+|\[[^\]\s]+\]):\d+`)

func (e httpErrorLog) Write(line []byte) (int, error) {
	text := strings.TrimSpace(string(line))
	// Failed handshakes are not logged. Scanners cause them all day, and package certs logs a missing certificate.
	if !strings.Contains(text, "TLS handshake error") {
		e.log.Warn(ipAndPort.ReplaceAllString(text, "(address)"))
	}
	return len(line), nil
}

// limitUnsentBytes keeps the kernel from queueing megabytes for a slow reader. With such a queue, a write blocks
// until a third of it has been sent, and the server would take a slow download for one that has stalled.
func limitUnsentBytes(conn net.Conn, state http.ConnState) {
	const maxUnsentBytes = 128 << 10
	if state != http.StateNew {
		return
	}
	if encrypted, ok := conn.(*tls.Conn); ok {
		conn = encrypted.NetConn()
	}
	socket, ok := conn.(syscall.Conn)
	if !ok {
		return
	}
	raw, err := socket.SyscallConn()
	if err != nil {
		return
	}
	_ = raw.Control(func(fd uintptr) {
		_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_NOTSENT_LOWAT, maxUnsentBytes)
	})
}
