package content

import (
	"fmt"
	"math"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Colours is the palette.
type Colours struct{ Page, Panel, Text, Action, Dusk, Night, Gold Colour }

// Colour is always of the form #rrggbb, so it is safe in a stylesheet.
type Colour string

var hexColour = regexp.MustCompile(`^(?:[0-9a-f]{3}){1,2}$`)

// UnmarshalText reads "#8f2f1f" or "#fff".
func (c *Colour) UnmarshalText(text []byte) error {
	hex := strings.TrimPrefix(strings.ToLower(string(text)), "#")
	if !hexColour.MatchString(hex) {
		return validation.New(validation.NotAColour, "value", text)
	}
	if len(hex) == 3 {
		hex = string([]byte{hex[0], hex[0], hex[1], hex[1], hex[2], hex[2]})
	}
	*c = Colour("#" + hex)
	return nil
}

// RGB returns red, green and blue, each from 0 to 255.
func (c Colour) RGB() (rgb [3]int) {
	_, _ = fmt.Sscanf(string(c), "#%02x%02x%02x", &rgb[0], &rgb[1], &rgb[2]) // a Colour always has this form
	return rgb
}

// Mix returns so many percent of this colour, filled up with the other.
func (c Colour) Mix(percent int, other Colour) Colour {
	own, rest := c.RGB(), other.RGB()
	mixed := "#"
	for i := range own {
		mixed += fmt.Sprintf("%02x", (own[i]*percent+rest[i]*(100-percent)+50)/100)
	}
	return Colour(mixed)
}

// luminance is WCAG's relative luminance.
func (c Colour) luminance() (sum float64) {
	rgb := c.RGB()
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		if v := float64(rgb[i]) / 255; v <= 0.04045 {
			sum += weight * v / 12.92
		} else {
			sum += weight * math.Pow((v+0.055)/1.055, 2.4)
		}
	}
	return sum
}

func (s *Site) validateContrast(root *yamltree.Node, problems *validation.Problems) {
	c, at := s.Colours, root.Field("colours")
	for _, pair := range []struct {
		dark, light         string
		darkCode, lightCode Colour
	}{
		{"text", "page", c.Text, c.Page},
		{"text", "panel", c.Text, c.Panel},
		{"action", "page", c.Action, c.Page},
		{"action", "panel", c.Action, c.Panel},
		{"dusk", "page", c.Dusk, c.Page},
		{"night", "page", c.Night, c.Page},
		{"night", "gold", c.Night, c.Gold},
	} {
		if (pair.lightCode.luminance()+0.05)/(pair.darkCode.luminance()+0.05) < 4.5 {
			problems.AddWarning(
				at.Field(pair.dark).Position,
				validation.LowContrast,
				"dark",
				pair.dark,
				"light",
				pair.light,
			)
		}
	}
}

// Image is a path in the media folder.
type Image string

// UnmarshalText reads the path as Windows or a browser shows it.
func (i *Image) UnmarshalText(text []byte) error {
	if strings.Contains(string(text), "://") {
		return validation.New(validation.PictureOnOtherSite, "value", text)
	}
	*i = Image(mediaPath(string(text)))
	return nil
}

func mediaPath(typed string) string {
	return strings.TrimPrefix(path.Clean("/" + strings.ReplaceAll(typed, `\`, "/"))[1:], "media/")
}

// Caption is the owner's description of a file in the media folder, or "".
func (s *Site) Caption(file string) string { return s.Captions[fileKey(file)] }

// IsCaptionedOrInAlbum reports whether the owner has described a file or put it in an album, so that it is no stray logo.
func (s *Site) IsCaptionedOrInAlbum(file string) bool {
	return s.Caption(file) != "" || slices.ContainsFunc(s.Gallery.Albums, func(a Album) bool {
		return slices.ContainsFunc(a.Photos, func(photo Image) bool { return photo.Is(file) })
	})
}

// Is reports whether the picture is that file of the media folder.
func (i Image) Is(file string) bool { return fileKey(string(i)) == fileKey(mediaPath(file)) }

// FocusOf is where the subject of a picture stands, or "" for the middle.
func (s *Site) FocusOf(file string) Focus { return s.Focus[fileKey(file)] }

// fileKey lets a caption find its file however either is capitalised, and whether or not macOS
// has split its accents from their letters.
func fileKey(file string) string { return strings.ToLower(norm.NFC.String(file)) }

func keyedByFile[T any](typed map[string]T) map[string]T {
	files := make(map[string]T, len(typed))
	for key, v := range typed {
		files[fileKey(mediaPath(key))] = v
	}
	return files
}

// Focus is the side of a picture that survives cropping.
type Focus string

// The middle is the zero value.
const (
	Left  Focus = "left"
	Right Focus = "right"
)

// UnmarshalText reads the side.
func (f *Focus) UnmarshalText(text []byte) error {
	switch side := Focus(strings.ToLower(string(text))); side {
	case Left, Right:
		*f = side
	case "middle", "centre", "center":
		*f = ""
	default:
		return validation.New(validation.NotASide, "value", text)
	}
	return nil
}

// Icon is the name of a Lucide icon.
type Icon string

// Language is a tag such as en-IN or hi.
type Language string

// UnmarshalText reads the tag.
func (l *Language) UnmarshalText(text []byte) error {
	tag, err := language.Parse(string(text))
	if err != nil {
		return validation.New(validation.NotALanguage, "value", text)
	}
	*l = Language(tag.String())
	return nil
}
