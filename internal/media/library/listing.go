package library

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"camp/internal/text/validation"
)

// listedFile is a name in the media folder, as far as a directory listing tells.
type listedFile struct {
	path    string // with the folder in its usual spelling
	source  source
	mode    fs.FileMode // so that mending the permissions counts as a change
	problem string
}

// listFiles returns the media folder's entries without opening any file.
func (l *Library) listFiles() ([]listedFile, error) {
	top, err := l.readRoot()
	if err != nil {
		return nil, err
	}
	var entries []listedFile
	for _, dir := range top {
		if isSystemFile(dir.Name()) {
			continue
		}
		known := knownFolder(dir.Name())
		if known == "" {
			entries = append(entries, listedFile{path: dir.Name(), problem: misplacedReason(dir)})
			continue
		}
		files, err := fs.ReadDir(l.files, dir.Name())
		if err != nil {
			entries = append(entries, listedFile{path: known, problem: unreadableReason(err)})
		}
		for _, file := range files {
			if !isSystemFile(file.Name()) {
				entries = append(entries, l.describe(known, dir.Name(), file))
			}
		}
	}
	return entries, nil
}

func (l *Library) readRoot() ([]fs.DirEntry, error) {
	top, err := fs.ReadDir(l.files, ".")
	if err != nil {
		return nil, fmt.Errorf("read the media folder: %w", err)
	}
	return top, nil
}

func (l *Library) describe(known, dir string, file fs.DirEntry) listedFile {
	e, name := listedFile{path: path.Join(known, file.Name())}, path.Join(dir, file.Name())
	info, err := file.Info()
	if file.Type() == fs.ModeSymlink {
		info, err = fs.Stat(l.files, name)
	}
	switch {
	case err != nil:
		e.problem = unreadableReason(err)
	case info.IsDir():
		e.problem = "folders inside " + known + "/ are not read: move the files up into " + known + "/"
	case !info.Mode().IsRegular():
		e.problem = "it is not an ordinary file: remove it"
	default:
		e.source, e.mode = newSource(l.files, name, info), info.Mode()
		e.problem = wrongNameReason(known, file.Name())
	}
	return e
}

func knownFolder(name string) string {
	for _, known := range []string{ImagesFolder, GalleryFolder, VideosFolder, DocumentsFolder} {
		if strings.EqualFold(name, known) {
			return known
		}
	}
	return ""
}

// wrongNameReason returns why a file of this name does not belong in the folder, or "".
func wrongNameReason(folder, name string) string {
	switch {
	case isDocument(name) != (folder == DocumentsFolder):
		return "a PDF belongs in " + DocumentsFolder + "/, and nothing else does: move it"
	case isDocument(name):
		return ""
	case isClip(name) && folder != VideosFolder:
		return "it is a clip: move it into " + VideosFolder + "/"
	case isClip(name):
		return ""
	case !isPicture(name):
		return unsupportedTypeError(name).Error()
	default:
		return ""
	}
}

// unsupportedTypeError says why a file of this name is no photo, clip or document.
func unsupportedTypeError(name string) error {
	if extension(name) == "svg" {
		return validation.New(validation.SVGRefused)
	}
	return validation.New(validation.UnsupportedMedia)
}

func misplacedReason(e fs.DirEntry) string {
	switch {
	case e.IsDir():
		return fmt.Sprintf(
			"only %s/, %s/, %s/ and %s/ are read: move the files into one of them",
			GalleryFolder,
			VideosFolder,
			ImagesFolder,
			DocumentsFolder,
		)
	case isDocument(e.Name()):
		return "it lies outside the folders: move it into " + DocumentsFolder + "/"
	case isClip(e.Name()):
		return "it lies outside the folders: move it into " + VideosFolder + "/"
	case isPicture(e.Name()):
		return "it lies outside the folders: move it into " + GalleryFolder + "/, or " + ImagesFolder + "/ if site.yaml names it"
	default:
		return "it is neither a photo nor a clip: move it out of the media folder"
	}
}

func unreadableReason(err error) string {
	if errors.Is(err, errChanged) {
		return "the file is changing: wait for the copy to finish"
	}
	if errors.Is(err, fs.ErrPermission) {
		return "the server may not read it: allow that with chmod a+rX"
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Sprintf("it cannot be opened (%v): copy the file itself into the media folder, not a link to it", err)
}

// Files returns the media folder, and the names in it of the files that the site reads.
func (l *Library) Files() (folder fs.FS, names []string, err error) {
	entries, err := l.listFiles()
	for _, e := range entries {
		if e.problem == "" {
			names = append(names, e.source.name)
		}
	}
	return l.files, names, err
}
