package live

import (
	"bytes"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/text/validation"
)

// choice is what became of the owner's files.
type choice struct {
	site    *content.Site       // to show; nil if no site file is left
	refused bool                // the site file was not taken as it is now
	held    validation.Problems // of the files that were not taken
	notes   validation.Problems // of those that were
}

// chooseFiles takes each file as it is now unless it has changed and has errors; then it counts as in lastGood.
// shown and check may be nil. check finds the errors that reading alone cannot.
func chooseFiles(
	source, lastGood content.Source,
	shown *content.Site,
	check func(*content.Site) validation.Problems,
) choice {
	c := choice{held: source.Skipped.Errors()}
	for _, unreadable := range c.held {
		source = source.With(source.Name(unreadable.File), lastGood.Files[source.Name(unreadable.File)])
	}
	misnamed := source.Skipped.Warnings()
	source.Skipped = nil
	source = source.Following(lastGood)
	for {
		site, problems := shown.Reload(source)
		problems = append(problems, brokenBySiteFile(source, lastGood, problems)...)
		unreadable := len(problemsInFile(problems, source, source.Site).Errors()) > 0
		if site != nil && check != nil {
			problems = append(problems, check(site)...)
		}
		names := changedWithErrors(source, lastGood, problems)
		if names == nil && !unreadable {
			c.site, c.notes = site, append(problems, misnamed...).Sorted()
			return c
		}
		found := names != nil
		if !found || names[0] == source.Site { // its errors may be all that is wrong with the others
			names = []string{source.Site}
			if c.refused = true; lastGood.Files[source.Site] == nil || source.Equal(lastGood) {
				c.held = append(c.held, problemsInFile(problems, source, source.Site)...).Sorted()
				return c
			}
		}
		for _, name := range names {
			c.held = append(c.held, problemsInFile(problems, source, name)...).Sorted()
			source = source.With(name, lastGood.Files[name])
		}
		if !found { // the site file is as it was, and has been broken by a change beside it
			source = lastGood
		}
	}
}

func problemsInFile(problems validation.Problems, source content.Source, name string) validation.Problems {
	return problems.Filter(func(p validation.Problem) bool { return p.File == source.Path(name) })
}

// changedWithErrors lists the site file first.
func changedWithErrors(source, lastGood content.Source, problems validation.Problems) (names []string) {
	errs := problems.Errors()
	for _, name := range source.Names() {
		before, known := lastGood.Files[name]
		if changed := !known ||
			!bytes.Equal(source.Files[name], before); changed &&
			len(problemsInFile(errs, source, name)) > 0 {
			names = append(names, name)
		}
	}
	return names
}

// brokenBySiteFile puts it down to the site file when its edit, such as the removal of a fact, breaks a page that has not changed.
func brokenBySiteFile(source, lastGood content.Source, problems validation.Problems) (broken validation.Problems) {
	inPages := slices.DeleteFunc(problems.Errors(), func(p validation.Problem) bool {
		name := source.Name(p.File)
		return !strings.HasPrefix(name, "pages/") || lastGood.Files[name] == nil ||
			!bytes.Equal(source.Files[name], lastGood.Files[name])
	})
	// Mistakes of the site file's own come first: they may be all that is wrong.
	if len(inPages) == 0 || len(problemsInFile(problems, source, source.Site).Errors()) > 0 {
		return nil
	}
	_, before := content.Load(source.With(source.Site, lastGood.Files[source.Site]))
	for _, p := range inPages.Without(before) {
		at := validation.Position{File: source.Path(source.Site), Subject: p.ID()}
		reason := p.Reason.With("cause", p.Reason.Code, "broken", source.Name(p.File), "broken_line", p.Line)
		reason.Code = validation.BreaksPage
		broken.AddErrorFrom(at, reason)
	}
	return broken
}

// newlyBrokenReferences counts against an edit only what it newly lacks: a picture that went missing
// earlier must not hold back a new price.
func newlyBrokenReferences(old Snapshot, site *content.Site, pages Pages) validation.Problems {
	edited := old
	edited.Site = site
	missing := edited.BrokenReferences(pages).Errors()
	if len(missing) == 0 {
		return nil
	}
	before := old.Site.Source().WithShortFileNames(old.BrokenReferences(pages))
	for i := range before { // the first save moves the sample's files to a folder
		before[i].File = site.Source().Path(before[i].File)
	}
	return missing.Without(before)
}
