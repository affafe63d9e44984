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

// colourSpace is what a file says of its colours. Data that cannot be used counts as sRGB, as it
// does in browsers: slightly wrong colours are better than a missing photo.
type colourSpace struct {
	profile *icc.Profile
	codes   meta.CodingIndependentCodePoints
	gamma   float64
}

func colourSpaceOf(h Header, data []byte) colourSpace {
	c := colourSpace{gamma: h.gamma}
	profile := h.profile
	if h.container != heifFile {
		if md, _, err := autometa.Load(bytes.NewReader(data)); err == nil && md != nil {
			profile, _ = md.ICCProfileData()
			c.codes = md.CICP
		}
	} else if len(h.nclx) >= 4 {
		c.codes = meta.CodingIndependentCodePoints{
			ColorPrimaries:          h.nclx[1],
			TransferCharacteristics: h.nclx[3],
			VideoFullRange:          1,
			IsSet:                   true,
		}
	}
	// Viewers show the curves of BT.709 and BT.601, and an unspecified one, as sRGB's.
	if curve := &c.codes.TransferCharacteristics; *curve == 1 || *curve == 2 || *curve == 6 {
		*curve = 13
	}
	if parsed, err := icc.DecodeProfile(bytes.NewReader(profile)); err == nil {
		c.profile = parsed
	}
	return c
}

func (c colourSpace) is(space icc.ColorSpace) bool {
	return c.profile != nil && c.profile.Header.DataColorSpace == space
}

func (c colourSpace) applyProfile(img image.Image) image.Image {
	if converted, err := imaging.ConvertToSRGB(c.profile, imaging.Relative, true, img); err == nil {
		return converted
	}
	return img
}

func (c colourSpace) fromCMYK(img *image.CMYK) image.Image {
	if c.is(icc.ColorSpaceCMYK) {
		return c.applyProfile(img)
	}
	return img
}

func (c colourSpace) toSRGB(img *image.NRGBA) {
	var pipeline *icc.Pipeline
	switch {
	case c.is(icc.ColorSpaceGray):
		*img = *imaging.AsNRGBA(c.applyProfile(img))
	case c.is(icc.ColorSpaceRGB):
		if !c.profile.IsSRGB() {
			pipeline, _ = c.profile.CreateTransformerToSRGB(imaging.Relative, true, 3, true, true, true)
		}
	case c.codes.IsSet && !c.codes.IsSRGB():
		pipeline = c.codes.PipelineToSRGB()
	case c.gamma > 0 && math.Abs(c.gamma*2.2-1) > 0.05:
		*img = *imaging.AdjustGamma(img, c.gamma*2.2)
	}
	if pipeline != nil {
		applyByTable(img, pipeline)
	}
}

// applyByTable runs the pipeline on every fifth level of each channel, where the picture has such
// colours, and interpolates between them. That takes a fraction of the time of running it on each
// of millions of pixels.
func applyByTable(img *image.NRGBA, pipeline *icc.Pipeline) {
	const step, last = 5, 255 / 5
	const n = last + 2 // one spare, so that level 255 has an upper neighbour
	level := func(i int) float64 { return float64(min(i, last)) / last }
	scale := func(v float64) float32 { return float32(255 * min(max(v, 0), 1)) }
	mix := func(a, b, share float32) float32 { return a + (b-a)*share }
	table, known, cellKnown := make([][3]float32, n*n*n), make([]bool, n*n*n), make([]bool, n*n*n)

	for p := img.Pix; len(p) >= 4; p = p[4:] {
		cell := (int(p[0]/step)*n+int(p[1]/step))*n + int(p[2]/step)
		if !cellKnown[cell] {
			cellKnown[cell] = true
			for _, corner := range [8]int{0, 1, n, n + 1, n * n, n*n + 1, n*n + n, n*n + n + 1} {
				if i := cell + corner; !known[i] {
					r, g, b := pipeline.Transform(level(i/n/n), level(i/n%n), level(i%n))
					table[i], known[i] = [3]float32{scale(r), scale(g), scale(b)}, true
				}
			}
		}
		t := table[cell:]
		r, g, b := float32(p[0]%step)/step, float32(p[1]%step)/step, float32(p[2]%step)/step
		for c := range 3 {
			low := mix(mix(t[0][c], t[1][c], b), mix(t[n][c], t[n+1][c], b), g)
			high := mix(mix(t[n*n][c], t[n*n+1][c], b), mix(t[n*n+n][c], t[n*n+n+1][c], b), g)
			p[c] = uint8(mix(low, high, r) + 0.5)
		}
	}
}

// toJPEGLevels rewrites planes in the full-range BT.601 coding that image.YCbCr assumes.
func toJPEGLevels(img *image.YCbCr, bt709, videoRange bool) {
	if !bt709 && !videoRange {
		return
	}
	black, lumaGain, chromaGain := float32(0), float32(1), float32(1)
	if videoRange {
		black, lumaGain, chromaGain = 16, 255.0/219, 255.0/224
	}
	// What the declared Cb and Cr add to BT.601's Y, Cb and Cr.
	matrix := [3][2]float32{{0, 0}, {1, 0}, {0, 1}}
	if bt709 {
		matrix = [3][2]float32{{0.1016, 0.1961}, {0.9899, -0.1107}, {-0.0725, 0.9834}}
	}
	chroma := func(row, i int) float32 {
		return chromaGain * (matrix[row][0]*(float32(img.Cb[i])-128) + matrix[row][1]*(float32(img.Cr[i])-128))
	}
	clamp := func(v float32) uint8 { return uint8(min(max(v, 0), 255) + 0.5) }
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			luma := &img.Y[img.YOffset(x, y)]
			*luma = clamp((float32(*luma)-black)*lumaGain + chroma(0, img.COffset(x, y)))
		}
	}
	for i := range img.Cb {
		img.Cb[i], img.Cr[i] = clamp(128+chroma(1, i)), clamp(128+chroma(2, i))
	}
}
