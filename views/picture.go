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

// Loading says how urgent a picture is.
type Loading int

// Hero is for the one picture that the first screen waits for.
const (
	Lazy Loading = iota
	Eager
	Hero
)

// Box is the space that a picture fills: its width in vw, and its width over its height
// where the picture is cropped to fit.
type Box struct {
	Width int
	Shape float64
}

// Frame is how a page shows a picture.
type Frame struct {
	Narrow, Wide Box    // below and from 60em
	Sizes        string // instead of the boxes, for a picture sized in pixels
	Class        string
	Loading      Loading
	Phone        *phoneCrop
	Decorative   bool
}

// sizes allows for the part of a photo that its box cuts off at the sides.
func (f Frame) sizes(p library.Photo) string {
	if f.Sizes != "" {
		return f.Sizes
	}
	width := func(box Box) float64 {
		if box.Shape == 0 {
			return float64(box.Width)
		}
		return math.Round(float64(box.Width) * max(1, float64(p.Width)/float64(p.Height)/box.Shape))
	}
	narrow := width(f.Narrow)
	if f.Loading == Lazy && narrow < 125 {
		narrow = min(narrow, 100) // on a phone's dense screen, the next width up shows only in the bytes
	}
	return fmt.Sprintf("(min-width:60em) %.0fvw,%.0fvw", width(f.Wide), narrow)
}

// A phoneCrop spares a phone the sides of a wide picture, which its screen would cut off.
type phoneCrop struct {
	media   string
	byFocus map[content.Focus]photo.Crop
}

var (
	portraitCrop = &phoneCrop{
		"(max-width:40em) and (max-aspect-ratio:2/3)",
		map[content.Focus]photo.Crop{
			content.Left:  photo.PortraitLeft,
			"":            photo.PortraitCentre,
			content.Right: photo.PortraitRight,
		},
	}
	squareCrop = &phoneCrop{
		"(max-width:28em)",
		map[content.Focus]photo.Crop{
			content.Left:  photo.SquareLeft,
			"":            photo.SquareCentre,
			content.Right: photo.SquareRight,
		},
	}
)

func variantURL(p library.Photo, variant photo.Variant) string {
	return "/media/" + p.ID + "/" + variant.String()
}

func srcset(p library.Photo, crop photo.Crop, format photo.Format) string {
	var candidates []string
	for _, width := range p.OfferedWidths(crop, format) {
		candidates = append(
			candidates,
			fmt.Sprintf("%s %dw", variantURL(p, photo.Variant{Crop: crop, Width: width, Format: format}), width),
		)
	}
	return strings.Join(candidates, ",")
}

// defaultVariant is the variant for whatever ignores srcset.
func defaultVariant(p library.Photo) photo.Variant {
	widths := p.Widths(photo.Whole)
	return photo.Variant{Width: widths[len(widths)/2], Format: p.Fallback()}
}

// SmallURL is a photo in the format that is quickest to make, at least so wide if it can be.
func SmallURL(p library.Photo, width int) string {
	widths := p.Widths(photo.Whole)
	at, _ := slices.BinarySearch(widths, width)
	return variantURL(p, photo.Variant{Width: widths[min(at, len(widths)-1)], Format: p.Fallback()})
}

func hasPicture(view *View, image content.Image) bool {
	_, ok := view.Media.Photo(string(image))
	return ok
}

func altText(view *View, p library.Photo, frame Frame) string {
	if frame.Decorative {
		return ""
	}
	return view.Site.Caption(p.Path)
}

func pictureClass(view *View, p library.Photo, frame Frame) string {
	if focus := view.Site.FocusOf(p.Path); focus != "" {
		return wording.JoinNonEmpty(" ", frame.Class, "focus-"+string(focus))
	}
	return frame.Class
}

// WantedVariants lists what the pages will ask for, most urgent first, so that it can be converted ahead.
func WantedVariants(view *View) []library.WantedVariant {
	var wants []library.WantedVariant
	want := func(image content.Image, crop photo.Crop, format photo.Format) {
		if p, ok := view.Media.Photo(string(image)); ok {
			for _, width := range slices.Backward(p.Widths(crop)) {
				wants = append(
					wants,
					library.WantedVariant{Photo: p, Variant: photo.Variant{Crop: crop, Width: width, Format: format}},
				)
			}
		}
	}
	want(view.Site.Camp.Logo, photo.Icon, photo.PNG)
	for _, slide := range view.Site.Home.Slides {
		want(slide.Image, portraitCrop.byFocus[view.Site.FocusOf(string(slide.Image))], photo.AVIF)
		want(slide.Image, photo.Whole, photo.AVIF)
	}
	for _, page := range view.Pages() {
		if page.Path != GalleryPath { // which has no banner
			want(page.Picture, squareCrop.byFocus[view.Site.FocusOf(string(page.Picture))], photo.AVIF)
		}
	}
	for _, image := range view.Site.Pictures() {
		want(image, photo.Whole, photo.AVIF)
	}
	for _, page := range view.Pages() {
		want(shareImage(view, page), photo.Share, photo.JPEG)
	}
	return wants
}
