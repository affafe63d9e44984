package main

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

const (
	workDir    = "bin/watch"
	siteBinary = workDir + "/camp"
)

// assetScript is `npx tsx assets/NAME --development` without tsx, whose start takes longer than the build.
func assetScript(name string) []string {
	const run = `script=$(node_modules/.bin/esbuild "assets/$0" --bundle --platform=node --format=esm --packages=external) &&
cd assets && printf %s "$script" | node --input-type=module - --development`
	return []string{"sh", "-c", run, name}
}

// A buildStep is a build that is run only when one of its sources is newer than its last success.
type buildStep struct {
	stamp   string
	sources *regexp.Regexp
	command []string
}

// buildStale does not leave staleness to the go tool, which would link anew for every bundle it embeds.
// In the loop the site reads bundles and site.yaml from disk.
func buildStale() error {
	bundles := buildStep{
		stamp:   workDir + "/bundles.stamp",
		sources: regexp.MustCompile(`^assets/.*\.ts$|^islands/.*\.(tsx?|css)$`),
		command: assetScript("build.ts"),
	}
	styles := buildStep{
		stamp:   workDir + "/styles.stamp",
		sources: regexp.MustCompile(`^assets/css/`),
		command: assetScript("restyle.ts"),
	}
	site := buildStep{
		stamp:   workDir + "/site.stamp",
		sources: regexp.MustCompile(`\.(go|sql)$|^content/words/`),
		command: []string{
			"go",
			"build",
			"-tags",
			"nodynamic",
			"-buildvcs=false",
			"-ldflags",
			"-s -w",
			"-o",
			siteBinary,
			"./cmd/camp",
		},
	}
	// One after the other, because the go tool reads the files that the first step replaces.
	for _, s := range []buildStep{bundles, styles, site} {
		if err := s.run("."); err != nil {
			return err
		}
	}
	return nil
}

func (s buildStep) run(dir string) error {
	stamp := filepath.Join(dir, s.stamp)
	if info, err := os.Stat(stamp); err == nil && !s.changedSince(dir, info.ModTime()) {
		return nil
	}
	// The stamp is written first and named last: an edit during the build is newer, and a failure leaves none.
	if err := errors.Join(os.RemoveAll(stamp), os.MkdirAll(filepath.Dir(stamp), 0o755)); err != nil {
		return err
	}
	if err := os.WriteFile(stamp+".new", nil, 0o644); err != nil {
		return err
	}
	cmd := exec.Command(s.command[0], s.command[1:]...)
	cmd.Dir = dir
	if err := runWithOutput(cmd); err != nil {
		return err
	}
	return os.Rename(stamp+".new", stamp)
}

func (s buildStep) changedSince(dir string, built time.Time) bool {
	changed := errors.New("changed")
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (path == "assets/dist" || path == "node_modules" || path != "." && strings.HasPrefix(path, ".")):
			return fs.SkipDir
		case !s.sources.MatchString(path):
			return nil
		}
		if info, err := entry.Info(); err != nil || info.ModTime().After(built) {
			return changed
		}
		return nil
	})
	return err != nil // a file that cannot be read counts too; the build will say more
}
