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
	// Whole is the picture without any crop.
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
	shareWidth     = 1200
	shareHeight    = 630
	faviconWidth   = 48
	touchIconWidth = 180
	maxHeight      = 3600 // No variant is taller than this.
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

// ParseVariant is the inverse of Variant.String. It accepts no other spelling of a variant's name.
func ParseVariant(name string) (Variant, bool) {
	stem, format, _ := strings.Cut(name, ".")
	crop := Whole
	widthText := stem
	if dash := strings.LastIndexByte(stem, '-'); dash >= 0 {
		crop = Crop(stem[:dash])
		widthText = stem[dash+1:]
	}
	width, err := strconv.Atoi(widthText)
	if err != nil || width < 1 {
		return Variant{}, false
	}
	variant := Variant{Crop: crop, Width: width, Format: Format(format)}
	isKnownCrop := slices.Contains(Crops(), variant.Crop)
	isKnownFormat := slices.Contains([]Format{AVIF, JPEG, PNG}, variant.Format)
	if !isKnownCrop || !isKnownFormat || variant.String() != name {
		return Variant{}, false
	}
	return variant, true
}

// Widths returns the widths in which the crop of a picture of this size exists, ascending.
// If a picture is too small or too tall for the last step, the list ends with the largest width it can have.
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
	largest := min(frame.X, slices.Max(steps), largestAllowedWidth(frame))
	// A step within a tenth of the largest width would be nearly the same picture twice.
	steps = slices.DeleteFunc(steps, func(step int) bool { return step*11 > largest*10 })
	return append(steps, largest)
}

// largestAllowedWidth returns the largest width at which a shape stays within maxHeight and MaxArea.
func largestAllowedWidth(shape image.Point) int {
	aspectRatio := float64(shape.X) / float64(max(1, shape.Y))
	widthAtMaxHeight := maxHeight * aspectRatio
	widthAtMaxArea := math.Sqrt(MaxArea * aspectRatio)
	return max(1, int(math.Round(min(widthAtMaxHeight, widthAtMaxArea))))
}

// Size returns the crop's dimensions at the given width.
func (c Crop) Size(picture image.Point, width int) image.Point {
	shape := c.shape(picture)
	roundedHeight := (width*shape.Y + shape.X/2) / max(1, shape.X)
	return image.Pt(width, max(1, roundedHeight))
}

// shape returns a size that has the crop's aspect ratio.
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
	spare := picture.Sub(size)
	topLeft := image.Pt(spare.X*c.horizontalPercent()/100, spare.Y/2)
	return image.Rectangle{Max: size}.Add(topLeft)
}

// horizontalPercent says how much of the spare width lies to the left of the crop, as CSS object-position does.
func (c Crop) horizontalPercent() int {
	switch c {
	case PortraitLeft, SquareLeft:
		return 28
	case PortraitRight, SquareRight:
		return 84
	default:
		return 50
	}
}
