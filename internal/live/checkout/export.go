package checkout

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/google/renameio/v2"

	"camp/content"
	"camp/internal/text/validation"
)

// SkippedFile is a file of a commit that is not in its folder. Reason names the cure.
type SkippedFile struct{ Path, Reason string }

const skippedListFile = "left-out.json"

// SkippedFiles lists the links, submodules and impossible names among the commit's files.
func (c Commit) SkippedFiles() (list []SkippedFile) {
	if data, err := os.ReadFile(filepath.Join(c.Dir, skippedListFile)); err == nil {
		_ = json.Unmarshal(data, &list) // export wrote it
	}
	return list
}

// treeLine is a line of `git ls-tree -r` about something at the top, or in a folder that the site reads: mode, id and path.
var treeLine = regexp.MustCompile(`(?s)^(\d+) \w+ ([0-9a-f]{40})\t([^/]+|(?:pages|translations|media)/.+)$`)

// export lays a commit out as files. `git checkout` would obey the repository's attributes and make its
// links; this runs nothing and makes only plain files. Being hard links, unchanged files take no more room.
func (c *Checkout) export(ctx context.Context, id string) error {
	if _, err := os.Stat(c.path(commitsFolder, id)); err == nil {
		return nil // the branch has been put back to the commit on show
	}
	var tree bytes.Buffer
	if err := c.git(ctx, &tree, "ls-tree", "-r", "-z", id); err != nil {
		return err
	}
	dir := c.path(commitsFolder, "unfinished")
	// git keeps no empty folder.
	if err := errors.Join(
		os.MkdirAll(filepath.Join(dir, "media"), 0o700),
		os.MkdirAll(c.path(filesFolder), 0o700),
	); err != nil {
		return err
	}
	var leftOut []SkippedFile
	for line := range strings.SplitSeq(tree.String(), "\x00") {
		m := treeLine.FindStringSubmatch(line)
		if m == nil {
			continue
		}
		mode, file, name := m[1], m[2], m[3]
		if !strings.Contains(name, "/") && !content.IsPageOrTranslation(name) &&
			!slices.Contains([]string{"site.yaml", "pages", "translations", "media"}, name) {
			if advice := content.MisplacedFileAdvice(name); advice != "" {
				leftOut = append(
					leftOut,
					SkippedFile{name, "it is not used where it lies. " + validation.New(advice).Error()},
				)
			}
			continue
		}
		if !strings.HasPrefix(mode, "100") {
			leftOut = append(
				leftOut,
				SkippedFile{name, "it is a link, and links are not followed: put the file itself into the repository"},
			)
			continue
		}
		if err := c.storeFile(ctx, file); err != nil {
			return err
		}
		if err := linkFile(c.path(filesFolder, file), dir, name); errors.Is(err, errUnusableName) {
			leftOut = append(leftOut, SkippedFile{name, err.Error()})
		} else if err != nil {
			return err
		}
	}
	list, _ := json.Marshal(leftOut) // strings always encode
	if err := os.WriteFile(filepath.Join(dir, skippedListFile), list, 0o600); err != nil {
		return err
	}
	return os.Rename(dir, c.path(commitsFolder, id))
}

var errUnusableName = errors.New("the server cannot use this name: give it a shorter, plainer one")

func linkFile(file, dir, name string) error {
	if !filepath.IsLocal(name) || filepath.Clean(name) != name {
		return errUnusableName
	}
	path := filepath.Join(dir, name)
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err == nil {
		err = os.Link(file, path)
	}
	if errors.Is(err, syscall.ENAMETOOLONG) || errors.Is(err, os.ErrExist) {
		return errUnusableName
	}
	return err
}

// storeFile writes the content with that id into files, unless it is there.
func (c *Checkout) storeFile(ctx context.Context, id string) error {
	if _, err := os.Stat(c.path(filesFolder, id)); err == nil {
		return nil
	}
	file, err := renameio.NewPendingFile(c.path(filesFolder, id), renameio.WithTempDir(c.path(filesFolder)))
	if err != nil {
		return err
	}
	defer func() { _ = file.Cleanup() }()
	if err := c.git(ctx, file, "cat-file", "blob", id); err != nil {
		return err
	}
	// The media cache knows a file by its time of modification. Made from the id, that is the same in every
	// checkout, so no picture is converted again, even when the repository moves.
	seconds, _ := strconv.ParseInt(id[:7], 16, 64) // entry matches only hexadecimal ids
	if err := os.Chtimes(file.Name(), time.Time{}, time.Unix(seconds, 0)); err != nil {
		return err
	}
	return file.CloseAtomicallyReplace()
}

// removeUnused leaves only what Latest and Shown need.
func (c *Checkout) removeUnused() error {
	folders, _ := os.ReadDir(c.path(commitsFolder)) // absent before the first download
	var err error
	for _, folder := range folders {
		if id := folder.Name(); id != c.Latest().ID && id != c.Shown().ID {
			err = errors.Join(err, os.RemoveAll(c.path(commitsFolder, id)))
		}
	}
	contents, _ := os.ReadDir(c.path(filesFolder))
	for _, file := range contents {
		var info syscall.Stat_t
		if path := c.path(filesFolder, file.Name()); syscall.Stat(path, &info) == nil && info.Nlink == 1 {
			err = errors.Join(err, os.Remove(path))
		}
	}
	if err != nil {
		return fmt.Errorf("remove old commits: %w", err)
	}
	return nil
}
