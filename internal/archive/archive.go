// Package archive writes the database and the files that the site reads into one zip, laid out as DATA_DIR is.
package archive

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"time"

	"camp/content"
	"camp/internal/library"
	"camp/internal/store"
)

// Folder is the owner's folder in an archive, and in DATA_DIR.
const Folder = "content"

// Contents are what goes into an archive. Nothing else does: no code, device, certificate or stray file.
type Contents struct {
	DataDir string
	Source  content.Source
	Library *library.Library
}

// Write writes nothing until the database has been copied.
func (c Contents) Write(ctx context.Context, w io.Writer) error {
	dir, err := os.MkdirTemp(c.DataDir, "archive-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	media, names, listErr := c.Library.Files()
	if err := errors.Join(listErr, store.Backup(ctx, c.DataDir, filepath.Join(dir, store.File))); err != nil {
		return err
	}
	out := zip.NewWriter(w)
	add := func(name string, method uint16, from io.Reader) error {
		header := &zip.FileHeader{Name: name, Method: method, Modified: time.Now()}
		header.SetMode(0o644)
		file, err := out.CreateHeader(header)
		if err == nil {
			_, err = io.Copy(file, from)
		}
		return err
	}
	addFile := func(name string, method uint16, folder fs.FS, from string) error {
		file, err := folder.Open(from)
		if err != nil {
			return err
		}
		defer file.Close()
		return add(name, method, file)
	}
	if err := addFile(store.File, zip.Deflate, os.DirFS(dir), store.File); err != nil {
		return err
	}
	source := safeWithoutPairing(c.Source)
	for _, name := range source.Names() {
		as := name
		if name == source.Site {
			as = "site.yaml"
		}
		if err := add(path.Join(Folder, as), zip.Deflate, bytes.NewReader(source.Files[name])); err != nil {
			return err
		}
	}
	for _, name := range names {
		if err := addFile(path.Join(Folder, "media", name), zip.Store, media, name); err != nil {
			return err
		}
	}
	return out.Close()
}

// safeWithoutPairing converts released translation files if the texts that they were paired with have changed since.
// A restored server would pair them with the new ones.
func safeWithoutPairing(source content.Source) content.Source {
	if len(source.Paired) == 0 {
		return source
	}
	convert := func(source content.Source) (files map[string][]byte) {
		if site, _ := content.Load(source); site != nil {
			files, _ = site.Converted() // files with a mistake go in as they are
		}
		return files
	}
	afresh := source
	afresh.Paired = nil
	if kept := convert(source); !maps.EqualFunc(kept, convert(afresh), bytes.Equal) {
		return source.WithAll(kept)
	}
	return source
}
