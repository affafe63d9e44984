package main

import (
	"context"
	"fmt"
)

type signInCommand struct {
	Email string `arg:"" help:"One of the addresses in EDITORS."`
}

func (s signInCommand) Run(ctx context.Context, config *Config, console console) error {
	editors, err := config.editors()
	if err != nil {
		return err
	}
	store := config.signInStore(editors)
	email, isEditor := store.FindEditor(s.Email)
	if !isEditor {
		return fmt.Errorf("EDITORS does not name %q. Run this command with the server's settings", s.Email)
	}
	if err := config.makeDataDir(); err != nil {
		return err
	}
	code, err := store.NewPrintedCode(ctx, email)
	if err != nil {
		return err
	}
	fmt.Fprintln(console.err, `Type this at /edit, under "I have a code". It works once, for 15 minutes.`)
	_, err = fmt.Fprintln(console.out, code)
	return err
}
