package edit

import (
	"context"
	"sync/atomic"
	"time"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/text/validation"
)

// Config holds what a Saver needs from the rest of the program.
type Config struct {
	Folder
	// ReadFiles reads the owner's files as they are on disk.
	ReadFiles func() (content.Source, error)
	// ShownSite returns the site that is being served.
	ShownSite func() *content.Site
	// FindProblems finds the problems that parsing the files cannot find, such as a link to a page that does not exist.
	FindProblems func(*content.Site) validation.Problems
	// WithLock runs a save while nothing else in this process reads or writes the files, and then serves the result.
	WithLock func(context.Context, func() error) error
	// CopySample writes the built-in sample into the owner's folder, if the site still comes from that sample.
	CopySample func() error
	Enquiries  Enquiries
	Now        func() time.Time
}

// Enquiries is what a Saver needs of the stored enquiries, which refer to tents.
type Enquiries interface {
	// ReferencedTents lists the tents that guests have asked for: by id, or for some enquiries by name.
	ReferencedTents() []string
	// ChangeTentID updates the enquiries that refer to a tent by a former id, so that they use its present id.
	ChangeTentID(former []string, id string)
	// ChangeTentIDByName changes the id wherever a tent is stored with a name and the id from. "" stands for no id.
	ChangeTentIDByName(name, from, to string)
	// ComingStays lists the stays that hold their tents, and that have not ended before today.
	ComingStays(today calendar.Day) []enquiry.Enquiry
}

// Saver saves edits to the owner's files. It is safe for concurrent use.
type Saver struct {
	Config
	cached atomic.Pointer[State] // The last result of Current, so that unchanged files are not parsed again.
}

// State is the owner's files at one moment, with the site that they give.
type State struct {
	content.Source
	Site     *content.Site       // It is nil if the site file cannot be parsed at all.
	Problems validation.Problems // What parsing found. Files have the short names that the owner knows.

	// freedIDs is set only when this state is the files without an earlier save (see planReplacement). It lists the
	// ids of the tents which that save added, so that the save that replaces it may use them again.
	freedIDs []string
}

// Current reads the files as they are on disk.
func (s *Saver) Current() (*State, error) {
	source, err := s.ReadFiles()
	if err != nil {
		return nil, err
	}
	source = source.Following(s.ShownSite().Source())
	if cached := s.cached.Load(); cached != nil && cached.Equal(source) {
		return cached, nil
	}
	state := s.load(source)
	s.cached.Store(state)
	return state, nil
}

// load parses a set of files, which need not be on disk.
func (s *Saver) load(source content.Source) *State {
	site, problems := s.ShownSite().Reload(source)
	state := &State{Source: source, Site: site}
	state.Problems = state.WithShortFileNames(problems)
	return state
}
