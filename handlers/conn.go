package handlers

import (
	"bytes"
	"cmp"
	"context"
	"net"
	"net/http"
	"sync"
)

// Listener wraps connections for what net/http has no hook for: sending a page in one system call,
// and putting headers on its own refusals too. The http.Server needs ConnContext and ConnState too.
func (s *Server) Listener(l net.Listener) net.Listener { return listener{l, s} }

// ConnContext lets a handler find its connection.
func ConnContext(ctx context.Context, c net.Conn) context.Context {
	return context.WithValue(ctx, connKey{}, c)
}

// ConnState tells a connection that a response has ended.
func ConnState(c net.Conn, state http.ConnState) {
	if c, ok := c.(*conn); ok && state == http.StateIdle {
		c.response = response{}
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
	server *Server
	response
}

// response is what a connection knows of the answer under way.
type response struct {
	security *security // nil when net/http answers without a handler, as with 400 or 431
	begun    bool
	held     *[]byte
}

func (c *conn) Write(p []byte) (int, error) {
	switch {
	case c.held != nil:
		*c.held = c.appendProtected(*c.held, p)
	case c.begun:
		return c.TCPConn.Write(p)
	default:
		if _, err := c.TCPConn.Write(c.appendProtected(nil, p)); err != nil {
			return 0, err
		}
	}
	return len(p), nil
}

// appendProtected appends p to out, with the security headers after the status line if p starts with it.
func (c *conn) appendProtected(out, p []byte) []byte {
	if c.begun || bytes.HasPrefix(p, []byte("HTTP/1.1 100 ")) {
		return append(out, p...)
	}
	c.begun = true
	afterStatus := bytes.IndexByte(p, '\n') + 1
	out = append(out, p[:afterStatus]...)
	out = append(out, cmp.Or(c.security, c.server.edition.Load().security).lines...)
	return append(out, p[afterStatus:]...)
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
		if _, err := c.TCPConn.Write(*held); err != nil {
			_ = c.Close() // net/http believes that these bytes went, so it must not send more
		}
	}
	*held = (*held)[:0]
	gatherBuffers.Put(held)
}
