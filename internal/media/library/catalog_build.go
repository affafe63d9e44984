package library

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"slices"

	"camp/internal/media/photo"
	"camp/internal/text/validation"
)

// smallClipBytes is the size below which a web-ready clip serves as its own preview.
const smallClipBytes = 1_000_000

// buildCatalog puts each file into the catalog, or into the catalog's list of skipped files.
func (l *Library) buildCatalog(files []fileState) *Catalog {
	catalog := &Catalog{
		skippedAsLogo: map[string]bool{},
		ids:           map[string]string{},
		documents:     map[string]source{},
		pictures:      map[string]picture{},
		clips:         map[string]clip{},
		inUse:         map[string]bool{},
	}
	hasClip := map[string]bool{} // This map and the next are keyed by posterKey.
	posters := map[string]Photo{}
	for _, file := range files {
		if isClip(file.path) {
			hasClip[posterKey(file.path)] = true
		}
		if file.isSample() {
			catalog.Samples = append(catalog.Samples, file.path)
		}
	}
	for _, file := range files {
		isInVideosFolder := path.Dir(file.path) == VideosFolder
		switch {
		case file.skipReason != "":
			catalog.skip(file.path, file.skipReason)
		case isClip(file.path):
			// The clips are added below, when all their posters are known.
		case isDocument(file.path):
			catalog.addDocument(file)
		case file.brandWord != "" && !file.captioned:
			catalog.skipAsLogo(file)
		case file.failure.reason != "":
			catalog.skip(file.path, file.failure.reason)
			catalog.inUse[file.id] = true // The cache entry is kept, because it holds the note about the failure.
		case isInVideosFolder && !hasClip[posterKey(file.path)]:
			catalog.skip(file.path, posterWithoutClipReason)
		case isInVideosFolder:
			posters[posterKey(file.path)] = catalog.addPhoto(file)
		default:
			catalog.addPhoto(file)
		}
	}
	for _, file := range files {
		if isClip(file.path) && file.skipReason == "" {
			l.addClip(catalog, file, posters[posterKey(file.path)])
		}
	}
	slices.SortFunc(catalog.Skipped, func(a, b SkippedFile) int {
		return cmp.Compare(sortKey(a.Path), sortKey(b.Path))
	})
	return catalog
}

const posterWithoutClipReason = "no clip has the same name: rename it to be a clip's poster, or move it into " +
	GalleryFolder + "/"

// posterKey returns what a clip and its poster have in common: the path without the extension.
func posterKey(path string) string { return normalizeName(stem(path)) }

func (c *Catalog) skip(path, reason string) {
	c.Skipped = append(c.Skipped, SkippedFile{Path: path, Code: validation.MediaLeftOut, Reason: reason})
}

func (c *Catalog) skipAsLogo(file fileState) {
	const advice = "if it is a photo, give it a caption, put it in an album, or rename it"
	reason := fmt.Sprintf("a name with %q in it marks a logo: %s", file.brandWord, advice)
	c.skippedAsLogo[normalizeName(file.path)] = true
	c.Skipped = append(c.Skipped, SkippedFile{Path: file.path, Code: validation.MediaTakenForLogo, Reason: reason})
}

func (c *Catalog) addDocument(file fileState) {
	c.documents[normalizeName(file.path)] = file.source
	c.Documents = append(c.Documents, file.path)
}

// addPhoto adds a picture from the media folder, and returns it.
func (c *Catalog) addPhoto(file fileState) Photo {
	p := Photo{
		ID:          file.id,
		Path:        file.path,
		Name:        path.Base(file.path),
		Width:       file.size.X,
		Height:      file.size.Y,
		Transparent: file.transparent,
		dropped:     file.failure.dropped,
	}
	c.addPicture(picture{Photo: p, source: file.source})
	c.indexPath(p.Path, p.ID)
	if path.Dir(file.path) == GalleryFolder {
		c.Gallery = append(c.Gallery, p)
	}
	return p
}

// addPicture lets a picture be served by its ID.
func (c *Catalog) addPicture(p picture) {
	c.pictures[p.ID] = p
	c.photos = append(c.photos, p.Photo)
	c.inUse[p.ID] = true
}

// indexPath lets a file be found by its path. If two paths differ only in letter case, an exact match wins.
func (c *Catalog) indexPath(path, id string) {
	c.ids[path] = id
	if normalized := normalizeName(path); c.ids[normalized] == "" {
		c.ids[normalized] = id
	}
}

// addClip adds a clip as playable, as skipped or as being converted. The poster is the owner's picture of the
// same name, and its ID is empty if there is none.
func (l *Library) addClip(catalog *Catalog, file fileState, poster Photo) {
	name := path.Base(file.path)
	c := clip{
		Video: Video{
			ID:         file.id,
			Path:       file.path,
			Name:       name,
			Title:      clipTitle(name),
			Poster:     poster,
			HasPreview: file.clipFiles.preview,
		},
		source:   file.source,
		webReady: file.conversionReason == "",
	}
	catalog.inUse[c.ID] = true
	hasFailed := file.failure.reason != ""
	if c.needsFFmpeg(file.clipFiles) && l.ffmpeg != "" && !hasFailed {
		catalog.pendingClips = append(catalog.pendingClips, c)
	}
	switch {
	case c.isPlayable(file.clipFiles):
		if poster.ID == "" && file.clipFiles.poster {
			c.Poster = l.addExtractedPoster(catalog, c.Video)
		}
		catalog.Videos = append(catalog.Videos, c.Video)
		catalog.clips[c.ID] = c
		catalog.indexPath(c.Path, c.ID)
	case hasFailed:
		catalog.skip(c.Path, file.failure.reason)
	case l.ffmpeg == "":
		const advice = "install ffmpeg (apt install ffmpeg, or brew install ffmpeg) and restart, " +
			"and it will be converted"
		catalog.skip(c.Path, "the clip "+file.conversionReason+": "+advice)
	default:
		catalog.Converting = append(catalog.Converting, c.Path)
	}
}

// addExtractedPoster adds and returns the poster that ffmpeg took from a clip. If that file cannot be read,
// it returns the zero Photo, because the clip still plays without a poster.
func (l *Library) addExtractedPoster(catalog *Catalog, v Video) Photo {
	file, err := os.Open(l.cache.path(v.ID, posterFile))
	if err != nil {
		return Photo{}
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return Photo{}
	}
	header, err := photo.Inspect(file, info.Size())
	if err != nil {
		return Photo{}
	}
	poster := Photo{
		ID:     newID(v.ID, posterFile),
		Path:   v.Path,
		Name:   v.Name,
		Width:  header.Size.X,
		Height: header.Size.Y,
	}
	posterSource := newSource(folder(l.cache.dir), path.Join(v.ID, posterFile), info)
	catalog.addPicture(picture{Photo: poster, source: posterSource})
	return poster
}
