package live

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"os"
	"path/filepath"

	"camp/content"
)

// Home is the folder in DATA_DIR for one Origin. Each has its own, so no change of settings shows another site's content.
type Home string

// What a Home holds.
const (
	lastGoodFile   = "last-good.zip"
	toldFile       = "told.json"
	checkoutFolder = "git"
)

func homeOf(dataDir, origin string) Home {
	return Home(filepath.Join(dataDir, "site", digest(origin)))
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

func (h Home) path(name string) string { return filepath.Join(string(h), name) }

// write replaces a file in one step, and syncs first so that a power cut leaves the old one or the new.
func (h Home) write(name string, data []byte) error {
	if err := os.MkdirAll(string(h), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(string(h), ".unfinished-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), h.path(name))
}

// keep makes a source the last good one.
func (h Home) keep(source content.Source) error {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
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
	return h.write(lastGoodFile, data.Bytes())
}

// lastGood is nil if nothing has been kept, or what was kept is damaged or no longer passes.
func (o Origin) lastGood() *content.Site {
	if o.Home == "" {
		return nil
	}
	archive, err := zip.OpenReader(o.Home.path(lastGoodFile))
	if err != nil {
		return nil
	}
	defer archive.Close()
	source, err := content.ReadSource(archive, o.folderName(), filepath.Base(o.SiteFile))
	if err != nil {
		return nil
	}
	return choose(source, source, nil).site
}
