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

// serve builds what has changed, and runs the site. If that fails, it serves a page with the reason instead.
func serve(ctx context.Context, addr string) error {
	if addr == "" {
		return errors.New("ADDR is not set; start the loop with `make dev`")
	}
	failure := buildAndRun(ctx, addr)
	select {
	case <-ctx.Done():
		return nil // The site was stopped on purpose.
	default:
		return serveFailurePage(ctx, addr, failure)
	}
}

// buildAndRun builds the site and runs it. It returns the reason why the site did not start, or has stopped.
func buildAndRun(ctx context.Context, addr string) error {
	// templ reloads the browser at once and retries with growing pauses. A port that is
	// open but silent holds its request, so the page comes as soon as the build is done.
	placeholder, err := net.Listen("tcp", addr)
	if err != nil {
		return err
	}
	err = buildStale()
	if err == nil {
		// The server would hide an error in site.yaml behind its last good content.
		err = runQuietly(exec.CommandContext(ctx, siteBinary, "check"))
	}
	placeholder.Close()
	if err != nil {
		return err
	}
	if err := runWithOutput(exec.CommandContext(ctx, siteBinary, "serve")); err != nil {
		return err
	}
	return errors.New("the site has stopped")
}

// runWithOutput passes a command's output to the terminal, and also puts it into the error if the command fails.
func runWithOutput(cmd *exec.Cmd) error {
	var output bytes.Buffer
	cmd.Stdout = io.MultiWriter(os.Stderr, &output)
	cmd.Stderr = cmd.Stdout
	cmd.WaitDelay = 100 * time.Millisecond // The site's picture converter may keep the pipe open.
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

// serveFailurePage answers every request with the failure. The answer is HTML, so that templ adds its reload script.
func serveFailurePage(ctx context.Context, addr string, failure error) error {
	showFailure := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(http.StatusInternalServerError)
		fmt.Fprintf(w, "<!doctype html><title>The site is not running</title><body><pre>%s</pre></body>",
			html.EscapeString(failure.Error()))
	}
	server := &http.Server{Addr: addr, Handler: http.HandlerFunc(showFailure)}
	context.AfterFunc(ctx, func() { server.Close() })
	if err := server.ListenAndServe(); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
