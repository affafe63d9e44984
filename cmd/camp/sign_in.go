package main

import (
	"context"
	"fmt"
	"strings"
	"time"
	"unicode"

	"camp/content"
	"camp/internal/editing/signin"
	"camp/internal/live"
)

// EditorConfig holds the settings of the owner's editor.
type EditorConfig struct {
	Editors string `env:"EDITORS" placeholder:"ADDRESS,..." help:"Who may sign in at /edit. Default: nobody, and there is no editor."`
}

// mostEditors keeps their sign-in codes within the day's mail.
const mostEditors = 8

// editors is nil when the editor is off.
func (c EditorConfig) editors() (addresses []string, err error) {
	for typed := range strings.FieldsFuncSeq(c.Editors, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }) {
		var address content.Email
		if err := address.UnmarshalText([]byte(typed)); err != nil {
			return nil, fmt.Errorf("EDITORS: %w", err)
		}
		addresses = append(addresses, strings.ToLower(string(address)))
	}
	if len(addresses) > mostEditors {
		return nil, fmt.Errorf("EDITORS: name %d addresses at most", mostEditors)
	}
	return addresses, nil
}

func (c *Config) signInBook(editors []string) signin.Store {
	return signin.Store{Dir: c.DataDir, Editors: editors, Now: time.Now}
}

type signInCommand struct {
	Email string `arg:"" help:"One of the addresses in EDITORS."`
}

func (s signInCommand) Run(ctx context.Context, config *Config, console console) error {
	editors, err := config.editors()
	if err != nil {
		return err
	}
	book := config.signInBook(editors)
	email, ok := book.FindEditor(s.Email)
	if !ok {
		return fmt.Errorf("EDITORS does not name %q. Run this with the server's settings", s.Email)
	}
	if err := config.makeDataDir(); err != nil {
		return err
	}
	code, err := book.NewPrintedCode(ctx, email)
	if err != nil {
		return err
	}
	fmt.Fprintln(console.err, `Type this at /edit, under "I have a code". It works once, for 15 minutes.`)
	_, err = fmt.Fprintln(console.out, code)
	return err
}

// checkWritable says why the editor could not save. It returns nil if the editor is off.
func (s settings) checkWritable(origin live.Origin) error {
	if s.editors == nil {
		return nil
	}
	if err := origin.CheckWritable(); err != nil {
		return fmt.Errorf("EDITORS: the editor %w", err)
	}
	return nil
}
