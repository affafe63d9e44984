package main

import (
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/lmittmann/tint"
	"golang.org/x/term"
)

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// newLogger returns a logger that writes readable text on a terminal and in the watch loop, and JSON everywhere else.
func newLogger(w io.Writer) *slog.Logger {
	if isTerminal(w) || inWatchLoop() {
		options := &tint.Options{TimeFormat: time.TimeOnly, NoColor: os.Getenv("NO_COLOR") != ""}
		return slog.New(tint.NewTextHandler(w, options))
	}
	return slog.New(slog.NewJSONHandler(w, nil))
}

// surviveClosedLog keeps the server up when the reader of its log has gone. Go ends a
// program that writes to a broken standard stream, unless the program has asked to receive SIGPIPE.
func surviveClosedLog() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }
