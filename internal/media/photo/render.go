package photo

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"

	"github.com/gen2brain/avif"
	"github.com/kovidgoyal/imaging"
)

const (
	jpegQuality     = 78
	jpegQualityStep = 7 // The quality is lowered by this much each time that a Share variant is too large.
	jpegCopyQuality = 92
	avifQuality     = 50
	// Variants up to thumbnailWidth get a higher quality. Logos and thumbnails have fine coloured lines,
	// and the higher quality costs them few bytes.
	thumbnailWidth = 192
	// maxShareBytes limits the size of a Share variant, because WhatsApp shows no preview for a larger picture.
	maxShareBytes = 300_000
)

// Render encodes one variant. The encoders are given pixels only, so no metadata can get through.
func (m *Master) Render(variant Variant) ([]byte, error) {
	img := m.draw(variant)
	var out bytes.Buffer
	var err error
	switch variant.Format {
	case AVIF:
		err = avif.Encode(&out, img, avifOptions(variant.Width))
	case PNG:
		err = png.Encode(&out, img)
	default:
		err = m.encodeJPEG(&out, img, variant.Crop)
	}
	return out.Bytes(), err
}

// encodeJPEG lowers the quality of a Share variant until the variant is small enough.
func (m *Master) encodeJPEG(out *bytes.Buffer, img image.Image, crop Crop) error {
	if m.transparent { // JPEG has no transparency.
		img = centreOn(img, img.Bounds().Size(), m.background())
	}
	var err error
	for quality := jpegQuality; quality > 0; quality -= jpegQualityStep {
		out.Reset()
		err = jpeg.Encode(out, img, &jpeg.Options{Quality: quality})
		if crop != Share || out.Len() < maxShareBytes {
			break
		}
	}
	return err
}

// Copy encodes the whole master, which is all that the site needs of a picture. The quality is high enough
// for the copy to be encoded again. The copy has no metadata.
func (m *Master) Copy(format Format) ([]byte, error) {
	var out bytes.Buffer
	if format == PNG {
		encoder := png.Encoder{CompressionLevel: png.BestSpeed}
		err := encoder.Encode(&out, m.pixels)
		return out.Bytes(), err
	}
	err := jpeg.Encode(&out, (*image.RGBA)(m.pixels), &jpeg.Options{Quality: jpegCopyQuality})
	return out.Bytes(), err
}

func (m *Master) sizeOf(variant Variant) image.Point {
	return variant.Crop.Size(m.originalSize, variant.Width)
}

// draw returns the pixels of a variant.
func (m *Master) draw(variant Variant) image.Image {
	if variant.Crop == Icon {
		return m.drawIcon(variant.Width)
	}
	img := m.resize(variant.Crop, m.sizeOf(variant))
	if m.transparent {
		return img
	}
	// Opaque pixels are the same bytes in both types, and the encoders read RGBA without making a copy.
	return (*image.RGBA)(img)
}

// resize returns a crop at a size. It reuses earlier results for the whole picture, so widths cost least
// when they are asked for in descending order.
func (m *Master) resize(crop Crop, size image.Point) *image.NRGBA {
	source := m.pixels
	if crop == Whole {
		source = m.smallestSourceFor(size)
	}
	if source.Rect.Size() == size {
		return source
	}
	cropped := source.SubImage(crop.frame(source.Rect.Size()))
	resized := packPixels(imaging.Resize(cropped, size.X, size.Y, imaging.Lanczos))
	if crop == Whole {
		m.resized = append(m.resized, resized)
	}
	return resized
}

// smallestSourceFor returns the smallest version of the whole picture that can be resized to a size without
// losing sharpness. Such a version has exactly that size, or is at least one and a half times as wide.
func (m *Master) smallestSourceFor(size image.Point) *image.NRGBA {
	smallest := m.pixels
	for _, img := range m.resized {
		staysSharp := img.Rect.Size() == size || 2*img.Rect.Dx() >= 3*size.X
		if staysSharp && img.Rect.Dx() < smallest.Rect.Dx() {
			smallest = img
		}
	}
	return smallest
}

func avifOptions(width int) avif.Options {
	if width <= thumbnailWidth {
		return avif.Options{Quality: 65, QualityAlpha: 75, Speed: 7, ChromaSubsampling: image.YCbCrSubsampleRatio444}
	}
	return avif.Options{
		Quality:           avifQuality,
		QualityAlpha:      75,
		Speed:             10,
		ChromaSubsampling: image.YCbCrSubsampleRatio420,
	}
}

// drawIcon fits the whole picture inside a square.
func (m *Master) drawIcon(side int) image.Image {
	var background color.Color = color.Transparent
	innerSide := side
	if side == touchIconWidth {
		// iOS would paint transparent pixels black, and it cuts off the corners.
		background = m.background()
		innerSide = side * 5 / 6
	}
	fitted := imaging.Fit(m.pixels, innerSide, innerSide, imaging.Lanczos)
	icon := imaging.Clone(centreOn(fitted, image.Pt(side, side), background))
	if side == faviconWidth {
		// At this size, sixteen levels in each channel look the same as 256 and need half the bytes.
		roundToSixteenLevels(icon)
	}
	return icon
}

func roundToSixteenLevels(img *image.NRGBA) {
	const step = 255 / 15
	for i, level := range img.Pix {
		img.Pix[i] = uint8((int(level) + step/2) / step * step)
	}
}

// background returns an opaque colour against which the picture shows: nearly black for a light picture
// with transparency, and otherwise white.
func (m *Master) background() color.Color {
	// The eye sees green as the brightest channel and blue as the darkest.
	const (
		redWeight   = 3
		greenWeight = 6
		blueWeight  = 1
		totalWeight = redWeight + greenWeight + blueWeight
		lightLevel  = 160
	)
	// Each pixel counts towards the average brightness as much as the pixel is opaque.
	var brightnessSum, weightSum int
	for pixel := m.pixels.Pix; len(pixel) >= bytesPerPixel; pixel = pixel[bytesPerPixel:] {
		brightness := redWeight*int(pixel[0]) + greenWeight*int(pixel[1]) + blueWeight*int(pixel[2])
		alpha := int(pixel[3])
		brightnessSum += brightness * alpha
		weightSum += totalWeight * alpha
	}
	isLight := brightnessSum > lightLevel*weightSum
	if isLight && m.transparent {
		return color.Gray{Y: 0x1c}
	}
	return color.White
}

// centreOn draws a picture in the middle of a new canvas of the given size and colour.
func centreOn(img image.Image, size image.Point, background color.Color) *image.RGBA {
	canvas := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(canvas, canvas.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	margin := size.Sub(img.Bounds().Size()).Div(2)
	draw.Draw(canvas, canvas.Rect.Add(margin), img, img.Bounds().Min, draw.Over)
	return canvas
}
