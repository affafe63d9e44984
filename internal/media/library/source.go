package library

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"
)

// folder is a directory, as a file system that no path or link can lead out of. The directory is looked up
// again for each file, so it may be replaced while the server runs.
type folder string

func (f folder) Open(name string) (fs.File, error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	// Without O_NONBLOCK, opening a named pipe would wait for ever.
	file, err := root.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// source identifies the version of a file that was inspected.
type source struct {
	fsys     fs.FS
	name     string
	size     int64
	modified int64 // The modification time, in Unix nanoseconds.
}

func newSource(fsys fs.FS, name string, info fs.FileInfo) source {
	return source{fsys: fsys, name: name, size: info.Size(), modified: info.ModTime().UnixNano()}
}

var errChanged = fmt.Errorf("the file has changed: %w", ErrNotFound)

// open returns errChanged if the file has changed or gone.
func (s source) open() (*guardedFile, error) {
	file, err := s.fsys.Open(s.name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errChanged
	}
	if err != nil {
		return nil, err
	}
	guarded := &guardedFile{file: file, source: s}
	if err := guarded.checkUnchanged(); err != nil {
		file.Close()
		return nil, err
	}
	return guarded, nil
}

// openReader is like open, but returns the type that is needed to serve the file.
func (s source) openReader() (io.ReadSeekCloser, error) {
	file, err := s.open()
	if err != nil {
		return nil, err
	}
	return readSeekCloser{file.reader(), file}, nil
}

// guardedFile is an open file whose reads fail once somebody writes to the file. Bytes that were never
// inspected may hold a location, and must be neither served nor cached under the old ID.
type guardedFile struct {
	file   fs.File
	source source
}

func (f *guardedFile) checkUnchanged() error {
	info, err := f.file.Stat()
	if err != nil {
		return err
	}
	if info.Size() != f.source.size || info.ModTime().UnixNano() != f.source.modified {
		return errChanged
	}
	return nil
}

// ReadAt checks the file after it has read, so that it also notices a write during the read.
func (f *guardedFile) ReadAt(p []byte, offset int64) (int, error) {
	reader, ok := f.file.(io.ReaderAt)
	if !ok {
		return 0, errors.ErrUnsupported
	}
	n, readErr := reader.ReadAt(p, offset)
	if err := f.checkUnchanged(); err != nil {
		return 0, err
	}
	return n, readErr
}

func (f *guardedFile) reader() *io.SectionReader { return io.NewSectionReader(f, 0, f.source.size) }

func (f *guardedFile) Close() error { return f.file.Close() }

// folderOrSample reads from the owner's folder, or from the sample for as long as that folder is missing.
type folderOrSample struct {
	own    folder
	sample fs.FS
}

func (s folderOrSample) Open(name string) (fs.File, error) {
	if _, err := os.Stat(string(s.own)); err != nil {
		return s.sample.Open(name)
	}
	return s.own.Open(name)
}
