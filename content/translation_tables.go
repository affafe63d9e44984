package content

import (
	"cmp"
	"slices"
	"strings"

	"camp/internal/text/translation"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// languageFiles is all that the owner's folder has for one language.
type languageFiles struct {
	translation.Table
	file   string // It is "" if the folder has no translations/LANG.yaml.
	legacy legacyFiles
}

// words returns the language's own buttons, labels and messages.
func (t *languageFiles) words() *yamltree.Node {
	return cmp.Or(t.Words, &yamltree.Node{}).MergedOver(cmp.Or(t.legacy.words(), &yamltree.Node{}))
}

// files lists the names of the language's files in the owner's folder.
func (t *languageFiles) files() []string {
	if t.file == "" {
		return t.legacy.names
	}
	return append(slices.Clone(t.legacy.names), t.file)
}

// readTables returns the tables by their language codes, in lower case.
func (s Source) readTables(problems *validation.Problems) map[string]*languageFiles {
	tables := map[string]*languageFiles{}
	tableOf := func(language string) *languageFiles {
		if tables[language] == nil {
			tables[language] = &languageFiles{}
		}
		return tables[language]
	}
	for _, name := range s.Names()[1:] {
		var found validation.Problems
		stem := strings.TrimSuffix(strings.ToLower(name), ".yaml")
		if language, isTable := strings.CutPrefix(stem, translation.Folder+"/"); isTable {
			t := tableOf(language)
			t.file = name
			t.Table, found = translation.Read(s.Path(name), s.Files[name])
		} else if language := legacyLanguage(name); language != "" {
			found = tableOf(language).legacy.add(s, name)
		}
		*problems = append(*problems, found...)
	}
	return tables
}

// UpdateTable brings a language's table up to date, and returns the files that change. A file that is to be
// deleted has nil for its data. The language need not be one of the site's yet.
func (s *Site) UpdateTable(language Language, update translation.Update) (map[string][]byte, error) {
	var problems validation.Problems
	t := cmp.Or(s.source.readTables(&problems)[strings.ToLower(string(language))], &languageFiles{})
	update.Imported = s.legacyEntries(t.legacy, legacyPairings{}, &problems)
	update.Words = t.legacy.words()
	inOwnFiles := problems.Filter(func(p validation.Problem) bool {
		return slices.Contains(t.files(), s.source.Name(p.File))
	})
	if err := inOwnFiles.Err(); err != nil {
		return nil, err
	}

	name := cmp.Or(t.file, translation.FileName(string(language)))
	facts, _ := readFacts(s.tree, &s.Words.Formats)
	originals := map[originalKey]*translation.Original{}
	version := s.translateInto(language, t, update.Imported, originals, &decoder{facts: facts})
	update.Texts = version.texts
	update.IsSample = s.source.hasSampleFile(name)
	data, err := update.Apply(s.source.Path(name), s.source.Files[name])
	if update.Blanks && builtInTree(language).IsEmpty() && t.words().IsEmpty() {
		text, _ := yamltree.Table.Decode(name, data) // Apply has already read this data back.
		text = strings.TrimRight(text, "\n") + "\n" + blankWords(defaultWords(s.Camp.Language))
		data = yamltree.Table.Encode(text, data)
	}

	// The table takes the place of every other file of the language.
	files := map[string][]byte{}
	for _, old := range t.files() {
		files[old] = nil
	}
	files[name] = data
	return files, err
}

// IsTranslation reports whether a file in the owner's folder holds translations.
func IsTranslation(name string) bool {
	_, language, isPage := articleFile(name)
	return IsPageOrTranslation(name) && (!isPage || language != "")
}

// blankWords is for a language whose buttons and labels are not built in.
func blankWords(words *yamltree.Node) string {
	text := "\n# Buttons, labels and messages. In \"one | other\", give each form that a number takes in your language.\nwords:\n"
	for _, group := range words.Fields {
		text += "  " + group.Key + ":\n"
		for _, word := range group.Fields {
			text += "    " + word.Key + `: "" # ` + strings.ReplaceAll(word.Text, "\n", " ") + "\n"
		}
	}
	return text
}
