package content

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"camp/internal/text/validation"
)

// Image is the path of a picture in the media folder.
type Image string

// UnmarshalText reads the path, also in the forms in which Windows or a browser shows it.
func (i *Image) UnmarshalText(text []byte) error {
	if strings.Contains(string(text), "://") {
		return validation.New(validation.PictureOnOtherSite, "value", text)
	}
	*i = Image(mediaPath(string(text)))
	return nil
}

// Is reports whether the picture is that file of the media folder.
func (i Image) Is(file string) bool { return fileKey(string(i)) == fileKey(mediaPath(file)) }

// mediaPath turns a typed path, such as `\media\images\tent.jpg`, into a path in the media folder: "images/tent.jpg".
func mediaPath(typed string) string {
	withSlashes := strings.ReplaceAll(typed, `\`, "/")
	cleaned := strings.TrimPrefix(path.Clean("/"+withSlashes), "/")
	return strings.TrimPrefix(cleaned, "media/")
}

// fileKey normalises a file's name for comparing. A caption then finds its file however either is capitalised,
// and whether or not macOS has split the accents from their letters.
func fileKey(file string) string { return strings.ToLower(norm.NFC.String(file)) }

// keyedByFile returns a copy of a map whose keys are typed paths, with fileKey applied to each key.
func keyedByFile[T any](typed map[string]T) map[string]T {
	byFile := make(map[string]T, len(typed))
	for typedPath, value := range typed {
		byFile[fileKey(mediaPath(typedPath))] = value
	}
	return byFile
}

// Caption returns the owner's description of a file in the media folder, or "".
func (s *Site) Caption(file string) string { return s.Captions[fileKey(file)] }

// IsCaptionedOrInAlbum reports whether the owner has described a file or put it in an album.
// Such a file is meant for the gallery, and is not a logo that lies there by accident.
func (s *Site) IsCaptionedOrInAlbum(file string) bool {
	if s.Caption(file) != "" {
		return true
	}
	for _, album := range s.Gallery.Albums {
		if slices.ContainsFunc(album.Photos, func(photo Image) bool { return photo.Is(file) }) {
			return true
		}
	}
	return false
}

// Focus is the side of a picture that is kept when the picture is cropped. The zero value means the middle.
type Focus string

// These are the sides besides the middle.
const (
	Left  Focus = "left"
	Right Focus = "right"
)

// UnmarshalText reads "left", "right", or a word for the middle.
func (f *Focus) UnmarshalText(text []byte) error {
	side := Focus(strings.ToLower(string(text)))
	switch side {
	case Left, Right:
		*f = side
	case "middle", "centre", "center":
		*f = ""
	default:
		return validation.New(validation.NotASide, "value", text)
	}
	return nil
}

// FocusOf returns the side on which the subject of a picture stands, or "" for the middle.
func (s *Site) FocusOf(file string) Focus { return s.Focus[fileKey(file)] }

// Icon is the name of a Lucide icon.
type Icon string
