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
	"slices"
	"strings"

	"github.com/google/uuid"

	"camp/internal/storage/disk"
)

// Folder is a Sender that writes each mail as an .eml file into the directory with this path.
type Folder string

func (f Folder) String() string { return ".eml files in " + string(f) }

// Send implements Sender. A second attempt replaces the file of the first.
func (f Folder) Send(_ context.Context, m Message) error {
	data, err := m.encode()
	if err != nil {
		return err
	}
	name := m.Date.UTC().Format("20060102-150405-") + m.Label + ".eml"
	return disk.WriteFile(filepath.Join(string(f), name), data)
}

var (
	// fileNamePattern matches the name of a file that is about enquiries. Such a name has a time and then a label. The
	// pattern captures the start of the label, which is an enquiry's reference, "digest" or "alert".
	fileNamePattern = regexp.MustCompile(`^\.?(?:\d{8}-\d{6}-)?(digest|alert|\w{4}-\w{4})-`)

	// referencePattern matches every reference, and also other words of the same shape.
	referencePattern = regexp.MustCompile(`\b\w{4}-\w{4}\b`)
)

// Remove deletes the mails about the enquiries with these references, and the alerts that mention one of them.
//
// A digest that lists one of them is written again without it. For that, writeDigest is called with the other
// references in the digest. If writeDigest fails or returns no text, the digest is deleted.
func (f Folder) Remove(references []string, writeDigest func(others []string) (Content, error)) error {
	files, err := os.ReadDir(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	isErased := map[string]bool{}
	for _, reference := range references {
		isErased[reference] = true
	}
	// A failure does not stop the loop, so that as much as possible is removed.
	for _, file := range files {
		match := fileNamePattern.FindStringSubmatch(file.Name())
		if match == nil {
			continue
		}
		labelStart := match[1]
		path := filepath.Join(string(f), file.Name())
		switch {
		case isErased[labelStart]:
			err = errors.Join(err, os.Remove(path))
		case labelStart == "digest":
			err = errors.Join(err, removeFromDigest(path, isErased, writeDigest))
		case labelStart == "alert":
			err = errors.Join(err, removeAlert(path, isErased))
		}
	}
	return err
}

// removeAlert deletes the alert in one file if it mentions an erased enquiry, because it may then name the guest.
func removeAlert(path string, isErased map[string]bool) error {
	data, err := os.ReadFile(path)
	if slices.ContainsFunc(findReferences(data), func(reference string) bool { return isErased[reference] }) {
		return os.Remove(path)
	}
	return err
}

// removeFromDigest rewrites or deletes the digest in one file, if it lists an erased enquiry.
func removeFromDigest(path string, isErased map[string]bool, writeDigest func([]string) (Content, error)) error {
	data, err := os.ReadFile(path)
	listed := findReferences(data)
	var others []string
	for _, reference := range listed {
		if !isErased[reference] {
			others = append(others, reference)
		}
	}
	listsErasedEnquiry := len(others) < len(listed)
	if !listsErasedEnquiry {
		return err
	}

	old, parseErr := mail.ReadMessage(bytes.NewReader(data))
	content, err := writeDigest(others)
	if parseErr != nil || err != nil || content.Text == "" {
		return errors.Join(err, os.Remove(path))
	}
	rewritten, err := messageWithHeader(old.Header, content).encode()
	if err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return disk.WriteFile(path, rewritten)
}

// findReferences lists everything in an encoded mail that looks like a reference, in order and without repeats.
func findReferences(data []byte) []string {
	// The quoted-printable encoding may break a line in the middle of a reference.
	text := strings.ReplaceAll(string(data), "=\r\n", "")
	var references []string
	seen := map[string]bool{}
	for _, reference := range referencePattern.FindAllString(text, -1) {
		if !seen[reference] {
			seen[reference] = true
			references = append(references, reference)
		}
	}
	return references
}

// messageWithHeader returns a new message with the date, the sender and the recipients of an old one. It ignores errors
// in the header, because Folder.Send has written it.
func messageWithHeader(header mail.Header, content Content) Message {
	m := Message{Content: content, ID: uuid.NewString()}
	m.Date, _ = header.Date()
	senders, _ := header.AddressList("From")
	for _, sender := range senders {
		m.From = *sender
	}
	recipients, _ := header.AddressList("To")
	for _, recipient := range recipients {
		m.To = append(m.To, recipient.Address)
	}
	return m
}
