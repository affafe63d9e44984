package validation

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func parseGo(t *testing.T, name string) *ast.File {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// stringOf returns the value of a string literal, or "" for any other expression.
func stringOf(expression ast.Expr) string {
	text, _ := strconv.Unquote(types.ExprString(expression))
	return text
}

// declaredCodes returns the codes in codes.go by the names of their constants.
func declaredCodes(t *testing.T) map[string]Code {
	t.Helper()
	codes := map[string]Code{}
	for node := range ast.Preorder(parseGo(t, "codes.go")) {
		if constant, ok := node.(*ast.ValueSpec); ok {
			codes[constant.Names[0].Name] = Code(stringOf(constant.Values[0]))
		}
	}
	return codes
}

var argumentName = regexp.MustCompile(`\{(\w+)\}`)

// argumentsIn lists the arguments that some sentences need, in sorted order. {key} and {facts} are not arguments.
func argumentsIn(sentences ...string) []string {
	var names []string
	for _, match := range argumentName.FindAllStringSubmatch(strings.Join(sentences, " "), -1) {
		if name := match[1]; name != "key" && name != "facts" {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestEveryLanguageWordsEveryCodeWithTheSameArguments(t *testing.T) {
	codes := slices.Sorted(maps.Values(declaredCodes(t)))
	for _, language := range []string{"en", "hi"} {
		worded := slices.Sorted(maps.Keys(wordings()[language]))
		if diff := cmp.Diff(codes, worded); diff != "" {
			t.Errorf("the codes in %s.yaml differ from codes.go (-declared +worded):\n%s", language, diff)
		}
		for _, code := range codes {
			for _, reader := range []audience{fileAudience, formAudience} {
				english := template(code, "en", reader)
				translated := template(code, language, reader)
				if (english == "") != (translated == "") {
					t.Errorf("%s: only one of %q in English and %q in %s exists", code, english, translated, language)
				}
				if got, want := argumentsIn(translated), argumentsIn(english); !slices.Equal(got, want) {
					t.Errorf("%s: the arguments of %q = %q, want %q", code, translated, got, want)
				}
			}
		}
	}
}

func TestASentenceForAFormNamesNoFileLineKeyOrCommand(t *testing.T) {
	const (
		files    = `\.yaml|\.md|media/|folder|फ़ोल्डर`
		commands = `camp (init|check|translate)`
		keys     = `[a-z]_[a-z]|camp\.\w|"(from|to|percent|facts)"`
		details  = `\{(key|file|line|cause|reason)\}|on line`
	)
	technical := regexp.MustCompile(files + "|" + commands + "|" + keys + "|" + details)
	for language, codes := range wordings() {
		for code := range codes {
			if found := technical.FindString(template(code, language, formAudience)); found != "" {
				t.Errorf("the %s sentence of %s has %q", language, code, found)
			}
		}
	}
}

// programFiles parses the program's Go files, except for the tests and codes.go.
func programFiles(t *testing.T) []*ast.File {
	t.Helper()
	var files []*ast.File
	for _, folder := range []string{"cmd", "content", "handlers", "internal", "views"} {
		err := filepath.WalkDir("../../../"+folder, func(name string, _ fs.DirEntry, err error) error {
			isProgram := strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go")
			if isProgram && filepath.Base(name) != "codes.go" {
				files = append(files, parseGo(t, name))
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}

func TestEveryCodeIsUsed(t *testing.T) {
	unused := declaredCodes(t)
	for _, file := range programFiles(t) {
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.SelectorExpr:
				if types.ExprString(node.X) == "validation" {
					delete(unused, node.Sel.Name)
				}
			case *ast.Ident:
				if file.Name.Name == "validation" {
					delete(unused, node.Name)
				}
			}
		}
	}
	if len(unused) > 0 {
		t.Errorf("these codes are never used: %v", slices.Sorted(maps.Keys(unused)))
	}
}

// reportingFunction matches the names of the functions that take a code and its arguments.
var reportingFunction = regexp.MustCompile(`(^|\.)([Ff]ail|[Ww]arn|AddError|AddWarning|New|OneError|refuse)$`)

func TestEveryCodeIsReportedWithTheArgumentsThatItsSentencesNeed(t *testing.T) {
	codes := declaredCodes(t)
	for _, file := range programFiles(t) {
		for node := range ast.Preorder(file) {
			call, isCall := node.(*ast.CallExpr)
			if !isCall || !reportingFunction.MatchString(types.ExprString(call.Fun)) {
				continue
			}
			code, given := reportedCode(call, codes)
			if code == "" {
				continue
			}
			needed := argumentsIn(template(code, "en", fileAudience), template(code, "en", formAudience))
			for _, name := range needed {
				if !slices.Contains(given, name) {
					t.Errorf("package %s reports %s without the argument %q", file.Name.Name, code, name)
				}
			}
		}
	}
}

// reportedCode returns the first code among the arguments of a call, or "", and the string literals that follow it.
func reportedCode(call *ast.CallExpr, codes map[string]Code) (code Code, literals []string) {
	for _, arg := range call.Args {
		if code == "" {
			code = codes[strings.TrimPrefix(types.ExprString(arg), "validation.")]
		} else {
			literals = append(literals, stringOf(arg))
		}
	}
	return code, literals
}

func TestOneProblemIsWordedForEachReader(t *testing.T) {
	var problems Problems
	soldOut := Position{File: "site.yaml", Line: 7, Path: "rates.sold_out.0.tents.1"}
	problems.AddError(soldOut, UnknownTent, "tent", "Delux", "suggestion", "Deluxe", "advice", RemoveTentHere)
	price := Position{File: "site.yaml", Line: 9, Path: "tents.0.price"}
	wrapped := fmt.Errorf("wrapped: %w", New(NotAWholeNumber, "of", "tents.price", "value", "{value}\x1b\n"))
	problems.AddErrorFrom(price, wrapped)
	problems.AddWarning(Position{File: "site.yaml", Line: 3}, CodeFence)

	unknownTent := problems[0]
	badNumber := problems[1]
	codeFence := problems[2]
	for _, test := range []struct{ name, got, want string }{
		{
			"an unknown tent on the command line",
			unknownTent.String(),
			`site.yaml:7: error: there is no tent called "Delux". Did you mean "Deluxe"? ` +
				`If it was renamed, write its new name here too. If it is gone, remove it here.`,
		},
		{
			"an unknown tent in a form, in a language without sentences",
			unknownTent.FormSentence("fr"),
			`there is no tent called "Delux". Untick it, and tick the right tent. ` +
				`If there is none, remove these nights.`,
		},
		{
			"an unknown tent in a file, in Hindi",
			unknownTent.FileSentence("hi-IN"),
			`"Delux" नाम का कोई टेंट नहीं है। क्या आपका मतलब "Deluxe" था? ` +
				`अगर उसका नाम बदला है, तो यहाँ भी नया नाम लिखें। अगर वह अब नहीं है, तो उसे यहाँ से हटा दें।`,
		},
		{
			"a bad number in a file",
			badNumber.FileSentence("en"),
			`tents.price: "{value}\x1b\n" is not a whole number. Write digits only, like 350 or 12,999.`,
		},
		{
			"a bad number in a form",
			badNumber.FormSentence("en"),
			`"{value}\x1b\n" is not a whole number. Write digits only, like 350 or 12,999.`,
		},
		{
			"a problem that no form can fix",
			codeFence.FormSentence("en"),
			`something that was typed by hand cannot be used. Follow the link to see what it is, and mend it there.`,
		},
	} {
		if test.got != test.want {
			t.Errorf("%s:\ngot  %s\nwant %s", test.name, test.got, test.want)
		}
	}
}
