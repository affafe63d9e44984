package live

import (
	"context"

	"camp/content"
	"camp/internal/editing/archive"
	"camp/internal/media/library"
	"camp/internal/text/validation"
)

// OpenArchive opens an archive of the site as a server shows it, with the files that are held back beside it.
// No save can run meanwhile, so the texts and the media match. The snapshot says which pictures exist.
// The caller adds the database, and closes the archive.
func (o Origin) OpenArchive(
	ctx context.Context,
	snapshot Snapshot,
	pages Pages,
	mediaLibrary *library.Library,
) (*archive.Archive, error) {
	unlock := o.lockSaves(ctx)
	defer unlock()
	contents, err := o.archiveTexts(snapshot, pages)
	if err != nil {
		return nil, err
	}
	contents.Library = mediaLibrary
	return archive.Open(contents)
}

// archiveTexts finds the texts that a server shows, and the texts that the owner's folder has now. They differ
// in the files that are held back. It does not ask a Watcher, because `camp backup` runs in a process of its own.
func (o Origin) archiveTexts(snapshot Snapshot, pages Pages) (archive.Contents, error) {
	lastGood := o.readLastGood()
	current, err := o.Read()
	if err != nil {
		if lastGood.Files == nil {
			return archive.Contents{}, err
		}
		return archive.Contents{Shown: lastGood}, nil // A server goes on showing the last good files.
	}

	if site, _ := snapshot.Site.Reload(lastGood); site != nil {
		snapshot.Site = site
	}
	validate := func(site *content.Site) validation.Problems { return newlyBrokenReferences(snapshot, site, pages) }
	chosen := chooseFiles(current, lastGood, snapshot.Site, validate)
	if chosen.site == nil {
		return archive.Contents{}, chosen.heldBackProblems.Err()
	}
	return archive.Contents{Shown: chosen.site.Source(), Current: current}, nil
}
