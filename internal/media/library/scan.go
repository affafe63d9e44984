package library

import (
	"slices"
	"strings"
)

// fileState is everything about one file that a catalog is built from. Scan compares these values to find
// out whether anything has changed.
type fileState struct {
	*inspectedFile
	failure   failure
	clipFiles clipFiles
	captioned bool
}

// ScanWith is like Scan, but first sets the function that reports whether the owner has captioned a file or
// put it in an album. Such a file is shown even if its name suggests a logo. Later scans use the same function.
func (l *Library) ScanWith(isCaptioned func(path string) bool) (*Catalog, error) {
	l.scanMutex.Lock()
	l.isCaptioned = isCaptioned
	l.scanMutex.Unlock()
	return l.Scan()
}

// Scan returns the catalog of the media folder as it is at this moment. If nothing has changed, it returns
// the same pointer as last time. It opens only files that it has not seen, and it writes nothing.
func (l *Library) Scan() (*Catalog, error) {
	l.scanMutex.Lock()
	defer l.scanMutex.Unlock()
	files, err := l.listFiles()
	if err != nil {
		return nil, err
	}
	states := make([]fileState, len(files))
	for i, file := range files {
		states[i] = l.stateOf(file)
	}
	slices.SortFunc(states, func(a, b fileState) int { return strings.Compare(a.sortKey, b.sortKey) })

	isFirstScan := l.catalog.Load() == nil
	if isFirstScan || !slices.Equal(states, l.states) {
		l.rememberStates(states)
		l.replaceCatalog(l.buildCatalog(states))
		l.notifyWorkers()
	}
	return l.catalog.Load(), nil
}

func (l *Library) stateOf(listed listedFile) fileState {
	file := l.inspectIfNeeded(listed)
	state := fileState{
		inspectedFile: file,
		failure:       l.failures.get(file.id),
		captioned:     file.brandWord != "" && l.isCaptioned(listed.path),
	}
	if isClip(listed.path) && file.skipReason == "" {
		state.clipFiles = l.cache.existingClipFiles(file.id)
	}
	return state
}

// inspectIfNeeded returns the same pointer as in the last scan unless there is news about the file.
func (l *Library) inspectIfNeeded(listed listedFile) *inspectedFile {
	known := l.knownFiles[listed.key()]
	switch {
	case known == nil:
		return l.inspect(listed, notJustChanged)
	case !known.isSameVersion(listed):
		return l.inspect(listed, justChanged)
	case known.retry:
		if retried := l.inspect(listed, notJustChanged); !retried.retry {
			return retried
		}
	}
	return known
}

func (l *Library) rememberStates(states []fileState) {
	l.states = states
	l.knownFiles = make(map[string]*inspectedFile, len(states))
	for _, state := range states {
		l.knownFiles[state.key()] = state.inspectedFile
	}
}
