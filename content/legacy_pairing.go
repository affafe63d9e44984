package content

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"camp/internal/text/markdown"
	"camp/internal/text/schema"
	"camp/internal/text/translation"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// legacy_files.go explains what pairing is for.

// legacyPairing is the result of pairing one version of a legacy file. It is made once and kept, because a text stands
// in the same place as its original only until the owner next changes the originals.
//
// Source.Pack stores it as JSON, so the names of its fields must not change.
type legacyPairing struct {
	Version string // It is a checksum of the legacy file.
	// Entries has one entry for each text. If no original was found for a text, its entry has an empty Original,
	// so that the text is not lost.
	Entries  []translation.Entry
	Problems validation.Problems
}

// pairOnce returns the kept pairing of a legacy file. It pairs the file only if this version of it is new.
func (s *Site) pairOnce(files legacyFiles, name string) legacyPairing {
	kept := s.source.pairings[name]
	checksum := fmt.Sprintf("%x", sha256.Sum256(s.source.Files[name]))
	if kept.Version == checksum {
		return kept
	}

	pairing := legacyPairing{Version: checksum}
	if isInPagesFolder(name) {
		s.pairPage(&pairing, name)
	} else if files.siteTree != nil {
		pairer := treePairer{pairing: &pairing, originalFile: s.source.Site}
		pairer.pair(schema.Of[Site](), s.treeWithTentIDs(), files.siteTree, "")
	}
	pairing.keepEarlierOriginals(kept)
	return pairing
}

// keepEarlierOriginals gives each text that was already in the earlier version of the file the original that it had
// then. Otherwise, fixing one line of the file would pair every outdated translation with the changed original.
func (p *legacyPairing) keepEarlierOriginals(earlier legacyPairing) {
	type translatedText struct{ context, text string }
	earlierOriginals := map[translatedText][]string{}
	for _, entry := range earlier.Entries {
		if entry.Original != "" {
			key := translatedText{context: entry.Context, text: entry.Text}
			earlierOriginals[key] = append(earlierOriginals[key], entry.Original)
		}
	}
	for i, entry := range p.Entries {
		originals := earlierOriginals[translatedText{context: entry.Context, text: entry.Text}]
		if len(originals) > 0 && !slices.Contains(originals, entry.Original) {
			p.Entries[i].Original = originals[0]
		}
	}
}

// treeWithTentIDs returns the site file's tree with an id written into every tent, so that tents can be paired by id.
func (s *Site) treeWithTentIDs() *yamltree.Node {
	tents := s.tree.Field("tents").Items()
	for i, tent := range tents {
		tents[i] = tent.With("id", &yamltree.Node{Text: string(s.Tents[i].ID)})
	}
	return s.tree.With("tents", &yamltree.Node{List: tents})
}

// pairPage pairs a file such as pages/terms.hi.md with pages/terms.md.
func (s *Site) pairPage(pairing *legacyPairing, file string) {
	translated, ok := SplitPage(s.source.Path(file), s.source.Files[file], &pairing.Problems)
	if !ok {
		return
	}
	pageName, _ := splitPageFileName(file)
	original := PageFile{Front: &yamltree.Node{}, Body: &yamltree.Node{}}
	if article, found := s.articleAt("/" + pageName); found {
		original = article.typed
	} else {
		at := validation.Position{File: s.source.Path(file)}
		pairing.Problems.AddWarning(at, validation.NoPageToTranslate, "page", pageName)
		// Without a checksum the file is paired again each time, so it finds its original once that page exists.
		pairing.Version = ""
	}
	pairer := treePairer{pairing: pairing, originalFile: pagesFolder + "/" + pageName + ".md"}
	pairer.pair(schema.Of[FrontMatter](), original.Front, translated.Front, pageName)
	pairing.pairMarkdown(original.Body, translated.Body, pageName)
}

// addEntry adds an entry unless its text is empty.
func (p *legacyPairing) addEntry(entry translation.Entry) {
	if entry.Text == "" {
		return
	}
	entry.At.Subject = entry.Original
	p.Entries = append(p.Entries, entry)
}

// treePairer walks through the YAML of a legacy file and of its original together, and pairs the texts that stand
// in the same place.
type treePairer struct {
	pairing      *legacyPairing // It gets the entries and the problems.
	originalFile string         // Problems name this file.
}

// pair pairs all texts in and below a node. context becomes the context of their entries. If it is "", each entry has
// its own key path as its context.
func (p treePairer) pair(field *schema.Field, original, translated *yamltree.Node, context string) {
	keys := translated.Keys()
	// The words are not paired but used as they are, and an id only says which tent is meant.
	if translated.IsBlank() || keys == "words" || keys == "tents.id" {
		return
	}
	isNumericFact := strings.HasPrefix(keys, "facts.") && original.Text != "" && !translation.HasWords(original.Text)
	switch {
	case !field.IsTranslatable || isNumericFact:
		p.pairing.Problems.AddError(translated.Position, validation.NotAText, "file", p.originalFile)
	case field.Kind == schema.Value:
		p.pairText(field, original, translated, cmp.Or(context, keys))
	case field.Kind == schema.List:
		p.pairList(field, original, translated)
	case translated.Fields == nil:
		p.pairing.Problems.AddError(translated.Position, validation.NeedsKeysAsOriginal, "file", p.originalFile)
	case field.Kind == schema.Map:
		p.pairMap(field, original, translated)
	default:
		field.CheckKeys(translated, &p.pairing.Problems)
		for _, child := range field.Fields {
			p.pair(child, original.Field(child.Key), translated.Field(child.Key), context)
		}
	}
}

func (p treePairer) pairText(field *schema.Field, original, translated *yamltree.Node, context string) {
	if translated.Text == "" {
		p.pairing.Problems.AddError(translated.Position, validation.NeedsOneText)
		return
	}
	if field.Markdown && original.Text != "" {
		p.pairing.pairMarkdown(original, translated, context)
		return
	}
	// An original that has no file stands for a whole page or list item that is missing. That has its own warning.
	if original.IsEmpty() && original.File != "" {
		p.pairing.Problems.AddWarning(translated.Position, validation.NothingToTranslate, "file", p.originalFile)
	}
	p.pairing.addEntry(translation.Entry{
		Original: markdown.Clean(original.Text).Text,
		Context:  context,
		Text:     translated.Text,
		At:       translated.Position,
	})
}

// pairMap pairs the entries of a map, such as the captions, by their keys.
func (p treePairer) pairMap(field *schema.Field, original, translated *yamltree.Node) {
	for _, entry := range translated.Entries() {
		originalEntry := findMapEntry(original, entry.Key)
		p.pair(field.Item, originalEntry, entry, originalEntry.Keys())
	}
}

// findMapEntry returns the entry with a key, or an empty node. The key may be a picture's path, which the two files
// may spell differently.
func findMapEntry(node *yamltree.Node, key string) *yamltree.Node {
	found := node.Field(key)
	for _, entry := range node.Entries() {
		if found.IsEmpty() && yamltree.SameKey(cleanMediaPath(entry.Key), cleanMediaPath(key)) {
			found = entry
		}
	}
	return found
}

func cleanMediaPath(typed string) string {
	withSlashes := strings.ReplaceAll(typed, `\`, "/")
	return strings.TrimPrefix(path.Clean("/"+withSlashes), "/media")
}

// pairList pairs tents by their ids if the legacy file gives any, and all other items by their places in the list.
func (p treePairer) pairList(field *schema.Field, original, translated *yamltree.Node) {
	originals := original.Items()
	items := itemsWithBlanks(translated)
	hasIDs := slices.ContainsFunc(items, func(item *yamltree.Node) bool { return item.Has("id") })
	if translated.Keys() == "tents" && hasIDs {
		for _, item := range items {
			p.pair(field.Item, p.findTent(originals, item.Field("id")), item, "")
		}
		return
	}

	sameLength := len(items) == len(originals)
	if !sameLength {
		p.pairing.Problems.AddWarning(translated.Position, validation.ListLengthDiffers,
			"here", len(items), "there", len(originals), "file", p.originalFile)
	}
	for i, item := range items {
		// In lists of different lengths, no place can be trusted, so no item gets an original.
		originalItem := &yamltree.Node{}
		if sameLength {
			originalItem = originals[i]
		}
		p.pair(field.Item, originalItem, item, "")
	}
}

// itemsWithBlanks returns the items of a list, including the blank ones, which keep the others in their places.
func itemsWithBlanks(list *yamltree.Node) []*yamltree.Node {
	withBlanks := *list
	if list.Slots != nil {
		withBlanks.List = list.Slots
	}
	return withBlanks.Items()
}

// findTent returns the tent with an id. If there is none, it adds a warning and returns an empty node.
func (p treePairer) findTent(tents []*yamltree.Node, id *yamltree.Node) *yamltree.Node {
	for _, tent := range tents {
		if strings.EqualFold(tent.Field("id").Text, id.Text) {
			return tent
		}
	}
	p.pairing.Problems.AddWarning(id.Position, validation.UnknownTentID, "id", id.Text)
	return &yamltree.Node{}
}

// pairMarkdown pairs two long texts, block by block where that is possible.
func (p *legacyPairing) pairMarkdown(original, translated *yamltree.Node, context string) {
	p.pairBlocks(translation.Long(original, context), translation.Long(translated, context), context)
}

// pairBlocks pairs the smallest blocks that line up. If both blocks have the same kinds of parts in the same order,
// it pairs those parts. Otherwise it pairs the two blocks whole.
func (p *legacyPairing) pairBlocks(original, translated *translation.Original, context string) {
	sameKind := func(a, b *translation.Original) bool { return a.BlockKind() == b.BlockKind() }
	partsLineUp := original.Parts() != nil && slices.EqualFunc(original.Parts(), translated.Parts(), sameKind)
	if partsLineUp {
		for i, part := range original.Parts() {
			p.pairBlocks(part, translated.Parts()[i], context)
		}
		return
	}
	p.addEntry(translation.Entry{
		Original: strings.TrimSpace(original.Text),
		Context:  context,
		Text:     strings.TrimSpace(translated.Text),
		At:       translated.Position,
	})
}

// simplifyEntries removes the entries and contexts that a table does not need. Pairing gives one entry for each place
// where an original is used. The result has:
//
//   - one entry without a context for each original, with its first translation;
//   - all entries of an original in each context where any of its translations differs from that first one;
//   - all entries that have no original.
func simplifyEntries(entries []translation.Entry) []translation.Entry {
	type originalInContext struct{ original, context string }
	firstTranslation := map[string]string{}
	needsContext := map[originalInContext]bool{}
	for _, entry := range entries {
		original := translation.Key(entry.Original)
		if firstTranslation[original] == "" {
			firstTranslation[original] = entry.Text
		}
		if entry.Text != firstTranslation[original] {
			needsContext[originalInContext{original, entry.Context}] = true
		}
	}

	var simplified []translation.Entry
	seen := map[string]bool{}
	for _, entry := range entries {
		original := translation.Key(entry.Original)
		if original == "" {
			simplified = append(simplified, entry)
			continue
		}
		if !seen[original] {
			seen[original] = true
			withoutContext := entry
			withoutContext.Context = ""
			simplified = append(simplified, withoutContext)
		}
		if needsContext[originalInContext{original, entry.Context}] {
			simplified = append(simplified, entry)
		}
	}
	return simplified
}

// UnmarshalJSON reads a stored pairing. It also reads the legacy format, in which a problem has an English sentence
// under "Message" and no code.
func (p *legacyPairing) UnmarshalJSON(data []byte) error {
	type plain legacyPairing // It has no methods, so decoding it does not come back here.
	var legacy struct{ Problems []struct{ Message string } }
	pairingErr := json.Unmarshal(data, (*plain)(p))
	messagesErr := json.Unmarshal(data, &legacy)
	if err := errors.Join(pairingErr, messagesErr); err != nil {
		return err
	}
	for i, problem := range legacy.Problems {
		if problem.Message != "" {
			p.Problems[i].Reason = validation.New(validation.Legacy, "sentence", problem.Message)
		}
	}
	return nil
}
