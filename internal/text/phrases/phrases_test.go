package phrases

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
)

// phrasesInSource finds what is said in the editor and its mails.
func phrasesInSource(t *testing.T) (found []string) {
	for _, dir := range []string{"handlers/editor", "views/editor", "internal/delivery/alert"} {
		files, _ := filepath.Glob("../../../" + dir + "/*.go")
		for _, name := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			for node := range ast.Preorder(file) {
				if text := translatedLiteral(node); text != "" {
					found = append(found, text)
				}
			}
		}
	}
	return found
}

func translatedLiteral(node ast.Node) string {
	call, ok := node.(*ast.CallExpr)
	if !ok || !strings.HasSuffix(types.ExprString(call.Fun), ".Translate") {
		return ""
	}
	literal, ok := call.Args[0].(*ast.BasicLit)
	if !ok {
		return ""
	}
	text, _ := strconv.Unquote(literal.Value)
	return text
}

func phrasesInLabels(t *testing.T) (found []string) {
	var labels struct {
		Sections []struct {
			Label string
			Forms []struct{ Label string }
		}
		Choices map[string]string
		Fields  map[string][]string
	}
	data, err := os.ReadFile("../../../views/editor/forms.yaml")
	if err = errors.Join(err, yaml.Unmarshal(data, &labels)); err != nil {
		t.Fatal(err)
	}
	for _, section := range labels.Sections {
		found = append(found, section.Label)
		for _, form := range section.Forms {
			found = append(found, form.Label)
		}
	}
	found = slices.Concat(found, slices.Sorted(maps.Values(labels.Choices)))
	for _, key := range slices.Sorted(maps.Keys(labels.Fields)) {
		found = append(found, labels.Fields[key]...)
	}
	return slices.DeleteFunc(found, func(text string) bool { return text == "" || text == "long" })
}

var verb = regexp.MustCompile(`%(?:\.\d+)?(?:\[\d\])?[a-z]`)

func TestHindiHasEveryPhraseAndLosesNoneOfItsValues(t *testing.T) {
	hindi, seen := For("hi-IN"), map[string]bool{}
	for _, phrase := range slices.Concat(phrasesInSource(t), phrasesInLabels(t)) {
		if hindi[phrase] == "" && !seen[phrase] {
			t.Errorf("hi.yaml lacks %q", phrase)
		}
		seen[phrase] = true
	}
	for phrase, text := range hindi {
		if !seen[phrase] {
			t.Errorf("hi.yaml has %q, which is never said", phrase)
		}
		var args []any
		for i, v := range verb.FindAllString(phrase, -1) {
			if !strings.Contains(v, "[") {
				args = append(
					args,
					map[bool]any{true: 7001 + i, false: fmt.Sprint(7001 + i)}[strings.HasSuffix(v, "d")],
				)
			}
		}
		said := hindi.Translate(phrase, args...)
		if strings.Contains(said, "%!") ||
			slices.ContainsFunc(args, func(arg any) bool { return !strings.Contains(said, fmt.Sprint(arg)) }) {
			t.Errorf("%q does not fit %q: %s", text, phrase, said)
		}
	}
}
