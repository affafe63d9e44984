package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "dev:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()

	switch {
	case len(args) == 0:
		return watch(ctx)
	case len(args) == 1 && args[0] == "serve":
		return serve(ctx, os.Getenv("ADDR"))
	default:
		return errors.New("usage: dev [serve]")
	}
}
