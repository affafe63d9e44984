package photo

import (
	"bytes"
	"image"
	"image/color"
	"os/exec"
	"testing"

	"github.com/gen2brain/avif"
)

func renderWithFFmpeg(t *testing.T, img image.Image, variants ...Variant) []image.Image {
	t.Helper()
	ffmpeg, err := exec.LookPath("ffmpeg")
	if err != nil {
		t.Skip("ffmpeg is not installed")
	}
	files, err := must(Decode(asPNG(img))).RenderAVIFs(ffmpeg, t.TempDir(), variants)
	if err != nil {
		t.Fatal(err)
	}
	var images []image.Image
	for _, file := range files {
		if !bytes.Contains(file, []byte("nclx\x00\x01\x00\x0d\x00\x06\x80")) {
			t.Error("a file is not tagged as sRGB in full range")
		}
		images = append(images, must(avif.Decode(bytes.NewReader(file))))
	}
	return images
}

func TestFFmpegKeepsColoursSizesAndCrops(t *testing.T) {
	images := renderWithFFmpeg(
		t,
		testCard.image(image.Pt(901, 600)),
		Variant{Whole, 901, AVIF},
		Variant{Whole, 192, AVIF},
		Variant{PortraitCentre, 400, AVIF},
		Variant{PortraitRight, 400, AVIF},
	)
	testCard.check(t, images[0], image.Pt(901, 600))
	testCard.check(t, images[1], image.Pt(192, 128))
	testCard.check(t, images[2], image.Pt(400, 600))
	if left, right := pixel(
		images[3],
		15,
		100,
	), pixel(
		images[3],
		50,
		100,
	); distance(left, testCard[0]) > 5 ||
		distance(right, testCard[1]) > 5 {
		t.Errorf("the right crop starts with %v and %v", left, right)
	}
}

func TestFFmpegKeepsAlphaWithoutAFringe(t *testing.T) {
	logo := testCard
	logo[1], logo[2].A = color.NRGBA{0, 255, 0, 0}, 128
	img := renderWithFFmpeg(t, logo.image(image.Pt(400, 400)), Variant{Whole, 95, AVIF})[0]
	if clear, half, solid := pixel(
		img,
		72,
		16,
	), pixel(
		img,
		24,
		72,
	), pixel(
		img,
		24,
		24,
	); clear.A != 0 || distance(half, logo[2]) > 8 ||
		distance(solid, logo[0]) > 5 {
		t.Errorf("clear is %v, half clear is %v and solid is %v", clear, half, solid)
	}
	if edge := pixel(img, 47, 20); edge.G > 90 || edge.A < 100 {
		t.Errorf("the hidden green shows at the edge: %v", edge)
	}
}

// Such a width takes the fastest speed, which reaches libaom by another option than the others.
func TestFFmpegKeepsAlphaAtAWidthForLargeScreens(t *testing.T) {
	logo := testCard
	logo[1].A = 0
	logo[2].A = 128
	img := renderWithFFmpeg(t, logo.image(image.Pt(1000, 400)), Variant{Whole, 1000, AVIF})[0]
	if clear := pixel(img, 750, 100); clear.A != 0 {
		t.Errorf("clear is %v", clear)
	}
	if half := pixel(img, 250, 300); distance(half, logo[2]) > 8 {
		t.Errorf("half clear is %v", half)
	}
}
