package photo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
)

func errorContains(err error, text string) bool {
	return err != nil && strings.Contains(err.Error(), text)
}

func TestEveryKindOfFileShowsTheSameCard(t *testing.T) {
	card := testCard.image(cardSize)
	plain := asJPEG(card)
	withoutEndMarker := plain[:len(plain)-len(jpegEnd)]
	trailer := []byte("\x00\x00\x01\x0aImage_UTC_Data\xff\xc4\xff\xd9SEFT")
	files := map[string][]byte{
		"JPEG":                              plain,
		"with a clip appended":              slices.Concat(plain, bytes.Repeat([]byte("motion"), 9000)),
		"without an end marker":             withoutEndMarker,
		"with half an end marker":           plain[:len(plain)-1],
		"with a trailer and no end marker":  slices.Concat(withoutEndMarker, trailer),
		"progressive without an end marker": bytes.TrimSuffix(fixture("progressive.jpg"), []byte(jpegEnd)),
		"with damaged EXIF":                 asJPEG(card, exifSegment("MM\x00*\xff\xff\xff\xff")),
		"with a broken profile":             asJPEG(card, profileSegment([]byte("nonsense"))),
		"HEIF":                              replaceFirst(fixture("card.heic"), "ftypheic", "ftypmif1"),
	}
	fixtures := []string{
		"progressive.jpg", "cmyk.jpg", "card.heic", "lossy.webp", "lossless.webp", "deep.png", "palette.png",
	}
	for _, name := range fixtures {
		files[name] = fixture(name)
	}
	for name, data := range files {
		t.Run(name, func(t *testing.T) { testCard.check(t, renderFullSize(t, data), cardSize) })
	}
	t.Run("grey.jpg", func(t *testing.T) {
		grey := testCard.mapColours(func(c color.NRGBA) color.NRGBA {
			return color.NRGBAModel.Convert(color.GrayModel.Convert(c)).(color.NRGBA)
		})
		grey.check(t, renderFullSize(t, fixture("grey.jpg")), cardSize)
	})
}

// storedCard returns the pixels that a camera stores for the card, if it gives them an EXIF orientation.
func storedCard(orientation uint16, uprightSize image.Point) image.Image {
	// Each row lists the card's quarters in the order in which they are stored.
	storedQuarters := map[uint16][4]int{
		1: {0, 1, 2, 3},
		2: {1, 0, 3, 2},
		3: {3, 2, 1, 0},
		4: {2, 3, 0, 1},
		5: {0, 2, 1, 3},
		6: {1, 3, 0, 2},
		7: {3, 1, 2, 0},
		8: {2, 0, 3, 1},
	}
	var stored testPattern
	for i, quarter := range storedQuarters[orientation] {
		stored[i] = testCard[quarter]
	}
	if orientation >= 5 {
		return stored.image(swapSides(uprightSize))
	}
	return stored.image(uprightSize)
}

func TestPicturesComeOutUpright(t *testing.T) {
	for orientation := uint16(1); orientation <= 8; orientation++ {
		t.Run(fmt.Sprint("orientation ", orientation), func(t *testing.T) {
			stored := storedCard(orientation, cardSize)
			exif := exifBlock(orientation)
			testCard.check(t, renderFullSize(t, asJPEG(stored, exifSegment(exif))), cardSize)
			testCard.check(t, renderFullSize(t, asPNG(stored, pngChunk("eXIf", exif))), cardSize)
		})
	}
	t.Run("turned and reduced", func(t *testing.T) {
		data := asJPEG(storedCard(6, image.Pt(200, 4000)), exifSegment(exifBlock(6)))
		testCard.check(t, renderFullSize(t, data), image.Pt(180, 3600))
	})
	t.Run("HEIC", func(t *testing.T) {
		turnedRight := testPattern{testCard[2], testCard[0], testCard[3], testCard[1]}
		turnedRight.check(t, renderFullSize(t, cardAsHEIC([]byte("irot\x03"))), swapSides(cardSize))
	})
	t.Run("cropped HEIC", func(t *testing.T) {
		testCard.check(t, renderFullSize(t, cardAsHEIC(cropProperty(160, 128))), image.Pt(160, 128))
	})
}

func TestTransparencySurvives(t *testing.T) {
	want := testCard
	for quarter, alpha := range []uint8{128, 191, 128, 191} {
		want[quarter].A = alpha
	}
	files := map[string][]byte{"PNG": asPNG(want.image(cardSize)), "WebP": fixture("translucent.webp")}
	for name, data := range files {
		t.Run(name, func(t *testing.T) {
			if header := must(inspectBytes(data)); !header.Transparent {
				t.Error("Header.Transparent = false, want true")
			}
			want.check(t, renderFullSize(t, data), cardSize)
		})
	}
}

func TestHalfCopiedFilesAreRefused(t *testing.T) {
	thumbnail := exifSegment(exifBlock(1), asJPEG(testCard.image(image.Pt(8, 8))))
	files := map[string][]byte{
		"JPEG with a thumbnail": asJPEG(testCard.image(cardSize), thumbnail),
		"progressive":           fixture("progressive.jpg"),
		"PNG":                   fixture("deep.png"),
		"WebP":                  fixture("lossy.webp"),
		"HEIC":                  fixture("card.heic"),
	}
	for name, data := range files {
		data = bytes.TrimSuffix(data, []byte(jpegEnd)) // A JPEG that lacks only this marker is accepted.
		for size := range data {
			if _, err := Decode(data[:size]); !errorContains(err, "incomplete") {
				t.Fatalf("%s cut to %d of %d bytes: error = %v, want \"incomplete\"", name, size, len(data), err)
			}
		}
	}

	partlyFilled := asJPEG(testCard.image(cardSize))
	clear(partlyFilled[len(partlyFilled)-300:])
	partlyFilled = append(partlyFilled, make([]byte, 100_000)...)
	if _, err := Decode(partlyFilled); !errors.Is(err, errIncomplete) {
		t.Errorf("a JPEG that ends in zeros: error = %v, want errIncomplete", err)
	}
}

// jpegClaimingSize returns the card as a JPEG whose frame segment states another size.
func jpegClaimingSize(width, height uint16) []byte {
	data := asJPEG(testCard.image(cardSize))
	frameOffset := bytes.Index(data, []byte{markerPrefix, markerBaselineFrame})
	frameData := data[frameOffset+segmentHeaderLength:]
	binary.BigEndian.PutUint16(frameData[frameHeightAt:], height)
	binary.BigEndian.PutUint16(frameData[frameWidthAt:], width)
	return data
}

// fixtureClaimingSide returns a PNG or HEIC file of the card whose header states that it is a square.
func fixtureClaimingSide(name string, side uint32) []byte {
	realSize := bigEndian(uint32(cardSize.X), uint32(cardSize.Y))
	return bytes.Replace(fixture(name), realSize, bigEndian(side, side), 1)
}

func TestRefusalsNameTheCause(t *testing.T) {
	if _, err := inspectBytes(jpegClaimingSize(12000, 10000)); err != nil {
		t.Errorf("exactly 120 megapixels: error = %v, want none", err)
	}
	if _, err := Inspect(bytes.NewReader(nil), MaxBytes+1); !errorContains(err, "limit is 100 MB") {
		t.Errorf("over 100 MB: error = %v, want it to state the limit", err)
	}

	scrambled := fixture("deep.png")
	copy(scrambled[len(scrambled)/2:], "scratch")
	// These three files each have a few bytes of the frame segment replaced.
	subsampledCMYK := replaceFirst(fixture("cmyk.jpg"), "\xc0\x04\x01\x11", "\xc0\x04\x01\x22")
	arithmetic := replaceFirst(jpegClaimingSize(8, 8), "\xff\xc0", "\xff\xc9")
	twelveBits := replaceFirst(jpegClaimingSize(8, 8), "\xff\xc0\x00\x11\x08", "\xff\xc1\x00\x11\x0c")
	tests := []struct {
		name string
		data []byte
		want string
	}{
		{"a huge JPEG", jpegClaimingSize(12001, 10000), "limit is 120"},
		{"a huge PNG", fixtureClaimingSide("palette.png", 0xffffffff), "limit is 120"},
		{"a huge HEIC", fixtureClaimingSide("card.heic", 20000), "limit is 120"},
		{"a JPEG without pixels", jpegClaimingSize(0, 0), "damaged"},
		{"a scrambled PNG", scrambled, "damaged"},
		{"a web page", []byte("<html>Sign in to download</html>"), "not a JPEG"},
		{"a subsampled CMYK JPEG", subsampledCMYK, "subsampled CMYK"},
		{"a JPEG with arithmetic coding", arithmetic, "arithmetic"},
		{"a 12-bit JPEG", twelveBits, "unusual precision"},
		{"an animated WebP", fixture("animated.webp"), "animation"},
		{"a tiny HEIC", fixture("tiny.heic"), "save it as PNG"},
	}
	for _, test := range tests {
		if _, err := Decode(test.data); !errorContains(err, test.want) {
			t.Errorf("%s: error = %v, want it to contain %q", test.name, err, test.want)
		}
	}
}

// Inspect runs inside the server, so no file may make it panic.
func FuzzInspect(f *testing.F) {
	f.Add(asJPEG(testCard.image(image.Pt(8, 8)), exifSegment(exifBlock(6))))
	f.Add(cardAsHEIC([]byte("irot\x01"), cropProperty(160, 128)))
	f.Add(tiledHEIC(cardSize.Mul(2), 6))
	for _, name := range []string{"palette.png", "lossy.webp", "lossless.webp", "translucent.webp"} {
		f.Add(fixture(name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		header, err := inspectBytes(data)
		if err != nil {
			return
		}
		size := header.Size
		if width := slices.Max(Whole.Widths(size)); width < 1 || width > size.X {
			t.Errorf("largest width for the size %v = %d, want 1 to %d", size, width, size.X)
		}
		if size.X*size.Y > MaxPixels {
			t.Errorf("the size %v was accepted, but has more than MaxPixels", size)
		}
	})
}
