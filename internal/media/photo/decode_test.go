package photo

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
)

func TestEveryKindOfFileShowsTheSameCard(t *testing.T) {
	plain := asJPEG(testCard.image(cardSize))
	files := map[string][]byte{
		"JPEG":                  plain,
		"with a clip appended":  slices.Concat(plain, bytes.Repeat([]byte("motion"), 9000)),
		"without an end marker": plain[:len(plain)-2],
		"with half of one":      plain[:len(plain)-1],
		"with a trailer instead": slices.Concat(
			plain[:len(plain)-2],
			[]byte("\x00\x00\x01\x0aImage_UTC_Data\xff\xc4\xff\xd9SEFT"),
		),
		"progressive without": bytes.TrimSuffix(fixture("progressive.jpg"), []byte(jpegEnd)),
		"with damaged EXIF": asJPEG(
			testCard.image(cardSize),
			segment(0xe1, "Exif\x00\x00MM\x00*\xff\xff\xff\xff"),
		),
		"with a broken profile": asJPEG(testCard.image(cardSize), segment(0xe2, "ICC_PROFILE\x00\x01\x01nonsense")),
		"HEIF":                  bytes.Replace(fixture("card.heic"), []byte("ftypheic"), []byte("ftypmif1"), 1),
	}
	for _, name := range []string{"progressive.jpg", "cmyk.jpg", "card.heic", "lossy.webp", "lossless.webp", "deep.png", "palette.png"} {
		files[name] = fixture(name)
	}
	for name, data := range files {
		t.Run(name, func(t *testing.T) { testCard.check(t, renderFullSize(t, data), cardSize) })
	}
	t.Run("grey.jpg", func(t *testing.T) {
		grey := testCard.each(func(c color.NRGBA) color.NRGBA {
			return color.NRGBAModel.Convert(color.GrayModel.Convert(c)).(color.NRGBA)
		})
		grey.check(t, renderFullSize(t, fixture("grey.jpg")), cardSize)
	})
}

func TestPicturesComeOutUpright(t *testing.T) {
	// Which of the card's quarters a camera stores where, for each EXIF orientation.
	stored := [][4]int{
		1: {0, 1, 2, 3},
		{1, 0, 3, 2},
		{3, 2, 1, 0},
		{2, 3, 0, 1},
		{0, 2, 1, 3},
		{1, 3, 0, 2},
		{3, 1, 2, 0},
		{2, 0, 3, 1},
	}
	turned := func(orientation uint16, size image.Point) image.Image {
		if orientation >= 5 {
			size = swapSides(size)
		}
		q := stored[orientation]
		return testPattern{testCard[q[0]], testCard[q[1]], testCard[q[2]], testCard[q[3]]}.image(size)
	}
	for o := uint16(1); o <= 8; o++ {
		t.Run(fmt.Sprint("orientation ", o), func(t *testing.T) {
			testCard.check(
				t,
				renderFullSize(t, asJPEG(turned(o, cardSize), segment(0xe1, "Exif\x00\x00", exif(o)))),
				cardSize,
			)
			testCard.check(t, renderFullSize(t, asPNG(turned(o, cardSize), chunk("eXIf", exif(o)))), cardSize)
		})
	}
	t.Run("and reduced", func(t *testing.T) {
		data := asJPEG(turned(6, image.Pt(200, 4000)), segment(0xe1, "Exif\x00\x00", exif(6)))
		testCard.check(t, renderFullSize(t, data), image.Pt(180, 3600))
	})
	t.Run("HEIC", func(t *testing.T) {
		clockwise := testPattern{testCard[2], testCard[0], testCard[3], testCard[1]}
		clockwise.check(t, renderFullSize(t, asHEIC(bigEndian("irot\x03"))), swapSides(cardSize))
	})
	t.Run("cropped HEIC", func(t *testing.T) {
		testCard.check(
			t,
			renderFullSize(t, asHEIC(bigEndian("clap", []uint32{160, 1, 128, 1, 0, 1, 0, 1}))),
			image.Pt(160, 128),
		)
	})
}

func TestColoursBecomeSRGB(t *testing.T) {
	for name, space := range map[string]rgbSpace{"Display P3": displayP3, "Adobe RGB": adobeRGB} {
		want := testCard.each(space.inSRGB)
		if distance(want[0], testCard[0]) < 10 {
			t.Fatalf("%s is too near sRGB to show a missing conversion", name)
		}
		var packed bytes.Buffer
		z := zlib.NewWriter(&packed)
		must(z.Write(space.profile()))
		z.Close()
		for kind, data := range map[string][]byte{
			"JPEG": asJPEG(testCard.image(cardSize), segment(0xe2, "ICC_PROFILE\x00\x01\x01", space.profile())),
			"PNG":  asPNG(testCard.image(cardSize), chunk("iCCP", bigEndian("wide\x00\x00", packed.Bytes()))),
			"HEIC": asHEIC(bigEndian("colrprof", space.profile())),
		} {
			t.Run(name+" "+kind, func(t *testing.T) { want.check(t, renderFullSize(t, data), cardSize) })
		}
	}
}

func TestPNGGammaIsHonouredUnlessTheFileSaysSRGB(t *testing.T) {
	linear := chunk("gAMA", bigEndian(uint32(100_000)))
	if got := pixel(
		renderFullSize(t, asPNG(testCard.image(cardSize), linear)),
		0,
		0,
	); distance(
		got,
		color.NRGBA{229, 133, 122, 255},
	) > 2 {
		t.Errorf("linear red is %v", got)
	}
	testCard.check(t, renderFullSize(t, asPNG(testCard.image(cardSize), chunk("sRGB", []byte{0}), linear)), cardSize)
}

func TestHEICColourCodesAreHonoured(t *testing.T) {
	nclx := func(primaries, transfer, matrix uint16, fullRange byte) []byte {
		return asHEIC(bigEndian("colrnclx", primaries, transfer, matrix, fullRange<<7))
	}
	t.Run("unspecified", func(t *testing.T) { testCard.check(t, renderFullSize(t, nclx(2, 2, 6, 1)), cardSize) })
	t.Run("BT.709 curve", func(t *testing.T) { testCard.check(t, renderFullSize(t, nclx(1, 1, 6, 1)), cardSize) })
	t.Run("Display P3", func(t *testing.T) {
		if got := pixel(
			renderFullSize(t, nclx(12, 13, 6, 1)),
			40,
			30,
		); distance(
			got,
			color.NRGBA{217, 43, 41, 255},
		) > 5 {
			t.Errorf("red is %v", got)
		}
	})
	t.Run("BT.709 in video range", func(t *testing.T) {
		want := testCard.each(func(c color.NRGBA) color.NRGBA {
			y, cb, cr := color.RGBToYCbCr(c.R, c.G, c.B)
			l, u, v := (float64(y)-16)*255/219, (float64(cb)-128)*255/224, (float64(cr)-128)*255/224
			level := func(f float64) uint8 { return uint8(min(max(f, 0), 255)) }
			return color.NRGBA{level(l + 1.5748*v), level(l - 0.1873*u - 0.4681*v), level(l + 1.8556*u), 255}
		})
		want.check(t, renderFullSize(t, nclx(1, 13, 1, 0)), cardSize)
	})
}

func TestTransparencySurvives(t *testing.T) {
	want := testCard
	want[0].A, want[1].A, want[2].A, want[3].A = 128, 191, 128, 191
	for name, data := range map[string][]byte{"PNG": asPNG(want.image(cardSize)), "WebP": fixture("translucent.webp")} {
		t.Run(name, func(t *testing.T) {
			if h := must(Inspect(bytes.NewReader(data), int64(len(data)))); !h.Transparent {
				t.Error("the header does not say that it is transparent")
			}
			want.check(t, renderFullSize(t, data), cardSize)
		})
	}
}

func TestHalfCopiedFilesAreRefused(t *testing.T) {
	thumbnail := segment(0xe1, "Exif\x00\x00", exif(1), asJPEG(testCard.image(image.Pt(8, 8))))
	for name, data := range map[string][]byte{
		"JPEG with a thumbnail": asJPEG(testCard.image(cardSize), thumbnail),
		"progressive":           fixture("progressive.jpg"),
		"PNG":                   fixture("deep.png"),
		"WebP":                  fixture("lossy.webp"),
		"HEIC":                  fixture("card.heic"),
	} {
		data = bytes.TrimSuffix(data, []byte(jpegEnd))
		for size := range data {
			if _, err := Decode(data[:size]); err == nil || !strings.Contains(err.Error(), "incomplete") {
				t.Fatalf("%s cut to %d of %d bytes: got %v", name, size, len(data), err)
			}
		}
	}
	allotted := asJPEG(testCard.image(cardSize))
	clear(allotted[len(allotted)-300:])
	if _, err := Decode(append(allotted, make([]byte, 100_000)...)); !errors.Is(err, errIncomplete) {
		t.Errorf("a JPEG that ends in zeros: got %v", err)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	claiming := func(width, height uint16) []byte {
		data := asJPEG(testCard.image(cardSize))
		frame := bytes.Index(data, []byte{0xff, 0xc0})
		binary.BigEndian.PutUint32(data[frame+5:], uint32(height)<<16|uint32(width))
		return data
	}
	if _, err := Inspect(bytes.NewReader(claiming(12000, 10000)), int64(len(claiming(1, 1)))); err != nil {
		t.Errorf("exactly 120 megapixels: %v", err)
	}
	if _, err := Inspect(
		bytes.NewReader(nil),
		MaxBytes+1,
	); err == nil ||
		!strings.Contains(err.Error(), "limit is 100 MB") {
		t.Errorf("over 100 MB: %v", err)
	}
	scrambled := fixture("deep.png")
	copy(scrambled[len(scrambled)/2:], "scratch")
	for _, c := range []struct {
		want string
		data []byte
	}{
		{"limit is 120", claiming(12001, 10000)},
		{"limit is 120", bytes.Replace(fixture("palette.png"), bigEndian(uint32(192), uint32(128)), bytes.Repeat([]byte{0xff}, 8), 1)},
		{"limit is 120", bytes.Replace(fixture("card.heic"), bigEndian(uint32(192), uint32(128)), bigEndian(uint32(20000), uint32(20000)), 1)},
		{"damaged", claiming(0, 0)},
		{"damaged", scrambled},
		{"not a JPEG", []byte("<html>Sign in to download</html>")},
		{"subsampled CMYK", bytes.Replace(fixture("cmyk.jpg"), []byte("\xc0\x04\x01\x11"), []byte("\xc0\x04\x01\x22"), 1)},
		{"arithmetic", bytes.Replace(claiming(8, 8), []byte("\xff\xc0"), []byte("\xff\xc9"), 1)},
		{"unusual precision", bytes.Replace(claiming(8, 8), []byte("\xff\xc0\x00\x11\x08"), []byte("\xff\xc1\x00\x11\x0c"), 1)},
		{"animation", fixture("animated.webp")},
		{"save it as PNG", fixture("tiny.heic")},
	} {
		if _, err := Decode(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

// Inspect runs inside the server, so no file may make it panic.
func FuzzInspect(f *testing.F) {
	f.Add(asJPEG(testCard.image(image.Pt(8, 8)), segment(0xe1, "Exif\x00\x00", exif(6))))
	f.Add(asHEIC(bigEndian("irot\x01"), bigEndian("clap", []uint32{160, 1, 128, 1, 0, 1, 0, 1})))
	f.Add(tiledHEIC(cardSize.Mul(2), 6))
	for _, name := range []string{"palette.png", "lossy.webp", "lossless.webp", "translucent.webp"} {
		f.Add(fixture(name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		h, err := Inspect(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return
		}
		if width := slices.Max(Whole.Widths(h.Size)); width < 1 || width > h.Size.X || h.Size.X*h.Size.Y > MaxPixels {
			t.Errorf("accepted %v with width %d", h.Size, width)
		}
	})
}
