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

// Run prints the answer of /readyz. It also succeeds if that is "degraded", because a failure would make the
// container restart. A restart does not end a mail outage, and would take the pages down.
func (healthCommand) Run(ctx context.Context, config *Config, console console) error {
	host, port, err := net.SplitHostPort(config.Addr)
	if err != nil {
		return fmt.Errorf("ADDR: %w", err)
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	address := "http://" + net.JoinHostPort(host, port) + "/readyz"
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	// Unlike the default transport, an empty one ignores HTTP_PROXY.
	client := &http.Client{Timeout: 3 * time.Second, Transport: &http.Transport{}}
	response, err := client.Do(request)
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
