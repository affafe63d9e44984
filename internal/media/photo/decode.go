package photo

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"slices"

	"github.com/kovidgoyal/imaging"
)

// bytesPerPixel is the size of a pixel in an image.NRGBA: red, green, blue and alpha.
const bytesPerPixel = 4

// Master is a decoded picture: upright, in sRGB and no larger than its largest variant needs.
type Master struct {
	pixels       *image.NRGBA // These have been through packPixels.
	originalSize image.Point  // The upright size of the picture before it was reduced.
	transparent  bool
	resized      []*image.NRGBA // The whole picture, in the widths that were made so far.
}

// Decode makes a picture's master. It can take seconds and a gigabyte of memory, so a server leaves it to
// another process.
func Decode(data []byte) (*Master, error) {
	header, err := Inspect(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	img, err := decodePixels(header, data)
	if err != nil {
		if header.Unfinished {
			return nil, errIncomplete
		}
		return nil, fmt.Errorf("%w (%w)", errDamaged, err)
	}
	colours := colourSpaceOf(header, data)
	if cmyk, ok := img.(*image.CMYK); ok {
		img = colours.fromCMYK(cmyk) // This must come first, because resizing would lose the four inks.
	}
	size := masterSize(header.Size)
	if isSideways(header.orientation) {
		size = swapSides(size)
	}
	if img.Bounds().Size() != size {
		img = imaging.Resize(img, size.X, size.Y, imaging.CatmullRom)
	}
	pixels := packPixels(turnUpright(img, header.orientation))
	colours.toSRGB(pixels)
	return &Master{pixels: pixels, originalSize: header.Size, transparent: !pixels.Opaque()}, nil
}

func decodePixels(header Header, data []byte) (image.Image, error) {
	switch header.container {
	case jpegFile:
		return decodeJPEG(header, data)
	case pngFile:
		return png.Decode(bytes.NewReader(data))
	case webpFile:
		return decodeWebP(data)
	default:
		return decodeHEIF(header, data)
	}
}

// packPixels returns pixels that start at 0,0 and have no gaps between rows, because the AVIF encoders
// read the pixels as one block.
func packPixels(img image.Image) *image.NRGBA {
	if pixels, ok := img.(*image.NRGBA); ok {
		startsAtOrigin := pixels.Rect.Min == image.Point{}
		hasNoGaps := len(pixels.Pix) == bytesPerPixel*pixels.Rect.Dx()*pixels.Rect.Dy()
		if startsAtOrigin && hasNoGaps {
			return pixels
		}
	}
	return imaging.Clone(img)
}

// masterSize returns the smallest size from which no variant has to be enlarged.
func masterSize(picture image.Point) image.Point {
	scale := 0.0
	for _, crop := range []Crop{Whole, PortraitCentre, Share} {
		largestWidth := slices.Max(crop.Widths(picture))
		availableWidth := crop.frame(picture).Dx()
		scale = max(scale, float64(largestWidth)/float64(availableWidth))
	}
	if scale >= 1 {
		return picture
	}
	return Whole.Size(picture, int(math.Round(scale*float64(picture.X))))
}
