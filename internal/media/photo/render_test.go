package photo

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestVariantNames(t *testing.T) {
	for _, crop := range Crops() {
		want := Variant{crop, 800, AVIF}
		if got, ok := ParseVariant(want.String()); !ok || got != want {
			t.Errorf("%s parses as %v, %t", want, got, ok)
		}
	}
	for _, name := range []string{"", "800", "800.gif", "0800.jpg", "+800.jpg", "-800.jpg", "0.jpg", "wide-800.jpg", "800.jpg.jpg", "../800.jpg", "clip.mp4"} {
		if v, ok := ParseVariant(name); ok {
			t.Errorf("%q parses as %v", name, v)
		}
	}
}

func TestNoWidthEnlargesThePictureOrItsMaster(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := image.Pt(rapid.IntRange(1, 20000).Draw(t, "width"), rapid.IntRange(1, 20000).Draw(t, "height"))
		for _, crop := range []Crop{Whole, PortraitLeft, PortraitRight} {
			widths, frame := crop.Widths(size), crop.frame(masterSize(size))
			if !slices.IsSorted(widths) || widths[0] < 1 || slices.Max(widths) > min(size.X, frame.Dx()+1) {
				t.Fatalf("%q has widths %v from a frame of %v", crop, widths, frame)
			}
			if !frame.In(image.Rectangle{Max: masterSize(size)}) {
				t.Fatalf("%q reaches outside: %v", crop, frame)
			}
		}
	})
}

func TestPortraitCropsFrameAsCSSWould(t *testing.T) {
	ramp := image.NewGray(image.Rect(0, 0, 250, 75))
	for i := range ramp.Pix {
		ramp.Pix[i] = uint8(i % 250)
	}
	for crop, left := range map[Crop]uint8{PortraitLeft: 56, PortraitCentre: 100, PortraitRight: 168} {
		img := decodeAndRender(t, asPNG(ramp), Variant{crop, 50, PNG})
		if got := pixel(img, 0, 0).R; img.Bounds().Size() != image.Pt(50, 75) || got != left {
			t.Errorf("%s is %v and starts at column %d, want %d", crop, img.Bounds(), got, left)
		}
	}
}

func TestEveryFormatKeepsColoursAndAVIFKeepsAlpha(t *testing.T) {
	for _, format := range []Format{AVIF, JPEG, PNG} {
		testCard.check(
			t,
			decodeAndRender(t, asPNG(testCard.image(image.Pt(600, 400))), Variant{Whole, 400, format}),
			image.Pt(400, 267),
		)
	}
	logo := testCard
	logo[1].A, logo[2].A = 0, 128
	img := decodeAndRender(t, asPNG(logo.image(cardSize)), Variant{Whole, 96, AVIF})
	if clear, half := pixel(img, 72, 16), pixel(img, 24, 48); clear.A != 0 || distance(half, logo[2]) > 8 {
		t.Errorf("clear is %v and half clear is %v", clear, half)
	}
}

func TestSharePictureFitsWhatsAppEvenWhenItIsNoise(t *testing.T) {
	noise := image.NewGray(image.Rect(0, 0, 1200, 900))
	must(rand.NewChaCha8([32]byte{}).Read(noise.Pix))
	share := must(must(Decode(asPNG(noise))).Render(Variant{Share, 1200, JPEG}))
	if size := renderFullSize(t, share).Bounds().Size(); len(share) >= 300_000 || size != image.Pt(1200, 630) {
		t.Errorf("%d bytes, %v", len(share), size)
	}
}

func TestIconsFitTheLogoOnAGroundThatShowsIt(t *testing.T) {
	for _, c := range []struct{ ink, ground color.NRGBA }{
		{color.NRGBA{34, 17, 17, 255}, color.NRGBA{255, 255, 255, 255}},
		{color.NRGBA{255, 255, 255, 255}, color.NRGBA{28, 28, 28, 255}},
	} {
		logo := asPNG(testPattern{c.ink, {}, c.ink, c.ink}.image(image.Pt(400, 200)))
		favicon, touch := decodeAndRender(
			t,
			logo,
			Variant{Icon, 48, PNG},
		), decodeAndRender(
			t,
			logo,
			Variant{Icon, 180, PNG},
		)
		if favicon.Bounds().Size() != image.Pt(48, 48) || pixel(favicon, 0, 0).A != 0 ||
			pixel(favicon, 0, 24) != c.ink {
			t.Errorf("favicon: %v, corner %v, edge %v", favicon.Bounds(), pixel(favicon, 0, 0), pixel(favicon, 0, 24))
		}
		if touch.Bounds().Size() != image.Pt(180, 180) || pixel(touch, 0, 0) != c.ground ||
			pixel(touch, 40, 90) != c.ink {
			t.Errorf("touch icon: %v, corner %v, logo %v", touch.Bounds(), pixel(touch, 0, 0), pixel(touch, 40, 90))
		}
	}
}

// Such a crop needs no resizing, and so could reach the encoder with the master's longer rows.
func TestACropAtItsFullSizeIsNotScrambled(t *testing.T) {
	for _, format := range []Format{AVIF, JPEG} {
		testCard.check(
			t,
			decodeAndRender(t, asPNG(testCard.image(image.Pt(600, 300))), Variant{PortraitCentre, 200, format}),
			image.Pt(200, 300),
		)
	}
}
