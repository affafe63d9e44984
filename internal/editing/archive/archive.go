// Package archive writes the database and the files that the site reads into one zip, laid out as DATA_DIR is.
package archive

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"camp/content"
	"camp/internal/media/library"
	"camp/internal/storage/disk"
	"camp/internal/storage/store"
)

// The folders of an archive. Folder is also the owner's folder in DATA_DIR.
const (
	ContentFolder  = "content"
	HeldBackFolder = "held-back" // the files that were not on show, because of a mistake
)

// Contents are what goes into an archive. Nothing else does: no code, device, certificate or stray file.
type Contents struct {
	Shown   content.Source // the texts that the site is made from
	Current content.Source // the texts as they are in the owner's folder
	Library *library.Library
}

// Archive is ready to be written. It holds its files open, so it stays as it is while they are renamed or deleted.
type Archive struct {
	texts    map[string][]byte // by their names in the archive
	database *os.File
	media    map[string]fs.File // by their names in the media folder
}

// Open takes hold of the texts and the media. Nothing in the editor may change them until it returns.
func Open(c Contents) (*Archive, error) {
	a := &Archive{texts: map[string][]byte{}}
	shown := c.Shown.Standalone()
	for name, data := range shown.Files {
		a.texts[pathIn(ContentFolder, shown, name)] = data
	}
	for name, data := range c.Current.Files {
		if !bytes.Equal(data, c.Shown.Files[name]) {
			a.texts[pathIn(HeldBackFolder, c.Current, name)] = data
		}
	}
	// Somebody may also be renaming files on the server itself.
	const tries = 50
	var err error
	for range tries {
		if err = a.openMedia(c.Library); !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	if err != nil {
		a.Close()
		return nil, err
	}
	return a, nil
}

func pathIn(folder string, source content.Source, name string) string {
	if name == source.Site {
		name = "site.yaml"
	}
	return path.Join(folder, name)
}

var errMediaChanged = fmt.Errorf("the media folder keeps changing: %w", fs.ErrNotExist)

// openMedia fails with fs.ErrNotExist if the folder changes meanwhile.
func (a *Archive) openMedia(lib *library.Library) error {
	a.closeMedia()
	folder, names, err := lib.Files()
	if err != nil {
		return err
	}
	for _, name := range names {
		file, err := folder.Open(name)
		if err != nil {
			return err
		}
		a.media[name] = file
	}
	_, again, err := lib.Files()
	if err == nil && !slices.Equal(names, again) {
		return errMediaChanged
	}
	return err
}

func (a *Archive) closeMedia() {
	for _, file := range a.media {
		file.Close()
	}
	a.media = map[string]fs.File{}
}

// AddDatabase copies the database of a data folder. The copy takes room in scratchParent until Close, but it has no name
// there once it is made, so a process that is killed leaves nothing of it.
func (a *Archive) AddDatabase(ctx context.Context, dataDir, scratchParent string) error {
	scratch, err := disk.NewScratch(scratchParent)
	if err != nil {
		return err
	}
	defer scratch.Remove()
	a.database, err = store.CopyInto(ctx, dataDir, scratch)
	return err
}

// HeldBackFiles lists the archive's names for the files that were not on show.
func (a *Archive) HeldBackFiles() (names []string) {
	for name := range a.texts {
		if strings.HasPrefix(name, HeldBackFolder+"/") {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// Size is at least that of the zip.
func (a *Archive) Size() (size int64) {
	const headers = 1000
	for _, data := range a.texts {
		size += int64(len(data)) + headers
	}
	for _, file := range append(slices.Collect(maps.Values(a.media)), a.database) {
		if info, err := file.Stat(); err == nil {
			size += info.Size() + headers
		}
	}
	return size
}

// Write writes the zip. It can be called once, after AddDatabase.
func (a *Archive) Write(w io.Writer) error {
	out := zip.NewWriter(w)
	if err := addToZip(out, store.FileName, zip.Deflate, a.database); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(a.texts)) {
		if err := addToZip(out, name, zip.Deflate, bytes.NewReader(a.texts[name])); err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(a.media)) {
		if err := addToZip(out, path.Join(ContentFolder, "media", name), zip.Store, a.media[name]); err != nil {
			return err
		}
	}
	return out.Close()
}

func addToZip(out *zip.Writer, name string, method uint16, from io.Reader) error {
	header := &zip.FileHeader{Name: name, Method: method, Modified: time.Now()}
	header.SetMode(0o644)
	file, err := out.CreateHeader(header)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, from)
	return err
}

// Close lets go of the files.
func (a *Archive) Close() {
	a.closeMedia()
	if a.database != nil {
		a.database.Close()
	}
}
