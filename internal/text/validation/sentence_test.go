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
)

func parseGo(t *testing.T, name string) *ast.File {
	file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func stringOf(expression ast.Expr) string {
	text, _ := strconv.Unquote(types.ExprString(expression))
	return text
}

// declaredCodes has each code by its name in Go.
func declaredCodes(t *testing.T) map[string]Code {
	codes := map[string]Code{}
	for node := range ast.Preorder(parseGo(t, "codes.go")) {
		if constant, ok := node.(*ast.ValueSpec); ok {
			codes[constant.Names[0].Name] = Code(stringOf(constant.Values[0]))
		}
	}
	return codes
}

var argumentName = regexp.MustCompile(`\{(\w+)\}`)

func argumentsIn(sentences ...string) (names []string) {
	for _, match := range argumentName.FindAllStringSubmatch(strings.Join(sentences, " "), -1) {
		if match[1] != "key" && match[1] != "facts" {
			names = append(names, match[1])
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

func TestEveryLanguageWordsEveryCodeWithTheSameArguments(t *testing.T) {
	codes := slices.Sorted(maps.Values(declaredCodes(t)))
	for _, language := range []string{"en", "hi"} {
		if worded := slices.Sorted(maps.Keys(wordings()[language])); !slices.Equal(worded, codes) {
			t.Errorf("%s words %d codes, and %d are declared", language, len(worded), len(codes))
		}
		for _, code := range codes {
			for _, r := range []audience{fileAudience, formAudience} {
				english, own := template(code, "en", r), template(code, language, r)
				if (english == "") != (own == "") || !slices.Equal(argumentsIn(english), argumentsIn(own)) {
					t.Errorf("%s: %q does not fit %q", code, own, english)
				}
			}
		}
	}
}

func TestASentenceForAFormNamesNoFileLineKeyOrCommand(t *testing.T) {
	technical := regexp.MustCompile(
		`\.yaml|\.md|media/|folder|फ़ोल्डर|camp (init|check|translate)|[a-z]_[a-z]|camp\.\w|\{(key|file|line|cause|reason)\}|"(from|to|percent|facts)"|on line`,
	)
	for language, codes := range wordings() {
		for code := range codes {
			if found := technical.FindString(template(code, language, formAudience)); found != "" {
				t.Errorf("the %s sentence of %s has %q", language, code, found)
			}
		}
	}
}

func TestEveryCodeIsUsedWithTheArgumentsThatItsSentencesNeed(t *testing.T) {
	codes := declaredCodes(t)
	unused := maps.Clone(codes)
	check := func(args []ast.Expr) {
		at := slices.IndexFunc(
			args,
			func(arg ast.Expr) bool { return codes[strings.TrimPrefix(types.ExprString(arg), "validation.")] != "" },
		)
		if at < 0 {
			return
		}
		code := codes[strings.TrimPrefix(types.ExprString(args[at]), "validation.")]
		for _, name := range argumentsIn(template(code, "en", fileAudience), template(code, "en", formAudience)) {
			if !slices.ContainsFunc(args[at:], func(arg ast.Expr) bool { return stringOf(arg) == name }) {
				t.Errorf("%s is raised without %q", code, name)
			}
		}
	}
	raising := regexp.MustCompile(`(^|\.)([Ff]ail|[Ww]arn|AddError|AddWarning|New|OneError|refuse)$`)
	for _, folder := range []string{"cmd", "content", "handlers", "internal", "views"} {
		err := filepath.WalkDir("../../../"+folder, func(name string, _ fs.DirEntry, err error) error {
			if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") ||
				filepath.Base(name) == "codes.go" {
				return err
			}
			file := parseGo(t, name)
			for node := range ast.Preorder(file) {
				switch node := node.(type) {
				case *ast.CallExpr:
					if raising.MatchString(types.ExprString(node.Fun)) {
						check(node.Args)
					}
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
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if len(unused) > 0 {
		t.Errorf("these codes are never used: %v", slices.Sorted(maps.Keys(unused)))
	}
}

func TestOneProblemIsWordedForEachReader(t *testing.T) {
	var problems Problems
	problems.AddError(
		Position{File: "site.yaml", Line: 7, Path: "rates.sold_out.0.tents.1"},
		UnknownTent,
		"tent",
		"Delux",
		"suggestion",
		"Deluxe",
		"advice",
		RemoveTentHere,
	)
	problems.AddErrorFrom(
		Position{File: "site.yaml", Line: 9, Path: "tents.0.price"},
		fmt.Errorf("wrapped: %w", New(NotAWholeNumber, "of", "tents.price", "value", "{value}\x1b\n")),
	)
	problems.AddWarning(Position{File: "site.yaml", Line: 3}, CodeFence)
	for _, c := range []struct{ got, want string }{
		{problems[0].String(), `site.yaml:7: error: there is no tent called "Delux". Did you mean "Deluxe"? If it was renamed, write its new name here too. If it is gone, remove it here.`},
		{problems[0].FormSentence("fr"), `there is no tent called "Delux". Untick it, and tick the right tent. If there is none, remove these nights.`},
		{problems[0].FileSentence("hi-IN"), `"Delux" नाम का कोई टेंट नहीं है। क्या आपका मतलब "Deluxe" था? अगर उसका नाम बदला है, तो यहाँ भी नया नाम लिखें। अगर वह अब नहीं है, तो उसे यहाँ से हटा दें।`},
		{problems[1].FileSentence("en"), `tents.price: "{value}\x1b\n" is not a whole number. Write digits only, like 350 or 12,999.`},
		{problems[1].FormSentence("en"), `"{value}\x1b\n" is not a whole number. Write digits only, like 350 or 12,999.`},
		{problems[2].FormSentence("en"), `something that was typed by hand cannot be used. Follow the link to see what it is, and mend it there.`},
	} {
		if c.got != c.want {
			t.Errorf("got  %s\nwant %s", c.got, c.want)
		}
	}
}
