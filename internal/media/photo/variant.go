// Package photo reads the pictures that phones and cameras save and renders them for the web:
// upright, in sRGB and without metadata.
package photo

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Format is an output format, named by its file extension.
type Format string

const (
	AVIF Format = "avif"
	JPEG Format = "jpg"
	PNG  Format = "png"
)

// MIME returns the format's media type.
func (f Format) MIME() string {
	if f == JPEG {
		return "image/jpeg"
	}
	return "image/" + string(f)
}

// Crop says which part of a picture a variant shows.
type Crop string

const (
	Whole Crop = ""
	// The portrait crops are 2:3, framed as CSS object-position 28%, 50% and 84% would.
	PortraitLeft   Crop = "portrait-left"
	PortraitCentre Crop = "portrait-centre"
	PortraitRight  Crop = "portrait-right"
	// The square crops are framed in the same way.
	SquareLeft   Crop = "square-left"
	SquareCentre Crop = "square-centre"
	SquareRight  Crop = "square-right"
	// Share is a 1200×630 JPEG for link previews.
	Share Crop = "share"
	// Icon is a square PNG with the picture fitted inside.
	Icon Crop = "icon"
)

// Crops lists every crop.
func Crops() []Crop {
	return []Crop{
		Whole,
		PortraitLeft,
		PortraitCentre,
		PortraitRight,
		SquareLeft,
		SquareCentre,
		SquareRight,
		Share,
		Icon,
	}
}

const (
	shareWidth, shareHeight = 1200, 630
	faviconWidth            = 48
	touchIconWidth          = 180
	maxHeight               = 3600
)

// MaxArea is the most pixels that a variant has. An AVIF encoder's memory grows with the area.
const MaxArea = 2400 * 1800

// PhoneWidth is the width of a picture that fills the screen of a common phone.
const PhoneWidth = 800

// Variant is one rendering of a picture.
type Variant struct {
	Crop   Crop
	Width  int
	Format Format
}

// String returns the variant's file name, such as "800.avif" or "portrait-left-800.avif".
func (v Variant) String() string {
	name := strconv.Itoa(v.Width) + "." + string(v.Format)
	if v.Crop == Whole {
		return name
	}
	return string(v.Crop) + "-" + name
}

// ParseVariant is the inverse of String. It accepts no other spelling.
func ParseVariant(name string) (Variant, bool) {
	stem, format, _ := strings.Cut(name, ".")
	dash := strings.LastIndexByte(stem, '-')
	width, err := strconv.Atoi(stem[dash+1:])
	v := Variant{Crop: Crop(stem[:max(dash, 0)]), Width: width, Format: Format(format)}
	known := slices.Contains(Crops(), v.Crop) && slices.Contains([]Format{AVIF, JPEG, PNG}, v.Format)
	if err != nil || width < 1 || !known || v.String() != name {
		return Variant{}, false
	}
	return v, true
}

// Widths returns the widths in which the crop of a picture of this size exists, ascending.
// A picture that is too small or too tall for the last step ends with the most it can have.
func (c Crop) Widths(picture image.Point) []int {
	var steps []int
	switch c {
	case Share:
		return []int{shareWidth}
	case Icon:
		return []int{faviconWidth, touchIconWidth}
	case Whole:
		steps = []int{96, 192, 400, 600, 800, 1000, 1200, 1600, 2400}
	default:
		steps = []int{400, 600, 800, 1200}
	}
	frame := c.frame(picture).Size()
	ratio := float64(frame.X) / float64(max(1, frame.Y))
	allowed := int(math.Round(min(maxHeight*ratio, math.Sqrt(MaxArea*ratio))))
	top := min(frame.X, steps[len(steps)-1], max(1, allowed))
	// A step within a tenth of the top would be the same picture twice.
	return append(slices.DeleteFunc(steps, func(w int) bool { return w*11 > top*10 }), top)
}

// Size returns the crop's dimensions at the given width.
func (c Crop) Size(picture image.Point, width int) image.Point {
	shape := c.shape(picture)
	return image.Pt(width, max(1, (width*shape.Y+shape.X/2)/max(1, shape.X)))
}

func (c Crop) shape(picture image.Point) image.Point {
	switch c {
	case Whole:
		return picture
	case Share:
		return image.Pt(shareWidth, shareHeight)
	case Icon, SquareLeft, SquareCentre, SquareRight:
		return image.Pt(1, 1)
	default:
		return image.Pt(2, 3)
	}
}

// frame returns the part of the picture that the crop shows.
func (c Crop) frame(picture image.Point) image.Rectangle {
	if c == Whole || c == Icon {
		return image.Rectangle{Max: picture}
	}
	shape := c.shape(picture)
	size := image.Pt(
		max(1, min(picture.X, picture.Y*shape.X/shape.Y)),
		max(1, min(picture.Y, picture.X*shape.Y/shape.X)),
	)
	percent := 50
	switch c {
	case PortraitLeft, SquareLeft:
		percent = 28
	case PortraitRight, SquareRight:
		percent = 84
	}
	spare := picture.Sub(size)
	return image.Rectangle{Max: size}.Add(image.Pt(spare.X*percent/100, spare.Y/2))
}
