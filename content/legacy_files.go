package content

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"camp/internal/text/schema"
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
	if _, language, isPage := articleFile(name); isPage {
		return language
	}
	stem := strings.TrimSuffix(strings.ToLower(name), ".yaml")
	language, hasPrefix := strings.CutPrefix(stem, "site.")
	if !hasPrefix || new(Language).UnmarshalText([]byte(language)) != nil {
		return ""
	}
	return language
}

func (l *legacyFiles) add(source Source, name string) validation.Problems {
	if _, _, isPage := articleFile(name); isPage {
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
	files legacyFiles,
	pairings legacyPairings,
	problems *validation.Problems,
) []translation.Entry {
	var entries []translation.Entry
	for _, name := range files.names {
		pairing := pairOnce(s.source.pairings[name], s.source.Files[name], func(p *legacyPairing) {
			if _, _, isPage := articleFile(name); isPage {
				s.pairPage(p, name)
			} else if files.siteTree != nil {
				p.pairTree(schema.Of[Site](), s.treeWithIDs(), files.siteTree, s.source.Site, "")
			}
		})
		pairings[name] = pairing
		entries = append(entries, pairing.Entries...)
		*problems = append(*problems, pairing.Problems...)
	}
	return simplifyEntries(entries)
}

func (s *Site) treeWithIDs() *yamltree.Node {
	tents := s.tree.Field("tents").Items()
	for i, tent := range tents {
		tents[i] = tent.With("id", &yamltree.Node{Text: string(s.Tents[i].ID)})
	}
	return s.tree.With("tents", &yamltree.Node{List: tents})
}

func (s *Site) pairPage(p *legacyPairing, file string) {
	page, ok := SplitPage(s.source.Path(file), s.source.Files[file], &p.Problems)
	if !ok {
		return
	}
	name, _, _ := articleFile(file)
	original := PageFile{Front: &yamltree.Node{}, Body: &yamltree.Node{}}
	if i := slices.IndexFunc(s.articles, func(a Article) bool { return string(a.Name) == name }); i >= 0 {
		original = s.articles[i].typed
	} else {
		p.Problems.AddWarning(
			validation.Position{File: s.source.Path(file)},
			validation.NoPageToTranslate,
			"page",
			name,
		)
		p.Version = "" // it is paired again when that has come
	}
	p.pairTree(schema.Of[FrontMatter](), original.Front, page.Front, "pages/"+name+".md", name)
	p.pairMarkdown(original.Body, page.Body, name)
}

// MoveTranslationsToTables returns the files that change when every translation is stored in its language's
// table, where it no longer depends on a page's name or a text's place. A file that is to be deleted has nil for
// its data. Most sites need no change.
func (s *Site) MoveTranslationsToTables() (map[string][]byte, error) {
	files := map[string][]byte{}
	for language, t := range s.source.readTables(new(validation.Problems)) {
		if len(t.legacy.names) == 0 {
			continue
		}
		changed, err := s.UpdateTable(Language(language), translation.Update{})
		if err != nil {
			return nil, err
		}
		maps.Copy(files, changed)
	}
	return files, nil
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

// asTables returns no changes for files that have an error, so that those stay as they are.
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
	hasLegacyFiles := slices.ContainsFunc(s.Names()[1:], func(name string) bool { return legacyLanguage(name) != "" })
	if s.pairings != nil || !hasLegacyFiles {
		return
	}
	if site, _ := Load(*s); site != nil {
		s.pairings = site.source.pairings
	}
}
