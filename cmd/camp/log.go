package main

import (
	"io"
	"log/slog"
	"os"
	"sync"
	"time"

	"github.com/lmittmann/tint"
	"golang.org/x/term"
)

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// newLogger writes for people on a terminal and in the watch loop, and JSON everywhere else.
// Call flush before the program ends.
func newLogger(w io.Writer) (log *slog.Logger, flush func()) {
	if isTerminal(w) || inWatchLoop() {
		return slog.New(tint.NewTextHandler(w, &tint.Options{TimeFormat: time.TimeOnly, NoColor: os.Getenv("NO_COLOR") != ""})), func() {}
	}
	lines := &batcher{out: w}
	return slog.New(slog.NewJSONHandler(lines, nil)), lines.flush
}

// batcher writes a line at once, and the lines that follow within 10 ms together,
// so that a busy server does not pay a system call for each request.
type batcher struct {
	mu      sync.Mutex
	out     io.Writer
	lines   []byte // not a bufio.Writer, which would give up for good after one full disk
	waiting bool
}

func (b *batcher) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.lines = append(b.lines, line...)
	if !b.waiting || len(b.lines) > 32<<10 {
		b.send()
	}
	if !b.waiting {
		b.waiting = true
		time.AfterFunc(10*time.Millisecond, b.flush)
	}
	return len(line), nil
}

func (b *batcher) flush() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.waiting = false
	b.send()
}

func (b *batcher) send() {
	if len(b.lines) > 0 {
		_, _ = b.out.Write(b.lines) // there is nowhere left to report it
		b.lines = b.lines[:0]
	}
}
