package live

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"io/fs"
	"path/filepath"

	"camp/content"
	"camp/internal/storage/disk"
	"camp/internal/text/translation"
)

// StateDir is the folder in DATA_DIR for one Origin. Each has its own, so no change of settings shows another site's content.
type StateDir string

// What a Home holds.
const (
	lastGoodFile   = "last-good.zip"
	pairedFile     = "paired.json" // inside that
	checkoutFolder = "git"
)

func homeOf(dataDir, origin string) StateDir {
	return StateDir(filepath.Join(dataDir, "site", digest(origin)))
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

func (h StateDir) path(name string) string { return filepath.Join(string(h), name) }

// keep makes a source the last good one.
func (h StateDir) keep(source content.Source) error {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	paired, _ := json.Marshal(source.Paired) // these types always encode
	source = source.With(pairedFile, paired)
	for _, name := range source.Names() {
		file, err := archive.Create(name)
		if err != nil {
			return err
		}
		if _, err := file.Write(source.Files[name]); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return disk.WriteFile(h.path(lastGoodFile), data.Bytes())
}

// kept is empty if nothing has been kept, or what was kept is damaged.
func (o Origin) kept() (source content.Source) {
	archive, err := zip.OpenReader(o.StateDir.path(lastGoodFile))
	if err != nil {
		return source
	}
	defer archive.Close()
	source, _ = content.ReadSource(archive, o.folderName(), filepath.Base(o.SiteFile))
	source.Rewordings = o.Folder().Rewordings()
	if paired, err := fs.ReadFile(archive, pairedFile); err == nil {
		_ = json.Unmarshal(paired, &source.Paired) // without it, the files are paired as they were when they were kept
	}
	return source
}

// lastGood is nil if nothing that was kept passes.
func (o Origin) lastGood() *content.Site {
	source := o.kept()
	if source.Files == nil {
		return nil
	}
	return choose(source, source, nil, nil).site
}

// Paired is how the released translation files were paired when they were last good.
func (o Origin) Paired() map[string]translation.Pairing {
	source := o.kept()
	if source.Files != nil && source.Paired == nil { // an earlier release kept them
		if site, _ := content.Load(source); site != nil {
			return site.Source().Paired
		}
	}
	return source.Paired
}
