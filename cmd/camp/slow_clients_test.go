package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"camp/internal/browsertest"
	"camp/views"
)

const (
	wholeRequest = "GET /healthz HTTP/1.1\r\nHost: camp\r\n\r\n"
	halfAHeader  = "GET / HTTP/1.1\r\nHost: camp\r\nX-Slow: "
	halfABody    = "POST /contact HTTP/1.1\r\nHost: camp\r\nContent-Length: 50000\r\n\r\nname="
)

// pipeListener connects in memory, which lets synctest move the clock.
type pipeListener struct {
	conns  chan net.Conn
	closed context.Context
	close  context.CancelFunc
}

func (l pipeListener) Addr() net.Addr { return &net.TCPAddr{} }

func (l pipeListener) Close() error {
	l.close()
	return nil
}

func (l pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed.Done():
		return nil, net.ErrClosed
	}
}

// serveOnFakeClock starts a server on synctest's clock, which moves only when every goroutine is waiting.
// It sends the start of a request, and then hands the connection to the client function.
func serveOnFakeClock(
	t *testing.T,
	site http.Handler,
	request string,
	client func(t *testing.T, conn net.Conn, shutDown func()),
) {
	synctest.Test(t, func(t *testing.T) {
		listener := pipeListener{conns: make(chan net.Conn)}
		listener.closed, listener.close = context.WithCancel(t.Context())
		ctx, stop := context.WithCancel(t.Context())
		var server sync.WaitGroup
		server.Go(func() { _ = serveHTTP(ctx, slog.New(slog.DiscardHandler), endpoint{listener, site, nil}) })
		shutDown := func() {
			stop()
			server.Wait()
		}

		clientEnd, serverEnd := net.Pipe()
		defer func() {
			clientEnd.Close()
			shutDown()
			time.Sleep(time.Second) // net/http waits a moment after it has closed a connection.
		}()
		listener.conns <- serverEnd
		noError(t, clientEnd.SetDeadline(time.Now().Add(time.Hour)))
		if request != "" {
			_, err := io.WriteString(clientEnd, request)
			noError(t, err)
		}
		client(t, clientEnd, shutDown)
	})
}

// trickleInto writes one byte every 700 ms until the connection fails.
func trickleInto(conn net.Conn) {
	for {
		if _, err := io.WriteString(conn, "a"); err != nil {
			return
		}
		time.Sleep(700 * time.Millisecond)
	}
}

func TestSlowClientsAreCutOff(t *testing.T) {
	// This handler reads its body as the form's does. The real form needs a database, which cannot run on a fake clock.
	readsAll := http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(io.Discard, r.Body) })
	for _, c := range []struct {
		name, request string
		trickles      bool
		limit         time.Duration
	}{
		{"silent", "", false, 10 * time.Second},
		{"trickling a header", halfAHeader, true, 10 * time.Second},
		{"trickling a body", halfABody, true, 20 * time.Second},
		{"idle after a request", wholeRequest, false, time.Minute},
	} {
		serveOnFakeClock(t, readsAll, c.request, func(t *testing.T, conn net.Conn, _ func()) {
			start := time.Now()
			if c.trickles {
				go trickleInto(conn)
			}
			_, _ = io.Copy(io.Discard, conn)
			if held := time.Since(start); held.Truncate(time.Second) != c.limit {
				t.Errorf("a client that is %s stayed for %v, want %v", c.name, held, c.limit)
			}
			time.Sleep(time.Second) // This lets trickleInto end.
		})
	}
}

func TestAClipReachesASlowPhoneButHoldsUpNoShutdown(t *testing.T) {
	site := newPublicRouter(t, smallMedia(t))
	const request = "GET " + sampleClip + " HTTP/1.1\r\nHost: camp\r\n\r\n"

	serveOnFakeClock(t, site, request, func(t *testing.T, conn net.Conn, _ func()) {
		start := time.Now()
		response, err := http.ReadResponse(bufio.NewReader(conn), nil)
		noError(t, err)
		defer response.Body.Close()
		// A proxy takes megabytes at once, and then nothing while the phone reads them.
		time.Sleep(5 * time.Minute)
		for err == nil {
			_, err = io.CopyN(io.Discard, response.Body, 2000) // The phone reads 16 kbit/s.
			time.Sleep(time.Second)
		}
		if !errors.Is(err, io.EOF) {
			t.Errorf("the download ended after %v with %v", time.Since(start), err)
		}
	})

	serveOnFakeClock(t, site, request, func(t *testing.T, _ net.Conn, shutDown func()) {
		synctest.Wait()
		start := time.Now()
		shutDown()
		if took := time.Since(start); took < time.Second || took >= 10*time.Second {
			t.Errorf("with a download in flight, the shutdown took %v, want from 1 s to under 10 s", took)
		}
	})
}

// slowClients holds 2,000 connections that are silent, idle, or partway through a header or a body.
type slowClients struct {
	server *process
	conns  [2000]net.Conn
}

var slowRequests = [...]string{"", wholeRequest, halfAHeader, halfABody}

// trickle sends one more byte of each unfinished request, and opens each connection that is missing or was dropped.
func (c *slowClients) trickle(t testing.TB) {
	for i, conn := range c.conns {
		request := slowRequests[i%len(slowRequests)]
		if conn != nil && !isOpen(conn) {
			conn.Close()
			conn = nil
		}
		if conn == nil {
			c.conns[i] = c.server.dial(t, request)
		} else if request == halfAHeader || request == halfABody {
			_, _ = io.WriteString(conn, "a")
		}
	}
}

func isOpen(conn net.Conn) bool {
	_ = conn.SetReadDeadline(time.Now().Add(100 * time.Microsecond))
	_, err := io.Copy(io.Discard, conn)
	return errors.Is(err, os.ErrDeadlineExceeded)
}

func TestVisitorsAreServedAmong2000SlowClients(t *testing.T) {
	slow := slowClients{server: newInstall(t).serve()}
	slow.trickle(t)
	visitor := browsertest.New(t, slow.server.url)
	for _, path := range builtInPaths() {
		wantStatus(t, visitor.Get(path), http.StatusOK)
	}
	wantEnquiry(t, visitor, "guest@example.org", views.Sent)
	if !isOpen(slow.conns[slices.Index(slowRequests[:], wholeRequest)]) {
		t.Error("the visitor was served only after the slow clients had timed out")
	}
}

// BenchmarkVisitorAmongSlowClients loads the home page on a new connection every 50 ms. It keeps replacing the slow
// clients that the server drops.
func BenchmarkVisitorAmongSlowClients(b *testing.B) {
	slow := slowClients{server: newInstall(b).serve()}
	visitor := browsertest.New(b, slow.server.url)
	var waits []time.Duration
	for b.Loop() {
		if len(waits)%40 == 0 {
			slow.trickle(b)
		}
		start := time.Now()
		requireEqual(b, "status", visitor.Get("/").Status, http.StatusOK)
		waits = append(waits, time.Since(start))
		time.Sleep(50 * time.Millisecond)
	}
	slices.Sort(waits)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(waits[len(waits)-1].Seconds()*1000, "worst-ms")
}
