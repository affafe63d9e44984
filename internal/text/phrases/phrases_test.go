package phrases

import (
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

// phrasesInSource lists the phrases in the code of the editor and its mails.
func phrasesInSource(t *testing.T) []string {
	t.Helper()
	var found []string
	for _, dir := range []string{"handlers/editor", "views/editor", "internal/delivery/alert"} {
		names, _ := filepath.Glob("../../../" + dir + "/*.go")
		for _, name := range names {
			if strings.HasSuffix(name, "_test.go") {
				continue
			}
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			for node := range ast.Preorder(file) {
				if phrase := translatedLiteral(node); phrase != "" {
					found = append(found, phrase)
				}
			}
		}
	}
	return found
}

// translatedLiteral returns the phrase of a call such as x.Translate("Save"), or "" for any other node.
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

// phrasesInLabels lists the labels, choices and hints of the editor's forms.
func phrasesInLabels(t *testing.T) []string {
	t.Helper()
	var labels struct {
		Sections []struct {
			Label string
			Forms []struct{ Label string }
		}
		Choices map[string]string
		Fields  map[string][]string
	}
	data, err := os.ReadFile("../../../views/editor/forms.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if err := yaml.Unmarshal(data, &labels); err != nil {
		t.Fatal(err)
	}
	var found []string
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
	// The word "long" asks for a large box, and is not a phrase.
	return slices.DeleteFunc(found, func(text string) bool { return text == "" || text == "long" })
}

func TestHindiHasExactlyThePhrasesThatAreUsed(t *testing.T) {
	hindi := For("hi-IN")
	isUsed := map[string]bool{}
	for _, phrase := range slices.Concat(phrasesInSource(t), phrasesInLabels(t)) {
		if hindi[phrase] == "" && !isUsed[phrase] {
			t.Errorf("the folder hi lacks %q", phrase)
		}
		isUsed[phrase] = true
	}
	for phrase := range hindi {
		if !isUsed[phrase] {
			t.Errorf("the folder hi has %q, which is never used", phrase)
		}
	}
}

var formatVerb = regexp.MustCompile(`%(?:\.\d+)?(?:\[\d\])?[a-z]`)

// sampleArguments returns a different value for each verb of a phrase. A verb such as %[1]s uses an earlier value.
func sampleArguments(phrase string) []any {
	var args []any
	for i, verb := range formatVerb.FindAllString(phrase, -1) {
		if strings.Contains(verb, "[") {
			continue
		}
		number := 7001 + i
		if strings.HasSuffix(verb, "d") {
			args = append(args, number)
		} else {
			args = append(args, strconv.Itoa(number))
		}
	}
	return args
}

func TestHindiLosesNoneOfAPhrasesValues(t *testing.T) {
	hindi := For("hi-IN")
	for phrase := range hindi {
		args := sampleArguments(phrase)
		got := hindi.Translate(phrase, args...)
		if strings.Contains(got, "%!") {
			t.Errorf("Translate(%q) = %q, which has a formatting error", phrase, got)
		}
		for _, arg := range args {
			if !strings.Contains(got, fmt.Sprint(arg)) {
				t.Errorf("Translate(%q) = %q, which lacks the value %v", phrase, got, arg)
			}
		}
	}
}
