// Package gittest serves a real git repository to tests. It listens on loopback, and asks for a token.
//
// Start reading at New in host.go.
package gittest
