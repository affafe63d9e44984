package photo

import (
	"bytes"
	"image"
	"math"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/prism/meta"
	"github.com/kovidgoyal/imaging/prism/meta/autometa"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// These are the standard codes (ITU-T H.273) for a transfer curve, which maps stored levels to light.
const (
	transferBT709       = 1
	transferUnspecified = 2
	transferBT601       = 6
	transferSRGB        = 13
)

// screenGamma is the gamma of an sRGB screen. A file's gamma needs no correction if it is the inverse of this.
const screenGamma = 2.2

// colourSpace is what a file says about its colours. Data that cannot be used counts as sRGB, as it
// does in browsers: slightly wrong colours are better than a missing photo.
type colourSpace struct {
	profile *icc.Profile
	codes   meta.CodingIndependentCodePoints
	gamma   float64
}

func colourSpaceOf(header Header, data []byte) colourSpace {
	space := colourSpace{gamma: header.gamma}
	profileData := header.profile
	if header.container != heifFile {
		if metadata, _, err := autometa.Load(bytes.NewReader(data)); err == nil && metadata != nil {
			profileData, _ = metadata.ICCProfileData()
			space.codes = metadata.CICP
		}
	} else if len(header.nclx) > nclxTransferAt {
		space.codes = meta.CodingIndependentCodePoints{
			ColorPrimaries:          header.nclx[nclxPrimariesAt],
			TransferCharacteristics: header.nclx[nclxTransferAt],
			VideoFullRange:          1,
			IsSet:                   true,
		}
	}
	switch space.codes.TransferCharacteristics {
	case transferBT709, transferBT601, transferUnspecified:
		// Picture viewers show these curves as the curve of sRGB.
		space.codes.TransferCharacteristics = transferSRGB
	}
	if profile, err := icc.DecodeProfile(bytes.NewReader(profileData)); err == nil {
		space.profile = profile
	}
	return space
}

func (c colourSpace) hasProfileFor(space icc.ColorSpace) bool {
	return c.profile != nil && c.profile.Header.DataColorSpace == space
}

func (c colourSpace) needsGammaCorrection() bool {
	const tolerance = 0.05
	return c.gamma > 0 && math.Abs(c.gamma*screenGamma-1) > tolerance
}

// applyProfile returns the picture in sRGB, or unchanged if the profile cannot be applied.
func (c colourSpace) applyProfile(img image.Image) image.Image {
	if converted, err := imaging.ConvertToSRGB(c.profile, imaging.Relative, true, img); err == nil {
		return converted
	}
	return img
}

func (c colourSpace) fromCMYK(img *image.CMYK) image.Image {
	if c.hasProfileFor(icc.ColorSpaceCMYK) {
		return c.applyProfile(img)
	}
	return img
}

// toSRGB converts the pixels in place. A profile overrules colour codes, and colour codes overrule a gamma.
func (c colourSpace) toSRGB(img *image.NRGBA) {
	var pipeline *icc.Pipeline
	switch {
	case c.hasProfileFor(icc.ColorSpaceGray):
		*img = *imaging.AsNRGBA(c.applyProfile(img))
	case c.hasProfileFor(icc.ColorSpaceRGB):
		pipeline = c.rgbProfilePipeline()
	case c.codes.IsSet && !c.codes.IsSRGB():
		pipeline = c.codes.PipelineToSRGB()
	case c.needsGammaCorrection():
		*img = *imaging.AdjustGamma(img, c.gamma*screenGamma)
	}
	if pipeline != nil {
		applyByTable(img, pipeline)
	}
}

// rgbProfilePipeline returns the conversion from an RGB profile to sRGB. It returns nil if the profile is
// sRGB already or cannot be used.
func (c colourSpace) rgbProfilePipeline() *icc.Pipeline {
	if c.profile.IsSRGB() {
		return nil
	}
	const (
		compensateBlackPoint = true
		inputChannels        = 3
		clamp                = true
		mapGamut             = true
		optimise             = true
	)
	pipeline, _ := c.profile.CreateTransformerToSRGB(
		imaging.Relative, compensateBlackPoint, inputChannels, clamp, mapGamut, optimise,
	)
	return pipeline
}

// The table of applyByTable is a cube of colours, with a point at every fifth level of red, green and blue.
const (
	tableStep      = 5
	tableLastPoint = 255 / tableStep
	tableSide      = tableLastPoint + 2 // One point is spare, so that level 255 has an upper neighbour.
	tableLength    = tableSide * tableSide * tableSide

	// These are the distances, in the table, from a point to its next neighbour along each axis.
	nextBlue  = 1
	nextGreen = tableSide
	nextRed   = tableSide * tableSide
)

// cellCorners holds the distances from the lowest corner of a cell of the cube to each of its eight corners.
var cellCorners = [8]int{
	0, nextBlue, nextGreen, nextGreen + nextBlue,
	nextRed, nextRed + nextBlue, nextRed + nextGreen, nextRed + nextGreen + nextBlue,
}

// applyByTable converts the pixels in place. It runs the pipeline only on the points of the table that are
// next to a colour of the picture, and interpolates between those points. That takes a fraction of the time
// of running the pipeline on each of millions of pixels.
func applyByTable(img *image.NRGBA, pipeline *icc.Pipeline) {
	table := make([][3]float32, tableLength)
	pointIsFilled := make([]bool, tableLength)
	cellIsFilled := make([]bool, tableLength)

	for pixel := img.Pix; len(pixel) >= bytesPerPixel; pixel = pixel[bytesPerPixel:] {
		cell := (int(pixel[0]/tableStep)*tableSide+int(pixel[1]/tableStep))*tableSide + int(pixel[2]/tableStep)
		if !cellIsFilled[cell] {
			cellIsFilled[cell] = true
			for _, corner := range cellCorners {
				if point := cell + corner; !pointIsFilled[point] {
					table[point] = convertTablePoint(point, pipeline)
					pointIsFilled[point] = true
				}
			}
		}
		// These three say how far into its cell the colour lies along each axis, from 0 to 1.
		red := float32(pixel[0]%tableStep) / tableStep
		green := float32(pixel[1]%tableStep) / tableStep
		blue := float32(pixel[2]%tableStep) / tableStep
		corners := table[cell:]
		for c := range 3 {
			lowRed := mix(
				mix(corners[0][c], corners[nextBlue][c], blue),
				mix(corners[nextGreen][c], corners[nextGreen+nextBlue][c], blue),
				green,
			)
			highRed := mix(
				mix(corners[nextRed][c], corners[nextRed+nextBlue][c], blue),
				mix(corners[nextRed+nextGreen][c], corners[nextRed+nextGreen+nextBlue][c], blue),
				green,
			)
			pixel[c] = uint8(mix(lowRed, highRed, red) + 0.5)
		}
	}
}

// convertTablePoint runs the pipeline on the colour at a point of the table, and returns levels from 0 to 255.
func convertTablePoint(point int, pipeline *icc.Pipeline) [3]float32 {
	toFraction := func(position int) float64 { return float64(min(position, tableLastPoint)) / tableLastPoint }
	toLevel := func(fraction float64) float32 { return float32(255 * min(max(fraction, 0), 1)) }
	redPosition := point / nextRed
	greenPosition := (point / nextGreen) % tableSide
	bluePosition := point % tableSide
	red, green, blue := pipeline.Transform(toFraction(redPosition), toFraction(greenPosition), toFraction(bluePosition))
	return [3]float32{toLevel(red), toLevel(green), toLevel(blue)}
}

// mix interpolates between two values. A share of 0 gives from, and a share of 1 gives to.
func mix(from, to, share float32) float32 { return from + (to-from)*share }

// yCbCrCoding says how the planes of a picture differ from those of a JPEG, which are BT.601 in full range.
type yCbCrCoding struct {
	bt709      bool // The planes use the matrix of BT.709.
	videoRange bool // Y runs from 16 to 235, and Cb and Cr from 16 to 240, and not from 0 to 255.
}

// toJPEGLevels rewrites the planes in the coding of a JPEG, which is the one that image.YCbCr assumes.
func toJPEGLevels(img *image.YCbCr, coding yCbCrCoding) {
	if !coding.bt709 && !coding.videoRange {
		return
	}
	black := float32(0)
	lumaGain := float32(1)
	chromaGain := float32(1)
	if coding.videoRange {
		black = 16
		lumaGain = 255.0 / 219
		chromaGain = 255.0 / 224
	}
	// Each row of the matrix says how much the stored Cb and Cr add to one plane of BT.601.
	const (
		toY = iota
		toCb
		toCr
	)
	matrix := [3][2]float32{toY: {0, 0}, toCb: {1, 0}, toCr: {0, 1}}
	if coding.bt709 {
		matrix = [3][2]float32{toY: {0.1016, 0.1961}, toCb: {0.9899, -0.1107}, toCr: {-0.0725, 0.9834}}
	}
	const grey = 128 // Cb and Cr have this level where there is no colour.
	chroma := func(row, i int) float32 {
		return chromaGain * (matrix[row][0]*(float32(img.Cb[i])-grey) + matrix[row][1]*(float32(img.Cr[i])-grey))
	}
	clamp := func(level float32) uint8 { return uint8(min(max(level, 0), 255) + 0.5) }
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			luma := &img.Y[img.YOffset(x, y)]
			*luma = clamp((float32(*luma)-black)*lumaGain + chroma(toY, img.COffset(x, y)))
		}
	}
	for i := range img.Cb {
		// Each new value depends on both stored values, so neither is written until both are computed.
		cb := clamp(grey + chroma(toCb, i))
		cr := clamp(grey + chroma(toCr, i))
		img.Cb[i] = cb
		img.Cr[i] = cr
	}
}
