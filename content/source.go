package content

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"camp/internal/yamltree"
)

// Source is the owner's text files as they were saved: the site file, and the translations and pages beside it.
type Source struct {
	Dir   string            // the folder, as problems should call it
	Site  string            // the site file's name in it
	Files map[string][]byte // by slash-separated name in the folder
	// Skipped names the files beside the site file that are misnamed (a warning) or cannot be read (an error).
	Skipped Problems
}

// ReadSource reads the site file of that name and what lies beside it. dir is what problems call the folder.
func ReadSource(folder fs.FS, dir, site string) (Source, error) {
	source := Source{Dir: dir, Site: site, Files: map[string][]byte{}}
	names := append([]string{site}, besideSite(folder)...)
	for _, name := range names {
		data, err := readAtMost(folder, name, MaxSize+1) // one more, for the parser to refuse
		switch {
		case err == nil:
			source.Files[name] = data
		case name == site:
			return Source{}, &fs.PathError{Op: "read", Path: source.Path(name), Err: withoutPath(err)}
		default:
			source.Skipped.Fail(yamltree.Position{File: source.Path(name)},
				"the server cannot read this (%v). Save it again as a plain file that every user may read.", withoutPath(err))
		}
	}
	for _, name := range lookAlikes(folder) {
		if !slices.Contains(names, name) {
			source.Skipped.Warn(yamltree.Position{File: source.Path(name)},
				"this is not shown. Name a page like pages/safari.md and a translation like site.fr.yaml, and keep pictures in media.")
		}
	}
	return source, nil
}

func besideSite(folder fs.FS) []string {
	translations, _ := fs.Glob(folder, "site.*.yaml") // fails only on a bad pattern
	pages, _ := fs.Glob(folder, "pages/[^.~]*.[mM][dD]")
	return append(translations, pages...)
}

// lookAlikes may have been meant as pages or translations, whatever they are called. Editors' backups are not.
func lookAlikes(folder fs.FS) []string {
	translations, _ := fs.Glob(folder, "site.*.y*[^~]") // fails only on a bad pattern
	pages, _ := fs.Glob(folder, "pages/[^.~]*[^~]")
	return append(translations, pages...)
}

func readAtMost(folder fs.FS, name string, limit int64) ([]byte, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

func withoutPath(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

// Path is what problems call a file.
func (s Source) Path(name string) string { return filepath.Join(s.Dir, name) }

// Names lists the files, the site file first.
func (s Source) Names() []string {
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(s.Files)), func(name string) bool { return name == s.Site })
	return append([]string{s.Site}, others...)
}

// Equal reports whether both have the same files.
func (s Source) Equal(other Source) bool {
	return maps.EqualFunc(s.Files, other.Files, bytes.Equal) && slices.Equal(s.Skipped, other.Skipped)
}

// WithFileOf returns a copy in which one file is as in another source, or absent if it is absent there.
func (s Source) WithFileOf(other Source, name string) Source {
	s.Files = maps.Clone(s.Files)
	if data, ok := other.Files[name]; ok {
		s.Files[name] = data
	} else {
		delete(s.Files, name)
	}
	return s
}

// Source is the files that the site was read from.
func (s *Site) Source() Source { return s.source }

const sampleTerms = "pages/terms.md"

// hasSampleFile reports whether a file is there, and as camp init wrote it.
func (s Source) hasSampleFile(name string) bool {
	sample, err := SampleFolder.ReadFile(name)
	return err == nil && bytes.Equal(s.Files[name], sample)
}
