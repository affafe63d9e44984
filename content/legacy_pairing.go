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

// legacyPairing is one version of such a file, as entries. It is made once and kept, because the places hold only until
// the originals next change. An entry for which no original was found has none, so that its text is not lost.
type legacyPairing struct {
	Version  string // a checksum of the file
	Entries  []translation.Entry
	Problems validation.Problems
}

// pairOnce returns the kept pairing if it is of this version of a file, and otherwise has one made.
// A text that was there before keeps its original, so that mending one line does not bring back every outdated one.
func pairOnce(kept legacyPairing, data []byte, pair func(*legacyPairing)) legacyPairing {
	p := legacyPairing{Version: fmt.Sprintf("%x", sha256.Sum256(data))}
	if p.Version == kept.Version {
		return kept
	}
	pair(&p)
	earlier := map[[2]string][]string{}
	for _, e := range kept.Entries {
		if e.Original != "" {
			earlier[[2]string{e.Context, e.Text}] = append(earlier[[2]string{e.Context, e.Text}], e.Original)
		}
	}
	for i, e := range p.Entries {
		if originals := earlier[[2]string{e.Context, e.Text}]; originals != nil &&
			!slices.Contains(originals, e.Original) {
			p.Entries[i].Original = originals[0]
		}
	}
	return p
}

func (p *legacyPairing) add(original, context string, translated *yamltree.Node) {
	if translated.Text != "" {
		at := translated.Position
		at.Subject = original
		p.Entries = append(
			p.Entries,
			translation.Entry{Original: original, Context: context, Text: translated.Text, At: at},
		)
	}
}

// pairTree pairs the texts of a file with those that stand in the same places in the file called main.
// The context is the key path, unless one is given.
func (p *legacyPairing) pairTree(f *schema.Field, original, translated *yamltree.Node, main, context string) {
	keys := translated.Keys()
	isNumber := strings.HasPrefix(keys, "facts.") && original.Text != "" && !translation.HasWords(original.Text)
	switch {
	case translated.IsBlank() || keys == "words" || keys == "tents.id":
	case !f.Text || isNumber:
		p.Problems.AddError(translated.Position, validation.NotAText, "file", main)
	case f.Kind == schema.Value && translated.Text == "":
		p.Problems.AddError(translated.Position, validation.NeedsOneText)
	case f.Kind == schema.Value && f.Markdown && original.Text != "":
		p.pairMarkdown(original, translated, cmp.Or(context, keys))
	case f.Kind == schema.Value:
		if original.IsEmpty() && original.File != "" {
			p.Problems.AddWarning(translated.Position, validation.NothingToTranslate, "file", main)
		}
		p.add(markdown.Clean(original.Text).Text, cmp.Or(context, keys), translated)
	case f.Kind == schema.List:
		p.pairList(f, original, translated, main)
	case translated.Fields == nil:
		p.Problems.AddError(translated.Position, validation.NeedsKeysAsOriginal, "file", main)
	case f.Kind == schema.Map:
		for _, entry := range translated.Entries() {
			same := original.Field(entry.Key)
			for _, other := range original.Entries() {
				if same.IsEmpty() && yamltree.SameKey(cleanMediaPath(other.Key), cleanMediaPath(entry.Key)) {
					same = other
				}
			}
			p.pairTree(f.Item, same, entry, main, same.Keys())
		}
	default:
		f.CheckKeys(translated, &p.Problems)
		for _, field := range f.Fields {
			p.pairTree(field, original.Field(field.Key), translated.Field(field.Key), main, context)
		}
	}
}

func cleanMediaPath(typed string) string {
	return strings.TrimPrefix(path.Clean("/"+strings.ReplaceAll(typed, `\`, "/")), "/media")
}

// pairList pairs tents by their ids, which the caller has written into the original, and other items by their places.
func (p *legacyPairing) pairList(f *schema.Field, original, translated *yamltree.Node, main string) {
	places := *translated
	if places.Slots != nil {
		places.List = places.Slots
	}
	originals, items := original.Items(), places.Items()
	byID := translated.Keys() == "tents" &&
		slices.ContainsFunc(items, func(item *yamltree.Node) bool { return item.Has("id") })
	if !byID && len(items) != len(originals) {
		p.Problems.AddWarning(
			translated.Position,
			validation.ListLengthDiffers,
			"here",
			len(items),
			"there",
			len(originals),
			"file",
			main,
		)
		originals = nil
	}
	for i, item := range items {
		if id := item.Field("id"); byID {
			if i = slices.IndexFunc(
				originals,
				func(o *yamltree.Node) bool { return strings.EqualFold(o.Field("id").Text, id.Text) },
			); i < 0 {
				p.Problems.AddWarning(id.Position, validation.UnknownTentID, "id", id.Text)
			}
		}
		same := &yamltree.Node{}
		if i >= 0 && i < len(originals) {
			same = originals[i]
		}
		p.pairTree(f.Item, same, item, main, "")
	}
}

// pairMarkdown pairs the smallest blocks that line up, which may be only the two whole texts.
func (p *legacyPairing) pairMarkdown(original, translated *yamltree.Node, context string) {
	var pair func(a, b *translation.Original)
	pair = func(a, b *translation.Original) {
		alike := func(x, y *translation.Original) bool { return x.BlockKind() == y.BlockKind() }
		if a.Parts() == nil || !slices.EqualFunc(a.Parts(), b.Parts(), alike) {
			p.add(
				strings.TrimSpace(a.Text),
				context,
				&yamltree.Node{Position: b.Position, Text: strings.TrimSpace(b.Text)},
			)
			return
		}
		for i := range a.Parts() {
			pair(a.Parts()[i], b.Parts()[i])
		}
	}
	pair(translation.Long(original, context), translation.Long(translated, context))
}

// simplifyEntries leaves one entry, with no context, for an original that has one translation. One that has several keeps
// an entry for each use in a context that differs from the first.
func simplifyEntries(entries []translation.Entry) (simple []translation.Entry) {
	first, differs := map[string]string{}, map[[2]string]bool{}
	for _, e := range entries {
		key := translation.Key(e.Original)
		first[key] = cmp.Or(first[key], e.Text)
		differs[[2]string{key, e.Context}] = differs[[2]string{key, e.Context}] || e.Text != first[key]
	}
	for _, e := range entries {
		key := translation.Key(e.Original)
		if first[key] != "" && key != "" {
			simple, first[key] = append(simple, translation.Entry{Original: e.Original, Text: e.Text, At: e.At}), ""
		}
		if key == "" || differs[[2]string{key, e.Context}] {
			simple = append(simple, e)
		}
	}
	return simple
}

// UnmarshalJSON also reads a pairing that was kept when a problem was an English sentence and had no code.
func (p *legacyPairing) UnmarshalJSON(data []byte) error {
	type plain legacyPairing // It has no methods, so decoding it does not come back here.
	var legacy struct{ Problems []struct{ Message string } }
	if err := errors.Join(json.Unmarshal(data, (*plain)(p)), json.Unmarshal(data, &legacy)); err != nil {
		return err
	}
	for i, problem := range legacy.Problems {
		if problem.Message != "" {
			p.Problems[i].Reason = validation.New(validation.Legacy, "sentence", problem.Message)
		}
	}
	return nil
}
