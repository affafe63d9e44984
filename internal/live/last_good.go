package live

import (
	"archive/zip"
	"crypto/sha256"
	"encoding/hex"
	"path/filepath"

	"camp/content"
	"camp/internal/storage/disk"
)

// StateDir is the folder in DATA_DIR where the server keeps what it knows about one Origin. Each Origin has its
// own folder, so that a change of settings never shows the content of another site.
type StateDir string

// These are the names in a StateDir.
const (
	lastGoodFile   = "last-good.zip"
	checkoutFolder = "git"
	historyFolder  = "history"
)

// stateDirOf names the StateDir of an Origin. originID is the site file's path, or the repository and its branch.
func stateDirOf(dataDir, originID string) StateDir {
	return StateDir(filepath.Join(dataDir, "site", shortHash(originID)))
}

func shortHash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

func (d StateDir) path(name string) string { return filepath.Join(string(d), name) }

// writeLastGood stores source as the last good files.
func (d StateDir) writeLastGood(source content.Source) error {
	data, err := source.Pack()
	if err != nil {
		return err
	}
	return disk.WriteFile(d.path(lastGoodFile), data)
}

// readLastGood returns the last good files. The result has no files if none were stored, or if the copy is damaged.
func (o Origin) readLastGood() content.Source {
	zipFile, err := zip.OpenReader(o.StateDir.path(lastGoodFile))
	if err != nil {
		return content.Source{}
	}
	defer zipFile.Close()
	source, _ := content.Unpack(zipFile, o.folderName(), filepath.Base(o.SiteFile))
	source.Rewordings = o.Folder().Rewordings()
	return source
}

// lastGoodSite loads the last good files. It returns nil if there are none, or if their site file is not valid.
func (o Origin) lastGoodSite() *content.Site {
	lastGood := o.readLastGood()
	if lastGood.Files == nil {
		return nil
	}
	return chooseFiles(lastGood, lastGood, nil, nil).site
}
