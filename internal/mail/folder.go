package mail

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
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

// The names of the files: a time and a label, which begins with a reference or is a digest's.
var fileName = regexp.MustCompile(`^(?:\.|\d{8}-\d{6}-)(digest|\w{4}-\w{4})-`)

// Remove deletes the mails about the references, and the digests that hold one.
func (f Folder) Remove(references []string) error {
	files, err := os.ReadDir(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	gone := map[string]bool{}
	for _, reference := range references {
		gone[reference] = true
	}
	for _, file := range files {
		path, label := filepath.Join(string(f), file.Name()), fileName.FindStringSubmatch(file.Name())
		if label != nil && (gone[label[1]] || label[1] == "digest" && mentions(path, gone)) {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
}

var likeReference = regexp.MustCompile(`\b\w{4}-\w{4}\b`)

func mentions(path string, references map[string]bool) bool {
	data, _ := os.ReadFile(path)
	unfolded := strings.ReplaceAll(string(data), "=\r\n", "")
	return slices.ContainsFunc(likeReference.FindAllString(unfolded, -1), func(found string) bool { return references[found] })
}
