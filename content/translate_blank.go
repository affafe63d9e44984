package content

import (
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"camp/internal/yamltree"
)

const blankHeader = `# The site in %[1]s. Type each translation between the "quotes"; the original is beside it.
# Whatever you leave empty is shown in the main language.
#
#   * Keep each word in {braces} as it is.
#   * Keep every line that starts with "- ", even an empty one: it holds a place in its list.
#   * For a text of several lines, put | in place of the quotes, and the lines below it, indented further.
#   * In "one | other", give each form that a number takes in your language.
#   * Prices, dates, phones, links and pictures are not here. They are stated once, in %[2]s.

`

// BlankTranslation is a translation file to fill in. It has the small words too, unless they are built in.
func (s *Site) BlankTranslation(language Language) []byte {
	root, _ := yamltree.ParseRepaired(s.source.Site, s.source.Files[s.source.Site]) // the site was read from it
	root = withWords(root, defaultWords(s.Camp.Language))
	var lines []string
	for _, f := range fieldsOf(reflect.TypeFor[Site]()) {
		if f.key != "words" || builtInTree(language).Empty() {
			lines = append(lines, blankField(f.key, reflect.ValueOf(s).Elem().FieldByIndex(f.Index), root.Field(f.key), place{f.key, f.Tag})...)
		}
	}
	return fmt.Appendf(nil, blankHeader+"%[3]s\n", language, s.source.Site, strings.Join(lines, "\n"))
}

var plainKey = regexp.MustCompile(`^[\w./-]+$`)

// blankField is the lines of one key, or none if it has nothing to translate.
func blankField(key string, value reflect.Value, original *yamltree.Node, at place) []string {
	if !holdsText(value.Type(), at) || original.Empty() {
		return nil
	}
	if !plainKey.MatchString(key) {
		key = strconv.Quote(key)
	}
	if value.Kind() == reflect.String {
		if !hasWords(original.Text) && !strings.HasPrefix(at.path, "words.formats") {
			return nil
		}
		return blankText(key+": ", original.Text)
	}
	below := blankValue(value, original, at)
	if below == nil {
		return nil
	}
	return append([]string{key + ":"}, indented("  ", "  ", below)...)
}

func blankText(start, original string) []string {
	if !strings.Contains(original, "\n") {
		return []string{start + `"" # ` + original}
	}
	return append([]string{start + `""`}, indented("# ", "# ", strings.Split(original, "\n"))...)
}

func blankValue(value reflect.Value, original *yamltree.Node, at place) (lines []string) {
	switch value.Kind() {
	case reflect.String:
		return blankText("", original.Text)
	case reflect.Slice:
		return blankList(value, original, at)
	case reflect.Map:
		for _, f := range original.Fields {
			lines = append(lines, blankField(f.Key, reflect.ValueOf(""), f, at)...)
		}
	default:
		if tent, ok := value.Interface().(Tent); ok {
			lines = append(lines, "id: "+string(tent.ID))
		}
		for _, f := range fieldsOf(value.Type()) {
			lines = append(lines, blankField(f.key, value.FieldByIndex(f.Index), original.Field(f.key), at.child(f.key, f.Tag))...)
		}
	}
	return lines
}

func blankList(value reflect.Value, original *yamltree.Node, at place) (lines []string) {
	hasText := false
	for i, item := range original.Items() {
		below := blankValue(value.Index(i), item, at)
		if below == nil {
			below = []string{"# nothing to translate"}
		} else {
			hasText = true
		}
		lines = append(lines, indented("- ", "  ", below)...)
	}
	if !hasText {
		return nil
	}
	return lines
}

func indented(first, rest string, lines []string) (moved []string) {
	for _, line := range lines {
		moved = append(moved, strings.TrimRight(first+line, " "))
		first = rest
	}
	return moved
}
