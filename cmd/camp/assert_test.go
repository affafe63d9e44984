package main

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"camp/internal/browsertest"
)

// In this file, the helpers named want… report a failure and let the test go on.
// noError and the helpers named require… end the test.

func noError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantEqual[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %#v, want %#v", what, got, want)
	}
}

func requireEqual[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s = %#v, want %#v", what, got, want)
	}
}

// wantNoDiff is wantEqual for slices, maps and long texts. It prints only the parts that differ.
func wantNoDiff[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func wantLen[T any](t testing.TB, what string, got []T, want int) {
	t.Helper()
	if len(got) != want {
		t.Errorf("number of %s = %d, want %d: %.2000s", what, len(got), want, fmt.Sprintf("%+v", got))
	}
}

func requireLen[T any](t testing.TB, what string, got []T, want int) {
	t.Helper()
	if len(got) != want {
		t.Fatalf("number of %s = %d, want %d: %.2000s", what, len(got), want, fmt.Sprintf("%+v", got))
	}
}

func wantPrefix(t testing.TB, what, got, prefix string) {
	t.Helper()
	if !strings.HasPrefix(got, prefix) {
		t.Errorf("%s = %.2000q, want it to begin with %q", what, got, prefix)
	}
}

func wantStatus(t testing.TB, page browsertest.Page, want int) {
	t.Helper()
	if page.Status != want {
		t.Errorf("status of %s = %d, want %d: %.500s", page.URL, page.Status, want, page.Texts("main"))
	}
}

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	noError(t, err)
	return data
}

func fileExists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func wantContains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

// wantNotContains checks that a text has none of the parts. It prints the place where it found one.
func wantNotContains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if index := strings.Index(text, part); index >= 0 {
			excerptStart := max(0, index-200)
			t.Errorf("%q should not be in: %.2000s", part, text[excerptStart:])
		}
	}
}

// readFiles returns the content of each file below a folder, by its relative path.
func readFiles(t testing.TB, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	// Errors are ignored, because a running server's scratch files come and go.
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, walkErr error) error {
		data, readErr := os.ReadFile(filepath.Join(dir, name))
		if walkErr == nil && readErr == nil {
			files[name] = string(data)
		}
		return nil
	})
	if len(files) == 0 {
		t.Fatalf("%s is empty", dir)
	}
	return files
}

// wantFiles checks that a folder holds exactly the given files.
func wantFiles(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	got := readFiles(t, dir)
	both := maps.Clone(got)
	maps.Copy(both, want)
	for name := range both {
		if got[name] != want[name] {
			t.Errorf("%s (-want +got):\n%.1500s", name, cmp.Diff(want[name], got[name]))
		}
	}
}

// wantNoTrace checks that no file below a folder contains any of the parts.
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
