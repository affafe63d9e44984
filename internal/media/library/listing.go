package library

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"camp/internal/text/validation"
)

// listedFile is what a directory listing says about one name in the media folder.
type listedFile struct {
	path           string // The folder in this path has its standard spelling, such as "Videos".
	source         source
	mode           fs.FileMode // It is kept so that fixing the permissions counts as a change.
	unusableReason string      // Why the site cannot use the file, or "".
}

// key identifies a file from one scan to the next. It is the path as it is spelled on disk, if that is known.
func (f listedFile) key() string {
	if f.source.name != "" {
		return f.source.name
	}
	return f.path
}

// isSameVersion reports whether two listings of a file show no change.
func (f listedFile) isSameVersion(other listedFile) bool {
	hasSameContent := f.source.size == other.source.size && f.source.modified == other.source.modified
	return hasSameContent && f.mode == other.mode && f.unusableReason == other.unusableReason
}

// listFiles lists the media folder without opening any file.
func (l *Library) listFiles() ([]listedFile, error) {
	rootEntries, err := l.readRoot()
	if err != nil {
		return nil, err
	}
	var files []listedFile
	for _, rootEntry := range rootEntries {
		nameOnDisk := rootEntry.Name()
		if isSystemFile(nameOnDisk) {
			continue
		}
		standardName := standardFolderName(nameOnDisk)
		if standardName == "" {
			files = append(files, listedFile{path: nameOnDisk, unusableReason: misplacedReason(rootEntry)})
			continue
		}
		entries, err := fs.ReadDir(l.files, nameOnDisk)
		if err != nil {
			files = append(files, listedFile{path: standardName, unusableReason: unreadableReason(err)})
		}
		for _, entry := range entries {
			if !isSystemFile(entry.Name()) {
				files = append(files, l.describeEntry(standardName, nameOnDisk, entry))
			}
		}
	}
	return files, nil
}

func (l *Library) readRoot() ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(l.files, ".")
	if err != nil {
		return nil, fmt.Errorf("read the media folder: %w", err)
	}
	return entries, nil
}

// describeEntry describes one entry of a folder. The folder has a standard name, and a name on disk that may
// differ from it in letter case.
func (l *Library) describeEntry(standardFolder, folderOnDisk string, entry fs.DirEntry) listedFile {
	file := listedFile{path: path.Join(standardFolder, entry.Name())}
	pathOnDisk := path.Join(folderOnDisk, entry.Name())
	info, err := entry.Info()
	if entry.Type() == fs.ModeSymlink {
		info, err = fs.Stat(l.files, pathOnDisk)
	}
	switch {
	case err != nil:
		file.unusableReason = unreadableReason(err)
	case info.IsDir():
		const format = "folders inside %[1]s/ are not read: move the files up into %[1]s/"
		file.unusableReason = fmt.Sprintf(format, standardFolder)
	case !info.Mode().IsRegular():
		file.unusableReason = "it is not an ordinary file: remove it"
	default:
		file.source = newSource(l.files, pathOnDisk, info)
		file.mode = info.Mode()
		file.unusableReason = wrongNameReason(standardFolder, entry.Name())
	}
	return file
}

// standardFolderName returns the standard spelling of one of the four folders, or "" for any other name.
func standardFolderName(name string) string {
	for _, standard := range []string{ImagesFolder, GalleryFolder, VideosFolder, DocumentsFolder} {
		if strings.EqualFold(name, standard) {
			return standard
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

// unsupportedTypeError says why a file of this name is not accepted as a photo, a clip or a document.
func unsupportedTypeError(name string) error {
	if extension(name) == "svg" {
		return validation.New(validation.SVGRefused)
	}
	return validation.New(validation.UnsupportedMedia)
}

// misplacedReason says what to do with a file or a folder that lies beside the four standard folders.
func misplacedReason(entry fs.DirEntry) string {
	const moveInto = "it lies outside the folders: move it into "
	switch {
	case entry.IsDir():
		const format = "only %s/, %s/, %s/ and %s/ are read: move the files into one of them"
		return fmt.Sprintf(format, GalleryFolder, VideosFolder, ImagesFolder, DocumentsFolder)
	case isDocument(entry.Name()):
		return moveInto + DocumentsFolder + "/"
	case isClip(entry.Name()):
		return moveInto + VideosFolder + "/"
	case isPicture(entry.Name()):
		return moveInto + GalleryFolder + "/, or " + ImagesFolder + "/ if site.yaml names it"
	default:
		return "it is neither a photo nor a clip: move it out of the media folder"
	}
}

// unreadableReason says what to do about a file or a folder that could not be opened.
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

// Files returns the media folder, and the paths inside it of the files that the site reads.
func (l *Library) Files() (folder fs.FS, names []string, err error) {
	files, err := l.listFiles()
	for _, file := range files {
		if file.unusableReason == "" {
			names = append(names, file.source.name)
		}
	}
	return l.files, names, err
}
