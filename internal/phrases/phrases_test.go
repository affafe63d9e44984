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
	"unicode"

	"github.com/goccy/go-yaml"

	"camp/internal/yamltree"
)

// saidBy is the argument that each function says to the owner.
var saidBy = map[string]int{"Say": 0, "Fail": 1, "Warn": 1, "refuse": 1, "Suggest": 2, "suggestPicture": 2, "byFile": 1, "errors.New": 0}

// inSource finds what is said in the editor, and the problems that a form can show.
func inSource(t *testing.T) (found []string) {
	for _, dir := range strings.Fields("content handlers/editor views/editor cmd/internal/live internal/edit internal/form internal/schema " +
		"internal/translation internal/tariff internal/calendar internal/locale internal/markdown internal/phrases") {
		files, _ := filepath.Glob("../../" + dir + "/*.go")
		for _, name := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			for node := range ast.Preorder(file) {
				if text := saidIn(node); strings.ContainsFunc(verb.ReplaceAllString(text, ""), unicode.IsLetter) && text != "not found" && text != "problem" {
					found = append(found, text)
				}
			}
		}
	}
	return found
}

func saidIn(node ast.Node) string {
	if call, ok := node.(*ast.CallExpr); ok {
		for name, at := range saidBy {
			if strings.HasSuffix("."+types.ExprString(call.Fun), "."+name) && at < len(call.Args) {
				if literal, ok := call.Args[at].(*ast.BasicLit); ok {
					text, _ := strconv.Unquote(literal.Value)
					return text
				}
			}
		}
	}
	return ""
}

func inLabels(t *testing.T) (found []string) {
	var labels struct {
		Sections []struct {
			Label string
			Forms []struct{ Label string }
		}
		Choices map[string]string
		Fields  map[string][]string
	}
	data, err := os.ReadFile("../../views/editor/forms.yaml")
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
	for _, phrase := range slices.Concat(inSource(t), inLabels(t)) {
		if hindi[phrase] == "" && !seen[phrase] {
			t.Errorf("hi.yaml lacks %q", phrase)
		}
		seen[phrase] = true
	}
	for phrase, text := range hindi {
		var args []any
		for i, v := range verb.FindAllString(phrase, -1) {
			if !strings.Contains(v, "[") {
				args = append(args, map[bool]any{true: 7001 + i, false: fmt.Sprint(7001 + i)}[strings.HasSuffix(v, "d")])
			}
		}
		said := hindi.Say(phrase, args...)
		if strings.Contains(said, "%!") || slices.ContainsFunc(args, func(arg any) bool { return !strings.Contains(said, fmt.Sprint(arg)) }) {
			t.Errorf("%q does not fit %q: %s", text, phrase, said)
		}
	}
}

func TestAProblemIsTranslatedWithItsCause(t *testing.T) {
	var problems yamltree.Problems
	problems.Fail(yamltree.Position{}, "there is no icon called %q. %s", "tant", `Did you mean "tent"? Choose a name from lucide.dev/icons.`)
	if said := For("hi").Problem(problems[0]); regexp.MustCompile(`mean|Choose|called`).MatchString(said) || !strings.Contains(said, `"tent"`) {
		t.Error(said)
	}
	if said := For("fr").Problem(problems[0]); said != problems[0].Message {
		t.Error(said)
	}
}
