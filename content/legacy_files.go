package content

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"camp/internal/text/translation"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// This file and legacy_pairing.go hold all that the program knows about legacy translation files.
//
// Version 2 of the owner's folder kept a translation in the same place as its original: in site.hi.yaml under the
// keys of site.yaml, and in pages/NAME.hi.md. Such a folder must still open, so Load turns those files into
// the entries of a table. Finding the original of each text is called pairing.
//
// The places are right only until the owner next changes an original. Each version of a legacy file is
// therefore paired once. The result travels inside Source, and Source.Pack stores it.

// legacyFiles are the legacy translation files of one language.
type legacyFiles struct {
	names    []string       // site.LANG.yaml comes first.
	siteTree *yamltree.Node // It is nil if there is no site.LANG.yaml, or if that is not YAML.
}

// legacyPairings has the pairing of each legacy file, by the file's name.
type legacyPairings map[string]legacyPairing

// legacyLanguage returns the language of a legacy translation file, in lower case. It is "" for any other file.
func legacyLanguage(name string) string {
	if isInPagesFolder(name) {
		_, language := splitPageFileName(name)
		return language
	}
	stem := strings.TrimSuffix(strings.ToLower(name), ".yaml")
	language, hasPrefix := strings.CutPrefix(stem, "site.")
	if !hasPrefix || new(Language).UnmarshalText([]byte(language)) != nil {
		return ""
	}
	return language
}

func isLegacyFile(name string) bool { return legacyLanguage(name) != "" }

// splitPageFileName splits "pages/terms.hi.md" into the page's name and the language of the legacy translation,
// both in lower case. The language is "" for an original page, such as "pages/terms.md".
func splitPageFileName(file string) (pageName, language string) {
	base := strings.TrimPrefix(strings.ToLower(file), pagesFolder+"/")
	stem := strings.TrimSuffix(base, path.Ext(base))
	pageName, language, _ = strings.Cut(stem, ".")
	return pageName, language
}

// add records one legacy file of the language. It returns the problems of a site.LANG.yaml that is not YAML.
func (l *legacyFiles) add(source Source, name string) validation.Problems {
	if isInPagesFolder(name) {
		l.names = append(l.names, name)
		return nil
	}
	l.names = slices.Insert(l.names, 0, name)
	tree, problems := yamltree.Plain.Parse(source.Path(name), source.Files[name])
	l.siteTree = tree
	return problems
}

// words returns what stands under "words" in site.LANG.yaml. It is nil without that file.
func (l legacyFiles) words() *yamltree.Node {
	if l.siteTree == nil {
		return nil
	}
	return l.siteTree.Field("words")
}

// legacyEntries returns the texts of a language's legacy files as entries of a table.
// It records the pairing of each file in pairings.
func (s *Site) legacyEntries(
	files legacyFiles, pairings legacyPairings, problems *validation.Problems,
) []translation.Entry {
	var entries []translation.Entry
	for _, name := range files.names {
		pairing := s.pairOnce(files, name)
		pairings[name] = pairing
		entries = append(entries, pairing.Entries...)
		*problems = append(*problems, pairing.Problems...)
	}
	return simplifyEntries(entries)
}

// MoveTranslationsToTables returns the files that change when every translation is stored in its language's
// table, where it no longer depends on a page's name or a text's place. A file that is to be deleted has nil for
// its data. Most sites need no change.
func (s *Site) MoveTranslationsToTables() (map[string][]byte, error) {
	allChanged := map[string][]byte{}
	for language, files := range s.source.readLanguageFiles(new(validation.Problems)) {
		if len(files.legacy.names) == 0 {
			continue
		}
		changed, err := s.UpdateTable(Language(language), translation.Update{})
		if err != nil {
			return nil, err
		}
		maps.Copy(allChanged, changed)
	}
	return allChanged, nil
}

// Following returns the source as the next version of the same folder. Load then keeps what it has learned
// from the previous version: which original each text of a legacy file translates.
func (s Source) Following(previous Source) Source {
	if previous.Files != nil {
		s.pairings = previous.pairings
	}
	return s
}

// Standalone returns files that give the same site on a server that has never seen an earlier version of them,
// such as one that is restored from an archive. Legacy files become tables only if that server would pair them
// differently.
func (s Source) Standalone() Source {
	if len(s.pairings) == 0 {
		return s
	}
	pairedAfresh := s
	pairedAfresh.pairings = nil
	tables := s.asTables()
	if maps.EqualFunc(tables, pairedAfresh.asTables(), bytes.Equal) {
		return s
	}
	return s.WithAll(tables)
}

// asTables returns the files that change when all translations move to tables. It returns no changes for files that
// have an error, so that those stay as they are.
func (s Source) asTables() map[string][]byte {
	site, _ := Load(s)
	if site == nil {
		return nil
	}
	files, _ := site.MoveTranslationsToTables()
	return files
}

// pairingsFile is the name under which Source.Pack stores the pairings.
const pairingsFile = "paired.json"

// withPairingsFile returns the source with its pairings as one more file.
func (s Source) withPairingsFile() Source {
	data, _ := json.Marshal(s.pairings) // These types always encode.
	return s.With(pairingsFile, data)
}

// restorePairings reads the pairings that were packed with the source. Without them, it pairs the packed files,
// whose originals are still those of the time when they were packed.
func (s *Source) restorePairings(packed fs.FS) {
	if data, err := fs.ReadFile(packed, pairingsFile); err == nil {
		_ = json.Unmarshal(data, &s.pairings)
	}
	hasLegacyFiles := slices.ContainsFunc(s.namesBesideSiteFile(), isLegacyFile)
	if s.pairings != nil || !hasLegacyFiles {
		return
	}
	if site, _ := Load(*s); site != nil {
		s.pairings = site.source.pairings
	}
}
