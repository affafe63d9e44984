package handlers

import (
	"context"
	"net"
	"net/http"
)

// Listener returns l.
//
// Deprecated: a Server needs nothing from its connections.
func (s *Server) Listener(l net.Listener) net.Listener { return l }

// ConnContext returns ctx.
//
// Deprecated: a Server needs nothing from its connections.
func ConnContext(ctx context.Context, _ net.Conn) context.Context { return ctx }

// ConnState does nothing.
//
// Deprecated: a Server needs nothing from its connections.
func ConnState(net.Conn, http.ConnState) {}
