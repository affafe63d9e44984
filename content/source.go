package content

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"camp/internal/text/translation"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Source is the owner's text files as they were saved: the site file, and the translations and pages beside it.
type Source struct {
	Dir   string            // It is the path of the folder as problems should show it.
	Site  string            // It is the name of the site file in that folder.
	Files map[string][]byte // The keys are paths in the folder, with forward slashes.
	// Skipped names the files beside the site file that are misnamed (a warning) or cannot be read (an error).
	Skipped validation.Problems
	// Rewordings is what the server has seen of changes to texts. It only affects which old translation is suggested.
	Rewordings translation.Rewordings

	pairings legacyPairings
}

// ReadSource reads the site file, which is called site, and the pages and translations beside it. dir is the path of
// the folder as problems should show it. It fails only if the site file cannot be read.
func ReadSource(folder fs.FS, dir, site string) (Source, error) {
	source := Source{Dir: dir, Site: site, Files: map[string][]byte{}}
	for _, name := range ListFolder(folder, site) {
		at := validation.Position{File: source.Path(name)}
		if name != site && !IsPageOrTranslation(name) {
			source.Skipped.AddWarning(at, validation.FileMisplaced, "advice", MisplacedFileAdvice(name))
			continue
		}
		// One byte more than the limit is read, so that the parser notices a file that is too large.
		data, err := readAtMost(folder, name, int64(yamltree.Table.MaxSize)+1)
		switch {
		case err == nil:
			source.Files[name] = data
		case name == site:
			return Source{}, &fs.PathError{Op: "read", Path: at.File, Err: withoutPath(err)}
		default:
			source.Skipped.AddError(at, validation.FileUnreadable, "cause", withoutPath(err))
		}
	}
	return source, nil
}

func readAtMost(folder fs.FS, name string, limit int64) ([]byte, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

// withoutPath removes the path from an error, because the caller names the file in its own way.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// Path returns the path of a file as problems show it.
func (s Source) Path(name string) string { return filepath.Join(s.Dir, name) }

// Name is the reverse of Path: it returns a file's name in the owner's folder. The owner need not see where that
// folder is on the server.
func (s Source) Name(path string) string {
	if name, err := filepath.Rel(s.Dir, path); err == nil {
		return name
	}
	return filepath.Base(path)
}

// Names lists the files: first the site file, and then the others in alphabetical order.
func (s Source) Names() []string { return append([]string{s.Site}, s.namesBesideSiteFile()...) }

func (s Source) namesBesideSiteFile() []string {
	names := slices.Sorted(maps.Keys(s.Files))
	return slices.DeleteFunc(names, func(name string) bool { return name == s.Site })
}

// Equal reports whether two sources give the same site.
func (s Source) Equal(other Source) bool {
	return maps.EqualFunc(s.Files, other.Files, bytes.Equal) &&
		maps.Equal(s.Rewordings, other.Rewordings) &&
		slices.EqualFunc(s.Skipped, other.Skipped, validation.Problem.Equal)
}

// With returns a copy of the source in which one file has other data. If data is nil, the copy lacks that file.
func (s Source) With(name string, data []byte) Source {
	s.Files = maps.Clone(s.Files)
	if data == nil {
		delete(s.Files, name)
	} else {
		s.Files[name] = data
	}
	return s
}

// WithAll is With for several files.
func (s Source) WithAll(files map[string][]byte) Source {
	for name, data := range files {
		s = s.With(name, data)
	}
	return s
}

// Source returns the files that the site was read from.
func (s *Site) Source() Source { return s.source }

// WithShortFileNames returns a copy of the problems in which each file has its name in the owner's folder, without
// the path of that folder.
func (s Source) WithShortFileNames(problems validation.Problems) validation.Problems {
	problems = slices.Clone(problems)
	for i := range problems {
		problems[i].File = s.Name(problems[i].File)
	}
	return problems
}
