package library

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"
	"time"
)

// folder is a directory that no path or link can lead out of. It is looked up anew each time, so
// it may be replaced while the server runs.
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

// source is one version of a file: the one that was inspected.
type source struct {
	fsys     fs.FS
	name     string
	size     int64
	modified int64
}

func newSource(fsys fs.FS, name string, info fs.FileInfo) source {
	return source{fsys, name, info.Size(), info.ModTime().UnixNano()}
}

var errChanged = fmt.Errorf("the file has changed: %w", ErrNotFound)

func (s source) open() (*guardedFile, error) {
	file, err := s.fsys.Open(s.name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errChanged
	} else if err != nil {
		return nil, err
	}
	f := &guardedFile{file, s}
	if err := f.check(); err != nil {
		file.Close()
		return nil, err
	}
	return f, nil
}

// guardedFile fails once its file is written to. Bytes that were never inspected may hold a
// location, and must be neither served nor cached under the old ID.
type guardedFile struct {
	file   fs.File
	source source
}

func (f *guardedFile) check() error {
	info, err := f.file.Stat()
	if err == nil && (info.Size() != f.source.size || info.ModTime().UnixNano() != f.source.modified) {
		return errChanged
	}
	return err
}

func (f *guardedFile) ReadAt(p []byte, offset int64) (int, error) {
	r, ok := f.file.(io.ReaderAt)
	if !ok {
		return 0, errors.ErrUnsupported
	}
	n, err := r.ReadAt(p, offset)
	if err := f.check(); err != nil {
		return 0, err
	}
	return n, err
}

func (f *guardedFile) reader() *io.SectionReader { return io.NewSectionReader(f, 0, f.source.size) }

func (f *guardedFile) Close() error { return f.file.Close() }

// folderOrSample is a folder, or the sample while that is not there.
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

// SampleTime, as the time of a copy of a sample file, lets the copy keep the sample's ID and all that was converted for it.
var SampleTime = time.Unix(1_000_000_000, 0)
