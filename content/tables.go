package content

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"camp/internal/text/schema"
	"camp/internal/text/translation"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// table is all that the owner's folder has for one language.
type table struct {
	translation.Table
	file     string         // its name, if there is one
	released []string       // the files of an earlier release
	oldTree  *yamltree.Node // site.LANG.yaml
}

func (t *table) words() *yamltree.Node {
	return cmp.Or(t.Words, &yamltree.Node{}).MergedOver(cmp.Or(t.oldTree, &yamltree.Node{}).Field("words"))
}

// IsTranslation reports a table, or a translation as an earlier release kept it.
func IsTranslation(name string) bool {
	_, language, isPage := articleFile(name)
	return IsPageOrTranslation(name) && (!isPage || language != "")
}

// readTables returns them by language, in lower case.
func (s Source) readTables(problems *validation.Problems) map[string]*table {
	tables := map[string]*table{}
	of := func(language string) *table {
		tables[language] = cmp.Or(tables[language], &table{})
		return tables[language]
	}
	for _, name := range s.Names()[1:] {
		var found validation.Problems
		stem := strings.TrimSuffix(strings.ToLower(name), ".yaml")
		if language, ok := strings.CutPrefix(stem, translation.Folder+"/"); ok {
			t := of(language)
			t.file = name
			t.Table, found = translation.Read(s.Path(name), s.Files[name])
		} else if language, ok := strings.CutPrefix(stem, "site."); ok && new(Language).UnmarshalText([]byte(language)) == nil {
			t := of(language)
			t.released = slices.Insert(t.released, 0, name)
			t.oldTree, found = yamltree.Plain.Parse(s.Path(name), s.Files[name])
		} else if _, language, ok := articleFile(name); ok && language != "" {
			of(language).released = append(of(language).released, name)
		}
		*problems = append(*problems, found...)
	}
	return tables
}

// pairReleased returns the entries of a language's released files, and notes in paired how each was paired.
func (s *Site) pairReleased(
	t *table,
	paired map[string]translation.Pairing,
	problems *validation.Problems,
) (entries []translation.Entry) {
	for _, name := range t.released {
		paired[name] = translation.Pair(s.source.Paired[name], s.source.Files[name], func(p *translation.Pairing) {
			if _, _, isPage := articleFile(name); isPage {
				s.pairPage(p, name)
			} else if t.oldTree != nil {
				p.Tree(schema.Of[Site](), s.treeWithIDs(), t.oldTree, s.source.Site, "")
			}
		})
		entries, *problems = append(entries, paired[name].Entries...), append(*problems, paired[name].Problems...)
	}
	return translation.Simplify(entries)
}

func (s *Site) treeWithIDs() *yamltree.Node {
	tents := s.tree.Field("tents").Items()
	for i, tent := range tents {
		tents[i] = tent.With("id", &yamltree.Node{Text: string(s.Tents[i].ID)})
	}
	return s.tree.With("tents", &yamltree.Node{List: tents})
}

func (s *Site) pairPage(p *translation.Pairing, file string) {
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
	p.Tree(schema.Of[FrontMatter](), original.Front, page.Front, "pages/"+name+".md", name)
	p.Markdown(original.Body, page.Body, name)
}

// UpdateTable returns the files that change, or with nil go, when a language's table is brought up to date.
// Released files become part of it. The language need not be one of the site's yet.
func (s *Site) UpdateTable(language Language, update translation.Update) (map[string][]byte, error) {
	var problems validation.Problems
	t := cmp.Or(s.source.readTables(&problems)[strings.ToLower(string(language))], &table{})
	update.Released = s.pairReleased(t, map[string]translation.Pairing{}, &problems)
	name := cmp.Or(t.file, translation.FileName(string(language)))
	if err := problems.Filter(func(p validation.Problem) bool {
		return slices.Contains(append(t.released, name), s.source.Name(p.File))
	}).Err(); err != nil {
		return nil, err
	}
	facts, _ := factsOf(s.tree, &s.Words.Formats)
	version := s.translateInto(
		language,
		t,
		update.Released,
		map[originalKey]*translation.Original{},
		&decoder{facts: facts},
	)
	update.Texts, update.IsSample = version.texts, s.source.hasSampleFile(name)
	if t.oldTree != nil {
		update.Words = t.oldTree.Field("words")
	}
	data, err := update.Apply(s.source.Path(name), s.source.Files[name])
	if update.Blanks && builtInTree(language).IsEmpty() && t.words().IsEmpty() {
		text, _ := yamltree.Table.Decode(name, data) // it has been read back
		data = yamltree.Table.Encode(strings.TrimRight(text, "\n")+"\n"+blankWords(defaultWords(s.Camp.Language)), data)
	}
	files := map[string][]byte{name: data}
	for _, old := range t.released {
		files[old] = nil
	}
	return files, err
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

// Converted returns the files that change, or with nil go, when every released translation file becomes part of its table.
func (s *Site) Converted() (map[string][]byte, error) {
	files := map[string][]byte{}
	for language, t := range s.source.readTables(new(validation.Problems)) {
		if t.released == nil {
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
