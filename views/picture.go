package views

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/media/library"
	"camp/internal/media/photo"
	"camp/views/wording"
)

// Loading says how soon the browser should fetch a picture.
type Loading int

const (
	// Lazy is for a picture that is fetched when the visitor scrolls near it.
	Lazy Loading = iota
	// Eager is for a picture that is fetched at once.
	Eager
	// Hero is for the one picture that the first screen waits for. It is fetched before the others.
	Hero
)

// Box is the space that a picture fills.
type Box struct {
	Width int     // It is in vw, which is a percentage of the screen's width.
	Shape float64 // It is the width divided by the height, or 0 if the picture is not cropped to fit.
}

// drawnWidth returns how wide a photo is drawn in the box, in vw. It includes the sides that the box cuts off.
func (b Box) drawnWidth(image library.Photo) float64 {
	if b.Shape == 0 {
		return float64(b.Width)
	}
	scale := max(1, aspectRatio(image)/b.Shape)
	return math.Round(float64(b.Width) * scale)
}

// aspectRatio returns a photo's width divided by its height.
func aspectRatio(image library.Photo) float64 { return float64(image.Width) / float64(image.Height) }

// Frame says how a page shows a picture. Most frames are listed in frames.go.
type Frame struct {
	Narrow     Box    // It applies to screens below 60em.
	Wide       Box    // It applies to screens from 60em.
	Sizes      string // It is the sizes attribute of a picture that is sized in pixels, and replaces the boxes.
	Class      string
	Loading    Loading
	Phone      *phoneCrop // It is nil if phones get the whole picture.
	Decorative bool       // A decorative picture has an empty alt text.
}

// sizes returns the sizes attribute for a photo in this frame.
func (f Frame) sizes(image library.Photo) string {
	if f.Sizes != "" {
		return f.Sizes
	}
	narrow := f.Narrow.drawnWidth(image)
	if f.Loading == Lazy && narrow < 125 {
		// On a phone's dense screen, the next larger file would cost more bytes and look the same.
		narrow = min(narrow, 100)
	}
	return fmt.Sprintf("(min-width:60em) %.0fvw,%.0fvw", f.Wide.drawnWidth(image), narrow)
}

// phoneCrop is a narrower version of a wide picture. With it, a phone does not download the sides that its screen
// would cut off.
type phoneCrop struct {
	media   string // It is the media query for the screens that get the crop.
	byFocus map[content.Focus]photo.Crop
}

var (
	portraitCrop = &phoneCrop{
		media: "(max-width:40em) and (max-aspect-ratio:2/3)",
		byFocus: map[content.Focus]photo.Crop{
			content.Left:  photo.PortraitLeft,
			"":            photo.PortraitCentre,
			content.Right: photo.PortraitRight,
		},
	}
	squareCrop = &phoneCrop{
		media: "(max-width:28em)",
		byFocus: map[content.Focus]photo.Crop{
			content.Left:  photo.SquareLeft,
			"":            photo.SquareCentre,
			content.Right: photo.SquareRight,
		},
	}
)

// cropFor returns the crop that keeps the part of a picture that the owner has chosen as its focus.
func (c *phoneCrop) cropFor(view *View, path string) photo.Crop {
	return c.byFocus[view.Site.FocusOf(path)]
}

func variantURL(image library.Photo, variant photo.Variant) string {
	return "/media/" + image.ID + "/" + variant.String()
}

// srcset returns the srcset attribute that lists a photo in every width that is offered.
func srcset(image library.Photo, crop photo.Crop, format photo.Format) string {
	var candidates []string
	for _, width := range image.OfferedWidths(crop, format) {
		url := variantURL(image, photo.Variant{Crop: crop, Width: width, Format: format})
		candidates = append(candidates, fmt.Sprintf("%s %dw", url, width))
	}
	return strings.Join(candidates, ",")
}

// defaultVariant returns a variant of medium width, for the programs that ignore srcset.
func defaultVariant(image library.Photo) photo.Variant {
	widths := image.Widths(photo.Whole)
	return photo.Variant{Width: widths[len(widths)/2], Format: image.Fallback()}
}

// SmallURL returns the address of the narrowest variant that has at least minWidth, or else of the widest variant.
// It uses the format that is quickest to make.
func SmallURL(image library.Photo, minWidth int) string {
	widths := image.Widths(photo.Whole)
	index, _ := slices.BinarySearch(widths, minWidth)
	index = min(index, len(widths)-1)
	return variantURL(image, photo.Variant{Width: widths[index], Format: image.Fallback()})
}

// largestURL returns the address of the widest variant that is offered.
func largestURL(image library.Photo) string {
	format := image.Fallback()
	width := slices.Max(image.OfferedWidths(photo.Whole, format))
	return variantURL(image, photo.Variant{Width: width, Format: format})
}

// hasPicture reports whether the media folder has the picture that the content names.
func hasPicture(view *View, name content.Image) bool {
	_, ok := view.Media.Photo(string(name))
	return ok
}

func altText(view *View, image library.Photo, frame Frame) string {
	if frame.Decorative {
		return ""
	}
	return view.Site.Caption(image.Path)
}

func pictureClass(view *View, image library.Photo, frame Frame) string {
	if focus := view.Site.FocusOf(image.Path); focus != "" {
		return wording.JoinNonEmpty(" ", frame.Class, "focus-"+string(focus))
	}
	return frame.Class
}
