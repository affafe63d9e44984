package live

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"camp/assets"
	"camp/content"
	"camp/internal/library"
	"camp/media"
	"camp/views"
)

// Check finds every problem in the owner's files and media folder. mediaDir is "" for the built-in sample.
// The site is as content.Load returns it.
func Check(source content.Source, catalog *library.Catalog, mediaDir string, bundle *assets.Bundle) (*content.Site, content.Problems) {
	site, problems := content.Load(source)
	if site != nil {
		snapshot := &views.Snapshot{Site: site, Media: catalog, Assets: bundle, Today: site.Today(time.Now())}
		problems = slices.Concat(problems, snapshot.Missing(), StillSample(snapshot, mediaDir)).Sorted()
	}
	for _, file := range catalog.LeftOut {
		problems = append(problems, content.Problem{File: filepath.Join(mediaDir, file.Path), Message: "left out: " + file.Reason, Warning: true})
	}
	return site, problems
}

// StillSample adds to the content's own warnings one for the sample's pictures and clips.
func StillSample(snapshot *views.Snapshot, mediaDir string) content.Problems {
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
	slices.Sort(shown)
	shown = slices.Compact(shown)
	samples := slices.DeleteFunc(slices.Clone(shown), func(path string) bool { return !isSampleFile(mediaDir, path) })

	problems := snapshot.Site.StillSample(func(file string) bool {
		return slices.Contains(shown, file) && !slices.Contains(samples, file)
	})
	if len(samples) > 0 {
		source := snapshot.Site.Source()
		problems = append(problems, content.Problem{File: source.Path(source.Site), Warning: true,
			Message: "these are still the computer-rendered samples. Replace or remove them: " + strings.Join(samples, ", ")})
	}
	return problems
}

func isSampleFile(mediaDir, path string) bool {
	sample, err := fs.ReadFile(media.Sample, path)
	if err != nil || mediaDir == "" {
		return err == nil
	}
	path = filepath.Join(mediaDir, path)
	if info, err := os.Stat(path); err != nil || info.Size() != int64(len(sample)) {
		return false
	}
	own, err := os.ReadFile(path)
	return err == nil && bytes.Equal(own, sample)
}
