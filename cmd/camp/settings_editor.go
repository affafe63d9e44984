package main

import (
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

// maxEditors is low enough that the sign-in codes of all editors fit into the daily limit for mail.
const maxEditors = 8

// editors returns the addresses in EDITORS, in lower case. It returns nil if the editor is off.
func (c EditorConfig) editors() ([]string, error) {
	isSeparator := func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }
	var addresses []string
	for typed := range strings.FieldsFuncSeq(c.Editors, isSeparator) {
		var address content.Email
		if err := address.UnmarshalText([]byte(typed)); err != nil {
			return nil, fmt.Errorf("EDITORS: %w", err)
		}
		addresses = append(addresses, strings.ToLower(string(address)))
	}
	if len(addresses) > maxEditors {
		return nil, fmt.Errorf("EDITORS: name %d addresses at most", maxEditors)
	}
	return addresses, nil
}

func (s settings) hasEditor() bool { return s.editors != nil }

// checkEditorCanSave returns the reason why the editor could not save. It returns nil if the editor is off.
func (s settings) checkEditorCanSave(origin live.Origin) error {
	if !s.hasEditor() {
		return nil
	}
	if err := origin.CheckWritable(); err != nil {
		return fmt.Errorf("EDITORS: the editor %w", err)
	}
	return nil
}

func (c *Config) signInStore(editors []string) signin.Store {
	return signin.Store{Dir: c.DataDir, Editors: editors, Now: time.Now}
}
