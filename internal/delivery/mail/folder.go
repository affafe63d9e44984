package mail

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"net/mail"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/google/uuid"

	"camp/internal/storage/disk"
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
	return disk.WriteFile(filepath.Join(string(f), m.Date.UTC().Format("20060102-150405-")+m.Label+".eml"), data)
}

// The names of the files: a time and a label, which begins with a reference or is a digest's.
var fileName = regexp.MustCompile(`^\.?(?:\d{8}-\d{6}-)?(digest|\w{4}-\w{4})-`)

// Remove deletes the mails about the references. A digest that holds one is written again, by a function that is given
// the other references in it, or deleted if that has no text for them.
func (f Folder) Remove(references []string, rewrite func(others []string) (Content, error)) error {
	files, err := os.ReadDir(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	gone := map[string]bool{}
	for _, reference := range references {
		gone[reference] = true
	}
	for _, file := range files {
		switch path, label := filepath.Join(string(f), file.Name()), fileName.FindStringSubmatch(file.Name()); {
		case label == nil:
		case gone[label[1]]:
			err = errors.Join(err, os.Remove(path))
		case label[1] == "digest":
			err = errors.Join(err, removeFromDigest(path, gone, rewrite))
		}
	}
	return err
}

var likeReference = regexp.MustCompile(`\b\w{4}-\w{4}\b`)

func removeFromDigest(path string, gone map[string]bool, rewrite func([]string) (Content, error)) error {
	data, err := os.ReadFile(path)
	var others []string
	seen, holdsOne := map[string]bool{}, false
	for _, found := range likeReference.FindAllString(strings.ReplaceAll(string(data), "=\r\n", ""), -1) {
		if holdsOne = holdsOne || gone[found]; !gone[found] && !seen[found] {
			others, seen[found] = append(others, found), true
		}
	}
	if !holdsOne {
		return err
	}
	old, readErr := mail.ReadMessage(bytes.NewReader(data))
	content, err := rewrite(others)
	if readErr != nil || err != nil || content.Text == "" {
		return errors.Join(err, os.Remove(path))
	}
	m := Message{Content: content, ID: uuid.NewString()}
	m.Date, _ = old.Header.Date() // Send wrote these headers
	from, _ := old.Header.AddressList("From")
	to, _ := old.Header.AddressList("To")
	for _, address := range from {
		m.From = *address
	}
	for _, address := range to {
		m.To = append(m.To, address.Address)
	}
	if data, err = m.encode(); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return disk.WriteFile(path, data)
}
