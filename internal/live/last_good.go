package live

import (
	"archive/zip"
	"crypto/sha256"
	"encoding/hex"
	"path/filepath"

	"camp/content"
	"camp/internal/storage/disk"
	"camp/internal/text/validation"
)

// StateDir is the folder in DATA_DIR for one Origin. Each has its own, so no change of settings shows another site's content.
type StateDir string

// What a Home holds.
const (
	lastGoodFile   = "last-good.zip"
	checkoutFolder = "git"
)

func stateDirOf(dataDir, origin string) StateDir {
	return StateDir(filepath.Join(dataDir, "site", shortHash(origin)))
}

func shortHash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

func (h StateDir) path(name string) string { return filepath.Join(string(h), name) }

// writeLastGood makes a source the last good one.
func (h StateDir) writeLastGood(source content.Source) error {
	data, err := source.Pack()
	if err != nil {
		return err
	}
	return disk.WriteFile(h.path(lastGoodFile), data)
}

// LoadFiles reads a source as the server would: as the next version of the last good files.
func (o Origin) LoadFiles(source content.Source) (*content.Site, validation.Problems) {
	return content.Load(source.Following(o.readLastGood()))
}

// readLastGood is empty if nothing has been kept, or what was kept is damaged.
func (o Origin) readLastGood() (source content.Source) {
	archive, err := zip.OpenReader(o.StateDir.path(lastGoodFile))
	if err != nil {
		return source
	}
	defer archive.Close()
	source, _ = content.Unpack(archive, o.folderName(), filepath.Base(o.SiteFile))
	source.Rewordings = o.Folder().Rewordings()
	return source
}

// lastGoodSite is nil if nothing that was kept passes.
func (o Origin) lastGoodSite() *content.Site {
	source := o.readLastGood()
	if source.Files == nil {
		return nil
	}
	return chooseFiles(source, source, nil, nil).site
}
