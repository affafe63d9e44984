package content

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"camp/internal/text/translation"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Source is the owner's text files as they were saved: the site file, and the translations and pages beside it.
type Source struct {
	Dir   string            // the folder, as problems should call it
	Site  string            // the site file's name in it
	Files map[string][]byte // by slash-separated name in the folder
	// Skipped names the files beside the site file that are misnamed (a warning) or cannot be read (an error).
	Skipped validation.Problems
	// Rewordings is what the server has seen of changes to texts. It only affects which old translation is suggested.
	Rewordings translation.Rewordings

	pairings legacyPairings
}

// ReadSource reads the site file of that name and what lies beside it. dir is what problems call the folder.
func ReadSource(folder fs.FS, dir, site string) (Source, error) {
	source := Source{Dir: dir, Site: site, Files: map[string][]byte{}}
	for _, name := range ListFolder(folder, site) {
		at := validation.Position{File: source.Path(name)}
		if name != site && !IsPageOrTranslation(name) {
			source.Skipped.AddWarning(at, validation.FileMisplaced, "advice", MisplacedFileAdvice(name))
			continue
		}
		data, err := readAtMost(folder, name, int64(yamltree.Table.MaxSize)+1) // one more, for the parser to refuse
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

// ListFolder names the site file, and whatever beside it is a page or a translation, or may have been meant for the site.
func ListFolder(folder fs.FS, site string) []string {
	names := []string{site}
	for _, dir := range []string{".", "pages", translation.Folder} {
		entries, _ := fs.ReadDir(folder, dir) // it need not be there
		for _, entry := range entries {
			if name := path.Join(
				dir,
				entry.Name(),
			); name != site &&
				(IsPageOrTranslation(name) || MisplacedFileAdvice(name) != "") {
				names = append(names, name)
			}
		}
	}
	return names
}

var textFile = regexp.MustCompile(`^(?:pages/[^./~][^/]*\.(?i:md)|translations/[^./~][^/]*\.yaml|site\.[^/]+\.yaml)$`)

// IsPageOrTranslation reports whether a file beside the site file is read as a page or a translation.
func IsPageOrTranslation(name string) bool { return textFile.MatchString(name) }

var unrelatedFile = regexp.MustCompile(`(?i)(?:^|/)[.~]|~$|^(?:readme|licen[cs]e|changelog|contributing|agents|claude)\b`)

// MisplacedFileAdvice is the advice for a file that is not read where it lies. It is "" for one that was not meant for the site.
func MisplacedFileAdvice(name string) validation.Code {
	kind := strings.ToLower(strings.TrimPrefix(path.Ext(name), "."))
	switch is := func(kinds string) bool { return slices.Contains(strings.Fields(kinds), kind) }; {
	case unrelatedFile.MatchString(name):
	case is("jpg jpeg png webp heic heif"):
		return validation.MoveToPictures
	case is("mp4 mov m4v 3gp webm"):
		return validation.MoveToClips
	case is("pdf"):
		return validation.MoveToDocuments
	case is("md") || strings.HasPrefix(name, "pages/"):
		return validation.MoveToPages
	case strings.HasPrefix(name, translation.Folder+"/") || is("yaml yml") && (len(name) <= len("hi.yaml") || strings.HasPrefix(name, "site.") && strings.Count(name, ".") > 1):
		return validation.MoveToTranslations
	case strings.HasPrefix(strings.ToLower(name), "site") && strings.Contains(strings.ToLower(name), ".y"):
		return validation.OnlyOneSiteFile
	}
	return ""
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

// Name is the reverse of Path. The rest of a path is the server's own business.
func (s Source) Name(path string) string {
	if name, err := filepath.Rel(s.Dir, path); err == nil {
		return name
	}
	return filepath.Base(path)
}

// Names lists the files, the site file first.
func (s Source) Names() []string {
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(s.Files)), func(name string) bool { return name == s.Site })
	return append([]string{s.Site}, others...)
}

// Equal reports whether both give the same site.
func (s Source) Equal(other Source) bool {
	return maps.EqualFunc(s.Files, other.Files, bytes.Equal) && maps.Equal(s.Rewordings, other.Rewordings) &&
		slices.EqualFunc(s.Skipped, other.Skipped, validation.Problem.Equal)
}

// With returns a copy in which one file has other data, or for nil is absent.
func (s Source) With(name string, data []byte) Source {
	s.Files = maps.Clone(s.Files)
	if s.Files[name] = data; data == nil {
		delete(s.Files, name)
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

// Source is the files that the site was read from.
func (s *Site) Source() Source { return s.source }

// WithShortFileNames returns problems with the owner's names for their files.
func (s Source) WithShortFileNames(problems validation.Problems) validation.Problems {
	problems = slices.Clone(problems)
	for i := range problems {
		problems[i].File = s.Name(problems[i].File)
	}
	return problems
}
