package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestEverySettingBecomesAFlag(t *testing.T) {
	const text = "proxy: http://127.0.0.1:9001\nproxyport: 9000\nopen-browser: false\ncmd: a 'b c'\n"
	s, err := parseSettings([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"--cmd=a 'b c'", "--open-browser=false", "--proxy=http://127.0.0.1:9001", "--proxyport=9000"}
	if !slices.Equal(s.flags, want) {
		t.Errorf("flags = %q, want %q", s.flags, want)
	}
	if want := "127.0.0.1:9001"; s.siteAddr != want {
		t.Errorf("siteAddr = %q, want %q", s.siteAddr, want)
	}
	if want := "127.0.0.1:9000"; s.browserAddr != want {
		t.Errorf("browserAddr = %q, want %q", s.browserAddr, want)
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"":                        "proxy is",
		"proxy: localhost:8080":   "must be like http://",
		"proxy: http://localhost": "must be like http://",
		"cmd: [a, b]":             "cmd needs a single value",
		"cmd:":                    "cmd needs a single value",
		"cmd: a\nproxy: 'open":    "[2:8]",
	} {
		if _, err := parseSettings([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestAStepRunsOnlyWhenStaleOrFailed(t *testing.T) {
	dir := t.TempDir()
	s := buildStep{
		stamp:   "bin/stamp",
		sources: regexp.MustCompile(`\.css$`),
		command: []string{"sh", "-c", "echo >>runs; ! grep broken a.css"},
	}
	const past = -time.Hour
	const future = time.Hour
	for i, round := range []struct {
		file, text string
		age        time.Duration
		runs       int
		failure    string
	}{
		{"a.css", "fine", past, 1, ""},
		{"notes.txt", "no source", future, 1, ""},
		{"a.css", "broken", future, 2, "broken\n"},
		{"a.css", "restored with its old time", past, 3, ""},
		{"notes.txt", "no source", future, 3, ""},
	} {
		path := filepath.Join(dir, round.file)
		when := time.Now().Add(round.age)
		if err := os.WriteFile(path, []byte(round.text), 0o644); err != nil {
			t.Fatal(err)
		}
		if err := os.Chtimes(path, when, when); err != nil {
			t.Fatal(err)
		}
		err := s.run(dir)
		if round.failure == "" && err != nil {
			t.Errorf("round %d: error = %v, want none", i, err)
		}
		if round.failure != "" && (err == nil || !strings.Contains(err.Error(), round.failure)) {
			t.Errorf("round %d: error = %v, want one with %q", i, err, round.failure)
		}
		if runs, _ := os.ReadFile(filepath.Join(dir, "runs")); len(runs) != round.runs {
			t.Errorf("round %d: ran %d times in all, want %d", i, len(runs), round.runs)
		}
	}
}
