package photo

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math"
	"slices"

	"github.com/kovidgoyal/imaging"
	"golang.org/x/image/webp"
)

// Master is a decoded picture: upright, in sRGB and no larger than its largest variant needs.
type Master struct {
	pixels      *image.NRGBA // packed
	size        image.Point  // of the original
	transparent bool
	resized     []*image.NRGBA // the whole picture, in the widths made so far
}

// Decode makes a picture's master. It can take seconds and a gigabyte, so a server leaves it to
// another process.
func Decode(data []byte) (*Master, error) {
	h, err := Inspect(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	img, err := decodePixels(h, data)
	if err != nil && h.Unfinished {
		return nil, errIncomplete
	} else if err != nil {
		return nil, fmt.Errorf("%w (%w)", errDamaged, err)
	}
	colours := colourSpaceOf(h, data)
	if cmyk, ok := img.(*image.CMYK); ok {
		img = colours.fromCMYK(cmyk) // resizing would lose the four inks
	}
	size := masterSize(h.Size)
	if h.orientation >= 5 {
		size = swapSides(size)
	}
	if img.Bounds().Size() != size {
		img = imaging.Resize(img, size.X, size.Y, imaging.CatmullRom)
	}
	pixels := packPixels(turnUpright(img, h.orientation))
	colours.toSRGB(pixels)
	return &Master{pixels: pixels, size: h.Size, transparent: !pixels.Opaque()}, nil
}

// packPixels returns pixels that start at 0,0 and have no gaps between rows. The AVIF encoders read
// them as one block.
func packPixels(img image.Image) *image.NRGBA {
	if p, ok := img.(*image.NRGBA); ok && p.Rect.Min == (image.Point{}) && len(p.Pix) == 4*p.Rect.Dx()*p.Rect.Dy() {
		return p
	}
	return imaging.Clone(img)
}

func decodePixels(h Header, data []byte) (image.Image, error) {
	switch h.container {
	case jpegFile:
		return decodeJPEG(h, data)
	case pngFile:
		return png.Decode(bytes.NewReader(data))
	case webpFile:
		return decodeWebP(data)
	default:
		return decodeHEIF(h, data)
	}
}

func decodeWebP(data []byte) (image.Image, error) {
	img, err := webp.Decode(bytes.NewReader(data))
	// Lossy WebP is in video range, and looks washed out when taken for a JPEG's planes.
	switch planes := img.(type) {
	case *image.YCbCr:
		toJPEGLevels(planes, false, true)
	case *image.NYCbCrA:
		toJPEGLevels(&planes.YCbCr, false, true)
		rgb := image.NewNRGBA(planes.Rect) // imaging misreads this type's alpha
		draw.Draw(rgb, rgb.Rect, planes, image.Point{}, draw.Src)
		return rgb, err
	}
	return img, err
}

// masterSize returns the smallest size from which no variant has to be enlarged.
func masterSize(picture image.Point) image.Point {
	scale := 0.0
	for _, crop := range []Crop{Whole, PortraitCentre, Share} {
		scale = max(scale, float64(slices.Max(crop.Widths(picture)))/float64(crop.frame(picture).Dx()))
	}
	if scale >= 1 {
		return picture
	}
	return Whole.Size(picture, int(math.Round(scale*float64(picture.X))))
}

func turnUpright(img image.Image, orientation int) image.Image {
	switch orientation {
	case 2:
		return imaging.FlipH(img)
	case 3:
		return imaging.Rotate180(img)
	case 4:
		return imaging.FlipV(img)
	case 5:
		return imaging.Transpose(img)
	case 6:
		return imaging.Rotate270(img)
	case 7:
		return imaging.Transverse(img)
	case 8:
		return imaging.Rotate90(img)
	default:
		return img
	}
}
