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
func (l pipeListener) Close() error   { l.close(); return nil }

func (l pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed.Done():
		return nil, net.ErrClosed
	}
}

// serveOnFakeClock sends the start of a request to a server whose time passes only when all is waiting.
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
		server.Go(func() { _ = serveHTTP(ctx, slog.New(slog.DiscardHandler), port{listener, site, nil}) })
		shutDown := func() { stop(); server.Wait() }

		ours, theirs := net.Pipe()
		defer func() {
			ours.Close()
			shutDown()
			time.Sleep(time.Second) // net/http lingers after it has closed a connection
		}()
		listener.conns <- theirs
		noError(t, ours.SetDeadline(time.Now().Add(time.Hour)))
		if request != "" {
			_, err := io.WriteString(ours, request)
			noError(t, err)
		}
		client(t, ours, shutDown)
	})
}

func TestSlowClientsAreCutOff(t *testing.T) {
	// The form reads its body just so, but needs a database, which cannot run on a fake clock.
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
			go func() {
				for err := error(nil); c.trickles && err == nil; time.Sleep(700 * time.Millisecond) {
					_, err = io.WriteString(conn, "a")
				}
			}()
			_, _ = io.Copy(io.Discard, conn)
			if held := time.Since(start); held.Truncate(time.Second) != c.limit {
				t.Errorf("a client that is %s stayed for %v, want %v", c.name, held, c.limit)
			}
			time.Sleep(time.Second)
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
		for ; err == nil; time.Sleep(time.Second) {
			_, err = io.CopyN(io.Discard, response.Body, 2000) // 16 kbit/s
		}
		if !errors.Is(err, io.EOF) {
			t.Errorf("the download ended after %v with %v", time.Since(start), err)
		}
	})

	serveOnFakeClock(t, site, request, func(t *testing.T, _ net.Conn, shutDown func()) {
		synctest.Wait()
		start := time.Now()
		if shutDown(); time.Since(start) < time.Second || time.Since(start) >= 10*time.Second {
			t.Errorf("with a download in flight, the server stopped after %v", time.Since(start))
		}
	})
}

// slowClients holds 2,000 connections that are silent, idle, or partway through a header or a body.
type slowClients struct {
	server *process
	conns  [2000]net.Conn
}

var slowRequests = [...]string{"", wholeRequest, halfAHeader, halfABody}

// trickle sends a byte where a request is unfinished, and replaces those that the server has dropped.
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
		if got := visitor.Get(path); got.Status != http.StatusOK {
			t.Errorf("%s: %d", path, got.Status)
		}
	}
	wantEnquiry(t, visitor, "guest@example.org", views.Sent)
	if !isOpen(slow.conns[slices.Index(slowRequests[:], wholeRequest)]) {
		t.Error("the visitor was served only after the crowd had timed out")
	}
}

// BenchmarkVisitorAmongSlowClients loads the home page on a new connection every 50 ms, while the crowd is kept at full strength.
func BenchmarkVisitorAmongSlowClients(b *testing.B) {
	slow := slowClients{server: newInstall(b).serve()}
	visitor := browsertest.New(b, slow.server.url)
	var waits []time.Duration
	for b.Loop() {
		if len(waits)%40 == 0 {
			slow.trickle(b)
		}
		start := time.Now()
		if got := visitor.Get("/"); got.Status != http.StatusOK {
			b.Fatal(got.Status)
		}
		waits = append(waits, time.Since(start))
		time.Sleep(50 * time.Millisecond)
	}
	slices.Sort(waits)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(waits[len(waits)-1].Seconds()*1000, "worst-ms")
}
