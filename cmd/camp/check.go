package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"camp/content"
	"camp/media"
	"camp/views"
)

type checkCommand struct{}

func (checkCommand) Run(config *Config, console console) error {
	data, readErr := config.readSite()
	bundle, bundleErr := loadAssets()
	lib, libErr := config.openLibrary(nil)
	if err := errors.Join(readErr, libErr, bundleErr); err != nil {
		return err
	}
	defer lib.Close()

	site, problems := content.Parse(data)
	if site != nil {
		snapshot := &views.Snapshot{Site: site, Media: lib.Catalog(), Assets: bundle}
		problems = slices.Concat(problems, snapshot.Missing(), config.stillSample(snapshot)).Sorted()
	}
	// Errors come last, where the eye lands.
	for _, problem := range problems {
		if problem.Warning {
			fmt.Fprintln(console.out, problem.In(config.siteName()))
		}
	}
	for _, file := range lib.Catalog().LeftOut {
		left := content.Problem{Message: "left out: " + file.Reason, Warning: true}
		fmt.Fprintln(console.out, left.In(filepath.Join(config.MediaDir, file.Path)))
	}
	failures := problems.Errors()
	for _, problem := range failures {
		fmt.Fprintln(console.out, problem.In(config.siteName()))
	}

	warnings := count(len(problems)-len(failures)+len(lib.Catalog().LeftOut), "warning")
	if len(failures) > 0 {
		return fmt.Errorf("%s and %s", count(len(failures), "error"), warnings)
	}
	_, err := fmt.Fprintf(console.out, "No errors, %s.\n", warnings)
	return err
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// stillSample adds to the content's own warnings one for the sample's pictures and clips.
func (c *Config) stillSample(snapshot *views.Snapshot) content.Problems {
	var shown []string
	for _, image := range snapshot.Site.Pictures() {
		shown = append(shown, string(image))
	}
	for _, p := range snapshot.Media.Gallery {
		shown = append(shown, p.Path)
	}
	for _, v := range snapshot.Media.Videos {
		shown = append(shown, v.Path)
	}
	samples := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(shown))), func(path string) bool { return !c.isSampleFile(path) })

	problems := snapshot.Site.StillSample(func(file string) bool {
		return slices.Contains(shown, file) && !slices.Contains(samples, file)
	})
	if len(samples) > 0 {
		problems = append(problems, content.Problem{Warning: true,
			Message: "these are still the computer-rendered samples. Replace or remove them: " + strings.Join(samples, ", ")})
	}
	return problems
}

func (c *Config) isSampleFile(path string) bool {
	sample, err := fs.ReadFile(media.Sample, path)
	if err != nil || c.MediaDir == "" {
		return err == nil
	}
	path = filepath.Join(c.MediaDir, path)
	if info, err := os.Stat(path); err != nil || info.Size() != int64(len(sample)) {
		return false
	}
	own, err := os.ReadFile(path)
	return err == nil && bytes.Equal(own, sample)
}
