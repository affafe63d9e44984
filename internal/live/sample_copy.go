package live

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/google/renameio/v2"

	"camp/content"
	"camp/internal/media/library"
	"camp/internal/storage/disk"
	"camp/internal/text/translation"
	"camp/media"
)

// copySample writes the built-in sample into the owner's folder, so that the editor's first save has files to change.
// It is safe to interrupt at any point, because each folder appears whole and the site file is written last.
func (o Origin) copySample() error {
	if _, err := os.Stat(o.MediaDir); err != nil && o.MediaIsOptional {
		if err := copyAtomically(o.MediaDir, media.Sample); err != nil {
			return err
		}
	}
	if !o.IsSample() {
		return nil
	}
	siteDir := filepath.Dir(o.SiteFile)
	for _, name := range []string{"pages", translation.Folder} {
		dir := filepath.Join(siteDir, name)
		if _, err := os.Stat(dir); err == nil {
			continue
		}
		files, _ := fs.Sub(content.SampleFolder, name) // Sub fails only on an invalid name.
		if err := copyAtomically(dir, files); err != nil {
			return err
		}
	}
	return renameio.WriteFile(o.SiteFile, content.Sample, 0o644, renameio.WithTempDir(siteDir))
}

// draftDir names the hidden folder beside dir that copyAtomically fills.
func draftDir(dir string) string { return filepath.Join(filepath.Dir(dir), "."+filepath.Base(dir)) }

// copyAtomically copies files of the sample into a draft folder, and then renames that folder to dir.
func copyAtomically(dir string, files fs.FS) error {
	if err := disk.CheckFreeSpace(filepath.Dir(dir), disk.SizeOf(files)); err != nil {
		return err
	}
	draft := draftDir(dir)
	defer os.RemoveAll(draft) // After a failure, half a copy must not fill the disk.
	if err := errors.Join(os.RemoveAll(draft), os.CopyFS(draft, files)); err != nil {
		return err
	}
	if err := filepath.WalkDir(draft, setSampleTimeAndSync); err != nil {
		return err
	}
	return os.Rename(draft, dir)
}

// setSampleTimeAndSync flushes a copied file to disk, and gives it the time that the library assumes for the
// built-in sample. The media cache knows a file by its time, so the copies are not converted again.
func setSampleTimeAndSync(path string, _ fs.DirEntry, walkErr error) error {
	file, openErr := os.Open(path)
	if err := errors.Join(walkErr, openErr); err != nil {
		return err
	}
	return errors.Join(os.Chtimes(path, time.Time{}, library.SampleTime), file.Sync(), file.Close())
}
