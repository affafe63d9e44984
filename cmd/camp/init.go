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
	Dir string `arg:"" help:"The folder to write to. It is made if need be."`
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
	// Even adding the samples to an owner's folders would put them on the site.
	for _, name := range names {
		path := filepath.Join(c.Dir, name)
		if _, err := os.Lstat(path); err == nil {
			return fmt.Errorf("%s already exists, so nothing was written. Name a new folder", path)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if err := os.CopyFS(filepath.Join(c.Dir, "media"), media.Sample); err != nil {
		return err
	}
	if err := os.CopyFS(c.Dir, content.SampleFolder); err != nil {
		return err
	}
	_, err = fmt.Fprintf(
		console.out,
		"Wrote %s into %s. Serve them with:\n\n  camp serve %s\n",
		strings.Join(names, ", "),
		c.Dir,
		shellWord(c.Dir),
	)
	return err
}

var plainWord = regexp.MustCompile(`^[\w./-]+$`)

// shellWord quotes a text that a shell would not take as it is.
func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
