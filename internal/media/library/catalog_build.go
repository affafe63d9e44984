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

func (l *Library) buildCatalog(states []fileState) *Catalog {
	c := &Catalog{
		skippedAsLogo: map[string]bool{},
		ids:           map[string]string{},
		documents:     map[string]source{},
		pictures:      map[string]picture{},
		clips:         map[string]clip{},
		inUse:         map[string]bool{},
	}
	clipStems, posters := map[string]bool{}, map[string]Photo{}
	for _, s := range states {
		if isClip(s.path) {
			clipStems[normalizeName(stem(s.path))] = true
		}
	}
	for _, s := range states {
		folder := path.Dir(s.path)
		switch {
		case s.refusal != "":
			c.skip(s.path, s.refusal)
		case isClip(s.path):
		case isDocument(s.path):
			c.documents[normalizeName(s.path)] = s.source
			c.Documents = append(c.Documents, s.path)
		case s.brandWord != "" && !s.captioned:
			c.skippedAsLogo[normalizeName(s.path)] = true
			reason := fmt.Sprintf(
				"a name with %q in it marks a logo: if it is a photo, give it a caption, put it in an album, or rename it",
				s.brandWord,
			)
			c.Skipped = append(c.Skipped, SkippedFile{s.path, validation.MediaTakenForLogo, reason})
		case s.failure.reason != "":
			c.skip(s.path, s.failure.reason)
			c.inUse[s.id] = true // for the note of its damage
		case folder == VideosFolder && !clipStems[normalizeName(stem(s.path))]:
			c.skip(
				s.path,
				"no clip has the same name: rename it to be a clip's poster, or move it into "+GalleryFolder+"/",
			)
		default:
			p := Photo{
				ID:          s.id,
				Path:        s.path,
				Name:        path.Base(s.path),
				Width:       s.size.X,
				Height:      s.size.Y,
				Transparent: s.transparent,
				dropped:     s.failure.dropped,
			}
			c.addPicture(picture{p, s.source})
			c.index(p.Path, p.ID)
			switch folder {
			case GalleryFolder:
				c.Gallery = append(c.Gallery, p)
			case VideosFolder:
				posters[normalizeName(stem(s.path))] = p
			}
		}
	}
	for _, s := range states {
		if isClip(s.path) && s.refusal == "" {
			l.addClip(c, s, posters[normalizeName(stem(s.path))])
		}
	}
	slices.SortFunc(c.Skipped, func(a, b SkippedFile) int { return cmp.Compare(sortKey(a.Path), sortKey(b.Path)) })
	return c
}

// A web-ready clip below this size is its own preview.
const smallClipBytes = 1_000_000

func (l *Library) addClip(c *Catalog, s fileState, poster Photo) {
	name := path.Base(s.path)
	v := clip{
		Video: Video{
			ID:         s.id,
			Path:       s.path,
			Name:       name,
			Title:      clipTitle(name),
			Poster:     poster,
			HasPreview: s.clipFiles.preview,
		},
		source:   s.source,
		webReady: s.whyConvert == "",
	}
	c.inUse[v.ID] = true
	playable := v.webReady || s.clipFiles.clip
	complete := playable && s.clipFiles.preview && s.clipFiles.poster ||
		v.webReady && poster.ID != "" && s.source.size < smallClipBytes
	if !complete && l.ffmpeg != "" && s.failure.reason == "" {
		c.pendingClips = append(c.pendingClips, v)
	}
	switch {
	case playable:
		if poster.ID == "" && s.clipFiles.poster {
			v.Poster = l.addExtractedPoster(c, v.Video)
		}
		c.Videos = append(c.Videos, v.Video)
		c.clips[v.ID] = v
		c.index(v.Path, v.ID)
	case s.failure.reason != "":
		c.skip(v.Path, s.failure.reason)
	case l.ffmpeg == "":
		c.skip(
			v.Path,
			"the clip "+s.whyConvert+": install ffmpeg (apt install ffmpeg, or brew install ffmpeg) and restart, and it will be converted",
		)
	default:
		c.Converting = append(c.Converting, v.Path)
	}
}

// addExtractedPoster adds the poster that ffmpeg took from a clip. Without one the clip still plays.
func (l *Library) addExtractedPoster(c *Catalog, v Video) Photo {
	f, err := os.Open(l.cache.path(v.ID, posterFile))
	if err != nil {
		return Photo{}
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return Photo{}
	}
	h, err := photo.Inspect(f, info.Size())
	if err != nil {
		return Photo{}
	}
	p := Photo{ID: newID(v.ID, posterFile), Path: v.Path, Name: v.Name, Width: h.Size.X, Height: h.Size.Y}
	c.addPicture(picture{p, newSource(folder(l.cache.dir), path.Join(v.ID, posterFile), info)})
	return p
}
