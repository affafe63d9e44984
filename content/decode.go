package content

import (
	"encoding"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"camp/internal/calendar"
	"camp/internal/locale"
	"camp/internal/yamltree"
)

// value remembers where a scalar stood, for the checks that need more than the file.
type value struct {
	yamltree.Position
	path  string // keys without list positions: "camp.social.url"
	own   bool
	typed string // before the facts are filled in
	read  any
}

// decoder fills structs from nodes. The YAML library's own stops at the first mistake
// and has turned "+91…" into a number before we see it.
type decoder struct {
	facts     map[string]string
	country   Country
	calendars []*locale.Words // whose months a date may name
	filled    int             // bytes that placeholders have added
	values    []value
	problems  Problems
}

// place is the key being read and its field's tags.
type place struct {
	path string
	tag  reflect.StructTag
}

func (p place) is(option string) bool {
	return slices.Contains(strings.Split(p.tag.Get("site"), ","), option)
}

func (p place) child(key string, tag reflect.StructTag) place {
	return place{strings.TrimPrefix(p.path+"."+key, "."), tag}
}

// decode leaves into as it is when the node is empty, which is how defaults survive.
func (d *decoder) decode(n *yamltree.Node, into reflect.Value, at place) {
	switch kind := into.Kind(); {
	case n.Empty():
		if at.is("required") {
			d.problems.Fail(n.Position, "%s is missing. Add it as in the sample file (camp init writes one).", at.path)
		}
	case isScalar(into.Type()):
		d.decodeScalar(n, into, at)
	case kind == reflect.Slice:
		d.decodeList(n, into, at)
	case n.Fields == nil:
		d.problems.Fail(n.Position, `%s needs lines of the form "key: value" indented under it, as in the sample file.`, at.path)
	case kind == reflect.Map:
		into.Set(reflect.MakeMap(into.Type()))
		for _, f := range n.Fields {
			if f.Empty() {
				continue // a blank price is no price, not ₹0
			}
			item := reflect.New(into.Type().Elem()).Elem()
			d.decode(f, item, at.child(f.Key, ""))
			into.SetMapIndex(reflect.ValueOf(f.Key), item)
		}
	default:
		d.decodeStruct(n, into, at)
	}
}

func (d *decoder) decodeList(n *yamltree.Node, into reflect.Value, at place) {
	items := n.Items()
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		d.decode(item, into.Index(i), at)
	}
}

func (d *decoder) decodeStruct(n *yamltree.Node, into reflect.Value, at place) {
	fields := fieldsOf(into.Type())
	misspelt := d.checkKeys(n, fields)
	for _, field := range fields {
		if child := n.Field(field.key); !child.Empty() || !misspelt[field.key] {
			d.decode(child, into.FieldByIndex(field.Index), at.child(field.key, field.Tag))
		}
	}
}

// checkKeys refuses unknown and repeated keys, and returns the keys that were probably meant.
func (d *decoder) checkKeys(n *yamltree.Node, fields []field) (misspelt map[string]bool) {
	var keys []string
	for _, field := range fields {
		keys = append(keys, field.key)
	}
	misspelt = map[string]bool{}
	for _, f := range n.Fields {
		if first := n.Field(f.Key); first != f {
			d.problems.Fail(f.Position, yamltree.GivenTwice, f.Key, first.Line)
		} else if !slices.ContainsFunc(keys, func(key string) bool { return yamltree.PlainKey(key) == yamltree.PlainKey(f.Key) }) {
			meant, likely := nearest(f.Key, keys)
			misspelt[meant] = likely
			d.problems.Fail(f.Position, "unknown key %q. %s", f.Key,
				suggest(f.Key, keys, fmt.Sprintf("Check how far it is indented. The keys here are: %s.", strings.Join(keys, ", "))))
		}
	}
	return misspelt
}

func (d *decoder) decodeScalar(n *yamltree.Node, into reflect.Value, at place) {
	if n.Text == "" {
		d.problems.Fail(n.Position, `%s takes one value, not a list or keys. If the text has a colon in it, put "double quotes" around it.`, at.path)
		return
	}
	text, ok := d.readText(n, at)
	if !ok {
		return
	}
	var err error
	switch target := into.Addr().Interface().(type) {
	case *Phone:
		*target, err = parsePhone(unquote(text), d.country)
	case *calendar.Day:
		err = target.UnmarshalText([]byte(calendar.InEnglish(unquote(text), d.calendars)))
	case encoding.TextUnmarshaler:
		err = target.UnmarshalText([]byte(unquote(text)))
	case *int:
		*target, err = locale.ParseNumber(unquote(text))
	case *bool:
		*target, err = parseYesNo(unquote(text))
	default:
		into.SetString(text)
	}
	if err != nil {
		d.problems.Fail(n.Position, "%s: %.80q %v.", at.path, text, err)
		return
	}
	if doubt := doubtAbout(into.Interface(), unquote(text)); doubt != "" {
		d.problems.Warn(n.Position, "%s: %.80q %s.", at.path, text, doubt)
	}
	d.values = append(d.values, value{n.Position, at.path, at.is("own"), n.Text, into.Interface()})
}

// doubtAbout words the slip in a value that can be read, but hardly as it was meant.
func doubtAbout(read any, typed string) string {
	switch read := read.(type) {
	case Link:
		if cure := cureForFileName(typed); cure != "" {
			return fmt.Sprintf("is a file's name, but leads to the website %s. %s", read, cure)
		}
	case calendar.Clock:
		if read < "06:00" && !strings.ContainsAny(typed, "mM") {
			return fmt.Sprintf("is shown as %s, in the night. Add PM, or AM if you do mean the night", read)
		}
	}
	return ""
}

// readText fills in the facts, and keeps the links and pictures that the text names for later checks.
func (d *decoder) readText(n *yamltree.Node, at place) (text string, ok bool) {
	if at.is("markdown") {
		return d.readMarkdown(n, ""), true
	}
	text, ok = d.fill(n, strings.Fields(at.tag.Get("fills")))
	d.noteLinks(text, n.Position)
	return text, ok
}

var placeholder = regexp.MustCompile(`\{[\pL\pM\pN_ -]+\}`)

// factName makes {Check-in} and {check_in} the same fact.
func factName(typed string) string {
	return strings.NewReplacer(" ", "_", "-", "_").Replace(strings.ToLower(norm.NFC.String(strings.TrimSpace(typed))))
}

// fill replaces {facts} and leaves the placeholders in keep for later.
func (d *decoder) fill(n *yamltree.Node, keep []string) (string, bool) {
	ok := true
	text := placeholder.ReplaceAllStringFunc(n.Text, func(match string) string {
		name := factName(match[1 : len(match)-1])
		fact, known := d.facts[name]
		if known && fact == "" {
			d.problems.Warn(n.Position, "%s is empty, which leaves a gap in this text. Give it a value, or remove it here.", match)
		}
		switch {
		case slices.Contains(keep, name):
			return "{" + name + "}"
		case !known:
			choices := append(slices.Sorted(maps.Keys(d.facts)), keep...)
			d.problems.Fail(n.Position, "%s is not a known fact. %s", match, suggest(name, choices, `Add it under "facts", or remove the braces.`))
		case d.filled > MaxSize:
			d.problems.Fail(yamltree.Position{File: n.File}, "the file is larger than 1 MB once its {facts} are filled in. Shorten them.")
		default:
			d.filled += len(fact)
			return fact
		}
		ok = false
		return match
	})
	return text, ok
}

// unquote drops the curly quotes that word processors put in place of straight ones.
func unquote(text string) string { return strings.Trim(text, "“”‘’ \u00a0\u202a\u202c\u200e") }
