package handlers

import (
	"bytes"
	"context"
	"net"
	"net/http"
	"sync"
)

// Listener wraps connections for two things that net/http has no hook for: sending a page in one
// system call, and protecting its own refusals. The http.Server needs ConnContext and ConnState too.
func (s *Server) Listener(l net.Listener) net.Listener { return listener{l, s} }

// ConnContext lets a handler find its connection.
func ConnContext(ctx context.Context, c net.Conn) context.Context {
	return context.WithValue(ctx, connKey{}, c)
}

// ConnState tells a connection that a response has ended.
func ConnState(c net.Conn, state http.ConnState) {
	if c, ok := c.(*conn); ok && state == http.StateIdle {
		c.protected = false
	}
}

type connKey struct{}

func connOf(r *http.Request) (*conn, bool) {
	c, ok := r.Context().Value(connKey{}).(*conn)
	return c, ok
}

type listener struct {
	net.Listener
	server *Server
}

func (l listener) Accept() (net.Conn, error) {
	c, err := l.Listener.Accept()
	if tcp, ok := c.(*net.TCPConn); ok {
		return &conn{TCPConn: tcp, server: l.server}, nil
	}
	return c, err
}

// conn needs no lock: HTTP/1 writes to a connection from one goroutine.
type conn struct {
	*net.TCPConn
	server    *Server
	protected bool // the response under way has the security headers
	held      *[]byte
}

func (c *conn) Write(p []byte) (int, error) {
	switch {
	case !c.protected:
		return c.writeRefusal(p)
	case c.held != nil:
		*c.held = append(*c.held, p...)
		return len(p), nil
	}
	return c.TCPConn.Write(p)
}

// writeRefusal adds the security headers to an answer that net/http gives without asking a handler, such as 400 or 431.
func (c *conn) writeRefusal(p []byte) (int, error) {
	c.protected = true
	header := http.Header{}
	setAll(header, c.server.edition.Load().security)
	afterStatus := bytes.IndexByte(p, '\n') + 1
	var answer bytes.Buffer
	answer.Write(p[:afterStatus])
	_ = header.Write(&answer) // writing to memory cannot fail
	answer.Write(p[afterStatus:])
	if _, err := answer.WriteTo(c.TCPConn); err != nil {
		return 0, err
	}
	return len(p), nil
}

var gatherBuffers = sync.Pool{New: func() any { return new([]byte) }}

// writeGathered is w.Write for a visitor who needs no answer once they have left. net/http sends the
// first 4 kB of a response and the rest in two system calls, which under load is over a third of all the work.
func writeGathered(w http.ResponseWriter, r *http.Request, data []byte) {
	const largest = 32 << 10 // beyond a page's size the copy gains little, and a slow reader would hold it
	c, ok := connOf(r)
	if !ok || len(data) > largest {
		_, _ = w.Write(data)
		return
	}
	held := gatherBuffers.Get().(*[]byte)
	c.held = held
	_, _ = w.Write(data)
	c.held = nil
	if len(*held) > 0 {
		if _, err := c.Write(*held); err != nil {
			_ = c.Close() // net/http believes that these bytes went, so it must not send more
		}
	}
	*held = (*held)[:0]
	gatherBuffers.Put(held)
}
