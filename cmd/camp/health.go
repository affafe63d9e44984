package main

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"
)

type healthCommand struct{}

// Run succeeds on "degraded" too: a restart cures no mail outage, and would take the pages down.
func (healthCommand) Run(ctx context.Context, config *Config, console console) error {
	host, port, err := net.SplitHostPort(config.Addr)
	if err != nil {
		return fmt.Errorf("ADDR: %w", err)
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	request, err := http.NewRequestWithContext(
		ctx,
		http.MethodGet,
		"http://"+net.JoinHostPort(host, port)+"/readyz",
		nil,
	)
	if err != nil {
		return err
	}
	// The empty transport ignores HTTP_PROXY.
	response, err := (&http.Client{Timeout: 3 * time.Second, Transport: &http.Transport{}}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the server answered %s", response.Status)
	}
	_, err = io.Copy(console.out, io.LimitReader(response.Body, 4096))
	return err
}
