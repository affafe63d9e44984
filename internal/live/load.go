package live

import (
	"context"
	"errors"
	"fmt"

	"camp/content"
	"camp/internal/text/validation"
)

// Load returns the site for a command. That is the site that a server would show: while the site file has
// an error, it is the last good site.
func (o Origin) Load(ctx context.Context) (*content.Site, error) {
	if o.Git == nil {
		if site, err := o.loadCurrent(); err == nil {
			return site, nil
		}
	}
	acceptAny := func(*content.Site) error { return nil }
	start, err := o.LoadForStart(ctx, acceptAny)
	return start.Site, err
}

// StartingSite is the site that a server starts with.
type StartingSite struct {
	Site       *content.Site
	IsLastGood bool // The site comes from the copy of the last good files, and not from the owner's current files.
}

// LoadForStart returns the site that a server starts with. That is the last good site, if there is one and
// checkSettings accepts it. NewWatcher then treats the current files as an edit to that site, so an error in
// a file has the same effect before and after a restart.
func (o Origin) LoadForStart(ctx context.Context, checkSettings func(*content.Site) error) (StartingSite, error) {
	if site := o.lastGoodSite(); site != nil && checkSettings(site) == nil {
		return StartingSite{Site: site, IsLastGood: true}, nil
	}
	if o.Git != nil {
		site, err := o.loadNewestCommit(ctx)
		return StartingSite{Site: site}, err
	}
	site, err := o.loadCurrent()
	return StartingSite{Site: site}, err
}

// loadNewestCommit fetches, loads the newest commit and makes it the shown one. If the fetch fails, a commit
// from an earlier fetch is good enough.
func (o Origin) loadNewestCommit(ctx context.Context) (*content.Site, error) {
	fetchErr := o.Git.Fetch(ctx)
	commit := o.Git.Latest()
	if commit.ID == "" {
		return nil, fetchErr
	}
	site, err := o.withDir(commit.Dir).loadCurrent()
	if err != nil {
		return nil, errors.Join(fetchErr, fmt.Errorf("commit %.7s cannot be shown:\n%w", commit.ID, err))
	}
	return site, o.Git.Show(commit)
}

// loadCurrent loads the files as they are now, without falling back on last good versions. It refuses a site
// file with errors, and names all of them. A page or a translation with errors is left out.
func (o Origin) loadCurrent() (*content.Site, error) {
	source, err := o.Read()
	if err != nil {
		return nil, err
	}
	var noLastGood content.Source
	chosen := chooseFiles(source.Following(o.readLastGood()), noLastGood, nil, nil)
	if chosen.site == nil {
		return nil, chosen.heldBackProblems.Err()
	}
	return chosen.site, nil
}

// LoadFiles parses a source as the server would, which is as the next version of the last good files.
// It holds nothing back, and returns every problem.
func (o Origin) LoadFiles(source content.Source) (*content.Site, validation.Problems) {
	return content.Load(source.Following(o.readLastGood()))
}
