package live

import (
	"bytes"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/text/validation"
)

// choice is the result of chooseFiles.
type choice struct {
	// site is the site to show. It is nil if no version of the site file can be used.
	site *content.Site
	// siteFileRefused is true if the current site file was not accepted.
	siteFileRefused bool
	// heldBackProblems are the problems of the files that were not accepted.
	heldBackProblems validation.Problems
	// acceptedProblems are the problems of the files that the site is made from.
	acceptedProblems validation.Problems
}

// siteValidator finds the errors that the files alone do not show, such as a picture that does not exist.
type siteValidator func(*content.Site) validation.Problems

// chooseFiles decides for each of the owner's files whether to use its current version or its last good version.
// It uses the current version, unless the file has changed and has errors. A new file with errors is left out.
//
// For example, the owner changes a price in site.yaml and also breaks pages/safari.md. The chosen site then has
// the new price and the old safari page.
//
// shown is the site that is being served. It only saves parsing the same files again. shown and validate may be nil.
func chooseFiles(current, lastGood content.Source, shown *content.Site, validate siteValidator) choice {
	result := choice{heldBackProblems: current.Skipped.Errors()}
	misnamedFiles := current.Skipped.Warnings()
	candidate := revertUnreadableFiles(current, lastGood).Following(lastGood)

	// The files depend on each other, so reverting one file can fix or break another. Each round of this loop
	// therefore loads the candidate again, and then either accepts it or reverts more files.
	for {
		loaded := loadCandidate(candidate, lastGood, shown, validate)
		brokenFiles := changedFilesWithErrors(candidate, lastGood, loaded.problems)
		switch {
		case slices.Contains(brokenFiles, candidate.Site):
			// Only the site file is reverted in this round, because its errors may cause those of the other files.
			result.holdBack(candidate.Site, candidate, loaded.problems)
			if !canRevertSiteFile(candidate, lastGood) {
				return result
			}
			candidate = revertFile(candidate.Site, candidate, lastGood)

		case len(brokenFiles) > 0:
			for _, name := range brokenFiles {
				result.holdBack(name, candidate, loaded.problems)
				candidate = revertFile(name, candidate, lastGood)
			}

		case loaded.siteFileHasErrors:
			// The site file has not changed, so a change to another file has broken it. The errors do not say
			// which file that was, so all files are reverted.
			result.holdBack(candidate.Site, candidate, loaded.problems)
			if !canRevertSiteFile(candidate, lastGood) {
				return result
			}
			candidate = lastGood

		default:
			result.site = loaded.site
			result.acceptedProblems = append(loaded.problems, misnamedFiles...).Sorted()
			return result
		}
	}
}

// holdBack records that the named file was not accepted, together with the problems that it has.
func (c *choice) holdBack(name string, source content.Source, problems validation.Problems) {
	c.heldBackProblems = append(c.heldBackProblems, problemsInFile(problems, source, name)...).Sorted()
	if name == source.Site {
		c.siteFileRefused = true
	}
}

// revertFile returns source with the last good version of one file. A file without such a version is left out.
func revertFile(name string, source, lastGood content.Source) content.Source {
	return source.With(name, lastGood.Files[name])
}

// revertUnreadableFiles reverts each file that could not be read, and empties the list of skipped files.
func revertUnreadableFiles(source, lastGood content.Source) content.Source {
	for _, unreadable := range source.Skipped.Errors() {
		source = revertFile(source.Name(unreadable.File), source, lastGood)
	}
	source.Skipped = nil
	return source
}

// canRevertSiteFile is false if there is no last good site file, or if the last good files were just tried.
func canRevertSiteFile(candidate, lastGood content.Source) bool {
	return lastGood.Files[candidate.Site] != nil && !candidate.Equal(lastGood)
}

// loadedCandidate is what one round of chooseFiles has found.
type loadedCandidate struct {
	site     *content.Site // It is nil if the site file cannot be parsed.
	problems validation.Problems
	// siteFileHasErrors does not count the errors of the siteValidator. An unchanged site file stays in use when,
	// for example, a picture that it names has been deleted.
	siteFileHasErrors bool
}

func loadCandidate(candidate, lastGood content.Source, shown *content.Site, validate siteValidator) loadedCandidate {
	site, problems := shown.Reload(candidate)
	problems = append(problems, brokenBySiteFile(candidate, lastGood, problems)...)
	siteFileHasErrors := hasErrorsInFile(problems, candidate, candidate.Site)
	if site != nil && validate != nil {
		problems = append(problems, validate(site)...)
	}
	return loadedCandidate{site: site, problems: problems, siteFileHasErrors: siteFileHasErrors}
}

// changedFilesWithErrors lists the files that have errors and are new or differ from their last good version.
func changedFilesWithErrors(source, lastGood content.Source, problems validation.Problems) []string {
	var names []string
	for _, name := range source.Names() {
		lastGoodData, existed := lastGood.Files[name]
		hasChanged := !existed || !bytes.Equal(source.Files[name], lastGoodData)
		if hasChanged && hasErrorsInFile(problems, source, name) {
			names = append(names, name)
		}
	}
	return names
}

func problemsInFile(problems validation.Problems, source content.Source, name string) validation.Problems {
	path := source.Path(name)
	return problems.Filter(func(problem validation.Problem) bool { return problem.File == path })
}

func hasErrorsInFile(problems validation.Problems, source content.Source, name string) bool {
	return len(problemsInFile(problems, source, name).Errors()) > 0
}

// brokenBySiteFile returns an error in the site file for each error that its change causes in an unchanged page.
// For example, the owner removes a fact that a page still uses. Reverting the page would not fix that, so the
// site file must be held back.
func brokenBySiteFile(source, lastGood content.Source, problems validation.Problems) validation.Problems {
	pageErrors := problems.Errors().Filter(func(problem validation.Problem) bool {
		return isUnchangedPage(source.Name(problem.File), source, lastGood)
	})
	// The site file's own errors are reported first, because they may be the cause of the errors in the pages.
	if len(pageErrors) == 0 || hasErrorsInFile(problems, source, source.Site) {
		return nil
	}

	_, problemsWithOldSiteFile := content.Load(revertFile(source.Site, source, lastGood))
	var siteFileErrors validation.Problems
	for _, pageError := range pageErrors.Without(problemsWithOldSiteFile) {
		at := validation.Position{File: source.Path(source.Site), Subject: pageError.ID()}
		page := source.Name(pageError.File)
		reason := pageError.Reason.With("cause", pageError.Reason.Code, "broken", page, "broken_line", pageError.Line)
		reason.Code = validation.BreaksPage
		siteFileErrors.AddErrorFrom(at, reason)
	}
	return siteFileErrors
}

func isUnchangedPage(name string, source, lastGood content.Source) bool {
	if !strings.HasPrefix(name, "pages/") || lastGood.Files[name] == nil {
		return false
	}
	return bytes.Equal(source.Files[name], lastGood.Files[name])
}

// newlyBrokenReferences returns the broken references that the edited site has and the old snapshot did not have.
// Only those count against an edit: a picture that went missing earlier must not hold back a new price.
func newlyBrokenReferences(old Snapshot, editedSite *content.Site, pages Pages) validation.Problems {
	edited := old
	edited.Site = editedSite
	brokenNow := edited.BrokenReferences(pages).Errors()
	if len(brokenNow) == 0 {
		return nil
	}
	// The first save moves the sample's files into a folder, so the old problems need the new paths to compare equal.
	brokenBefore := old.Site.Source().WithShortFileNames(old.BrokenReferences(pages))
	for i := range brokenBefore {
		brokenBefore[i].File = editedSite.Source().Path(brokenBefore[i].File)
	}
	return brokenNow.Without(brokenBefore)
}
