package main

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func noError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantContains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func wantNotContains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%q is in: %.2000s", part, text)
		}
	}
}

// readFiles has the content of each file below a folder.
func readFiles(t testing.TB, dir string) map[string]string {
	files := map[string]string{}
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if data, readErr := os.ReadFile(filepath.Join(dir, name)); err == nil && readErr == nil {
			files[name] = string(data) // a server's scratch files come and go
		}
		return nil
	})
	if len(files) == 0 {
		t.Fatalf("%s is empty", dir)
	}
	return files
}

func wantFiles(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	got := readFiles(t, dir)
	for name := range maps.Keys(merged(got, want)) {
		if got[name] != want[name] {
			t.Errorf("%s differs:\n%.1500s", name, cmp.Diff(want[name], got[name]))
		}
	}
}

func merged(a, b map[string]string) map[string]string {
	all := maps.Clone(a)
	maps.Copy(all, b)
	return all
}

func wantNoTrace(t *testing.T, dir string, parts ...string) {
	t.Helper()
	for name, data := range readFiles(t, dir) {
		for _, part := range parts {
			if strings.Contains(data, part) {
				t.Errorf("%q is still in %s", part, name)
			}
		}
	}
}
