package live

import (
	"bytes"
	"slices"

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
	var c choice
	for {
		site, problems := content.Load(source)
		unreadable := len(inFile(problems, source, source.Site).Errors()) > 0
		if site != nil && check != nil {
			problems = append(problems, check(site)...)
		}
		name, found := changedWithErrors(source, lastGood, problems)
		if !found && !unreadable {
			c.site, c.notes = site, problems.Sorted()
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
