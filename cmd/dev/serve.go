package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"html"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"time"
)

// serve builds what is stale and runs the site, or shows in its place why it cannot.
func serve(ctx context.Context, addr string) error {
	if addr == "" {
		return errors.New("ADDR is not set; start the loop with `make dev`")
	}
	failure := buildAndRun(ctx, addr)
	select {
	case <-ctx.Done():
		return nil
	default:
		return serveFailurePage(ctx, addr, failure)
	}
}

// buildAndRun returns the reason why the site is not running, or no longer.
func buildAndRun(ctx context.Context, addr string) error {
	// templ reloads the browser at once and retries with growing pauses. A port that is
	// open but silent holds its request, so the page comes as soon as the build is done.
	hold, err := net.Listen("tcp", addr)
	if err != nil {
		return err
	}
	err = buildStale()
	if err == nil {
		// The server would hide a mistake in site.yaml behind its last good content.
		err = runQuietly(exec.CommandContext(ctx, siteBinary, "check"))
	}
	hold.Close()
	if err != nil {
		return err
	}
	if err := runWithOutput(exec.CommandContext(ctx, siteBinary, "serve")); err != nil {
		return err
	}
	return errors.New("the site has stopped")
}

// runWithOutput passes a command's output to the terminal, and into the error if it fails.
func runWithOutput(cmd *exec.Cmd) error {
	var output bytes.Buffer
	cmd.Stdout = io.MultiWriter(os.Stderr, &output)
	cmd.Stderr = cmd.Stdout
	cmd.WaitDelay = 100 * time.Millisecond // the site's picture converter may hold the pipe
	if err := cmd.Run(); err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		return fmt.Errorf("%s\n%w", &output, err)
	}
	return nil
}

// runQuietly shows a command's output only if it fails.
func runQuietly(cmd *exec.Cmd) error {
	output, err := cmd.CombinedOutput()
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s", output)
		return fmt.Errorf("%s\n%w", output, err)
	}
	return nil
}

// serveFailurePage answers every request with the failure. It is a page, so that templ adds its reload script.
func serveFailurePage(ctx context.Context, addr string, failure error) error {
	server := &http.Server{Addr: addr, Handler: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(http.StatusInternalServerError)
		fmt.Fprintf(w, "<!doctype html><title>The site is not running</title><body><pre>%s</pre></body>",
			html.EscapeString(failure.Error()))
	})}
	context.AfterFunc(ctx, func() { server.Close() })
	if err := server.ListenAndServe(); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
