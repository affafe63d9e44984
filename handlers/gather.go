package handlers

import (
	"context"
	"net"
	"net/http"
	"sync"
)

// net/http sends the first 4 kB of a response and the rest in two system calls, which under
// load is over a third of all the work. A connection that knows more is coming makes them one.

// Gather wraps a listener's connections. The http.Server needs ConnContext too.
func Gather(listener net.Listener) net.Listener { return gatherListener{listener} }

// ConnContext lets a handler find its connection.
func ConnContext(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, connKey{}, conn)
}

type connKey struct{}

type gatherListener struct{ net.Listener }

func (l gatherListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if tcp, ok := conn.(*net.TCPConn); ok {
		return &gatherConn{TCPConn: tcp}, nil
	}
	return conn, err
}

// gatherConn needs no lock: HTTP/1 writes to a connection from one goroutine.
type gatherConn struct {
	*net.TCPConn
	held *[]byte
}

func (c *gatherConn) Write(p []byte) (int, error) {
	if c.held == nil {
		return c.TCPConn.Write(p)
	}
	*c.held = append(*c.held, p...)
	return len(p), nil
}

var gatherBuffers = sync.Pool{New: func() any { return new([]byte) }}

// writeGathered is w.Write for a visitor who needs no answer once they have left.
func writeGathered(w http.ResponseWriter, r *http.Request, data []byte) {
	const largest = 32 << 10 // beyond a page's size the copy gains little, and a slow reader would hold it
	conn, ok := r.Context().Value(connKey{}).(*gatherConn)
	if !ok || len(data) > largest {
		_, _ = w.Write(data)
		return
	}
	held := gatherBuffers.Get().(*[]byte)
	conn.held = held
	_, _ = w.Write(data)
	conn.held = nil
	if len(*held) > 0 {
		if _, err := conn.Write(*held); err != nil {
			_ = conn.Close() // net/http believes that these bytes went, so it must not send more
		}
	}
	*held = (*held)[:0]
	gatherBuffers.Put(held)
}
