package mail

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Folder is a directory that receives each mail as an .eml file.
type Folder string

func (f Folder) String() string { return ".eml files in " + string(f) }

// Send implements Sender. A second try replaces the file of the first.
func (f Folder) Send(_ context.Context, m Message) error {
	data, err := m.encode()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(string(f), "."+m.Label+"-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	name := m.Date.UTC().Format("20060102-150405-") + m.Label + ".eml"
	return os.Rename(draft.Name(), filepath.Join(string(f), name))
}

// Remove deletes the mails whose labels hold one of the references.
func (f Folder) Remove(references []string) error {
	files, err := os.ReadDir(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, file := range files {
		if slices.ContainsFunc(references, func(r string) bool { return strings.Contains(file.Name(), r) }) {
			err = errors.Join(err, os.Remove(filepath.Join(string(f), file.Name())))
		}
	}
	return err
}
