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
		got, ok := ParseVariant(want.String())
		if !ok {
			t.Errorf("ParseVariant refuses %q", want)
		}
		if got != want {
			t.Errorf("ParseVariant(%q) = %#v, want %#v", want, got, want)
		}
	}
	invalidNames := []string{
		"", "800", "800.gif", "0800.jpg", "+800.jpg", "-800.jpg", "0.jpg",
		"wide-800.jpg", "800.jpg.jpg", "../800.jpg", "clip.mp4",
	}
	for _, name := range invalidNames {
		if got, ok := ParseVariant(name); ok {
			t.Errorf("ParseVariant(%q) = %v, want it refused", name, got)
		}
	}
}

func TestNoWidthEnlargesThePictureOrItsMaster(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 20000)
		size := image.Pt(side.Draw(t, "width"), side.Draw(t, "height"))
		master := image.Rectangle{Max: masterSize(size)}
		for _, crop := range []Crop{Whole, PortraitLeft, PortraitRight} {
			widths := crop.Widths(size)
			frame := crop.frame(master.Size())
			if !slices.IsSorted(widths) {
				t.Fatalf("widths of %q = %v, want them ascending", crop, widths)
			}
			if widths[0] < 1 {
				t.Fatalf("smallest width of %q = %d, want at least 1", crop, widths[0])
			}
			limit := min(size.X, frame.Dx()+1) // Rounding may cost the frame one pixel.
			if largest := slices.Max(widths); largest > limit {
				t.Fatalf("largest width of %q = %d, want at most %d", crop, largest, limit)
			}
			if !frame.In(master) {
				t.Fatalf("frame of %q = %v, want it inside %v", crop, frame, master)
			}
		}
	})
}

func TestPortraitCropsFrameAsCSSWould(t *testing.T) {
	// The level of each pixel is the number of its column.
	ramp := image.NewGray(image.Rect(0, 0, 250, 75))
	for i := range ramp.Pix {
		ramp.Pix[i] = uint8(i % 250)
	}
	for crop, want := range map[Crop]uint8{PortraitLeft: 56, PortraitCentre: 100, PortraitRight: 168} {
		t.Run(string(crop), func(t *testing.T) {
			img := decodeAndRender(t, asPNG(ramp), Variant{crop, 50, PNG})
			wantSize(t, img, image.Pt(50, 75))
			if got := pixelAt(img, 0, 0).R; got != want {
				t.Errorf("first column = %d, want %d", got, want)
			}
		})
	}
}

func TestEveryFormatKeepsColoursAndAVIFKeepsAlpha(t *testing.T) {
	data := asPNG(testCard.image(image.Pt(600, 400)))
	for _, format := range []Format{AVIF, JPEG, PNG} {
		img := decodeAndRender(t, data, Variant{Whole, 400, format})
		testCard.check(t, img, image.Pt(400, 267))
	}
	logo := testCard
	logo[1].A = 0
	logo[2].A = 128
	img := decodeAndRender(t, asPNG(logo.image(cardSize)), Variant{Whole, 96, AVIF})
	wantClear(t, "the clear quarter", pixelAt(img, 72, 16))
	wantColour(t, "the half-clear quarter", pixelAt(img, 24, 48), logo[2], halfClearTolerance)
}

func TestSharePictureFitsWhatsAppEvenWhenItIsNoise(t *testing.T) {
	noise := image.NewGray(image.Rect(0, 0, 1200, 900))
	must(rand.NewChaCha8([32]byte{}).Read(noise.Pix))
	master := must(Decode(asPNG(noise)))
	share := must(master.Render(Variant{Share, 1200, JPEG}))
	if len(share) >= 300_000 {
		t.Errorf("length = %d bytes, want less than 300,000", len(share))
	}
	wantSize(t, renderFullSize(t, share), image.Pt(1200, 630))
}

func TestIconsFitTheLogoOnABackgroundThatShowsIt(t *testing.T) {
	tests := map[string]struct{ ink, background color.NRGBA }{
		"dark logo":  {ink: color.NRGBA{34, 17, 17, 255}, background: color.NRGBA{255, 255, 255, 255}},
		"light logo": {ink: color.NRGBA{255, 255, 255, 255}, background: color.NRGBA{28, 28, 28, 255}},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			logo := asPNG(testPattern{test.ink, {}, test.ink, test.ink}.image(image.Pt(400, 200)))

			favicon := decodeAndRender(t, logo, Variant{Icon, 48, PNG})
			wantSize(t, favicon, image.Pt(48, 48))
			wantClear(t, "the favicon's corner", pixelAt(favicon, 0, 0))
			wantColour(t, "the favicon's edge", pixelAt(favicon, 0, 24), test.ink, 0)

			touchIcon := decodeAndRender(t, logo, Variant{Icon, 180, PNG})
			wantSize(t, touchIcon, image.Pt(180, 180))
			wantColour(t, "the touch icon's corner", pixelAt(touchIcon, 0, 0), test.background, 0)
			wantColour(t, "the touch icon's logo", pixelAt(touchIcon, 40, 90), test.ink, 0)
		})
	}
}

// A crop at its full size needs no resizing, and so could reach the encoder with the master's longer rows.
func TestACropAtItsFullSizeIsNotScrambled(t *testing.T) {
	data := asPNG(testCard.image(image.Pt(600, 300)))
	for _, format := range []Format{AVIF, JPEG} {
		img := decodeAndRender(t, data, Variant{PortraitCentre, 200, format})
		testCard.check(t, img, image.Pt(200, 300))
	}
}
