package library

import (
	"image"
	"path"
	"slices"
	"strings"

	"camp/internal/media/photo"
	"camp/internal/text/validation"
)

// The folders inside the media folder. Their letter case is free.
const (
	ImagesFolder    = "images"
	GalleryFolder   = "gallery-images"
	VideosFolder    = "Videos"
	DocumentsFolder = "documents"
)

// Photo is a usable picture.
type Photo struct {
	ID            string // changes when the file does
	Path          string // "images/hero-1.jpg"
	Name          string
	Width, Height int // upright
	Transparent   bool

	dropped variantSet // what this machine failed to make
}

// Widths returns the widths in which a crop exists, ascending.
func (p Photo) Widths(crop photo.Crop) []int {
	widths := crop.Widths(image.Pt(p.Width, p.Height))
	if crop == photo.Whole && len(widths) > 1 && path.Dir(p.Path) != ImagesFolder {
		return widths[1:] // the smallest step is for logos
	}
	return widths
}

// OfferedWidths returns the widths that a page may name in a format: all that have not been dropped.
func (p Photo) OfferedWidths(crop photo.Crop, format photo.Format) []int {
	return slices.DeleteFunc(p.Widths(crop), func(width int) bool {
		return p.dropped.has(photo.Variant{Crop: crop, Width: width, Format: format})
	})
}

// substitute returns the nearest variant to a dropped one: the same size in the fallback format,
// which needs little memory, or else the widest that is left.
func (p Photo) substitute(v photo.Variant) (photo.Variant, bool) {
	for _, crop := range []photo.Crop{v.Crop, photo.Whole} {
		for _, other := range p.variants(crop) {
			if other != v && other.Format != photo.AVIF && other.Width <= v.Width && !p.dropped.has(other) {
				return other, true
			}
		}
	}
	return photo.Variant{}, false
}

// Size returns the dimensions of a crop at one of its widths.
func (p Photo) Size(crop photo.Crop, width int) (w, h int) {
	size := crop.Size(image.Pt(p.Width, p.Height), width)
	return size.X, size.Y
}

// Fallback returns the format for browsers that lack AVIF.
func (p Photo) Fallback() photo.Format {
	if p.Transparent {
		return photo.PNG
	}
	return photo.JPEG
}

// Full returns the variant that stands in for the file under its own name.
func (p Photo) Full() photo.Variant {
	v := photo.Variant{Width: slices.Max(p.Widths(photo.Whole)), Format: p.Fallback()}
	if extension(p.Name) == "png" {
		v.Format = photo.PNG
	}
	return v
}

func (p Photo) hasVariant(v photo.Variant) bool { return slices.Contains(p.variants(v.Crop), v) }

// variants returns every variant of a crop, in the order that costs least: by format, widest first.
func (p Photo) variants(crop photo.Crop) []photo.Variant {
	formats := []photo.Format{photo.AVIF, p.Fallback()}
	switch crop {
	case photo.Share:
		formats = []photo.Format{photo.JPEG}
	case photo.Icon:
		formats = []photo.Format{photo.PNG}
	}
	var all []photo.Variant
	for _, format := range formats {
		for _, width := range slices.Backward(p.Widths(crop)) {
			all = append(all, photo.Variant{Crop: crop, Width: width, Format: format})
		}
	}
	if crop == photo.Whole && !slices.Contains(all, p.Full()) {
		all = append(all, p.Full())
	}
	return all
}

// Video is a clip that can be played now.
type Video struct {
	ID, Path, Name string
	Title          string
	Poster         Photo // its ID is empty when there is none
	HasPreview     bool
}

// SkippedFile is a file that the site does not show.
type SkippedFile struct {
	Path   string
	Code   validation.Code
	Reason string // with advice for somebody who can reach the media folder
}

// Catalog is the media folder at one moment. It never changes.
type Catalog struct {
	Gallery   []Photo
	Videos    []Video
	Documents []string // their paths
	Skipped   []SkippedFile
	// Converting holds the paths of clips that join Videos once ffmpeg has converted them.
	Converting []string

	skippedAsLogo map[string]bool   // by folded path, the photos that are left out as logos
	ids           map[string]string // by path, both as it is and folded
	pictures      map[string]picture
	documents     map[string]source // by folded path
	clips         map[string]clip
	photos        []Photo         // every picture, in order
	pendingClips  []clip          // those that ffmpeg has yet to work on
	inUse         map[string]bool // the IDs whose cache entries are kept
}

type picture struct {
	Photo
	source source
}

type clip struct {
	Video
	source   source
	webReady bool
}

// Photo finds a picture by its path in the media folder, in any letter case and Unicode form.
func (c *Catalog) Photo(path string) (Photo, bool) {
	p, ok := c.pictures[c.idOf(path)]
	return p.Photo, ok
}

// Video finds a clip by its path, as Photo does.
func (c *Catalog) Video(path string) (Video, bool) {
	v, ok := c.clips[c.idOf(path)]
	return v.Video, ok
}

// Has reports whether a path is that of a picture, a document or a clip, even one that is still being converted.
func (c *Catalog) Has(file string) bool {
	_, isDocument := c.documents[normalizeName(strings.TrimPrefix(file, "/"))]
	return isDocument || c.idOf(file) != "" || slices.Contains(c.Converting, strings.TrimPrefix(file, "/"))
}

// IsSkippedAsLogo reports a photo that is left out until the owner gives it a caption or an album.
func (c *Catalog) IsSkippedAsLogo(file string) bool { return c.skippedAsLogo[normalizeName(file)] }

// HasID reports whether an ID is that of a picture or a clip.
func (c *Catalog) HasID(id string) bool { return c.pictures[id].ID != "" || c.clips[id].ID != "" }

func (c *Catalog) idOf(name string) string {
	if id, ok := c.ids[name]; ok {
		return id
	}
	return c.ids[normalizeName(strings.TrimPrefix(path.Clean(name), "/"))]
}

// index lets an exact name win over another that differs only in case.
func (c *Catalog) index(path, id string) {
	c.ids[path] = id
	if normalized := normalizeName(path); c.ids[normalized] == "" {
		c.ids[normalized] = id
	}
}

func (c *Catalog) addPicture(p picture) {
	c.pictures[p.ID] = p
	c.photos = append(c.photos, p.Photo)
	c.inUse[p.ID] = true
}

func (c *Catalog) skip(path, reason string) {
	c.Skipped = append(c.Skipped, SkippedFile{path, validation.MediaLeftOut, reason})
}

// Photos lists every picture, posters too.
func (c *Catalog) Photos() []Photo { return c.photos }

// Paths lists the files in the media folder, also those that are left out.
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
