package live

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"camp/content"
	"camp/internal/media/library"
	"camp/internal/text/validation"
	"camp/media"
)

// CurrentSampleWarnings returns the SampleWarnings of the shown snapshot, with the owner's short names for files.
func (w *Watcher) CurrentSampleWarnings() validation.Problems {
	snapshot := w.Server.Snapshot()
	cached := w.sampleWarnings.Load()
	if cached == nil || cached.site != snapshot.Site || cached.media != snapshot.Media {
		warnings := snapshot.Site.Source().WithShortFileNames(snapshot.SampleWarnings())
		cached = &cachedSampleWarnings{site: snapshot.Site, media: snapshot.Media, warnings: warnings}
		w.sampleWarnings.Store(cached)
	}
	return slices.Clone(cached.warnings)
}

// cachedSampleWarnings spares the editor's first screen from comparing every text with the sample at each visit.
type cachedSampleWarnings struct {
	site     *content.Site
	media    *library.Catalog
	warnings validation.Problems
}

// SampleWarnings lists what the site still shows of the built-in sample. The texts get a warning each, and all
// pictures and clips share one warning.
func (s Snapshot) SampleWarnings() validation.Problems {
	var sampleFiles, ownFiles []string
	for _, path := range shownMediaFiles(s) {
		if s.Media.IsSample(path) {
			sampleFiles = append(sampleFiles, path)
		} else {
			ownFiles = append(ownFiles, path)
		}
	}

	isOwnFile := func(path string) bool { return slices.Contains(ownFiles, path) }
	warnings := s.Site.SampleWarnings(isOwnFile)
	if len(s.Media.Videos) == 0 {
		// No guest sees the caption of the clips.
		warnings = warnings.Filter(func(p validation.Problem) bool { return p.Path != "gallery.video_caption" })
	}
	if len(sampleFiles) > 0 {
		source := s.Site.Source()
		at := validation.Position{File: source.Path(source.Site), Path: "captions"}
		list := strings.Join(sampleFiles, ", ")
		warnings.AddWarning(at, validation.SamplePictures, "pictures", list, "count", len(sampleFiles))
	}
	return warnings
}

// maxUngroupedClaims is how many warnings one step may have in one file before GroupSampleClaims groups them.
const maxUngroupedClaims = 5

// GroupSampleClaims shortens a report. The sample has about 170 values that an owner may confirm. Those of one step
// in one file become one warning, which stands in the place of the first and lists their lines.
func GroupSampleClaims(problems validation.Problems) validation.Problems {
	type group struct {
		file string
		step content.SampleStep
	}
	groupOf := func(problem validation.Problem) group { return group{problem.File, content.SampleStepOf(problem)} }
	linesByGroup := map[group][]int{}
	for _, claim := range problems.Filter(content.CanConfirmSample) {
		linesByGroup[groupOf(claim)] = append(linesByGroup[groupOf(claim)], claim.Line)
	}

	var grouped validation.Problems
	isListed := map[group]bool{}
	for _, problem := range problems {
		key := groupOf(problem)
		lines := linesByGroup[key]
		switch {
		case !content.CanConfirmSample(problem) || len(lines) <= maxUngroupedClaims:
			grouped = append(grouped, problem)
		case !isListed[key]:
			isListed[key] = true
			at := validation.Position{File: problem.File, Line: problem.Line}
			grouped.AddWarning(at, validation.SampleClaims,
				"count", len(lines), "step", key.step, "lines", formatRanges(lines))
		}
	}
	return grouped
}

// shownMediaFiles lists the pictures and clips that appear on a page, sorted and without repeats.
func shownMediaFiles(snapshot Snapshot) []string {
	var paths []string
	for _, picture := range snapshot.Site.Pictures() {
		if _, exists := snapshot.Media.Photo(string(picture)); exists {
			paths = append(paths, string(picture))
		}
	}
	for _, photo := range snapshot.Media.Gallery {
		paths = append(paths, photo.Path)
	}
	for _, video := range snapshot.Media.Videos {
		paths = append(paths, video.Path)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// groupDeletedSamples shortens the problems about sample pictures that were deleted. Deleting the samples is one
// action of the owner, and would otherwise give about sixty problems. The lines that show such a picture are
// grouped into one error, and the lines that only give it a caption into one warning.
func groupDeletedSamples(problems validation.Problems) validation.Problems {
	var others, pictureErrors, captionWarnings validation.Problems
	for _, problem := range problems {
		isAboutSample := media.Checksum(problem.Picture) != ""
		switch {
		case !isAboutSample:
			others = append(others, problem)
		case problem.Warning:
			captionWarnings = append(captionWarnings, problem)
		default:
			pictureErrors = append(pictureErrors, problem)
		}
	}
	return slices.Concat(
		others,
		groupByFile(pictureErrors, validation.SamplePicturesGone),
		groupByFile(captionWarnings, validation.SampleCaptionsLeft),
	).Sorted()
}

// groupByFile replaces the problems of each file that has more than two with one problem. That problem has
// the given code, stands at the first of the lines, and lists all of them.
func groupByFile(problems validation.Problems, code validation.Code) validation.Problems {
	linesByFile := map[string][]int{}
	for _, problem := range problems {
		linesByFile[problem.File] = append(linesByFile[problem.File], problem.Line)
	}
	var grouped validation.Problems
	for _, problem := range problems {
		lines := linesByFile[problem.File]
		switch {
		case len(lines) <= 2:
			grouped = append(grouped, problem)
		case problem.Line == lines[0]:
			problem.Picture = ""
			problem.Path = ""
			problem.Subject = "samples"
			problem.Reason = validation.New(code, "lines", formatRanges(lines))
			grouped = append(grouped, problem)
		}
	}
	return grouped
}

// formatRanges writes ascending numbers briefly. For example, 3, 7, 8 and 9 become "3, 7-9".
func formatRanges(numbers []int) string {
	var parts []string
	remaining := slices.Compact(slices.Clone(numbers))
	for len(remaining) > 0 {
		first := remaining[0]
		length := 1
		for length < len(remaining) && remaining[length] == first+length {
			length++
		}
		if length == 1 {
			parts = append(parts, strconv.Itoa(first))
		} else {
			parts = append(parts, fmt.Sprintf("%d-%d", first, remaining[length-1]))
		}
		remaining = remaining[length:]
	}
	return strings.Join(parts, ", ")
}
