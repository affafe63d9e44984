package photo

import (
	"bytes"
	"compress/zlib"
	"image/color"
	"math"
	"slices"
	"testing"
)

func TestColoursBecomeSRGB(t *testing.T) {
	for name, space := range map[string]rgbSpace{"Display P3": displayP3, "Adobe RGB": adobeRGB} {
		want := testCard.mapColours(space.toSRGB)
		if colourDistance(want[0], testCard[0]) < 10 {
			t.Fatalf("%s is too near sRGB to show a missing conversion", name)
		}
		profile := space.profile()
		var compressed bytes.Buffer
		compressor := zlib.NewWriter(&compressed)
		must(compressor.Write(profile))
		compressor.Close()
		files := map[string][]byte{
			"JPEG": asJPEG(testCard.image(cardSize), profileSegment(profile)),
			"PNG":  asPNG(testCard.image(cardSize), pngChunk("iCCP", bigEndian("wide\x00\x00", compressed.Bytes()))),
			"HEIC": cardAsHEIC(bigEndian("colr", "prof", profile)),
		}
		for format, data := range files {
			t.Run(name+" "+format, func(t *testing.T) { want.check(t, renderFullSize(t, data), cardSize) })
		}
	}
}

func TestPNGGammaIsHonouredUnlessTheFileSaysSRGB(t *testing.T) {
	linearGamma := pngChunk("gAMA", bigEndian(uint32(100_000)))
	linear := renderFullSize(t, asPNG(testCard.image(cardSize), linearGamma))
	wantColour(t, "linear red", pixelAt(linear, 0, 0), color.NRGBA{229, 133, 122, 255}, 2)

	overruled := renderFullSize(t, asPNG(testCard.image(cardSize), pngChunk("sRGB", []byte{0}), linearGamma))
	testCard.check(t, overruled, cardSize)
}

func TestHEICColourCodesAreHonoured(t *testing.T) {
	// These codes are from ITU-T H.273.
	const (
		primariesBT709       = 1
		primariesUnspecified = 2
		primariesDisplayP3   = 12
		matrixBT709          = 1
		matrixBT601          = 6
		fullRange            = 0x80
		videoRange           = 0
	)
	cardWithCodes := func(primaries, transfer, matrix uint16, levelRange byte) []byte {
		return cardAsHEIC(bigEndian("colr", "nclx", primaries, transfer, matrix, levelRange))
	}
	t.Run("unspecified", func(t *testing.T) {
		data := cardWithCodes(primariesUnspecified, transferUnspecified, matrixBT601, fullRange)
		testCard.check(t, renderFullSize(t, data), cardSize)
	})
	t.Run("BT.709 curve", func(t *testing.T) {
		data := cardWithCodes(primariesBT709, transferBT709, matrixBT601, fullRange)
		testCard.check(t, renderFullSize(t, data), cardSize)
	})
	t.Run("Display P3", func(t *testing.T) {
		img := renderFullSize(t, cardWithCodes(primariesDisplayP3, transferSRGB, matrixBT601, fullRange))
		wantColour(t, "the red quarter", pixelAt(img, 40, 30), color.NRGBA{217, 43, 41, 255}, colourTolerance)
	})
	t.Run("BT.709 in video range", func(t *testing.T) {
		data := cardWithCodes(primariesBT709, transferSRGB, matrixBT709, videoRange)
		want := testCard.mapColours(reinterpretAsBT709Video)
		want.check(t, renderFullSize(t, data), cardSize)
	})
}

// reinterpretAsBT709Video returns what a colour becomes if its JPEG planes are read as BT.709 in video range.
func reinterpretAsBT709Video(c color.NRGBA) color.NRGBA {
	storedY, storedCb, storedCr := color.RGBToYCbCr(c.R, c.G, c.B)
	y := (float64(storedY) - 16) * 255 / 219
	cb := (float64(storedCb) - 128) * 255 / 224
	cr := (float64(storedCr) - 128) * 255 / 224
	clamp := func(level float64) uint8 { return uint8(min(max(level, 0), 255)) }
	return color.NRGBA{R: clamp(y + 1.5748*cr), G: clamp(y - 0.1873*cb - 0.4681*cr), B: clamp(y + 1.8556*cb), A: 255}
}

// rgbSpace is a colour space with a plain gamma. It is given by its three primaries, in XYZ under D50.
type rgbSpace [3][3]float64

var (
	sRGB      = rgbSpace{{0.4361, 0.2225, 0.0139}, {0.3851, 0.7169, 0.0971}, {0.1431, 0.0606, 0.7141}}
	displayP3 = rgbSpace{{0.5151, 0.2412, -0.0011}, {0.2920, 0.6922, 0.0419}, {0.1571, 0.0666, 0.7841}}
	adobeRGB  = rgbSpace{{0.6097, 0.3111, 0.0195}, {0.2053, 0.6257, 0.0609}, {0.1492, 0.0632, 0.7446}}
)

// profileGamma is about 2.2. An ICC profile stores a gamma in 256ths.
const profileGamma = 563.0 / 256

// profile returns an ICC profile for the space. A profile is a header, a table of tags and the data of the tags.
func (s rgbSpace) profile() []byte {
	fixedPoint := func(xyz [3]float64) []int32 {
		return []int32{int32(xyz[0] * 65536), int32(xyz[1] * 65536), int32(xyz[2] * 65536)}
	}
	xyzTag := func(xyz [3]float64) []byte { return bigEndian("XYZ ", uint32(0), fixedPoint(xyz)) }
	white := [3]float64{0.9642, 1, 0.8249}
	curveTag := bigEndian("curv", []uint32{0, 1, profileGamma * 256 << 16, 0})
	tagNames := []string{"wtpt", "rXYZ", "gXYZ", "bXYZ", "rTRC", "gTRC", "bTRC"}
	tagData := slices.Concat(xyzTag(white), xyzTag(s[0]), xyzTag(s[1]), xyzTag(s[2]), curveTag, curveTag, curveTag)

	const (
		headerLength = 128
		tagCount     = 7
		tableLength  = 4 + tagCount*12
		tagLength    = 20
		firstTagAt   = headerLength + tableLength
		totalLength  = firstTagAt + tagCount*tagLength
		version      = 0x02100000
	)
	date := []uint16{2020, 1, 1, 0, 0, 0}
	header := bigEndian(
		[]uint32{totalLength, 0, version}, "mntrRGB XYZ ", date, "acsp",
		make([]byte, 28), fixedPoint(white), make([]byte, 48),
	)
	table := bigEndian(uint32(tagCount))
	for i, name := range tagNames {
		table = bigEndian(table, name, uint32(firstTagAt+i*tagLength), uint32(tagLength))
	}
	return slices.Concat(header, table, tagData)
}

// toSRGB works out what a colour of this space is in sRGB. It goes through XYZ, and solves for the amount
// of each sRGB primary by Cramer's rule.
func (s rgbSpace) toSRGB(c color.NRGBA) color.NRGBA {
	var xyz [3]float64
	for channel, level := range []uint8{c.R, c.G, c.B} {
		for axis := range xyz {
			xyz[axis] += s[channel][axis] * math.Pow(float64(level)/255, profileGamma)
		}
	}
	levelOf := func(channel int) uint8 {
		replaced := sRGB
		replaced[channel] = xyz
		light := min(max(replaced.determinant()/sRGB.determinant(), 0), 1)
		// The curve of sRGB is a straight line near black, and a power above that.
		linearPart := min(12.92*light, 0.04)
		powerPart := 1.055*math.Pow(light, 1/2.4) - 0.055
		return uint8(255 * max(powerPart, linearPart))
	}
	return color.NRGBA{R: levelOf(0), G: levelOf(1), B: levelOf(2), A: 255}
}

func (s rgbSpace) determinant() float64 {
	sum := 0.0
	for i := range 3 {
		j := (i + 1) % 3
		k := (i + 2) % 3
		sum += s[0][i] * (s[1][j]*s[2][k] - s[1][k]*s[2][j])
	}
	return sum
}
