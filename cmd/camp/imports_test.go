package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// walkSources calls visit for each file below the given folders of the project whose name matches the ending.
// It leaves out Go tests.
func walkSources(t *testing.T, folders []string, ending *regexp.Regexp, visit func(name, text string)) {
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
		noError(t, err)
	}
}

// floors lists the project's folders from the bottom up. A package may import from its own folder and from
// the floors below it. It may not import from another folder on the same floor. docs/developing.md has the same list.
var floors = [][]string{
	{"assets", "media", "internal/text", "internal/storage", "internal/browsertest"},
	{"internal/pricing", "internal/media", "internal/certs"},
	{"content"},
	{"internal/delivery"},
	{"internal/enquiries", "internal/health"},
	{"internal/editing"},
	{"internal/live"},
	{"views"},
	{"handlers"},
	{"cmd"},
}

var goFolders = []string{"assets", "cmd", "content", "handlers", "internal", "media", "views"}

var goFile = regexp.MustCompile(`\.go$`)

// floorOf finds the folder and the floor of a file or a package.
func floorOf(t *testing.T, name string) (folder string, floor int) {
	t.Helper()
	for floor, folders := range floors {
		for _, folder := range folders {
			if strings.HasPrefix(name+"/", folder+"/") {
				return folder, floor
			}
		}
	}
	t.Fatalf("%s is on no floor. Add its folder to the list in this file", name)
	return "", 0
}

func parseHead(t *testing.T, name, text string) *ast.File {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ImportsOnly|parser.ParseComments)
	noError(t, err)
	return file
}

func importsOf(t *testing.T, name, text string) []string {
	t.Helper()
	var imports []string
	for _, spec := range parseHead(t, name, text).Imports {
		imports = append(imports, strings.Trim(spec.Path.Value, `"`))
	}
	return imports
}

func TestPackagesImportOnlyFromLowerFloors(t *testing.T) {
	t.Parallel()
	walkSources(t, goFolders, goFile, func(name, text string) {
		folder, floor := floorOf(t, name)
		for _, imported := range importsOf(t, name, text) {
			local, isOurs := strings.CutPrefix(imported, "camp/")
			if !isOurs {
				continue
			}
			importedFolder, importedFloor := floorOf(t, local)
			if importedFolder != folder && importedFloor >= floor {
				t.Errorf("%s imports %s, but %s is not below %s", name, imported, importedFolder, folder)
			}
		}
	})
}

func TestMessagesDoNotImportThePages(t *testing.T) {
	t.Parallel()
	walkSources(t, []string{"views/messages", "views/wording", "views/links"}, goFile, func(name, text string) {
		if slices.Contains(importsOf(t, name, text), "camp/views") {
			t.Errorf("%s imports camp/views", name)
		}
	})
}

func TestOnlyHandlersImportTheRouterAndTheSessions(t *testing.T) {
	t.Parallel()
	httpLibrary := regexp.MustCompile(`^github\.com/(alexedwards/scs|go-chi/)`)
	walkSources(t, goFolders, goFile, func(name, text string) {
		for _, imported := range importsOf(t, name, text) {
			if httpLibrary.MatchString(imported) && !strings.HasPrefix(name, "handlers/") {
				t.Errorf("%s imports %s, which only handlers may", name, imported)
			}
		}
	})
}

func TestOnlyCommandsReadTheEnvironment(t *testing.T) {
	t.Parallel()
	readsEnvironment := regexp.MustCompile(`os\.(Getenv|LookupEnv|ExpandEnv)\(`)
	walkSources(t, goFolders, goFile, func(name, text string) {
		// This file reads no setting of ours. It passes PATH and the proxy variables on to git.
		if strings.HasPrefix(name, "cmd/") || name == "internal/live/checkout/remote.go" {
			return
		}
		if readsEnvironment.MatchString(text) {
			t.Errorf("%s reads the environment, which only cmd may", name)
		}
	})
}

func TestIslandsDoNotImportEachOther(t *testing.T) {
	t.Parallel()
	relative := regexp.MustCompile(`(?:from |import\()"(\.[^"]+)"`)
	walkSources(t, []string{"islands"}, regexp.MustCompile(`\.tsx?$`), func(name, text string) {
		for _, match := range relative.FindAllStringSubmatch(text, -1) {
			target := path.Dir(path.Join(path.Dir(name), match[1]))
			isIsland := fileExists(path.Join("../..", target, "index.tsx"))
			if isIsland && target != path.Dir(name) {
				t.Errorf("%s imports from the island %s", name, target)
			}
		}
	})
}
