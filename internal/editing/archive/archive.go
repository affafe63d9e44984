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

// These are the folders in an archive.
const (
	// ContentFolder holds the files of the site that is being served. It is also the owner's folder in DATA_DIR.
	ContentFolder = "content"
	// HeldBackFolder holds the owner's files that were not being served, because of an error in the content.
	HeldBackFolder = "held-back"
)

// Contents is what goes into an archive besides the database. No sign-in code, device, certificate or stray file does.
type Contents struct {
	Shown   content.Source // The text files that the served site is made from.
	Current content.Source // The text files as they are in the owner's folder.
	Library *library.Library
}

// Archive is a zip that is ready to be written. It holds its files open, so renaming or deleting them does
// not affect it.
type Archive struct {
	texts    map[string][]byte // By their names in the archive.
	database *os.File
	media    map[string]fs.File // By their names in the media folder.
}

// Open collects the texts and opens the media files. The caller must keep the editor from saving until Open returns.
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
	if err := a.openMediaWithRetries(c.Library); err != nil {
		a.Close()
		return nil, err
	}
	return a, nil
}

// pathIn returns the name of a text file in the archive. The site file is always site.yaml there, whatever its name is
// on this server.
func pathIn(folder string, source content.Source, name string) string {
	if name == source.Site {
		name = "site.yaml"
	}
	return path.Join(folder, name)
}

var errMediaChanged = fmt.Errorf("the media folder keeps changing: %w", fs.ErrNotExist)

// openMediaWithRetries starts again if the folder changes, because somebody may be renaming files on the server itself.
func (a *Archive) openMediaWithRetries(lib *library.Library) error {
	const maxTries = 50
	var err error
	for range maxTries {
		err = a.openMedia(lib)
		if !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	return err
}

// openMedia opens every media file that the site reads. It fails with fs.ErrNotExist if the folder changes meanwhile.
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
	_, namesAfterwards, err := lib.Files()
	if err == nil && !slices.Equal(names, namesAfterwards) {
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

// AddDatabase adds a copy of the database in dataDir. The copy takes space on the disk of scratchParent until Close.
// Its name is removed as soon as it is complete, so a process that is killed later leaves nothing behind.
func (a *Archive) AddDatabase(ctx context.Context, dataDir, scratchParent string) error {
	scratch, err := disk.NewScratch(scratchParent)
	if err != nil {
		return err
	}
	defer scratch.Remove()
	a.database, err = store.CopyInto(ctx, dataDir, scratch)
	return err
}

// HeldBackFiles lists the files in HeldBackFolder, by their names in the archive.
func (a *Archive) HeldBackFiles() (names []string) {
	for name := range a.texts {
		if strings.HasPrefix(name, HeldBackFolder+"/") {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// Size returns an upper limit for the size of the zip, in bytes.
func (a *Archive) Size() int64 {
	const overheadPerFile = 1000 // This is room for the zip's headers.
	var size int64
	for _, data := range a.texts {
		size += int64(len(data)) + overheadPerFile
	}
	openFiles := slices.Collect(maps.Values(a.media))
	openFiles = append(openFiles, a.database)
	for _, file := range openFiles {
		if info, err := file.Stat(); err == nil {
			size += info.Size() + overheadPerFile
		}
	}
	return size
}

// Write writes the zip. Call it only once, and after AddDatabase.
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
	// Photos and clips are compressed already, so they are only stored.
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

// Close closes the media files and the copy of the database.
func (a *Archive) Close() {
	a.closeMedia()
	if a.database != nil {
		a.database.Close()
	}
}
