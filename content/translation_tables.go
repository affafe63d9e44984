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
	table     translation.Table
	tableName string // It is "" if the folder has no translations/LANG.yaml.
	legacy    legacyFiles
}

// words returns the buttons, labels and messages that the owner has given for the language.
func (f *languageFiles) words() *yamltree.Node {
	inTable := cmp.Or(f.table.Words, &yamltree.Node{})
	inLegacyFiles := cmp.Or(f.legacy.words(), &yamltree.Node{})
	return inTable.MergedOver(inLegacyFiles)
}

// names lists the language's files in the owner's folder.
func (f *languageFiles) names() []string {
	if f.tableName == "" {
		return f.legacy.names
	}
	return append(slices.Clone(f.legacy.names), f.tableName)
}

// readLanguageFiles parses the translation files. The keys of the result are language codes in lower case.
func (s Source) readLanguageFiles(problems *validation.Problems) map[string]*languageFiles {
	languages := map[string]*languageFiles{}
	filesOf := func(language string) *languageFiles {
		if languages[language] == nil {
			languages[language] = &languageFiles{}
		}
		return languages[language]
	}
	for _, name := range s.namesBesideSiteFile() {
		var found validation.Problems
		stem := strings.TrimSuffix(strings.ToLower(name), ".yaml")
		if language, isTable := strings.CutPrefix(stem, translation.Folder+"/"); isTable {
			files := filesOf(language)
			files.tableName = name
			files.table, found = translation.Read(s.Path(name), s.Files[name])
		} else if language := legacyLanguage(name); language != "" {
			found = filesOf(language).legacy.add(s, name)
		}
		*problems = append(*problems, found...)
	}
	return languages
}

// UpdateTable brings a language's table up to date, and returns the files that change. A file that is to be
// deleted has nil for its data. The language need not be one of the site's yet.
func (s *Site) UpdateTable(language Language, update translation.Update) (map[string][]byte, error) {
	var problems validation.Problems
	languages := s.source.readLanguageFiles(&problems)
	files := cmp.Or(languages[strings.ToLower(string(language))], &languageFiles{})
	update.Imported = s.legacyEntries(files.legacy, legacyPairings{}, &problems)
	update.Words = files.legacy.words()
	problemsOfLanguage := problems.Filter(func(problem validation.Problem) bool {
		return slices.Contains(files.names(), s.source.Name(problem.File))
	})
	if err := problemsOfLanguage.Err(); err != nil {
		return nil, err
	}

	// Translating the site lists all its texts, each with the translation that it has so far.
	facts, _ := readFacts(s.tree, &s.Words.Formats)
	version := s.translateInto(language, files, update.Imported, originalCache{}, &decoder{facts: facts})
	update.Texts = version.texts

	tableName := cmp.Or(files.tableName, translation.FileName(string(language)))
	update.IsSample = s.source.hasSampleFile(tableName)
	data, err := update.Apply(s.source.Path(tableName), s.source.Files[tableName])
	hasNoWords := builtInTree(language).IsEmpty() && files.words().IsEmpty()
	if update.Blanks && hasNoWords {
		data = appendBlankWords(tableName, data, defaultWords(s.Camp.Language))
	}

	// The table takes the place of every other file of the language.
	changed := map[string][]byte{}
	for _, name := range files.names() {
		changed[name] = nil
	}
	changed[tableName] = data
	return changed, err
}

// IsTranslation reports whether a file in the owner's folder holds translations.
func IsTranslation(name string) bool {
	isOriginalPage := isInPagesFolder(name) && legacyLanguage(name) == ""
	return IsPageOrTranslation(name) && !isOriginalPage
}

const blankWordsHeading = `
# Buttons, labels and messages. In "one | other", give each form that a number takes in your language.
words:
`

// appendBlankWords adds the key "words" to the table of a language whose words are not built in.
// Each word is blank for the owner to fill in, and has the main language's word beside it as a comment.
func appendBlankWords(tableName string, data []byte, mainWords *yamltree.Node) []byte {
	text, _ := yamltree.Table.Decode(tableName, data) // Update.Apply has already read this data back.
	text = strings.TrimRight(text, "\n") + "\n" + blankWordsHeading
	for _, group := range mainWords.Fields {
		text += "  " + group.Key + ":\n"
		for _, word := range group.Fields {
			text += "    " + word.Key + `: "" # ` + strings.ReplaceAll(word.Text, "\n", " ") + "\n"
		}
	}
	return yamltree.Table.Encode(text, data)
}
