package main

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

func TestTheFilesThatTheDevelopersGuideNamesExist(t *testing.T) {
	t.Parallel()
	const project = "../.."
	guide := readFile(t, filepath.Join(project, "docs/developing.md"))
	projectPath := regexp.MustCompile("`((?:assets|cmd|content|docs|e2e|handlers|internal|islands|views)/[\\w/.-]+)`")
	matches := projectPath.FindAllSubmatch(guide, -1)
	if len(matches) == 0 {
		t.Fatal("the guide names no file")
	}
	for _, match := range matches {
		if _, err := os.Stat(filepath.Join(project, string(match[1]))); err != nil {
			t.Errorf("docs/developing.md names %s: %v", match[1], err)
		}
	}
}
