package live

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"camp/content"
	"camp/views"
)

// choice is what became of the owner's files.
type choice struct {
	site    *content.Site    // to show; nil if no site file is left
	refused bool             // the site file was not taken as it is now
	held    content.Problems // of the files that were not taken
	notes   content.Problems // of those that were
}

// choose takes each file as it is now unless it has changed and has errors; then it counts as in lastGood.
// check, which may be nil, finds the errors that reading alone cannot.
func choose(source, lastGood content.Source, check func(*content.Site) content.Problems) choice {
	c := choice{held: source.Skipped.Errors()}
	for _, unreadable := range c.held {
		source = source.WithFileOf(lastGood, nameIn(source.Dir, unreadable.File))
	}
	misnamed := slices.DeleteFunc(slices.Clone(source.Skipped), func(p content.Problem) bool { return !p.Warning })
	source.Skipped = nil
	for {
		site, problems := content.Load(source)
		problems = append(problems, brokenBySiteFile(source, lastGood, problems)...)
		unreadable := len(inFile(problems, source, source.Site).Errors()) > 0
		if site != nil && check != nil {
			problems = append(problems, check(site)...)
		}
		name, found := changedWithErrors(source, lastGood, problems)
		if !found && !unreadable {
			c.site, c.notes = site, append(problems, misnamed...).Sorted()
			return c
		}
		if !found {
			name = source.Site
		}
		c.held = append(c.held, inFile(problems, source, name)...).Sorted()
		c.refused = c.refused || name == source.Site
		switch {
		case name == source.Site && (lastGood.Files[name] == nil || source.Equal(lastGood)):
			return c
		case found:
			source = source.WithFileOf(lastGood, name)
		default: // the site file is as it was, and has been broken by a change beside it
			source = lastGood
		}
	}
}

func inFile(problems content.Problems, source content.Source, name string) content.Problems {
	return slices.DeleteFunc(slices.Clone(problems), func(p content.Problem) bool { return p.File != source.Path(name) })
}

func changedWithErrors(source, lastGood content.Source, problems content.Problems) (name string, found bool) {
	for _, name := range source.Names() {
		before, known := lastGood.Files[name]
		changed := !known || !bytes.Equal(source.Files[name], before)
		if changed && len(inFile(problems, source, name).Errors()) > 0 {
			return name, true
		}
	}
	return "", false
}

// brokenBySiteFile puts it down to the site file when its edit, such as the removal of a fact, breaks a page that has not changed.
func brokenBySiteFile(source, lastGood content.Source, problems content.Problems) (broken content.Problems) {
	inPages := slices.DeleteFunc(problems.Errors(), func(p content.Problem) bool {
		name := nameIn(source.Dir, p.File)
		return !strings.HasPrefix(name, "pages/") || lastGood.Files[name] == nil || !bytes.Equal(source.Files[name], lastGood.Files[name])
	})
	// Mistakes of the site file's own come first: they may be all that is wrong.
	if len(inPages) == 0 || len(inFile(problems, source, source.Site).Errors()) > 0 {
		return nil
	}
	_, before := content.Load(source.WithFileOf(lastGood, source.Site))
	for _, p := range inPages {
		if !slices.ContainsFunc(before, func(old content.Problem) bool { return old.File == p.File && old.Line == p.Line }) {
			message := fmt.Sprintf("this change would break %s, so change that first. On its line %d, %s", nameIn(source.Dir, p.File), p.Line, p.Message)
			broken = append(broken, content.Problem{File: source.Path(source.Site), Message: message})
		}
	}
	return broken
}

// newlyMissing counts against an edit only what it newly lacks: a picture that went missing
// earlier must not hold back a new price.
func newlyMissing(old views.Snapshot, site *content.Site) content.Problems {
	known := old.Missing()
	edited := old
	edited.Site = site
	return slices.DeleteFunc(edited.Missing().Errors(), func(p content.Problem) bool {
		return slices.ContainsFunc(known, func(k content.Problem) bool { return k.Message == p.Message })
	})
}
