package main

import (
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var publicPackages = []string{"camp/assets", "camp/content", "camp/handlers", "camp/media", "camp/views"}

// exportedNames lists every exported name of the public packages in a checkout, with its type.
func exportedNames(t *testing.T, checkout string) (names []string) {
	list := exec.Command("go", append([]string{"list", "-tags", "nodynamic", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}"}, publicPackages...)...)
	list.Dir, list.Stderr = checkout, t.Output()
	out, err := list.Output()
	noError(t, err)
	exports := map[string]string{}
	for line := range strings.Lines(string(out)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[path] = file
	}
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	for _, path := range publicPackages {
		pkg, err := packages.Import(path)
		noError(t, err)
		for _, name := range pkg.Scope().Names() {
			names = append(names, describe(pkg.Name(), pkg.Scope().Lookup(name))...)
		}
	}
	return names
}

// describe lists an object, and below a type or a struct all that a selector can reach.
func describe(owner string, object types.Object) []string {
	if !object.Exported() {
		return nil
	}
	name := owner + "." + object.Name()
	lines := []string{name, name + " " + typeOf(object)}
	_, isType := object.(*types.TypeName)
	if _, isStruct := object.Type().Underlying().(*types.Struct); !isType && !isStruct {
		return lines
	}
	for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
		lines = append(lines, describe(name, method.Obj())...)
	}
	if fields, ok := object.Type().Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			lines = append(lines, describe(name, field)...)
		}
	}
	return lines
}

var parameterName = regexp.MustCompile(`(\(|, )\w+ `)

// typeOf leaves out what a caller does not depend on: the names of parameters, and the package behind an alias.
func typeOf(object types.Object) string {
	return parameterName.ReplaceAllString(types.TypeString(object.Type(), func(*types.Package) string { return "" }), "$1")
}

func TestTheReleasedGoNamesStay(t *testing.T) {
	current := exportedNames(t, "../..")
	for line := range strings.Lines(released(t, "names.txt")) {
		if name := strings.TrimSpace(line); !slices.Contains(current, name) {
			t.Errorf("gone or changed: %s", name)
		}
	}
}
