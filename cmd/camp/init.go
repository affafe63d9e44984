package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"camp/content"
	"camp/media"
)

type initCommand struct {
	Dir string `arg:"" help:"The folder to write to. It is created if it does not exist."`
}

func (c initCommand) Run(console console) error {
	entries, err := fs.ReadDir(content.SampleFolder, ".")
	if err != nil {
		return err
	}
	names := []string{"media"}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	// The command does not even add files to a folder that exists, because the samples would then appear on the
	// owner's site.
	for _, name := range names {
		path := filepath.Join(c.Dir, name)
		_, err := os.Lstat(path)
		if err == nil {
			return fmt.Errorf("%s already exists, so nothing was written. Name a new folder", path)
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if err := os.CopyFS(filepath.Join(c.Dir, "media"), media.Sample); err != nil {
		return err
	}
	if err := os.CopyFS(c.Dir, content.SampleFolder); err != nil {
		return err
	}
	written := strings.Join(names, ", ")
	command := "camp serve " + quoteForShell(c.Dir)
	_, err = fmt.Fprintf(console.out, "Wrote %s into %s. Serve them with:\n\n  %s\n", written, c.Dir, command)
	return err
}

var safeShellWord = regexp.MustCompile(`^[\w./-]+$`)

// quoteForShell quotes a text if a shell would otherwise split or expand it.
func quoteForShell(text string) string {
	if safeShellWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
