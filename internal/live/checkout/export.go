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

// SkippedFile is a file of a commit that is not in the commit's folder. Reason says why, and what the owner can do.
type SkippedFile struct{ Path, Reason string }

// skippedListFile is in each commit's folder, and holds its skipped files as JSON.
const skippedListFile = "left-out.json"

// SkippedFiles lists the commit's links and submodules, its misplaced files, and its files with unusable names.
func (c Commit) SkippedFiles() []SkippedFile {
	var skipped []SkippedFile
	if data, err := os.ReadFile(filepath.Join(c.Dir, skippedListFile)); err == nil {
		_ = json.Unmarshal(data, &skipped) // The method export wrote the file, so it is valid.
	}
	return skipped
}

// treeEntry is one file of a commit, as `git ls-tree` describes it.
type treeEntry struct {
	mode   string
	blobID string
	path   string
}

// treeLine matches a line of `git ls-tree -r` about a file at the top of the repository, or in a folder that
// the site reads. Its groups are the fields of a treeEntry.
var treeLine = regexp.MustCompile(`(?s)^(\d+) \w+ ([0-9a-f]{40})\t([^/]+|(?:pages|translations|media)/.+)$`)

// isPlainFile is false for a symbolic link and for a submodule.
func (e treeEntry) isPlainFile() bool { return strings.HasPrefix(e.mode, "100") }

// belongsToSite is false for a file at the top of the repository that the site does not read, such as a README.
func (e treeEntry) belongsToSite() bool {
	if strings.Contains(e.path, "/") || content.IsPageOrTranslation(e.path) {
		return true
	}
	return slices.Contains([]string{"site.yaml", "pages", "translations", "media"}, e.path)
}

// export writes the files of a commit into a folder of their own. It does not use `git checkout`, which would obey
// the repository's attributes and create its links. export runs nothing from the repository, and makes only plain
// files. The files are hard links, so a file that is the same in two commits takes room only once.
func (c *Checkout) export(ctx context.Context, commitID string) error {
	if _, err := os.Stat(c.path(commitsFolder, commitID)); err == nil {
		return nil // The branch has been put back to the commit that is shown.
	}
	entries, err := c.listTree(ctx, commitID)
	if err != nil {
		return err
	}
	dir := c.path(commitsFolder, "unfinished")
	// The site needs a media folder even if it is empty, and git keeps no empty folder.
	mediaErr := os.MkdirAll(filepath.Join(dir, "media"), 0o700)
	filesErr := os.MkdirAll(c.path(filesFolder), 0o700)
	if err := errors.Join(mediaErr, filesErr); err != nil {
		return err
	}

	var skipped []SkippedFile
	for _, entry := range entries {
		skipReason, err := c.exportFile(ctx, entry, dir)
		if err != nil {
			return err
		}
		if skipReason != "" {
			skipped = append(skipped, SkippedFile{Path: entry.path, Reason: skipReason})
		}
	}
	skippedJSON, _ := json.Marshal(skipped) // Strings can always be encoded.
	if err := os.WriteFile(filepath.Join(dir, skippedListFile), skippedJSON, 0o600); err != nil {
		return err
	}
	return os.Rename(dir, c.path(commitsFolder, commitID))
}

// listTree lists the files of a commit that treeLine matches.
func (c *Checkout) listTree(ctx context.Context, commitID string) ([]treeEntry, error) {
	var output bytes.Buffer
	if err := c.git(ctx, &output, "ls-tree", "-r", "-z", commitID); err != nil {
		return nil, err
	}
	var entries []treeEntry
	for line := range strings.SplitSeq(output.String(), "\x00") {
		if match := treeLine.FindStringSubmatch(line); match != nil {
			entries = append(entries, treeEntry{mode: match[1], blobID: match[2], path: match[3]})
		}
	}
	return entries, nil
}

// exportFile puts one file into dir. If it skips a file that the owner meant for the site, it returns the reason.
func (c *Checkout) exportFile(ctx context.Context, entry treeEntry, dir string) (skipReason string, err error) {
	if !entry.belongsToSite() {
		advice := content.MisplacedFileAdvice(entry.path)
		if advice == "" {
			return "", nil
		}
		return "it is not used where it lies. " + validation.New(advice).Error(), nil
	}
	if !entry.isPlainFile() {
		return "it is a link, and links are not followed: put the file itself into the repository", nil
	}
	if err := c.storeFile(ctx, entry.blobID); err != nil {
		return "", err
	}
	err = linkFile(c.path(filesFolder, entry.blobID), dir, entry.path)
	if errors.Is(err, errUnusableName) {
		return err.Error(), nil
	}
	return "", err
}

var errUnusableName = errors.New("the server cannot use this name: give it a shorter, plainer one")

// linkFile makes a hard link to storedFile under a name in dir. It refuses a name that would lead out of dir.
func linkFile(storedFile, dir, name string) error {
	if !filepath.IsLocal(name) || filepath.Clean(name) != name {
		return errUnusableName
	}
	path := filepath.Join(dir, name)
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err == nil {
		err = os.Link(storedFile, path)
	}
	if errors.Is(err, syscall.ENAMETOOLONG) || errors.Is(err, os.ErrExist) {
		return errUnusableName
	}
	return err
}

// storeFile writes the content with that git id into filesFolder, unless it is there already.
func (c *Checkout) storeFile(ctx context.Context, blobID string) error {
	path := c.path(filesFolder, blobID)
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	file, err := renameio.NewPendingFile(path, renameio.WithTempDir(c.path(filesFolder)))
	if err != nil {
		return err
	}
	defer func() { _ = file.Cleanup() }()
	if err := c.git(ctx, file, "cat-file", "blob", blobID); err != nil {
		return err
	}
	// The media cache knows a file by its modification time. A time that is made from the id is the same in
	// every checkout, so no picture is converted again, even when the repository moves.
	seconds, _ := strconv.ParseInt(blobID[:7], 16, 64) // treeLine matches only hexadecimal ids.
	if err := os.Chtimes(file.Name(), time.Time{}, time.Unix(seconds, 0)); err != nil {
		return err
	}
	return file.CloseAtomicallyReplace()
}

// removeUnused removes the commits and stored files that neither Latest nor Shown needs.
func (c *Checkout) removeUnused() error {
	var err error
	commitDirs, _ := os.ReadDir(c.path(commitsFolder)) // The folder does not exist before the first download.
	for _, dir := range commitDirs {
		if id := dir.Name(); id != c.Latest().ID && id != c.Shown().ID {
			err = errors.Join(err, os.RemoveAll(c.path(commitsFolder, id)))
		}
	}
	storedFiles, _ := os.ReadDir(c.path(filesFolder))
	for _, file := range storedFiles {
		if path := c.path(filesFolder, file.Name()); hasNoOtherLink(path) {
			err = errors.Join(err, os.Remove(path))
		}
	}
	if err != nil {
		return fmt.Errorf("remove old commits: %w", err)
	}
	return nil
}

// hasNoOtherLink reports whether path is the only name of its file, which means that no commit uses the file.
func hasNoOtherLink(path string) bool {
	var info syscall.Stat_t
	return syscall.Stat(path, &info) == nil && info.Nlink == 1
}
