package live

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"camp/assets"
	"camp/content"
	"camp/internal/live/checkout"
	"camp/internal/media/library"
	"camp/internal/text/validation"
	"camp/media"
)

// Check finds every problem in the owner's files and media folder. The site is as content.Load returns it.
func (o Origin) Check(
	source content.Source,
	catalog *library.Catalog,
	bundle *assets.Bundle,
	pages Pages,
) (*content.Site, validation.Problems) {
	site, problems := o.LoadFiles(source)
	if site != nil {
		snapshot := Snapshot{Site: site, Media: catalog, Assets: bundle, Today: site.Today(time.Now())}
		problems = slices.Concat(problems, groupDeletedSamples(snapshot.BrokenReferences(pages)), o.SampleWarnings(snapshot),
			site.ExpiryWarnings(snapshot.Today), site.ChangedTextWarnings(), site.MissingTranslationWarnings()).
			Sorted()
	}
	problems = append(problems, source.Skipped...)
	if o.Git != nil {
		return site, slices.Concat(
			problems,
			skippedMediaWarnings(catalog, "media"),
			skippedCommitFileWarnings(o.Git.Latest()),
		)
	}
	return site, append(problems, skippedMediaWarnings(catalog, o.MediaDir)...)
}

func skippedMediaWarnings(catalog *library.Catalog, mediaDir string) (problems validation.Problems) {
	for _, file := range catalog.Skipped {
		at := validation.Position{File: filepath.Join(mediaDir, file.Path)}
		problems.AddWarning(at, file.Code, "reason", file.Reason)
	}
	return problems
}

func skippedCommitFileWarnings(commit checkout.Commit) (problems validation.Problems) {
	for _, file := range commit.SkippedFiles() {
		problems.AddWarning(validation.Position{File: file.Path}, validation.MediaLeftOut, "reason", file.Reason)
	}
	return problems
}

// groupDeletedSamples makes one list of the lines that name sample pictures which are gone, and one of
// the lines that only describe them. Deleting the samples is one deed, and would be sixty problems.
func groupDeletedSamples(problems validation.Problems) (folded validation.Problems) {
	var naming, describing validation.Problems
	for _, p := range problems {
		switch {
		case media.Checksum(p.Picture) == "":
			folded = append(folded, p)
		case p.Warning:
			describing = append(describing, p)
		default:
			naming = append(naming, p)
		}
	}
	return slices.Concat(folded,
		groupByFile(naming, validation.SamplePicturesGone),
		groupByFile(describing, validation.SampleCaptionsLeft),
	).Sorted()
}

// groupByFile makes one problem for each file that has more than two.
func groupByFile(problems validation.Problems, code validation.Code) (folded validation.Problems) {
	lines := map[string][]int{}
	for _, p := range problems {
		lines[p.File] = append(lines[p.File], p.Line)
	}
	for _, p := range problems {
		switch all := lines[p.File]; {
		case len(all) <= 2:
			folded = append(folded, p)
		case p.Line == all[0]:
			p.Picture, p.Path, p.Subject = "", "", "samples"
			p.Reason = validation.New(code, "lines", formatRanges(all))
			folded = append(folded, p)
		}
	}
	return folded
}

// formatRanges writes ascending numbers as "3, 7-9".
func formatRanges(numbers []int) string {
	var parts []string
	for numbers = slices.Compact(slices.Clone(numbers)); len(numbers) > 0; {
		run := 1
		for run < len(numbers) && numbers[run] == numbers[0]+run {
			run++
		}
		if run == 1 {
			parts = append(parts, fmt.Sprint(numbers[0]))
		} else {
			parts = append(parts, fmt.Sprint(numbers[0], "-", numbers[run-1]))
		}
		numbers = numbers[run:]
	}
	return strings.Join(parts, ", ")
}

// SampleWarnings adds to the content's own warnings one for the sample's pictures and clips.
func (o Origin) SampleWarnings(snapshot Snapshot) validation.Problems {
	var shown []string
	for _, image := range snapshot.Site.Pictures() {
		if _, present := snapshot.Media.Photo(string(image)); present {
			shown = append(shown, string(image))
		}
	}
	for _, p := range snapshot.Media.Gallery {
		shown = append(shown, p.Path)
	}
	for _, v := range snapshot.Media.Videos {
		shown = append(shown, v.Path)
	}
	slices.Sort(shown)
	shown = slices.Compact(shown)
	samples := slices.DeleteFunc(slices.Clone(shown), func(path string) bool { return !o.isSampleFile(path) })

	problems := snapshot.Site.SampleWarnings(func(file string) bool {
		return slices.Contains(shown, file) && !slices.Contains(samples, file)
	})
	if len(samples) > 0 {
		source := snapshot.Site.Source()
		problems.AddWarning(validation.Position{File: source.Path(source.Site), Path: "captions"},
			validation.SamplePictures, "pictures", strings.Join(samples, ", "), "count", len(samples))
	}
	return problems
}

// isSampleFile goes by the size, which no other picture shares by chance.
func (o Origin) isSampleFile(path string) bool {
	sample, err := fs.Stat(media.Sample, path)
	if err != nil {
		return false
	}
	own, err := os.Stat(filepath.Join(o.MediaDir, path))
	return err != nil && o.MediaIsOptional || err == nil && own.Size() == sample.Size()
}
