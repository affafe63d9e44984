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
	jpegQuality = 78
	avifQuality = 50
	// Logos and thumbnails get a higher quality: they have fine coloured lines, and few bytes at stake.
	thumbnailWidth = 192
	// WhatsApp shows no preview for a larger picture.
	maxShareBytes = 300_000
)

// Render encodes one variant. The encoders are given pixels only, so no metadata can get through.
func (m *Master) Render(v Variant) ([]byte, error) {
	img := m.draw(v)
	var out bytes.Buffer
	var err error
	switch v.Format {
	case AVIF:
		err = avif.Encode(&out, img, avifOptions(v.Width))
	case PNG:
		err = png.Encode(&out, img)
	default:
		flat := img
		if m.transparent {
			flat = centreOn(img, img.Bounds().Size(), m.background())
		}
		for quality := jpegQuality; quality > 0; quality -= 7 {
			out.Reset()
			err = jpeg.Encode(&out, flat, &jpeg.Options{Quality: quality})
			if v.Crop != Share || out.Len() < maxShareBytes {
				break
			}
		}
	}
	return out.Bytes(), err
}

// Copy is all that the site needs of a picture, in a quality that bears being encoded again. It has no metadata.
func (m *Master) Copy(format Format) ([]byte, error) {
	var out bytes.Buffer
	if format == PNG {
		err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, m.pixels)
		return out.Bytes(), err
	}
	err := jpeg.Encode(&out, (*image.RGBA)(m.pixels), &jpeg.Options{Quality: 92})
	return out.Bytes(), err
}

func (m *Master) draw(v Variant) image.Image {
	if v.Crop == Icon {
		return m.icon(v.Width)
	}
	img := m.resize(v.Crop, v.Crop.Size(m.size, v.Width))
	if m.transparent {
		return img
	}
	return (*image.RGBA)(img) // the same bytes, in the type that the encoders read without a copy
}

// resize starts from the smallest earlier result that is large enough to lose no sharpness, so
// widths cost least in descending order.
func (m *Master) resize(crop Crop, size image.Point) *image.NRGBA {
	from := m.pixels
	for _, img := range m.resized {
		enough := img.Rect.Size() == size || 2*img.Rect.Dx() >= 3*size.X
		if crop == Whole && enough && img.Rect.Dx() < from.Rect.Dx() {
			from = img
		}
	}
	if from.Rect.Size() == size {
		return from
	}
	img := packPixels(imaging.Resize(from.SubImage(crop.frame(from.Rect.Size())), size.X, size.Y, imaging.Lanczos))
	if crop == Whole {
		m.resized = append(m.resized, img)
	}
	return img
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

func (m *Master) icon(side int) image.Image {
	background, inner := color.Color(color.Transparent), side
	if side == touchIconWidth { // iOS would paint transparency black, and it cuts the corners
		background, inner = m.background(), side*5/6
	}
	icon := imaging.Clone(
		centreOn(imaging.Fit(m.pixels, inner, inner, imaging.Lanczos), image.Pt(side, side), background),
	)
	if side == faviconWidth { // at that size sixteen levels look the same, in half the bytes
		for i, level := range icon.Pix {
			icon.Pix[i] = uint8((int(level) + 8) / 17 * 17)
		}
	}
	return icon
}

// background returns an opaque colour against which the picture shows.
func (m *Master) background() color.Color {
	var light, cover int
	for p := m.pixels.Pix; len(p) >= 4; p = p[4:] {
		light += (3*int(p[0]) + 6*int(p[1]) + int(p[2])) * int(p[3])
		cover += 10 * int(p[3])
	}
	if light > 160*cover && m.transparent {
		return color.Gray{Y: 0x1c}
	}
	return color.White
}

func centreOn(img image.Image, size image.Point, background color.Color) *image.RGBA {
	canvas := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(canvas, canvas.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	margin := size.Sub(img.Bounds().Size()).Div(2)
	draw.Draw(canvas, canvas.Rect.Add(margin), img, img.Bounds().Min, draw.Over)
	return canvas
}
