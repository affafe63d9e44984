// Package live turns the owner's files into snapshots: it reads them, checks them and watches them.
package live

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"camp/content"
)

// Read returns the site file and what lies beside it, or the built-in sample for "".
func Read(siteFile string) (content.Source, error) {
	if siteFile == "" {
		return content.ReadSource(content.SampleFolder, "", "site.yaml")
	}
	dir := filepath.Dir(siteFile)
	source, err := content.ReadSource(os.DirFS(dir), dir, filepath.Base(siteFile))
	if err != nil {
		return source, fmt.Errorf("%w. `camp init DIR` writes one", err)
	}
	return source, nil
}

// Load reads the site for a start. It refuses a site file with errors, and names them all.
// A page or a translation with errors is left out; the Watcher reports it.
func Load(source content.Source) (*content.Site, error) {
	site, problems := choose(source, content.Source{}, func(*content.Site) content.Problems { return nil })
	if site == nil {
		return nil, problems.Err()
	}
	return site, nil
}

// choose returns the site to show, and all the problems that it met. Each file counts as it is now
// unless it has changed and has errors; then it counts as in lastGood. The site is nil if no site file is left.
// check finds the errors that reading alone cannot.
func choose(source, lastGood content.Source, check func(*content.Site) content.Problems) (*content.Site, content.Problems) {
	var met content.Problems
	for {
		site, problems := content.Load(source)
		if site != nil {
			problems = append(problems, check(site)...)
		}
		met = append(met, problems...)
		name, found := changedWithErrors(source, lastGood, problems)
		if !found {
			return site, distinct(met)
		}
		if name == source.Site && lastGood.Files[name] == nil {
			return nil, distinct(met)
		}
		source = source.WithFileOf(lastGood, name)
	}
}

func changedWithErrors(source, lastGood content.Source, problems content.Problems) (name string, found bool) {
	mistakes := problems.Errors()
	for _, name := range source.Names() {
		before, known := lastGood.Files[name]
		changed := !known || !bytes.Equal(source.Files[name], before)
		if changed && slices.ContainsFunc(mistakes, func(p content.Problem) bool { return p.File == source.Path(name) }) {
			return name, true
		}
	}
	return "", false
}

func distinct(problems content.Problems) (kept content.Problems) {
	for _, problem := range problems {
		if !slices.Contains(kept, problem) {
			kept = append(kept, problem)
		}
	}
	return kept.Sorted()
}
