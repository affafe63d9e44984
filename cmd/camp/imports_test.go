package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// sources calls visit for each file below the given folders of the project that has one of the endings and is no test.
func sources(t *testing.T, folders []string, ending *regexp.Regexp, visit func(name, text string)) {
	project := os.DirFS("../..")
	for _, folder := range folders {
		err := fs.WalkDir(project, folder, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !ending.MatchString(name) || strings.HasSuffix(name, "_test.go") {
				return err
			}
			text, err := fs.ReadFile(project, name)
			visit(name, string(text))
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestImportsRunOneWay(t *testing.T) {
	t.Parallel()
	// What each part may import, besides its own packages. Only cmd may import anything.
	allowed := map[string][]string{
		"handlers": {"views", "content", "assets", "internal"},
		"views":    {"content", "assets", "internal"},
		"internal": {"content", "media"},
		"content":  {"internal"}, // Go itself refuses a cycle
		"assets":   {}, "media": {},
	}
	owners := map[string]string{"github.com/alexedwards/scs": "handlers", "github.com/go-chi/": "handlers"}
	environment := regexp.MustCompile(`os\.(Getenv|LookupEnv|ExpandEnv)\(`)

	sources(t, slices.Collect(maps.Keys(allowed)), regexp.MustCompile(`\.go$`), func(name, text string) {
		part, _, _ := strings.Cut(name, "/")
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			local, ours := strings.CutPrefix(imported, "camp/")
			if other, _, _ := strings.Cut(local, "/"); ours && other != part && !slices.Contains(allowed[part], other) {
				t.Errorf("%s imports %s", name, imported)
			}
			for library, owner := range owners {
				if strings.HasPrefix(imported, library) && part != owner {
					t.Errorf("%s imports %s, which only %s may", name, imported, owner)
				}
			}
		}
		if environment.MatchString(text) {
			t.Errorf("%s reads the environment, which only cmd may", name)
		}
	})
}

func TestIslandsDoNotImportEachOther(t *testing.T) {
	t.Parallel()
	relative := regexp.MustCompile(`(?:from |import\()"(\.[^"]+)"`)
	sources(t, []string{"islands"}, regexp.MustCompile(`\.tsx?$`), func(name, text string) {
		for _, match := range relative.FindAllStringSubmatch(text, -1) {
			target := path.Dir(path.Join(path.Dir(name), match[1]))
			if _, err := os.Stat(path.Join("../..", target, "index.tsx")); err == nil && target != path.Dir(name) {
				t.Errorf("%s imports from the island %s", name, target)
			}
		}
	})
}
