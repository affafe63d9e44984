package library

import (
	"path"
	"slices"
	"strings"

	"camp/internal/text/validation"
)

// These are the folders inside the media folder. On disk, their names may be in any letter case.
const (
	ImagesFolder    = "images"
	GalleryFolder   = "gallery-images"
	VideosFolder    = "Videos"
	DocumentsFolder = "documents"
)

// Video is a clip that is ready to be played.
type Video struct {
	ID, Path, Name string
	Title          string
	Poster         Photo // Its ID is empty if the clip has no poster.
	HasPreview     bool
}

// SkippedFile is a file that the site does not show.
type SkippedFile struct {
	Path   string
	Code   validation.Code
	Reason string // It includes advice for somebody who can reach the media folder.
}

// Catalog describes the media folder at one moment. It never changes after it has been built.
type Catalog struct {
	Gallery   []Photo
	Videos    []Video
	Documents []string // The paths of the PDF files.
	Skipped   []SkippedFile
	// Converting holds the paths of clips that join Videos once ffmpeg has converted them.
	Converting []string
	// Samples holds the paths of the files that are still those of the built-in sample.
	Samples []string

	pictures      map[string]picture // The keys are IDs.
	clips         map[string]clip    // The keys are IDs.
	ids           map[string]string  // The keys are paths, both as they are and normalized.
	documents     map[string]source  // The keys are normalized paths.
	skippedAsLogo map[string]bool    // The keys are normalized paths.
	photos        []Photo            // Every picture, in order.
	pendingClips  []clip             // The clips that ffmpeg still has to work on.
	inUse         map[string]bool    // The IDs whose cache entries are kept.
}

// picture is a Photo together with the file that it is made from.
type picture struct {
	Photo
	source source
}

// clip is a Video together with the file that it is made from.
type clip struct {
	Video
	source   source
	webReady bool // The file can be served as it is.
}

// Photo finds a picture by its path in the media folder, in any letter case and Unicode form.
func (c *Catalog) Photo(path string) (Photo, bool) {
	found, ok := c.pictures[c.idOf(path)]
	return found.Photo, ok
}

// Video finds a clip by its path in the media folder, in any letter case and Unicode form.
func (c *Catalog) Video(path string) (Video, bool) {
	found, ok := c.clips[c.idOf(path)]
	return found.Video, ok
}

// Has reports whether a path is that of a picture, a document or a clip. A clip that is still being
// converted counts too.
func (c *Catalog) Has(path string) bool {
	relativePath := strings.TrimPrefix(path, "/")
	_, isDocument := c.documents[normalizeName(relativePath)]
	return isDocument || c.idOf(path) != "" || slices.Contains(c.Converting, relativePath)
}

// IsSkippedAsLogo reports whether a photo is skipped until the owner gives it a caption or an album.
func (c *Catalog) IsSkippedAsLogo(path string) bool { return c.skippedAsLogo[normalizeName(path)] }

// HasID reports whether an ID is that of a picture or a clip.
func (c *Catalog) HasID(id string) bool { return c.pictures[id].ID != "" || c.clips[id].ID != "" }

// idOf returns the ID of the picture or clip at a path, or "".
func (c *Catalog) idOf(filePath string) string {
	if id, ok := c.ids[filePath]; ok {
		return id
	}
	relativePath := strings.TrimPrefix(path.Clean(filePath), "/")
	return c.ids[normalizeName(relativePath)]
}

// Photos lists every picture, including the posters of clips.
func (c *Catalog) Photos() []Photo { return c.photos }

// Paths lists the files in the media folder, including those that are skipped.
func (c *Catalog) Paths() []string {
	paths := slices.Concat(c.Documents, c.Converting)
	for _, p := range c.photos {
		paths = append(paths, p.Path)
	}
	for _, v := range c.Videos {
		paths = append(paths, v.Path)
	}
	for _, file := range c.Skipped {
		paths = append(paths, file.Path)
	}
	return paths
}
