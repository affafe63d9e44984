package live

import (
	"path/filepath"
	"slices"
	"time"

	"camp/assets"
	"camp/content"
	"camp/internal/live/checkout"
	"camp/internal/media/library"
	"camp/internal/text/validation"
)

// Check finds every problem in the owner's files and media folder, for `camp check`. It holds nothing back,
// so the site that it returns may have errors. The site is nil if the site file cannot be parsed.
func (o Origin) Check(
	source content.Source,
	catalog *library.Catalog,
	bundle *assets.Bundle,
	pages Pages,
) (*content.Site, validation.Problems) {
	site, problems := o.LoadFiles(source)
	if site != nil {
		snapshot := Snapshot{Site: site, Media: catalog, Assets: bundle, Today: site.Today(time.Now())}
		problems = slices.Concat(
			problems,
			groupDeletedSamples(snapshot.BrokenReferences(pages)),
			snapshot.SampleWarnings(),
			site.ExpiryWarnings(snapshot.Today),
			site.PriceQuestions(snapshot.Today),
			site.ChangedTextWarnings(),
			site.MissingTranslationWarnings(),
		).Sorted()
	}
	problems = append(problems, source.Skipped...)
	if o.Git == nil {
		return site, append(problems, skippedMediaWarnings(catalog, o.MediaDir)...)
	}
	problems = append(problems, skippedMediaWarnings(catalog, "media")...)
	return site, append(problems, skippedCommitFileWarnings(o.Git.Latest())...)
}

// CatalogAsServed returns the catalog to pass to Check. It has the media that a server would show: it includes
// the photos that are shown only because they have a caption, and omits the files that could not be converted.
func CatalogAsServed(mediaLibrary *library.Library, source content.Source) (*library.Catalog, error) {
	if site, _ := content.Load(source); site != nil {
		if _, err := mediaLibrary.ScanWith(site.IsCaptionedOrInAlbum); err != nil {
			return nil, err
		}
	}
	return mediaLibrary.WithoutFailedFiles()
}

// skippedMediaWarnings returns a warning for each file in the media folder that is not shown.
func skippedMediaWarnings(catalog *library.Catalog, mediaDir string) validation.Problems {
	var warnings validation.Problems
	for _, file := range catalog.Skipped {
		at := validation.Position{File: filepath.Join(mediaDir, file.Path)}
		warnings.AddWarning(at, file.Code, "reason", file.Reason)
	}
	return warnings
}

// skippedCommitFileWarnings returns a warning for each file of a commit that the checkout has left out.
func skippedCommitFileWarnings(commit checkout.Commit) validation.Problems {
	var warnings validation.Problems
	for _, file := range commit.SkippedFiles() {
		warnings.AddWarning(validation.Position{File: file.Path}, validation.MediaLeftOut, "reason", file.Reason)
	}
	return warnings
}
