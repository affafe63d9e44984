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

// assetScript returns a command that does the same as `npx tsx assets/NAME --development`. It avoids tsx,
// because starting tsx takes longer than the build.
func assetScript(name string) []string {
	const run = `script=$(node_modules/.bin/esbuild "assets/$0" --bundle --platform=node --format=esm --packages=external) &&
cd assets && printf %s "$script" | node --input-type=module - --development`
	return []string{"sh", "-c", run, name}
}

// buildStep is a build command that runs only if one of its sources is newer than its last success.
type buildStep struct {
	stamp   string         // The time of this file is the start of the last successful run.
	sources *regexp.Regexp // It matches the paths of the source files.
	command []string
}

// buildStale runs the steps whose sources have changed. It does not leave that decision to the go tool, which
// would link the binary again after each change to an embedded bundle. That is not needed in the watch loop,
// where the site reads the bundles and site.yaml from disk.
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
			"go", "build", "-tags", "nodynamic", "-buildvcs=false", "-ldflags", "-s -w",
			"-o", siteBinary, "./cmd/camp",
		},
	}
	// The steps run one after the other, because the go tool reads the files that the first step replaces.
	for _, step := range []buildStep{bundles, styles, site} {
		if err := step.run("."); err != nil {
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
	// The new stamp is written before the build, so an edit during the build is newer than the stamp.
	// It gets its real name after the build, so a failed build leaves no stamp.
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

// changedSince reports whether a source is newer than the given time. A file that cannot be read counts as
// changed, so that the build runs and reports the error.
func (s buildStep) changedSince(dir string, built time.Time) bool {
	errChanged := errors.New("a source has changed")
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && isIgnoredDir(path):
			return fs.SkipDir
		case !s.sources.MatchString(path):
			return nil
		}
		if info, err := entry.Info(); err != nil || info.ModTime().After(built) {
			return errChanged
		}
		return nil
	})
	return err != nil
}

func isIgnoredDir(path string) bool {
	isHidden := path != "." && strings.HasPrefix(path, ".")
	return isHidden || path == "assets/dist" || path == "node_modules"
}
