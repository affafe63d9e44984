package edit

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"camp/content"
)

// Folder says where the owner's files are, and where their history is kept.
type Folder struct {
	Dir        string // The folder of the site file.
	MediaDir   string
	HistoryDir string
}

// withRoot runs work on the folder that holds a file: Dir or MediaDir. With os.Root, no name and no symbolic link
// can lead out of that folder.
func (f Folder) withRoot(file SavedFile, work func(root *os.Root) error) error {
	dir := f.Dir
	if file.Media {
		dir = f.MediaDir
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	return work(root)
}

// mediaNameOnDisk returns a media path with its folder spelt as on disk, where the folder may have any capitals.
// For example, "images/dune.jpg" may become "Images/dune.jpg".
func (f Folder) mediaNameOnDisk(file string) string {
	dir, name := path.Split(file)
	entries, _ := os.ReadDir(f.MediaDir) // If the folder cannot be read, the caller will not find the file either.
	for _, entry := range entries {
		if strings.EqualFold(entry.Name()+"/", dir) {
			return entry.Name() + "/" + name
		}
	}
	return file
}

// hasMedia reports whether a media file exists. It ignores capitals, as the site does.
func (f Folder) hasMedia(file string) bool {
	dirOnDisk := filepath.Join(f.MediaDir, path.Dir(f.mediaNameOnDisk(file)))
	entries, _ := os.ReadDir(dirOnDisk) // The folder need not exist.
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		return content.Image(path.Join(path.Dir(file), entry.Name())).Is(file)
	})
}

// canRenameMedia reports whether a media file's new name is free. A file may take its own name in other capitals,
// except on a disk that ignores capitals, where a save could not tell the old file from the new one.
func (f Folder) canRenameMedia(from, to string) bool {
	if !content.Image(from).Is(to) {
		return !f.hasMedia(to)
	}
	_, err := os.Lstat(filepath.Join(f.MediaDir, f.mediaNameOnDisk(to)))
	return err != nil
}

func checksum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

func checksumOfFile(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := sha256.New()
	_, err = io.Copy(sum, file)
	return fmt.Sprintf("%x", sum.Sum(nil)), err
}

// copyIntoRoot copies the file at the path from to a name inside root.
func copyIntoRoot(root *os.Root, from, name string, mode fs.FileMode) error {
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer in.Close()
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	out, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	// The umask may have narrowed the mode. A failure is ignored, because some disks have no modes.
	_ = out.Chmod(mode)
	return copyAndClose(out, in)
}

// copyFromRoot copies the file that has a name inside root to the path to.
func copyFromRoot(root *os.Root, name, to string) error {
	in, err := root.Open(name)
	if err != nil {
		return err
	}
	defer in.Close()
	out, err := os.Create(to)
	if err != nil {
		return err
	}
	return copyAndClose(out, in)
}

func copyAndClose(out *os.File, in io.Reader) error {
	_, copyErr := io.Copy(out, in)
	syncErr := out.Sync()
	closeErr := out.Close()
	return errors.Join(copyErr, syncErr, closeErr)
}
