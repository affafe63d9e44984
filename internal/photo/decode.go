package photo

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"slices"

	"github.com/gen2brain/heic"
	"github.com/gen2brain/webp"
	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/jpeg"
)

// Master is a decoded picture: upright, in sRGB and no larger than its largest variant needs.
type Master struct {
	pixels *image.NRGBA
	size   image.Point // of the original
}

// Decode makes a picture's master. It can take seconds and a gigabyte, so a server leaves it to
// another process.
func Decode(data []byte) (*Master, error) {
	h, err := Inspect(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	img, err := decodePixels(h, data)
	if err != nil {
		return nil, fmt.Errorf("%w (%w)", errDamaged, err)
	}
	colours := colourSpaceOf(h, data)
	if inks, ok := img.(*image.CMYK); ok {
		img = colours.fromCMYK(inks) // resizing would lose the four inks
	}
	size := masterSize(h.Size)
	if h.orientation >= 5 {
		size = swap(size)
	}
	if img.Bounds().Size() != size {
		img = imaging.ResizeWithOpacity(img, size.X, size.Y, imaging.CatmullRom, !h.Transparent)
	}
	pixels := imaging.AsNRGBA(upright(img, h.orientation))
	colours.toSRGB(pixels)
	return &Master{pixels: pixels, size: h.Size}, nil
}

func decodePixels(h Header, data []byte) (image.Image, error) {
	switch h.container {
	case jpegFile:
		return jpeg.Decode(bytes.NewReader(data))
	case pngFile:
		return png.Decode(bytes.NewReader(data))
	case webpFile:
		// Only DecodeAll yields RGB. Decode yields video-range planes, which look washed out.
		frames, err := webp.DecodeAll(bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		return frames.Image[0], nil
	default:
		// The decoder turns down the general brand "mif1", which .heif files carry.
		img, err := heic.Decode(bytes.NewReader(slices.Concat(data[:8], []byte("heic"), data[12:])))
		if planes, ok := img.(*image.YCbCr); ok {
			toJPEGLevels(planes, h.nclx)
		}
		return img, err
	}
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

func upright(img image.Image, orientation int) image.Image {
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
